"""Battles, voyages and duels, written again from the rules in icepool.

The tests check our odds against these, and the benchmarks time the two side by side.
"""

from dataclasses import dataclass
from fractions import Fraction

import icepool

from tests.oracles.skill_tests import CRITICAL, SUCCESS, opposed_die, skill_die


def passes(skill, dice=0):
    return skill_die(skill, dice).map(lambda rank: rank[0] >= SUCCESS, star=False)


def half_up(number):
    return (number + 1) // 2


@dataclass(frozen=True)
class Side:
    size: int
    tactics: int
    dice: int = 0
    morale: int = 50
    tactician: bool = False
    cornered: bool = False


def clash(a, b):
    """A die of (winner, a's casualties, b's casualties)."""

    def casualties(victim, enemy, grade):
        dealt = {CRITICAL: enemy.size, SUCCESS: half_up(enemy.size)}.get(grade, 0)
        return min(victim.size, half_up(dealt) if victim.tactician else dealt)

    def result(a_grade, b_grade, a_wins):
        winner = "none" if max(a_grade, b_grade) < SUCCESS else "a" if a_wins else "b"
        return winner, casualties(a, b, b_grade), casualties(b, a, a_grade)

    return opposed_die(a.tactics, a.dice, b.tactics, b.dice).map(result, star=True)


def battle(a, b):
    results = clash(a, b)
    winners = results.marginals[0]
    figures = {
        "a_wins": winners.probability("a"),
        "b_wins": winners.probability("b"),
        "indecisive": winners.probability("none"),
    }
    for place, name, enemy, side in ((1, "a", "b", a), (2, "b", "a", b)):
        tested = sum(
            results.probability(result)
            for result in results
            if result[0] == enemy and result[place] < side.size and not side.cornered
        )
        figures[f"{name}_casualties"] = results.marginals[place].mean()
        figures[f"{name}_routs"] = tested * passes(side.morale).probability(False)
    return figures


def voyage(days, structure, captain, dice=0, lookout=0):
    stormy = icepool.d(100) <= 5
    strikes = passes(lookout).if_else(False, stormy) if lookout else stormy
    storm = icepool.map(
        lambda damage, halved: half_up(damage) if halved else damage,
        2 @ icepool.d(6),
        passes(captain, dice),
    )
    damage = (days @ strikes.simplify().if_else(storm.simplify(), 0)).clip(0, structure)
    return {
        "storm": 1 - stormy.probability(False) ** days,
        "sinks": damage.probability(structure),
        "mean_damage": damage.mean(),
    }


@dataclass(frozen=True)
class Vessel:
    structure: int
    knots: int
    weapons: int
    captain: int
    dice: int = 0
    die: int = 8
    armour: int = 0
    officer: int = 0


def volley(ship, target):
    """A die of the damage from one round of trying for a Broadside."""
    hit = icepool.d(ship.die).map(lambda damage: max(0, damage - target.armour))

    def fire(broadside, directed):
        return (1 + broadside) @ passes(ship.weapons, int(directed)).if_else(hit, 0)

    return icepool.map(fire, passes(ship.captain, ship.dice), passes(ship.officer)).simplify()


def duel(a, b, rounds):
    """Follows each ship alone, which is as quick as icepool can be made for this."""

    def sinking_round(ship, enemy):
        damage, left, sunk_by = volley(enemy, ship), icepool.Die([ship.structure]), [0]
        for _ in range(rounds):
            left = (left - damage).clip(0, None)
            sunk_by.append(left.probability(0))
        return sunk_by

    a_sunk, b_sunk = sinking_round(a, b), sinking_round(b, a)
    figures = dict.fromkeys(["a_wins", "b_wins", "both_sink"], Fraction())
    tie = "both_sink" if a.knots == b.knots else "a_wins" if a.knots > b.knots else "b_wins"
    for turn in range(1, rounds + 1):
        a_sinks, b_sinks = a_sunk[turn] - a_sunk[turn - 1], b_sunk[turn] - b_sunk[turn - 1]
        figures["a_wins"] += b_sinks * (1 - a_sunk[turn])
        figures["b_wins"] += a_sinks * (1 - b_sunk[turn])
        figures[tie] += a_sinks * b_sinks
    return figures | {"undecided": (1 - a_sunk[-1]) * (1 - b_sunk[-1])}


def duel_by_brute_force(a, b, rounds):
    """Plays out both ships together, assuming nothing. Only small duels are quick enough."""

    def fight(state, to_a, to_b):
        a_left, b_left = state
        if min(state) == 0:
            return state
        a_after, b_after = max(0, a_left - to_a), max(0, b_left - to_b)
        if a.knots > b.knots and b_after == 0:
            return a_left, 0
        if b.knots > a.knots and a_after == 0:
            return 0, b_left
        return a_after, b_after

    state, to_a, to_b = icepool.Die([(a.structure, b.structure)]), volley(b, a), volley(a, b)
    for _ in range(rounds):
        state = icepool.map(fight, state, to_a, to_b, star=False)
    names = {(1, 0): "a_wins", (0, 1): "b_wins", (0, 0): "both_sink", (1, 1): "undecided"}
    ends = state.map(lambda a_left, b_left: names[a_left > 0, b_left > 0], star=True)
    return {name: ends.probability(name) for name in names.values()}
