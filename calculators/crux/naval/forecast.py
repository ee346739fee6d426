"""Lays out the odds of a duel and of each manoeuvre, and the damage to expect."""

from collections.abc import Callable, Iterator, Sequence
from fractions import Fraction
from math import ceil

from calculators.crux.naval.fields import ROUNDS, SHIPS
from calculators.crux.naval.fight import Fight
from calculators.crux.naval.record import SIDES
from calculators.kit.answer import (
    Actions,
    Bar,
    Bars,
    Block,
    Cell,
    Chart,
    Figure,
    Line,
    Link,
    Note,
    Section,
    Table,
    Working,
    chance,
    rule,
    ruling,
)
from calculators.kit.fields import Inputs
from calculators.kit.formats import counted, decimal, percent
from crux_rules.crux.ships.duel_odds import duel_odds
from crux_rules.crux.ships.hulls import Ship
from crux_rules.crux.ships.manoeuvres import (
    OFFICER_DICE,
    Warship,
    is_fight_over,
    manoeuvre_odds,
    turn_order,
)
from crux_rules.crux.skill_tests.d100 import dice_label

CONTACT_RULE = rule("gm-tools/ships-and-sailing/#contact")
CHART_POINTS = 20
TOO_SMALL_TO_CHART = 0.001

# A row's label, the name of its figures, and its value for each ship.
Row = tuple[str, str, Sequence[Fraction]]


