"""Splits the list in an NPC's brackets into its entries, however they were separated."""

import re
from collections.abc import Iterator
from dataclasses import replace

from crux_rules.crux.npcs.items import Item, Sort
from crux_rules.errors import RulesError
from crux_rules.house_rules import HouseRules
from crux_rules.reading.dice import find_dice
from crux_rules.reading.npcs.brackets import mask
from crux_rules.reading.npcs.figures import GAIT, split_figures
from crux_rules.reading.npcs.items import is_skill_name, read_item
from crux_rules.reading.npcs.protection import is_not_always_on
from crux_rules.reading.text import single_spaced
from crux_rules.reading.weapons import COMBAT_SKILL, NAMELESS

# A comma between digits, as in 1,200, is not a separator.
_SEPARATOR = re.compile(r"[;|•\t]|(?<![0-9]),|,(?![0-9]{3}(?![0-9]))")
# These separate entries, but also occur inside one: Ball and Chain, HP 4/12, Scry.Fate, 1D6 + 1.
_WEAK_SEPARATOR = re.compile(
    r" ?\n ?(?:[-–] )?(?:(?:and|&) )?"
    r"| (?:and|with|plus|[+—–-]) (?!d[mb]\b(?![ :]*[-+0-9]))| ?& ?"
    r"|(?<![0-9]) ?/ ?| ?/ ?(?![0-9]|round|turn)"
    r"|\. |(?<=[0-9])[.+](?=[^\W\d]{2})(?!d[mb]\b)"
    r"|(?<=[0-9%])(?<!^[0-9])(?<![\n/][0-9])(?<!and [0-9]) (?=[^\W\d]{2})"
    r"(?![csgahp]p\b(?![ :]*[0-9]))",
    re.IGNORECASE,
)
_PREFIX = re.compile(
    r"(?:(?:and|[-–&]) |(?:skills?|gear|weapons?|attacks?|items?|equipment|abilities) ?: ?"
    r"(?![0-9 ]))*",
    re.IGNORECASE,
)
# These only describe the entry before.
_QUALIFIER = re.compile(
    r"(?:light|medium|heavy|huge|small|large|thrown|(?:one|two)[ -]handed|[12]h|[x×] ?[0-9]+"
    rf"|(?:range )?[0-9]+ ?(?:m|metres|meters){GAIT}"
    r"|[0-9]+ (?:use|charge|dose|shot)s?(?: left)?)\.?",
    re.IGNORECASE,
)
_POINTS = re.compile(r"[0-9]{1,4} ?[ah]p\b", re.IGNORECASE)
_MOST_PARTS = 60
_ARMS = (Sort.WEAPON, Sort.ARMOUR, Sort.NATURAL_ARMOUR, Sort.SHIELD)
_NUMBERS = (Sort.SKILL, Sort.HP, Sort.ORDER, Sort.STATISTIC, Sort.DAMAGE_MODIFIER)


def read_entries(listed: str, house: HouseRules) -> list[Item]:
    items: list[Item] = []
    entries = list(_split(listed, _SEPARATOR))
    # In a list separated by semicolons, text after a comma usually describes the item before.
    by_semicolons = any(separator == ";" for separator, _ in entries[1:])
    for separator, text in entries:
        before = items[-1] if items and separator == "," else None
        if before and _QUALIFIER.fullmatch(text):
            items[-1] = _qualified(before, text.rstrip("."), house)
        elif before and by_semicolons and _is_thing(before) and _POINTS.match(text):
            doubt = f"“{text}” is taken to describe it. If it is the NPC's own, use a semicolon."
            items[-1] = replace(before, text=f"{before.text}, {text}", doubt=doubt)
        else:
            run = _read_run(_PREFIX.sub("", text, 1).rstrip(". ") or text, house)
            if items and separator != ";" and _is_more_of_attack(items[-1], ",", run[0]):
                run[0] = read_item(f"{items.pop().text}, {run[0].text}", house)
            items += run
    return _with_shared_ratings(items, house)


def _is_thing(item: Item) -> bool:
    return item.is_loose or item.sort is Sort.WEAPON


def _qualified(item: Item, qualifier: str, house: HouseRules) -> Item:
    text = f"{item.text}, {qualifier}"
    if item.sort is Sort.SHIELD and not re.search("[0-9(]", text):
        return replace(read_item(f"{qualifier} {item.text}", house), text=text)
    if item.sort is Sort.WEAPON and not item.doubt:
        return read_item(text, house)
    number = 0 if item.sort is Sort.WARD and is_not_always_on(qualifier) else item.number
    return replace(item, text=text, number=number)


