"""Answers "what can I get for 40,000 SP?", with a button for each build."""

from collections.abc import Iterator
from enum import Enum
from operator import attrgetter

from calculators.crux.common import USUAL_SKILL, Skill
from calculators.crux.ship.parts import SHIP, ShipFields, features_text, house_rule_notes
from calculators.kit.answer import (
    Actions,
    Answer,
    Block,
    Button,
    Cell,
    Figure,
    Line,
    Link,
    Note,
    Section,
    Table,
    Tiles,
    ruling,
    whole,
)
from calculators.kit.answer.house_rules import house_notes
from calculators.kit.fields import Choice, Inputs, Number, members
from calculators.kit.fields.layout import Compact
from calculators.kit.formats import counted, percent
from crux_rules.crux.ships.best_buys import FIGHTING, HAULING, Buy, Duel, best_buys, legal_builds
from crux_rules.crux.ships.duel_odds import USUAL_ROUNDS
from crux_rules.crux.ships.hulls import BRIG, FEATURE_SURCHARGE, Ship
from crux_rules.crux.ships.manoeuvres import Warship

MOST_BUDGET = 1_000_000_000
BUILDS_SHOWN = 3
USUAL_ENEMY_WEAPONS = 50


class Goal(Enum):
    CARGO = "Cargo"
    SPEED = "Speed"
    FIGHT = "A fight"


def _is_for_a_fight(inputs: Inputs) -> bool:
    return inputs[GOAL] is Goal.FIGHT


BUDGET = Number("budget", "Budget", 0, MOST_BUDGET, unit="SP")
GOAL = Choice("goal", "Best for", members(Goal), Goal.CARGO)
ENEMY = ShipFields("vs_", BRIG, USUAL_ENEMY_WEAPONS)
CAPTAIN = Skill("captain", "Your captain's Sailing", USUAL_SKILL)
CREW_SKILL = Skill("crew_skill", "Your crew's Sailing", USUAL_SKILL)
VS_CAPTAIN = Skill("vs_captain", "Their captain's Sailing", USUAL_SKILL)
VS_CREW_SKILL = Skill("vs_crew_skill", "Their crew's Sailing", USUAL_SKILL)
_SAILORS = {"a_captain": CAPTAIN, "a_crew_skill": CREW_SKILL}
_SAILORS |= {"b_captain": VS_CAPTAIN, "b_crew_skill": VS_CREW_SKILL}

BUYING_GROUPS = [
    Compact("What can I get?", [BUDGET, GOAL]),
    Compact("The enemy to beat", [*ENEMY.all, *_SAILORS.values()], True, _is_for_a_fight),
]
_NAVAL_SIDES = ShipFields("a_"), ShipFields("b_")


