"""Works out the inputs that a query gives, if it fits a phrase in exactly one way."""

from collections.abc import Iterator, Sequence
from itertools import product
from typing import NamedTuple

from calculators.kit.fields import Choices, Text
from calculators.questions.tokens import NUMBER, Token
from calculators.questions.vocabulary import GAP, VERSUS, Sense, Vocabulary

_LONGEST_NAME = 6
_MOST_NUMBERS = 8


class _Part(NamedTuple):
    """A word or a number, with the side of "vs" that it stands on."""

    key: str
    text: str
    side: int


def read(tokens: Sequence[Token], words: Vocabulary) -> dict[str, str] | None:
    parts = _parts(tokens, words)
    keys = [part.key for part in parts]
    if not all(need.intersection(keys) for need in words.needs):
        return None
    if keys.count(NUMBER) > _MOST_NUMBERS or sum(key in VERSUS for key in keys) > 1:
        return None
    orders = [parts]
    if VERSUS.intersection(keys):
        # In "400 fortified vs 1000", the defender comes first.
        orders.append([part._replace(side=1 - part.side) for part in parts])
    for order in orders:
        # In "parry 45 ap 2", the name comes before its number.
        for reach in ([1], [1, -1]):
            ways = _ways(order, reach, words)
            if sound := [inputs for way in ways if (inputs := _checked(way, words))]:
                return sound[0] if all(inputs == sound[0] for inputs in sound) else None
    return None


def _parts(tokens: Sequence[Token], words: Vocabulary) -> list[_Part]:
    """Takes the longest name at each point. One unknown word leaves nothing."""
    parts, side = [], 0
    while tokens:
        for length in range(min(len(tokens), _LONGEST_NAME), 0, -1):
            if (key := " ".join(each.key for each in tokens[:length])) in words.keys:
                break
        else:
            return []
        side = 1 if key in VERSUS else side
        if key in words.cues or key not in words.fillers:
            parts.append(_Part(key, tokens[0].text, side))
        tokens = tokens[length:]
    return parts


def _ways(
    parts: Sequence[_Part], reach: Sequence[int], words: Vocabulary
) -> Iterator[dict[str, str]]:
    """Each way to pair names with numbers. `reach` is where a name's number may stand."""
    numbers = [at for at, part in enumerate(parts) if part.key == NUMBER]
    settled: list[Sense] = []
    names: list[tuple[Sense, list[int | None]]] = []
    for at, part in enumerate(parts):
        is_tied = any(each.key in VERSUS for each in parts) and at > min(numbers, default=0)
        sides = [words.senses[part.side], *([] if is_tied else words.senses)]
        sense = next((side[part.key] for side in sides if part.key in side), None)
        if sense is None:
            if part.key not in {NUMBER, *VERSUS, *words.cues, *words.fillers}:
                return
        elif GAP in sense.text and not part.key.startswith("#"):
            beside = [at + step for step in reach if at + step in numbers]
            names.append((sense, [*beside, *([None] if part.key in words.cues else [])]))
        else:
            settled.append(_filled(sense, part.text))

    for places in product(*(beside for _, beside in names)):
        paired = [(name, at) for (name, _), at in zip(names, places, strict=True) if at is not None]
        taken = {at for _, at in paired}
        senses = [*settled, *(_filled(name, _digits(parts[at].text)) for name, at in paired)]
        alone = [parts[at] for at in numbers if at not in taken]
        if len(taken) == len(paired) and (inputs := _inputs(senses, alone, words)):
            yield inputs


def _filled(sense: Sense, text: str) -> Sense:
    return Sense(sense.input, sense.text.replace(GAP, text))


def _digits(number: str) -> str:
    return number.replace("k", ",000").rstrip(" %")


def _inputs(senses: Sequence[Sense], alone: Sequence[_Part], words: Vocabulary) -> dict[str, str]:
    """Empty if an input is given twice, or a number has nowhere to go."""
    fields = words.calculator.fields
    inputs: dict[str, str] = {}
    for name, text in senses:
        if name in inputs and isinstance(fields[name], Choices):
            inputs[name] += f",{text}"
        elif inputs.setdefault(name, text) != text:
            return {}
    for _, text, side in alone:
        free = [name for name in words.phrase.sides[side].bare if name not in inputs]
        if text.endswith("%"):
            free = [name for name in free if getattr(fields[name], "unit", "%") == "%"]
        if not free:
            return {}
        inputs[free[0]] = _digits(text)
    return inputs


def _checked(inputs: dict[str, str], words: Vocabulary) -> dict[str, str]:
    """The inputs as a link spells them, if the calculator takes them and has a use for each."""
    phrase, fields = words.phrase, words.calculator.fields
    for need in phrase.needs:
        if all(name in fields for name in need) and not inputs.keys() & set(need):
            return {}
    outcome = words.calculator.evaluate(inputs)
    if any(each.field not in phrase.asks or not each.is_missing for each in outcome.problems):
        return {}
    if outcome.hidden & inputs.keys() or not phrase.is_sure(outcome.inputs):
        return {}
    return {
        name: inputs[name] if isinstance(field, Text) else field.write(outcome.inputs[field])
        for name, field in fields.items()
        if name in inputs
    }
