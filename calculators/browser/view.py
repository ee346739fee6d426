"""Everything that a calculator's page shows for some inputs. protocol.ts mirrors these."""

from collections.abc import Mapping
from typing import TypedDict

from calculators.kit.answer import Actions, Answer, Block, Button, Note
from calculators.kit.answer_html import blocks_html, cell_html
from calculators.kit.calculator import Calculator, Outcome, Problem
from calculators.kit.roll_log import Rolls
from calculators.kit.saved import Change, Offers
from calculators.kit.text import answer_text, cell_text
from calculators.report import FieldError, field_errors


class Card(TypedDict):
    """What the GM screen keeps, to show a saved calculation without Python."""

    name: str
    headline: str
    lines: list[tuple[str, str]]
    trackers: list[dict[str, object]]
    offers: Offers


class View(TypedDict):
    errors: list[FieldError]
    text: str
    headline: str
    action: str
    answer: str
    # What was given, under the fields' own names and with choices spelt as the form spells them.
    inputs: dict[str, str]
    hidden: list[str]
    blanks: dict[str, int | str]
    card: Card | None
    changes: list[Change]


def view(calculator: Calculator, inputs: Mapping[str, str]) -> View:
    outcome = calculator.evaluate(inputs)
    answer = outcome.answer
    if answer:
        headline, blocks = answer.headline, answer.blocks
    else:
        headline = f"Check {_label(calculator, outcome.problems[0])}"
        blocks = [block for each in outcome.problems for block in _explain(calculator, each)]
    return View(
        errors=field_errors(outcome.problems),
        text=answer_text(answer) if answer else "",
        headline=headline,
        action=cell_html(answer.action) if answer and answer.action else "",
        answer=blocks_html(blocks),
        inputs=_respelt(calculator, outcome),
        hidden=sorted(outcome.hidden),
        blanks=dict(answer.blanks) if answer else {},
        card=card(answer) if answer else None,
        changes=list(answer.changes) if answer else [],
    )


def card(answer: Answer) -> Card:
    return Card(
        name=answer.name,
        headline=answer.headline,
        lines=[(line.label, cell_text(line.value)) for line in answer.summary],
        trackers=[vars(tracker) for tracker in answer.trackers],
        offers=answer.offers,
    )


def _label(calculator: Calculator, problem: Problem) -> str:
    """A field's label, with its group where that alone would be ambiguous."""
    field = calculator.fields.get(problem.field)
    if field is None:
        return "the link"
    if sum(each.label == field.label for each in calculator.fields.values()) == 1:
        return f"“{field.label}”"
    group = next(group for group in calculator.groups if field in group.fields)
    return f"“{field.label}” ({group.title})"


def _explain(calculator: Calculator, problem: Problem) -> list[Block]:
    note = Note(f"Check {_label(calculator, problem)}. {problem.message}", kind="problem")
    field = calculator.fields.get(problem.field)
    if field and field.has_control:
        return [note]
    return [note, Actions([Button("Remove it", {problem.field: ""})])]


def _respelt(calculator: Calculator, outcome: Outcome) -> dict[str, str]:
    texts = dict(outcome.texts)
    for name in texts:
        field = calculator.fields.get(name)
        if field and not field.is_typed and outcome.inputs.given(field):
            texts[name] = field.write(outcome.inputs[field])
    if outcome.answer and isinstance(rolls := calculator.fields.get("rolls"), Rolls):
        texts |= rolls.marked(outcome.inputs)
    return texts
