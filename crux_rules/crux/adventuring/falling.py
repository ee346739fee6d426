"""Falling: dice by the distance, and an Athletics test to land well."""

from dataclasses import dataclass
from fractions import Fraction

from crux_rules.crux.skill_tests.d100 import Grade, SkillTest
from crux_rules.dice import MOST_DICE, Dice, Pool
from crux_rules.errors import require_between

METRES_A_DIE = 3
SIDES = 6
DICE_SAVED = {Grade.CRITICAL: 2, Grade.SUCCESS: 1}
MOST_METRES = METRES_A_DIE * MOST_DICE


@dataclass(frozen=True)
class Fall:
    """`soft` ground halves the distance. `athletics` is None for someone who gets no test."""

    metres: int
    soft: bool = False
    athletics: SkillTest | None = None

    def __post_init__(self) -> None:
        require_between("The distance", self.metres, 0, MOST_METRES)

    def damage(self, landing: Grade = Grade.FAILURE) -> Dice:
        """Armour stops none of it. With no test, it is the same as after a Failure."""
        dice = self.metres // (METRES_A_DIE * (2 if self.soft else 1))
        count = max(0, dice - DICE_SAVED.get(landing, 0))
        if landing is Grade.FUMBLE or not count:
            return Dice((), count * SIDES)
        return Dice((Pool(count, SIDES),))

    def leaves_prone(self, landing: Grade = Grade.FAILURE) -> bool:
        return not landing.succeeded and self.damage(landing).highest > 0

    @property
    def landings(self) -> dict[Grade, Fraction]:
        return self.athletics.odds() if self.athletics else {Grade.FAILURE: Fraction(1)}

    @property
    def mean_damage(self) -> Fraction:
        each = (chance * self.damage(grade).mean for grade, chance in self.landings.items())
        return sum(each, Fraction(0))

    def chance_of(self, damage: int) -> Fraction:
        """The chance of this much damage or more."""
        less = Fraction(0)
        for grade, chance in self.landings.items():
            dice = self.damage(grade)
            less += chance * Fraction(sum(dice.weights(up_to=damage - 1).values()), dice.ways)
        return 1 - less
