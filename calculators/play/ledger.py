"""A maker's ledger: the saved enchantments that they made, and whether they can bear another."""

from dataclasses import replace

from calculators.crux.enchantment import fields
from calculators.crux.enchantment.fields import CELLS, SHAPING
from calculators.kit.answer.view import Figures
from calculators.kit.formats import counted
from calculators.play import maker
from calculators.play.cards import WorkedOut
from calculators.play.items import made_item
from calculators.play.maker import ENCHANTER, INT, POW
from calculators.play.things import SavedThing, Thing
from crux_rules.crux.magic.makers import Burden, Ledger, MadeItem, Maker
from crux_rules.crux.magic.ongoing import ongoing_in
from crux_rules.house_rules import HouseRules


def refusals(
    maker: SavedThing, item: SavedThing, house: HouseRules, was: SavedThing | None = None
) -> list[str]:
    """Why the maker cannot take on this item. If they have it already, `was` is how it stands.

    The maker's `made` leaves it out.
    """
    thing = Thing(maker, house)
    if not (thing.answer and "maker" in thing.answer.offers):
        return ["Only a Shaper whose card can be worked out can be a maker."]
    ledger, entry, before = (
        Book(thing).ledger,
        made_item(item, house),
        was and made_item(was, house),
    )
    if entry is None:
        return ["Its inputs cannot be worked out."]
    if not (before or entry.item.lingers):
        return ["This spell is over once it is cast, so no maker has to sustain it."]
    breaches = ledger.refusals_of_change(before, entry) if before else ledger.refusals_of(entry)
    return [breach.problem for breach in breaches]


class Book:
    """For a maker's own card, or a saved Shaper's."""

    def __init__(self, thing: Thing) -> None:
        assert thing.answer
        self._is_own_card = thing.saved["calculator"] == maker.CALCULATOR.name
        stepped = {name: str(n) for name, n in thing.state.values().items()}
        facts = {**thing.answer.offers["maker"], **(stepped if self._is_own_card else {})}
        self._inputs = inputs = maker.CALCULATOR.parse(facts)
        made = thing.saved.get("made", ())
        self._items = [(item["name"], made_item(item, thing.house)) for item in made]
        self._pow, self._int = inputs.get(POW) or 0, inputs.get(INT) or 0
        person = Maker(self._pow, self._int, inputs[ENCHANTER], inputs.get(SHAPING), inputs[CELLS])
        spells = ongoing_in(thing.state.values())
        cast = Burden(sum(it.committed for it in spells), sum(it.active for it in spells))
        self.ledger = Ledger(person, tuple(entry for _, entry in self._items if entry), cast)

    def facts(self) -> dict[str, str]:
        """The maker as they stand, for the enchantment form's slot."""
        burden = self.ledger.burden
        carried = {
            fields.COMMITTED: burden.committed,
            fields.ACTIVE: burden.active,
            fields.CAPACITY: burden.capacity,
        }
        return {each.name: self._inputs.text(each) for each in maker.GROUP.fields} | {
            each.name: str(min(amount, each.high)) for each, amount in carried.items() if amount
        }

    def added_to(self, worked: WorkedOut) -> WorkedOut:
        """A maker's own card is the ledger. A Shaper's has it below."""
        own, ledger = worked["figures"], self.ledger
        assert own
        if self._is_own_card:
            least = {POW.name: ledger.least_pow, INT.name: ledger.burden.active}
            trackers = [
                replace(t, states=[(least[t.name] - 1, "Too low")]) for t in own["trackers"]
            ]
            lines = [*own["lines"], *self._lines()]
            card: Figures = {**own, "headline": self._headline(), "lines": lines}
            return {**worked, "figures": {**card, "trackers": trackers}}
        below = Figures(
            name="Maker",
            headline=self._headline(),
            lines=self._lines(),
            trackers=[],
            creatures=[],
            offers=[],
        )
        return {**worked, "ledger": below}

    def _lines(self) -> list[tuple[str, str]]:
        burden, power = self.ledger.burden, self._pow
        is_enchanter = self._inputs[ENCHANTER]
        capacity = f"{burden.capacity} of POW {power}" if is_enchanter else "needs Enchanter"
        return [
            ("Committed PP", f"{burden.committed} of {power}"),
            ("Active total", f"{burden.active} of INT {self._int}"),
            ("Enchantment Capacity", capacity),
            *((name, _share(entry)) for name, entry in self._items),
        ]

    def _headline(self) -> str:
        if overdrawn := self.ledger.overdrawn():
            problems = " ".join(breach.problem for breach in overdrawn)
            return f"{problems} Existing items stay, but new ones are blocked."
        held = sum(entry.item.lingers for entry in self.ledger.entries)
        return f"{counted(held, 'enchantment')}, {self.ledger.maximum_pp} maximum PP left"


def _share(entry: MadeItem | None) -> str:
    if entry is None:
        return "unreadable, so not counted"
    if not entry.item.lingers:
        return "over once cast, so not counted"
    if not entry.charges_left:
        return "spent"
    charges = f" × {entry.charges_left}" if entry.item.charges > 1 else ""
    return f"Magnitude {entry.item.magnitude}{charges}"
