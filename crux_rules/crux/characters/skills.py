"""Starting skills: their bases, the pools of points that raise them, and trading points for IP."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from enum import Enum

from crux_rules.crux.characters.attributes import Character
from crux_rules.crux.characters.races import CHA, CON, DEX, INT, POW, STR, Characteristic, Scores
from crux_rules.crux.characters.talents import (
    QUICK_REFLEXES,
    QUICK_REFLEXES_ORDER,
    SHAPING_TALENT,
    STARTING_CELLS,
    Talent,
    cells_in_specialty,
    cells_ip,
)
from crux_rules.crux.magic.cells import Cell
from crux_rules.crux.skill_tests.d100 import HIGHEST_SKILL
from crux_rules.errors import Breach, RulesError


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
    """`scope` tells a character's own Culture, Language or Lore from any other."""

    name: str
    pool: Pool
    characteristics: tuple[Characteristic, ...]
    bonus: int = 0
    scope: str = ""

    @property
    def label(self) -> str:
        return f"{self.name} ({self.scope})" if self.scope else self.name

    def base(self, scores: Scores) -> int:
        return sum(scores[each] for each in self.characteristics) + self.bonus


SHAPING = Skill("Shaping", Pool.KNOWLEDGE, (INT, POW))
SKILLS = (
    Skill("Dodge", Pool.RESISTANCES, (DEX,), 10),
    Skill("Persistence", Pool.RESISTANCES, (POW,), 10),
    Skill("Resilience", Pool.RESISTANCES, (CON, POW)),
    Skill("Close Combat", Pool.COMBAT, (DEX, STR)),
    Skill("Ranged Combat", Pool.COMBAT, (DEX, INT)),
    Skill("Unarmed Combat", Pool.COMBAT, (DEX, STR)),
    Skill("Culture", Pool.KNOWLEDGE, (INT,), 10, "own"),
    Skill("Culture", Pool.KNOWLEDGE, (INT,), 0, "other"),
    Skill("Language", Pool.KNOWLEDGE, (INT,), 50, "own"),
    Skill("Language", Pool.KNOWLEDGE, (INT,), 0, "other"),
    Skill("Lore", Pool.KNOWLEDGE, (INT,), 10, "own"),
    Skill("Lore", Pool.KNOWLEDGE, (INT,), 0, "other"),
    Skill("Natural Lore", Pool.KNOWLEDGE, (INT,), 10),
    SHAPING,
    Skill("Athletics", Pool.PRACTICAL, (DEX, STR)),
    Skill("Craft", Pool.PRACTICAL, (INT,), 10),
    Skill("Deception", Pool.PRACTICAL, (DEX, INT)),
    Skill("Driving", Pool.PRACTICAL, (DEX, INT)),
    Skill("Healing", Pool.PRACTICAL, (INT,), 10),
    Skill("Influence", Pool.PRACTICAL, (CHA,), 10),
    Skill("Mechanisms", Pool.PRACTICAL, (DEX, INT)),
    Skill("Perception", Pool.PRACTICAL, (INT, POW)),
    Skill("Performance", Pool.PRACTICAL, (CHA,), 10),
    Skill("Riding", Pool.PRACTICAL, (DEX, POW)),
    Skill("Sailing", Pool.PRACTICAL, (DEX, INT)),
    Skill("Streetwise", Pool.PRACTICAL, (CHA, POW)),
    Skill("Trade", Pool.PRACTICAL, (INT,), 10),
)


def trades(pool: Pool) -> range:
    """The numbers of points that this pool can give up for IP."""
    return range(0, MOST_TRADED[pool] + 1, POINTS_AN_IP)


