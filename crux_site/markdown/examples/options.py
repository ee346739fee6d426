"""What a `try` directive asks for."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from calculators import NAMES
from crux_site.problems import BuildError

# {?input}, {?input|words} or {!result}, {!result|words}.
HOLE = re.compile(r"\{([?!])([^{}|\n]+)(?:\|([^{}\n]*))?\}")
# A control takes along any sign or stop after it, which must not start a line by itself.
CONTROL_HOLE = re.compile(r"\{\?([^{}|\n]+)(?:\|([^{}\n]*))?\}([%.,;:]*)")
TABLE_HOLE = "{table}"

_KEYS = ("try", "label", "inputs", "says", "offer", "show", "table", "ticks")
_MOST_OFFERED_UNASKED = 6

# For each added column: one input that has an option for every row, or a cell for each row.
Ticks = Mapping[str, str | Mapping[str, str]]


@dataclass(frozen=True)
class Options:
    calculator: str
    label: str
    inputs: Mapping[str, str]
    says: str
    offer: list[str]
    show: list[str]
    table: str
    ticks: Ticks


def read_options(given: Mapping[str, Any]) -> Options:
    if unknown := [key for key in given if key not in _KEYS]:
        raise BuildError(f"`try` has no option `{unknown[0]}`. Use {', '.join(_KEYS[1:])}.")
    if given["try"] not in NAMES:
        names = ", ".join(NAMES)
        raise BuildError(f"There is no calculator called `{given['try']}`. Use {names}.")
    inputs, ticks = given.get("inputs") or {}, given.get("ticks") or {}
    if not _maps_to_text(inputs):
        raise BuildError("`inputs` must give one value for each name.")
    columns = ticks.values() if isinstance(ticks, dict) else [None]
    if not all(isinstance(each, str) or _maps_to_text(each) for each in columns):
        raise BuildError("`ticks` must give each column an input, or a cell for each of its rows.")
    says, table = _text(given, "says"), _text(given, "table")
    if bool(table) != bool(ticks):
        raise BuildError("`table` and `ticks` go together.")
    if table and TABLE_HOLE not in says:
        says = f"{TABLE_HOLE}\n\n{says}"

    offer, show = _names(given, "offer"), _names(given, "show")
    if not (offer or table or "{?" in says):
        offer = list(inputs)[:_MOST_OFFERED_UNASKED]
    if not (show or "{!" in says):
        says += "\n\n**{!headline}**"
    return Options(given["try"], _text(given, "label"), inputs, says, offer, show, table, ticks)


def _maps_to_text(value: object) -> bool:
    return isinstance(value, dict) and all(isinstance(text, str) for text in value.values())


def _text(given: Mapping[str, Any], key: str) -> str:
    text = given.get(key, "")
    if not isinstance(text, str):
        raise BuildError(f"`{key}` must be text. Put it in quotes, or after `{key}: |`.")
    return text


def _names(given: Mapping[str, Any], key: str) -> list[str]:
    names = given.get(key) or []
    if isinstance(names, str):
        return [name.strip() for name in names.split(",")]
    if not (isinstance(names, list) and all(isinstance(name, str) for name in names)):
        raise BuildError(f"`{key}` must be a list of names.")
    return names
