"""Reads one weapon, word by word: Longsword, Maul 2D6 Heavy 2H, Club — Close Combat 40%, 1D6."""

import re
from dataclasses import replace
from itertools import chain
from typing import NamedTuple

from crux_rules.crux.combat.fighters import LONGEST_NAME
from crux_rules.crux.combat.weapons import WEAPON_TABLE, Hands, Size, Use, Weapon
from crux_rules.crux.skill_tests.d100 import HIGHEST_SKILL
from crux_rules.dice import Dice
from crux_rules.errors import RulesError
from crux_rules.house_rules import BOOK, HouseRules
from crux_rules.reading.dice import find_dice, parse_dice
from crux_rules.reading.spelling import quote
from crux_rules.reading.text import single_spaced

QUALITIES: dict[str, Size | Use | Hands] = {
    **{each.name.lower(): each for each in (*Size, *Use)},
    **{each.value.lower(): each for each in Hands},
    "ranged": Use.MISSILE,
    "melee": Use.CLOSE,
    "natural": Use.UNARMED,
    "one-handed": Hands.ONE,
    "two-handed": Hands.TWO,
}
NAMELESS = "Weapon"
ADDS_MODIFIER = r"\+ ?(?:d[mb]|damage (?:modifier|bonus))\b"
COMBAT_SKILL = r"\b(?P<skill>close|ranged|unarmed) combat\b"
# These describe a weapon, and change nothing in a fight.
_DESCRIPTION = (
    r"(?:range:? ?)?[0-9]+ ?(?:m|metres|meters)"
    r"|[0-9]+ (?:use|charge|dose|shot|arrow|bolt)s?(?: left)?"
    r"|[x×] ?[0-9]+|damage|dmg|dam|skill|attack|at|for|size|small|large|each"
    r"|slashing|piercing|crushing|bludgeoning|blunt|fire|cold|lightning|acid"
)
_TERM = re.compile(
    rf"{COMBAT_SKILL}(?:[ :]*(?P<rating>[0-9]{{1,3}})\b ?%?)?"
    r"|(?<![\w.+−-])(?P<chance>[0-9]{1,3}) ?%"
    rf"|(?P<modifier>{ADDS_MODIFIER})"
    rf"|(?<![\w+−-])(?:(?P<quality>{'|'.join(QUALITIES).replace('-', '[ -]')})|{_DESCRIPTION})\b",
    re.IGNORECASE,
)
_NAME_END = re.compile(
    rf"[(\[,|\t]|: | [—–-] |(?<![\w#-])[+−-]?[0-9](?!h\b|-handed)|{COMBAT_SKILL}"
    r"| [x×] ?[0-9]|\b(?:damage|dmg)\b|\+ ?d[mb]\b|^(?:or|plus|extra|max|maximum) *$|$",
    re.IGNORECASE,
)
_NAME_START = re.compile(r"(?:[0-9]\S*|:| [—–-]|damage) ", re.IGNORECASE)
_MOST_RUNS = 3
_COUNT = re.compile(r"[0-9]{1,2} ?[x×]? (?=[^\W\d]{2})", re.IGNORECASE)
_PUNCTUATION = ' \t:;,.()[]—–-•*"|='
# A person's own blows, which are Light. Other natural weapons are Medium.
_BLOWS = "fist|punch|kick|head ?butt"
# For a weapon that is not in the table, the words in its name that show its use.
_USES = {
    Use.MISSILE: r"(?:bow|sling|blowgun|blowpipe|pistol|musket)\b",
    Use.THROWN: r"\b(?:thrown|throwing)\b",
    Use.SHIELD: r"\b(?:shield|buckler)\b",
    Use.UNARMED: rf"\b(?:{_BLOWS}|bite|claw|fang|talon|horn|gore|hoof|hoove|tail|sting|tentacle"
    r"|beak|tusk|slam|trample|stomp)(?:e?s)?\b",
}
_ALIASES = {
    "shield": "mediumshield",
    "buckler": "smallshield",
    "staff": "quarterstaff",
    "fists": "unarmed",
}


class WeaponEntry(NamedTuple):
    """`doubt` names whatever in the text is not counted in `weapon`."""

    weapon: Weapon
    from_table: bool
    doubt: str


def read_weapon(text: str, house: HouseRules = BOOK) -> WeaponEntry:
    """Dice and qualities in the text override the table's. A weapon that it lacks is Medium."""
    text = single_spaced(text).lstrip(_PUNCTUATION)
    if count := _COUNT.match(text):
        text = text[count.end() :]
    dice = next(iter(find_dice(text)), None)
    before, after = (text[: dice.start()], text[dice.end() :]) if dice else (text, "")
    name, before = _split_name(before, house)
    if not name:
        name, after = _split_name(after.lstrip(" "), house)
        # After dice, words may be a name, as in 1D8 sword, or not, as in 1D6 rats.
        is_word = name.isalpha() and not name.endswith("s") and not _TERM.fullmatch(name)
        if not (is_word or in_table(name, house) or _use_of(name)):
            name, after = "", f"{name} {after}"
    damage, doubt = _damage(dice[0], name) if dice else (None, "")
    weapon, unread = _with_terms(_named(name, damage, house), f"{before}, {after}")
    if unread:
        doubt = f"{doubt} {quote(unread)} is not understood, and is not counted.".strip()
    return WeaponEntry(weapon, not dice, doubt)


