"""Asks for a voyage's rolls, one at a time. The keys and streams here are kept for ever."""

from collections.abc import Callable

from calculators.crux.common import roll_test
from calculators.kit.answer import Button
from calculators.kit.formats import d100
from calculators.kit.rolls.rolling import Rolling, required
from crux_rules.crux.ships.voyages import STORM_CHANCE, VoyageRoll
from crux_rules.crux.skill_tests.d100 import Result, SkillTest
from crux_rules.dice import Dice, DiceRoll
from crux_rules.house_rules import HouseRules

# The storm checks are a part of their own, so that the site can roll those and no player's dice.
_WEATHER = "weather"
_TESTS = {VoyageRoll.LOOKOUT: ("lookout", "Perception"), VoyageRoll.SAILING: ("captain", "Sailing")}


class Asker:
    def __init__(self, rolling: Rolling, name: str, house: HouseRules) -> None:
        self._rolling, self._whose = rolling, f"{name}'s" if name else "the"
        self._storm_on = d100(house.number(STORM_CHANCE))
        self.last_asked = "the rowers' Sailing test"

    def rowers(self, test: SkillTest) -> Result | None:
        who = f"Setting out, {self._whose} rowers: Sailing"
        return roll_test(self._rolling, "rowers", who, test, stream="voyage rowers")

    def weather(self, day: int) -> int:
        stream = self._start(day, VoyageRoll.WEATHER)
        sentence = f"Day {day:,}: a storm on {self._storm_on} or less"
        self._rolling.begin(_WEATHER, seeded=True)
        rolled = self._rolling.d100(f"d{day}", sentence, stream=stream)
        self._rolling.begin("", seeded=True)
        return required(rolled)

    def test(self, day: int, purpose: VoyageRoll, test: SkillTest) -> Result:
        stream = self._start(day, purpose)
        post, skill = _TESTS[purpose]
        who = f"Day {day:,}, {self._whose} {post}: {skill}"
        return required(roll_test(self._rolling, f"d{day}{post}", who, test, stream=stream))

    def damage(self, day: int, dice: Dice) -> DiceRoll:
        stream = self._start(day, VoyageRoll.DAMAGE)
        sentence = f"Day {day:,}, the storm's damage"
        return required(self._rolling.total(f"d{day}damage", sentence, dice, stream=stream))

    def sailor(self, day: int, number: int) -> Callable[[str, SkillTest], Result]:
        def roll(skill: str, test: SkillTest) -> Result:
            key, who = f"d{day}{skill.lower()}{number}", f"Day {day:,}, sailor {number}: {skill}"
            return required(roll_test(self._rolling, key, who, test, stream=f"voyage {key}"))

        return roll

    def to_next_storm(self) -> Button | None:
        return self._rolling.part_button(_WEATHER, "Skip to the next storm")

    def _start(self, day: int, purpose: VoyageRoll) -> str:
        """Note which roll is being asked for, and return its stream of the seed."""
        self.last_asked = f"the {purpose.value} on day {day:,}"
        return f"voyage {purpose.name}"
