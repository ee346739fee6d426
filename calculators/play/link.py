"""Answers a calculator's question with saved things in its slots.

The inputs hold the whole question, so that a link needs no card. While a card is in a slot, its
inputs are filled from the card afresh for every answer, but for those that the GM has typed over.

A voyage, sea fight or battle is a play, from its first roll until its rolls are cleared or set
aside. The `play` input names it. It may own one entry in the history of each thing, and it starts
from the thing as it stood before that entry.
"""

import re
from collections.abc import Mapping, Sequence
from typing import TypedDict

from calculators.catalogue import load
from calculators.kit.answer.view import View, view
from calculators.kit.calculator import Calculator
from calculators.kit.fields import Inputs
from calculators.kit.rolls.log import PLAY, RollLog, Rolls
from calculators.kit.saved import CONDITIONS, OWN, Slot
from calculators.migration import migrate_inputs
from calculators.play.things import SavedThing, Thing
from crux_rules.crux.magic.ongoing import Role, ongoing_in, ward_ap
from crux_rules.history import NOTE, State, creature_prefix
from crux_rules.house_rules import HouseRules

# A play that did not start from its cards keeps the start that it had, and its name says why.
# With ".own", the GM typed the start. With ".ship-9", it came with dice but no name, as from format
# 2, and the 9 that the ship had lost by then is taken to be on her card already.
_TYPED_START = ".own"


class Links(TypedDict):
    """The cards that a question is using, by slot."""

    things: Mapping[str, SavedThing]
    # Just chosen. These replace whatever was in their slots.
    picked: Sequence[str]
    # Found for a question that was already filled in, whose differences count as typed.
    adopted: Sequence[str]
    # The question is itself a saved card, and may be in an older form.
    is_saved: bool
    # For a play that has no name yet.
    fresh_id: str


class Played(TypedDict):
    """What the play has done to the thing in a slot, as an entry for its history."""

    slot: str
    id: str
    by: dict[str, int]


class LinkedView(View):
    played: list[Played]


def as_things_stand(card: SavedThing, house: HouseRules) -> dict[str, str]:
    """A saved question's inputs, filled as its calculator would fill them now."""
    links = Links(things=card["uses"], picked=[], adopted=[], is_saved=True, fresh_id="unnamed")
    return _Question(load(card["calculator"], house), card["inputs"], links).filled()


def calculate(
    name: str,
    inputs: Mapping[str, str],
    house: HouseRules,
    links: Links | None = None,
    hurried: bool = False,
) -> LinkedView:
    calculator = load(name, house)
    if links is None:
        return {**view(calculator, inputs, hurried=hurried), "played": []}
    if links["is_saved"]:
        inputs = migrate_inputs(name, inputs, house)
    question = _Question(calculator, inputs or calculator.example, links)
    answered = view(calculator, question.filled(), hurried=hurried)
    return {**answered, "played": question.played(answered)}


