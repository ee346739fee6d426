"""Splits the list in an NPC's brackets into its entries, however they were separated."""

import re
from collections.abc import Iterator
from dataclasses import replace

from crux_rules.crux.npcs.items import Item, Sort
from crux_rules.errors import RulesError
from crux_rules.house_rules import HouseRules
from crux_rules.reading.npcs.brackets import mask
from crux_rules.reading.npcs.items import is_not_always_on, is_points, is_qualifier, read_item

# A comma between digits, as in 1,200, is not a separator.
_SEPARATOR = re.compile(r"[;|•\t]|(?<![0-9]),|,(?![0-9]{3}(?![0-9]))")
# These separate entries, but also occur inside one: Ball and Chain, HP 4/12, Scry.Fate, 1D6 + 1.
_WEAK_SEPARATOR = re.compile(
    r" ?\n ?(?:[-–] )?(?:(?:and|&) )?| (?:and|with|plus|[+—–-]) | ?& ?"
    r"|(?<![0-9]) ?/ ?| ?/ ?(?![0-9])"
    r"|\. |(?<=[0-9])[.+](?=[^\W\d]{2})|(?<=[0-9%]) (?=[^\W\d]{2})(?![csgahp]p\b(?![ :]*[0-9]))",
    re.IGNORECASE,
)
_PREFIX = re.compile(
    r"(?:(?:and|[-–&]) |(?:skills?|gear|weapons?|items?|equipment|abilities) ?: ?(?![0-9 ]))*",
    re.IGNORECASE,
)
_MOST_PARTS = 60
_THINGS = (Sort.GEAR, Sort.WEAPON)
_ARMS = (Sort.WEAPON, Sort.ARMOUR, Sort.NATURAL_ARMOUR, Sort.SHIELD)
_NUMBERS = (Sort.SKILL, Sort.HP, Sort.ORDER, Sort.STATISTIC)


def read_entries(listed: str, house: HouseRules) -> list[Item]:
    items: list[Item] = []
    entries = list(_split(listed, _SEPARATOR))
    # In a list separated by semicolons, text after a comma usually describes the item before.
    by_semicolons = any(separator == ";" for separator, _ in entries[1:])
    for separator, text in entries:
        before = items[-1] if items and separator == "," else None
        if before and is_qualifier(text):
            number = 0 if before.sort is Sort.WARD and is_not_always_on(text) else before.number
            items[-1] = replace(before, text=f"{before.text}, {text}", number=number)
        elif before and by_semicolons and before.sort in _THINGS and is_points(text):
            doubt = f"“{text}” is taken to describe it. If it is the NPC's own, use a semicolon."
            items[-1] = replace(before, text=f"{before.text}, {text}", doubt=doubt)
        else:
            items += _read_run(_PREFIX.sub("", text, 1).rstrip(". ") or text, house)
    return items


def _split(text: str, separator: re.Pattern[str]) -> Iterator[tuple[str, str]]:
    """Each part outside any brackets, with the separator before it."""
    before, start = "", 0
    for found in separator.finditer(mask(text)):
        if part := text[start : found.start()].strip():
            yield before, part
        before, start = found[0], found.end()
    if part := text[start:].strip():
        yield before, part


def _read_run(text: str, house: HouseRules) -> list[Item]:
    """One entry, or several with no comma between them."""
    items: list[Item] = []
    parts = list(_split(text, _WEAK_SEPARATOR))
    if len(parts) > _MOST_PARTS:
        raise RulesError("Put commas between the entries of so long a list.")
    for separator, part in parts:
        item = read_item(" ".join(part.split()), house)
        if items:
            joined = read_item(" ".join(f"{items[-1].text}{separator}{item.text}".split()), house)
            if not _are_separate(items[-1], separator, item, joined):
                items[-1] = joined
                continue
        items.append(item)
    return items


def _are_separate(left: Item, separator: str, right: Item, joined: Item) -> bool:
    is_named = right.text[0].isalpha() and not re.match(r"d[0-9%]", right.text.lower())
    if is_qualifier(right.text) or not (is_named or right.sort in (Sort.COIN, *_NUMBERS)):
        return False
    if right.sort is Sort.GEAR:
        if "\n" in separator and joined.sort in (left.sort, Sort.GEAR) and right.text[0].isupper():
            return True
        ends_whole = left.text[-1] in "0123456789%" or joined.sort is not left.sort
        is_whole = left.sort in (*_ARMS, *_NUMBERS) and ends_whole
        return is_whole and separator != " " and joined.sort is not Sort.WARD
    if left.sort is not Sort.GEAR:
        return separator != " " or left.sort in (*_ARMS, *_NUMBERS)
    if right.sort is Sort.WEAPON:
        return "\n" in separator and right.text[0].isupper()
    # A mount's "with 25 HP" is its own, and "Leather and plate armour 4" is one suit.
    return separator != " " and is_named and "with" not in separator.lower()
