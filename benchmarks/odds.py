"""Times battle, voyage and duel odds against the same questions put to icepool."""

import sys
from collections.abc import Callable, Iterator, Mapping
from fractions import Fraction
from math import isclose
from statistics import median
from time import perf_counter

from benchmarks import Row
from crux_rules.crux.battles.mass_combat import Army, Clash, Position
from crux_rules.crux.battles.odds import ClashOdds, prospects
from crux_rules.crux.ships.duel_odds import duel_odds
from crux_rules.crux.ships.hulls import Feature, Ship
from crux_rules.crux.ships.manoeuvres import Warship
from crux_rules.crux.ships.voyages import Passage
from crux_rules.crux.skill_tests.d100 import SkillTest
from tests.oracles import sea_and_battle as oracle

Figures = Mapping[str, float | Fraction]

RUNS = 7
CACHING_PACKAGES = ("icepool", "crux_rules", "tests")


def battle() -> Figures:
    attacker = Army(1_000, 60, SkillTest(50), trained=True, special=1)
    defender = Army(800, 55, SkillTest(45), equipped=True, position=Position.DEFENSIVE)
    odds = ClashOdds(Clash(attacker, defender))
    figures = {"indecisive": odds.indecisive}
    for side, army in (("a", attacker), ("b", defender)):
        outlook = prospects(army, [odds])
        figures[f"{side}_wins"] = odds.wins[army]
        figures[f"{side}_casualties"] = outlook.casualties
        figures[f"{side}_routs"] = outlook.routs
    return figures


def voyage() -> Figures:
    brig = Ship(2)
    passage = Passage(30, brig.structure, brig.sailing_test(captain=60, crew_skill=55))
    odds = passage.damage_odds()
    mean = sum(damage * chance for damage, chance in enumerate(odds))
    return {"storm": passage.storm_chance(), "sinks": odds[-1], "mean_damage": mean}


def duel() -> Figures:
    brig = Ship(2, frozenset({Feature.ARMOURED, Feature.FAST}), 50)
    ship = Ship(3, frozenset({Feature.HEAVY_WEAPONS}), 60)
    ships = [
        Warship(brig, brig.sailing_test(60, 50), officer=SkillTest(55)),
        Warship(ship, ship.sailing_test(55, 50)),
    ]
    end = duel_odds(ships, [brig.structure, ship.structure], rounds=30)[-1]
    return {
        "a_wins": end.first_wins,
        "b_wins": end.second_wins,
        "both_sink": end.both_sink,
        "undecided": end.undecided,
    }


QUESTIONS: dict[str, tuple[Callable[[], Figures], Callable[[], Figures]]] = {
    "Battle: 1,000 against 800": (
        lambda: oracle.battle(oracle.Side(1_000, 60, 1, 50), oracle.Side(800, 55, 1, 45)),
        battle,
    ),
    "Voyage: a brig, 30 days": (lambda: oracle.voyage(30, 40, captain=60, dice=1), voyage),
    "Duel: a brig and a ship, 30 rounds": (
        lambda: oracle.duel(
            oracle.Vessel(40, knots=6, weapons=50, captain=60, armour=2, officer=55),
            oracle.Vessel(60, knots=4, weapons=60, captain=55, dice=-1, die=12),
            rounds=30,
        ),
        duel,
    ),
}


def measure(*_: object) -> Iterator[Row]:
    for question, (theirs, ours) in QUESTIONS.items():
        their_times, our_times = [], []
        for _ in range(RUNS):
            expected, their_time = _time_cold(theirs)
            figures, our_time = _time_cold(ours)
            for name, value in expected.items():
                assert isclose(figures[name], value, rel_tol=1e-9, abs_tol=1e-12), (question, name)
            their_times.append(their_time)
            our_times.append(our_time)
        slow, fast = median(their_times), median(our_times)
        ratio = f"{fast:.1f} ms, or {slow / fast:.0f} times faster"
        yield question, f"{slow:.0f} ms in icepool", ratio, "10 times faster"


def _time_cold(ask: Callable[[], Figures]) -> tuple[Figures, float]:
    for name, module in list(sys.modules.items()):
        if name.partition(".")[0] in CACHING_PACKAGES:
            for member in vars(module).values():
                if hasattr(type(member), "cache_clear"):
                    member.cache_clear()
    start = perf_counter()
    figures = ask()
    return figures, (perf_counter() - start) * 1_000
