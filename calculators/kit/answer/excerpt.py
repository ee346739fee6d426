"""The parts of an answer that an example in a rule shows."""

from collections.abc import Iterator, Mapping, Sequence
from typing import TypedDict

from calculators.kit.answer import (
    Answer,
    Bars,
    Block,
    Button,
    Chart,
    Figure,
    Line,
    Note,
    Section,
    Table,
    Tiles,
    Working,
    flattened,
)
from calculators.kit.answer.view import complaint
from calculators.kit.calculator import Calculator
from calculators.kit.html.answer import ROOT, blocks_html, cell_html
from calculators.report import FieldError, field_errors


class Wanted(TypedDict):
    """The inputs that have controls, the results told in sentences, and those shown below."""

    offered: list[str]
    told: list[str]
    shown: list[str]


class Excerpt(TypedDict):
    errors: list[FieldError]
    hidden: list[str]
    blanks: dict[str, int | str]
    headline: str
    # HTML. A result that this answer lacks is left out.
    told: dict[str, str]
    shown: str


def excerpt(
    calculator: Calculator, inputs: Mapping[str, str], wanted: Wanted, root: str
) -> Excerpt:
    """`root` leads from the example's page to the site's root."""
    outcome = calculator.evaluate(inputs)
    answer = outcome.answer
    told = {}
    if answer:
        lines = {name: find_line(answer, name) for name in wanted["told"]}
        told = {name: cell_html(line.value) for name, line in lines.items() if line}
        blocks = _shown(answer, wanted["shown"])
    else:
        unplaced = (each for each in outcome.problems if each.field not in wanted["offered"])
        blocks = [complaint(calculator, each) for each in unplaced]
    return Excerpt(
        errors=field_errors(outcome.problems),
        hidden=sorted(outcome.hidden),
        blanks=dict(answer.blanks) if answer else {},
        headline=answer.headline if answer else outcome.problems[0].message,
        told=told,
        shown=blocks_html(blocks).replace(f'href="{ROOT}', f'href="{root}'),
    )


def find_line(answer: Answer, name: str) -> Line | None:
    """The headline, the verdict on a roll, a figure by name, or a line by how its label starts."""
    if name == "headline":
        return Line("Answer", answer.headline)
    if name == "verdict":
        notes = notes_of(answer, "result")
        return Line("Verdict", notes[0].text) if notes else None
    lines = list(_lines(answer))
    named = (line for line in lines if isinstance(line.value, Figure) and line.value.name == name)
    labelled = (line for line in lines if line.label.startswith(name))
    return next(named, None) or next(labelled, None)


def find_section(answer: Answer, title: str) -> Section | None:
    """By its title. `card` is the one that gets printed, whose title changes with the inputs."""
    sections = (each for each in flattened(answer.blocks) if isinstance(each, Section))
    return next(
        (each for each in sections if each.title == title or title == each.style == "card"), None
    )


def _shown(answer: Answer, names: Sequence[str]) -> list[Block]:
    """What was asked for, and then any broken rule or warning, which no example may pass over."""
    tiles: list[Line] = []
    blocks: list[Block] = []
    for name in names:
        if section := find_section(answer, name):
            blocks += filter(_only_reads, section.blocks)
        elif line := find_line(answer, name):
            tiles.append(line)
    gravest = notes_of(answer, "broken") or notes_of(answer, "warning")
    cautions = [each for each in gravest if each not in blocks]
    return [*([Tiles(tiles)] if tiles else []), *blocks, *cautions]


def _only_reads(block: Block) -> bool:
    """A button could set inputs that the example has no control for."""
    if isinstance(block, Table):
        return not any(isinstance(cell, Button) for row in block.rows for cell in row)
    if isinstance(block, Tiles | Working):
        return not any(isinstance(line.value, Button) for line in block.lines)
    return isinstance(block, Bars | Chart | Note)


def notes_of(answer: Answer, *kinds: str) -> list[Note]:
    blocks = flattened(answer.blocks)
    return [each for each in blocks if isinstance(each, Note) and each.kind in kinds]


def _lines(answer: Answer) -> Iterator[Line]:
    for block in flattened(answer.blocks):
        match block:
            case Tiles() | Working():
                yield from (line for line in block.lines if not isinstance(line.value, Button))
            case Bars():
                yield from (Line(bar.label, bar.value, bar.source) for bar in block.bars)
            case Table():
                for label, *cells in block.rows:
                    for column, cell in zip(block.head[1:], cells, strict=False):
                        if isinstance(label, str) and not isinstance(cell, Button):
                            yield Line(f"{label}, {column}", cell)
