"""The House Rules page, which sets each change beside the book's value."""

from collections.abc import Iterator
from typing import Any

from calculators.house_rules import declared
from calculators.house_rules.cells import format_with_unit
from calculators.kit.answer.house_rules import PAGE, house_anchor
from crux_rules.house_rules import Cells, HouseNumber, HouseRules, HouseTable, row_key
from crux_site.tables import escaped, rows_markdown

HOUSE_PAGE = f"{PAGE.rstrip('/')}.md"
FRONT_MATTER = """---
title: House Rules
summary: Where this table departs from the book. Every page and calculator here follows these.
game: fantasy-crux
aliases: [homebrew, table rules]
---
"""


def house_markdown(house: HouseRules) -> str:
    return "\n\n".join(_blocks(house))


def _blocks(house: HouseRules) -> Iterator[str]:
    for name, rows in house.tables.items():
        yield f"## {name.capitalize()} {{#changed-{name}}}"
        for row, cells in rows.items():
            yield from _row(declared.tables()[name], row, cells)
    if house.numbers:
        yield "## Numbers {#changed-numbers}"
    for name, value in house.numbers.items():
        yield from _number(declared.numbers()[name], value)


def _row(table: HouseTable[Any], name: str, cells: Cells) -> Iterator[str]:
    title = name if name[0].isalpha() else f"{table.noun.capitalize()} {name}"
    yield f"### {escaped(title)} {{#{house_anchor(f'{table.name}.{row_key(name)}')}}}"
    sides = {"House rule": cells}
    if name in table.book:
        sides["The book"] = table.cells(table.book[name])
    rows = [
        [column.label, *(escaped(format_with_unit(column, side[key])) for side in sides.values())]
        for key, column in table.columns.items()
        if key in cells and (name in table.book or cells[key] or cells[key] != column.default)
    ]
    yield rows_markdown([[table.noun.capitalize(), *sides], *rows])
    added = "" if name in table.book else f"The book has no such {table.noun}. "
    yield added + _link(table.rule)


def _number(number: HouseNumber, value: int) -> Iterator[str]:
    here, book = (format_with_unit(number.column, each) for each in (value, number.book))
    yield f"### {number.column.label} {{#{house_anchor(number.name)}}}"
    yield f"House rule: **{here}**. The book has {book}. {_link(number.rule)}"


def _link(address: str) -> str:
    folder, _, anchor = address.partition("#")
    return f"[See the rule]({folder.rstrip('/')}.md#{anchor})."
