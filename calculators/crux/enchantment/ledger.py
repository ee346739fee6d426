"""A maker's card on the GM screen: the ledger of the saved enchantments assigned to them."""

from collections.abc import Mapping, Sequence
from typing import TypedDict

from calculators.browser.view import Card, card
from calculators.crux.enchantment import CALCULATOR, enchantment_from
from calculators.crux.enchantment.fields import HIGHEST_CHARACTERISTIC
from calculators.kit.answer import Answer, Line, Tracker
from calculators.kit.calculator import Calculator, Group
from calculators.kit.fields import Inputs, Number, Switch
from calculators.kit.formats import counted
from calculators.report import FieldError, field_errors
from crux_rules.crux.magic.makers import Entry, Ledger, Maker

POW = Number("pow", "POW", 0, HIGHEST_CHARACTERISTIC, required=True)
INT = Number("int", "INT", 0, HIGHEST_CHARACTERISTIC, required=True)
ENCHANTER = Switch("enchanter", "Has Enchanter")
GROUPS = [Group("Maker", [POW, INT, ENCHANTER])]


class SavedItem(TypedDict):
    name: str
    inputs: Mapping[str, str]
    # None until a charge has been spent.
    charges: int | None


class LedgerReply(TypedDict):
    card: Card | None
    errors: list[FieldError]
    # Why the maker cannot take on the item that was proposed.
    refusals: list[str]


def ledger(
    maker: Mapping[str, str], items: Sequence[SavedItem], proposed: SavedItem | None = None
) -> LedgerReply:
    entries = [_entry(item) for item in items]

    def book(inputs: Inputs) -> Ledger:
        person = Maker(inputs[POW], inputs[INT], inputs[ENCHANTER])
        return Ledger(person, tuple(filter(None, entries)))

    def solve(inputs: Inputs) -> Answer:
        lines = [Line(i["name"], _share(e)) for i, e in zip(items, entries, strict=True)]
        return _answer(book(inputs), lines, inputs)

    outcome = Calculator("maker", GROUPS, solve, {}).evaluate(maker)
    if outcome.answer is None:
        errors = field_errors(outcome.problems)
        return LedgerReply(card=None, errors=errors, refusals=["Their POW or INT cannot be read."])
    refusals = _refusals(book(outcome.inputs), _entry(proposed)) if proposed else []
    return LedgerReply(card=card(outcome.answer), errors=[], refusals=refusals)


def _refusals(book: Ledger, entry: Entry | None) -> list[str]:
    if entry is None:
        return ["Its inputs cannot be worked out."]
    return [breach.problem for breach in book.refusals_of(entry)]


def _entry(saved: SavedItem) -> Entry | None:
    outcome = CALCULATOR.evaluate(saved["inputs"])
    if outcome.answer is None:
        return None
    item, left = enchantment_from(outcome.inputs), saved["charges"]
    return Entry.new(item) if left is None else Entry(item, max(0, min(left, item.charges)))


def _share(entry: Entry | None) -> str:
    if entry is None:
        return "unreadable, so not counted"
    if not entry.charges_left:
        return "spent"
    charges = f" × {entry.charges_left}" if entry.item.charges > 1 else ""
    return f"Magnitude {entry.item.magnitude}{charges}"


def _answer(book: Ledger, items: Sequence[Line], inputs: Inputs) -> Answer:
    burden, power, intelligence = book.burden, inputs[POW], inputs[INT]
    capacity = f"{burden.capacity} of POW {power}" if inputs[ENCHANTER] else "needs Enchanter"
    lines = [
        Line("Committed PP", f"{burden.committed} of {power}"),
        Line("Active total", f"{burden.active} of INT {intelligence}"),
        Line("Enchantment Capacity", capacity),
        *items,
    ]
    headline = f"{counted(len(items), 'enchantment')}, {book.maximum_pp} maximum PP left"
    if overdrawn := book.overdrawn():
        problems = " ".join(breach.problem for breach in overdrawn)
        headline = f"{problems} Existing items stay, but new ones are blocked."
    trackers = [
        Tracker(each.name, each.label, inputs[each], each.low, each.high, [(least - 1, "Too low")])
        for each, least in ((POW, book.least_pow), (INT, burden.active))
    ]
    return Answer(headline, [], "Maker", lines, trackers)
