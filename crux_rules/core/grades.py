"""Difficulty grades, which scale a skill before it is rolled."""

from dataclasses import dataclass
from enum import IntEnum
from fractions import Fraction
from math import ceil

from crux_rules.errors import require_between

HIGHEST_SKILL = 300


class Grade(IntEnum):
    """Easiest first. When several apply, only the hardest counts."""

    VERY_EASY = 0
    EASY = 1
    STANDARD = 2
    HARD = 3
    FORMIDABLE = 4
    HERCULEAN = 5
    HOPELESS = 6

    @property
    def label(self) -> str:
        return self.name.replace("_", " ").title()


@dataclass(frozen=True)
class Modifier:
    multiplier: Fraction
    flat: int


# Hopeless has no modifier, because it allows no attempt.
MODIFIERS = {
    Grade.VERY_EASY: Modifier(Fraction(2), flat=40),
    Grade.EASY: Modifier(Fraction(3, 2), flat=20),
    Grade.STANDARD: Modifier(Fraction(1), flat=0),
    Grade.HARD: Modifier(Fraction(2, 3), flat=-20),
    Grade.FORMIDABLE: Modifier(Fraction(1, 2), flat=-40),
    Grade.HERCULEAN: Modifier(Fraction(1, 5), flat=-80),
}
HERCULEAN_TENTH = Fraction(1, 10)


@dataclass(frozen=True)
class Scaling:
    """How a group plays the grades: by multiplier or flat, and with which Herculean."""

    flat: bool = False
    herculean_tenth: bool = False

    def modify(self, skill: int, grade: Grade) -> int | None:
        """The skill at this grade, rounded up and never below 0. Hopeless gives None."""
        require_between("A skill", skill, 0, HIGHEST_SKILL)
        if grade is Grade.HOPELESS:
            return None
        if self.flat:
            return max(0, skill + MODIFIERS[grade].flat)
        return ceil(skill * self._multiplier(grade))

    def describe(self, grade: Grade) -> str:
        if grade is Grade.HOPELESS:
            return "no attempt"
        if grade is Grade.STANDARD:
            return "no change"
        return f"{MODIFIERS[grade].flat:+}" if self.flat else f"×{self._multiplier(grade)}"

    def _multiplier(self, grade: Grade) -> Fraction:
        if grade is Grade.HERCULEAN and self.herculean_tenth:
            return HERCULEAN_TENTH
        return MODIFIERS[grade].multiplier
