"""A maker's ledger on the GM screen: the saved enchantments that they made, and any change."""

from collections.abc import Mapping, Sequence
from typing import TypedDict

from calculators.catalogue import NAMES, load
from calculators.crux.enchantment import CALCULATOR, enchantment_from, fields
from calculators.crux.enchantment.fields import CELLS, HIGHEST_CHARACTERISTIC, SHAPING
from calculators.kit.answer import Answer, Line, Tracker
from calculators.kit.answer.view import Figures, figures
from calculators.kit.calculator import Calculator, Group
from calculators.kit.fields import Inputs, Number, Switch
from calculators.kit.formats import counted
from calculators.report import FieldError, field_errors
from crux_rules.crux.magic.makers import Ledger, MadeItem, Maker
from crux_rules.house_rules import BOOK, HouseRules

POW = Number("pow", "POW", 0, HIGHEST_CHARACTERISTIC, required=True)
INT = Number("int", "INT", 0, HIGHEST_CHARACTERISTIC, required=True)
ENCHANTER = Switch("enchanter", "Has Enchanter")
GROUPS = [Group("Maker", [POW, INT, ENCHANTER, SHAPING, CELLS])]
OWN_CARD = "maker"


class SavedItem(TypedDict):
    name: str
    inputs: Mapping[str, str]
    # None until a charge has been spent.
    charges: int | None


class LedgerReply(TypedDict):
    card: Figures | None
    errors: list[FieldError]
    # Why the maker cannot take on the item, or the change to it, that was proposed.
    refusals: list[str]
    # The maker as they stand, for the enchantment form's slot.
    fills: dict[str, str]


def ledger(
    maker: Mapping[str, str],
    items: Sequence[SavedItem],
    proposed: SavedItem | None = None,
    was: SavedItem | None = None,
    maker_from: str = OWN_CARD,
    house: HouseRules = BOOK,
) -> LedgerReply:
    """`maker` is the inputs of a maker's own card, or of a Shaper's in the calculator named.

    `items` leaves out the one `proposed`. If the maker has that already, `was` is how it stands.
    """
    facts = maker if maker_from == OWN_CARD else _shapers_facts(maker_from, maker, house)
    if facts is None:
        refusal = "Only a Shaper whose card can be worked out can be a maker."
        return LedgerReply(card=None, errors=[], refusals=[refusal], fills={})
    entries = [_entry(item) for item in items]

    def book(inputs: Inputs) -> Ledger:
        person = Maker(
            inputs[POW], inputs[INT], inputs[ENCHANTER], inputs.get(SHAPING), inputs[CELLS]
        )
        return Ledger(person, tuple(filter(None, entries)))

    def solve(inputs: Inputs) -> Answer:
        lines = [Line(i["name"], _share(e)) for i, e in zip(items, entries, strict=True)]
        return _answer(book(inputs), lines, inputs, own_card=maker_from == OWN_CARD)

    outcome = Calculator(OWN_CARD, GROUPS, solve, {}).evaluate(facts)
    if outcome.answer is None:
        errors, refusal = field_errors(outcome.problems), "Their POW or INT cannot be read."
        return LedgerReply(card=None, errors=errors, refusals=[refusal], fills={})
    held = book(outcome.inputs)
    return LedgerReply(
        card=figures(outcome.answer),
        errors=[],
        refusals=_refusals(held, _entry(proposed), _entry(was) if was else None)
        if proposed
        else [],
        fills=_fills(held, outcome.inputs),
    )


def _shapers_facts(
    calculator: str, inputs: Mapping[str, str], house: HouseRules
) -> Mapping[str, str] | None:
    answer = load(calculator, house).evaluate(inputs).answer if calculator in NAMES else None
    return answer.offers.get("maker") if answer else None


def _refusals(book: Ledger, entry: MadeItem | None, was: MadeItem | None) -> list[str]:
    if entry is None:
        return ["Its inputs cannot be worked out."]
    if not (was or entry.item.lingers):
        return ["This spell is over once it is cast, so no maker has to sustain it."]
    breaches = book.refusals_of_change(was, entry) if was else book.refusals_of(entry)
    return [breach.problem for breach in breaches]


def _entry(saved: SavedItem) -> MadeItem | None:
    outcome = CALCULATOR.evaluate(saved["inputs"])
    if outcome.answer is None:
        return None
    item, left = enchantment_from(outcome.inputs), saved["charges"]
    if left is None or not item.kind.has_charges:
        return MadeItem.new(item)
    return MadeItem(item, max(0, min(left, item.charges)))


def _share(entry: MadeItem | None) -> str:
    if entry is None:
        return "unreadable, so not counted"
    if not entry.item.lingers:
        return "over once cast, so not counted"
    if not entry.charges_left:
        return "spent"
    charges = f" × {entry.charges_left}" if entry.item.charges > 1 else ""
    return f"Magnitude {entry.item.magnitude}{charges}"


def _fills(book: Ledger, inputs: Inputs) -> dict[str, str]:
    burden = book.burden
    carried = {
        fields.COMMITTED: burden.committed,
        fields.ACTIVE: burden.active,
        fields.CAPACITY: burden.capacity,
    }
    return {each.name: inputs.text(each) for each in GROUPS[0].fields if inputs.given(each)} | {
        each.name: str(min(amount, each.high)) for each, amount in carried.items() if amount
    }


def _answer(book: Ledger, items: Sequence[Line], inputs: Inputs, own_card: bool) -> Answer:
    burden, power, intelligence = book.burden, inputs[POW], inputs[INT]
    capacity = f"{burden.capacity} of POW {power}" if inputs[ENCHANTER] else "needs Enchanter"
    lines = [
        Line("Committed PP", f"{burden.committed} of {power}"),
        Line("Active total", f"{burden.active} of INT {intelligence}"),
        Line("Enchantment Capacity", capacity),
        *items,
    ]
    held = sum(entry.item.lingers for entry in book.entries)
    headline = f"{counted(held, 'enchantment')}, {book.maximum_pp} maximum PP left"
    if overdrawn := book.overdrawn():
        problems = " ".join(breach.problem for breach in overdrawn)
        headline = f"{problems} Existing items stay, but new ones are blocked."
    if own_card:
        if inputs.given(SHAPING):
            lines.insert(0, Line("Shaping", f"{inputs[SHAPING]}%"))
        trackers = [
            Tracker(
                each.name, each.label, inputs[each], each.low, each.high, [(least - 1, "Too low")]
            )
            for each, least in ((POW, book.least_pow), (INT, burden.active))
        ]
    else:
        most = max(0, power - burden.committed)
        trackers = [Tracker("pp", "PP", most, 0, most, [(0, "Unconscious")])]
    return Answer(headline, [], "Maker", lines, trackers, offers={"maker": {}})