def _split(text: str, separator: re.Pattern[str]) -> Iterator[tuple[str, str]]:
    """Each part outside any brackets or dice, with the separator before it."""
    before, start, dice = "", 0, find_dice(text)
    for found in separator.finditer(mask(text)):
        if any(each.start() < found.start() < each.end() for each in dice):
            continue
        if part := text[start : found.start()].strip():
            yield before, part
        before, start = found[0], found.end()
    if part := text[start:].strip():
        yield before, part


def _read_run(text: str, house: HouseRules) -> list[Item]:
    """One entry, or several with no comma between them."""
    items: list[Item] = []
    text, figures = split_figures(text)
    parts = list(_split(text, _WEAK_SEPARATOR))
    if len(parts) > _MOST_PARTS:
        raise RulesError("Put commas between the entries of so long a list.")
    for separator, part in parts:
        head, its_figures = split_figures(single_spaced(part))
        item, *others = (read_item(each, house) for each in filter(None, [head, *its_figures]))
        if items:
            joined = read_item(single_spaced(f"{items[-1].text}{separator}{item.text}"), house)
            if not _are_separate(items[-1], separator, item, joined):
                item = joined
                items.pop()
        items += [item, *others]
    return [*items, *(read_item(figure, house) for figure in figures)] or [Item(text)]


def _is_more_of_attack(left: Item, separator: str, right: Item) -> bool:
    """Whether `right` is the skill or damage of the weapon that `left` names: Sabre 70%, 1D8."""
    is_own_skill = left.sort is Sort.SKILL and not is_skill_name(left.name)
    has_combat_skill = re.search(COMBAT_SKILL, left.text, re.IGNORECASE)
    if not (_is_thing(left) or left.sort is Sort.SHIELD or is_own_skill or has_combat_skill):
        return False
    if dice := find_dice(right.text):
        is_damage = re.fullmatch(r"(?:(?:damage|dmg)\W*)?\(?", right.text[: dice[0].start()], re.I)
        is_nameless = right.sort is Sort.UNREAD or right.name == NAMELESS
        return bool(is_damage) and is_nameless and not find_dice(left.text)
    is_skill = re.match(COMBAT_SKILL, right.text, re.IGNORECASE) and separator.strip() in "—–-"
    is_chance = re.fullmatch(r"(?:skill |at )?[0-9]+ ?%", right.text, re.IGNORECASE)
    return bool(is_chance or (is_skill and "\n" not in separator)) and "%" not in left.text


def _are_separate(left: Item, separator: str, right: Item, joined: Item) -> bool:
    if _QUALIFIER.fullmatch(right.text) or _is_more_of_attack(left, separator, right):
        return False
    if is_skill_name(right.text) and is_skill_name(left.text):
        return True
    if right.sort is Sort.WEAPON:
        is_named = right.name != NAMELESS
    else:
        is_named = right.text[0].isalpha() or right.sort in (Sort.GEAR, *_ARMS)
    if not (is_named or right.sort in (Sort.COIN, *_NUMBERS)):
        return False
    if right.is_loose:
        is_same = joined.is_loose or joined.sort is left.sort
        if "\n" in separator and is_same and right.text[0].isupper():
            return True
        ends_whole = left.text[-1] in "0123456789%" or joined.sort is not left.sort
        is_whole = left.sort in (*_ARMS, *_NUMBERS) and ends_whole
        if separator == " ":
            return is_whole and right.sort is Sort.TRAIT
        return is_whole and joined.sort is not Sort.WARD
    if not left.is_loose:
        return separator != " " or left.sort in (*_ARMS, *_NUMBERS)
    if right.sort is Sort.WEAPON:
        is_whole = left.sort is not Sort.GEAR or not joined.weapon or joined.doubt != right.doubt
        return (is_whole and separator != " ") or ("\n" in separator and right.text[0].isupper())
    # A mount's "with 25 HP" is its own, and "Leather and plate armour 4" is one suit.
    return separator != " " and is_named and "with" not in separator.lower()


def _with_shared_ratings(items: list[Item], house: HouseRules) -> list[Item]:
    """In "Persistence, Influence and Trade 30%", all three are at 30%."""
    shared: list[Item] = []
    for item in reversed(items):
        if not is_skill_name(item.text):
            shared.append(item)
        elif shared and shared[-1].sort is Sort.SKILL:
            rated = read_item(f"{item.text} {shared[-1].number}%", house)
            shared.append(replace(rated, text=item.text))
        elif item.sort is Sort.TALENT:
            shared.append(item)
        else:
            shared.append(Item(item.text, Sort.UNREAD, doubt="Give its rating, like Dodge 40%."))
    return shared[::-1]
