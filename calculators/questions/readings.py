"""The readings of a query that a calculator can answer."""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from calculators.kit.fields import Choice, Choices, Field, Inputs, Text
from calculators.kit.phrases import Side
from calculators.questions.vocabulary import Vocabulary
from crux_rules.dice import Dice
from crux_rules.reading.questions import read_question
from crux_rules.reading.tokens import Token


class Said(NamedTuple):
    side: int
    title: str
    text: str


class Reading(NamedTuple):
    """`asked` has the calculator's inputs, as a link spells them. `read` has the extra ones too."""

    words: Vocabulary
    asked: dict[str, str]
    read: Inputs

    def said(self) -> list[Said]:
        """Each input in the form's own words."""
        fields = self.words.form.fields
        return [
            Said(place, side.title, _said(fields[name], self.read))
            for place, side in enumerate(self.words.phrase.sides)
            for name in fields
            if name in inputs_of(side) and self.read.given(fields[name])
        ]


def readings(tokens: Sequence[Token], words: Vocabulary) -> list[Reading]:
    if not re.match(words.pattern, "".join(f" {token.key}" for token in tokens)):
        return []
    found = {
        tuple(reading.asked.items()): reading
        for texts in read_question(tokens, words.grammar)
        for reading in _completed(texts, words)
    }
    return sorted(found.values(), key=lambda each: words.phrase.unlikely(each.read))


def _completed(texts: Mapping[str, str], words: Vocabulary) -> Iterator[Reading]:
    """Only what the calculator takes, and has a use for."""
    phrase, form, fields = words.phrase, words.form, words.calculator.fields
    inputs = form.parse(texts)
    needs = (need for need in phrase.needs if all(name in form.fields for name in need))
    if not all(texts.keys() & set(need) for need in needs):
        return
    if not all(inputs.given(form.fields[name]) for name in texts):
        return
    for more in phrase.complete(inputs):
        given = {name: text for name, text in {**texts, **more}.items() if name in fields and text}
        outcome = words.calculator.evaluate(given, hurried=True)
        is_asked = (each.is_missing and each.field in phrase.asks for each in outcome.problems)
        if all(is_asked) and not outcome.hidden & given.keys():
            asked = {
                name: given[name] if isinstance(field, Text) else field.write(outcome.inputs[field])
                for name, field in fields.items()
                if name in given
            }
            yield Reading(words, asked, form.parse({**texts, **given}))


def inputs_of(side: Side) -> set[str]:
    others = (sets.partition("=")[0] for sets in side.also.values())
    numbers = (side.subject, side.percent, *side.leads.values(), *side.follows.values())
    return {*side.named, *others, *numbers}


def _said(field: Field[Any], inputs: Inputs) -> str:
    value = inputs[field]
    if isinstance(field, Choices):
        return ", ".join(label for each, label in field.each.options.items() if each in value)
    if isinstance(field, Choice):
        option = field.options[value].split(" · ")[0]
        return option if field.write(value)[0].isalpha() else f"{field.label} {option}"
    if isinstance(value, bool):
        return field.label
    if isinstance(value, int):
        return f"{field.label} {value:,} {getattr(field, 'unit', '')}".replace(" %", "%").strip()
    return f"{field.label} {value if isinstance(value, Dice) else inputs.text(field)}"
