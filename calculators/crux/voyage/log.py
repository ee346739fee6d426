"""Rolls a voyage, and writes up its log."""

from collections.abc import Iterator

from calculators.crux.ship.parts import check_damage, damage_text, structure_figure
from calculators.crux.voyage.fields import REAL_DICE, SEED
from calculators.crux.voyage.forecast import Forecast
from calculators.kit.answer import (
    Block,
    Line,
    Note,
    Section,
    Tiles,
    Working,
    rule,
    ruling,
    whole,
)
from calculators.kit.crux_parts import result_text, skill_text
from calculators.kit.fields import Inputs
from calculators.kit.formats import counted, d100
from crux_rules.crux.ships.voyages import STORM_DAMAGE, STORM_PERCENT, Day, VoyageRoll
from crux_rules.crux.skill_tests.table_dice import MissingRollError, TableDice

STORM_RULE = rule("gm-tools/ships-and-sailing/#storms")
DAYS_A_LINE = 7


class Log:
    """A voyage as far as its dice go. `awaited` names the next roll, if they ran out."""

    def __init__(self, forecast: Forecast, inputs: Inputs) -> None:
        check_damage(REAL_DICE[VoyageRoll.DAMAGE], inputs, STORM_DAMAGE)
        self._forecast, self.ship, passage = forecast, forecast.ship, forecast.passage
        dice = TableDice[VoyageRoll](inputs.get(SEED), "voyage")
        dice.supply({purpose: inputs.get(field) or () for purpose, field in REAL_DICE.items()})
        self.days: list[Day] = []
        self.awaited = ""
        try:
            for day in passage.sail(dice):
                self.days.append(day)
        except MissingRollError as missing:
            self.awaited = f"the {missing} on day {len(self.days) + 1:,}"
        self.unused = {} if self.awaited else dice.unused()
        self.structure = self.days[-1].structure if self.days else passage.structure
        self.stormy_days = [day for day in self.days if day.is_stormy]

    def headline(self) -> str:
        if self._forecast.has_nothing_to_roll:
            return self._forecast.headline()
        if self.awaited:
            return f"Waiting for {self.awaited}"
        if self.structure <= 0:
            return f"The ship sinks in a storm on day {len(self.days):,}"
        if not self.stormy_days:
            return "Not one storm: the ship comes through unharmed"
        storms = counted(len(self.stormy_days), "storm")
        return f"Afloat after {storms}, with {self.structure} of {self.ship.structure} structure"

    def blocks(self) -> Iterator[Block]:
        yield Note(f"{self.headline()}.", kind="warning" if self.awaited else "result")
        storms = len(self.stormy_days)
        yield Tiles(
            [
                Line("Storms", whole("storms_rolled", storms)),
                Line("Structure", structure_figure("structure_left", self.ship, self.structure)),
            ]
        )
        for day in self.stormy_days:
            yield Working(self._storm_lines(day))
        if any(day.storm for day in self.stormy_days):
            yield Note("In each storm that strikes, everyone on deck must Dodge.", STORM_RULE)
        for purpose, rolls in self.unused.items():
            yield Note(f"{REAL_DICE[purpose].label} not needed: {', '.join(map(str, rolls))}.")
        if self.days:
            title = f"Storm checks: a storm on {d100(STORM_PERCENT)} or less"
            yield Section(title, [Working(list(self._weather_lines()))], "folded")

    def _storm_lines(self, day: Day) -> list[Line]:
        lines = [Line(f"Day {day.number:,}: a storm", d100(day.weather), STORM_RULE)]
        if day.lookout:
            label = f"Lookout, {skill_text(day.lookout.test)}"
            lines.append(Line(label, result_text(day.lookout), ruling("storm-lookout")))
        if not (storm := day.storm):
            return [*lines, Line("Sailed round it", "no damage", total=True)]
        captain = f"Captain, {skill_text(storm.sailing.test)}"
        taken = "Damage, halved" if storm.sailing.succeeded else "Damage, in full"
        return [
            *lines,
            Line("Its force", damage_text(storm.rolled), STORM_RULE),
            Line(captain, result_text(storm.sailing), STORM_RULE),
            Line(taken, str(storm.damage), ruling("storms")),
            Line("Structure", structure_figure("", self.ship, day.structure).text, total=True),
        ]

    def _weather_lines(self) -> Iterator[Line]:
        for start in range(0, len(self.days), DAYS_A_LINE):
            week = self.days[start : start + DAYS_A_LINE]
            first, last = week[0].number, week[-1].number
            label = f"Day {first:,}" if first == last else f"Days {first:,}–{last:,}"
            yield Line(label, " ".join(d100(day.weather) for day in week))
