"""The skill roll: 1D100, at or under the modified skill."""

from dataclasses import dataclass
from enum import IntEnum
from fractions import Fraction
from functools import cached_property

from crux_rules.core.rounding import divide_up
from crux_rules.errors import RulesError, require_between

__all__ = ["Level", "SkillRoll"]

ROLLS = range(1, 101)
ALWAYS_SUCCEEDS = range(1, 6)
ALWAYS_FAILS = range(96, 101)
CRITICAL_DIVISOR = 10
# A skill over this fumbles only on 00, and is cut back to this in a contest.
FULL_SKILL = 100
FUMBLE_EXPERIENCE = 1


class Level(IntEnum):
    """A level of success, worst first."""

    FUMBLE = 0
    FAILURE = 1
    SUCCESS = 2
    CRITICAL = 3

    @property
    def label(self) -> str:
        return self.name.title()

    @property
    def succeeded(self) -> bool:
        return self >= Level.SUCCESS


@dataclass(frozen=True)
class SkillRoll:
    """A roll against a modified skill. With None there is no attempt, which simply fails."""

    skill: int | None

    def __post_init__(self) -> None:
        if self.skill is not None and self.skill < 0:
            raise RulesError("A modified skill stops at 0.")

    @property
    def possible(self) -> bool:
        return self.skill is not None

    @cached_property
    def ranges(self) -> dict[Level, range]:
        """The rolls that give each level, best first. 00 is 100."""
        critical, success, failure = 0, 0, 100
        if self.skill is not None:
            success = min(max(self.skill, ALWAYS_SUCCEEDS[-1]), ALWAYS_FAILS[0] - 1)
            critical = min(divide_up(self.skill, CRITICAL_DIVISOR), success)
            failure = 99 if self.skill > FULL_SKILL else 98
        return {
            Level.CRITICAL: ROLLS[:critical],
            Level.SUCCESS: ROLLS[critical:success],
            Level.FAILURE: ROLLS[success:failure],
            Level.FUMBLE: ROLLS[failure:],
        }

    def level(self, roll: int) -> Level:
        require_between("A D100 roll", roll, ROLLS[0], ROLLS[-1])
        return next(level for level, rolls in self.ranges.items() if roll in rolls)

    def odds(self) -> dict[Level, Fraction]:
        return {level: Fraction(len(rolls), len(ROLLS)) for level, rolls in self.ranges.items()}

    @property
    def successes(self) -> range:
        """The rolls that succeed, Criticals included."""
        return range(ROLLS.start, self.ranges[Level.FAILURE].start)

    def chance(self) -> Fraction:
        return Fraction(len(self.successes), len(ROLLS))
