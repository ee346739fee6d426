"""Luck Points: the pool, Cheat Fate and Mitigate Damage."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import Enum
from fractions import Fraction

from crux_rules.core.contests import Contest
from crux_rules.core.rounding import divide_up
from crux_rules.core.skill_rolls import ROLLS, SkillRoll
from crux_rules.errors import RulesError, require_between
from crux_rules.roller import percentile

POW_A_POINT = 6
HIGHEST_POW = 100


def luck_points(power: int) -> int:
    require_between("POW", power, 1, HIGHEST_POW)
    return divide_up(power, POW_A_POINT)


def luck_left(power: int, awarded: int, spent: int) -> int:
    """Points awarded since the refill add to the pool. Below 0, too many have been spent."""
    return luck_points(power) + awarded - spent


def swap(roll: int) -> int:
    """The two dice trade places: 05 becomes 50, and 00 stays."""
    require_between("A D100 roll", roll, ROLLS[0], ROLLS[-1])
    tens, units = divmod(roll % 100, 10)
    return percentile(units, tens)


def chance_with_luck(attempt: SkillRoll) -> Fraction:
    """To succeed when a failed roll is swapped if that would do, and otherwise re-rolled."""
    successes = set(attempt.successes)
    certain = Fraction(len(successes | set(map(swap, successes))), len(ROLLS))
    return certain + (1 - certain) * attempt.chance()


class Option(Enum):
    """What can be done with a roll just made, in order of preference when the odds are equal."""

    KEEP = "Keep"
    SWAP = "Swap"
    REROLL = "Re-roll"


@dataclass(frozen=True)
class Prospects:
    """How good each roll is: it does what you want in `ways[roll]` cases of `out_of`."""

    ways: Mapping[int, int]
    out_of: int

    @classmethod
    def of_succeeding(cls, attempt: SkillRoll) -> "Prospects":
        return cls(dict.fromkeys(attempt.successes, 1), 1)

    @classmethod
    def of_winning(cls, contest: Contest, their_rolls: Sequence[int] = ROLLS) -> "Prospects":
        return cls(contest.beaten(their_rolls), len(their_rolls))

    def options(self, roll: int) -> dict[Option, Fraction]:
        return {
            Option.KEEP: Fraction(self.ways.get(roll, 0), self.out_of),
            Option.SWAP: Fraction(self.ways.get(swap(roll), 0), self.out_of),
            Option.REROLL: Fraction(sum(self.ways.values()), self.out_of * len(ROLLS)),
        }

    def best(self, roll: int) -> Option:
        options = self.options(roll)
        return max(options, key=options.__getitem__)


class Wound(Enum):
    LESSER = "Less than Serious"
    SERIOUS = "Serious Wound"
    MAJOR = "Major Wound"


@dataclass(frozen=True)
class Hit:
    """Damage, after armour, to a location with `full` Hit Points that stood at `before`."""

    full: int
    before: int
    damage: int

    def __post_init__(self) -> None:
        if self.full < 1 or self.damage < 0:
            raise RulesError("A location has 1 Hit Point or more, and damage is 0 or more.")
        if self.before > self.full:
            raise RulesError(f"This cannot be more than the location's full {self.full:,}.")

    @property
    def after(self) -> int:
        return self.before - self.damage

    @property
    def major_at(self) -> int:
        return -self.full

    @property
    def wound(self) -> Wound:
        if self.after <= self.major_at:
            return Wound.MAJOR
        return Wound.SERIOUS if self.after <= 0 else Wound.LESSER

    def mitigated(self) -> "Hit | None":
        """The hit cut to one point short of a Major Wound. None unless this hit causes one."""
        if not self.after <= self.major_at < self.before:
            return None
        return Hit(self.full, self.before, self.before - self.major_at - 1)
