"""Replays the fight that the link holds, and offers the next round."""

from collections.abc import Iterator

from calculators.crux.naval.fields import B_ORDER, LOG, SEED, SHIPS
from calculators.crux.naval.narration import round_lines, tally
from calculators.crux.naval.record import add_round, first_rounds
from calculators.crux.ship.parts import structure_figure
from calculators.kit.answer import (
    FRESH_SEED,
    Actions,
    Block,
    Button,
    Line,
    Note,
    Section,
    Tiles,
    Working,
    rule,
    ruling,
)
from calculators.kit.fields import LONGEST_TEXT, InputError, Inputs, option_key
from calculators.kit.formats import counted
from crux_rules.crux.ships.duel_odds import MOST_ROUNDS
from crux_rules.crux.ships.fight_log import Manoeuvre, Orders, SeaFight
from crux_rules.crux.skill_tests.table_dice import MissingRollError

TITLE = "Fight it"


class Fight:
    def __init__(self, inputs: Inputs) -> None:
        self._inputs = inputs
        self.ships = [fields.warship(inputs) for fields in SHIPS]
        sides = list(zip(SHIPS, self.ships, strict=True))
        self.names = [fields.name(each) for fields, each in sides]
        self._typed = [fields.typed_dice(inputs, each) for fields, each in sides]
        start = [fields.sailing.structure_left(inputs, each.ship) for fields, each in sides]
        self.state = SeaFight(self.ships, start, inputs.get(SEED))
        self._last = [Manoeuvre.BROADSIDE, Manoeuvre.BROADSIDE]
        self._replay()
        self._b_manoeuvre = inputs.get(B_ORDER) or self._last[1]
        self._next_logs = self._logs_after_next_round()
        spent = (field for fields in SHIPS for field in fields.real_dice.values())
        self._dice_cleared = inputs.cleared(spent)

    def headline(self) -> str:
        rounds, structure = self.state.rounds, self.state.structure
        sunk = [name for name, left in zip(self.names, structure, strict=True) if left <= 0]
        if sunk:
            who = f"{sunk[0]} sinks" if len(sunk) == 1 else "Both ships sink"
            return f"{who} in round {len(rounds)}"
        event = "boarding! " if rounds[-1].boarded else "they part. " if rounds[-1].parted else ""
        return f"Round {len(rounds)}: {event}{tally(self.names, structure)}"

    def _structure_lines(self) -> list[Line]:
        sides = zip(SHIPS, self.ships, self.state.structure, strict=True)
        return [
            Line(fields.name(each), structure_figure(f"{fields.side}_structure", each.ship, left))
            for fields, each, left in sides
        ]

    def action(self) -> Button:
        """The likeliest next step, kept in view."""
        if self.state.is_over:
            # One tap too many on the last round must not wipe the fight.
            return Button("See the log", {}, TITLE)
        if self._is_full():
            return self._carry_on_button()
        return self._round_button(f"Fight round {len(self.state.rounds) + 1}", self._last[0])

    def section(self) -> Section:
        # The buttons come before anything that changes height, so they stay under the thumb.
        blocks = [Tiles(self._structure_lines()), *self._controls(), *self._story()]
        return Section(TITLE, blocks)

    def _replay(self) -> None:
        for orders in self._inputs[LOG]:
            if self.state.is_over:
                return
            try:
                self.state.fight_round(orders)
            except MissingRollError as missing:
                number = len(self.state.rounds) + 1
                message = f"Round {number} needs a seed, or real dice for each {missing}."
                raise InputError(SEED, message) from missing
            self._last = [each.manoeuvre for each in orders]

    def _controls(self) -> Iterator[Block]:
        rounds, (a_name, b_name) = self.state.rounds, self.names
        if self.state.is_over:
            yield Note(f"{self.headline()}.", rule("gm-tools/ships-and-sailing/#sinking"), "result")
        elif self._is_full():
            yield Note(
                f"A link holds at most {MOST_ROUNDS} rounds and {LONGEST_TEXT:,} characters. "
                "Clear the log to fight on.",
                kind="warning",
            )
        else:
            yield Note(f"Set what {b_name} will do:")
            yield Actions([self._b_button(each) for each in Manoeuvre])
            yield Note(f"Then tap what {a_name} does, to fight round {len(rounds) + 1}:")
            yield Actions([self._round_button(each.value, each) for each in Manoeuvre])
        if rounds:
            yield Actions([self._undo_button(), self._restart_button()])

    def _story(self) -> Iterator[Block]:
        rounds = self.state.rounds
        if any(rolls for typed in self._typed for rolls in typed.values()):
            fate = "are not needed now" if self.state.is_over else "will be used in the next round"
            yield Note(f"The real dice that you typed {fate}.")
        if extra := len(self._inputs[LOG]) - len(rounds):
            text = f"With these ships the fight ends {counted(extra, 'round')} before its log does."
            yield Note(text, kind="warning")
        if not rounds:
            return
        yield from self._impossible_damage()
        if rounds[-1].boarded and not self.state.is_over:
            text = "The ships are roped together: fight on deck, or sail on if the ropes are cut."
            yield Note(text, ruling("naval-round"), "result")
        elif rounds[-1].parted and not self.state.is_over:
            text = "The ships are back at contact range. Fight on only if they close again."
            yield Note(text, rule("gm-tools/ships-and-sailing/#contact"), "result")
        *earlier, latest = (
            Working(round_lines(number, each, self.names)) for number, each in enumerate(rounds, 1)
        )
        yield Section(f"Round {len(rounds)}", [latest])
        if earlier:
            yield Section("Earlier rounds", earlier, "folded")
        if not (self.state.is_over or self._is_full()):
            yield Actions([self._carry_on_button()])

    def _impossible_damage(self) -> Iterator[Note]:
        """Not an error, because a ship can be edited after its real dice have been logged."""
        logs = zip(*self._inputs[LOG], strict=True)
        for name, warship, log in zip(self.names, self.ships, logs, strict=True):
            if not all(orders.damage_fits(warship.ship) for orders in log):
                text = f"The log has damage that {name}'s dice cannot roll. It counts as written."
                yield Note(text, kind="warning")

    def _log_text(self, rounds: int) -> str:
        return first_rounds(self._inputs.text(LOG), rounds)

    def _logs_after_next_round(self) -> dict[Manoeuvre, str]:
        """One for each manoeuvre that ship A might choose."""
        so_far, (a_dice, b_dice) = self._log_text(len(self.state.rounds)), self._typed
        b_orders = Orders(self._b_manoeuvre, b_dice)
        return {each: add_round(so_far, [Orders(each, a_dice), b_orders]) for each in Manoeuvre}

    def _is_full(self) -> bool:
        too_long = len(self._next_logs[Manoeuvre.BROADSIDE]) > LONGEST_TEXT
        return too_long or len(self.state.rounds) == MOST_ROUNDS

    def _round_button(self, label: str, a_manoeuvre: Manoeuvre) -> Button:
        """Moves the orders and the real dice out of their fields and into the log."""
        sets = self._dice_cleared | {LOG.name: self._next_logs[a_manoeuvre], B_ORDER.name: ""}
        if not self._inputs.given(SEED):
            sets[SEED.name] = FRESH_SEED
        spoken = f"{label}, with {self.names[1]} on {self._b_manoeuvre.value}"
        return Button(label, sets, TITLE, spoken)

    def _b_button(self, manoeuvre: Manoeuvre) -> Button:
        chosen = manoeuvre is self._b_manoeuvre
        return Button(
            f"✓ {manoeuvre.value}" if chosen else manoeuvre.value,
            {B_ORDER.name: option_key(manoeuvre)},
            spoken=f"{manoeuvre.value} for {self.names[1]}{', chosen' * chosen}",
        )

    def _undo_button(self) -> Button:
        log = self._log_text(len(self.state.rounds) - 1)
        return Button("Undo", {LOG.name: log, B_ORDER.name: option_key(self._last[1])}, TITLE)

    def _restart_button(self) -> Button:
        sets = {LOG.name: "", SEED.name: "", B_ORDER.name: ""}
        return Button("Start again", sets, TITLE, undoable="Fight cleared")

    def _carry_on_button(self) -> Button:
        sets = {LOG.name: "", SEED.name: "", B_ORDER.name: option_key(self._b_manoeuvre)}
        for fields, left in zip(SHIPS, self.state.structure, strict=True):
            sets[fields.sailing.structure.name] = str(left)
        return Button("Keep damage, clear log", sets, TITLE, undoable="Log cleared")