def _split_name(text: str, house: HouseRules) -> tuple[str, str]:
    """The name is the first run of words, unless only a later one is in the table: +1 Mace."""
    starts = [0, *(found.end() for found in _NAME_START.finditer(text.partition("(")[0]))]
    splits = []
    for start in starts[:_MOST_RUNS]:
        end = next(_NAME_END.finditer(text, start)).start()
        splits.append((text[start:end].strip(_PUNCTUATION), f"{text[:start]} {text[end:]}"))
    listed = (each for each in splits if in_table(each[0], house))
    named = (each for each in splits if each[0] and not _TERM.fullmatch(each[0]))
    return next(chain(listed, named, splits))


def _damage(notation: str, name: str) -> tuple[Dice, str]:
    """Claws 1D6 x2 could be two claws or double damage, so the multiplier is queried."""
    dice = parse_dice(notation)
    once = Dice(tuple(replace(pool, times=1) for pool in dice.pools), dice.modifier)
    if once == dice:
        return dice, ""
    times = max(dice.times, *(pool.times for pool in dice.pools))
    return once, (
        f"Is ×{times} a count? If so, write {times} × {name or NAMELESS} {once}. "
        "Damage is not multiplied: to raise it, write more dice."
    )


def _named(name: str, damage: Dice | None, house: HouseRules) -> Weapon:
    name, row = name[:LONGEST_NAME], in_table(name, house)
    if row:
        spelt = _key(name)
        is_own = spelt in _ALIASES or sorted(_key(row.name)) in (sorted(spelt), sorted(spelt[:-1]))
        return replace(row, name=row.name if is_own else name, damage=damage or row.damage)
    if not damage:
        rows = house.rows(WEAPON_TABLE).values()
        near = [each.name for each in rows if _key(name) and _key(name) in _key(each.name)]
        advice = f"Write {' or '.join(near[:4])}, or give" if near else "Give"
        raise RulesError(
            f"“{name}” is not in the weapon table. {advice} its damage, like Cutlass 1D6+1."
        )
    hands = Hands.TWO if re.search(r"bow$|two.handed", name.lower()) else Hands.ONE
    size = Size.LIGHT if re.search(rf"\b(?:{_BLOWS})(?:e?s)?\b", name.lower()) else Size.MEDIUM
    return _used_as(Weapon(name or NAMELESS, damage, size, hands=hands), _use_of(name) or Use.CLOSE)


def _use_of(name: str) -> Use | None:
    return next((use for use, words in _USES.items() if re.search(words, name.lower())), None)


def _with_terms(weapon: Weapon, text: str) -> tuple[Weapon, str]:
    """The weapon as the words round its name and dice describe it, and any words left over."""
    unread, done, seen = [], 0, set[object]()
    terms = list(_TERM.finditer(text))
    # The Damage Modifier adds to a throw, but never to a missile.
    ranged = Use.THROWN if any(term["modifier"] for term in terms) else Use.MISSILE
    for term in terms:
        quality = QUALITIES.get((term["quality"] or term["skill"] or "").lower().replace(" ", "-"))
        # A second Size is left unread, as is any word that is repeated.
        if (said := Size if isinstance(quality, Size) else term[0]) in seen:
            continue
        seen.add(said)
        if chance := term["rating"] or term["chance"]:
            if weapon.chance is not None or int(chance) > HIGHEST_SKILL:
                continue
            weapon = replace(weapon, chance=int(chance))
        unread.append(text[done : term.start()])
        done = term.end()
        match quality:
            case Size() as size:
                weapon = replace(weapon, size=size)
            case Hands() as hands:
                weapon = replace(weapon, hands=hands)
            case Use() as use if term["quality"]:
                weapon = _used_as(weapon, use)
            case Use() as use if use.skill != weapon.use.skill:
                weapon = _used_as(weapon, ranged if use.is_ranged else use)
    left = (part for part in (*unread, text[done:]) if any(map(str.isalnum, part)))
    return weapon, " ".join(part.strip(_PUNCTUATION.replace("-", "")) for part in left)


def _used_as(weapon: Weapon, use: Use) -> Weapon:
    return replace(weapon, use=use, size=Size.LIGHT if use is Use.MISSILE else weapon.size)


def write_weapon(weapon: Weapon, house: HouseRules = BOOK) -> str:
    """The shortest text that `read_weapon` parses back to this weapon."""
    name = weapon.name if weapon.chance is None else f"{weapon.name} {weapon.chance}%"
    if replace(weapon, chance=None) == in_table(weapon.name, house):
        return name
    brief = f"{name} {weapon.damage.notation}"
    if read_weapon(brief, house).weapon == weapon:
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


def _key(name: str) -> str:
    return "".join(filter(str.isalnum, name.lower()))
