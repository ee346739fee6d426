"""Reads what a fighter carries: Longsword, Medium shield, Cutlass 1D6+1."""

import re
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from crux_rules.crux.combat.fighters import MOST_WEAPONS
from crux_rules.crux.combat.weapons import Use, Weapon
from crux_rules.errors import RulesError
from crux_rules.house_rules import BOOK, HouseRules
from crux_rules.reading.dice import find_dice
from crux_rules.reading.text import normalised
from crux_rules.reading.weapons import NAMELESS, QUALITIES, in_table, read_weapon, write_weapon

_AND = re.compile(r" (?:and|with|or) |&|[+/](?! ?d[mb]\b)(?= ?[^\W\d]{2})", re.IGNORECASE)
_ADJECTIVES = {*QUALITIES, "small", "large"} - {"shield", "unarmed"}
_FIGURE = re.compile(r"[0-9]+ ?(?:%|m)", re.IGNORECASE)


class WeaponList(NamedTuple):
    """`doubts` name whatever in the text is not counted."""

    weapons: tuple[Weapon, ...] = ()
    doubts: tuple[str, ...] = ()


def read_weapons(text: str, house: HouseRules = BOOK) -> tuple[Weapon, ...]:
    """The whole list, or a RulesError about the first part that is not understood."""
    weapons, doubts = read_weapon_list(text, house)
    if doubts:
        raise RulesError(doubts[0])
    return weapons


def _entries(text: str, house: HouseRules) -> list[str]:
    entries: list[str] = []
    for part in map(str.strip, re.split(r"[,;\n\t](?![^()]*\))", normalised(text))):
        if entries and set(part.lower().split()) <= _ADJECTIVES:
            entries[-1] += f" {part}"
        elif entries and _is_figure_of(entries[-1], part):
            entries[-1] += f", {part}"
        elif any(map(str.isalnum, part)) and part.lower().rstrip(".") != "none":
            entries += _split_at_and(part, house)
    return entries


def read_weapon_list(text: str, house: HouseRules = BOOK) -> WeaponList:
    """Each is a weapon in the table, or any name with its damage."""
    entries = _entries(text, house)
    for entry in entries:
        if len(find_dice(entry)) > 1:
            raise RulesError(
                f"“{entry.strip()}” has two damage rolls. Put a comma between weapons."
            )
    read = [read_weapon(entry, house) for entry in entries]
    doubts = tuple(f"{each.weapon.name}: {each.doubt}" for each in read if each.doubt)
    return WeaponList(with_throws([each.weapon for each in read], house), doubts)


def _is_figure_of(entry: str, part: str) -> bool:
    """A skill, a range, or the damage that the entry lacks, as in Sabre 70%, 1D8."""
    starts_with_dice = any(dice.start() == 0 for dice in find_dice(part))
    is_nameless = starts_with_dice and read_weapon(part).weapon.name == NAMELESS
    return bool(_FIGURE.fullmatch(part)) or (is_nameless and not find_dice(entry))


def _split_at_and(entry: str, house: HouseRules) -> list[str]:
    """A mace and shield are two weapons, but a Ball and Chain is one, as is a Hook and line 1D4."""
    parts, dice = _AND.split(entry), find_dice(entry)
    row = in_table(entry[: dice[0].start()] if dice else entry, house)
    weapons = sum(bool(find_dice(each) or in_table(each, house)) for each in parts)
    is_one = _AND.search(row.name) if row else weapons == 1 and find_dice(parts[-1])
    return [entry] if is_one else parts


def with_throws(weapons: Sequence[Weapon], house: HouseRules) -> tuple[Weapon, ...]:
    """Each weapon once, then the thrown use of any that has one."""
    by_name: dict[str, Weapon] = {}
    for weapon in weapons:
        name, number = weapon.name, 1
        # Two of one name that differ are both kept.
        while by_name.setdefault(name, named := replace(weapon, name=name)) != named:
            number += 1
            name = f"{weapon.name} #{number}"
    if len(by_name) > MOST_WEAPONS:
        raise RulesError(f"List at most {MOST_WEAPONS} weapons.")
    for weapon in weapons:
        row, throw = in_table(weapon.name, house), in_table(f"Thrown {weapon.name}", house)
        if row and throw and throw.use is Use.THROWN and not weapon.use.is_ranged:
            own = throw if weapon.damage == row.damage else replace(throw, damage=weapon.damage)
            by_name.setdefault(throw.name, own)
    return tuple(by_name.values())[:MOST_WEAPONS]


def without_weapon(text: str, name: str, house: HouseRules = BOOK) -> str:
    """The list less this weapon. Its other entries keep their spelling."""
    entries = map(str.strip, _entries(text, house))
    return ", ".join(each for each in entries if read_weapon(each, house).weapon.name != name)


def write_weapons(weapons: Sequence[Weapon], house: HouseRules = BOOK) -> str:
    return ", ".join(write_weapon(each, house) for each in weapons)