@dataclass(frozen=True)
class Training:
    """Where a new character's skill points and IP went. `earned_ip` came later, in play."""

    character: Character
    points: Mapping[Skill, int] = field(default_factory=dict)
    traded: Mapping[Pool, int] = field(default_factory=dict)
    talents: tuple[Talent, ...] = ()
    cells: tuple[Cell, ...] = ()
    earned_ip: int = 0

    def __post_init__(self) -> None:
        if any(points < 0 for points in self.points.values()):
            raise RulesError("Points cannot be taken off a skill's base.")
        for pool, points in self.traded.items():
            if points not in trades(pool):
                raise RulesError(
                    f"{pool.value} can trade {MOST_TRADED[pool]} points at most, "
                    f"in steps of {POINTS_AN_IP}."
                )

    @property
    def shaper(self) -> bool:
        return SHAPING_TALENT in self.talents

    @property
    def usable_skills(self) -> list[Skill]:
        """Only a Shaper has Shaping."""
        return [each for each in SKILLS if self.shaper or each is not SHAPING]

    @property
    def combat_order(self) -> int:
        return self.character.combat_order + QUICK_REFLEXES_ORDER * (QUICK_REFLEXES in self.talents)

    def rating(self, skill: Skill) -> int:
        return skill.base(self.character.scores) + self.points.get(skill, 0)

    def spent(self, pool: Pool) -> int:
        return sum(points for skill, points in self.points.items() if skill.pool is pool)

    def left(self, pool: Pool) -> int:
        return POOL_POINTS[pool] - self.spent(pool) - self.traded.get(pool, 0)

    @property
    def unspent(self) -> int:
        return sum(max(0, self.left(pool)) for pool in Pool)

    @property
    def traded_ip(self) -> int:
        return sum(self.traded.values()) // POINTS_AN_IP

    @property
    def ip_spent(self) -> int:
        return sum(talent.ip for talent in self.talents) + cells_ip(self.cells)

    @property
    def ip_left(self) -> int:
        return self.character.ip + self.traded_ip + self.earned_ip - self.ip_spent

    def breaches(self) -> list[Breach]:
        return [
            *self._pool_breaches(),
            *self._skill_breaches(),
            *self._shaping_breaches(),
            *self._talent_breaches(),
        ]

    def _pool_breaches(self) -> Iterator[Breach]:
        for pool, points in POOL_POINTS.items():
            if (over := -self.left(pool)) > 0:
                problem = f"{pool.value} has {points} points, and {points + over} are used."
                yield Breach("pool", problem, f"Take {over} back.")

    def _skill_breaches(self) -> Iterator[Breach]:
        most = self.character.epic.most_on_a_skill
        for skill, points in self.points.items():
            if points > most:
                problem = f"{skill.label} has {points} points, and one skill can take {most}."
                yield Breach("skill-cap", problem, f"Take {points - most} back.")
            if points and (over := self.rating(skill) - HIGHEST_SKILL) > 0:
                problem = f"{skill.label} would be over {HIGHEST_SKILL}%."
                yield Breach("skill-ceiling", problem, f"Take {min(over, points)} back.")

    def _shaping_breaches(self) -> Iterator[Breach]:
        if self.points.get(SHAPING) and not self.shaper:
            problem = "Only a Shaper can put points into Shaping."
            yield Breach("not-a-shaper", problem, "Buy the Shaping Talent, or take them back.")
        if len(self.cells) >= STARTING_CELLS > cells_in_specialty(self.cells):
            problem = f"A Shaper's first {STARTING_CELLS} cells share a Technique or a Form."
            yield Breach("specialty", problem, "Change one of them.")

    def _talent_breaches(self) -> Iterator[Breach]:
        ratings = {skill.label: self.rating(skill) for skill in SKILLS}
        for talent in self.talents:
            lacks = [f"DEX {talent.dex}"] * (self.character.scores[DEX] < talent.dex)
            if ratings.get(talent.skill, 0) < talent.rating:
                lacks.append(f"{talent.skill} {talent.rating}%")
            if lacks:
                problem = f"{talent.name} needs {' and '.join(lacks)}."
                yield Breach("talent", problem, "Reach that first, or do without it.")
        if (short := -self.ip_left) > 0:
            problem = f"Talents and cells cost {self.ip_spent} IP, and you are {short} short."
            needed = short * POINTS_AN_IP
            if needed <= sum(MOST_TRADED.values()) - sum(self.traded.values()):
                mend = f"Trade {needed} more skill points for IP."
            else:
                mend = "Trading cannot cover that. Use Epic Improvement Points, or buy it in play."
            yield Breach("too-few-ip", problem, mend)