class Forecast:
    def __init__(self, inputs: Inputs, fight: Fight) -> None:
        ships, structure = fight.ships, fight.structure
        self._inputs, self.names, self.ships, self.structure = inputs, fight.names, ships, structure
        self.pairs = [(ships[0], ships[1]), (ships[1], ships[0])]
        self.odds = [manoeuvre_odds(*pair) for pair in self.pairs]
        self.standings = duel_odds(ships, structure, inputs[ROUNDS])

    def headline(self) -> str:
        end, (a_name, b_name) = self.standings[-1], self.names
        return f"Duel: {a_name} wins {percent(end.first_wins)}, {b_name} {percent(end.second_wins)}"

    def summary(self) -> list[Line]:
        wins = [Line(bar.label, percent(bar.chance)) for bar in self._duel_bars()[:2]]
        return [*wins, Line("Acts first", self._first().text)]

    def blocks(self) -> Iterator[Block]:
        yield Section("A gunnery duel", [Bars(self._duel_bars()), *self._duel()])
        yield Section("Odds of each manoeuvre", self._manoeuvres(), "folded")
        tests = []
        for fields, name, (own, enemy) in zip(SHIPS, self.names, self.pairs, strict=True):
            sailing = Working(fields.sailing.working(self._inputs, own.ship))
            gunnery = Working(list(_gunnery_lines(own, enemy)))
            tests.append(Section(f"{name}'s tests", [sailing, gunnery]))
        yield Section("Mean damage, and the working", [*self._damage(), *tests], "folded")

    def _first(self) -> Figure:
        opening = turn_order(*self.ships)[0]
        if len(opening) > 1:
            return Figure("first", "both", "Both together")
        return Figure("first", SIDES[opening[0]], self.names[opening[0]])

    def _duel_bars(self) -> list[Bar]:
        """Their tones are chosen to match the colours of the chart's lines."""
        end, rounds = self.standings[-1], counted(self._inputs[ROUNDS], "round")
        return [
            Bar(f"{self.names[0]} wins", end.first_wins, "a_wins", "worst"),
            Bar(f"{self.names[1]} wins", end.second_wins, "b_wins", "best"),
            Bar("Both sink", end.both_sink, "both_sink", "plain", ruling("naval-order")),
            Bar(f"Undecided after {rounds}", end.undecided, "undecided", "bad"),
        ]

    def _duel(self) -> Iterator[Block]:
        if is_fight_over(self.structure):
            return
        if not any(each.ship.weapons for each in self.ships):
            yield Note("Neither ship has weapons, so gunnery can settle nothing.", kind="warning")
            return
        start = " against ".join(map(str, self.structure))
        terms = f"Both try for a Broadside every round, from {start} structure."
        yield Section("Round by round", [Note(terms, ruling("gunnery")), self._chart()], "folded")

    def _chart(self) -> Chart:
        open_rounds = sum(each.undecided >= TOO_SMALL_TO_CHART for each in self.standings)
        last = min(len(self.standings), open_rounds + 1)
        rounds = range(last, 0, -ceil(last / CHART_POINTS))[::-1]
        shown = [self.standings[number - 1] for number in rounds]
        series = {
            f"{self.names[0]} has won": [each.first_wins for each in shown],
            f"{self.names[1]} has won": [each.second_wins for each in shown],
            "Undecided": [each.undecided for each in shown],
        }
        if shown[-1].both_sink:
            series["Both sunk"] = [each.both_sink for each in shown]
        return Chart("The duel by round", "Round", list(map(str, rounds)), series, "lines")

    def _manoeuvres(self) -> list[Block]:
        speeds = " v ".join(str(each.ship.knots) for each in self.ships)
        sails = [each.sailing_chance for each in self.ships]
        contact, prevails, ram_and_board, _ = zip(*self.odds, strict=True)
        rows: list[Row] = [
            ("Close, at contact", "closes", contact),
            ("Part, at contact", "parts", contact),
            ("Broadside", "broadsides", sails),
            ("Evade", "evades", sails),
            ("Evade and break off", "breaks_off", prevails),
            ("Ram", "rams", prevails),
            ("Board", "boards", prevails),
            ("Ram, then board", "rams_and_boards", ram_and_board),
        ]
        tie = chance("stay_in_contact", 1 - sum(contact))
        opposed = "These are the odds when the enemy resists, but does not Evade."
        return [
            Working([Line(f"Acts first, {speeds} knots", self._first(), ruling("naval-order"))]),
            self._table("Chance to", rows, chance),
            Note(opposed, ruling("naval-opposed")),
            Working([Line("An exact tie: they stay in contact", tie, CONTACT_RULE)]),
            Actions([self._contact_link(ship) for ship in range(2)]),
        ]

    def _contact_link(self, ship: int) -> Link:
        own, enemy = (each.sailing for each in self.pairs[ship])
        inputs = {"skill": own.skill, "dice": own.dice, "vs_skill": enemy.skill}
        spelt = {name: str(value) for name, value in (inputs | {"vs_dice": enemy.dice}).items()}
        return Link(f"Roll for {self.names[ship]} to close", "test", spelt)

    def _damage(self) -> list[Block]:
        def dealt(mean: Callable[[Warship, Ship], Fraction]) -> list[Fraction]:
            return [mean(own, enemy.ship) for own, enemy in self.pairs]

        rows: list[Row] = [
            ("One shot", "shot_damage", dealt(Warship.mean_shot)),
            ("Trying a Broadside", "broadside_damage", dealt(Warship.mean_broadside)),
            ("Trying a ram", "ram_attempt_damage", [each.mean_ram_attempt for each in self.odds]),
            ("A ram that lands", "ram_damage", dealt(Warship.mean_ram)),
            ("That ram, to itself", "ram_recoil", [each.mean_recoil() for each in self.ships]),
        ]
        manoeuvres = rule("gm-tools/ships-and-sailing/#manoeuvres")
        return [
            self._table("Dealt by", rows, lambda name, mean: Figure(name, mean, decimal(mean))),
            Note("After armour. Shots count their misses too.", manoeuvres),
        ]

    def _table(
        self, corner: str, rows: Sequence[Row], figure: Callable[[str, Fraction], Figure]
    ) -> Table:
        body: list[list[Cell]] = [
            [label, *map(figure, (f"{side}_{name}" for side in SIDES), values)]
            for label, name, values in rows
        ]
        return Table([corner, *self.names], body)


def _gunnery_lines(own: Warship, enemy: Warship) -> Iterator[Line]:
    weapons = rule("gm-tools/ships-and-sailing/#weapons")
    yield Line("Weapons", f"{own.ship.weapons}%" if own.ship.weapons else "unarmed", weapons)
    if not own.ship.weapons:
        return
    if own.gunnery_dice:
        yield Line("Situational dice", dice_label(own.gunnery_dice))
    if own.officer:
        label = f"The officer adds {dice_label(OFFICER_DICE)}"
        yield Line(label, f"{percent(own.officer.chance())} of rounds", ruling("gunnery"))
    yield Line("A shot hits", percent(own.hit_chance), total=True)
    armour = f" less {enemy.ship.armour} AP" if enemy.ship.armour else ""
    yield Line("A hit does", f"{own.ship.weapon_damage}{armour}", weapons)
