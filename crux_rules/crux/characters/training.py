"""A character's whole build: where the skill points and the IP went, and what that comes to."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property

from crux_rules.crux.characters.attributes import Character
from crux_rules.crux.characters.improvement import CHARACTERISTIC_IP, SKILL_IP, cells_ip, improved
from crux_rules.crux.characters.races import FOREST_EXPERTISE, Characteristic
from crux_rules.crux.characters.skills import (
    MOST_TRADED,
    OWN_LORE,
    POINTS_AN_IP,
    POOL_POINTS,
    SHAPING,
    SKILLS,
    Pool,
    Skill,
    trades,
)
from crux_rules.crux.characters.talents import (
    QUICK_REFLEXES,
    QUICK_REFLEXES_ORDER,
    SHAPING_TALENT,
    TERRAIN_EXPERTISE,
    Taken,
    Talents,
    has,
)
from crux_rules.crux.magic.cells import Cell
from crux_rules.errors import RulesError

_INNATE = {FOREST_EXPERTISE.name: Taken(TERRAIN_EXPERTISE.name, "forest")}


@dataclass(frozen=True)
class Training:
    """`start` is the character as first made, whose characteristics fix the skills for good.

    `talents` were bought, and `earned_ip` came in play. `raises` counts the times that IP have
    raised each skill and characteristic. `own_lore` is the subject of Lore (own).
    """

    start: Character
    points: Mapping[Skill, int] = field(default_factory=dict)
    traded: Mapping[Pool, int] = field(default_factory=dict)
    talents: Talents = ()
    cells: tuple[Cell, ...] = ()
    earned_ip: int = 0
    raises: Mapping[Skill | Characteristic, int] = field(default_factory=dict)
    own_lore: str = ""

    def __post_init__(self) -> None:
        if any(points < 0 for points in self.points.values()):
            raise RulesError("Points cannot be taken off a skill's base.")
        for pool, points in self.traded.items():
            if points not in trades(pool):
                raise RulesError(
                    f"{pool.value} can trade {MOST_TRADED[pool]} points at most, "
                    f"in steps of {POINTS_AN_IP}."
                )

    @cached_property
    def character(self) -> Character:
        """As they now are, with any raised characteristics."""
        scores = {each: at + self.raises.get(each, 0) for each, at in self.start.scores.items()}
        return replace(self.start, scores=scores)

    @property
    def innate_talents(self) -> Talents:
        """These are paid for with the race's other abilities."""
        abilities = self.start.race.abilities
        return tuple(_INNATE[each.name] for each in abilities if each.name in _INNATE)

    @cached_property
    def all_talents(self) -> Talents:
        return tuple(dict.fromkeys((*self.innate_talents, *self.talents)))

    @property
    def is_new(self) -> bool:
        """The limits of creation hold until IP have been earned in play."""
        return not self.earned_ip

    @property
    def shaper(self) -> bool:
        return has(self.talents, SHAPING_TALENT)

    @cached_property
    def usable_skills(self) -> list[Skill]:
        """Only a Shaper has Shaping. A subject is listed once it has had points or IP."""
        general = [each for each in SKILLS if self.shaper or each is not SHAPING]
        named = (each for each in (*self.points, *self.raises) if isinstance(each, Skill))
        return [*general, *dict.fromkeys(each for each in named if each not in SKILLS)]

    @property
    def combat_order(self) -> int:
        quick = has(self.talents, QUICK_REFLEXES)
        return self.character.combat_order + QUICK_REFLEXES_ORDER * quick

    def starting_rating(self, skill: Skill) -> int:
        return skill.base(self.start.scores) + self.points.get(skill, 0)

    def rating(self, skill: Skill) -> int:
        return improved(self.starting_rating(skill), self.raises.get(skill, 0))

    def label(self, skill: Skill) -> str:
        return f"Lore ({self.own_lore})" if self.own_lore and skill is OWN_LORE else skill.label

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

    @cached_property
    def skill_ip(self) -> int:
        return SKILL_IP * sum(n for each, n in self.raises.items() if isinstance(each, Skill))

    @property
    def characteristic_ip(self) -> int:
        return CHARACTERISTIC_IP * sum(self.raises.get(each, 0) for each in Characteristic)

    @cached_property
    def ip_spent(self) -> int:
        talents = sum(each.talent.ip for each in self.talents)
        return talents + cells_ip(self.cells) + self.skill_ip + self.characteristic_ip

    @cached_property
    def ip_left(self) -> int:
        return self.start.ip + self.traded_ip + self.earned_ip - self.ip_spent

    @property
    def skill_ip_left(self) -> int:
        """IP from traded skill points cannot go back into skills."""
        return self.start.ip + self.earned_ip - self.skill_ip
