"""An answer as HTML, the same at build time and in the browser."""

import json
from collections.abc import Mapping, Sequence
from functools import lru_cache

from calculators.kit.answer import (
    Actions,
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
    Section,
    Source,
    Table,
    Tiles,
    Working,
    plain_value,
)
from calculators.kit.chart_html import chart_html
from calculators.kit.markup import Markup, join, tag
from calculators.kit.text import chart_table

# Every calculator's page is calculators/NAME/.
ROOT = "../../"

_NOTE_LEADS = {"broken": "Breaks a rule. ", "warning": "Take care. "}
_SOURCE_LABELS = {"rule": "See the rule", "ruling": "See our ruling", "assumed": "Assumed rule"}
_LONGEST_BIG_VALUE = 11
_UNESCAPED = frozenset(b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_.,")


def query(inputs: Mapping[str, str]) -> str:
    """Inputs as the end of an address. urllib would do it, at the price of shipping urllib."""
    return "?" + "&".join(
        f"{name}=" + "".join(chr(b) if b in _UNESCAPED else f"%{b:02X}" for b in text.encode())
        for name, text in inputs.items()
        if text
    )


def blocks_html(blocks: Sequence[Block], level: int = 2) -> Markup:
    return join(_block(block, level) for block in blocks)


def cell_html(cell: Cell) -> str:
    match cell:
        case str():
            return cell
        case Figure():
            value = plain_value(cell.value)
            # A float's last digits vary with the version of Python, and builds must not.
            exact = f"{value:.12g}" if isinstance(value, float) else str(value)
            exact = exact.lower() if isinstance(value, bool) else exact
            return tag("span", cell.text, data_figure=cell.name, data_value=exact)
        case Button():
            return tag(
                "button",
                cell.label,
                type="button",
                class_="button",
                aria_label=cell.spoken or None,
                data_sets=json.dumps(dict(cell.sets)),
                data_reveals=cell.reveals or None,
            )
        case Link():
            address = f"{ROOT}calculators/{cell.calculator}/{query(cell.inputs)}"
            return tag("a", cell.label, href=address, class_="onward")


def _block(block: Block, level: int) -> Markup:
    match block:
        case Section():
            return _section(block, level)
        case Tiles():
            return tag("dl", *map(_tile, block.lines), class_="tiles")
        case Working():
            return tag("dl", *map(_working_line, block.lines), class_="working")
        case Bars():
            return tag("dl", *map(_bar, block.bars), class_="bars")
        case Table():
            return _table(block)
        case Chart():
            figures = _fold("The chart as a table", _table(chart_table(block)))
            return join([chart_html(block), figures])
        case Note():
            return _note(block)
        case Copyable():
            label = f"Copy: {block.label}"
            copy = tag(
                "button",
                "Copy",
                type="button",
                class_="button",
                aria_label=label,
                data_copy=block.text,
            )
            return tag("div", tag("b", block.label), copy, tag("p", block.text), class_="copyable")
        case Actions():
            return tag("div", *map(cell_html, block.actions), class_="actions")


def _section(section: Section, level: int) -> Markup:
    body = blocks_html(section.blocks, level + 1)
    if section.style == "folded":
        return _fold(section.title, body)
    heading = tag(f"h{level}", section.title)
    if section.style == "card":
        printer = tag("button", "Print this card", type="button", class_="button", data_print=True)
        return tag("section", heading, body, printer, class_="print-card", data_title=section.title)
    return tag("section", heading, body, data_title=section.title)


def _fold(title: str, body: Markup) -> Markup:
    return tag("details", tag("summary", title), body, class_="fold", data_title=title)


@lru_cache(maxsize=256)
def _label(label: str, source: Source | None) -> Markup:
    if source is None:
        return tag("dt", label)
    caveat = "" if source.kind == "rule" else join([" ", tag("small", source.kind)])
    return tag("dt", tag("a", label, caveat, href=ROOT + source.address))


def _tile(line: Line) -> Markup:
    text = line.value.text if isinstance(line.value, Figure) else line.value
    wordy = not isinstance(text, str) or len(text) > _LONGEST_BIG_VALUE
    value = tag("dd", cell_html(line.value), class_="wordy" if wordy else None)
    return tag("div", _label(line.label, line.source), value)


def _working_line(line: Line) -> Markup:
    value = tag("dd", cell_html(line.value))
    return tag(
        "div", _label(line.label, line.source), value, class_="total" if line.total else None
    )


def _bar(bar: Bar) -> Markup:
    value = tag("dd", cell_html(bar.value))
    share = f"--share:{float(bar.chance):.1%}"
    return tag("div", _label(bar.label, bar.source), value, class_=bar.tone, style=share)


def _table(table: Table) -> Markup:
    head = tag("tr", *(tag("th" if name else "td", name) for name in table.head))
    rows = (tag("tr", *[tag("td", cell_html(cell)) for cell in row]) for row in table.rows)
    grid = tag("table", tag("thead", head), tag("tbody", *rows), class_="ruled")
    return tag("div", grid, class_="table-box", tabindex=0)


@lru_cache(maxsize=64)
def _note(note: Note) -> Markup:
    parts = [note.text]
    if note.kind in _NOTE_LEADS:
        parts.insert(0, tag("b", _NOTE_LEADS[note.kind]))
    if note.source:
        parts += [" ", tag("a", _SOURCE_LABELS[note.source.kind], href=ROOT + note.source.address)]
    return tag("p", *parts, class_=f"remark {note.kind}")
