"""The D100 test: grades, Bonus and Penalty dice, and opposed tests."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import IntEnum
from fractions import Fraction
from functools import lru_cache
from itertools import accumulate
from operator import mul
from typing import NamedTuple

from crux_rules.errors import RulesError, require_between
from crux_rules.roller import Roller, percentile

__all__ = ["Grade", "Opposed", "Result", "SkillTest", "opposed_odds"]

HIGHEST_SKILL = 100
MOST_NET_DICE = 3


class Grade(IntEnum):
    """How well a roll went, worst first."""

    FUMBLE = 0
    FAILURE = 1
    SUCCESS = 2
    CRITICAL = 3

    @property
    def label(self) -> str:
        return self.name.title()

    @property
    def succeeded(self) -> bool:
        return self >= Grade.SUCCESS


def net_dice(*modifiers: int) -> int:
    """Bonus (+) and Penalty (-) dice cancel one for one, and the net is capped at three."""
    return max(-MOST_NET_DICE, min(MOST_NET_DICE, sum(modifiers)))


def dice_label(dice: int) -> str:
    return f"+{dice}B" if dice > 0 else f"{dice}P" if dice else "none"


@dataclass(frozen=True)
class SkillTest:
    """A skill, and its net dice: 2 is +2B, and -1 is -1P."""

    skill: int
    dice: int = 0

    def __post_init__(self) -> None:
        require_between("A skill", self.skill, 0, HIGHEST_SKILL)
        require_between("Net dice", self.dice, -MOST_NET_DICE, MOST_NET_DICE)

    @property
    def tens_dice(self) -> int:
        """Each net die is one more tens die. They all share one units die."""
        return 1 + abs(self.dice)

    @property
    def _all_ways(self) -> int:
        return int(10 ** (self.tens_dice + 1))

    def grade(self, roll: int) -> Grade:
        if roll == 100 or (roll == 99 and self.skill < HIGHEST_SKILL):
            return Grade.FUMBLE
        if roll > self.skill:
            return Grade.FAILURE
        return Grade.CRITICAL if roll <= max(1, self.skill // 10) else Grade.SUCCESS

    def rank(self, roll: int) -> tuple[Grade, int]:
        """Sorts worst first: by grade, then high when succeeding and low when failing."""
        grade = self.grade(roll)
        return grade, roll if grade.succeeded else -roll

    def odds(self) -> dict[Grade, Fraction]:
        """The chance of each grade."""
        by_grade = _ways_to_keep(self).items()
        return {grade: Fraction(sum(ways), self._all_ways) for grade, ways in by_grade}

    def chance(self) -> Fraction:
        """The chance of a Success or a Critical."""
        ways = _ways_to_keep(self)
        return Fraction(sum(ways[Grade.CRITICAL]) + sum(ways[Grade.SUCCESS]), self._all_ways)

    def roll(self, roller: Roller) -> "Result":
        units = roller.die(10) - 1
        return self.read([percentile(roller.die(10) - 1, units) for _ in range(self.tens_dice)])

    def read(self, candidates: Sequence[int]) -> "Result":
        """Take real dice: every candidate, or only the roll that was kept."""
        if len(candidates) not in (1, self.tens_dice):
            every = f", or all {self.tens_dice} candidates" if self.dice else ""
            raise RulesError(f"Give one roll{every}, not {len(candidates)}.")
        for roll in candidates:
            require_between("A D100 roll", roll, 1, 100)
        if len({roll % 10 for roll in candidates}) > 1:
            raise RulesError("Candidates share one units die, so they end in the same digit.")
        return Result(self, tuple(candidates))


@dataclass(frozen=True)
class Result:
    """A test as it was rolled."""

    test: SkillTest
    candidates: tuple[int, ...]

    @property
    def roll(self) -> int:
        """Bonus keeps the best-ranked candidate, and Penalty the worst."""
        keep = max if self.test.dice > 0 else min
        return keep(self.candidates, key=self.test.rank)

    @property
    def grade(self) -> Grade:
        return self.test.grade(self.roll)

    @property
    def succeeded(self) -> bool:
        return self.grade.succeeded

    def beats(self, defender: "Result") -> bool:
        """The better rank wins, even if both fail; then the higher skill; then the defender."""
        return self._standing > defender._standing

    @property
    def _standing(self) -> tuple[tuple[Grade, int], int]:
        return self.test.rank(self.roll), self.test.skill


class Opposed(NamedTuple):
    """One way in which an opposed test can fall."""

    attacker: Grade
    defender: Grade
    attacker_wins: bool


def opposed_odds(attacker: SkillTest, defender: SkillTest) -> dict[Opposed, Fraction]:
    """The chance of each possible pair of grades, and winner."""
    ways = opposed_ways(attacker, defender)
    all_ways = sum(ways.values())
    return {outcome: Fraction(count, all_ways) for outcome, count in ways.items()}


def opposed_ways(attacker: SkillTest, defender: SkillTest) -> dict[Opposed, int]:
    """The same as counts of equally likely ways, which are far quicker to add up."""
    attacks, defences = _ways_to_keep(attacker), _ways_to_keep(defender)
    wins_ties = attacker.skill > defender.skill
    defending = {grade: sum(ways) for grade, ways in defences.items()}
    outcomes = {}
    for mine, attack in attacks.items():
        attacking = sum(attack)
        beaten = accumulate(defences[mine], initial=None if wins_ties else 0)
        level_wins = sum(map(mul, attack, beaten))
        for theirs, count in defending.items():
            ways = attacking * count
            won = level_wins if mine is theirs else ways if mine > theirs else 0
            for attacker_wins, share in ((True, won), (False, ways - won)):
                if share:
                    outcomes[Opposed(mine, theirs, attacker_wins)] = share
    return outcomes


@lru_cache(maxsize=32)
def _ways_to_keep(test: SkillTest) -> dict[Grade, list[int]]:
    """For each grade, the ways to keep each roll of it, from the worst roll to the best."""
    # A candidate is kept when every tens die shows it, or one that it is preferred to.
    kept = [(passed + 1) ** test.tens_dice - passed**test.tens_dice for passed in range(10)]
    ways = {grade: [0] * 101 for grade in reversed(Grade)}
    for ranks in _ranks_by_units(test.skill):
        for (grade, order), count in zip(ranks, kept[:: -1 if test.dice < 0 else 1], strict=True):
            # A failing roll's order is negative, which counts from the end of the list.
            ways[grade][order] = count
    return ways


@lru_cache(maxsize=8)
def _ranks_by_units(skill: int) -> list[list[tuple[Grade, int]]]:
    """For each units die, the ranks of its ten candidates, worst first."""
    return [sorted(map(SkillTest(skill).rank, range(first, 101, 10))) for first in range(1, 11)]
