"""An answer as HTML, the same at build time and in the browser.

Rows and cells come in hundreds on every keystroke, so they are written out here, and not by `tag`.
"""

import json
from collections.abc import Iterable, Mapping, Sequence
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
    Note,
    Pad,
    PageLink,
    Picker,
    Section,
    Source,
    Table,
    Tiles,
    Working,
    plain_value,
)
from calculators.kit.answer.text import chart_table
from calculators.kit.html.chart import chart_html
from calculators.kit.html.markup import Markup, button, escape, fold, join, tag
from calculators.kit.html.pad import pad_html

# Every calculator's page is calculators/NAME/.
ROOT = "../../"

_NOTE_LEADS = {"broken": "Breaks a rule. ", "warning": "Take care. "}
_SOURCE_LABELS = {
    "rule": "See the rule",
    "ruling": "See our ruling",
    "assumed": "Assumed rule",
    "house rule": "House rule",
}
_LONGEST_BIG_VALUE = 11
_UNESCAPED = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_.,"
_PERCENT_CODES = [chr(byte) if byte in _UNESCAPED else f"%{byte:02X}" for byte in range(256)]


def query(inputs: Mapping[str, str]) -> str:
    """Inputs as the end of an address. urllib would do it, at the price of shipping urllib."""
    pairs = [
        f"{name}={text.encode().decode('latin-1').translate(_PERCENT_CODES)}"
        for name, text in inputs.items()
        if text
    ]
    return "?" + "&".join(pairs)


def blocks_html(blocks: Sequence[Block], level: int = 2) -> Markup:
    return join([_block(block, level) for block in blocks])


def cell_html(cell: Cell) -> str:
    if isinstance(cell, str):
        return escape(cell)
    if isinstance(cell, Figure):
        return _figure(cell)
    if isinstance(cell, Button):
        return _button(
            cell.label, cell.spoken, cell.reveals, cell.undoable, cell.continues, *cell.sets.items()
        )
    if isinstance(cell, PageLink):
        address = f"{ROOT}{cell.address}{query(cell.parameters)}"
    else:
        address = f"{ROOT}calculators/{cell.calculator}/{query(cell.inputs)}"
    return f'<a href="{escape(address)}" class="onward">{escape(cell.label)}</a>'


def _figure(figure: Figure) -> str:
    value = plain_value(figure.value)
    if isinstance(value, str):
        exact = escape(value)
    else:
        # A float's last digits vary with the version of Python, and builds must not.
        exact = f"{value:.12g}" if isinstance(value, float) else str(value).lower()
    return (
        f'<span data-figure="{escape(figure.name)}" data-value="{exact}">'
        f"{escape(figure.text)}</span>"
    )


@lru_cache(maxsize=128)
def _button(
    label: str, spoken: str, reveals: str, undoable: str, continues: bool, *sets: tuple[str, str]
) -> Markup:
    return button(
        label,
        aria_label=spoken or None,
        data_sets=json.dumps(dict(sets)),
        data_reveals=reveals or None,
        data_undoable=undoable or None,
        data_continues=continues,
    )


def _block(block: Block, level: int) -> Markup:
    match block:
        case Section():
            return _section(block, level)
        case Tiles():
            return _rows("tiles", map(_tile, block.lines))
        case Working():
            return _rows("working", map(_working_line, block.lines))
        case Bars():
            return _rows("bars", map(_bar, block.bars))
        case Table():
            return _table(block)
        case Chart():
            figures = fold("The chart as a table", _table(chart_table(block)))
            return join([chart_html(block), figures])
        case Note():
            return _note(block)
        case Pad():
            return pad_html(block, cell_html)
        case Copyable():
            copy = button("Copy", aria_label=f"Copy: {block.label}", data_copy=block.text)
            return tag("div", tag("b", block.label), copy, tag("p", block.text), class_="copyable")
        case Picker():
            return _picker(block)
        case Actions():
            return tag("div", Markup("".join(map(cell_html, block.actions))), class_="actions")


def _picker(picker: Picker) -> Markup:
    buttons = (
        button(
            each.label,
            aria_pressed=str(each is picker.chosen).lower(),
            data_sets=json.dumps(dict(each.sets)),
        )
        for each in picker.actions
        if isinstance(each, Button)
    )
    legend = tag("span", picker.label, aria_hidden="true")
    return tag(
        "div", legend, tag("div", *buttons), class_="picker", role="group", aria_label=picker.label
    )


def _section(section: Section, level: int) -> Markup:
    body = blocks_html(section.blocks, level + 1)
    if section.style == "folded":
        return fold(section.title, body)
    heading = tag(f"h{level}", section.title)
    if section.style == "card":
        printer = button("Print this card", data_print=True)
        return tag("section", heading, body, printer, class_="print-card", data_title=section.title)
    return tag("section", heading, body, data_title=section.title)


@lru_cache(maxsize=256)
def _label(label: str, source: Source | None) -> Markup:
    if source is None:
        return tag("dt", label)
    caveat = "" if source.kind == "rule" else join([" ", tag("small", source.kind)])
    return tag("dt", tag("a", label, caveat, href=ROOT + source.address))


def _rows(kind: str, rows: Iterable[str]) -> Markup:
    return Markup(f'<dl class="{kind}">{"".join(rows)}</dl>')


def _tile(line: Line) -> str:
    text = line.value.text if isinstance(line.value, Figure) else line.value
    wordy = not isinstance(text, str) or len(text) > _LONGEST_BIG_VALUE
    opening = '<dd class="wordy">' if wordy else "<dd>"
    return f"<div>{_label(line.label, line.source)}{opening}{cell_html(line.value)}</dd></div>"


def _working_line(line: Line) -> str:
    opening = '<div class="total">' if line.total else "<div>"
    return f"{opening}{_label(line.label, line.source)}<dd>{cell_html(line.value)}</dd></div>"


def _bar(bar: Bar) -> str:
    opening = f'<div class="{bar.tone}" style="--share:{float(bar.chance):.1%}">'
    return f"{opening}{_label(bar.label, bar.source)}<dd>{cell_html(bar.value)}</dd></div>"


def _table(table: Table) -> Markup:
    head = "".join([f"<th>{escape(name)}</th>" if name else "<td></td>" for name in table.head])
    rows = [f"<tr><td>{'</td><td>'.join(map(cell_html, row))}</td></tr>" for row in table.rows]
    return Markup(
        '<div class="table-box" tabindex="0"><table class="ruled">'
        f"{head and f'<thead><tr>{head}</tr></thead>'}<tbody>{''.join(rows)}</tbody></table></div>"
    )


@lru_cache(maxsize=64)
def _note(note: Note) -> Markup:
    parts = [note.text]
    if note.kind in _NOTE_LEADS:
        parts.insert(0, tag("b", _NOTE_LEADS[note.kind]))
    if note.source:
        parts += [" ", tag("a", _SOURCE_LABELS[note.source.kind], href=ROOT + note.source.address)]
    return tag("p", *parts, class_=f"remark {note.kind}")
