"""Replays the fight that the link holds, as far as its dice go."""

from collections.abc import Iterator, Sequence
from contextlib import suppress

from calculators.crux.naval.dice import Asker, roll_key, round_part
from calculators.crux.naval.fields import LOG, SHIPS
from calculators.crux.naval.narration import round_lines, tally
from calculators.crux.naval.record import SIDES
from calculators.crux.ship.parts import structure_figure
from calculators.kit.answer import (
    Block,
    Line,
    Note,
    PageLink,
    Section,
    Tiles,
    Working,
    rule,
    ruling,
)
from calculators.kit.fields import Inputs
from calculators.kit.fields.names import disambiguate
from calculators.kit.formats import counted
from calculators.kit.rolls.rolling import AwaitedError, Rolling
from crux_rules.crux.ships.boarding import MOST_ON_DECK, crew_lines
from crux_rules.crux.ships.fight_log import Round, fight_round
from crux_rules.crux.ships.hulls import Ship
from crux_rules.crux.ships.manoeuvres import is_fight_over

TITLE = "Fight it"


class Fight:
    """`rounds` are those that are fully rolled, and `structure` is as the last of them left it."""

    def __init__(self, inputs: Inputs, rolling: Rolling) -> None:
        self.ships = [fields.warship(inputs) for fields in SHIPS]
        sides = [(fields, each.ship) for fields, each in zip(SHIPS, self.ships, strict=True)]
        names = [fields.name(inputs, ship) for fields, ship in sides]
        self.names = disambiguate(names, SIDES.upper())
        self.began = [fields.structure_before_fight(inputs, ship) for fields, ship in sides]
        self.structure: Sequence[int] = [
            fields.sailing.structure_left(inputs, ship) for fields, ship in sides
        ]
        self.rolling = rolling
        self.log = self.rolling.active[LOG]
        for fields, warship in zip(SHIPS, self.ships, strict=True):
            fields.validate_rolls(rolling.active, warship)
            for purpose, field in fields.named_rolls.items():
                rolling.bind(field, roll_key(len(self.log) + 1, fields.side, purpose))
        self.rounds: list[Round] = []
        self._dice: list[list[Asker]] = []
        with suppress(AwaitedError):
            self._replay()

    def _replay(self) -> None:
        for number, logged in enumerate(self.log, 1):
            if self.is_over:
                return
            self.rolling.begin(round_part(number), seeded=logged.is_seeded)
            sides = zip(SIDES, self.names, strict=True)
            dice = [Asker(self.rolling, number, *side) for side in sides]
            self.rounds.append(fight_round(self.ships, self.structure, logged.manoeuvres, dice))
            self.structure = self.rounds[-1].structure
            self._dice.append(dice)

    @property
    def is_over(self) -> bool:
        return is_fight_over(self.structure)

    @property
    def is_mid_round(self) -> bool:
        return self.rolling.awaited is not None

    @property
    def number(self) -> int:
        """The round that is being rolled, or else the last one fought."""
        return len(self.rounds) + self.is_mid_round

    def headline(self) -> str:
        if self.is_mid_round:
            orders = self.log[len(self.rounds)].manoeuvres
            return f"Round {self.number}: {' v '.join(each.value for each in orders)}"
        sunk = [name for name, left in zip(self.names, self.structure, strict=True) if left <= 0]
        if sunk:
            who = f"{sunk[0]} sinks" if len(sunk) == 1 else "Both ships sink"
            return f"{who} in round {self.number}"
        last = self.rounds[-1]
        event = "boarding! " if last.boarded else "they part. " if last.parted else ""
        return f"Round {self.number}: {event}{tally(self.names, self.structure)}"

    def tiles(self) -> Tiles:
        sides = zip(SIDES, self.names, self.ships, self.structure, strict=True)
        return Tiles(
            [
                Line(name, structure_figure(f"{side}_structure", each.ship, left))
                for side, name, each, left in sides
            ]
        )

    def outcome(self) -> Iterator[Block]:
        """What the last round led to, besides damage."""
        if self.is_over:
            yield Note(f"{self.headline()}.", rule("gm-tools/ships-and-sailing/#sinking"), "result")
        elif self.is_mid_round or not self.rounds:
            return
        elif self.rounds[-1].boarded:
            text = "The ships are roped together: fight on deck, or sail on if the ropes are cut."
            yield Note(text, ruling("naval-round"), "result")
            yield from _boarding(self.names, [each.ship for each in self.ships])
        elif self.rounds[-1].parted:
            text = "The ships are back at contact range. Fight on only if they close again."
            yield Note(text, rule("gm-tools/ships-and-sailing/#contact"), "result")

    def story(self) -> Iterator[Block]:
        if self.is_over and (extra := len(self.log) - len(self.rounds)):
            text = f"With these dice the fight ends {counted(extra, 'round')} before its log does."
            yield Note(text, kind="warning")
        if not self.rounds:
            return
        for ship, name in enumerate(self.names):
            if not all(dice[ship].damage_fits for dice in self._dice):
                text = f"The log has damage that {name}'s dice cannot roll. It counts as written."
                yield Note(text, kind="warning")
        *earlier, latest = (
            Working(round_lines(number, fought, self.names))
            for number, fought in enumerate(self.rounds, 1)
        )
        yield Section(f"Round {len(self.rounds)}", [latest])
        if earlier:
            yield Section("Earlier rounds", earlier, "folded")


def _boarding(names: Sequence[str], ships: Sequence[Ship]) -> Iterator[Block]:
    """Either link brings both crews. They differ in which is on the party's side."""
    crews = crew_lines(ships)

    def line(ours: int, theirs: int) -> Line:
        query = {"fight": crews[theirs], "ship": names[theirs]}
        query |= {"allies": crews[ours], "allies_ship": names[ours]}
        return Line(f"The party is with {names[ours]}", PageLink("Start a fight", "screen/", query))

    yield Working([line(0, 1), line(1, 0)])
    if sum(each.marines + each.crew for each in ships) > MOST_ON_DECK:
        yield Note(f"The fight takes {MOST_ON_DECK} of the two crews, in proportion.")
