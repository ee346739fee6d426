"""The playable races: where their characteristics start and stop, and their innate abilities."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import Enum
from typing import TypeVar

from crux_rules.dice import Dice
from crux_rules.reading.dice import parse_dice

T = TypeVar("T")


class Characteristic(Enum):
    STR = "Strength"
    CON = "Constitution"
    DEX = "Dexterity"
    SIZ = "Size"
    INT = "Intelligence"
    POW = "Power"
    CHA = "Charisma"


STR, CON, DEX, SIZ, INT, POW, CHA = Characteristic
Scores = Mapping[Characteristic, int]

HIGHEST_SCORE = 100
MINIMUMS = dict.fromkeys(Characteristic, 3) | {SIZ: 7, INT: 7}
SCALED_HIDE_AP = 1


@dataclass(frozen=True)
class Ability:
    """`ap` is natural armour, which adds to any that is worn."""

    name: str
    ip: int
    reminder: str
    ap: int = 0

    @property
    def summary(self) -> str:
        armour = f"{self.ap} AP, on top of worn armour." if self.ap else ""
        return f"{self.reminder} {armour}".strip()


LOW_LIGHT_SIGHT = Ability("Low-Light Sight", 3, "Sees one step better, short of Pitch Black.")
FOREST_EXPERTISE = Ability(
    "Terrain Expertise (Forest)", 2, "Drops one Penalty die from Natural Lore in forest."
)
BLIND_SIGHT = Ability("Blind Sight (heat)", 5, "Senses warm and cold things in any light.")
EARTH_SENSE = Ability("Earth Sense", 2, "Touches earth or stone to learn depth and stability.")
ADRENALINE_SURGE = Ability(
    "Adrenaline Surge", 4, "Once a combat, briefly shrugs off being Wounded or Fatigued."
)
SCALED_HIDE = Ability("Scaled Hide", 4, "", SCALED_HIDE_AP)
TAIL = Ability("Counterbalancing Tail", 2, "-1P to others' tests to trip, throw or shove.")


@dataclass(frozen=True)
class Race:
    name: str
    start: Scores
    maxima: Scores
    dice: Mapping[Characteristic, Dice]
    abilities: tuple[Ability, ...] = ()
    movement: int = 15

    @property
    def ability_ip(self) -> int:
        """Innate abilities must be bought from the starting Improvement Points."""
        return sum(ability.ip for ability in self.abilities)

    @property
    def natural_ap(self) -> int:
        return sum(ability.ap for ability in self.abilities)


def _row(*values: T) -> dict[Characteristic, T]:
    return dict(zip(Characteristic, values, strict=True))


def _dice(*notations: str) -> dict[Characteristic, Dice]:
    return _row(*map(parse_dice, notations))


_BEST_3 = "4D6 drop lowest"
_BEST_2_PLUS_6 = "3D6 drop lowest +6"

# Each row runs STR, CON, DEX, SIZ, INT, POW, CHA.
RACES = {
    race.name: race
    for race in (
        Race(
            "Human",
            start=_row(8, 8, 8, 8, 8, 8, 8),
            maxima=_row(21, 21, 21, 21, 21, 21, 21),
            dice=_dice(_BEST_3, _BEST_3, _BEST_3, _BEST_2_PLUS_6, _BEST_2_PLUS_6, _BEST_3, _BEST_3),
        ),
        Race(
            "Elf",
            start=_row(6, 8, 10, 6, 10, 8, 8),
            maxima=_row(18, 21, 24, 18, 24, 21, 21),
            dice=_dice("2D6+3", "3D6", "3D6+6", "2D6+3", "3D6+6", "2D6+6", "3D6"),
            abilities=(LOW_LIGHT_SIGHT, FOREST_EXPERTISE),
        ),
        Race(
            "Dwarf",
            start=_row(10, 12, 6, 4, 8, 8, 8),
            maxima=_row(24, 24, 18, 18, 21, 21, 21),
            dice=_dice("4D6", "2D6+12", "3D6", "2D6+3", "2D6+6", "3D6", "3D6"),
            abilities=(BLIND_SIGHT, EARTH_SENSE),
            movement=12,
        ),
        Race(
            "Orc",
            start=_row(10, 8, 8, 10, 6, 6, 8),
            maxima=_row(24, 24, 21, 24, 18, 18, 18),
            dice=_dice("4D6", "3D6", _BEST_3, "3D6+3", "2D6+3", "2D6+3", "3D6"),
            abilities=(ADRENALINE_SURGE,),
        ),
        Race(
            "Goblin",
            start=_row(6, 7, 12, 4, 9, 8, 10),
            maxima=_row(18, 21, 24, 15, 24, 21, 21),
            dice=_dice("2D6+3", "2D6+3", "3D6+6", "2D6", "3D6", "2D6+3", "3D6"),
            abilities=(BLIND_SIGHT,),
        ),
        Race(
            "Lizardfolk",
            start=_row(11, 8, 6, 8, 9, 7, 7),
            maxima=_row(24, 24, 18, 21, 21, 21, 18),
            dice=_dice("3D6+6", "3D6", "2D6+3", "3D6", "2D6+6", "3D6", "3D6"),
            abilities=(SCALED_HIDE, TAIL),
        ),
    )
}
