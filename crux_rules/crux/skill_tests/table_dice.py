"""Dice for a long procedure, some rolled at the table and the rest from a seed."""

from collections import deque
from collections.abc import Iterable, Mapping, Sequence
from enum import Enum
from typing import Generic, TypeVar

from crux_rules.crux.skill_tests.d100 import Result, SkillTest
from crux_rules.dice import Dice, DiceRoll
from crux_rules.errors import RulesError
from crux_rules.roller import Roller

Purpose = TypeVar("Purpose", bound=Enum)


class MissingRollError(RulesError):
    """The real dice ran out, and there is no seed. The message names the roll."""


class TableDice(Generic[Purpose]):
    """Each purpose has its own stream, named after it, and its own queue of real dice.

    A seeded die is drawn even when a real one replaces it, so that later rolls do not shift.
    """

    def __init__(self, seed: int | None, owner: str) -> None:
        self._seed, self._owner = seed, owner
        self._rollers: dict[Purpose, Roller] = {}
        self._real: dict[Purpose, deque[int]] = {}

    def supply(self, real: Mapping[Purpose, Sequence[int]]) -> None:
        """Use these first: the kept roll of each test, and the total of any other roll."""
        self._real = {purpose: deque(rolls) for purpose, rolls in real.items()}

    def unused(self) -> dict[Purpose, tuple[int, ...]]:
        return {purpose: tuple(rolls) for purpose, rolls in self._real.items() if rolls}

    def d100(self, purpose: Purpose) -> int:
        seeded = self._roller(purpose).die(100)
        return self._next_real(purpose) or seeded

    def test(self, purpose: Purpose, test: SkillTest) -> Result:
        seeded = test.roll(self._roller(purpose))
        real = self._next_real(purpose)
        return test.read([real]) if real else seeded

    def roll(self, purpose: Purpose, dice: Dice) -> DiceRoll:
        seeded = dice.roll(self._roller(purpose))
        real = self._next_real(purpose)
        return DiceRoll(Dice((), real), ()) if real else seeded

    def _next_real(self, purpose: Purpose) -> int | None:
        if queue := self._real.get(purpose):
            return queue.popleft()
        if self._seed is None:
            raise MissingRollError(purpose.value)
        return None

    def _roller(self, purpose: Purpose) -> Roller:
        if purpose not in self._rollers:
            # With no seed, what it rolls is never used.
            self._rollers[purpose] = Roller(self._seed or 0, f"{self._owner} {purpose.name}")
        return self._rollers[purpose]


def within_range(dice: Dice, totals: Iterable[int]) -> bool:
    """Whether totals from the table lie between the least and the most that these dice roll."""
    return all(dice.lowest <= total <= dice.highest for total in totals)
