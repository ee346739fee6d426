"""One roll for many people: group tests and sorting tests."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from operator import attrgetter

from crux_rules.crux.skill_tests.d100 import Grade, Result, SkillTest
from crux_rules.errors import RulesError

HELP_DICE = 1
LEAST_HELPING_SKILL = 26


@dataclass(frozen=True)
class Member:
    name: str
    skill: int


def weakest(members: Sequence[Member]) -> Member:
    """Who rolls when any one failure would fail them all."""
    return min(_non_empty(members), key=attrgetter("skill"))


def best(members: Sequence[Member]) -> Member:
    """Who rolls when any one success would settle it."""
    return max(_non_empty(members), key=attrgetter("skill"))


def helpers(members: Sequence[Member]) -> list[Member]:
    """Those of the others who are skilled enough to help the best."""
    others = list(members)
    others.remove(best(members))
    return [each for each in others if each.skill >= LEAST_HELPING_SKILL]


def read_against(roll: Result, member: Member) -> Result:
    """In a sorting test the candidates are shared, and each member's own skill ranks them."""
    return Result(SkillTest(member.skill, roll.test.dice), roll.candidates)


class SortingOdds:
    """The chances for a group that shares one roll."""

    def __init__(self, members: Sequence[Member], dice: int) -> None:
        tests = {each.skill: SkillTest(each.skill, dice) for each in members}
        odds = {skill: test.odds() for skill, test in tests.items()}
        self.by_skill = {skill: test.chance() for skill, test in tests.items()}
        # Whenever one of them succeeds, so does everyone more skilled.
        self.all_succeed = self.by_skill[weakest(members).skill]
        self.any_succeed = self.by_skill[best(members).skill]
        self.mean_successes = sum((self.by_skill[each.skill] for each in members), Fraction())
        self.mean_shares = {
            grade: sum((odds[each.skill][grade] for each in members), Fraction()) / len(members)
            for grade in Grade
        }


def _non_empty(members: Sequence[Member]) -> Sequence[Member]:
    if not members:
        raise RulesError("A group needs at least one member.")
    return members
