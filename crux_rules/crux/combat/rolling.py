"""Events whose dice depend on how earlier ones fell, as a spell's do, and a reroll of one."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Protocol

from crux_rules.crux.combat.fight import Event, FailedTest, Fight
from crux_rules.crux.skill_tests.d100 import Result, SkillTest
from crux_rules.dice import Dice
from crux_rules.errors import RulesError, require_between
from crux_rules.roller import Roller

# This roll follows from a failed test, so it does not stand when that test is rerolled.
BACKLASH = "backlash"


class Rolls(Protocol):
    """Where the dice come from. Asked twice for one key, it gives the same roll."""

    def test(self, key: str, label: str, test: SkillTest, who: str) -> Result: ...

    def total(self, key: str, label: str, dice: Dice) -> int: ...


@dataclass(frozen=True, kw_only=True)
class RollingEvent(Event):
    """`rolls` has the table's own dice by key, and the rest come from the seed."""

    rolls: Mapping[str, int] = field(default_factory=dict)
    seed: int | None = None
    # Those who have spent a Hero Point on it.
    rerolled: tuple[str, ...] = ()

    def resolve(self, fight: Fight, rolls: Rolls) -> Fight:
        """All that follows, from any source of dice."""
        raise NotImplementedError

    def happen(self, fight: Fight) -> Fight:
        rolls = GivenRolls(self.rolls, self.seed)
        after = self.resolve(fight, rolls)
        before, failed = replace(fight, failed_test=None), dict[str, FailedTest]()
        for key, who in rolls.failed.items():
            if who and fight[who].hero_points and who not in (*self.rerolled, *failed):
                stand = {each: n for each, n in rolls.made.items() if each not in (key, BACKLASH)}
                again = replace(self, rolls=stand, rerolled=(*self.rerolled, who))
                failed[who] = FailedTest(who, before, again)
        tests = tuple(failed.values())
        return replace(after, failed_test=tests[0]._replace(others=tests[1:]) if tests else None)


@dataclass(frozen=True)
class RollAgain(Event):
    """A Hero Point rerolls the test that has just failed in a RollingEvent. Other rolls stand."""

    rolls: Mapping[str, int] = field(default_factory=dict)
    seed: int | None = None
    who: str = ""

    def again(self, fight: Fight) -> tuple[Fight, RollingEvent]:
        """The fight as it was, less the Hero Point, and what happens in it instead."""
        who, before, event, _ = fight.failed_by(self.who)
        if not isinstance(event, RollingEvent):
            raise RulesError("There is no failed test to reroll.")
        before = before.having(replace(before[who], hero_points=before[who].hero_points - 1))
        before = replace(before, told=(f"{who} spends a Hero Point to reroll.",))
        return before, replace(event, rolls={**self.rolls, **event.rolls}, seed=self.seed)

    def happen(self, fight: Fight) -> Fight:
        before, event = self.again(fight)
        return event.happen(before)


class GivenRolls:
    """The table's own dice by key, and then the seed's. `failed` has who failed each test."""

    def __init__(self, given: Mapping[str, int], seed: int | None) -> None:
        self.made, self._seed = dict(given), seed
        self.failed: dict[str, str] = {}

    def test(self, key: str, label: str, test: SkillTest, who: str) -> Result:
        if key not in self.made:
            self.made[key] = test.roll(self._roller(key, label)).roll
        result = test.read([self.made[key]])
        if not result.succeeded:
            self.failed[key] = who
        return result

    def total(self, key: str, label: str, dice: Dice) -> int:
        if key not in self.made:
            self.made[key] = dice.roll(self._roller(key, label)).total
        require_between(f"The total of {dice}", self.made[key], dice.lowest, dice.highest)
        return self.made[key]

    def _roller(self, key: str, label: str) -> Roller:
        if self._seed is None:
            raise RulesError(f"Give the roll for {label}, or a seed.")
        return Roller(self._seed, f"cast {key}")
