"""Marks the parts of an answer that rest on a house rule."""

from calculators.kit.answer import Note, Source, rule
from crux_rules.house_rules import HouseNumber, HouseRules

PAGE = "house-rules/"


def house_anchor(path: str) -> str:
    """The section of the House Rules page that gives the book's value for this path."""
    return "-".join(path.split(".")[:2]).replace("_", "-")


def house_source(house: HouseRules, *paths: str, otherwise: Source | None = None) -> Source | None:
    """The source for a line that uses these paths: the first house rule among them, if any."""
    changed = next(filter(house.changes, paths), None)
    return Source("house rule", f"{PAGE}#{house_anchor(changed)}") if changed else otherwise


def number_source(house: HouseRules, number: HouseNumber) -> Source:
    """The house rule that changes this number, or else the rule that gives it."""
    return house_source(house, number.name) or rule(number.rule)


def house_notes(house: HouseRules, text: str, *paths: str) -> list[Note]:
    """A note, for a house rule that bears on an answer but on no one line of its working."""
    source = house_source(house, *paths)
    return [Note(text, source)] if source else []
