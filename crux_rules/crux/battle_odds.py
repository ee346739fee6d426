"""The exact odds of a clash, and of what becomes of each army."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import reduce

from crux_rules.crux.battles import Army, Clash, Fate, Toll
from crux_rules.crux.skill_tests import opposed_ways

TollOdds = Mapping[Toll, Fraction]


@dataclass(frozen=True)
class ClashOdds:
    wins: Mapping[Army, Fraction]
    indecisive: Fraction
    tolls: Mapping[Army, TollOdds]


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
    tolls, wins = {}, {}
    for army in clash.armies:
        ways: dict[Toll, int] = defaultdict(int)
        for outcome, count in outcomes.items():
            ways[clash.toll(army, outcome)] += count
        tolls[army] = {toll: Fraction(count, all_ways) for toll, count in ways.items()}
        lost = sum(count for toll, count in ways.items() if toll.beaten)
        wins[clash.enemy(army)] = Fraction(lost, all_ways)
    return ClashOdds(wins, 1 - sum(wins.values(), Fraction()), tolls)


def mean_casualties(tolls: TollOdds) -> Fraction:
    return sum(
        (chance * toll.casualties for toll, chance in tolls.items() if toll.casualties), Fraction()
    )


def prospects(army: Army, clashes: Sequence[ClashOdds]) -> Prospects:
    """`clashes` may include some that the army has no part in."""
    fought = [odds.tolls[army] for odds in clashes if army in odds.tolls]
    tolls = reduce(lambda first, second: _add_tolls(army, first, second), fought)

    fates: dict[Fate, Fraction] = defaultdict(Fraction)
    tested = at_risk = Fraction()
    for toll, chance in tolls.items():
        if fate := army.fate_without_test(toll):
            fates[fate] += chance
        else:
            tested += chance
            at_risk += chance * army.rout_losses(toll)
    for grade, chance in army.morale.odds().items():
        fates[army.fate_after_test(grade)] += tested * chance

    return Prospects(
        casualties=mean_casualties(tolls),
        deaths=sum((chance * toll.deaths for toll, chance in tolls.items()), Fraction()),
        rout_losses=at_risk * (1 - army.morale.chance()),
        fates={fate: fates[fate] for fate in Fate if fates[fate]},
    )


def _add_tolls(army: Army, first: TollOdds, second: TollOdds) -> TollOdds:
    """Each clash has its own rolls, so their chances multiply."""
    tolls: dict[Toll, Fraction] = defaultdict(Fraction)
    for toll, chance in first.items():
        for other, other_chance in second.items():
            tolls[army.add_tolls(toll, other)] += chance * other_chance
    return tolls
