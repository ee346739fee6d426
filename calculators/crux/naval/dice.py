"""Asks for one ship's rolls in a round. The keys and streams here are kept for ever."""

from calculators.crux.common import roll_test
from calculators.kit.rolls.rolling import Rolling, required
from crux_rules.crux.ships.fight_log import FightRoll
from crux_rules.crux.skill_tests.d100 import Result, SkillTest
from crux_rules.dice import Dice, DiceRoll

LETTERS = {
    FightRoll.SAILING: "s",
    FightRoll.OFFICER: "o",
    FightRoll.SHOT: "h",
    FightRoll.HIT: "d",
    FightRoll.RAM: "r",
    FightRoll.BOARDING: "g",
}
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


def roll_key(number: int, side: str, purpose: FightRoll, *, second_shot: bool = False) -> str:
    return f"{round_part(number)}{side}{LETTERS[purpose]}{'2' * second_shot}"


class Asker:
    def __init__(self, rolling: Rolling, number: int, side: str, name: str) -> None:
        self._rolling, self._number, self._side, self._name = rolling, number, side, name
        self._shots = 0
        # False once the log has forced a total that the ship's dice cannot roll.
        self.damage_fits = True

    def test(self, purpose: FightRoll, test: SkillTest) -> Result:
        self._shots += purpose is FightRoll.SHOT
        key, who, stream = self._describe(purpose)
        return required(roll_test(self._rolling, key, who, test, stream=stream))

    def damage(self, purpose: FightRoll, dice: Dice) -> DiceRoll:
        key, sentence, stream = self._describe(purpose)
        rolled = required(self._rolling.total(key, sentence, dice, stream=stream))
        self.damage_fits &= dice.lowest <= rolled.total <= dice.highest
        return rolled

    def _describe(self, purpose: FightRoll) -> tuple[str, str, str]:
        """A roll's key, the sentence that asks for it, and its stream of the seed."""
        # Damage is keyed by its shot, so changing the first shot leaves the second's damage alone.
        second = self._shots > 1 and purpose in (FightRoll.SHOT, FightRoll.HIT)
        words = _WHO[purpose].format(self._name)
        if second and purpose is FightRoll.SHOT:
            words = f"{self._name} fires again: weapons"
        key = roll_key(self._number, self._side, purpose, second_shot=second)
        return key, f"Round {self._number}. {words}", f"{self._side} {purpose.name}"
