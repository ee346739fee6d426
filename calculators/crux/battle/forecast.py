"""Lays out a battle's odds, mean losses and modifiers."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from fractions import Fraction

from calculators.crux.battle import sources
from calculators.crux.battle.fields import ROLES, Battle
from calculators.crux.common import dice_figure
from calculators.kit.answer import (
    Bar,
    Bars,
    Block,
    Cell,
    Figure,
    Line,
    Note,
    Section,
    Table,
    Tone,
    Working,
    chance,
)
from calculators.kit.answer.house_rules import house_notes
from calculators.kit.formats import decimal, percent
from crux_rules.crux.battles.mass_combat import (
    ROUT_LOSSES,
    TACTICIAN_LORE,
    Army,
    Clash,
    Fate,
    Modifier,
)
from crux_rules.crux.battles.odds import ClashOdds, prospects
from crux_rules.crux.skill_tests.d100 import MOST_NET_DICE, dice_label

_TONES: Mapping[Fate, Tone] = {
    Fate.UNBEATEN: "best",
    Fate.FIGHTS_ON: "good",
    Fate.WITHDRAWS: "plain",
    Fate.ROUTS: "bad",
    Fate.SURRENDERS: "bad",
    Fate.DESTROYED: "worst",
}


class Forecast:
    def __init__(self, battle: Battle) -> None:
        self.battle = battle
        self.odds = {clash: ClashOdds(clash) for clash in battle.clashes}
        self.prospects = {army: prospects(army, list(self.odds.values())) for army in battle.armies}

    def headline(self) -> str:
        if self.battle.is_single:
            [(clash, odds)] = self.odds.items()
            attacker, defender = (percent(odds.wins[army]) for army in clash.armies)
            first, second = (
                self.battle.name(clash.attacker),
                self.battle.mid_sentence(clash.defender),
            )
            return f"{first} wins {attacker}, {second} {defender}"
        attackers, defenders = (_rounded(self._side_casualties(side)) for side in ROLES)
        return f"Mean casualties: attackers {attackers}, defenders {defenders}"

    def summary(self) -> list[Line]:
        casualties = [
            Line(f"{role}s' mean casualties", _rounded(self._side_casualties(side)))
            for side, role in ROLES.items()
        ]
        bars = self._outcome_bars(self.battle.clashes[0])
        return [*(Line(bar.label, percent(bar.chance)) for bar in bars), *casualties]

    def overview(self) -> Iterator[Block]:
        battle = self.battle
        for army in battle.armies:
            if army.tactician and army.tactics < TACTICIAN_LORE:
                needs = f"Tactician needs Lore (Military Tactics) {TACTICIAN_LORE}%"
                text = f"{battle.name(army)}: {needs}. It is applied all the same."
                yield Note(text, sources.TALENTS, "warning")
        if battle.is_single:
            yield Bars(self._outcome_bars(battle.clashes[0]))
        else:
            yield from self._totals()

    def details(self) -> Iterator[Block]:
        battle = self.battle
        for clash in battle.clashes:
            dice = [self._modifiers(clash, army) for army in clash.armies]
            blocks = [*dice, *self._one_more_die(clash)]
            if battle.is_single:
                yield Section("Modifiers, and one more die", blocks, "folded")
            else:
                odds = Bars(self._outcome_bars(clash))
                yield Section(battle.title(clash), [odds, *blocks], "folded")
        fates = map(self._fates, battle.armies)
        yield Section("Mean losses and fates", [*self._losses(), *fates], "folded")

    def _outcome_bars(self, clash: Clash) -> list[Bar]:
        """The first clash, which is the first attacker's, gives the public figures."""
        odds, first = self.odds[clash], clash is self.battle.clashes[0]
        attacker, defender = (f"{self.battle.name(army)} wins" for army in clash.armies)
        bars = [
            Bar(attacker, odds.wins[clash.attacker], "a_wins", "good", sources.RESOLVING),
            Bar(defender, odds.wins[clash.defender], "b_wins", "bad", sources.RESOLVING),
            Bar("Indecisive", odds.indecisive, "indecisive", source=sources.INDECISIVE),
        ]
        return bars if first else [replace(bar, figure="") for bar in bars]

    def _losses(self) -> Iterator[Block]:
        armies = list(self.battle.armies)
        labels = ["Casualties", "Dead", "Injured", "Lost in a rout", "Chance of a rout"]
        # Two armies a table is what fits a phone.
        for start in range(0, len(armies), 2):
            pair = armies[start : start + 2]
            rows = zip(labels, *map(self._loss_cells, pair), strict=True)
            yield Table(["Mean", *map(self.battle.name, pair)], list(rows))
        halved = " A Tactician's are halved." if any(army.tactician for army in armies) else ""
        yield Note(f"Casualties are counted before any rout.{halved}", sources.CASUALTIES)
        house = armies[0].house
        rout = f"A rout loses {house.number(ROUT_LOSSES)}% of an army."
        yield from house_notes(house, rout, ROUT_LOSSES.name)

    def _loss_cells(self, army: Army) -> list[Cell]:
        outlook = self.prospects[army]
        means = {
            "casualties": outlook.casualties,
            "deaths": outlook.deaths,
            "injuries": outlook.injuries,
            "rout_losses": outlook.rout_losses,
        }
        return [
            *(_troops(self.battle.figure(army, what), mean) for what, mean in means.items()),
            chance(self.battle.figure(army, "routs"), outlook.routs),
        ]

    def _fates(self, army: Army) -> Section:
        bars = []
        for fate, odds in self.prospects[army].fates.items():
            name = self.battle.figure(army, f"fate_{fate.name.lower()}")
            bars.append(Bar(fate.value, odds, name, _TONES[fate], sources.fate_source(army, fate)))
        return Section(f"{self.battle.name(army)}'s fate", [Bars(bars)])

    def _totals(self) -> list[Block]:
        columns = []
        for side in ROLES:
            armies = self.battle.side(side)
            wins = (
                odds.wins.get(army, Fraction()) for odds in self.odds.values() for army in armies
            )
            totals = {
                "size": Fraction(sum(army.size for army in armies)),
                "wins": sum(wins, Fraction()),
                "casualties": self._side_casualties(side),
                "deaths": sum((self.prospects[army].deaths for army in armies), Fraction()),
                "injuries": sum((self.prospects[army].injuries for army in armies), Fraction()),
            }
            columns.append([_troops(f"{side}_total_{what}", each) for what, each in totals.items()])
        labels = ["Troops", "Mean clashes won", "Mean casualties", "Mean dead", "Mean injured"]
        note = (
            "Every clash is fought at once, at full strength. "
            "An army in several adds up its casualties, and tests for a rout only once."
        )
        return [
            Table(["Total", "Attackers", "Defenders"], list(zip(labels, *columns, strict=True))),
            Note(note, sources.SEVERAL_ARMIES),
        ]

    def _side_casualties(self, side: str) -> Fraction:
        return sum((self.prospects[army].casualties for army in self.battle.side(side)), Fraction())

    def _one_more_die(self, clash: Clash) -> list[Block]:
        attacker, defender = (replace(army, situation=army.situation + 1) for army in clash.armies)
        variants = [Clash(attacker, clash.defender), Clash(clash.attacker, defender)]
        columns = map(_what_if, [self.odds[clash], *map(ClashOdds, variants)])
        names = list(map(self.battle.name, clash.armies))
        labels = [*(f"{name} wins" for name in names), "Indecisive"]
        labels += [f"{name}'s casualties" for name in names]
        head = ["Result", "Now", *(f"{name} +1B" for name in names)]
        blocks: list[Block] = [Table(head, list(zip(labels, *columns, strict=True)))]
        for army, boosted in zip(clash.armies, (attacker, defender), strict=True):
            if boosted.test(clash.enemy(army)) == clash.test(army):
                capped = (
                    f"{self.battle.name(army)} gains nothing: net dice stop at {MOST_NET_DICE}."
                )
                blocks.append(Note(capped, sources.NO_STACKING))
        return blocks

    def _modifiers(self, clash: Clash, army: Army) -> Working:
        battle, enemy, test = self.battle, clash.enemy(army), clash.test(army)
        lines = [Line(f"{battle.name(army)}'s Lore", f"{test.skill}%", sources.RESOLVING)]
        is_chosen = battle.chosen[army] is enemy
        for modifier, dice in army.modifiers(enemy).items():
            replaces = modifier in (Modifier.FOUR_TO_ONE, Modifier.FORTIFIED)
            source = sources.NO_STACKING if replaces else sources.MODIFIERS
            figure = dice_figure(battle.figure(army, f"{modifier.name.lower()}_dice"), dice)
            lines.append(Line(modifier.value, figure if is_chosen else figure.text, source))
        if army.situation:
            lines.append(Line("Situation and conditions", dice_label(army.situation)))
        if army.uncapped_dice(enemy) != test.dice:
            uncapped = dice_label(army.uncapped_dice(enemy))
            lines.append(Line("Before the cap", uncapped, sources.NO_STACKING))
        net = dice_figure(battle.figure(army, "dice"), test.dice)
        return Working([*lines, Line("Net dice", net if is_chosen else net.text, total=True)])


def _troops(name: str, mean: Fraction) -> Figure:
    return Figure(name, mean, _rounded(mean))


def _rounded(mean: Fraction) -> str:
    return decimal(mean, 1 if mean < 100 else 0)


def _what_if(odds: ClashOdds) -> list[str]:
    return [
        *map(percent, odds.wins.values()),
        percent(odds.indecisive),
        *(_rounded(odds.mean_casualties(army)) for army in odds.clash.armies),
    ]
