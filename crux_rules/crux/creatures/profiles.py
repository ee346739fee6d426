"""A creature's profile, as plain values. `figures` works out what follows from them."""

from collections.abc import Mapping
from typing import NamedTuple

# Each with the plural that names its page.
# Of Exceptional Skill.
HIGHEST_RANK = 3
KINDS = {
    "animal": "animals",
    "monster": "monsters",
    "nymph": "nymphs",
    "spirit": "spirits",
    "undead": "undead",
}
TAGS = (
    *("living", "corporeal", "incorporeal", "spirit", "construct", "elemental", "undead"),
    *("soulless", "mindless", "anchored"),
)
SCORES = ("STR", "CON", "DEX", "SIZ", "INT", "POW", "CHA")
# The combat skill of whichever weapon the creature is given.
CHOSEN_SKILL = "Chosen combat skill"

_IRREGULAR_PLURALS = {"f": "ves", "man": "men", "folk": "folk", "s": "ses", "y": "ies"}


class CreatureAttack(NamedTuple):
    """`damage` is without the Damage Modifier. `use` is a weapon's, or `spirit` or `area`.

    Whatever is empty comes from the weapon of this name in the weapon table. With no such weapon,
    it is a natural one, and its Size goes by SIZ.
    """

    name: str
    damage: str = ""
    size: str = ""
    use: str = ""
    range: str = ""


class CreatureAbility(NamedTuple):
    """With no `text`, it is the book's ability of this name. `threat` adds to Threat Intensity."""

    name: str
    threat: bool = False
    text: str = ""


class Creature(NamedTuple):
    """An average specimen. `scores` and `dice` run as SCORES does, and `rating` is for plunder.

    `ap` is natural armour, which `hide` names. `armour` is worn, and is in the armour table.
    `hp` and `order` are 0 where they follow from the scores. `multiattack` names its attacks in
    order, and `exceptional` has its ranks of Exceptional Skill.
    """

    name: str
    kind: str = "monster"
    rating: int = 0
    scores: tuple[int, ...] = (0,) * len(SCORES)
    dice: tuple[str, ...] = ("",) * len(SCORES)
    tags: tuple[str, ...] = ("living", "corporeal")
    supernatural: bool = False
    movement: str = "15 m"
    hp: int = 0
    order: int = 0
    ap: int = 0
    hide: str = ""
    armour: str = ""
    skills: Mapping[str, int] = {}
    exceptional: Mapping[str, int] = {}
    attacks: tuple[CreatureAttack, ...] = ()
    multiattack: tuple[str, ...] = ()
    regeneration: str = ""
    shaping: str = ""
    # If set, an individual's Shaping is this many times its POW.
    shaping_per_pow: int = 0
    abilities: tuple[CreatureAbility, ...] = ()
    # A creature with several forms has a row for each. The usual form has the plain name.
    form: str = ""
    form_of: str = ""

    def score(self, name: str) -> int:
        return self.scores[SCORES.index(name)]

    @property
    def pow(self) -> int:
        return self.score("POW")

    @property
    def is_incorporeal(self) -> bool:
        return "incorporeal" in self.tags

    @property
    def has_figures(self) -> bool:
        """A house rule may add a creature for plunder alone, with only a rating and POW."""
        return self.is_incorporeal or bool(self.hp or self.score("SIZ"))

    @property
    def plural(self) -> str:
        ends = (end for end in _IRREGULAR_PLURALS if self.name.endswith(end))
        end = next(ends, "")
        return self.name.removesuffix(end) + _IRREGULAR_PLURALS.get(end, "s")
