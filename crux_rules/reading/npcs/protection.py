"""Armour, shields and Wards in an NPC's brackets."""

import re
from contextlib import suppress
from dataclasses import replace

from crux_rules.crux.npcs.items import Item, Sort
from crux_rules.errors import RulesError
from crux_rules.house_rules import HouseRules
from crux_rules.reading.item_shorthand import ELEMENTS
from crux_rules.reading.npcs.figures import NATURAL, WORN
from crux_rules.reading.npcs.known import known
from crux_rules.reading.npcs.quantities import has_figure
from crux_rules.reading.text import letters
from crux_rules.reading.weapons import read_weapon

# These are matched against lower case.
_N = r"(?<![+-])\b([0-9]{1,4})"
_WARD = rf"\bward {_N}\b|{_N} ward ap\b|\bward\b.*?{_N} ?ap\b"
_STATED_AP = (
    rf"{_N} ?ap\b|\b(?:ap|armou?r points)[ :]*([0-9]{{1,4}})\b"
    rf"|{_N}[ -]points? (?=.*(?:{WORN}|{NATURAL}))"
)
_OTHER_HARM = rf"(?:{ELEMENTS}|spirit)"
_POINTS = r"[ :(]*([0-9]{1,4})(?:/[0-9]+)?\)?(?: ?[(\[].*)?"
_ARMOUR = rf"(?:[a-z-]+:? )*(?:{WORN}|{NATURAL})(?: (?:shirt|coat|jerkin|vest|jack))?{_POINTS}"
_SHIELD = r"\b(?:shield|buckler)s?\b"


def is_not_always_on(text: str) -> bool:
    """Words such as Activated or 3 charges, which keep a Ward from counting until it is used."""
    return bool(re.search(r"\b(?:activated|charge[ds]?|one[ -]use|[0-9]+ uses?)\b", text.lower()))


def read_protection(text: str, words: str, house: HouseRules) -> Item | None:
    """`words` is the text in lower case."""
    if re.search(r"[0-9] ?hp\b|\bhp[ :]*[0-9]", words):
        # Something with Hit Points of its own, such as a mount, has AP of its own too.
        return None
    other_harm = re.search(_OTHER_HARM, words) and "physical" not in words
    if found := re.search(_WARD, words):
        item = _with_points(Item(text, Sort.WARD), found)
        return replace(item, number=0) if other_harm or is_not_always_on(words) else item
    if re.search(_SHIELD, words):
        return _shield(text, words, house)
    if ap := known(house).abilities.get(letters(words).removesuffix("ap")):
        item, found = Item(text, Sort.NATURAL_ARMOUR, ap), re.search(_N, words)
        return _with_points(item, found) if found else _checked(item, words)
    if armour := known(house).armour.get(
        letters(re.sub(r"\bap\b|^armou?r ?:|\bpoints?\b", "", words))
    ):
        item = Item(text, Sort.ARMOUR, armour.ap, name=armour.name, armour=armour)
        found = re.search(_STATED_AP, words) or re.fullmatch(rf"[^0-9+-]+?{_POINTS}", words)
        return (
            _with_points(item, found) if found else _checked(replace(item, from_table=True), words)
        )
    if found := re.search(_STATED_AP, words) or re.fullmatch(_ARMOUR, words):
        if other_harm and re.search(r"\b(?:vs|versus|against)\b", words):
            return replace(_with_points(Item(text, Sort.WARD), found), number=0)
        natural = re.search(rf"\b(?:{NATURAL})(?:(?: ap)?[ :(]*[0-9]|\)?$)", words)
        return _with_points(Item(text, Sort.NATURAL_ARMOUR if natural else Sort.ARMOUR), found)
    return None


def _shield(text: str, words: str, house: HouseRules) -> Item:
    item = Item(text, Sort.SHIELD)
    with suppress(RulesError):
        item = replace(item, weapon=read_weapon(text, house).weapon)
    if item.weapon and item.weapon.chance is not None:
        words = re.sub(r"[0-9]+ ?%", "", words, count=1)
    doubt = "A shield gives no AP, so its number is not counted."
    return replace(item, doubt=doubt) if has_figure(words) else item


def _with_points(item: Item, found: re.Match[str]) -> Item:
    start, end = found.span(found.lastindex or 0)
    item = replace(item, number=int(found.string[start:end]))
    return _checked(item, found.string[:start] + found.string[end:])


def _checked(item: Item, rest: str) -> Item:
    doubt = f"It counts as {item.number} AP, and its other figures are not counted."
    return replace(item, doubt=doubt) if has_figure(rest) else item
