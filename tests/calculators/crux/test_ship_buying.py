"""The best ship for a budget, against trying every hull with every mix of features."""

from functools import cache
from itertools import combinations

import pytest

from calculators import run
from crux_rules.crux.ships import Feature, Ship
from crux_rules.crux.ships.best_buys import FIGHTING, Duel, best_buys, legal_builds
from crux_rules.crux.ships.manoeuvres import Warship
from crux_rules.house_rules import BOOK, HouseRules
from tests.oracles import sea_and_battle as oracle
from tests.support.taps import actions, answer, tap

MIXES = [frozenset(mix) for count in range(9) for mix in combinations(Feature, count)]


@cache
def every_ship(weapons):
    ships = (Ship(masts, mix, weapons) for masts in (1, 2, 3) for mix in MIXES)
    return [(ship.cost, ship.cargo, ship.knots, ship) for ship in ships if not ship.breaches()]


def figures(**inputs):
    return run("ship", inputs)["figures"]


@pytest.mark.parametrize("weapons", [0, 50, 60, 80, 100])
@pytest.mark.parametrize(("goal", "column"), [("cargo", 1), ("speed", 2)])
def test_cargo_and_speed_match_brute_force(goal, column, weapons):
    for budget in (4_999, 5_000, 7_499, 7_500, 15_000, 22_500, 40_000, 50_000, 10**9):
        found = figures(budget=budget, goal=goal, weapons=weapons)
        affordable = [each for each in every_ship(weapons) if each[0] <= budget]
        if not affordable:
            assert found == {"least_cost": min(each[0] for each in every_ship(weapons))}
            continue
        best = max(affordable, key=lambda each: (each[column], -each[0]))
        assert (found["best_cost"], found[f"best_{goal}"]) == (best[0], float(best[column]))


def test_the_builds_for_a_fight_are_those_that_no_other_beats_at_no_more_cost():
    enemy = Ship(1, frozenset({Feature.ARMOURED}), 40)
    duel = Duel(Warship(enemy, enemy.sailing_test(55, 50)), 60, 50)
    ships = [
        each[3] for arms in range(0, 101, 10) for each in every_ship(arms) if each[0] <= 22_500
    ]
    scores = {(ship.cost, duel.wins(ship)) for ship in ships}
    unbeaten = [
        (cost, wins)
        for cost, wins in sorted(scores, reverse=True)
        if not any(c <= cost and w >= wins and (c, w) != (cost, wins) for c, w in scores)
    ]
    buys = best_buys(legal_builds(BOOK, FIGHTING, None), 22_500, duel.wins)
    assert [(buy.ship.cost, buy.merit) for buy in buys] == unbeaten


def test_the_chance_of_winning_is_the_oracles_and_the_naval_calculators():
    inputs = {"budget": "5000", "goal": "fight", "weapons": "50", "vs_hull": "sloop"}
    inputs |= {"vs_weapons": "30", "captain": "65"}
    wins = run("ship", inputs)["figures"]["best_wins"]
    ours, theirs = oracle.Vessel(20, 6, 50, 65, dice=1), oracle.Vessel(20, 6, 30, 50, dice=1)
    assert wins == pytest.approx(oracle.duel(ours, theirs, 30)["a_wins"])
    assert run("naval", tap("ship", inputs, "See the best one's duel"))["figures"]["a_wins"] == wins


@pytest.mark.parametrize("goal", ["cargo", "speed", "fight"])
@pytest.mark.parametrize("fitted", [{}, {"hull": "ship", "masts": "5", "features": "ram"}])
def test_one_tap_fits_out_the_best(goal, fitted):
    inputs = {"budget": "40,000 SP", "goal": goal} | fitted
    best, after = figures(**inputs), tap("ship", inputs, "Use", nth=0)
    found = figures(**after)
    for name in ("cost", "cargo", "speed"):
        assert found[name] == best[f"best_{name}"] == found[f"best_{name}"]
    assert "As fitted" in run("ship", after)["text"]


def test_house_hulls_and_prices_are_shopped_for():
    cog = {"masts": 1, "crew": 8, "cost": 9_000, "manoeuvre": -1, "knots": 3, "structure": 30}
    house = HouseRules({"hulls": {"Cog": cog | {"cargo": 40}}})
    report = run("ship", {"budget": "40000"}, house_rules=house)
    assert report["headline"] == "Cog (High capacity): 9,000 SP, 56 tons"


def test_too_small_a_budget_offers_the_least_that_will_do():
    [button] = actions(answer("ship", {"budget": "100", "weapons": "60"}).blocks)
    assert button.sets == {"budget": "15000"}


def test_after_the_best_come_the_cheapest_builds_that_read_differently():
    text = run("ship", {"budget": "80000", "goal": "fight"})["text"]
    assert text.count("wins >99.9%") == 3  # The headline, the best, and the cheapest such.
    assert "22,500 SP" in text


def test_one_tap_widens_a_search_that_a_tried_build_narrowed():
    asked = {"budget": "14000", "goal": "fight"}
    tried = tap("ship", asked, "Use", nth=2)
    widened = tap("ship", tried, "Compare any weapons")
    assert figures(**tried)["best_wins"] < figures(**asked)["best_wins"]
    assert figures(**widened)["best_wins"] == figures(**asked)["best_wins"]
