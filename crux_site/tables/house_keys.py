"""The manual's lists of what a house-rules file can say."""

from collections.abc import Iterator, Mapping

from calculators.house_rules import declared
from calculators.house_rules.cells import accepts, format_with_unit
from crux_rules.house_rules import Column, HouseRules
from crux_site.tables import Rows, escaped, rows_markdown


def house_numbers(house: HouseRules) -> Rows:
    yield "Key", "What it sets", "The book"
    for name, each in sorted(declared.numbers().items()):
        yield f"`{name}`", _described(each.column), format_with_unit(each.column, each.book)


def house_keys(house: HouseRules) -> str:
    return "\n\n".join(
        f"### `{name}` {{#keys-{name}}}\n\n"
        + rows_markdown([["Key", "What it sets", "If left out"], *_keys(table.columns)])
        for name, table in sorted(declared.tables().items())
    )


def _keys(columns: Mapping[str, Column], under: str = "") -> Iterator[list[str]]:
    for name, column in columns.items():
        left_out = "Needed" if column.default is None else format_with_unit(column, column.default)
        yield [f"`{under}{name}`", _described(column), escaped(left_out)]
        yield from _keys(column.columns, f"{name}.NAME.")


def _described(column: Column) -> str:
    return f"{column.label}: {accepts(column)}"


TABLES = {"house-numbers": house_numbers}
PASSAGES = {"house-keys": house_keys}
