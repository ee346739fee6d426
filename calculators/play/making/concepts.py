"""Kinds of character to start from, and some ready-made ones. These are ours, not the author's."""

from dataclasses import dataclass, replace

from crux_rules.crux.characters.talents import SHAPING_TALENT


@dataclass(frozen=True)
class Concept:
    """Each list starts with what matters most, and has semicolons between its names.

    `scores` are a Human's, from STR to CHA. A ready-made character is a concept with a `race`.
    """

    name: str
    about: str
    scores: tuple[int, ...]
    skills: str
    lore: str
    talents: str
    weapons: str
    gear: str
    cells: str = ""
    race: str = ""

    @property
    def is_shaper(self) -> bool:
        return SHAPING_TALENT.name in listed(self.talents)


def listed(names: str) -> list[str]:
    return [name for name in names.split("; ") if name]


WARRIOR = Concept(
    "Warrior",
    "Holds the line with sword and shield.",
    (15, 14, 13, 14, 10, 10, 10),
    "Close Combat; Dodge; Resilience; Athletics; Perception; Ranged Combat; Lore (own); Riding; "
    "Culture (own)",
    "Military Tactics",
    "Favoured Weapon; Protector; Shield Cover; Defensive Stance; Missile Guard; Disarm",
    "Arming Sword; Medium Shield; Shortbow",
    "Bedroll; Torch; Healing Kit",
)
BARBARIAN = Concept(
    "Barbarian",
    "Hits hardest, with a weapon in both hands.",
    (17, 15, 12, 16, 8, 10, 8),
    "Close Combat; Resilience; Athletics; Dodge; Unarmed Combat; Natural Lore; Perception; "
    "Influence; Culture (own)",
    "Spirit World",
    "Favoured Weapon; Trip; Athletics Expertise (brute force); Disarm",
    "Great Axe; Longspear; Javelin",
    "Bedroll; Torch; Crowbar",
)
HUNTER = Concept(
    "Hunter",
    "Shoots from afar, and finds the way in the wild.",
    (13, 11, 17, 11, 14, 12, 8),
    "Ranged Combat; Dodge; Perception; Natural Lore; Deception; Close Combat; Resilience; "
    "Athletics; Lore (own)",
    "Beasts",
    "Favoured Weapon; Tracker; Point-Blank Shot; Steady Aim; Wayfinder",
    "Longbow; Shortbow; Longspear",
    "Bedroll; Torch; Fishing Kit",
)
THIEF = Concept(
    "Thief",
    "Gets in unseen, opens locks and strikes from behind.",
    (10, 11, 18, 9, 15, 12, 11),
    "Deception; Dodge; Close Combat; Mechanisms; Perception; Ranged Combat; Persistence; "
    "Culture (own); Lore (own)",
    "Law and Heraldry",
    "Killing Angle; Silent Step; Lockbreaker; Quick Reflexes; Cutpurse",
    "Shortsword; Small Shield; Light Crossbow",
    "Lock Picks; Grappling Hook; Candle; Sack, small; Climbing Kit",
)
ENVOY = Concept(
    "Envoy",
    "Talks a way past trouble, and rallies friends in it.",
    (10, 11, 13, 10, 13, 12, 17),
    "Influence; Persistence; Close Combat; Streetwise; Dodge; Culture (own); Trade; "
    "Ranged Combat; Lore (own)",
    "Law and Heraldry",
    "Rally; Silver Tongue; Commanding Presence; Disarm",
    "Scimitar; Small Shield; Light Crossbow",
    "Writing Kit; Papyrus, sheet; Bedroll; Lantern; Oil, flask",
)
HEALER = Concept(
    "Healer",
    "Binds wounds and brews remedies, with no magic.",
    (10, 12, 12, 10, 17, 13, 12),
    "Healing; Lore (own); Dodge; Perception; Ranged Combat; Natural Lore; Resilience; "
    "Close Combat; Influence",
    "Alchemy",
    "Practised Hands; Alchemist; Battle Awareness",
    "Quarterstaff; Sling",
    "Healing Kit; Bedroll; Bottle, glass; Lantern; Oil, flask",
)
SHAPER = Concept(
    "Shaper",
    "Works magic, and gives up much else for it.",
    (8, 12, 11, 11, 17, 18, 9),
    "Shaping; Dodge; Perception; Persistence; Lore (own); Close Combat; Healing",
    "Magic",
    "Shaping; Counter; Selective",
    "Quarterstaff; Sling",
    "Bedroll; Candle; Healing Kit; Writing Kit; Papyrus, sheet",
    cells="Unmake·Flesh, Alter·Flesh",
)
CONCEPTS = (WARRIOR, BARBARIAN, HUNTER, THIEF, ENVOY, HEALER, SHAPER)

READY_MADE = (
    replace(
        WARRIOR,
        name="Hedda Brakk",
        race="dwarf",
        about="A Dwarf warrior, who kept a mine's gate for twenty years.",
        weapons="War Hammer; Large Shield; Medium Shield; Light Crossbow",
    ),
    replace(
        BARBARIAN,
        name="Ugo Ninefingers",
        race="orc",
        about="An Orc barbarian, who owes money in three ports.",
    ),
    replace(
        HUNTER,
        name="Faelwen",
        race="elf",
        about="An Elf hunter, on the trail of whatever emptied her forest.",
    ),
    replace(
        THIEF,
        name="Snick",
        race="goblin",
        about="A Goblin thief, once a locksmith's apprentice.",
    ),
    replace(
        HEALER,
        name="Ossuth",
        race="lizardfolk",
        about="A Lizardfolk healer, who left the marsh to find a cure.",
    ),
    replace(
        SHAPER,
        name="Yeva Corran",
        race="human",
        about="A Human Shaper of fire, who walked out of a burning library.",
        cells="Unmake·Fire, Ward·Fire",
    ),
)
