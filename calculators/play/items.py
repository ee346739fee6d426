"""The enchanted items that a saved character has made or carries, as they bear on play."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace

from calculators.crux.enchantment import enchantment_from, fields
from calculators.play.maker import ENCHANTER
from calculators.play.things import HistoryEntry, SavedThing, Thing
from crux_rules.crux.combat.fighters import Fighter
from crux_rules.crux.magic.enchantments import Kind
from crux_rules.crux.magic.item_shorthand import write_shorthand
from crux_rules.crux.magic.makers import Burden, Ledger, MadeItem, Maker, typical_shaping
from crux_rules.crux.magic.ongoing import DISPELLED, ongoing_in
from crux_rules.crux.magic.spells import HeldItem, Spell
from crux_rules.house_rules import HouseRules
from crux_rules.reading.text import single_spaced

# With an item's id after it, the id of the entry in which its maker pays for it.
MADE = "made-"


def made_item(saved: SavedThing, house: HouseRules) -> MadeItem | None:
    thing = Thing(saved, house)
    if thing.answer is None:
        return None
    return MadeItem(enchantment_from(thing.outcome.inputs), charges_in(thing.state.values()))


def charges_in(state: Mapping[str, int]) -> int:
    """From the numbers on an item's card."""
    return state.get("charges", 1 - state.get(DISPELLED.name, 0))


def burden_of_made(thing: Thing, items: Iterable[SavedThing]) -> Burden:
    made = (made_item(each, thing.house) for each in items)
    return Ledger(Maker(enchanter=_is_enchanter(thing)), tuple(filter(None, made))).burden


def unpaid_items(thing: Thing) -> Iterator[tuple[str, str, int]]:
    """The id, source and PP of each entry that a maker's history lacks.

    What an item commits comes off current PP once, as an entry that outlasts the item. So only the
    maximum returns, wherever the item is spent or deleted.
    """
    ids = {each["id"] for each in thing.saved["history"]}
    for item in () if thing.saved.get("is_summed") else thing.saved.get("made", ()):
        entry = MADE + item["id"]
        if entry not in ids and (pp := burden_of_made(thing, [item]).committed):
            yield entry, f"Made {item['name']}", pp


def pp_limit(thing: Thing, full: int) -> tuple[int, list[HistoryEntry]]:
    """Maximum PP less all that is committed, and new entries to bring current PP into line."""
    state, owed = thing.state.values(), list(unpaid_items(thing))
    most = full - burden_of_made(thing, thing.saved.get("made", ())).committed
    most = max(0, most - sum(each.committed for each in ongoing_in(state)))
    at = max((each["at"] for each in thing.history), default=0) + 1
    if not owed and state["pp"] > most:
        owed.append((f"committed-{at}", "Committed to magic", state["pp"] - most))
    return most, [
        HistoryEntry(id=entry, at=at + place, source=source, by={"pp": -pp})
        for place, (entry, source, pp) in enumerate(owed)
    ]


def _is_enchanter(thing: Thing) -> bool:
    facts = thing.answer.offers.get("maker", {}) if thing.answer else {}
    return ENCHANTER.read(facts.get(ENCHANTER.name) or "0")


def with_items(fighter: Fighter, thing: Thing) -> Fighter:
    """With what they carry, and less the PP and the active total that their work ties up."""
    held = (_held(each, thing.house) for each in thing.saved.get("held", ()))
    burden, shaper = burden_of_made(thing, thing.saved.get("made", ())), fighter.shaper
    return replace(
        fighter,
        items=tuple(filter(None, held)),
        max_pp=max(0, fighter.max_pp - burden.committed),
        shaper=shaper and replace(shaper, active=burden.active),
    )


def _held(saved: SavedThing, house: HouseRules) -> HeldItem | None:
    made, thing = made_item(saved, house), Thing(saved, house)
    if made is None or thing.answer is None or made.item.kind is Kind.SPELL:
        return None
    inputs, facts = thing.outcome.inputs, thing.answer.offers["item"]
    build = write_shorthand(made.item, inputs[fields.WORDS])
    is_known = "roll" in facts or inputs.given(fields.SHAPING)
    return HeldItem(
        Spell(single_spaced(saved["name"]), build),
        fields.skill_from(inputs, made.item) if is_known else typical_shaping(made.item),
        int(facts["roll"]) if "roll" in facts else None,
        made.charges_left,
        saved["id"],
        is_known,
    )


def charges_used(before: Fighter, after: Fighter) -> dict[str, dict[str, int]]:
    """The changes to the cards of the items that they have used, by id."""
    had = {each.card: each.charges for each in before.items if each.card}
    return {
        it.card: {"charges": by} if it.spell.enchantment.kind.has_charges else {DISPELLED.name: -by}
        for it in after.items
        if (by := it.charges - had.get(it.card, it.charges))
    }
