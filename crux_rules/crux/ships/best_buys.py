"""The best ships that a budget can buy."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from itertools import combinations
from typing import NamedTuple

from crux_rules.crux.ships.duel_odds import USUAL_ROUNDS, duel_odds
from crux_rules.crux.ships.hulls import HULLS, Feature, Ship
from crux_rules.crux.ships.manoeuvres import Warship
from crux_rules.house_rules import HouseRules

Merit = Fraction | float

# The other features change nothing about cargo, speed or a gunnery duel.
HAULING = (Feature.FAST, Feature.HIGH_CAPACITY)
FIGHTING = (*HAULING, Feature.ARMOURED, Feature.HEAVY_WEAPONS, Feature.MANOEUVRABLE)


class Buy(NamedTuple):
    """A ship, and its tons, its knots or its chance of winning."""

    ship: Ship
    merit: Merit


@dataclass(frozen=True)
class Duel:
    """The enemy to beat, and the captain and crew who would sail against it."""

    enemy: Warship
    captain: int
    crew_skill: int

    def wins(self, ship: Ship) -> float:
        ships = [Warship(ship, ship.sailing_test(self.captain, self.crew_skill)), self.enemy]
        structure = [each.ship.structure for each in ships]
        return duel_odds(ships, structure, USUAL_ROUNDS)[-1].first_wins


def legal_builds(
    house: HouseRules, features: Sequence[Feature], weapons: int | None
) -> Iterator[Ship]:
    """Each hull with each mix of these features. With no `weapons`, it carries all that fit."""
    for hull in house.rows(HULLS).values():
        for count in range(1, len(features) + 1):
            for chosen in combinations(features, count):
                ship = Ship(hull.masts, frozenset(chosen), weapons or 0, hull.key, house)
                if weapons is None:
                    yield replace(ship, weapons=ship.most_weapons)
                elif weapons <= ship.most_weapons:
                    yield ship


def best_buys(builds: Iterable[Ship], budget: int, merit: Callable[[Ship], Merit]) -> list[Buy]:
    """Best first, without any that another matches or beats at no more cost.

    Of two that tie in both, the roomier stays, and then the faster.
    """
    affordable = [Buy(ship, merit(ship)) for ship in builds if ship.cost <= budget]
    affordable.sort(key=lambda buy: (buy.ship.cost, -buy.merit, -buy.ship.cargo, -buy.ship.knots))
    worthwhile: list[Buy] = []
    for buy in affordable:
        if not worthwhile or buy.merit > worthwhile[-1].merit:
            worthwhile.append(buy)
    return worthwhile[::-1]
