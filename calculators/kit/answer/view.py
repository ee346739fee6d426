"""Everything that a calculator's page shows for some inputs."""

from collections.abc import Mapping, Sequence
from typing import NotRequired, TypedDict

from calculators.kit.answer import Actions, Answer, Block, Button, Note
from calculators.kit.answer.text import answer_text, cell_text
from calculators.kit.calculator import Calculator, Outcome, Problem
from calculators.kit.html.answer import blocks_html, cell_html
from calculators.kit.saved import Change, FoundItem, ThingKind
from calculators.migration import without_old_dice
from calculators.report import FieldError, field_errors
from crux_rules.history import Creatures, Tracker
from crux_rules.reading.spelling import quote

_MOST_IGNORED_NAMED = 5


class Figures(TypedDict):
    """What the GM screen keeps, to show a saved calculation without Python."""

    name: str
    headline: str
    lines: list[tuple[str, str]]
    trackers: Sequence[Tracker]
    creatures: Sequence[Creatures]
    offers: list[ThingKind]
    # Asking again will refine these.
    rough: NotRequired[bool]
    # Less what magic commits. Its history is still added up against the full maximum.
    most_pp: NotRequired[int]


class View(TypedDict):
    errors: list[FieldError]
    # By field: what was typed there, but is not counted in the answer.
    cautions: dict[str, str]
    # A sentence about any parameters in the link that are not inputs.
    ignored: str
    text: str
    headline: str
    action: str
    answer: str
    # HTML to go under a group of the form, by its title.
    beside: dict[str, str]
    # What was given, under the fields' own names and with choices spelt as the form spells them.
    inputs: dict[str, str]
    hidden: list[str]
    blanks: dict[str, int | str]
    card: Figures | None
    changes: list[Change]
    items: list[FoundItem]


def view(calculator: Calculator, inputs: Mapping[str, str], *, hurried: bool = False) -> View:
    inputs, old_dice = without_old_dice(calculator.name, inputs)
    # Apps add parameters of their own to a shared link, so these must not stop the answer.
    known = {name: text for name, text in inputs.items() if calculator.has_input(name)}
    outcome = calculator.evaluate(known, hurried=hurried)
    answer = outcome.answer
    if answer:
        headline, blocks = answer.headline, answer.blocks
    else:
        headline = _check(calculator, outcome.problems[0])
        blocks = [block for each in outcome.problems for block in _explain(calculator, each)]
    return View(
        errors=field_errors(outcome.problems),
        cautions=dict(answer.cautions) if answer else {},
        ignored=_ignored([name for name in inputs if name not in known], old_dice),
        text=answer_text(answer) if answer else "",
        headline=headline,
        action=cell_html(answer.action) if answer and answer.action else "",
        answer=blocks_html(blocks),
        beside={key: blocks_html(each) for key, each in calculator.beside(outcome.inputs).items()},
        inputs=respelt(calculator, outcome),
        hidden=sorted(outcome.hidden),
        blanks=dict(answer.blanks) if answer else {},
        card=figures(answer) if answer else None,
        items=list(answer.items) if answer else [],
        changes=list(answer.changes) if answer else [],
    )


def figures(answer: Answer) -> Figures:
    kept = Figures(
        name=answer.name,
        headline=answer.headline,
        lines=[(line.label, cell_text(line.value)) for line in answer.summary],
        trackers=answer.trackers,
        creatures=answer.creatures,
        offers=list(answer.offers),
    )
    return {**kept, "rough": True} if answer.is_rough else kept


def _ignored(names: Sequence[str], old_dice: Sequence[str]) -> str:
    listed = ", ".join(map(quote, names[:_MOST_IGNORED_NAMED]))
    if len(names) > _MOST_IGNORED_NAMED:
        listed += f" and {len(names) - _MOST_IGNORED_NAMED:,} more"
    unknown = f"Ignored in the link: {listed}. This calculator has no such input."
    dice = (
        f"The dice in {', '.join(map(quote, old_dice))} were not used: links no longer give dice "
        "that way. Enter them on the pad."
    )
    return " ".join([dice] * bool(old_dice) + [unknown] * bool(names))


def _check(calculator: Calculator, problem: Problem) -> str:
    field = calculator.fields[problem.field]
    # The quotation marks go round the label alone, and not round its group.
    return f"Check “{field.label}”{calculator.full_label(field).removeprefix(field.label)}"


def complaint(calculator: Calculator, problem: Problem) -> Note:
    return Note(f"{_check(calculator, problem)}. {problem.message}", kind="problem")


def _explain(calculator: Calculator, problem: Problem) -> list[Block]:
    note = complaint(calculator, problem)
    if calculator.fields[problem.field].has_control:
        return [note]
    return [note, Actions([Button("Remove it", {problem.field: ""})])]


def respelt(calculator: Calculator, outcome: Outcome) -> dict[str, str]:
    texts = dict(outcome.texts)
    for name in texts:
        field = calculator.fields.get(name)
        if field and not field.is_typed and outcome.inputs.given(field):
            texts[name] = field.write(outcome.inputs[field])
    if outcome.answer:
        for field in calculator.fields.values():
            texts |= field.link_extras(outcome.inputs)
    return texts
