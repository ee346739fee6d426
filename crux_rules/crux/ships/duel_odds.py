"""The odds of a gunnery duel, in which both ships try for a Broadside every round.

Until one ship sinks, the damage to each is independent of the other's. So each is followed
alone, and by the number of hits that it can still take, which is far shorter than by damage.
"""

from collections.abc import Sequence
from functools import lru_cache
from itertools import accumulate
from operator import mul, sub
from typing import NamedTuple

from crux_rules.crux.ships.hulls import Ship
from crux_rules.crux.ships.manoeuvres import Warship, turn_order
from crux_rules.crux.skill_tests.long_odds import short_of_certain
from crux_rules.errors import require_between

MOST_ROUNDS = 200
USUAL_ROUNDS = 30
NEGLIGIBLE = 1e-15


class Standing(NamedTuple):
    """The chance of each state of the duel, at the end of some round."""

    first_wins: float
    second_wins: float
    both_sink: float
    undecided: float


def duel_odds(ships: Sequence[Warship], structure: Sequence[int], rounds: int) -> list[Standing]:
    """The standing after each round. It stops early once the duel is all but surely over."""
    require_between("Rounds", rounds, 1, MOST_ROUNDS)
    first, second = ships
    first_sunk, second_sunk = (left <= 0 for left in structure)
    if first_sunk or second_sunk:
        both = first_sunk and second_sunk
        return [Standing(float(not first_sunk), float(not second_sunk), float(both), 0.0)]

    opening = turn_order(first, second)[0]
    standings = []
    first_wins = second_wins = both_sink = 0.0
    for (first_sinks, first_floats), (second_sinks, second_floats) in zip(
        _under_fire(first.ship, structure[0], second, rounds),
        _under_fire(second.ship, structure[1], first, rounds),
        strict=True,
    ):
        # When each would sink the other this round, the one that fires first is spared.
        together = first_sinks * second_sinks
        first_wins += second_sinks * first_floats + together * (opening == (0,))
        second_wins += first_sinks * second_floats + together * (opening == (1,))
        both_sink += together * (opening == (0, 1))
        undecided = first_floats * second_floats
        if first_wins or second_wins:
            chances = (first_wins, second_wins, both_sink, undecided)
            standings.append(Standing(*map(short_of_certain, chances)))
        else:
            standings.append(Standing(0.0, 0.0, 0.0, 1.0))
        # Stopping before an armed ship has any chance would call its win impossible.
        both_counted = (first_wins or not first.ship.weapons) and (
            second_wins or not second.ship.weapons
        )
        if undecided < NEGLIGIBLE and both_counted:
            break
    return standings


def _under_fire(
    target: Ship, structure: int, enemy: Warship, rounds: int
) -> list[tuple[float, float]]:
    """For each round, the chance that the target sinks in it, and that it is afloat after it."""
    # A weapon rolls one die. A hit that armour stops counts as a miss, and the rest are uniform.
    sides = enemy.ship.weapon_damage.highest
    most_damage = target.after_armour(sides)
    return _worn_down(structure, most_damage, rounds, *_hits_a_round(enemy, most_damage / sides))


# Cached, because an edit to one ship often leaves the other's fire unchanged.
@lru_cache(maxsize=16)
def _worn_down(
    structure: int, most_damage: int, rounds: int, none: float, one: float, two: float
) -> list[tuple[float, float]]:
    needed = [*_hits_to_sink(structure, most_damage), 0.0, 0.0]
    by_round = []
    for _ in range(rounds):
        sinks = needed[0] * (one + two) + needed[1] * two
        needed[:-2] = [
            none * same + one * next_up + two * two_up
            for same, next_up, two_up in zip(needed, needed[1:], needed[2:], strict=False)
        ]
        by_round.append((sinks, sum(needed)))
    return by_round


def _hits_a_round(ship: Warship, pierces: float) -> list[float]:
    """The chances of 0, 1 and 2 hits. Both shots share the one officer's test."""
    broadside = float(ship.sailing_chance)
    odds = [0.0, 0.0, 0.0]
    for chance, aim in ship.aims:
        hit = float(aim) * pierces
        miss = 1 - hit
        once, twice = (miss, hit, 0), (miss * miss, 2 * miss * hit, hit * hit)
        for hits in range(3):
            odds[hits] += float(chance) * ((1 - broadside) * once[hits] + broadside * twice[hits])
    return odds


@lru_cache(maxsize=16)
def _hits_to_sink(structure: int, most_damage: int) -> list[float]:
    """The chance that it takes exactly 1, 2, 3… hits, each doing from 1 to `most_damage`."""
    # Whole numbers of ways, by the damage taken so far: subtracting them loses nothing.
    ways = [1] + [0] * (structure - 1)
    odds = []
    for hits in range(1, structure + 1):
        sinking = sum(map(mul, reversed(ways), range(most_damage, 0, -1)))
        odds.append(sinking / most_damage**hits)
        # Past the likeliest number, the odds only fall.
        if hits > 1 and odds[-1] < odds[-2] < NEGLIGIBLE:
            break
        running = [0, *accumulate(ways[:-1])]
        ways = running[:most_damage] + list(map(sub, running[most_damage:], running))
    return odds
