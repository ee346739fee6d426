"""Fights a battle, with the players' dice where they are given and the seed for the rest."""

from collections.abc import Iterator

from calculators.crux.battle import sources
from calculators.crux.battle.fields import ROLES, ROLLS, Battle
from calculators.crux.common import NamedTest, result_line, roll_test
from calculators.kit.answer import Actions, Block, Button, Figure, Line, Note, Tiles, Working
from calculators.kit.answer.house_rules import house_source
from calculators.kit.fields import Inputs
from calculators.kit.rolls.rolling import Rolling
from calculators.kit.saved import Change
from crux_rules.crux.battles.mass_combat import ROUT_LOSSES, Army, Clash, Fate, Toll
from crux_rules.crux.skill_tests.d100 import Result, SkillTest
from crux_rules.history import Tracker

TITLE = "The battle"

_VERDICTS = {
    Fate.FIGHTS_ON: "fights on",
    Fate.WITHDRAWS: "withdraws",
    Fate.ROUTS: "routs",
    Fate.SURRENDERS: "surrenders",
    Fate.DESTROYED: "is destroyed",
}


class Fight:
    """A battle as far as its dice go."""

    def __init__(self, battle: Battle, inputs: Inputs) -> None:
        self.battle = battle
        self._inputs = inputs
        self.rolling = Rolling(ROLLS, inputs, TITLE)
        self.rolls = {clash: self._commanders_rolls(clash) for clash in battle.clashes}
        self.victors: dict[Clash, Army | None] = {}
        self.tolls: dict[Army, Toll] = {}
        self.rout_tests: dict[Army, Result] = {}
        self.fates: dict[Army, Fate] = {}
        if not self.rolling.awaited:
            self._settle()

    def headline(self) -> str:
        if not self.tolls:
            return "Waiting for the rest of the dice"
        if not self.battle.is_single:
            attackers, defenders = (
                f"{self._side_survivors(side):,} {role.lower()}s{self._captured(side)}"
                for side, role in ROLES.items()
            )
            return f"{attackers} and {defenders} are left"
        [(clash, victor)] = self.victors.items()
        if victor is None:
            return "Indecisive: both commanders fail"
        loser = clash.enemy(victor)
        cost = " but is destroyed" if self.fates[victor] is Fate.DESTROYED else ""
        verdict = _VERDICTS[self.fates[loser]] if loser in self.fates else "tests for a rout"
        return f"{self.battle.name(victor)} wins{cost}; {self.battle.mid_sentence(loser)} {verdict}"

    def survivors(self, army: Army) -> int:
        return army.survivors(self.tolls.get(army, Toll()), self.fates.get(army))

    def onward(self) -> list[Button]:
        """Another round of fighting, if every army still holds the field."""
        armies = self.battle.armies
        if not all(army in self.fates and self.fates[army].holds_the_field for army in armies):
            return []
        sizes = {fields.size.name: str(self.survivors(army)) for army, fields in armies.items()}
        heroics = self._inputs.cleared(fields.heroics for fields in armies.values())
        sets = sizes | heroics | self.rolling.cleared()
        done = "The survivors muster again"
        return [Button("Fight on with the survivors", sets, TITLE, undoable=done, continues=True)]

    def summary(self) -> list[Line]:
        armies = self.battle.armies
        sizes = (Line(f"{self.battle.name(army)} began", f"{army.size:,}") for army in armies)
        return [Line("Result", self.headline()), *sizes]

    def trackers(self) -> list[Tracker]:
        return [
            Tracker(
                self.battle.figure(army, "survivors"),
                f"{self.battle.name(army)} survivors",
                self.survivors(army),
                0,
                army.size,
                [(0, Fate.DESTROYED.value)],
                fields.key,
            )
            for army, fields in self.battle.armies.items()
        ]

    def changes(self) -> Iterator[Change]:
        """For saved armies, once every roll is made."""
        if self.rolling.awaited:
            return
        for army, fields in self.battle.armies.items():
            left = army.troops_left(self.tolls[army], self.fates[army])
            yield Change(fields.key, "size", left - army.size)

    def blocks(self) -> Iterator[Block]:
        yield self.rolling.pad(self.rolling.next_play("New battle"), f"{self.headline()}.")
        if self.tolls:
            yield Tiles([self._side_tile(side) for side in ROLES])
        if onward := self.onward():
            yield Actions(onward)
        for clash in self.battle.clashes:
            if self.rolls[clash]:
                yield Working(self._clash_lines(clash))
        for army in self.tolls:
            yield Working(list(self._aftermath_lines(army)))
        for army in self.fates:
            field = self.battle.armies[army].rout_roll
            if self.rolling.active.given(field) and army not in self.rout_tests:
                yield Note(f"{self.battle.name(army)} makes no rout test, so that roll is unused.")

    def _commanders_rolls(self, clash: Clash) -> dict[Army, Result]:
        rolls = {}
        for army in clash.armies:
            enemy = clash.enemy(army)
            own, theirs = self.battle.armies[army], self.battle.armies[enemy]
            field = own.roll if self.battle.chosen[army] is enemy else theirs.reply_roll
            against = "" if self.battle.is_single else f", against {self.battle.name(enemy)}"
            who = f"{self.battle.name(army)}'s commander{against}: Lore"
            if result := self._roll(field, clash.test(army), f"{own.key} v {theirs.key}", who):
                rolls[army] = result
        return rolls

    def _roll(self, field: NamedTest, test: SkillTest, stream: str, who: str) -> Result | None:
        key = stream.replace(" ", "-")
        self.rolling.bind(field, key)
        return roll_test(self.rolling, key, who, test, stream=stream)

    def _settle(self) -> None:
        outcomes = {clash: clash.outcome(rolls) for clash, rolls in self.rolls.items()}
        self.victors = {clash: clash.victor(outcome) for clash, outcome in outcomes.items()}
        for army, fields in self.battle.armies.items():
            self.tolls[army] = army.total_toll(outcomes)
            who = f"{self.battle.name(army)}'s rout test: Influence or Performance"
            if fate := army.fate_without_test(self.tolls[army]):
                self.fates[army] = fate
            elif result := self._roll(fields.rout_roll, army.morale, f"{fields.key} rout", who):
                self.rout_tests[army] = result
                self.fates[army] = army.fate_after_test(result.grade)

    def _side_survivors(self, side: str) -> int:
        return sum(map(self.survivors, self.battle.side(side)))

    def _captured(self, side: str) -> str:
        armies = self.battle.side(side)
        prisoners = sum(army.prisoners(self.tolls[army], self.fates.get(army)) for army in armies)
        return f" ({prisoners:,} captured)" if prisoners else ""

    def _side_tile(self, side: str) -> Line:
        left = self._side_survivors(side)
        figure = Figure(f"{side}_total_survivors", left, f"{left:,}{self._captured(side)}")
        first = self.battle.side(side)[0]
        is_named = self.battle.is_single and first in self.battle.named
        return Line(
            f"Left of {self.battle.name(first)}" if is_named else f"{ROLES[side]}s left", figure
        )

    def _clash_lines(self, clash: Clash) -> list[Line]:
        name, rolls = self.battle.name, self.rolls[clash]
        lines = [result_line(name(army), roll, sources.RESOLVING) for army, roll in rolls.items()]
        if clash in self.victors:
            victor = self.victors[clash]
            verdict = name(victor) if victor else "Nobody"
            lines.append(Line("Winner", verdict, None if victor else sources.INDECISIVE, True))
        return lines

    def _aftermath_lines(self, army: Army) -> Iterator[Line]:
        toll, fate = self.tolls[army], self.fates.get(army)
        yield Line(f"{self.battle.name(army)}'s troops", f"{army.size:,}")
        if toll.casualties:
            halved = ", halved by Tactician" if army.tactician else ""
            yield Line(f"Dead{halved}", f"{-toll.deaths:,}", sources.CASUALTIES)
            yield Line(f"Injured{halved}", f"{-toll.injuries:,}", sources.CASUALTIES)
        if result := self.rout_tests.get(army):
            yield result_line("Rout test", result, sources.ROUT)
        if fate:
            verdict = Figure(self.battle.figure(army, "fate"), fate.value, fate.value)
            yield Line("Fate", verdict, sources.fate_source(army, fate))
        if fate and fate.routed:
            lost = f"{-army.rout_losses(toll):,}"
            source = house_source(army.house, ROUT_LOSSES.name, otherwise=sources.ROUT_LOSSES)
            yield Line(f"Lost in the rout, {army.house.number(ROUT_LOSSES)}%", lost, source)
        left = self.survivors(army)
        survivors = Figure(self.battle.figure(army, "survivors"), left, f"{left:,}")
        label = "Taken prisoner" if fate is Fate.SURRENDERS else "Survivors"
        yield Line(label, survivors, total=True)
