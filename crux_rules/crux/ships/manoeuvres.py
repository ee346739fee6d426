"""Naval combat: a ship's gunnery, and the odds of its manoeuvres."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property, lru_cache, partial
from typing import NamedTuple

from crux_rules.crux.rounding import half
from crux_rules.crux.ships.hulls import Feature, Ship
from crux_rules.crux.skill_tests.d100 import SkillTest, contest, net_dice
from crux_rules.dice import Dice

OFFICER_DICE = 1
BROADSIDE_SHOTS = 2


@dataclass(frozen=True)
class Warship:
    """A ship with its captain's test, and its weapons officer's Ranged Combat if it has one."""

    ship: Ship
    sailing: SkillTest
    officer: SkillTest | None = None
    gunnery_dice: int = 0

    def shot(self, directed: bool) -> SkillTest:
        """A shot is `directed` in a round when the weapons officer succeeds."""
        return SkillTest(self.ship.weapons, net_dice(self.gunnery_dice, OFFICER_DICE * directed))

    @cached_property
    def aims(self) -> list[tuple[Fraction, Fraction]]:
        """The chance of each way the officer's test can go, and of a hit when it goes that way."""
        if not self.officer:
            return [(Fraction(1), self.shot(False).chance())]
        directed = self.officer.chance()
        return [(directed, self.shot(True).chance()), (1 - directed, self.shot(False).chance())]

    @cached_property
    def hit_chance(self) -> Fraction:
        return sum((chance * hit for chance, hit in self.aims), Fraction())

    @cached_property
    def sailing_chance(self) -> Fraction:
        """The chance of a Broadside, or of an Evade."""
        return self.sailing.chance()

    def mean_shot(self, target: Ship) -> Fraction:
        return self.hit_chance * _mean_damage(self.ship.weapon_damage, target)

    def mean_broadside(self, target: Ship) -> Fraction:
        """A round in which it tries for a Broadside, whether or not it gets one."""
        return self.mean_shot(target) * (1 + self.sailing_chance * (BROADSIDE_SHOTS - 1))

    def recoil(self, rolled: int) -> int:
        return _recoil(self.ship, rolled)

    def mean_ram(self, target: Ship) -> Fraction:
        return _mean_damage(self.ship.ram_damage, target)

    def mean_recoil(self) -> Fraction:
        return _mean_recoil(self.ship)


class ManoeuvreOdds(NamedTuple):
    """One ship's chances against an enemy that resists, but does not Evade."""

    # To close or to part at contact, which only takes winning the opposed test.
    contact: Fraction
    # To ram, to board or to break off, which takes succeeding as well.
    opposed: Fraction
    ram_and_board: Fraction
    mean_ram_attempt: Fraction


def manoeuvre_odds(own: Warship, enemy: Warship) -> ManoeuvreOdds:
    wins, opposed = contest(own.sailing, enemy.sailing)
    return ManoeuvreOdds(wins, opposed, opposed * opposed, opposed * own.mean_ram(enemy.ship))


def is_fight_over(structure: Iterable[int]) -> bool:
    """A ship at 0 structure or less is sinking."""
    return min(structure) <= 0


def turn_order(first: Warship, second: Warship) -> list[tuple[int, ...]]:
    """The ships, as 0 and 1, in groups that act together. The faster acts first."""
    if first.ship.knots == second.ship.knots:
        return [(0, 1)]
    return [(0,), (1,)] if first.ship.knots > second.ship.knots else [(1,), (0,)]


@lru_cache(maxsize=16)
def _mean_damage(dice: Dice, target: Ship) -> Fraction:
    return _mean(dice, target.after_armour)


def _recoil(rammer: Ship, rolled: int) -> int:
    """What a rammer takes itself: half of the roll, less its own armour."""
    return 0 if Feature.RAM in rammer.features else rammer.after_armour(half(rolled))


@lru_cache(maxsize=8)
def _mean_recoil(rammer: Ship) -> Fraction:
    return _mean(rammer.ram_damage, partial(_recoil, rammer))


def _mean(dice: Dice, suffered: Callable[[int], int]) -> Fraction:
    weights = dice.weights()
    total = sum(suffered(rolled) * ways for rolled, ways in weights.items())
    return Fraction(total, sum(weights.values()))