class _Question:
    def __init__(self, calculator: Calculator, inputs: Mapping[str, str], links: Links) -> None:
        self._calculator, self._links, self._texts = calculator, links, dict(inputs)
        things = {key: Thing(each, calculator.house) for key, each in links["things"].items()}
        self._used = [
            (slot, things[slot.key])
            for slot in calculator.slots
            if slot.key in things and _kind_for(slot, things[slot.key])
        ]
        self._own = set(inputs.get(OWN.name, "").split(","))
        self._play = ""
        rolls = calculator.fields.get("rolls")
        self._rolls = rolls if isinstance(rolls, Rolls) else None

    def filled(self) -> dict[str, str]:
        if any(slot.ids for slot in self._calculator.slots):
            return self._with_many()
        if not self._used:
            return self._texts
        for slot, thing in self._used:
            if slot.key in self._links["picked"]:
                self._pick(slot, thing)
            if slot.name:
                self._texts[slot.name.name] = thing.saved["name"]
        for slot, thing in self._used:
            if slot.key in self._links["adopted"]:
                self._own |= self._differing(_build_inputs(slot, thing))
        present = self._from_cards("")
        if self._has_rolls(self._texts):
            if PLAY.name in self._calculator.fields:
                self._play_on()
        elif self._resumes():
            self._play_on()
        else:
            self._own &= self._differing(present)
            self._texts |= self._unless_typed(present)
        self._texts[OWN.name] = ",".join(sorted(self._own & present.keys()))
        return {name: text for name, text in self._texts.items() if text} or self._texts

    def _with_many(self) -> dict[str, str]:
        from calculators.play.encounter import with_cards

        for slot in self._calculator.slots:
            if slot.key in self._links["picked"]:
                self._clear_examples(slot)
        return with_cards(self._texts, [*self._links["things"].values()], self._calculator.house)

    def played(self, answered: View) -> list[Played]:
        played = []
        for slot, thing in self._used if self._play else ():
            by = {name: amount for key, name, amount in answered["changes"] if key == slot.key}
            entry = _entry_id(self._play, slot)
            for name in by:
                by[name] += self._correction(slot, thing, name)
            if by:
                moved = {name: amount for name, amount in by.items() if amount}
                played.append(Played(slot=slot.key, id=entry, by=moved))
        return played

    def _correction(self, slot: Slot, thing: Thing, name: str) -> int:
        """What the entry holds besides the play's own damage."""
        if counted := re.search(rf"\.{slot.key}-([0-9]+)", self._play):
            return int(counted[1])
        tracker, start = thing.build.tracker(name), slot.tracked[name]
        if tracker and (self._play.endswith(_TYPED_START) or start.name in self._own):
            # So that the card ends where the answer does.
            before = thing.state_before(_entry_id(self._play, slot)).values()[name]
            return int(self._parse(self._texts).get(start) or tracker.high) - before
        return 0

    def _pick(self, slot: Slot, thing: Thing) -> None:
        named = self._texts.get(slot.name.name) if slot.name and slot.tracked else None
        if self._rolls and self._texts.get(PLAY.name) and named not in (None, thing.saved["name"]):
            # The play was another ship's or army's.
            self._texts |= self._rolls.cleared(self._parse(self._texts))
        self._clear_examples(slot)
        filled = _inputs_from(slot, thing, thing.state)
        self._own -= filled.keys()
        self._texts |= filled

    def _clear_examples(self, slot: Slot) -> None:
        examples = (self._calculator.example, *self._calculator.presets.values())
        for name in (field.name for field in slot.clears):
            if any(each.get(name, "") == self._texts.get(name) for each in examples):
                self._texts[name] = ""

    def _resumes(self) -> bool:
        """Whether an edit has gone back to the question of a play whose rolls were set aside."""
        play = self._texts.get(PLAY.name, "")
        resumed = self._texts | self._unless_typed(self._from_cards(play))
        if play and self._has_rolls(resumed):
            self._texts = resumed
            return True
        return False

    def _play_on(self) -> None:
        play = self._texts.get(PLAY.name, "")
        starts = {field.name for slot, _ in self._used for field in slot.tracked.values()}
        if not play:
            # Dice from a link were rolled for the question as it was, whatever the cards now say.
            moved = self._differing(self._unless_typed(self._from_cards("")))
            self._own |= moved - starts
            play = self._links["fresh_id"] + self._counted_already(moved & starts)
        is_recorded = any(thing.has_entry(_entry_id(play, slot)) for slot, thing in self._used)
        if is_recorded and self._own & starts:
            # A typed start belongs to this play alone. The next begins from the card.
            self._own -= starts
            play = play.partition(".")[0] + _TYPED_START
        self._play = self._texts[PLAY.name] = play
        start = self._unless_typed(self._from_cards(play))
        moved = self._differing(start)
        # A later refit does not change what has been played and recorded.
        if moved and "." not in play and not (is_recorded and moved - starts):
            self._texts |= start
            self._keep_the_rolls()

    def _keep_the_rolls(self) -> None:
        assert self._rolls
        parsed = self._parse(self._texts)
        log = RollLog(self._rolls.hash_question(parsed), parsed[self._rolls].entries)
        self._texts[self._rolls.name] = self._rolls.write(log)

    def _counted_already(self, moved_starts: set[str]) -> str:
        answer = self._calculator.evaluate(self._texts).answer if moved_starts else None
        lost = {each.slot: -each.by for each in answer.changes} if answer else {}
        return "".join(
            f".{slot.key}-{lost.get(slot.key, 0)}"
            for slot, _ in self._used
            if any(field.name in moved_starts for field in slot.tracked.values())
        )

    def _from_cards(self, play: str) -> dict[str, str]:
        texts: dict[str, str] = {}
        for slot, thing in self._used:
            texts |= _inputs_from(slot, thing, thing.state_before(_entry_id(play, slot)))
        return texts

    def _unless_typed(self, texts: Mapping[str, str]) -> dict[str, str]:
        fields = self._calculator.fields
        return {
            name: text
            for name, text in texts.items()
            if name not in self._own or not fields[name].has_control
        }

    def _differing(self, texts: Mapping[str, str]) -> set[str]:
        """The names of those that the question does not have, however it spells them."""
        ours, theirs = self._parse(self._texts), self._parse(texts)
        fields = self._calculator.fields
        return {
            name
            for name, text in texts.items()
            if text != self._texts.get(name, "")
            if ours.get(fields[name]) != theirs.get(fields[name])
            or ours.is_unreadable(fields[name])
        }

    def _has_rolls(self, texts: Mapping[str, str]) -> bool:
        return self._rolls is not None and self._rolls.are_current(self._parse(texts))

    def _parse(self, texts: Mapping[str, str]) -> Inputs:
        return self._calculator.parse(texts)


