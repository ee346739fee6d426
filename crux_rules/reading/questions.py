"""Reads a question whole. Each number takes its meaning from its unit or the word beside it."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from itertools import product
from typing import NamedTuple

from crux_rules.reading.tokens import NUMBER, Token, key_of

VERSUS = {key_of(word) for word in ("vs", "versus", "against")}
# What dice or a number fill, in the text that a word sets.
GAP = "{}"
# Below this, a number is more likely a count than a percentage, unless it is marked as one.
LEAST_UNMARKED_PERCENTAGE = 15

# These do not part a word from its number: "a skill of 60".
_LINKS = {key_of(word) for word in ("a", "an", "at", "is", "of", "the")}
_LONGEST_NAME = 6
_MOST_NUMBERS = 8


class Word(NamedTuple):
    """What a word means. It may set an input, and may name the input of a number beside it.

    `leads` is for the number after it, as in "parry 45", and `follows` for the one before, as in
    "3 days". A label, such as "ap", means nothing without its number.
    """

    sets: tuple[str, str] | None = None
    leads: str = ""
    follows: str = ""
    is_label: bool = False


class Half(NamedTuple):
    """One side of a "vs", or all of a question that has none.

    `subject` is the input of a number with no word of its own, and `percent` that of one with %.
    """

    words: Mapping[str, Word]
    subject: str = ""
    percent: str = ""


class Grammar(NamedTuple):
    """Words go by `key_of`. `percentages` and `lists` name the inputs of those kinds."""

    halves: Sequence[Half]
    cues: Collection[str]
    fillers: Collection[str]
    percentages: Collection[str]
    lists: Collection[str]

    @property
    def keys(self) -> set[str]:
        words = (key for half in self.halves for key in half.words)
        return {NUMBER, *self.cues, *self.fillers, *words, *(VERSUS if self.halves[1:] else ())}


class _Part(NamedTuple):
    key: str
    text: str
    half: int


class _Meaning(NamedTuple):
    """A number's input, and the place of the word that names it, if one does."""

    input: str
    word: int | None


def read_question(tokens: Sequence[Token], grammar: Grammar) -> list[dict[str, str]]:
    """Each set of inputs that gives every word and number a place. There may be none."""
    parts = _parts(tokens, grammar)
    keys = [part.key for part in parts]
    versus = sum(key in VERSUS for key in keys)
    if not parts or versus > 1 or keys.count(NUMBER) > _MOST_NUMBERS:
        return []
    orders = [parts]
    if versus:
        first, second = (half.words for half in grammar.halves)
        # In "400 fortified vs 1000", the defender comes first.
        if any(not each.half and each.key in second and each.key not in first for each in parts):
            orders.append([part._replace(half=1 - part.half) for part in parts])
    return [inputs for order in orders for inputs in _readings(order, grammar, bool(versus))]


def _parts(tokens: Sequence[Token], grammar: Grammar) -> list[_Part]:
    """Takes the longest name at each point. One unknown word leaves nothing."""
    parts, half, keys = [], 0, grammar.keys
    while tokens:
        for length in range(min(len(tokens), _LONGEST_NAME), 0, -1):
            if (key := " ".join(each.key for each in tokens[:length])) in keys:
                break
        else:
            return []
        half = 1 if key in VERSUS else half
        if key not in _LINKS:
            parts.append(_Part(key, tokens[length - 1].text, half))
        tokens = tokens[length:]
    return parts


