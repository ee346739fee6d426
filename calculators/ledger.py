"""A maker's card on the GM screen: the ledger of the saved enchantments assigned to them."""

from collections.abc import Mapping, Sequence
from typing import TypedDict

from calculators.enchantment import CALCULATOR, enchantment_from
from calculators.enchantment.fields import HIGHEST_CHARACTERISTIC
from calculators.kit.answer import Answer, Line, Tracker
from calculators.kit.calculator import Calculator, Group
from calculators.kit.fields import Inputs, Number, Switch
from calculators.kit.formats import counted
from calculators.report import FieldError, refusal
from calculators.view import Card, card
from crux_rules.crux.makers import Entry, Ledger, Maker

POW = Number("pow", "POW", 0, HIGHEST_CHARACTERISTIC, required=True)
INT = Number("int", "INT", 0, HIGHEST_CHARACTERISTIC, required=True)
ENCHANTER = Switch("enchanter", "Has Enchanter")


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
    named = [(item["name"], entry) for item in items if (entry := _entry(item))]

    def book(inputs: Inputs) -> Ledger:
        person = Maker(inputs[POW], inputs[INT], inputs[ENCHANTER])
        return Ledger(person, tuple(entry for _, entry in named))

    def solve(inputs: Inputs) -> Answer:
        return _answer(book(inputs), [name for name, _ in named], inputs)

    outcome = Calculator("maker", [Group("Maker", [POW, INT, ENCHANTER])], solve, {}).evaluate(
        maker
    )
    if outcome.answer is None:
        return LedgerReply(card=None, errors=refusal(outcome.problems)["errors"], refusals=[])
    entry = proposed and _entry(proposed)
    breaches = book(outcome.inputs).refusals_of(entry) if entry else []
    refusals = [breach.problem for breach in breaches]
    return LedgerReply(card=card(outcome.answer), errors=[], refusals=refusals)


def _entry(saved: SavedItem) -> Entry | None:
    outcome = CALCULATOR.evaluate(saved["inputs"])
    if outcome.answer is None:
        return None
    item, left = enchantment_from(outcome.inputs), saved["charges"]
    return Entry.new(item) if left is None else Entry(item, max(0, min(left, item.charges)))


def _answer(book: Ledger, names: Sequence[str], inputs: Inputs) -> Answer:
    burden, power, intelligence = book.burden, inputs[POW], inputs[INT]
    capacity = f"{burden.capacity} of POW {power}" if inputs[ENCHANTER] else "needs Enchanter"
    lines = [
        Line("Committed PP", f"{burden.committed} of {power}"),
        Line("Active total", f"{burden.active} of INT {intelligence}"),
        Line("Enchantment Capacity", capacity),
    ]
    for name, entry in zip(names, book.entries, strict=True):
        left = f" × {counted(entry.charges_left, 'charge')}" * entry.item.kind.has_charges
        lines.append(Line(name, f"Magnitude {entry.item.magnitude}{left}"))
    headline = f"{counted(len(names), 'enchantment')}, {book.maximum_pp} maximum PP left"
    if overdrawn := book.overdrawn():
        problems = " ".join(breach.problem for breach in overdrawn)
        headline = f"{problems} Existing items stay, but new ones are blocked."
    trackers = [Tracker(f.name, f.label, inputs[f], f.low, f.high) for f in (POW, INT)]
    return Answer(headline, [], "Maker", lines, trackers)
