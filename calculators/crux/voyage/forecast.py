"""Lays out how long a voyage takes, and what storms may do to it."""

from collections.abc import Iterator
from fractions import Fraction
from math import ceil

from calculators.crux.ship.parts import SHIP, house_rule_notes, hull_source, overloading_notes
from calculators.crux.voyage import fields
from calculators.kit.answer import (
    Bar,
    Bars,
    Block,
    Chart,
    Figure,
    Line,
    Note,
    Section,
    Tiles,
    Working,
    chance,
    rule,
    ruling,
    whole,
)
from calculators.kit.answer.house_rules import house_source, number_source
from calculators.kit.calculator import errors_on
from calculators.kit.fields import Inputs
from calculators.kit.formats import counted, decimal, percent
from crux_rules.crux.ships.hulls import MILES_A_KNOT
from crux_rules.crux.ships.voyages import (
    FAVOURED_SPEED,
    STORM_CHANCE,
    STORM_DAMAGE,
    Passage,
    Sailor,
    Wind,
    at_least_odds,
    days_at_sea,
    mean_damage,
    miles_a_day,
    rowing_test,
)
from crux_rules.crux.skill_tests.d100 import Grade, SkillTest

TRAVEL_RULE = rule("gm-tools/ships-and-sailing/#travel")
STORM_RULE = rule("gm-tools/ships-and-sailing/#storms")
CHART_POINTS = 20
TOO_SMALL_TO_CHART = 0.0005


def rowers_test(inputs: Inputs) -> SkillTest:
    crew_skill, situation = inputs[fields.SAILING.crew_skill], inputs[fields.ROWING_DICE]
    return rowing_test(SHIP.ship(inputs), crew_skill, situation)


