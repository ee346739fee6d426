"""Travel by sea, and storms."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from enum import Enum
from fractions import Fraction
from functools import cached_property
from itertools import accumulate
from typing import NamedTuple, Protocol

from crux_rules.crux.rounding import half
from crux_rules.crux.ships.hulls import Ship
from crux_rules.crux.skill_tests.d100 import Result, SkillTest, net_dice
from crux_rules.crux.skill_tests.long_odds import short_of_certain, sum_of_products
from crux_rules.dice import Dice, DiceRoll
from crux_rules.errors import RulesError, require_between
from crux_rules.house_rules import BOOK, Column, HouseNumber, HouseRules
from crux_rules.reading.dice import parse_dice

STORM_CHANCE = HouseNumber(
    "storm_chance",
    5,
    Column("Daily chance of a storm", high=100, unit="%"),
    "gm-tools/ships-and-sailing/#storms",
)
STORM_DAMAGE = parse_dice("2D6")
FAVOURED_SPEED = 2
LONGEST_VOYAGE = 3_650


class Wind(Enum):
    NORMAL = "Normal"
    STRONG = "Strong"
    CALM = "Calm"

    @property
    def lets_rowers_help(self) -> bool:
        """A rowing Critical adds nothing to a strong wind, and does not move a becalmed ship."""
        return self is Wind.NORMAL


class VoyageRoll(Enum):
    WEATHER = "storm check"
    LOOKOUT = "lookout's test"
    SAILING = "captain's Sailing test"
    DAMAGE = "storm damage"


class VoyageDice(Protocol):
    """Whoever makes a voyage's rolls: the players, or a seed."""

    def weather(self, day: int) -> int: ...

    def test(self, day: int, purpose: VoyageRoll, test: SkillTest) -> Result: ...

    def damage(self, day: int, dice: Dice) -> DiceRoll: ...


def miles_a_day(ship: Ship, wind: Wind, rowing_critical: bool = False) -> int:
    """A strong favourable wind or a rowing Critical doubles the speed, but not twice over."""
    if wind is Wind.CALM:
        return 0
    return ship.miles_a_day * (FAVOURED_SPEED if wind is Wind.STRONG or rowing_critical else 1)


def days_at_sea(miles: int, daily_miles: int) -> Fraction | None:
    """None for a ship that is becalmed."""
    if not daily_miles:
        return None
    if miles > daily_miles * LONGEST_VOYAGE:
        raise RulesError(
            f"A voyage can last at most {LONGEST_VOYAGE:,} days, "
            f"which is {daily_miles * LONGEST_VOYAGE:,} miles at this speed."
        )
    return Fraction(miles, daily_miles)


def rowing_test(ship: Ship, crew_skill: int, situation: int = 0) -> SkillTest:
    return SkillTest(crew_skill, net_dice(ship.manoeuvre, situation))


@dataclass(frozen=True)
class Storm:
    """A storm that struck."""

    rolled: DiceRoll
    sailing: Result

    @property
    def damage(self) -> int:
        return half(self.rolled.total) if self.sailing.succeeded else self.rolled.total


@dataclass(frozen=True)
class Day:
    """One day of the log. `structure` is what the ship has left at the end of it."""

    number: int
    weather: int
    lookout: Result | None
    storm: Storm | None
    structure: int

    @property
    def is_stormy(self) -> bool:
        return bool(self.lookout or self.storm)