def _entry_id(play: str, slot: Slot) -> str:
    return f"{play.partition('.')[0]}-{slot.key}"


def _kind_for(slot: Slot, thing: Thing) -> Mapping[str, str]:
    """The facts of the first kind of thing that the slot takes, and that the card is."""
    offers = thing.answer.offers if thing.answer else {}
    return next((offers[kind] for kind in slot.takes if kind in offers), {})


def _build_inputs(slot: Slot, thing: Thing) -> dict[str, str]:
    facts = _kind_for(slot, thing)
    if "maker" in slot.takes:
        from calculators.play.ledger import Book

        facts = Book(thing).facts()
    of_state = [*slot.tracked.values(), slot.facts.get(CONDITIONS)]
    return {
        field.name: facts.get(fact, "")
        for fact, field in slot.facts.items()
        if field not in of_state
    }


def _inputs_from(slot: Slot, thing: Thing, state: State) -> dict[str, str]:
    values = _first_standing(state)
    texts = _build_inputs(slot, thing)
    texts |= {field.name: str(values.get(name, "")) for name, field in slot.tracked.items()}
    if field := slot.facts.get(CONDITIONS):
        held = {name.removeprefix(NOTE).lower() for name in values if values[name]}
        texts[field.name] = field.write(frozenset(held | _load_of(thing)))
    if (field := slot.facts.get("ward")) and (
        cast := ward_ap(ongoing_in(values), Role.PHYSICAL_WARD)
    ):
        texts[field.name] = str(max(cast, int(texts[field.name] or 0)))
    return texts


def _load_of(thing: Thing) -> set[str]:
    if thing.saved["calculator"] != "character":
        return set()
    from calculators.play.fight.cards import Cards

    fighter = Cards([thing.saved], thing.house).fighters(thing.saved["id"])[""]
    return {"overloaded"} if fighter.overloaded else set()


def _first_standing(state: State) -> Mapping[str, int]:
    """A card of several creatures stands for the first on its first line who is not down."""
    if not state.build.creatures:
        return state.values()
    first = state.build.creatures[0]
    each = (state.values(creature_prefix(first.line, n + 1)) for n in range(first.count))
    return next((values for values in each if values["hp"]), None) or state.values(
        creature_prefix(first.line, 1)
    )
