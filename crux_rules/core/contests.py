"""Opposed contests: the common pairs of skills, and who wins."""

from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum
from fractions import Fraction

from crux_rules.core.skill_rolls import FULL_SKILL, ROLLS, Level, SkillRoll


class Situation(Enum):
    SNEAKING = "Sneaking"
    LYING = "Lying"
    BARGAINING = "Bargaining"
    STAREDOWN = "Staredown"
    CROWD_SPEECH = "Crowd speech"
    CHASE = "Chase on foot"
    POISON = "Poison or disease onset"
    WOUND_SHOCK = "Serious or Major Wound shock"


@dataclass(frozen=True)
class Pairing:
    skill: str
    against: str


CONTESTS = {
    Situation.SNEAKING: Pairing("Stealth", "Perception (or Track)"),
    Situation.LYING: Pairing("Deceit", "Insight"),
    Situation.BARGAINING: Pairing("Commerce", "Commerce (or Influence)"),
    Situation.STAREDOWN: Pairing("Willpower", "Willpower"),
    Situation.CROWD_SPEECH: Pairing("Oratory", "Willpower"),
    Situation.CHASE: Pairing("Athletics", "Athletics or Endurance"),
    Situation.POISON: Pairing("Endurance (or Willpower)", "Potency"),
    Situation.WOUND_SHOCK: Pairing("Endurance", "The attack roll that wounded you"),
}


class Outcome(Enum):
    WIN = "You win"
    LOSE = "You lose"
    TIE = "A tie"
    BOTH_FAIL = "Both fail"


@dataclass(frozen=True)
class Contest:
    """The better level of success wins, then the higher die. If both fail, nobody wins.

    `cut` is what has already come off both skills.
    """

    yours: SkillRoll
    theirs: SkillRoll
    cut: int = 0

    @classmethod
    def between(cls, yours: SkillRoll, theirs: SkillRoll) -> "Contest":
        """When the top skill is over 100, its excess comes off both."""
        cut = max(yours.skill or 0, theirs.skill or 0, FULL_SKILL) - FULL_SKILL
        return cls(_less(yours, cut), _less(theirs, cut), cut)

    def outcome(self, your_roll: int, their_roll: int) -> Outcome:
        yours = self.yours.level(your_roll), your_roll
        theirs = self.theirs.level(their_roll), their_roll
        if not (yours[0].succeeded or theirs[0].succeeded):
            return Outcome.BOTH_FAIL
        if yours == theirs:
            return Outcome.TIE
        return Outcome.WIN if yours > theirs else Outcome.LOSE

    def odds(self, their_rolls: Sequence[int] = ROLLS) -> dict[Outcome, Fraction]:
        """The chance of each outcome. Pass their one roll when it has already been made."""
        yours = _ranked_successes(self.yours, ROLLS)
        theirs = _ranked_successes(self.theirs, their_rolls)
        pairs = len(ROLLS) * len(their_rolls)
        wins = sum(self.beaten(their_rolls).values())
        ties = len(set(yours) & set(theirs))
        both_fail = (len(ROLLS) - len(yours)) * (len(their_rolls) - len(theirs))
        return {
            Outcome.WIN: Fraction(wins, pairs),
            Outcome.LOSE: Fraction(pairs - wins - ties - both_fail, pairs),
            Outcome.TIE: Fraction(ties, pairs),
            Outcome.BOTH_FAIL: Fraction(both_fail, pairs),
        }

    def beaten(self, their_rolls: Sequence[int] = ROLLS) -> dict[int, int]:
        """For each roll of yours that succeeds, how many of their rolls it beats."""
        theirs = _ranked_successes(self.theirs, their_rolls)
        failures = len(their_rolls) - len(theirs)
        return {
            roll: failures + bisect_left(theirs, (level, roll))
            for level, roll in _ranked_successes(self.yours, ROLLS)
        }


def _less(side: SkillRoll, cut: int) -> SkillRoll:
    return side if side.skill is None else SkillRoll(max(0, side.skill - cut))


def _ranked_successes(side: SkillRoll, rolls: Sequence[int]) -> list[tuple[Level, int]]:
    """Those of the rolls that succeed, worst first."""
    levels = (Level.SUCCESS, Level.CRITICAL)
    return [(level, roll) for level in levels for roll in side.ranges[level] if roll in rolls]
