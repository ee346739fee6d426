"""Reads what a fighter carries: Longsword, Medium shield, Cutlass 1D6+1, Maul 2D6 Heavy 2H."""

import re
from collections.abc import Sequence
from dataclasses import replace

from crux_rules.crux.combat.fighters import LONGEST_NAME, MOST_WEAPONS
from crux_rules.crux.combat.weapons import WEAPON_TABLE, Hands, Size, Use, Weapon
from crux_rules.errors import RulesError
from crux_rules.house_rules import BOOK, HouseRules
from crux_rules.reading.dice import parse_dice
from crux_rules.reading.text import normalised

_DICE = re.compile(
    r"\b[0-9]*d[0-9]+(?: ?[+−–-] ?(?:[0-9]*d)?[0-9]+)*(?:[×*][0-9]+)?", re.IGNORECASE
)
_AND = re.compile(r" (?:and|with|or) |&|[+/](?= ?[^\W\d]{2})", re.IGNORECASE)
# A count, as in "2 daggers", changes nothing in a fight, so it is dropped.
_COUNT = re.compile(r"^\s*[0-9]+ ?[x×]? (?![0-9])| [x×] ?[0-9]+\s*$")
_QUALITIES: dict[str, Size | Use | Hands] = {
    **{each.name.lower(): each for each in (*Size, *Use)},
    **{each.value.lower(): each for each in Hands},
    "ranged": Use.MISSILE,
    "natural": Use.UNARMED,
    "one-handed": Hands.ONE,
    "two-handed": Hands.TWO,
}
_ADJECTIVES = {*_QUALITIES, "small", "large"} - {"shield", "unarmed"}
# For a weapon that is not in the table, the words in its name that show its use.
_USES = {
    Use.MISSILE: r"(?:bow|sling|blowgun|blowpipe|pistol|musket)\b",
    Use.THROWN: r"\b(?:thrown|throwing)\b",
    Use.SHIELD: r"\b(?:shield|buckler)\b",
    Use.UNARMED: r"\b(?:bite|claw|fang|talon|horn|gore|hoof|hoove|tail|sting|tentacle|beak|tusk"
    r"|slam|trample|fist|punch|kick)s?\b",
}
_ALIASES = {
    "shield": "mediumshield",
    "buckler": "smallshield",
    "staff": "quarterstaff",
    "fists": "unarmed",
}


def read_weapons(text: str, house: HouseRules = BOOK) -> tuple[Weapon, ...]:
    """A list. Each is a weapon in the table, or any name with its damage."""
    entries: list[str] = []
    for entry in re.split(r"[,;\n\t](?![^()]*\))", normalised(text)):
        if entries and set(entry.lower().split()) <= _ADJECTIVES:
            entries[-1] += f" {entry}"
        elif _key(entry) not in ("", "none"):
            entries += _split_at_and(entry, house)
    for entry in entries:
        if len(_DICE.findall(entry)) > 1:
            raise RulesError(
                f"“{entry.strip()}” has two damage rolls. Put a comma between weapons."
            )
    return with_throws([read_weapon(_COUNT.sub("", each), house) for each in entries], house)


def _split_at_and(entry: str, house: HouseRules) -> list[str]:
    """A mace and shield are two weapons, but a Ball and Chain is one, as is a Hook and line 1D4."""
    parts, row = _AND.split(entry), in_table(_DICE.split(entry)[0], house)
    weapons = sum(bool(_DICE.search(each) or in_table(each, house)) for each in parts)
    is_one = _AND.search(row.name) if row else weapons == 1 and _DICE.search(parts[-1])
    return [entry] if is_one else parts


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
    """One weapon. Dice and qualities in the text override the table's. The default is Medium."""
    entry = " ".join(re.sub(r"\[.*\]", "", entry).split())
    dice = _DICE.search(entry)
    name, after = (
        (entry[: dice.start()], entry[dice.end() :]) if dice else entry.partition("(")[::2]
    )
    if dice and not _key(name):
        name, after = after, ""
    name = name.strip(' :(,.-•*"\ufeff')[:LONGEST_NAME]
    row = in_table(name, house)
    spelt = _key(name)
    if row and (spelt in _ALIASES or sorted(_key(row.name)) in (sorted(spelt), sorted(spelt[:-1]))):
        name = row.name
    if row:
        weapon = replace(row, name=name, damage=parse_dice(dice[0]) if dice else row.damage)
    elif dice:
        weapon = _unlisted(Weapon(name or "Weapon", parse_dice(dice[0])))
    else:
        raise RulesError(_not_found(name, house))
    for word in re.findall(r"[\w-]+", after.lower()):
        match _QUALITIES.get(word):
            case Size() as size:
                weapon = replace(weapon, size=size)
            case Use() as use:
                weapon = _used_as(weapon, use)
            case Hands() as hands:
                weapon = replace(weapon, hands=hands)
    return weapon


def _not_found(name: str, house: HouseRules) -> str:
    rows = house.rows(WEAPON_TABLE).values()
    near = [each.name for each in rows if _key(name) and _key(name) in _key(each.name)]
    advice = f"Write {' or '.join(near[:4])}, or give" if near else "Give"
    return f"“{name}” is not in the weapon table. {advice} its damage, like Cutlass 1D6+1."


def write_weapons(weapons: Sequence[Weapon], house: HouseRules = BOOK) -> str:
    """The shortest text that `read_weapons` parses back to these weapons."""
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
    reversed_name = _key("".join(reversed(words)))
    for key in (reversed_name, *(_key("".join(words[at:])) for at in range(len(words)))):
        for spelling in (key, key.removesuffix("s"), _ALIASES.get(key)):
            if spelling in rows:
                return rows[spelling]
    return None


def _unlisted(weapon: Weapon) -> Weapon:
    uses = (use for use, words in _USES.items() if re.search(words, weapon.name.lower()))
    weapon = _used_as(weapon, next(uses, Use.CLOSE))
    takes_both = re.search(r"bow$|two.handed", weapon.name.lower())
    return replace(weapon, hands=Hands.TWO) if takes_both else weapon


def _used_as(weapon: Weapon, use: Use) -> Weapon:
    return replace(weapon, use=use, size=Size.LIGHT if use is Use.MISSILE else weapon.size)


def _key(name: str) -> str:
    return "".join(filter(str.isalnum, name.lower()))
