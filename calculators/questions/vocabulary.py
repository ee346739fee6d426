"""The words of a phrase, taken from its calculator's fields."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

from calculators.kit.calculator import Calculator, Group
from calculators.kit.fields import Choice, Choices, Field, Switch
from calculators.kit.phrases import GAME, Phrase, Side
from crux_rules.reading.questions import GAP, VERSUS, Grammar, Half, Word
from crux_rules.reading.tokens import NUMBER, key_of

_GAME_NAMES = {"fantasy-crux": ("fantasy crux", "crux"), "core-game": ("core game", "core")}
# Not "how" alone: "how fast is a brig" does not ask for a Fast one.
_FILLERS = (
    "a, an, the, and, are, at, by, can, do, does, for, from, has, have, his, her, i, if, in, is, "
    "it, me, my, of, on, our, their, to, we, what, what's, will, with, how much, how many, "
    "how long, how far, how likely"
)


class Vocabulary:
    """Everything here is by `key_of` its words. `form` has the phrase's extra fields too."""

    def __init__(self, phrase: Phrase, calculator: Calculator) -> None:
        self.phrase, self.calculator = phrase, calculator
        groups = [*calculator.groups, Group("The question", phrase.extra)]
        self.form = replace(calculator, groups=groups).under(calculator.house)
        fields = self.form.fields
        # The search panel's own choice of game comes as one more word.
        self._own_game = {f"#{phrase.game}", *map(key_of, _GAME_NAMES[phrase.game])}
        self.grammar = Grammar(
            [Half(_words(side, self.form), side.subject, side.percent) for side in phrase.sides],
            cues={*map(key_of, phrase.cues), *self._own_game},
            fillers={*map(key_of, _FILLERS.split(", ")), *(f"#{game}" for game in _GAME_NAMES)},
            percentages={name for name, field in fields.items() if _is_percentage(field)},
            lists={name for name, field in fields.items() if isinstance(field, Choices)},
        )
        needs = "".join(f"(?=.* {_any_of(self._keys_for(each))}(?: |$))" for each in phrase.needs)
        numbers = sum(
            all(name in fields and _takes_number(fields[name]) for name in need)
            for need in phrase.needs
        )
        # Matches the keys of any query that might fit, each with a space before it.
        self.pattern = (
            f"^{needs}(?=(?:.*?{NUMBER}){{{numbers}}})(?: {_any_of(self.grammar.keys)})+$"
        )

    def _keys_for(self, need: Sequence[str]) -> set[str]:
        keys = {key_of(word) for word in need if word in self.phrase.cues}
        for half in self.grammar.halves:
            for key, word in half.words.items():
                labelled = [word.leads, word.follows] * word.is_label
                keys |= {key for name in (*(word.sets or ())[:1], *labelled) if name in need}
                if not word.is_label and {word.leads, word.follows} & set(need):
                    keys.add(NUMBER)
            keys |= {NUMBER for name in (half.subject, half.percent) if name in need}
        keys |= self._own_game if GAME in need else set()
        keys |= VERSUS if "vs" in need else set()
        return keys - set(map(key_of, self.phrase.weak))


def _any_of(keys: set[str]) -> str:
    return f"(?:{'|'.join(sorted(keys))})"


def _takes_number(field: Field[Any]) -> bool:
    if isinstance(field, Choice):
        return all(key.isdigit() for key in field.by_key)
    return hasattr(field, "unit")


def _is_percentage(field: Field[Any]) -> bool:
    if isinstance(field, Choice) and _takes_number(field):
        return all("%" in label for label in list(field.options.values())[1:])
    return getattr(field, "unit", "") == "%"


def _words(side: Side, form: Calculator) -> dict[str, Word]:
    found = dict(pair for name in side.named for pair in _own_words(form.fields[name]))
    for words, sets in side.also.items():
        name, _, text = sets.partition("=")
        is_label = not (text or "#" in words)
        found[words] = Word(None, name, name, True) if is_label else Word((name, text or GAP))
    for words in (*side.leads, *side.follows):
        if words not in side.named:
            found.setdefault(words, Word())
    keyed = {}
    for words, word in found.items():
        by = word.sets[0] if word.sets and word.sets[0] in side.named else words
        leads, follows = side.leads.get(by, word.leads), side.follows.get(by, word.follows)
        # As one word too: "longsword" for Long Sword.
        for key in filter(None, [key_of(words.replace(" ", "")), key_of(words)]):
            keyed[key] = word._replace(leads=leads, follows=follows)
    return keyed


def _own_words(field: Field[Any]) -> Iterator[tuple[str, Word]]:
    name, choice = field.name, field.each if isinstance(field, Choices) else field
    if isinstance(choice, Choice) and not _takes_number(choice):
        options = (key for key in choice.by_key if key != "none")
        yield from ((key.replace("-", " "), Word((name, key))) for key in options)
        return
    word = Word((name, "1")) if isinstance(field, Switch) else Word(None, name, name, True)
    for words in (re.sub("^(a|b|vs)_", "", name), field.label, getattr(field, "unit", "")):
        yield words, word
