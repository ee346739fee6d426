"""Casting a Shaping: expertise, the dice on the test, and the Power Points that it costs."""

from dataclasses import dataclass
from enum import IntEnum

from crux_rules.crux.rounding import half
from crux_rules.crux.skill_tests.d100 import HIGHEST_SKILL, Grade
from crux_rules.errors import require_between
from crux_rules.reading.dice import parse_dice

# A cast can go this far above Safe Magnitude without a ritual.
MOST_ABOVE_SAFE = 2
HOURS_A_MAGNITUDE = 1
FAILURE_PP = 1
BACKLASH_DIE = parse_dice("1D4")
BACKLASHES = (
    "{magnitude} damage, ignoring armour",
    "{magnitude} more PP lost",
    "a stray effect",
    "a step of Fatigue",
)


class Backlash(IntEnum):
    """By the roll that gives it."""

    DAMAGE = 1
    PP = 2
    STRAY_EFFECT = 3
    FATIGUE = 4


@dataclass(frozen=True)
class Expertise:
    """`safe` is both Safe Magnitude and the highest Intensity of one outcome."""

    name: str
    skills: range
    safe: int
    ritual_maximum: int

    @property
    def cast_maximum(self) -> int:
        return self.safe + MOST_ABOVE_SAFE


EXPERTISES = (
    Expertise("Novice", range(26), safe=1, ritual_maximum=3),
    Expertise("Apprentice", range(26, 51), safe=2, ritual_maximum=4),
    Expertise("Veteran", range(51, 76), safe=3, ritual_maximum=6),
    Expertise("Expert", range(76, 100), safe=4, ritual_maximum=8),
    Expertise("Master", range(100, HIGHEST_SKILL + 1), safe=5, ritual_maximum=10),
)


def expertise(skill: int) -> Expertise:
    require_between("Shaping", skill, 0, HIGHEST_SKILL)
    return next(each for each in EXPERTISES if skill in each.skills)


def next_expertise(skill: int) -> Expertise | None:
    return next((each for each in EXPERTISES if each.skills[0] > skill), None)


@dataclass(frozen=True)
class Casting:
    """One attempt at a Magnitude. The PP are paid once for each of its `charges`.

    One that `commits` its Magnitude takes all of that from current PP too, even on a Critical.
    """

    magnitude: int
    expertise: Expertise
    ritual: bool
    charges: int = 1
    commits: bool = False

    @property
    def is_trick(self) -> bool:
        """It is free whatever is rolled, and a calm caster need not roll."""
        return self.magnitude == 0

    @property
    def above_safe(self) -> int:
        return max(0, self.magnitude - self.expertise.safe)

    @property
    def hours(self) -> int:
        return self.magnitude * HOURS_A_MAGNITUDE if self.ritual else 0

    @property
    def dice(self) -> int:
        """Net dice for the Magnitude, with a ritual's own +1B included."""
        if not self.ritual:
            return -self.above_safe
        if not self.above_safe:
            return 1
        return 0 if self.above_safe <= MOST_ABOVE_SAFE else -1

    def pp(self, grade: Grade) -> int:
        """A failure stores no charges, so it is paid for only once."""
        if grade is Grade.FAILURE and not self.above_safe and not self.is_trick:
            return FAILURE_PP
        halved = grade is Grade.FAILURE or (grade is Grade.CRITICAL and not self.commits)
        each = half(self.magnitude) if halved else self.magnitude
        return each * self.charges if grade.succeeded else each

    def backlashes(self, grade: Grade) -> bool:
        if self.is_trick:
            return False
        return grade is Grade.FUMBLE or (grade is Grade.FAILURE and self.above_safe > 0)

    def backlash(self, roll: int) -> str:
        return BACKLASHES[roll - 1].format(magnitude=self.magnitude)
