"""Finds every HouseNumber and HouseTable that crux_rules declares."""

import pkgutil
from functools import cache
from importlib import import_module
from typing import Any

import crux_rules
from crux_rules.house_rules import HouseNumber, HouseTable


@cache
def _declared() -> list[object]:
    found = pkgutil.walk_packages(crux_rules.__path__, f"{crux_rules.__name__}.")
    values = (value for each in found for value in vars(import_module(each.name)).values())
    return [value for value in values if isinstance(value, (HouseNumber, HouseTable))]


def tables() -> dict[str, HouseTable[Any]]:
    return {each.name: each for each in _declared() if isinstance(each, HouseTable)}


def numbers() -> dict[str, HouseNumber]:
    return {each.name: each for each in _declared() if isinstance(each, HouseNumber)}
