"""The exact odds of a clash, and of what becomes of each army."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import reduce

from crux_rules.crux.battles.mass_combat import Army, Clash, Fate, Toll
from crux_rules.crux.skill_tests.d100 import opposed_ways, ways_by_grade

# How many of the equally likely ways give each toll. Whole numbers add far faster than fractions.
TollWays = Mapping[Toll, int]


class ClashOdds:
    """Who wins a clash, and what it may cost each army."""

    def __init__(self, clash: Clash) -> None:
        self.clash = clash
        self._outcomes = opposed_ways(clash.test(clash.attacker), clash.test(clash.defender))
        victors: dict[Army | None, int] = defaultdict(int)
        for outcome, count in self._outcomes.items():
            victors[clash.victor(outcome)] += count
        all_ways = sum(victors.values())
        self.wins = {army: Fraction(victors[army], all_ways) for army in clash.armies}
        self.indecisive = Fraction(victors[None], all_ways)

    def mean_casualties(self, army: Army) -> Fraction:
        """They rest on the enemy's roll alone, whoever wins."""
        enemy = self.clash.enemy(army)
        grades = ways_by_grade(self.clash.test(enemy))
        suffered = sum([ways * army.casualties_from(enemy, each) for each, ways in grades.items()])
        return Fraction(suffered, sum(grades.values()))

    def tolls(self, army: Army) -> TollWays:
        tolls: dict[Toll, int] = defaultdict(int)
        for outcome, count in self._outcomes.items():
            tolls[self.clash.toll(army, outcome)] += count
        return tolls


@dataclass(frozen=True)
class Prospects:
    """An army's mean losses over all its clashes, and the chance of each fate open to it."""

    casualties: Fraction
    deaths: Fraction
    rout_losses: Fraction
    fates: Mapping[Fate, Fraction]

    @property
    def injuries(self) -> Fraction:
        return self.casualties - self.deaths

    @property
    def routs(self) -> Fraction:
        return sum((chance for fate, chance in self.fates.items() if fate.routed), Fraction())


def prospects(army: Army, clashes: Sequence[ClashOdds]) -> Prospects:
    """`clashes` may include some that the army has no part in."""
    fought = [odds.tolls(army) for odds in clashes if army in odds.clash.armies]
    tolls = reduce(lambda first, second: _add_tolls(army, first, second), fought)
    all_ways = sum(tolls.values())

    untested: dict[Fate, int] = defaultdict(int)
    tested = at_risk = casualties = deaths = 0
    for toll, count in tolls.items():
        casualties += count * toll.casualties
        deaths += count * toll.deaths
        if fate := army.fate_without_test(toll):
            untested[fate] += count
        else:
            tested += count
            at_risk += count * army.rout_losses(toll)
    fates = {fate: Fraction(count, all_ways) for fate, count in untested.items()}
    for grade, chance in army.morale.odds().items():
        fate, share = army.fate_after_test(grade), chance * Fraction(tested, all_ways)
        fates[fate] = fates.get(fate, 0) + share

    return Prospects(
        casualties=Fraction(casualties, all_ways),
        deaths=Fraction(deaths, all_ways),
        rout_losses=Fraction(at_risk, all_ways) * (1 - army.morale.chance()),
        fates={fate: fates[fate] for fate in Fate if fates.get(fate)},
    )


def _add_tolls(army: Army, first: TollWays, second: TollWays) -> TollWays:
    """Each clash has its own rolls, so their ways multiply."""
    tolls: dict[Toll, int] = defaultdict(int)
    for toll, count in first.items():
        for other, other_count in second.items():
            tolls[army.add_tolls(toll, other)] += count * other_count
    return tolls
