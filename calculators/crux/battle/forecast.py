"""Lays out a battle's odds, mean losses and modifiers."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from fractions import Fraction

from calculators.crux.battle import sources
from calculators.crux.battle.fields import ROLES, Battle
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
from calculators.kit.crux_parts import dice_figure
from calculators.kit.formats import decimal, percent
from crux_rules.crux.battles.mass_combat import TACTICIAN_LORE, Army, Clash, Fate, Modifier
from crux_rules.crux.battles.odds import ClashOdds, Prospects, prospects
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
            return f"Attacker wins {attacker}, defender {defender}"
        attackers, defenders = (_rounded(self._side_casualties(side)) for side in ROLES)
        return f"Mean casualties: attackers {attackers}, defenders {defenders}"

    def summary(self) -> list[Line]:
        casualties = [
            Line(f"{role}s' mean casualties", _rounded(self._side_casualties(side)))
            for side, role in ROLES.items()
        ]
        bars = self._outcome_bars(self.battle.clashes[0])
        return [*(Line(bar.label, percent(bar.chance)) for bar in bars), *casualties]

    def blocks(self) -> Iterator[Block]:
        battle = self.battle
        for army in battle.armies:
            if army.tactician and army.tactics < TACTICIAN_LORE:
                needs = f"Tactician needs Lore (Military Tactics) {TACTICIAN_LORE}%"
                text = f"{battle.name(army)}: {needs}. It is applied all the same."
                yield Note(text, sources.TALENTS, "warning")
        if battle.is_single:
            [clash] = battle.clashes
            yield Section("Who wins", [Bars(self._outcome_bars(clash))])
            yield Section("Mean losses", self._losses())
            for army in battle.armies:
                yield Section(f"The {battle.name(army).lower()}'s fate", [self._fates(army)])
            yield Section("One more Bonus die", self._one_more_die(clash))
            yield Section("Modifiers", [self._modifiers(clash, army) for army in clash.armies])
            return
        yield Section("Totals", self._totals())
        for clash in battle.clashes:
            yield Section(battle.title(clash), self._clash(clash))
        yield Section("Mean losses", self._losses())
        for army in battle.armies:
            yield Section(f"{battle.name(army)}'s fate", [self._fates(army)], "folded")

    def _clash(self, clash: Clash) -> list[Block]:
        modifiers = [self._modifiers(clash, army) for army in clash.armies]
        title = f"Dice for {self.battle.title(clash)}"
        return [
            Bars(self._outcome_bars(clash)),
            Section(title, [*modifiers, *self._one_more_die(clash)], "folded"),
        ]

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

    def _losses(self) -> list[Block]:
        battle = self.battle
        columns = {army: self._loss_cells(army, each) for army, each in self.prospects.items()}
        labels = ["Casualties", "Dead", "Injured", "Lost in a rout", "Chance of a rout"]
        armies = list(columns)
        # Two armies a table is what fits a phone.
        tables = [
            Table(
                ["Mean", *map(battle.name, pair)],
                list(zip(labels, *map(columns.__getitem__, pair), strict=True)),
            )
            for start in range(0, len(armies), 2)
            for pair in [armies[start : start + 2]]
        ]
        counted = "Casualties are counted before any rout."
        if any(army.tactician for army in armies):
            counted += " A Tactician's are halved."
        return [*tables, Note(counted, sources.CASUALTIES)]

    def _loss_cells(self, army: Army, outlook: Prospects) -> list[Cell]:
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

    def _fates(self, army: Army) -> Bars:
        return Bars(
            [
                Bar(
                    fate.value,
                    likelihood,
                    self.battle.figure(army, f"fate_{fate.name.lower()}"),
                    _TONES[fate],
                    sources.fate_source(army, fate),
                )
                for fate, likelihood in self.prospects[army].fates.items()
            ]
        )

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
        labels = ["Attacker wins", "Defender wins", "Indecisive"]
        labels += ["Attacker's casualties", "Defender's casualties"]
        head = ["Result", "Now", "Attacker +1B", "Defender +1B"]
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
        for modifier, dice in army.modifiers(enemy).items():
            replaces = modifier in (Modifier.FOUR_TO_ONE, Modifier.FORTIFIED)
            source = sources.NO_STACKING if replaces else sources.MODIFIERS
            lines.append(Line(modifier.value, dice_label(dice), source))
        if army.situation:
            lines.append(Line("Situational dice", dice_label(army.situation)))
        if army.uncapped_dice(enemy) != test.dice:
            uncapped = dice_label(army.uncapped_dice(enemy))
            lines.append(Line("Before the cap", uncapped, sources.NO_STACKING))
        net = dice_figure(battle.figure(army, "dice"), test.dice)
        is_chosen = battle.chosen[army] is enemy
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