@dataclass(frozen=True)
class Passage:
    """The days of a voyage that are out of sight of land.

    A `lookout` who succeeds sees a storm in time to sail round it.
    """

    days: int
    structure: int
    sailing: SkillTest
    lookout: SkillTest | None = None
    house: HouseRules = BOOK

    def __post_init__(self) -> None:
        require_between("Days out of sight of land", self.days, 0, LONGEST_VOYAGE)
        if self.structure < 1:
            raise RulesError("A ship with no structure left is already sinking.")

    @property
    def storm_percent(self) -> int:
        return self.house.number(STORM_CHANCE)

    @cached_property
    def daily_strike(self) -> Fraction:
        """The chance on any one day of a storm that is not sailed round."""
        seen = self.lookout.chance() if self.lookout else 0
        return Fraction(self.storm_percent, 100) * (1 - seen)

    def storm_chance(self) -> float:
        return self.at_least_once(Fraction(self.storm_percent, 100))

    def strike_chance(self) -> float:
        """The chance of at least one storm that is not sailed round."""
        return self.at_least_once(self.daily_strike)

    def at_least_once(self, daily_chance: Fraction) -> float:
        chance = 1 - (1 - float(daily_chance)) ** self.days
        return chance if daily_chance == 1 else short_of_certain(chance)

    def damage_odds(self) -> list[float]:
        """The chance of each total of damage from 0 up. The last entry is sinking."""
        if not (self.days and self.daily_strike):
            return [1.0] + [0.0] * self.structure
        odds = one_day = self._daily_damage_odds()
        # Doubling the days at each binary digit covers ten years in about 20 steps.
        for digit in f"{self.days:b}"[1:]:
            odds = _add_damage(odds, odds)
            if digit == "1":
                odds = _add_damage(odds, one_day)
        return list(map(short_of_certain, odds))

    def sail(self, dice: VoyageDice) -> Iterator[Day]:
        """Roll each day in turn, until the ship arrives or sinks."""
        structure = self.structure
        for number in range(1, self.days + 1):
            weather, lookout, storm = dice.weather(number), None, None
            if weather <= self.storm_percent:
                if self.lookout:
                    lookout = dice.test(number, VoyageRoll.LOOKOUT, self.lookout)
                if not (lookout and lookout.succeeded):
                    rolled = dice.damage(number, STORM_DAMAGE)
                    storm = Storm(rolled, dice.test(number, VoyageRoll.SAILING, self.sailing))
                    structure -= storm.damage
            yield Day(number, weather, lookout, storm, structure)
            if structure <= 0:
                return

    def _daily_damage_odds(self) -> list[float]:
        odds = [float(1 - self.daily_strike)] + [0.0] * self.structure
        weights, halved = STORM_DAMAGE.weights(), self.sailing.chance()
        each_way = self.daily_strike / sum(weights.values())
        eased, full = float(each_way * halved), float(each_way * (1 - halved))
        for total, ways in weights.items():
            odds[min(self.structure, half(total))] += ways * eased
            odds[min(self.structure, total)] += ways * full
        return odds


class Ordeal(NamedTuple):
    """One sailor's storm. Only someone swept overboard tests Athletics."""

    dodge: Result
    athletics: Result | None

    @property
    def drowned(self) -> bool:
        return bool(self.athletics and not self.athletics.succeeded)


@dataclass(frozen=True)
class Sailor:
    """Someone on deck in a storm, with nobody to haul them back aboard."""

    dodge: SkillTest
    athletics: SkillTest

    def ride_out(self, roll: Callable[[str, SkillTest], Result]) -> Ordeal:
        """`roll` is given each skill's name and its test."""
        dodge = roll("Dodge", self.dodge)
        return Ordeal(dodge, None if dodge.succeeded else roll("Athletics", self.athletics))

    def drowns(self) -> Fraction:
        return (1 - self.dodge.chance()) * (1 - self.athletics.chance())

    def survives(self, passage: Passage) -> float:
        """The chance to come through every storm, if the ship stays afloat."""
        lost = passage.at_least_once(passage.daily_strike * self.drowns())
        return short_of_certain(1 - lost) if lost else 1


def mean_damage(odds: Sequence[float]) -> float:
    """From `Passage.damage_odds`."""
    return sum(total * chance for total, chance in enumerate(odds))


def at_least_odds(odds: Sequence[float]) -> list[float]:
    """From `Passage.damage_odds`, the chance of each total or more."""
    return list(map(short_of_certain, accumulate(reversed(odds))))[::-1]


def _add_damage(first: Sequence[float], second: Sequence[float]) -> list[float]:
    """Two stretches of sea in a row. Nothing is subtracted, so tiny chances stay accurate."""
    backwards = second[::-1]
    afloat = [sum_of_products(first[:end], backwards[-end:]) for end in range(1, len(first))]
    return [*afloat, sum_of_products(first, accumulate(backwards))]