def _readings(
    parts: Sequence[_Part], grammar: Grammar, has_sides: bool
) -> Iterator[dict[str, str]]:
    numbers = [at for at, part in enumerate(parts) if part.key == NUMBER]
    words: dict[int, Word] = {}
    for at, part in enumerate(parts):
        # A word ahead of every number may be about the whole question, as in "siege 900 vs 400".
        is_tied = has_sides and at > min(numbers, default=0)
        halves = [grammar.halves[part.half], *([] if is_tied else grammar.halves)]
        if word := next((half.words[part.key] for half in halves if part.key in half.words), None):
            words[at] = word
        elif part.key not in {NUMBER, *VERSUS, *grammar.cues, *grammar.fillers}:
            return
    for meanings in product(*(_meanings(at, parts, words, grammar) for at in numbers)):
        settings = [
            (word.sets[0], word.sets[1].replace(GAP, parts[at].text))
            for at, word in words.items()
            if word.sets
        ]
        settings += [
            (meaning.input, _digits(parts[at].text))
            for at, meaning in zip(numbers, meanings, strict=True)
        ]
        inputs = _inputs(settings, grammar)
        named = [each.word for each in meanings if each.word is not None]
        idle = (at for at, word in words.items() if word.is_label and at not in named)
        is_sound = not any(_lacks_number(at, parts, words[at], inputs, grammar) for at in idle)
        if inputs and is_sound and len(set(named)) == len(named):
            yield inputs


def _meanings(
    at: int, parts: Sequence[_Part], words: Mapping[int, Word], grammar: Grammar
) -> list[_Meaning]:
    number, half = parts[at].text, grammar.halves[parts[at].half]
    before, after = words.get(at - 1, Word()), words.get(at + 1, Word())
    meanings = [
        _Meaning(name, place)
        for name, place, word in ((before.leads, at - 1, before), (after.follows, at + 1, after))
        if _can_be(number, name, grammar, is_marked=word.is_label)
    ]
    # In "rolled 5 on 60%", only the second half has a subject.
    half = half if half.subject or half.percent else grammar.halves[-1]
    # In "3 longswords", the number counts the word after it. A label has a number of its own.
    is_count = not after.is_label and any(
        _is_plural(each, grammar) for each in parts[at + 1 : at + 2]
    )
    own = half.percent if number.endswith("%") else "" if is_count else half.subject
    return meanings + [_Meaning(own, None)] * _can_be(number, own, grammar)


def _can_be(number: str, name: str, grammar: Grammar, *, is_marked: bool = False) -> bool:
    """A signed number, as in "longsword +1", is a modifier, and no question has a place for one."""
    if not (name and number[0].isdigit()):
        return False
    if name not in grammar.percentages:
        return not number.endswith("%")
    return is_marked or not number.isdigit() or int(number) >= LEAST_UNMARKED_PERCENTAGE


def _is_plural(part: _Part, grammar: Grammar) -> bool:
    is_noun = part.key not in {*VERSUS, *grammar.fillers} and not part.key.startswith("#")
    return is_noun and part.text.endswith(("s", "men")) and not part.text.endswith("ss")


def _lacks_number(
    at: int, parts: Sequence[_Part], word: Word, inputs: Mapping[str, str], grammar: Grammar
) -> bool:
    """Whether a label that got no number needs one. A cue does only if one stands beside it."""
    if parts[at].key not in grammar.cues:
        return True
    beside = ((word.leads, parts[at + 1 : at + 2]), (word.follows, parts[max(at - 1, 0) : at]))
    return any(
        each.key == NUMBER
        and name not in inputs
        and _can_be(each.text, name, grammar, is_marked=True)
        for name, neighbour in beside
        for each in neighbour
    )


def _digits(number: str) -> str:
    """As a field takes it: 1.5k is 1500."""
    if not number.endswith("k"):
        return number.rstrip(" %")
    thousands, _, fraction = number.removesuffix("k").partition(".")
    return f"{thousands},{fraction:0<3}"


def _inputs(settings: Sequence[tuple[str, str]], grammar: Grammar) -> dict[str, str]:
    """Empty if an input is given twice. Two words may agree, as "fortified castle" does."""
    inputs: dict[str, str] = {}
    for name, text in settings:
        if name not in inputs:
            inputs[name] = text
        elif name in grammar.lists:
            inputs[name] += f",{text}"
        elif inputs[name] != text or not (text == "1" or text.replace("-", "").isalpha()):
            return {}
    return inputs
