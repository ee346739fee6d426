"""Reads what a fighter carries: Longsword, Medium shield, Cutlass 1D6+1, Maul 2D6 Heavy 2H."""

import re
from collections.abc import Sequence
from dataclasses import replace

from crux_rules.crux.combat.fighters import LONGEST_NAME, MOST_WEAPONS
from crux_rules.crux.combat.weapons import WEAPON_TABLE, Hands, Size, Use, Weapon
from crux_rules.errors import RulesError
from crux_rules.house_rules import BOOK, HouseRules
from crux_rules.notation import parse_dice

_DICE = re.compile(r"\b[0-9]*d[0-9]+(?: ?[+−–-] ?(?:[0-9]*d)?[0-9]+)*", re.IGNORECASE)
_QUALITIES: dict[str, Size | Use | Hands] = {
    **{each.name.lower(): each for each in (*Size, *Use)},
    **{each.value.lower(): each for each in Hands},
    "ranged": Use.MISSILE,
    "natural": Use.UNARMED,
    "one-handed": Hands.ONE,
    "two-handed": Hands.TWO,
}
# For a weapon that is not in the table, what its name gives away.
_USES = {
    Use.MISSILE: r"(?:bow|sling|blowgun|blowpipe|pistol|musket)\b",
    Use.THROWN: r"\b(?:thrown|throwing)\b",
    Use.SHIELD: r"\b(?:shield|buckler)\b",
    Use.UNARMED: r"\b(?:bite|claw|fang|talon|horn|gore|hoof|hoove|tail|sting|tentacle|beak|tusk"
    r"|slam|trample|fist|punch|kick)s?\b",
}
_ALSO_CALLED = {"shield": "mediumshield", "buckler": "smallshield", "staff": "quarterstaff"}


def read_weapons(text: str, house: HouseRules = BOOK) -> tuple[Weapon, ...]:
    """A list. Each is a weapon in the table, or any name with its damage."""
    entries: list[str] = []
    for entry in filter(None, map(str.strip, re.split(r"[,;\n](?![^()]*\))", text))):
        if entries and set(entry.lower().split()) <= {*_QUALITIES, "small", "large"} - {
            "shield",
            "unarmed",
        }:
            entries[-1] += f" {entry}"
        elif _key(entry) != "none":
            entries += _split_at_and(entry, house)
    return with_throws([read_weapon(entry, house) for entry in entries], house)


def _split_at_and(entry: str, house: HouseRules) -> list[str]:
    """A Ball and Chain is one weapon, and a sword and shield are two."""
    parts = re.split(r" and | & ", entry, flags=re.IGNORECASE)
    are_weapons = all(_DICE.search(each) or in_table(each, house) for each in parts)
    return parts if are_weapons else [entry]


def with_throws(weapons: Sequence[Weapon], house: HouseRules) -> tuple[Weapon, ...]:
    """Each weapon once, then the thrown use of any that has one."""
    by_name = {each.name: each for each in weapons}
    if len(by_name) > MOST_WEAPONS:
        raise RulesError(f"List at most {MOST_WEAPONS} weapons.")
    for weapon in weapons:
        row, throw = in_table(weapon.name, house), in_table(f"Thrown {weapon.name}", house)
        if row and throw and throw.use is Use.THROWN and not weapon.use.is_ranged:
            own = throw if weapon.damage == row.damage else replace(throw, damage=weapon.damage)
            by_name.setdefault(throw.name, own)
    return tuple(by_name.values())[:MOST_WEAPONS]


def read_weapon(entry: str, house: HouseRules = BOOK) -> Weapon:
    """Its own dice and qualities stand. The table gives the rest, or else it is Medium."""
    entry = " ".join(re.sub(r"\[.*\]", "", entry).split())
    dice = _DICE.search(entry)
    name, after = (
        (entry[: dice.start()], entry[dice.end() :]) if dice else entry.partition("(")[::2]
    )
    if dice and not _key(name):
        name, after = after, ""
    name = name.strip(" :(,.-")[:LONGEST_NAME]
    row = in_table(name, house)
    if row and (sorted(_key(name)) == sorted(_key(row.name)) or _key(name) in _ALSO_CALLED):
        name = row.name
    if row:
        weapon = replace(row, name=name, damage=parse_dice(dice[0]) if dice else row.damage)
    elif dice:
        weapon = _unlisted(Weapon(name or "Weapon", parse_dice(dice[0])))
    else:
        raise RulesError(
            f"“{name}” is not in the weapon table. Give its damage too, like Cutlass 1D6+1."
        )
    for word in re.findall(r"[\w-]+", after.lower()):
        match _QUALITIES.get(word):
            case Size() as size:
                weapon = replace(weapon, size=size)
            case Use() as use:
                weapon = _used_as(weapon, use)
            case Hands() as hands:
                weapon = replace(weapon, hands=hands)
    return weapon


def write_weapons(weapons: Sequence[Weapon], house: HouseRules = BOOK) -> str:
    """As briefly as reads back the same."""
    return ", ".join(_written(each, house) for each in weapons)


def _written(weapon: Weapon, house: HouseRules) -> str:
    if weapon == in_table(weapon.name, house):
        return weapon.name
    brief = f"{weapon.name} {weapon.damage}"
    if read_weapon(brief, house) == weapon:
        return brief
    return f"{brief} {weapon.use.value} {weapon.size.label} {weapon.hands.value}"


def in_table(name: str, house: HouseRules = BOOK) -> Weapon | None:
    """The row that a name ends with, in any case or spacing: a Rusty Long Sword is a Longsword."""
    rows = {_key(each.name): each for each in house.rows(WEAPON_TABLE).values()}
    words = re.findall(r"[^\W_]+", name)
    turned_round = _key("".join(reversed(words)))
    for key in (turned_round, *(_key("".join(words[at:])) for at in range(len(words)))):
        for spelling in (key, key.removesuffix("s"), _ALSO_CALLED.get(key)):
            if spelling in rows:
                return rows[spelling]
    return None


def _unlisted(weapon: Weapon) -> Weapon:
    uses = (use for use, words in _USES.items() if re.search(words, weapon.name.lower()))
    weapon = _used_as(weapon, next(uses, Use.CLOSE))
    return replace(weapon, hands=Hands.TWO) if weapon.name.lower().endswith("bow") else weapon


def _used_as(weapon: Weapon, use: Use) -> Weapon:
    return replace(weapon, use=use, size=Size.LIGHT if use is Use.MISSILE else weapon.size)


def _key(name: str) -> str:
    return "".join(filter(str.isalnum, name.lower()))
