"""Rolls a voyage, and writes up its log."""

from collections.abc import Iterator
from contextlib import suppress

from calculators.crux.common import damage_text, result_line
from calculators.crux.ship.parts import structure_figure
from calculators.crux.voyage import fields
from calculators.crux.voyage.dice import Asker
from calculators.crux.voyage.forecast import STORM_RULE, Forecast, rowers_test
from calculators.kit.answer import (
    Actions,
    Block,
    Button,
    Line,
    Section,
    Tiles,
    Working,
    ruling,
    whole,
)
from calculators.kit.fields import Inputs
from calculators.kit.formats import counted, d100
from calculators.kit.rolls.rolling import AwaitedError, Rolling
from crux_rules.crux.ships.voyages import Day, Ordeal
from crux_rules.crux.skill_tests.d100 import Grade

TITLE = "The ship's log"
DAYS_A_LINE = 7


class Log:
    """A voyage as far as its dice go. The rowers roll first, as they decide how long it is."""

    def __init__(self, inputs: Inputs, rolling: Rolling) -> None:
        self.rolling = rolling
        self._name = inputs[fields.SAILING.name]
        self._dice = Asker(self.rolling, self._name, inputs.house)
        critical = inputs[fields.ROWING]
        rows = inputs[fields.ROWERS] and inputs[fields.WIND].lets_rowers_help and not critical
        self.rowing = self._dice.rowers(rowers_test(inputs)) if rows else None
        critical = critical or bool(self.rowing and self.rowing.grade is Grade.CRITICAL)
        self.forecast = Forecast(inputs, critical)
        self.ship, self.structure = self.forecast.ship, self.forecast.passage.structure

        self.days: list[Day] = []
        self.ordeals: dict[int, dict[int, Ordeal]] = {}
        self._on_deck = list(range(1, inputs[fields.ON_DECK] + 1))
        self.drowned = 0
        self.is_done = False
        if self.rowing or not rows:
            with suppress(AwaitedError):
                self._sail()
        self.stormy_days = [day for day in self.days if day.is_stormy]

    def _sail(self) -> None:
        for day in self.forecast.passage.sail(self._dice):
            self.days.append(day)
            self.structure = day.structure
            if day.storm:
                self.ordeals[day.number] = dict(self._ride_out(day.number))
        self.is_done = True

    def _ride_out(self, day: int) -> Iterator[tuple[int, Ordeal]]:
        for sailor in list(self._on_deck):
            # A sailor's missing roll does not hold up the ship's later days.
            with suppress(AwaitedError):
                ordeal = self.forecast.sailor.ride_out(self._dice.sailor(day, sailor))
                if ordeal.drowned:
                    self._on_deck.remove(sailor)
                    self.drowned += 1
                yield sailor, ordeal

    @property
    def has_rolls(self) -> bool:
        """False if no day is out of sight of land, as when becalmed."""
        return self.rolling.begun or not self.is_done

    def headline(self) -> str:
        if not self.rolling.begun:
            return self.forecast.headline()
        if not self.is_done:
            return f"Waiting for {self._dice.last_asked}"
        lost = f"; {counted(self.drowned, 'sailor')} lost" if self.drowned else ""
        if self.structure <= 0:
            return f"{self._name or 'The ship'} sinks in a storm on day {len(self.days):,}"
        if not self.stormy_days:
            return f"Not one storm: {self._name or 'the ship'} comes through unharmed"
        afloat = f"{self._name} is afloat" if self._name else "Afloat"
        storms = counted(len(self.stormy_days), "storm")
        left = f"{self.structure} of {self.ship.structure} structure"
        return f"{afloat} after {storms}, with {left}{lost}"

    def action(self) -> Button | None:
        return self.rolling.action(whole=True) if self.has_rolls else None

    def blocks(self) -> Iterator[Block]:
        if self.has_rolls:
            yield self.rolling.pad(self.rolling.next_play("New voyage"), f"{self.headline()}.")
        if onward := self._dice.to_next_storm():
            yield Actions([onward])
        if not any(map(self.rolling.active.given, fields.ROLLS.fields)):
            return
        tiles = [
            Line("Storms", whole("storms_rolled", len(self.stormy_days))),
            Line("Structure", structure_figure("structure_left", self.ship, self.structure)),
        ]
        if any(self.ordeals.values()):
            tiles.append(Line("Sailors lost", whole("sailors_lost", self.drowned)))
        yield Tiles(tiles)
        if self.rowing:
            yield Working([result_line("Rowers", self.rowing, ruling("rowing"))])
        for day in self.stormy_days:
            yield Working([*self._storm_lines(day), *self._sailors_lines(day)])
        if self.days:
            title = f"Storm checks: a storm on {d100(self.forecast.passage.storm_percent)} or less"
            yield Section(title, [Working(list(self._weather_lines()))], "folded")

    def _storm_lines(self, day: Day) -> list[Line]:
        lines = [
            Line(f"Day {day.number:,}: a storm", d100(day.weather), self.forecast.storm_source)
        ]
        if day.lookout:
            lines.append(result_line("Lookout", day.lookout, ruling("storm-lookout")))
        if not (storm := day.storm):
            return [*lines, Line("Sailed round it", "no damage", total=True)]
        taken = "Damage, halved" if storm.sailing.succeeded else "Damage, in full"
        left = structure_figure("", self.ship, day.structure).text
        return [
            *lines,
            Line("Its force", damage_text(storm.rolled), STORM_RULE),
            result_line("Captain", storm.sailing, STORM_RULE),
            Line(taken, str(storm.damage), ruling("storms")),
            Line(f"{self._name}'s structure" if self._name else "Structure", left, total=True),
        ]

    def _sailors_lines(self, day: Day) -> Iterator[Line]:
        for sailor, ordeal in self.ordeals.get(day.number, {}).items():
            yield result_line(f"Sailor {sailor}'s Dodge", ordeal.dodge, STORM_RULE)
            if ordeal.athletics:
                yield result_line("Overboard: Athletics", ordeal.athletics, STORM_RULE)
                fate = "is lost, unless hauled back at once" if ordeal.drowned else "survives"
                yield Line(f"Sailor {sailor}", fate, ruling("storms"))

    def _weather_lines(self) -> Iterator[Line]:
        for start in range(0, len(self.days), DAYS_A_LINE):
            week = self.days[start : start + DAYS_A_LINE]
            first, last = week[0].number, week[-1].number
            label = f"Day {first:,}" if first == last else f"Days {first:,}–{last:,}"
            yield Line(label, " ".join(d100(day.weather) for day in week))
