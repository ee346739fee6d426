"""A calculator: its form, and the step from what was typed to an answer or to errors."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

from calculators.kit.answer import Answer, Block, Note
from calculators.kit.fields import Condition, Field, InputError, Inputs, MissingInputError
from calculators.kit.rolls.log import Rolls
from calculators.kit.saved import OWN, Slot
from crux_rules.errors import RulesError
from crux_rules.house_rules import BOOK, HouseRules
from crux_rules.reading.spelling import name_key, quote


@dataclass(frozen=True)
class Group:
    """Fields under a title unique in the form. A folded group opens when a link fills it in."""

    title: str
    fields: Sequence[Field[Any]]
    folded: bool = False
    when: Condition | None = None


@dataclass(frozen=True)
class Problem:
    field: str
    message: str
    # The input was left out, as opposed to given wrongly.
    is_missing: bool = False


@dataclass(frozen=True)
class Outcome:
    """Either an answer or problems. `texts` is what was typed, under the fields' own names.

    `hidden` names the fields that these inputs make irrelevant, but never one with a problem.
    """

    texts: Mapping[str, str]
    inputs: Inputs
    answer: Answer | None
    problems: Sequence[Problem]
    hidden: set[str]


@dataclass(frozen=True)
class Calculator:
    """`example` is shown when there are no inputs. `presets` replace the whole form.

    When a saved card is updated, `refit` is given its old and new inputs, and may add to the new.
    `beside` gives blocks to show under a group's fields, by its title, even if there is no answer.
    """

    name: str
    groups: Sequence[Group]
    solve: Callable[[Inputs], Answer]
    example: Mapping[str, str]
    presets: Mapping[str, Mapping[str, str]] = field(default_factory=dict)
    slots: Sequence[Slot] = ()
    refit: Callable[[Inputs, Inputs], Mapping[str, str]] | None = None
    beside: Callable[[Inputs], Mapping[str, Sequence[Block]]] = lambda _: {}
    house: HouseRules = BOOK

    def under(self, house: HouseRules) -> "Calculator":
        """The same calculator, answering by these house rules."""

        def remade(group: Group) -> Group:
            fields = [each.remake(house) if each.remake else each for each in group.fields]
            return replace(group, fields=fields)

        return replace(self, groups=list(map(remade, self.groups)), house=house)

    @cached_property
    def fields(self) -> dict[str, Field[Any]]:
        declared = {each.name: each for group in self.groups for each in group.fields}
        return declared | {OWN.name: OWN} if self.slots else declared

    def full_label(self, field: Field[Any]) -> str:
        """A field's label, with its group where that alone would be ambiguous."""
        if sum(each.label == field.label for each in self.fields.values()) == 1:
            return field.label
        group = next(group for group in self.groups if field in group.fields)
        return f"{field.label} ({group.title})"

    def has_input(self, spelt: str) -> bool:
        return name_key(spelt) in self._spellings

    def parse(self, given: Mapping[str, str]) -> Inputs:
        """Those of the inputs that can be read, without working out an answer."""
        return self._parse(given)[1]

    def _parse(self, given: Mapping[str, str]) -> tuple[dict[str, str], Inputs, list[Problem]]:
        texts, problems = self._match_fields(given)
        values = {}
        for name, each in self.fields.items():
            text = texts.get(name, "")
            if not (text or each.required):
                continue
            try:
                if len(text) > each.longest:
                    raise RulesError(f"Use at most {each.longest:,} characters.")
                if text.strip():
                    values[name] = each.read(text)
                elif each.required:
                    problems.append(_problem(MissingInputError(each)))
            except RulesError as error:
                problems.append(Problem(name, str(error)))
        return texts, Inputs(values, texts, self.house), problems

    def evaluate(self, given: Mapping[str, str], *, hurried: bool = False) -> Outcome:
        texts, inputs, problems = self._parse(given or self.example)
        inputs.is_hurried = hurried
        hidden = self._hidden(inputs)
        if not problems:
            try:
                answer = self._with_unused_note(self.solve(inputs), inputs, texts, hidden)
                return Outcome(texts, inputs, answer, (), hidden)
            except InputError as error:
                problems.append(_problem(error))
        return Outcome(texts, inputs, None, problems, hidden - {each.field for each in problems})

    def _hidden(self, inputs: Inputs) -> set[str]:
        return {
            each.name
            for group in self.groups
            for shown in [_holds(group.when, inputs)]
            for each in group.fields
            if not (shown and _holds(each.when, inputs))
        }

    def _with_unused_note(
        self,
        answer: Answer,
        inputs: Inputs,
        texts: Mapping[str, str],
        hidden: set[str],
    ) -> Answer:
        """Name each hidden input that was given, unless an example or a preset supplied it."""
        presets = [
            each for each in (self.example, *self.presets.values()) if set(each) <= set(texts)
        ]
        unused = dict.fromkeys(
            field.label
            for name, field in self.fields.items()
            if name in hidden and inputs.given(field) and inputs[field] != field.default
            if not any(each.get(name) == texts[name] for each in presets)
            # A log that holds only its question's hash has no dice to go unused.
            if not isinstance(field, Rolls) or inputs[field].entries
        )
        if not unused:
            return answer
        note = Note(f"Not used with these choices: {', '.join(unused)}.")
        return replace(answer, blocks=[*answer.blocks, note])

    def _match_fields(self, given: Mapping[str, str]) -> tuple[dict[str, str], list[Problem]]:
        """Match each input to its field, however its name was spelt."""
        texts: dict[str, str] = {}
        problems = []
        for spelt, text in given.items():
            name = spelt if spelt in self.fields else self._spellings.get(name_key(spelt))
            if name is None:
                problems.append(Problem(spelt, f"There is no input called {quote(spelt)}."))
                texts[spelt] = text
            elif name in texts:
                problems.append(Problem(name, "This was given twice."))
            else:
                texts[name] = text
        return texts, problems

    @cached_property
    def _spellings(self) -> dict[str, str]:
        return {name_key(name): name for name in self.fields}


def preset(text: str) -> dict[str, str]:
    """Inputs written as name=value, for a preset too long to read as a dict."""
    _, *parts = re.split(r"\s*(\w+)=", text.strip())
    return dict(zip(parts[::2], parts[1::2], strict=True))


def _problem(error: InputError) -> Problem:
    return Problem(error.field.name, str(error), isinstance(error, MissingInputError))


def _holds(condition: Condition | None, inputs: Inputs) -> bool:
    try:
        return condition is None or condition(inputs)
    except InputError:
        return True


@contextmanager
def errors_on(source: Field[Any]) -> Iterator[None]:
    """Report any RulesError raised inside the block as an error in this field."""
    try:
        yield
    except RulesError as error:
        raise InputError(source, str(error)) from error
