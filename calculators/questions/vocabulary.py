"""The words of a phrase, taken from its calculator's fields."""

import re
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from calculators.kit.calculator import Calculator
from calculators.kit.fields import Choice, Choices, Field, Switch
from calculators.kit.phrases import BONUS, GAME, Phrase, Side
from calculators.questions.tokens import NUMBER, key_of

# What a number or dice fill, in the text that a word sets.
GAP = "{}"
VERSUS = {key_of(word) for word in ("vs", "versus", "against")}

_GAME_NAMES = {"fantasy-crux": ("fantasy crux", "crux"), "core-game": ("core game", "core")}
# Not "how" alone: "how fast is a brig" does not ask for a Fast one.
_FILLERS = (
    *[
        "a",
        "an",
        "the",
        "and",
        "at",
        "by",
        "do",
        "does",
        "for",
        "from",
        "i",
        "in",
        "is",
        "my",
        "of",
        "on",
        "to",
        "what",
        "with",
    ],
    *("how much", "how many", "how long", "what's"),
)


class Sense(NamedTuple):
    """What a word does: it sets this input to this text."""

    input: str
    text: str


class Vocabulary:
    """Everything here is by `key_of` its words."""

    def __init__(self, phrase: Phrase, calculator: Calculator) -> None:
        self.phrase, self.calculator = phrase, calculator
        self.senses = [dict(_senses(side, calculator)) for side in phrase.sides]
        # The search panel's own choice of game comes as one more word.
        self._own_game = {f"#{phrase.game}", *map(key_of, _GAME_NAMES[phrase.game])}
        self.cues = {*map(key_of, phrase.cues), *self._own_game}
        self.fillers = {*map(key_of, _FILLERS), *(f"#{game}" for game in _GAME_NAMES)}
        self.keys = {NUMBER, *self.cues, *self.fillers}.union(*self.senses)
        if len(phrase.sides) > 1:
            self.keys |= VERSUS
        self.needs = [self._keys_for(need) for need in phrase.needs]

    def pattern(self) -> str:
        """Matches the keys of any query that might fit, each with a space before it."""
        fields = self.calculator.fields
        numbers = sum(
            all(name in fields and _takes_number(fields[name]) for name in need)
            for need in self.phrase.needs
        )
        needs = "".join(f"(?=.* {_any_of(keys)}(?: |$))" for keys in self.needs)
        return f"^{needs}(?=(?:.*?{NUMBER}){{{numbers}}})(?: {_any_of(self.keys)})+$"

    def _keys_for(self, need: Sequence[str]) -> set[str]:
        keys = {key_of(word) for word in need if word in (*self.phrase.cues, BONUS)}
        for side, senses in zip(self.phrase.sides, self.senses, strict=True):
            keys |= {key for key, sense in senses.items() if sense.input in need}
            keys |= {NUMBER for name in side.bare if name in need}
        keys |= self._own_game if GAME in need else set()
        keys |= VERSUS if "vs" in need else set()
        return keys - set(map(key_of, self.phrase.weak))


def _any_of(keys: set[str]) -> str:
    return f"(?:{'|'.join(sorted(keys))})"


def _takes_number(field: Field[Any]) -> bool:
    if isinstance(field, Choice):
        return all(key.isdigit() for key in field.by_key)
    return hasattr(field, "unit")


def _senses(side: Side, calculator: Calculator) -> Iterator[tuple[str, Sense]]:
    found = [pair for name in side.named for pair in _own_words(calculator.fields[name])]
    for words, sets in side.also.items():
        name, _, text = sets.partition("=")
        found.append((words, Sense(calculator.fields[name].name, text or GAP)))
    for words, sense in found:
        # As one word too: "longsword" for Long Sword.
        for key in filter(None, [key_of(words.replace(" ", "")), key_of(words)]):
            yield key, sense


def _own_words(field: Field[Any]) -> Iterator[tuple[str, Sense]]:
    choice = field.each if isinstance(field, Choices) else field
    if isinstance(choice, Choice) and not _takes_number(choice):
        options = (key for key in choice.by_key if key != "none")
        yield from ((key.replace("-", " "), Sense(field.name, key)) for key in options)
        return
    sense = Sense(field.name, "1" if isinstance(field, Switch) else GAP)
    for words in (re.sub("^(a|b|vs)_", "", field.name), field.label, getattr(field, "unit", "")):
        yield words, sense
