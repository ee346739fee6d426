"""The creatures of Fantasy Crux, with their Plunder Rating and typical POW."""

from dataclasses import dataclass

from crux_rules.crux.plunder.house_rows import MOST_HOUSE_RATING, highest_rating
from crux_rules.errors import RulesError
from crux_rules.house_rules import Column, HouseRules, HouseTable

HIGHEST_POW = 1_000


@dataclass(frozen=True)
class Creature:
    name: str
    rating: int
    pow: int
    supernatural: bool = False


# Typical POW, by Plunder Rating. The Elemental has none, which counts as 0.
_POW_BY_RATING = {
    0: {
        "Ancestor Spirit": 17,
        "Bear": 11,
        "Bull": 7,
        "Crocodile": 11,
        "Disease Spirit": 17,
        "Dog": 9,
        "Elemental": 0,
        "Elephant": 13,
        "Gargoyle": 11,
        "Ghost": 11,
        "Giant Ant": 6,
        "Giant Hawk": 11,
        "Giant Lizard": 11,
        "Giant Octopus": 11,
        "Giant Python": 11,
        "Giant Spider": 11,
        "Golem": 4,
        "Griffin": 13,
        "Guardian Spirit": 17,
        "Hawk": 7,
        "Healing Spirit": 14,
        "Holy Steed": 18,
        "Holy Warrior": 18,
        "Horse": 11,
        "Lion": 11,
        "Magic Spirit": 14,
        "Passion Spirit": 17,
        "Pixie": 13,
        "Raven": 7,
        "Rhinoceros": 11,
        "Skeleton": 0,
        "Viper": 13,
        "Werewolf": 11,
        "Wolf": 11,
        "Zombie": 0,
    },
    1: {
        "Dryad": 22,
        "Elf": 13,
        "Ghoul": 11,
        "Giant": 11,
        "Goblin": 10,
        "Merfolk": 11,
        "Naiad": 25,
        "Ogre": 10,
        "Oread": 22,
        "Troll": 11,
        "Wyvern": 11,
    },
    2: {"Beastman": 11, "Orc": 10},
    3: {"Dwarf": 11, "Hag": 28, "Harpy": 11, "Lizardfolk": 11, "Sea Serpent": 21},
    4: {"Mummy": 0, "Vampire": 0},
    5: {"Basilisk": 16, "Dragon": 26},
}

# Those whose profile gives every one of them supernatural abilities.
_SUPERNATURAL = {
    *("Dryad", "Hag", "Naiad", "Oread"),
    *(name for name in _POW_BY_RATING[0] if name.endswith("Spirit")),
    *("Ghost", "Ghoul", "Mummy", "Skeleton", "Vampire", "Zombie"),
    *("Elemental", "Golem", "Holy Steed", "Holy Warrior"),
    *("Basilisk", "Dragon", "Troll", "Werewolf"),
}

CREATURES = {
    name: Creature(name, rating, typical, name in _SUPERNATURAL)
    for rating, creatures in _POW_BY_RATING.items()
    for name, typical in creatures.items()
}


def _check(creature: Creature, house: HouseRules) -> None:
    if creature.rating > (highest := highest_rating(house)):
        raise RulesError(
            f"The plunder table stops at {highest}. Lower the rating, or add rows to the table."
        )


CREATURE_TABLE = HouseTable(
    "creatures",
    "creature",
    "gm-tools/plunder/#creatures",
    {
        "plunder": Column("Plunder Rating", high=MOST_HOUSE_RATING),
        "pow": Column("Typical POW", high=HIGHEST_POW),
        "supernatural": Column("Has supernatural abilities", "switch", default=False),
    },
    CREATURES,
    cells=lambda each: {"plunder": each.rating, "pow": each.pow, "supernatural": each.supernatural},
    row=lambda name, cells: Creature(name, cells["plunder"], cells["pow"], cells["supernatural"]),
    check=_check,
)
