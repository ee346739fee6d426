"""The one way to roll: ask for each roll in turn, and take a real die or roll it for the asker.

A calculator asks for its rolls in the order of play, each by a key that never changes, and stops
at one that comes back None. Then it shows `pad()` and offers `action()`.
"""

from collections.abc import Callable, Sequence
from typing import Any, TypeVar

from calculators.kit.answer import FRESH_SEED, TYPED_ROLL, AskedRoll, Button, Line, Pad
from calculators.kit.fields import Field, InputError, Inputs, Seed
from calculators.kit.formats import d100 as d100_text
from calculators.kit.rolls.log import (
    FORCED,
    LONGEST_IN_A_LINK,
    PLAY,
    SEED_SET,
    LoggedRoll,
    NamedRoll,
    RollLog,
    Rolls,
    typed_roll,
)
from crux_rules.dice import Dice, DiceRoll
from crux_rules.errors import RulesError
from crux_rules.reading.spelling import one_d100, whole_number
from crux_rules.roller import Roller

T = TypeVar("T")

CLEAR = "Clear"

# Of the rolls that a seed made, only the latest are offered to change: a voyage has thousands.
_MOST_SEEDED_LISTED = 30
_ROOM_FOR_AN_ENTRY = 80


class Rolling:
    """The rolls for one answer. `reveals` is the title of the Section that starts with the pad.

    `active` has the values of the Rolls field, its seed and its related inputs. It is empty while
    they are set aside, because they were rolled for another question.
    """

    def __init__(self, field: Rolls, inputs: Inputs, reveals: str) -> None:
        self._field, self._inputs, self._reveals = field, inputs, reveals
        self._hash, log = field.hash_question(inputs), inputs[field]
        self._set_aside = log.question_hash not in ("", self._hash)
        given = [] if self._set_aside else list(filter(inputs.given, field.fields))
        self.active = Inputs(
            {each.name: inputs[each] for each in given},
            {each.name: inputs.text(each) for each in given},
            inputs.house,
        )
        self.seed = self.active.get(field.seed)
        entries = self.active[field].entries
        # The key of the roll that is being changed on the pad, if any.
        self.changing = entries[-1].key if entries and entries[-1].is_change else ""
        self._entries = [each for each in entries if not each.is_change]
        self._by_key = {each.key: each for each in self._entries}
        self._bound: dict[str, Field[Any]] = {}
        self._part, self._part_seed = "", self.seed
        self._rollers: dict[tuple[int, str], Roller] = {}
        self._asked: list[AskedRoll] = []

    def bind(self, field: NamedRoll | Seed, key: str) -> None:
        """Treat this input as the log's entry for `key`, unless the log has one of its own."""
        if not self.active.given(field) or key in self._by_key:
            return
        self._bound[key] = field
        if isinstance(field, Seed):
            seed = self.active[field]
            self._by_key[key] = LoggedRoll(f"{key}*{seed}", key, seed=seed)
        else:
            self._by_key[key] = typed_roll(key, self.active[field])

    def log_bound(self) -> dict[str, str]:
        """What a Button sets to move the bound inputs into the log itself."""
        entries = [*self._entries, *(self._by_key[key] for key in self._bound)]
        return self._with(entries) if self._bound else {}

    def begin(self, part: str, *, seeded: bool = False) -> None:
        """Start a part, such as a round, which "Roll the rest" does not run beyond.

        The calculator's own seed rolls it only if it is `seeded`.
        """
        entry = self._by_key.get(part) if part else None
        self._part = part
        self._part_seed = entry.seed if entry else self.seed if seeded else None

    def ask(
        self,
        key: str,
        sentence: str,
        hint: str,
        *,
        roll: Callable[[Roller], T],
        read: Callable[[str], T],
        show: Callable[[T], str],
        stream: str | None = None,
    ) -> T | None:
        """Any kind of roll. `key` is made of a–z, 0–9, - and _.

        A seed rolls it from `stream`, or else from the stream named `key`. That die is drawn even
        when another replaces it, so that the stream's later rolls do not shift.
        """
        stream = key if stream is None else stream
        seeded = None if self._part_seed is None else roll(self._roller(stream))
        entry, problem = self._by_key.get(key), ""
        value, is_typed = seeded, False
        if entry and entry.seed is not None:
            value, is_typed = roll(Roller(entry.seed, key)), False
        elif entry:
            try:
                value, is_typed = read(entry.typed), True
            except RulesError as error:
                if key in self._bound:
                    raise InputError(self._bound[key], str(error)) from error
                value, problem = None, str(error)
        shown = "" if value is None else show(value)
        self._asked.append(AskedRoll(key, sentence, hint, self._part, shown, is_typed, problem))
        return value

    def d100(self, key: str, sentence: str, *, stream: str | None = None) -> int | None:
        return self.ask(
            key,
            sentence,
            "D100",
            roll=lambda roller: roller.die(100),
            read=one_d100,
            show=d100_text,
            stream=stream,
        )

    def total(
        self, key: str, sentence: str, dice: Dice, *, stream: str | None = None
    ) -> DiceRoll | None:
        """Damage and the like. A real roll is typed as its total, with any modifier."""

        def read(text: str) -> DiceRoll:
            if text.endswith(FORCED):
                return _typed_total(whole_number(text.removesuffix(FORCED)))
            return read_total(dice, text)

        return self.ask(
            key,
            f"{sentence}: {dice}",
            total_range(dice),
            roll=dice.roll,
            read=read,
            show=lambda rolled: str(rolled) if rolled.faces else f"{rolled.total:,}",
            stream=stream,
        )

    @property
    def awaited(self) -> AskedRoll | None:
        """The first roll that is still to come."""
        return next((each for each in self._asked if not each.shown), None)

    @property
    def begun(self) -> bool:
        return any(each.shown or each.problem for each in self._asked)

    def skip(self, stream: str, sides: int) -> None:
        """Draw and discard a die, so that the stream's later rolls do not shift."""
        self._roller(stream).die(sides)

    def has_entry(self, key: str) -> bool:
        """Whether the log gives this roll, in place of the calculator's seed."""
        return key in self._by_key

    def cleared(self) -> dict[str, str]:
        """What a Button sets to forget every roll."""
        return self._field.cleared(self._inputs)

    def restarted(self) -> dict[str, str]:
        """The same, but it stays the same play, so its new rolls replace the old on any card."""
        sets = self.cleared()
        if self.active.given(PLAY):
            del sets[PLAY.name]
            sets |= self._with([])
        return sets

    def action(self, first: str = "Roll", *, whole: bool = False) -> Button:
        """The main button, which never discards a typed die.

        It rolls the rest of the current part, or of every part if `whole`.
        """
        if awaited := self.awaited:
            return self._rest_button(
                "" if whole else awaited.part, "Roll the rest" if self.begun else first
            )
        if any(each.is_typed for each in self._asked) or self._part:
            return Button("See the rolls", {}, self._reveals)
        sets = self.restarted() | self._with([SEED_SET]) | {self._field.seed.name: FRESH_SEED}
        return Button("Roll again", sets, self._reveals, undoable="Rolled afresh")

    def next_play(self, label: str) -> str:
        """A label for `pad`. With a saved thing in use, clearing the rolls starts another play."""
        return label if self._inputs.given(PLAY) else CLEAR

    def part_button(self, part: str, label: str) -> Button | None:
        """Rolls the rest of this part, while that is what is awaited."""
        awaited = self.awaited
        return self._rest_button(part, label) if awaited and awaited.part == part else None

    def pad(self, afresh: str = CLEAR, done: str = "All rolled.") -> Pad:
        """`afresh` labels the button that clears every roll. An empty label leaves it out."""
        changing = next((each for each in self._asked if each.key == self.changing), None)
        asked, rolled = changing or self.awaited, [each for each in self._asked if each.shown]
        is_play = PLAY in self._field.related
        clear = Button(
            afresh, self.cleared(), self._reveals, undoable="Rolls cleared", continues=is_play
        )
        is_full = len(self._inputs.text(self._field)) > LONGEST_IN_A_LINK - _ROOM_FOR_AN_ENTRY
        problem = asked.problem if asked else ""
        if asked and is_full:
            problem = "A link holds no more rolls. Undo some, or start afresh."
        sentence = asked.sentence if asked else done
        if changing and changing.shown:
            sentence = f"Change {changing.shown}. {sentence}"
        takes = asked if asked and not is_full else None
        return Pad(
            sentence=sentence,
            hint=asked.hint if asked else "",
            problem=problem,
            enter=self._entry_button("OK", takes, f".{TYPED_ROLL}") if takes else None,
            roll=self._entry_button("Roll this one", takes, f"*{FRESH_SEED}") if takes else None,
            undo=self._undo_button(bool(changing)),
            clear=clear if afresh and self.begun else None,
            made=[] if is_full else self._change_buttons(rolled),
            set_aside=self._set_aside_line(),
            asked=self._asked,
        )

    def _roller(self, stream: str) -> Roller:
        name = (self._part_seed or 0, stream)
        if name not in self._rollers:
            self._rollers[name] = Roller(*name)
        return self._rollers[name]

    def _with(self, entries: Sequence[LoggedRoll]) -> dict[str, str]:
        """What a Button sets to make these the rolls of this question."""
        stale = self.cleared() if self._set_aside else {}
        return stale | {self._field.name: self._field.write(RollLog(self._hash, tuple(entries)))}

    def _valid_entries(self) -> list[LoggedRoll]:
        """The entries, less any that could not be read: their rolls are being asked for again."""
        unread = {self._by_key[each.key] for each in self._asked if each.problem}
        return [each for each in self._entries if each not in unread]

    def _discard_warning(self) -> str:
        return "The rolls that were set aside are gone" if self._typed_set_aside() else ""

    def _entry_button(self, label: str, asked: AskedRoll, value: str) -> Button:
        sets = self._with([*self._valid_entries(), LoggedRoll(asked.key + value)])
        return Button(label, sets, "", f"{label}: {asked.sentence}", self._discard_warning())

    def _rest_button(self, part: str, label: str) -> Button:
        entries = self._valid_entries()
        if len(self._inputs.text(self._field)) > LONGEST_IN_A_LINK - _ROOM_FOR_AN_ENTRY // 2:
            return Button("See the rolls", {}, self._reveals)
        if part:
            sets = self._with([*entries, LoggedRoll(f"{part}*{FRESH_SEED}")])
        elif self.seed is None:
            sets = self._with([*entries, SEED_SET]) | {self._field.seed.name: FRESH_SEED}
        else:
            sets = self._with(entries)
        return Button(label, sets, self._reveals, undoable=self._discard_warning())

    def _undo_button(self, changing: bool) -> Button | None:
        if changing:
            return Button("Cancel", self._with(self._entries))
        if not self._entries:
            return None
        *earlier, last = self._entries
        unseeded = {self._field.seed.name: ""} if last == SEED_SET else {}
        sets = self._with(earlier) | unseeded
        if not earlier and not any(self._inputs.given(each) for each in self._field.related):
            sets[self._field.name] = ""
        return Button("Undo", sets, spoken="Undo the last roll")

    def _change_buttons(self, rolled: Sequence[AskedRoll]) -> list[Line]:
        """Each roll as a button that changes it, the latest first."""
        lines, sets = [], self._with(self._entries)
        name = self._field.name
        for age, each in enumerate(reversed(rolled)):
            if age < _MOST_SEEDED_LISTED or each.is_typed or each.key in self._by_key:
                change = {name: f"{sets[name]},{each.key}*"}
                spoken = f"Change {each.shown}. {each.sentence}"
                lines.append(Line(each.sentence, Button(each.shown, change, self._reveals, spoken)))
        return lines

    def _typed_set_aside(self) -> list[str]:
        entries = self._inputs[self._field].entries if self._set_aside else ()
        return [each.typed for each in {each.key: each for each in entries}.values() if each.typed]

    def _set_aside_line(self) -> Line | None:
        log = self._inputs[self._field]
        if not self._set_aside or not (log.entries or len(self.cleared().keys() - {PLAY.name}) > 1):
            return None
        real = self._typed_set_aside()
        which = f"Your dice ({', '.join(real[:6])}{'…' * (len(real) > 6)})" if real else "The dice"
        keep = {self._field.name: self._field.write(RollLog(self._hash, log.entries))}
        return Line(f"{which} were rolled for another question.", Button("Use them here", keep))


class AwaitedError(Exception):
    """Stops the rules at a roll that is still to be made."""


def required(roll: T | None) -> T:
    if roll is None:
        raise AwaitedError
    return roll


def read_total(dice: Dice, text: str) -> DiceRoll:
    """Parse the total that these dice rolled, with any modifier included."""
    total = whole_number(text)
    if total not in range(dice.lowest, dice.highest + 1, dice.times):
        raise RulesError(f"{dice} cannot roll {total:,}. Give the total, {total_range(dice)}.")
    return _typed_total(total)


def total_range(dice: Dice) -> str:
    return f"{dice.lowest:,} to {dice.highest:,}"


def _typed_total(total: int) -> DiceRoll:
    return DiceRoll(Dice((), total), ())
