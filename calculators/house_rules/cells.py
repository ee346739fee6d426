"""Parses one value of a house rule as a calculator's field would, and formats it for a page."""

from typing import Any

from calculators.kit.fields import Choice, Number, Switch
from crux_rules.crux.skill_tests.d100 import dice_label
from crux_rules.errors import RulesError
from crux_rules.house_rules import Column
from crux_rules.reading.dice import parse_dice
from crux_rules.reading.spelling import bonus_dice
from crux_rules.reading.text import single_spaced, tidy

LONGEST_TEXT = 200


def parse_cell(column: Column, text: str) -> object:
    if len(text) > LONGEST_TEXT:
        raise RulesError(f"Use at most {LONGEST_TEXT} characters.")
    if column.default == "" and tidy(text) in ("", "none"):
        return ""
    if not text.strip():
        raise RulesError(f"It has no value. Give {accepts(column)}.")
    match column.kind:
        case "number":
            return Number("", "", column.low, column.high, unit=column.unit).read(text)
        case "bonus":
            if not column.low <= (dice := bonus_dice(text)) <= column.high:
                raise RulesError(f"Use {accepts(column)}.")
            return dice
        case "dice":
            return parse_dice(text).notation
        case "switch":
            return Switch("", "").read(text)
        case "choice":
            return Choice("", "", {each: each for each in column.options}).read(text)
    return single_spaced(text)


def accepts(column: Column) -> str:
    match column.kind:
        case "number":
            return f"a number from {column.low:,} to {column.high:,}"
        case "bonus":
            return f"dice from {dice_label(column.low)} to {dice_label(column.high)}"
        case "dice":
            return "dice, such as 1D8+1"
        case "switch":
            return "yes or no"
        case "choice":
            return f"one of {', '.join(column.options)}"
        case "entries":
            return f"names, each with its {', '.join(column.columns)}"
    return "some text"


def format_cell(column: Column, value: Any) -> str:
    match column.kind:
        case "number":
            return f"{value:,}"
        case "bonus":
            return dice_label(value)
        case "switch":
            return "yes" if value else "no"
        case "entries":
            described = (f"{name} ({_entry_text(column, cells)})" for name, cells in value.items())
            return "; ".join(described) or "none"
    return str(value) or "none"


def format_with_unit(column: Column, value: object) -> str:
    unit = column.unit if column.unit in ("", "%") else f" {column.unit}"
    return format_cell(column, value) + unit


def _entry_text(column: Column, cells: dict[str, object]) -> str:
    given = (name for name, value in cells.items() if value != column.columns[name].default)
    return ", ".join(format_with_unit(column.columns[name], cells[name]) for name in given)