class Shortlist:
    """The best builds of any hull. `fitted` is the ship in the form, if there is one."""

    def __init__(self, inputs: Inputs, fitted: Ship | None) -> None:
        self._inputs, self._fitted = inputs, fitted
        self.budget, self.goal = inputs[BUDGET], inputs[GOAL]
        self.weapons = inputs[SHIP.weapons]
        self.enemy = ENEMY.ship(inputs) if self.goal is Goal.FIGHT else None
        if self.enemy:
            theirs = self.enemy.sailing_test(inputs[VS_CAPTAIN], inputs[VS_CREW_SKILL])
            duel = Duel(Warship(self.enemy, theirs), inputs[CAPTAIN], inputs[CREW_SKILL])
            self.builds = list(legal_builds(inputs.house, FIGHTING, self.weapons or None))
            buys = best_buys(self.builds, self.budget, duel.wins)
        else:
            self.builds = list(legal_builds(inputs.house, HAULING, self.weapons))
            merit = attrgetter("cargo" if self.goal is Goal.CARGO else "knots")
            buys = best_buys(self.builds, self.budget, merit)
        # Of the runners-up whose results round to the same text, show only the cheapest.
        unlike = {self._merit(buy): buy for buy in buys[1:]}
        self.buys = [*buys[:1], *unlike.values()][:BUILDS_SHOWN]

    def answer(self) -> Answer:
        title = f"Best for {self.goal.value.lower()} within {self.budget:,} SP"
        headline = self._best_text() if self.buys else self._nothing_text()
        blocks = self._comparison() if self.buys else self._nothing()
        return Answer(
            headline=headline,
            blocks=[Section(title, list(blocks))],
            name=title,
            summary=[
                Line("Best for", self.goal.value),
                *(Line(_build_text(buy.ship), self._terms(buy)) for buy in self.buys[1:]),
            ],
            blanks=SHIP.blanks(None) | ENEMY.blanks(self.enemy),
        )

    def _best_text(self) -> str:
        return f"{_build_text(self.buys[0].ship)}: {self._terms(self.buys[0])}"

    def _terms(self, buy: Buy) -> str:
        return f"{buy.ship.cost:,} SP, {self._merit(buy)}"

    def _merit(self, buy: Buy) -> str:
        if self.goal is Goal.FIGHT:
            return f"wins {percent(buy.merit)}"
        return counted(buy.merit, "ton" if self.goal is Goal.CARGO else "knot")

    def _nothing_text(self) -> str:
        armed = f" with {self.weapons}% weapons" if self.weapons else ""
        return f"No ship{armed} can be had for {self.budget:,} SP"

    def _nothing(self) -> Iterator[Block]:
        yield Note(f"{self._nothing_text()}.", kind="warning")
        if not self.builds:
            yield Tiles([Line("Hulls with room for them", whole("hulls_with_room", 0))])
            return
        least = min(ship.cost for ship in self.builds)
        yield Tiles([Line("The cheapest costs", Figure("least_cost", least, f"{least:,} SP"))])
        yield Actions([Button(f"Spend {least:,} SP", {BUDGET.name: str(least)})])

    def _comparison(self) -> Iterator[Block]:
        columns = [self._column(buy, is_best=buy is self.buys[0]) for buy in self.buys]
        # Three builds fit a phone only with no column of labels, so each cell says what it is.
        yield Table([buy.ship.hull.name for buy in self.buys], list(zip(*columns, strict=True)))
        ships = [buy.ship for buy in self.buys]
        yield Note(self._terms_of_search(), ruling("gunnery") if self.enemy else None)
        yield from house_rule_notes(*ships, *filter(None, [self.enemy]))
        surcharge = "Your table sets the cost of extra features."
        yield from house_notes(self._inputs.house, surcharge, FEATURE_SURCHARGE.name)
        onward: list[Button | Link] = [self._duel_link(ships[0], self.enemy)] if self.enemy else []
        if self.weapons:
            label = "Compare any weapons" if self.enemy else "Compare them unarmed"
            onward.insert(0, Button(label, {SHIP.weapons.name: "0"}, undoable="Weapons cleared"))
        if onward:
            yield Actions(onward)

    def _column(self, buy: Buy, is_best: bool) -> list[Cell]:
        ship = buy.ship
        figures = [
            Figure("best_cost", ship.cost, f"{ship.cost:,} SP"),
            Figure("best_cargo", ship.cargo, counted(ship.cargo, "ton")),
            Figure("best_speed", ship.knots, counted(ship.knots, "knot")),
        ]
        fittings = [features_text(ship)]
        if self.enemy:
            figures.insert(1, Figure("best_wins", buy.merit, self._merit(buy)))
            fittings.append(f"{ship.weapons}% weapons")
        return [*(each if is_best else each.text for each in figures), *fittings, self._use(ship)]

    def _use(self, ship: Ship) -> Cell:
        if ship == self._fitted:
            return "As fitted"
        build = _build_text(ship)
        return Button("Use", SHIP.spell(ship), spoken=f"Use {build}", undoable=f"Fitted: {build}")

    def _terms_of_search(self) -> str:
        carried = f"Each carries your {self.weapons}% weapons. " if self.weapons else ""
        rest = "Any build that another beats at no more cost is left out."
        if not self.enemy:
            return carried + rest
        carried = carried or "Each carries all the weapons that fit. "
        arms = f"{self.enemy.weapons}% weapons" if self.enemy.weapons else "no weapons"
        duel = f"Wins are within {USUAL_ROUNDS} rounds of Broadsides"
        return f"{duel}, against {_build_text(self.enemy)} with {arms}. {carried}{rest}"

    def _duel_link(self, ship: Ship, enemy: Ship) -> Link:
        ours, theirs = _NAVAL_SIDES
        sailors = {name: str(self._inputs[field]) for name, field in _SAILORS.items()}
        return Link(
            "See the best one's duel", "naval", ours.spell(ship) | theirs.spell(enemy) | sailors
        )


def _build_text(ship: Ship) -> str:
    return f"{ship.hull.name} ({features_text(ship)})" if ship.features else ship.hull.name
