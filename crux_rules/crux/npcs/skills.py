"""A minor NPC's skills, in steps down from the specialty.

The steps are the GM's call. The guard, scholar and witch doctor follow the rulebook's examples,
and the other roles are this library's suggestions.
"""

import re
from collections.abc import Mapping
from dataclasses import dataclass

from crux_rules.crux.characters.skills import SHAPING, SKILLS
from crux_rules.crux.combat.weapons import Use
from crux_rules.crux.npcs.items import Sort
from crux_rules.crux.npcs.minor_npc import Npc
from crux_rules.reading.text import singulars

STEP = 10
SKILL_NAMES = tuple(dict.fromkeys(skill.name for skill in SKILLS))

# The words for a role, then its skills: at the specialty, one step down, two steps down...
ROLES = {
    "guard guardsman sentry watchman warden jailer": (
        "Close Combat, Perception",
        "Dodge, Resilience, Ranged Combat",
        "Persistence",
    ),
    "scholar sage scribe librarian clerk": (
        "Lore, Language",
        "Persistence, Healing",
        "Culture",
        "Close Combat",
    ),
    "doctor healer physician herbalist shaman": ("Healing", "Natural Lore"),
    "soldier warrior knight mercenary sergeant captain champion veteran fighter marine gladiator": (
        "Close Combat, Resilience",
        "Dodge, Athletics, Ranged Combat",
    ),
    "thug bandit brigand raider brawler brute berserker ruffian outlaw bodyguard": (
        "Close Combat, Unarmed Combat",
        "Resilience, Dodge",
    ),
    "archer bowman crossbowman slinger hunter scout ranger tracker": (
        "Ranged Combat, Perception",
        "Natural Lore, Athletics, Deception, Dodge",
    ),
    "thief burglar spy assassin smuggler": (
        "Deception, Streetwise",
        "Mechanisms, Athletics, Dodge, Perception",
    ),
    "merchant trader innkeeper shopkeeper pedlar": ("Trade, Influence", "Streetwise, Perception"),
    "noble lord lady mayor boss chief courtier": ("Influence", "Culture, Persistence"),
    "priest priestess cultist acolyte": ("Lore, Persistence", "Influence, Healing"),
    "monk": ("Lore, Persistence, Unarmed Combat", "Influence, Healing"),
    "shaper mage wizard sorcerer witch seer": ("Shaping, Lore", "Persistence, Perception"),
    "pirate corsair buccaneer reaver": ("Close Combat, Sailing", "Athletics, Dodge, Resilience"),
    "sailor fisher fisherman boatman": ("Sailing", "Athletics, Close Combat, Resilience"),
    "smith blacksmith miner mason carpenter artisan baker cook butcher": (
        "Craft",
        "Resilience, Athletics",
    ),
    "farmer peasant herder shepherd": ("Natural Lore", "Craft, Driving, Resilience"),
    "hand docker porter labourer laborer servant": ("Athletics, Resilience", "Streetwise"),
    "driver carter coachman": ("Driving", "Riding, Perception"),
    "rider messenger courier": ("Riding", "Athletics, Perception"),
    "bard minstrel actor dancer": ("Performance", "Influence, Culture"),
}
_RUNGS = {word: rungs for words, rungs in ROLES.items() for word in words.split()}
# Anyone may be called on for these, so every ladder places them.
EVERYDAY_SKILLS = ("Close Combat", "Dodge", "Persistence", "Resilience", "Perception")
EVERYDAY_STEPS = 2

CLOSE, RANGED, UNARMED = Use.CLOSE.skill, Use.MISSILE.skill, Use.UNARMED.skill


@dataclass(frozen=True)
class Ladder:
    """`role` is the word that `steps` were suggested from. Stated skills are never moved."""

    npc: Npc
    role: str
    steps: Mapping[str, int]
    other_steps: int

    @property
    def most_steps(self) -> int:
        return -(-self.npc.rating // STEP)

    def steps_down(self, skill: str) -> int:
        return min(self.most_steps, self.steps.get(skill, self.other_steps))

    def rating_at(self, steps: int) -> int:
        return max(0, self.npc.rating - STEP * steps)

    def rating(self, skill: str) -> int:
        """A stated Lore (Law) stands for Lore, unless that is stated too."""
        stated = self.npc.stated_skills
        kinds = (rating for name, rating in stated.items() if name.startswith(f"{skill} ("))
        usual = self.npc.base_skills.get(skill, self.rating_at(self.steps_down(skill)))
        return stated.get(skill, max(kinds, default=usual))

    @property
    def usable_ratings(self) -> dict[str, int]:
        """Every skill in the book, but Shaping only if this NPC has it."""
        usable = (name for name in SKILL_NAMES if name != SHAPING.name or name in self.ratings)
        return {name: self.rating(name) for name in usable}

    @property
    def ratings(self) -> dict[str, int]:
        """Every skill that has a place of its own."""
        placed = {skill: self.rating_at(steps) for skill, steps in self.steps.items()}
        return placed | self.npc.base_skills | self.npc.stated_skills


def suggest_ladder(npc: Npc, adjusted: Mapping[str, int] | None = None) -> Ladder:
    """`adjusted` gives the steps down of any skill that the GM has placed."""
    role = role_of(npc.description)
    rungs = _RUNGS.get(role, ())
    steps = {skill: down for down, rung in enumerate(rungs) for skill in rung.split(", ")}
    armed = [item.weapon.use.skill for item in npc.all(Sort.WEAPON) if item.weapon]
    if armed and (rungs in ((), _RUNGS["sailor"]) or steps.get(CLOSE) == 0):
        # The specialty of a fighter, or of an armed crew, is the weapon that comes first.
        steps |= {CLOSE: 0, armed[0]: 0}
    steps |= {name: 0 for name in SKILL_NAMES if npc.description.endswith(f" {name}")}
    if npc.cells:
        steps.setdefault(SHAPING.name, 1)
    for skill in EVERYDAY_SKILLS:
        steps.setdefault(skill, max(EVERYDAY_STEPS, len(rungs) - 1))
    for skill in armed:
        steps.setdefault(skill, steps[CLOSE])
    return Ladder(npc, role, {**steps, **(adjusted or {})}, max(steps.values()) + 1)


def role_of(description: str) -> str:
    """The last word that names a role decides: a Witch Doctor is a doctor."""
    words = reversed(re.findall("[a-z]+", description.lower()))
    return next((each for word in words for each in singulars(word) if each in _RUNGS), "")
