"""Asks for one ship's rolls in a round. The keys and streams here are kept for ever."""

from collections import Counter

from calculators.crux.common import roll_test
from calculators.crux.naval.record import LETTERS, Orders
from calculators.crux.ship.dice import made, within_range
from calculators.kit.rolls.rolling import Rolling
from crux_rules.crux.ships.fight_log import FightRoll
from crux_rules.crux.skill_tests.d100 import Result, SkillTest
from crux_rules.dice import Dice, DiceRoll

_WHO = {
    FightRoll.SAILING: "{}'s captain: Sailing",
    FightRoll.OFFICER: "{}'s officer: Ranged Combat",
    FightRoll.SHOT: "{} fires: weapons",
    FightRoll.HIT: "{} hits, for damage",
    FightRoll.RAM: "{} rams, for damage",
    FightRoll.BOARDING: "{}'s captain, over the free boarding: Sailing",
}


def round_part(number: int) -> str:
    """The key of a round, with which the key of each of its rolls begins."""
    return f"{number}-"


class Asker:
    def __init__(self, rolling: Rolling, number: int, side: str, name: str, orders: Orders) -> None:
        self._rolling, self._number, self._side, self._name = rolling, number, side, name
        self._real = orders.real_dice
        self._asked: Counter[FightRoll] = Counter()
        # Not an error, because a ship can be edited after its real dice have been logged.
        self.damage_fits = True

    def test(self, purpose: FightRoll, test: SkillTest) -> Result:
        key, who, real, stream = self._next(purpose)
        given = test.read([real]) if real else None
        return made(roll_test(self._rolling, key, who, test, real=given, stream=stream))

    def damage(self, purpose: FightRoll, dice: Dice) -> DiceRoll:
        key, sentence, real, stream = self._next(purpose)
        rolled = made(self._rolling.total(key, sentence, dice, real=real, stream=stream))
        self.damage_fits &= within_range(dice, [rolled.total])
        return rolled

    def unused(self) -> dict[FightRoll, list[int]]:
        left = {each: list(rolls[self._asked[each] :]) for each, rolls in self._real.items()}
        return {purpose: rolls for purpose, rolls in left.items() if rolls}

    def _next(self, purpose: FightRoll) -> tuple[str, str, int | None, str]:
        """A roll's key and its words, the log's own die for it if any, and the seed's stream."""
        earlier, rolls = self._asked[purpose], self._real.get(purpose, ())
        self._asked[purpose] += 1
        # Damage goes by its shot, so that mending a first shot does not hand it the second's.
        second = self._asked[FightRoll.SHOT] > 1 and purpose in (FightRoll.SHOT, FightRoll.HIT)
        key = f"{round_part(self._number)}{self._side}{LETTERS[purpose]}{'2' * second}"
        words = _WHO[purpose].format(self._name)
        if second and purpose is FightRoll.SHOT:
            words = f"{self._name} fires again: weapons"
        real = rolls[earlier] if earlier < len(rolls) else None
        return key, f"Round {self._number}. {words}", real, f"{self._side} {purpose.name}"