class Forecast:
    def __init__(self, inputs: Inputs, rowers_critical: bool) -> None:
        self._inputs, self._rowers_critical = inputs, rowers_critical
        self.ship = ship = SHIP.ship(inputs)
        self.daily_miles = miles_a_day(ship, inputs[fields.WIND], rowers_critical)
        with errors_on(fields.MILES):
            self.days = days_at_sea(inputs[fields.MILES], self.daily_miles)
        self.days_begun = ceil(self.days or 0)
        offshore = inputs.get(fields.OFFSHORE_DAYS)
        lookout = SkillTest(inputs[fields.LOOKOUT], inputs[fields.LOOKOUT_DICE])
        self.passage = Passage(
            self.days_begun if offshore is None else offshore,
            fields.SAILING.structure_left(inputs, ship),
            fields.SAILING.test(inputs, ship),
            lookout if lookout.skill else None,
            inputs.house,
        )
        self.sailor = Sailor(
            SkillTest(inputs[fields.DODGE], inputs[fields.DODGE_DICE]),
            SkillTest(inputs[fields.ATHLETICS], inputs[fields.ATHLETICS_DICE]),
        )
        self.storm_source = number_source(inputs.house, STORM_CHANCE)
        self.storm = self.passage.storm_chance()
        self.damage_odds = self.passage.damage_odds()
        self.sinks = self.damage_odds[-1]

    def headline(self) -> str:
        if self.days is None:
            return "Becalmed: the ship does not move"
        return f"{self._days_text()}: storm {percent(self.storm)}, sinking {percent(self.sinks)}"

    def summary(self) -> list[Line]:
        return [
            Line("Distance", counted(self._inputs[fields.MILES], "mile")),
            Line("At sea", self._days_text()),
            Line("A storm", percent(self.storm)),
            Line("Sinking", percent(self.sinks)),
        ]

    def overview(self) -> Iterator[Block]:
        yield from overloading_notes(self.ship)
        yield from self._notes()
        days = "Becalmed" if self.days is None else Figure("days", self.days, self._days_text())
        daily = whole("miles_a_day", self.daily_miles)
        damage = mean_damage(self.damage_odds)
        yield Tiles(
            [
                Line("At sea", days),
                Line("Miles a day", daily, house_source(self.ship.house, MILES_A_KNOT.name)),
                Line("Mean damage", Figure("mean_damage", damage, decimal(damage))),
            ]
        )
        bars = [Bar("At least one storm", self.storm, "storm", "plain", self.storm_source)]
        if self.passage.lookout:
            struck = self.passage.strike_chance()
            bars.append(Bar("Caught in one", struck, "struck", "bad", ruling("storm-lookout")))
        sinking = rule("gm-tools/ships-and-sailing/#sinking")
        yield Bars([*bars, Bar("The ship sinks", self.sinks, "sinks", "worst", sinking)])
        yield from house_rule_notes(self.ship)

    def details(self) -> Iterator[Block]:
        if self.passage.days:
            yield Section("Storm damage", [self._chart()], "folded")
        yield Section("A sailor's chances", self._sailor(), "folded")
        lines = (
            self._speed_lines(),
            self._storm_lines(),
            fields.SAILING.working(self._inputs, self.ship),
        )
        yield Section("The working", [Working(list(each)) for each in lines], "folded")

    def _days_text(self) -> str:
        if self.days is None:
            return "Becalmed"
        return "Under 0.1 days" if 0 < self.days < Fraction(1, 20) else counted(self.days, "day")

    def _notes(self) -> Iterator[Note]:
        if self.days is None:
            yield Note(
                "With no wind at all the ship does not move, so the voyage has no length. "
                "Give the days out of sight of land to see the risk while it waits.",
                TRAVEL_RULE,
                "warning",
            )
        elif self.passage.days > ceil(self.days):
            extra = counted(self.passage.days - ceil(self.days), "day")
            text = f"The days out of sight of land outlast the voyage by {extra}. All are counted."
            yield Note(text, kind="warning")
        rows = self._rowers_critical or self._inputs[fields.ROWERS]
        if rows and not self._inputs[fields.WIND].lets_rowers_help:
            yield Note("The rowers' Critical adds nothing in this wind.", ruling("rowing"))
        elif rows:
            way = "with" if self._rowers_critical else "without"
            yield Note(f"These figures are {way} a Critical from the rowers.", ruling("rowing"))

    def _chart(self) -> Chart:
        at_least = at_least_odds(self.damage_odds)
        worst = max(1, sum(each >= TOO_SMALL_TO_CHART for each in at_least) - 1)
        totals = range(worst, 0, -ceil(worst / CHART_POINTS))[::-1]
        return Chart(
            f"Chance of at least this much damage ({self.passage.structure} sinks the ship)",
            "Damage",
            [str(total) for total in totals],
            {"At least": [at_least[total] for total in totals]},
        )

    def _sailor(self) -> list[Block]:
        sailor = self.sailor
        chances: list[tuple[str, Fraction | float, str]] = [
            ("Stays aboard in a storm", sailor.dodge.chance(), "stays_aboard"),
            ("Survives if swept overboard", sailor.athletics.chance(), "survives_overboard"),
            ("Survives one storm", 1 - sailor.drowns(), "survives_storm"),
            ("Survives every storm", sailor.survives(self.passage), "survives_storms"),
        ]
        note = (
            f"With Dodge {sailor.dodge.skill}% and Athletics {sailor.athletics.skill}%, "
            "if nobody hauls them back and the ship stays afloat."
        )
        return [Bars([Bar(*each, "good") for each in chances]), Note(note, STORM_RULE)]

    def _speed_lines(self) -> Iterator[Line]:
        inputs, ship = self._inputs, self.ship
        source = hull_source(ship, "knots", otherwise=TRAVEL_RULE)
        yield Line(
            f"{counted(ship.knots, 'knot')} × {ship.house.number(MILES_A_KNOT)}",
            f"{ship.miles_a_day} miles",
            house_source(ship.house, MILES_A_KNOT.name, otherwise=source),
        )
        if inputs[fields.WIND] is Wind.CALM:
            yield Line("Becalmed", "× 0", TRAVEL_RULE)
        elif inputs[fields.WIND] is Wind.STRONG:
            yield Line("Strong favourable wind", f"× {FAVOURED_SPEED}", TRAVEL_RULE)
        elif self._rowers_critical:
            yield Line("The rowers' Critical", f"× {FAVOURED_SPEED}", ruling("rowing"))
        yield Line("A day's run", f"{self.daily_miles} miles", total=True)
        critical = chance("rowing_critical", rowers_test(inputs).odds()[Grade.CRITICAL])
        yield Line("Chance of a rowing Critical", critical, ruling("rowing"))

    def _storm_lines(self) -> Iterator[Line]:
        passage = self.passage
        checks = Figure("offshore_days", passage.days, f"{passage.days:,}")
        source = house_source(passage.house, STORM_CHANCE.name, otherwise=ruling("storms"))
        yield Line(f"Daily checks, at {passage.storm_percent}%", checks, source)
        if passage.lookout:
            seen = chance("sails_round", passage.lookout.chance())
            yield Line("Seen in time and sailed round", seen, ruling("storm-lookout"))
        yield Line("Damage, ignoring armour", str(STORM_DAMAGE), ruling("storms"))
        yield Line("The captain halves it", chance("halves", passage.sailing.chance()), STORM_RULE)
