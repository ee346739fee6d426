"""Starting skills: their bases, the pools of points that raise them, and trading points for IP."""

from dataclasses import dataclass, field
from enum import Enum

from crux_rules.crux.characters.races import CHA, CON, DEX, INT, POW, STR, Characteristic, Scores


class Pool(Enum):
    RESISTANCES = "Resistances"
    COMBAT = "Combat"
    KNOWLEDGE = "Knowledge"
    PRACTICAL = "Practical"


POOL_POINTS = {Pool.RESISTANCES: 50, Pool.COMBAT: 50, Pool.KNOWLEDGE: 50, Pool.PRACTICAL: 75}
MOST_TRADED = {Pool.RESISTANCES: 20, Pool.COMBAT: 20, Pool.KNOWLEDGE: 0, Pool.PRACTICAL: 20}
POINTS_AN_IP = 5


@dataclass(frozen=True)
class Skill:
    """`scope` is "own" or "other" for a Culture, Language or Lore, or else names its subject."""

    name: str
    # A name and a scope tell skills apart, and are far quicker to hash than enums.
    pool: Pool = field(compare=False)
    characteristics: tuple[Characteristic, ...] = field(compare=False)
    bonus: int = 0
    scope: str = ""

    @property
    def label(self) -> str:
        return f"{self.name} ({self.scope})" if self.scope else self.name

    def base(self, scores: Scores) -> int:
        return sum(scores[each] for each in self.characteristics) + self.bonus


SHAPING = Skill("Shaping", Pool.KNOWLEDGE, (INT, POW))
RESILIENCE = Skill("Resilience", Pool.RESISTANCES, (CON, POW))
HEALING = Skill("Healing", Pool.PRACTICAL, (INT,), 10)
OWN_LORE = Skill("Lore", Pool.KNOWLEDGE, (INT,), 10, "own")
SKILLS = (
    Skill("Dodge", Pool.RESISTANCES, (DEX,), 10),
    Skill("Persistence", Pool.RESISTANCES, (POW,), 10),
    RESILIENCE,
    Skill("Close Combat", Pool.COMBAT, (DEX, STR)),
    Skill("Ranged Combat", Pool.COMBAT, (DEX, INT)),
    Skill("Unarmed Combat", Pool.COMBAT, (DEX, STR)),
    Skill("Culture", Pool.KNOWLEDGE, (INT,), 10, "own"),
    Skill("Culture", Pool.KNOWLEDGE, (INT,), 0, "other"),
    Skill("Language", Pool.KNOWLEDGE, (INT,), 50, "own"),
    Skill("Language", Pool.KNOWLEDGE, (INT,), 0, "other"),
    OWN_LORE,
    Skill("Lore", Pool.KNOWLEDGE, (INT,), 0, "other"),
    Skill("Natural Lore", Pool.KNOWLEDGE, (INT,), 10),
    SHAPING,
    Skill("Athletics", Pool.PRACTICAL, (DEX, STR)),
    Skill("Craft", Pool.PRACTICAL, (INT,), 10),
    Skill("Deception", Pool.PRACTICAL, (DEX, INT)),
    Skill("Driving", Pool.PRACTICAL, (DEX, INT)),
    HEALING,
    Skill("Influence", Pool.PRACTICAL, (CHA,), 10),
    Skill("Mechanisms", Pool.PRACTICAL, (DEX, INT)),
    Skill("Perception", Pool.PRACTICAL, (INT, POW)),
    Skill("Performance", Pool.PRACTICAL, (CHA,), 10),
    Skill("Riding", Pool.PRACTICAL, (DEX, POW)),
    Skill("Sailing", Pool.PRACTICAL, (DEX, INT)),
    Skill("Streetwise", Pool.PRACTICAL, (CHA, POW)),
    Skill("Trade", Pool.PRACTICAL, (INT,), 10),
)

# Each subject of these is a skill of its own, which starts at this one's base.
WITH_SUBJECTS = {
    each.name: each for each in SKILLS if each.scope == "other" or each.name == "Craft"
}


def trades(pool: Pool) -> range:
    """The numbers of points that this pool can give up for IP."""
    return range(0, MOST_TRADED[pool] + 1, POINTS_AN_IP)
