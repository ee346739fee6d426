"""The enchanted items that a saved character has made or carries, as they bear on play."""

from dataclasses import replace

from calculators.crux.enchantment import enchantment_from, fields
from calculators.play.maker import CALCULATOR as MAKER
from calculators.play.maker import ENCHANTER
from calculators.play.things import SavedThing, Thing
from crux_rules.crux.combat.fighters import Fighter
from crux_rules.crux.magic.enchantments import Kind
from crux_rules.crux.magic.item_shorthand import write_shorthand
from crux_rules.crux.magic.makers import Burden, Ledger, MadeItem, Maker, typical_shaping
from crux_rules.crux.magic.spells import HeldItem, Spell
from crux_rules.house_rules import HouseRules
from crux_rules.reading.text import single_spaced


def made_item(saved: SavedThing, house: HouseRules) -> MadeItem | None:
    thing = Thing(saved, house)
    if thing.answer is None:
        return None
    item, left = enchantment_from(thing.outcome.inputs), thing.state.values().get("charges")
    return MadeItem.new(item) if left is None else MadeItem(item, left)


def burden_of_made(thing: Thing) -> Burden:
    made = (made_item(each, thing.house) for each in thing.saved.get("made", ()))
    return Ledger(Maker(enchanter=_is_enchanter(thing)), tuple(filter(None, made))).burden


def _is_enchanter(thing: Thing) -> bool:
    facts = thing.answer.offers.get("maker", {}) if thing.answer else {}
    return ENCHANTER.read(facts.get(ENCHANTER.name) or "0")


def with_items(fighter: Fighter, thing: Thing) -> Fighter:
    """With what they carry, and less the PP and the active total that their work ties up."""
    held = (_held(each, thing.house) for each in thing.saved.get("held", ()))
    burden, shaper = burden_of_made(thing), fighter.shaper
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
    item = HeldItem(
        Spell(single_spaced(saved["name"]), build),
        fields.skill_from(inputs, made.item) if is_known else typical_shaping(made.item),
        int(facts["roll"]) if "roll" in facts else None,
        made.charges_left,
        saved["id"],
    )
    maker = saved.get("uses", {}).get("maker")
    if maker is None or maker["calculator"] == MAKER.name or _is_enchanter(Thing(maker, house)):
        return item
    return replace(item, maker=maker["id"])


def charges_used(before: Fighter, after: Fighter) -> dict[str, dict[str, int]]:
    """The changes that follow from this, to other cards, by id.

    A charge that is freed raises its maker's maximum PP, and so where their card's PP start. They
    must still rest to get those PP back, so as many are taken off.
    """
    changes: dict[str, dict[str, int]] = {}
    had = {each.card: each.charges for each in before.items if each.card}
    for item in after.items:
        if used := had.get(item.card, item.charges) - item.charges:
            changes[item.card] = {"charges": -used}
            if item.maker:
                maker = changes.setdefault(item.maker, {"pp": 0})
                maker["pp"] -= used * item.spell.enchantment.magnitude
    return changes
