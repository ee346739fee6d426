"""Works out a saved card: for the screen to show, and as it is saved or updated."""

from collections.abc import Mapping, Sequence
from typing import NotRequired, TypedDict

from calculators.catalogue import load
from calculators.kit.answer.view import Figures, figures
from calculators.kit.calculator import Calculator
from calculators.kit.saved import AWARDED, OWN, Slot
from calculators.play.link import as_things_stand
from calculators.play.things import HistoryEntry, SavedThing, Thing
from calculators.report import FieldError, field_errors
from crux_rules.crux.adventuring.belongings import AWARDED_IP
from crux_rules.history import Tracker, difference
from crux_rules.house_rules import HouseRules


class WorkedOut(TypedDict):
    """`figures` is None if there are `errors`. A Shaper who has made items has a `ledger` too."""

    figures: Figures | None
    ledger: NotRequired[Figures]
    errors: list[FieldError]
    # Given only if the card was saved in an older form, which these replace.
    inputs: NotRequired[Mapping[str, str]]
    # Likewise, and then any entries that its history lacks.
    entries: NotRequired[Sequence[HistoryEntry]]


def work_out(card: SavedThing, house: HouseRules) -> WorkedOut:
    thing = Thing(card, house)
    if thing.answer is None:
        return WorkedOut(figures=None, errors=field_errors(thing.outcome.problems))
    shown = thing
    if card.get("uses"):
        filled = as_things_stand({**card, "inputs": thing.inputs}, house)
        shown = Thing({**card, "inputs": filled}, house)
    answer = shown.answer or thing.answer
    if answer.is_rough:
        refined = load(card["calculator"], house).evaluate(shown.inputs, hurried=True)
        answer = refined.answer or answer
    drawn, owed = figures(answer), list[HistoryEntry]()
    pp = next((each for each in answer.trackers if each.name == "pp"), None)
    if pp and (card.get("made") or any(each.startswith("magic:") for each in thing.state.moved)):
        from calculators.play.characters import taken_off
        from calculators.play.items import pp_limit

        drawn["most_pp"], owed = pp_limit(thing, pp.high)
        owed += taken_off(thing) if "held" in card else ()
    worked = WorkedOut(figures=drawn, errors=[])
    if "maker" in thing.answer.offers and (card.get("made") or card["calculator"] == "maker"):
        from calculators.play.ledger import Book

        worked = Book(thing).added_to(worked)
    if thing.inputs != card["inputs"]:
        worked["inputs"] = thing.inputs
    pairs = zip(card["history"], thing.history, strict=True)
    if entries := [new for old, new in pairs if "was" in old] + owed:
        worked["entries"] = entries
    return worked


class Draft(TypedDict):
    """A card as it is about to be saved. `by` is a change to add to its history."""

    calculator: str
    inputs: Mapping[str, str]
    figures: Figures | None
    by: dict[str, int]


def draft(
    name: str,
    inputs: Mapping[str, str],
    house: HouseRules,
    slot: str = "",
    old: SavedThing | None = None,
) -> Draft:
    """From a calculator's question, or the thing in one `slot` of it. `old` is the card updated."""
    calculator, before = load(name, house), Thing(old, house) if old else None
    stated: dict[str, int] = {}
    if slot:
        found = next(each for each in calculator.slots if each.key == slot)
        inputs, stated = _from_slot(calculator, found, inputs, before)
        calculator = load(found.home, house)
    if before and calculator.refit:
        inputs = {**inputs, **calculator.refit(before.outcome.inputs, calculator.parse(inputs))}
    inputs = {name: text for name, text in inputs.items() if text} or inputs
    build = {name: text for name, text in inputs.items() if name != AWARDED}
    if before:
        inputs = build
    elif AWARDED in inputs:
        # A copy of another card starts its own history with that one's awards.
        stated[AWARDED_IP.name] = calculator.fields[AWARDED].read(inputs[AWARDED])
    history = before.history if before else []
    saved = SavedThing(id="", name="", calculator=calculator.name, inputs=inputs, history=history)
    after = Thing(saved, house)
    if before:
        stated |= {
            new.name: new.start
            for new in after.build.trackers
            if (was := before.build.tracker(new.name)) and _is_restated(was, new)
        }
    now = after.state.values()
    return Draft(
        calculator=calculator.name,
        inputs=build,
        figures=figures(after.answer) if after.answer else None,
        by=difference(now, now | {name: stated[name] for name in stated if name in now}),
    )


def _is_restated(old: Tracker, new: Tracker) -> bool:
    """Whether the inputs now say where it stands, as "HP 6/14" does. A larger hull does not."""
    return new.start != old.start and not (old.start == old.high and new.start == new.high)


def _from_slot(
    calculator: Calculator, slot: Slot, question: Mapping[str, str], old: Thing | None
) -> tuple[dict[str, str], dict[str, int]]:
    """The thing's inputs, and any present number that was typed for it."""
    parsed, home = calculator.parse(question), load(slot.home).fields
    inputs = {fact: parsed.text(field) for fact, field in slot.facts.items() if fact in home}
    stated = {}
    for name, field in slot.tracked.items():
        # Otherwise it came from the card, as the card stood when play began.
        is_typed = old is None or field.name in parsed[OWN]
        if is_typed and parsed.given(field):
            stated[name] = parsed[field]
        # An army's size is part of its build too, and its losses do not shrink its full strength.
        tracker = old and old.build.tracker(name)
        if old and tracker and name in inputs and stated.get(name, 0) <= tracker.high:
            inputs[name] = old.inputs[name]
    return inputs, stated
