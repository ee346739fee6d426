"""The D100 test: grades, Bonus and Penalty dice, and opposed tests."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import IntEnum
from fractions import Fraction
from functools import cache, cached_property, lru_cache
from itertools import accumulate
from operator import mul, sub
from typing import NamedTuple

from crux_rules.errors import RulesError, require_between
from crux_rules.roller import Roller, percentile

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

    @cached_property
    def succeeded(self) -> bool:
        return self >= Grade.SUCCESS


def net_dice(*modifiers: int) -> int:
    """Bonus (+) and Penalty (-) dice cancel one for one, and the net is capped at three."""
    return max(-MOST_NET_DICE, min(MOST_NET_DICE, sum(modifiers)))


def critical_limit(skill: int) -> int:
    return max(1, skill // 10)


def dice_label(dice: int) -> str:
    return f"+{dice}B" if dice > 0 else f"{dice}P" if dice else "none"


@dataclass(frozen=True)
class SkillTest:
    """A skill, and its net dice: 2 is +2B, and -1 is -1P.

    `critical_to` is for a Talent that makes every success up to that roll a Critical.
    """

    skill: int
    dice: int = 0
    critical_to: int | None = None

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

    @property
    def ranges(self) -> Mapping[Grade, range]:
        """The rolls that give each grade, from 01 up."""
        return _ranges(self.skill, self.critical_to)

    @property
    def highest_critical(self) -> int:
        return self.ranges[Grade.CRITICAL].stop - 1

    def grade(self, roll: int) -> Grade:
        require_between("A D100 roll", roll, 1, 100)
        return next(grade for grade, rolls in self.ranges.items() if roll in rolls)

    def rank(self, roll: int) -> tuple[Grade, int]:
        """Sorts worst first: by grade, then high when succeeding and low when failing."""
        grade = self.grade(roll)
        return grade, roll if grade.succeeded else -roll

    def odds(self) -> dict[Grade, Fraction]:
        """The chance of each grade."""
        all_ways = self._all_ways
        return {grade: Fraction(ways, all_ways) for grade, ways in ways_by_grade(self).items()}

    def chance(self) -> Fraction:
        """The chance of a Success or a Critical."""
        return Fraction(_ways_under(self.ranges[Grade.FAILURE].start, self.dice), self._all_ways)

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

    @cached_property
    def roll(self) -> int:
        """Bonus keeps the best-ranked candidate, and Penalty the worst."""
        keep = max if self.test.dice > 0 else min
        return keep(self.candidates, key=self.test.rank)

    @cached_property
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


class Contest(NamedTuple):
    """The attacker's chances in an opposed test, which a failed roll can still win."""

    wins: Fraction
    succeeds_and_wins: Fraction


def contest(attacker: SkillTest, defender: SkillTest) -> Contest:
    ways = opposed_ways(attacker, defender)
    all_ways = sum(ways.values())
    wins = {outcome: count for outcome, count in ways.items() if outcome.attacker_wins}
    succeeding = sum(count for outcome, count in wins.items() if outcome.attacker.succeeded)
    return Contest(Fraction(sum(wins.values()), all_ways), Fraction(succeeding, all_ways))


def opposed_ways(attacker: SkillTest, defender: SkillTest) -> dict[Opposed, int]:
    """Each outcome as a count of equally likely ways, which are far quicker to add up."""
    attacks, defences = ways_by_grade(attacker), ways_by_grade(defender)
    outranking = _ways_to_outrank(attacker, defender)
    outcomes = {}
    for mine, attacking in attacks.items():
        for theirs, defending in defences.items():
            ways = attacking * defending
            won = ways if mine > theirs else 0
            if mine is theirs:
                won = outranking[mine]
            if won:
                outcomes[_opposed(mine, theirs, True)] = won
            if won < ways:
                outcomes[_opposed(mine, theirs, False)] = ways - won
    return outcomes


def _ways_to_outrank(attacker: SkillTest, defender: SkillTest) -> dict[Grade, int]:
    """For each grade, the ways for both to get it, and for the attacker to win."""
    attacks, defences = _ways_to_keep(attacker), _ways_to_keep(defender)
    wins_ties = attacker.skill > defender.skill
    ways = {}
    for grade, mine in attacker.ranges.items():
        theirs = defender.ranges[grade]
        rolls = slice(min(mine.start, theirs.start), max(mine.stop, theirs.stop))
        attack, defence = attacks[grade][rolls], defences[grade][rolls]
        if not grade.succeeded:
            attack, defence = attack[::-1], defence[::-1]
        ways[grade] = sum(map(mul, attack, accumulate(defence, initial=None if wins_ties else 0)))
    return ways


# There are only twenty possible outcomes, and a lookup is quicker than making a tuple.
_opposed = cache(Opposed)


@cache
def _ranges(skill: int, critical_to: int | None) -> dict[Grade, range]:
    fumbles_from = 100 if skill == HIGHEST_SKILL else 99
    fails_from = min(skill + 1, fumbles_from)
    succeeds_from = min((critical_to or critical_limit(skill)) + 1, fails_from)
    return {
        Grade.CRITICAL: range(1, succeeds_from),
        Grade.SUCCESS: range(succeeds_from, fails_from),
        Grade.FAILURE: range(fails_from, fumbles_from),
        Grade.FUMBLE: range(fumbles_from, 101),
    }


@cache
def _ways_within_best(dice: int) -> list[int]:
    """For one units die, the ways to keep one of its best 0, 1… 10 candidates."""
    tens_dice = 1 + abs(dice)
    if dice > 0:
        return [10**tens_dice - (10 - best) ** tens_dice for best in range(11)]
    return [best**tens_dice for best in range(11)]


def _ways_under(start: int, dice: int) -> int:
    """The ways to keep a better grade than the one whose range has this start."""
    # Each units die has `tens` candidates under it, and `extra` of them have one more.
    tens, extra = divmod(start - 1, 10)
    ways = _ways_within_best(dice)
    return (10 - extra) * ways[tens] + (extra and extra * ways[tens + 1])


@lru_cache(maxsize=16)
def ways_by_grade(test: SkillTest) -> dict[Grade, int]:
    return {
        grade: _ways_under(rolls.stop, test.dice) - _ways_under(rolls.start, test.dice)
        for grade, rolls in test.ranges.items()
    }


@lru_cache(maxsize=16)
def _ways_to_keep(test: SkillTest) -> dict[Grade, list[int]]:
    """For each grade, the ways to keep each roll as that grade, with the roll as the index."""
    within = _ways_within_best(test.dice)
    # Each units die hands out the ways for its ten candidates, best first.
    shares = [map(sub, within[1:], within) for _ in range(10)]
    ways = {}
    for grade, rolls in test.ranges.items():
        ways[grade] = by_roll = [0] * 101
        for roll in reversed(rolls) if grade.succeeded else rolls:
            by_roll[roll] = next(shares[roll % 10])
    return ways
