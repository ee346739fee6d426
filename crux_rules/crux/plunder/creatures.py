"""The creatures of Fantasy Crux, with their Plunder Rating and typical POW."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Creature:
    name: str
    rating: int
    pow: int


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

CREATURES = {
    name: Creature(name, rating, typical)
    for rating, creatures in _POW_BY_RATING.items()
    for name, typical in creatures.items()
}
