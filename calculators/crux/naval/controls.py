"""The buttons that run a fight: each ship's orders, the next round, and undoing."""

from collections.abc import Iterator
from dataclasses import replace

from calculators.crux.naval.dice import round_part
from calculators.crux.naval.fields import LOG, ROLLS, SHIPS
from calculators.crux.naval.fight import TITLE, Fight
from calculators.crux.naval.record import Kept, add_round, first_rounds
from calculators.kit.answer import Actions, Block, Button, Note, Pad, Picker, Section
from calculators.kit.fields import Inputs, option_key
from calculators.kit.rolls.log import PLAY
from calculators.kit.rolls.rolling import CLEAR
from crux_rules.crux.ships.duel_odds import MOST_ROUNDS
from crux_rules.crux.ships.fight_log import Manoeuvre


class Controls:
    def __init__(self, inputs: Inputs, fight: Fight) -> None:
        self._inputs, self._fight, self._rolling = inputs, fight, fight.rolling
        self._active = fight.rolling.active
        self._named_rolls = [each for fields in SHIPS for each in fields.named_rolls.values()]
        opening = [Manoeuvre.BROADSIDE] * len(SHIPS)
        last = fight.log[fight.number - 1].manoeuvres if fight.log else opening
        self._orders = [
            inputs.get(fields.order) or before for fields, before in zip(SHIPS, last, strict=True)
        ]
        has_seed = fight.rolling.seed is not None
        self._next_log = add_round(self._log_text(fight.number), self._orders, has_seed=has_seed)
        self._is_full = fight.number == MOST_ROUNDS
        self._is_damaged = list(fight.structure) != fight.began

    def action(self) -> Button:
        """The likeliest next step, kept in view."""
        if self._fight.is_mid_round:
            return self._rolling.action("Roll the rest")
        if self._fight.is_over:
            # One tap too many on the last round must not wipe the fight.
            return Button("See the rolls", {}, TITLE)
        return self._carry_on_button() if self._is_full else self._round_button()

    def section(self) -> Section:
        # The orders and the pad take turns under the tiles, so that nothing above them moves.
        fight = self._fight
        blocks: list[Block] = [fight.tiles()]
        if not (fight.is_mid_round or fight.is_over):
            blocks += self._orders_blocks()
        blocks += fight.outcome()
        pad = self._pad()
        if fight.number or pad.set_aside:
            blocks.append(pad)
        if buttons := list(self._undo_buttons()):
            blocks.append(Actions(buttons))
        return Section(TITLE, [*blocks, *self._waiting_dice(), *fight.story()])

    def _orders_blocks(self) -> Iterator[Block]:
        if self._is_full:
            yield Note("A link holds no more rounds. Clear the log to fight on.", kind="warning")
            return
        for fields, name, order in zip(SHIPS, self._fight.names, self._orders, strict=True):
            sets = {each: {fields.order.name: option_key(each)} for each in Manoeuvre}
            buttons = {each: Button(each.value, sets[each]) for each in Manoeuvre}
            yield Picker(list(buttons.values()), f"{name}'s manoeuvre", buttons[order])

    def _pad(self) -> Pad:
        """Undo goes back a roll at a time, and then to the round's orders."""
        number = self._fight.number
        pad = self._rolling.pad(
            "", f"Round {number} is rolled." if number else "Nothing is rolled."
        )
        if number and not self._rolling.changing and not self._was_rolled_last(number):
            return replace(pad, undo=self._take_back_button("Undo"))
        return pad

    def _was_rolled_last(self, number: int) -> bool:
        """Whether this round has dice, and the newest die is not for a round taken back."""
        entries = self._active[ROLLS].entries
        logged = tuple(map(round_part, range(1, number + 1)))
        in_this_round = any(each.key.startswith(logged[-1]) for each in entries)
        return in_this_round and entries[-1].key.startswith(logged)

    def _undo_buttons(self) -> Iterator[Button]:
        fight = self._fight
        if fight.number:
            yield self._take_back_button(f"Take back round {fight.number}")
        if fight.number or self._is_damaged:
            yield self._restart_button()
        if self._active.given(PLAY):
            yield self._new_fight_button()
        if fight.rounds and not fight.is_over:
            yield self._carry_on_button()

    def _waiting_dice(self) -> Iterator[Note]:
        upcoming = round_part(self._fight.number + 1)
        kept = any(each.key.startswith(upcoming) for each in self._active[ROLLS].entries)
        if kept or any(map(self._active.given, self._named_rolls)):
            fate = "are not needed now" if self._fight.is_over else "are kept, and will be used"
            yield Note(f"The dice for round {self._fight.number + 1} {fate}.")

    def _log_text(self, rounds: int) -> str:
        return first_rounds(self._active.text(LOG), rounds)

    def _round_button(self) -> Button:
        """Moves the orders into the log of rounds, and any named rolls into the log of rolls."""
        spent = [each for each in ROLLS.fields if not self._active.given(each)]
        spent += [*self._named_rolls, *(fields.order for fields in SHIPS)]
        sets = self._inputs.cleared(spent) | self._rolling.log_bound() | {LOG.name: self._next_log}
        gone = "The fight that was set aside is gone" if self._rolling.pad().set_aside else ""
        return Button(f"Fight round {self._fight.number + 1}", sets, TITLE, undoable=gone)

    def _take_back_button(self, label: str) -> Button:
        """Its orders and dice are kept, so that one of them can be changed."""
        number = self._fight.number
        sets = {LOG.name: self._log_text(number - 1)}
        for fields, order in zip(SHIPS, self._fight.log[number - 1].manoeuvres, strict=True):
            sets[fields.order.name] = option_key(order)
        later = "The later rounds are taken back too" if len(self._fight.log) > number else ""
        return Button(label, sets, TITLE, undoable=later)

    def _restart_button(self) -> Button:
        state = [each for fields in SHIPS for each in (fields.order, fields.kept)]
        sets = self._rolling.restarted() | self._inputs.cleared(state)
        for fields, warship, began in zip(SHIPS, self._fight.ships, self._fight.began, strict=True):
            if self._inputs.given(fields.kept):
                is_whole = began == warship.ship.structure
                sets[fields.sailing.structure.name] = "" if is_whole else str(began)
        return Button(CLEAR, sets, TITLE, undoable="Fight cleared")

    def _new_fight_button(self) -> Button:
        """For saved ships, which keep what this fight has done."""
        sets = self._rolling.cleared() | self._inputs.cleared(fields.order for fields in SHIPS)
        return Button("New fight", sets, TITLE, undoable="A new fight", continues=True)

    def _carry_on_button(self) -> Button:
        fight, sets = self._fight, self._rolling.cleared()
        sides = zip(SHIPS, self._orders, fight.began, fight.structure, strict=True)
        for fields, order, began, left in sides:
            sets[fields.order.name] = option_key(order)
            if left != began:
                sets[fields.sailing.structure.name] = str(left)
                sets[fields.kept.name] = str(Kept(began, left))
        return Button("Keep damage, clear log", sets, TITLE, undoable="Log cleared", continues=True)
