"""The weapon tables, close and ranged."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace
from enum import Enum, IntEnum

from crux_rules.crux.adventuring.prices import AMMUNITION
from crux_rules.dice import Dice
from crux_rules.errors import RulesError
from crux_rules.house_rules import Cells, Column, HouseTable
from crux_rules.reading.dice import parse_dice

NO_DICE = Dice(())
MOST_DAMAGE_DICE = 30
MOST_DAMAGE = 500
# A second hand on a Flex weapon adds to its damage, and takes this off the STR that it needs.
TWO_HANDED_DAMAGE, TWO_HANDED_STR = 2, 2
# A shot can go this many times its Range, at these dice.
LONG_RANGE_TIMES, LONG_RANGE_DICE = 2, -2
_ARROWS, _BOLTS, _BULLETS = AMMUNITION
_SHOOTS = {"crossbow": _BOLTS, "bow": _ARROWS, "sling": _BULLETS}


class Size(IntEnum):
    """What a weapon can Parry, and be parried by."""

    LIGHT = 1
    MEDIUM = 2
    HEAVY = 3
    HUGE = 4

    @property
    def label(self) -> str:
        return self.name.title()


class Use(Enum):
    CLOSE = "close"
    SHIELD = "shield"
    # Fists, and natural weapons.
    UNARMED = "unarmed"
    THROWN = "thrown"
    MISSILE = "missile"

    @property
    def is_ranged(self) -> bool:
        return self in (Use.THROWN, Use.MISSILE)

    @property
    def skill(self) -> str:
        if self is Use.UNARMED:
            return "Unarmed Combat"
        return "Ranged Combat" if self.is_ranged else "Close Combat"


class Hands(Enum):
    ONE = "1H"
    FLEX = "Flex"
    TWO = "2H"


def require_damage(dice: Dice) -> Dice:
    """Refuse what no weapon rolls, which also keeps exact odds quick."""
    if dice.times > 1 or any(pool.times > 1 for pool in dice.pools):
        raise RulesError("Damage is not multiplied. Write it like 1D8+1 or 2D6.")
    too_many = sum(pool.count for pool in dice.pools) > MOST_DAMAGE_DICE
    if too_many or max(dice.highest, -dice.lowest, dice.highest - dice.lowest) > MOST_DAMAGE:
        raise RulesError(f"Use at most {MOST_DAMAGE_DICE} dice, that roll up to {MOST_DAMAGE}.")
    return dice


@dataclass(frozen=True)
class Weapon:
    """`sets` is whether it can be set against a Charge. `cost` is in SP.

    `chance` is its wielder's skill with it, where that is not their usual one.
    """

    name: str
    damage: Dice
    size: Size = Size.MEDIUM
    use: Use = Use.CLOSE
    hands: Hands = Hands.ONE
    min_str: int = 0
    min_dex: int = 0
    enc: int = 0
    cost: int = 0
    range: str = ""
    sets: bool = False
    chance: int | None = None

    def __post_init__(self) -> None:
        require_damage(self.damage)

    def is_beyond(self, strength: int | None, dex: int | None, *, two_hands: bool = False) -> bool:
        """Whether either score is below its minimum. One that is not known is enough."""
        needed = self.min_str - TWO_HANDED_STR * two_hands
        is_weak = strength is not None and strength < needed
        return is_weak or (dex is not None and dex < self.min_dex)

    @property
    def in_two_hands(self) -> "Weapon":
        more = replace(self.damage, modifier=self.damage.modifier + TWO_HANDED_DAMAGE)
        return replace(self, damage=more)

    def range_metres(self, strength: int) -> int | None:
        """None if it has no Range, or a house rule gives one in words."""
        found = re.fullmatch(r"(?:([0-9]+) ?[×x]? ?)?(STR )?m", self.range)
        return int(found[1] or 1) * (strength if found[2] else 1) if found else None


def ammunition_for(weapon: Weapon) -> str:
    """The gear that an attack uses up, if any. A throw uses a spare of the weapon itself."""
    if weapon.use is Use.THROWN:
        return weapon.name.removeprefix("Thrown ")
    shoots = (goods.name for word, goods in _SHOOTS.items() if word in weapon.name.lower())
    return next(shoots, "") if weapon.use is Use.MISSILE else ""


def weapon_types(rows: Iterable[Weapon]) -> list[str]:
    """What a Talent can be chosen for. A Dagger and a Thrown Dagger are one type."""
    armed = (each for each in rows if each.use is not Use.UNARMED and each.name != "Rock")
    return list(dict.fromkeys(each.name.removeprefix("Thrown ") for each in armed))


def is_of_type(weapon: Weapon, name: str) -> bool:
    """A Rusty Long Sword is a Longsword."""
    own, wanted = (re.sub(r"\W|s$", "", each.lower()) for each in (weapon.name, name))
    return weapon.use is not Use.UNARMED and bool(wanted) and own.endswith(wanted)


_LIGHT, _MEDIUM, _HEAVY, _HUGE = Size
_CLOSE, _SHIELD, _UNARMED, _THROWN, _MISSILE = Use
_ONE, _FLEX, _TWO = Hands
_D = parse_dice

UNARMED = Weapon("Unarmed", _D("1D3"), _LIGHT, _UNARMED)
# Damage, Size, use, hands, STR, DEX, ENC, SP, and any range.
_BOOK = (
    Weapon("Arming Sword", _D("1D8"), _MEDIUM, _CLOSE, _ONE, 9, 9, 2, 150),
    Weapon("Ball and Chain", _D("1D8"), _MEDIUM, _CLOSE, _ONE, 9, 9, 2, 120),
    Weapon("Battleaxe", _D("1D8"), _MEDIUM, _CLOSE, _ONE, 9, 9, 2, 120),
    Weapon("Club", _D("1D6"), _LIGHT, _CLOSE, _FLEX, 5, 9, 1, 20),
    Weapon("Dagger", _D("1D4+1"), _LIGHT, _CLOSE, _ONE, 0, 0, 0, 20),
    Weapon("Great Axe", _D("2D8"), _HEAVY, _CLOSE, _TWO, 13, 5, 4, 200),
    Weapon("Great Hammer", _D("2D8"), _HEAVY, _CLOSE, _TWO, 13, 5, 4, 200),
    Weapon("Greatsword", _D("2D8"), _HEAVY, _CLOSE, _TWO, 13, 9, 4, 300),
    Weapon("Hatchet", _D("1D6"), _LIGHT, _CLOSE, _ONE, 5, 9, 1, 20),
    Weapon("Lance", _D("1D10"), _HEAVY, _CLOSE, _FLEX, 11, 9, 3, 150, sets=True),
    Weapon("Longspear", _D("1D8+1"), _MEDIUM, _CLOSE, _TWO, 9, 5, 2, 30, sets=True),
    Weapon("Longsword", _D("1D8"), _MEDIUM, _CLOSE, _FLEX, 13, 11, 2, 250),
    Weapon("Mace", _D("1D8"), _MEDIUM, _CLOSE, _FLEX, 9, 9, 2, 120),
    Weapon("Military Flail", _D("2D8"), _HEAVY, _CLOSE, _TWO, 13, 5, 4, 200),
    Weapon("Polearm", _D("1D8"), _HEAVY, _CLOSE, _TWO, 9, 9, 3, 200, sets=True),
    Weapon("Quarterstaff", _D("1D8"), _MEDIUM, _CLOSE, _TWO, 5, 9, 2, 20),
    Weapon("Scimitar", _D("1D8"), _MEDIUM, _CLOSE, _ONE, 9, 9, 2, 150),
    Weapon("Shortspear", _D("1D6"), _MEDIUM, _CLOSE, _FLEX, 5, 5, 2, 20, sets=True),
    Weapon("Shortsword", _D("1D6"), _MEDIUM, _CLOSE, _ONE, 5, 5, 1, 100),
    Weapon("War Hammer", _D("1D8"), _MEDIUM, _CLOSE, _ONE, 9, 9, 2, 120),
    Weapon("Whip", _D("1D3"), _LIGHT, _CLOSE, _ONE, 0, 9, 0, 50, "5 m"),
    Weapon("Small Shield", _D("1D4"), _MEDIUM, _SHIELD, _ONE, 0, 0, 1, 50),
    Weapon("Medium Shield", _D("1D6"), _HEAVY, _SHIELD, _ONE, 9, 0, 2, 150),
    Weapon("Large Shield", _D("1D6"), _HUGE, _SHIELD, _ONE, 13, 0, 3, 300),
    UNARMED,
    Weapon("Heavy Crossbow", _D("2D6"), _LIGHT, _MISSILE, _TWO, 9, 9, 2, 350, "150 m"),
    Weapon("Light Crossbow", _D("1D8"), _LIGHT, _MISSILE, _TWO, 5, 9, 1, 150, "125 m"),
    Weapon("Longbow", _D("1D10"), _LIGHT, _MISSILE, _TWO, 13, 9, 1, 150, "150 m"),
    Weapon("Shortbow", _D("1D8"), _LIGHT, _MISSILE, _TWO, 9, 9, 1, 75, "75 m"),
    Weapon("Sling", _D("1D6"), _LIGHT, _MISSILE, _ONE, 0, 9, 0, 5, "50 m"),
    Weapon("Dart", _D("1D3"), _LIGHT, _THROWN, _ONE, 0, 9, 0, 15, "STR m"),
    Weapon("Javelin", _D("1D6"), _MEDIUM, _THROWN, _ONE, 5, 9, 1, 20, "2 × STR m"),
    Weapon("Rock", _D("1D4"), _LIGHT, _THROWN, _ONE, 5, 5, 1, 0, "STR m"),
    Weapon("Thrown Dagger", _D("1D4+1"), _LIGHT, _THROWN, _ONE, 0, 9, 0, 20, "STR m"),
    Weapon("Thrown Hatchet", _D("1D6"), _LIGHT, _THROWN, _ONE, 0, 9, 1, 20, "STR m"),
    Weapon("Thrown Shortspear", _D("1D6"), _MEDIUM, _THROWN, _ONE, 5, 9, 2, 20, "2 × STR m"),
)


def _cells(weapon: Weapon) -> Cells:
    return {
        "damage": weapon.damage.notation,
        "size": weapon.size.name.lower(),
        "use": weapon.use.value,
        "hands": weapon.hands.value.lower(),
        "str": weapon.min_str,
        "dex": weapon.min_dex,
        "enc": weapon.enc,
        "cost": weapon.cost,
        "range": weapon.range,
        "set": weapon.sets,
    }


def _row(name: str, cells: Cells) -> Weapon:
    return Weapon(
        name,
        parse_dice(cells["damage"]),
        Size[cells["size"].upper()],
        Use(cells["use"]),
        next(each for each in Hands if each.value.lower() == cells["hands"]),
        *(cells[column] for column in ("str", "dex", "enc", "cost", "range", "set")),
    )


WEAPON_TABLE = HouseTable(
    name="weapons",
    noun="weapon",
    rule="basics/weapons/#close",
    columns={
        "damage": Column("Damage", "dice"),
        "size": Column("Size", "choice", options=tuple(each.name.lower() for each in Size)),
        "use": Column("Use", "choice", default="close", options=tuple(each.value for each in Use)),
        "hands": Column(
            "Hands", "choice", default="1h", options=tuple(each.value.lower() for each in Hands)
        ),
        "str": Column("Least STR", high=100, default=0),
        "dex": Column("Least DEX", high=100, default=0),
        "enc": Column("ENC", high=100, default=0),
        "cost": Column("Cost", high=10_000_000, unit="SP", default=0),
        "range": Column("Range", "text", default=""),
        "set": Column("Can be set against a Charge", "switch", default=False),
    },
    book={weapon.name: weapon for weapon in _BOOK},
    cells=_cells,
    row=_row,
)
