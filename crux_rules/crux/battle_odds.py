"""The exact odds of a clash, and of what becomes of each army."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import reduce

from crux_rules.crux.battles import Army, Clash, Fate, Toll
from crux_rules.crux.skill_tests import Opposed, opposed_ways

# How many of the equally likely ways give each toll. Whole numbers add far faster than fractions.
TollWays = Mapping[Toll, int]


@dataclass(frozen=True)
class ClashOdds:
    wins: Mapping[Army, Fraction]
    indecisive: Fraction
    tolls: Mapping[Army, TollWays]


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


def clash_odds(clash: Clash) -> ClashOdds:
    outcomes = opposed_ways(clash.test(clash.attacker), clash.test(clash.defender))
    all_ways = sum(outcomes.values())
    tolls = {army: _toll_ways(clash, army, outcomes) for army in clash.armies}
    wins = {
        clash.enemy(army): sum([count for toll, count in ways.items() if toll.beaten])
        for army, ways in tolls.items()
    }
    return ClashOdds(
        {army: Fraction(count, all_ways) for army, count in wins.items()},
        Fraction(all_ways - sum(wins.values()), all_ways),
        tolls,
    )


def mean_casualties(tolls: TollWays) -> Fraction:
    casualties = sum([count * toll.casualties for toll, count in tolls.items()])
    return Fraction(casualties, sum(tolls.values()))


def prospects(army: Army, clashes: Sequence[ClashOdds]) -> Prospects:
    """`clashes` may include some that the army has no part in."""
    fought = [odds.tolls[army] for odds in clashes if army in odds.tolls]
    tolls = reduce(lambda first, second: _add_tolls(army, first, second), fought)
    all_ways = sum(tolls.values())

    untested: dict[Fate, int] = defaultdict(int)
    tested = at_risk = deaths = 0
    for toll, count in tolls.items():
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
        casualties=mean_casualties(tolls),
        deaths=Fraction(deaths, all_ways),
        rout_losses=Fraction(at_risk, all_ways) * (1 - army.morale.chance()),
        fates={fate: fates[fate] for fate in Fate if fates.get(fate)},
    )


def _toll_ways(clash: Clash, army: Army, outcomes: Mapping[Opposed, int]) -> TollWays:
    tolls: dict[Toll, int] = defaultdict(int)
    for outcome, count in outcomes.items():
        tolls[clash.toll(army, outcome)] += count
    return tolls


def _add_tolls(army: Army, first: TollWays, second: TollWays) -> TollWays:
    """Each clash has its own rolls, so their ways multiply."""
    tolls: dict[Toll, int] = defaultdict(int)
    for toll, count in first.items():
        for other, other_count in second.items():
            tolls[army.add_tolls(toll, other)] += count * other_count
    return tolls
