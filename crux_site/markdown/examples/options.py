"""Parses and validates the options of a `try` directive."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from calculators import NAMES
from crux_site.problems import BuildError, require_known

# A token in an example's sentences: {?input}, {?input|words}, {!result} or {!result|words}.
TOKEN = re.compile(r"\{([?!])([^{}|\n]+)(?:\|([^{}\n]*))?\}")
# An input's token, with any punctuation after it, which must not wrap to a new line alone.
INPUT_TOKEN = re.compile(r"\{\?([^{}|\n]+)(?:\|([^{}\n]*))?\}([%.,;:]*)")
TABLE_TOKEN = "{table}"

_KEYS = ("try", "label", "inputs", "says", "offer", "show", "table", "ticks")
_MAX_DEFAULT_CONTROLS = 6

# For each added column: one input that has an option for every row, or a cell for each row.
Ticks = Mapping[str, str | Mapping[str, str]]


@dataclass(frozen=True)
class ExampleOptions:
    calculator: str
    label: str
    inputs: Mapping[str, str]
    says: str
    offer: list[str]
    show: list[str]
    table: str
    ticks: Ticks


def parse_options(given: Mapping[str, Any]) -> ExampleOptions:
    if unknown := [key for key in given if key not in _KEYS]:
        raise BuildError(f"`try` has no option `{unknown[0]}`. Use {', '.join(_KEYS[1:])}.")
    name = require_known(given["try"], NAMES, "calculator")
    inputs, ticks = given.get("inputs") or {}, given.get("ticks") or {}
    if not _maps_to_text(inputs):
        raise BuildError("`inputs` must give one value for each name.")
    columns = ticks.values() if isinstance(ticks, dict) else [None]
    if not all(isinstance(each, str) or _maps_to_text(each) for each in columns):
        raise BuildError("`ticks` must give each column an input, or a cell for each of its rows.")
    says, table = _text(given, "says"), _text(given, "table")
    if bool(table) != bool(ticks):
        raise BuildError("`table` and `ticks` go together.")
    if table and TABLE_TOKEN not in says:
        says = f"{TABLE_TOKEN}\n\n{says}"

    offer, show = _names(given, "offer"), _names(given, "show")
    if not (offer or table or "{?" in says):
        offer = list(inputs)[:_MAX_DEFAULT_CONTROLS]
    if not (show or "{!" in says):
        says += "\n\n**{!headline}**"
    return ExampleOptions(name, _text(given, "label"), inputs, says, offer, show, table, ticks)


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
