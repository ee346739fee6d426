"""One roll for many people: group tests and sorting tests."""

from collections.abc import Sequence
from dataclasses import dataclass
from operator import attrgetter

from crux_rules.crux.skill_tests.d100 import Result, SkillTest
from crux_rules.errors import RulesError

HELP_DICE = 1
LEAST_HELPING_SKILL = 26


@dataclass(frozen=True)
class Member:
    name: str
    skill: int


def weakest(members: Sequence[Member]) -> Member:
    """Who rolls when any one failure would fail them all."""
    return min(_anyone(members), key=attrgetter("skill"))


def best(members: Sequence[Member]) -> Member:
    """Who rolls when any one success would settle it."""
    return max(_anyone(members), key=attrgetter("skill"))


def helpers(members: Sequence[Member]) -> list[Member]:
    """Those of the others who are skilled enough to help the best."""
    others = list(members)
    others.remove(best(members))
    return [each for each in others if each.skill >= LEAST_HELPING_SKILL]


def read_against(roll: Result, member: Member) -> Result:
    """In a sorting test the candidates are shared, and each member's own skill ranks them."""
    return Result(SkillTest(member.skill, roll.test.dice), roll.candidates)


def _anyone(members: Sequence[Member]) -> Sequence[Member]:
    if not members:
        raise RulesError("A group needs at least one member.")
    return members
