"""The JSON Schema that editors check a house-rules file with. `make schema` writes it."""

import json
from collections.abc import Mapping
from typing import Any

from calculators.house_rules import declared
from calculators.house_rules.cells import LONGEST_TEXT, accepts
from calculators.house_rules.parser import FORMAT, LONGEST_NAME, MOST_ENTRIES, MOST_ROWS
from crux_rules.house_rules import Column, HouseTable, row_key

Schema = dict[str, Any]

# A number may be a string, since the parser accepts the likes of 20,000 and 10%.
_TYPES: dict[str, Schema] = {
    "number": {"type": ["integer", "string"]},
    "bonus": {"type": ["integer", "string"]},
    "dice": {"type": ["integer", "string"]},
    "switch": {"type": ["boolean", "integer", "string"]},
    "text": {"type": ["number", "string"], "maxLength": LONGEST_TEXT},
}


def schema() -> Schema:
    numbers = {name: each.column for name, each in sorted(declared.numbers().items())}
    sections = {name: _table(table) for name, table in sorted(declared.tables().items())}
    return {
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": "Crux Rules house rules",
        **_closed_object({"format": {"const": FORMAT}, **sections, "numbers": _cells(numbers)}),
    }


def _closed_object(properties: Mapping[str, Schema]) -> Schema:
    return {"type": ["object", "null"], "properties": properties, "additionalProperties": False}


def _named(each: Schema, most: int) -> Schema:
    return {
        "type": ["object", "null"],
        "maxProperties": most,
        "propertyNames": {"maxLength": LONGEST_NAME},
        "additionalProperties": each,
    }


def _table(table: HouseTable[Any]) -> Schema:
    in_book = ", ".join(map(row_key, table.book))
    description = f"Rows to change or add, by name. The book has {in_book}."
    return {"description": description, **_named(_cells(table.columns), MOST_ROWS)}


def _cells(columns: Mapping[str, Column]) -> Schema:
    properties: dict[str, Schema] = {}
    for name, column in columns.items():
        group, _, inner = name.partition(".")
        if inner:
            properties.setdefault(group, _closed_object({}))["properties"][inner] = _cell(column)
        else:
            properties[name] = _cell(column)
    return _closed_object(properties)


def _cell(column: Column) -> Schema:
    described = {"description": f"{column.label}: {accepts(column)}."}
    if column.kind == "entries":
        return described | _named(_cells(column.columns), MOST_ENTRIES)
    if column.kind == "choice":
        return described | {"enum": [*column.options, *map(str.title, column.options)]}
    limits = {"minimum": column.low, "maximum": column.high}
    return described | _TYPES[column.kind] | (limits if column.kind in ("number", "bonus") else {})


if __name__ == "__main__":
    print(json.dumps(schema(), indent=2))
