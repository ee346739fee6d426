"""The D100 test: grades, Bonus and Penalty dice, and opposed tests."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import IntEnum
from fractions import Fraction
from functools import lru_cache

from crux_rules.errors import RulesError, require_between
from crux_rules.roller import Roller, percentile

__all__ = ["Grade", "Opposed", "Result", "SkillTest", "net_dice", "opposed_odds"]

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
        ways = dict.fromkeys(reversed(Grade), 0)
        for (grade, _), count in _ways_by_rank(self).items():
            ways[grade] += count
        return {grade: Fraction(count, _all_ways(self)) for grade, count in ways.items()}

    def chance(self) -> Fraction:
        """The chance of a Success or a Critical."""
        odds = self.odds()
        return odds[Grade.CRITICAL] + odds[Grade.SUCCESS]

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


@dataclass(frozen=True)
class Opposed:
    """One way in which an opposed test can fall."""

    attacker: Grade
    defender: Grade
    attacker_wins: bool


def opposed_odds(attacker: SkillTest, defender: SkillTest) -> dict[Opposed, Fraction]:
    """The chance of each possible pair of grades, and winner."""
    attacks, defences = _ways_by_rank(attacker), _ways_by_rank(defender)
    defending = dict.fromkeys(Grade, 0)
    for (grade, _), count in defences.items():
        defending[grade] += count

    # One sweep up the ranks counts the wins within each grade.
    attacking, beaten, wins = (dict.fromkeys(Grade, 0) for _ in range(3))
    for rank in sorted(attacks | defences):
        grade, attack, tied = rank[0], attacks.get(rank, 0), defences.get(rank, 0)
        attacking[grade] += attack
        wins[grade] += attack * (beaten[grade] + (tied if attacker.skill > defender.skill else 0))
        beaten[grade] += tied

    all_ways = _all_ways(attacker) * _all_ways(defender)
    odds = {}
    for mine in Grade:
        for theirs in Grade:
            ways = attacking[mine] * defending[theirs]
            won = wins[mine] if mine is theirs else ways if mine > theirs else 0
            for attacker_wins, count in ((True, won), (False, ways - won)):
                if count:
                    odds[Opposed(mine, theirs, attacker_wins)] = Fraction(count, all_ways)
    return odds


def _all_ways(test: SkillTest) -> int:
    return int(10 ** (test.tens_dice + 1))


@lru_cache(maxsize=32)
def _ways_by_rank(test: SkillTest) -> dict[tuple[Grade, int], int]:
    """A candidate is kept when every tens die shows it or one that it is preferred to."""
    kept = [(passed + 1) ** test.tens_dice - passed**test.tens_dice for passed in range(10)]
    ways: dict[tuple[Grade, int], int] = {}
    for first in range(1, 11):
        ranks = sorted(map(test.rank, range(first, 101, 10)), reverse=test.dice < 0)
        ways.update(zip(ranks, kept, strict=True))
    return ways
