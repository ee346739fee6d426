"""An answer as plain text, for the clipboard and the command line."""

from collections.abc import Iterator, Sequence

from calculators.kit.answer import (
    Answer,
    Bar,
    Bars,
    Block,
    Button,
    Cell,
    Chart,
    Copyable,
    Figure,
    Line,
    Link,
    Note,
    Pad,
    PageLink,
    Section,
    Source,
    Table,
    Tiles,
    Working,
)
from calculators.kit.formats import percent

_NOTE_PREFIXES = {"broken": "Breaks a rule: ", "warning": "Warning: "}


def answer_text(answer: Answer) -> str:
    return "\n".join([answer.headline, "", *_lines(answer.blocks)]).replace("\n\n\n", "\n\n")


def cell_text(cell: Cell) -> str:
    match cell:
        case Figure():
            return cell.text
        case Link() | PageLink():
            return cell.label
        case Button():
            return ""
    return cell


def chart_table(chart: Chart) -> Table:
    rows = zip(chart.points, *chart.series.values(), strict=True)
    return Table([chart.axis, *chart.series], [[at, *map(percent, rest)] for at, *rest in rows])


def _lines(blocks: Sequence[Block]) -> Iterator[str]:
    for block in blocks:
        match block:
            case Section() if not block.is_menu:
                yield from ("", block.title)
                yield from (line and f"  {line}" for line in _lines(block.blocks))
            case Tiles() | Working():
                yield from map(_labelled, block.lines)
            case Bars():
                yield from map(_labelled, block.bars)
            case Table():
                rows = (block.head, *(map(cell_text, row) for row in block.rows))
                yield from (" | ".join(filter(None, row)) for row in rows)
            case Note():
                yield _NOTE_PREFIXES.get(block.kind, "") + block.text + _caveat(block.source)
            case Chart() if block.mark:
                yield f"{block.title}. {block.mark.label}"
            case Pad():
                yield from _pad_lines(block)
            case Copyable():
                yield f"{block.label}: {block.text}"


def _pad_lines(pad: Pad) -> Iterator[str]:
    if pad.set_aside:
        yield pad.set_aside.label
    if pad.enter:
        yield f"To roll: {pad.sentence}. {pad.problem}".rstrip(". ")


def _labelled(line: Line | Bar) -> str:
    return f"{line.label}: {cell_text(line.value)}{_caveat(line.source)}"


def _caveat(source: Source | None) -> str:
    """Text has no links, but must still tell the site's readings from the author's rules."""
    return f" ({source.kind})" if source and source.kind != "rule" else ""
