"""Takes the Damage Modifier out of attacks that are printed with it, so that it counts once."""

import re
from dataclasses import replace

from crux_rules.crux.combat.weapons import NO_DICE, Use
from crux_rules.crux.npcs.items import Item, Sort
from crux_rules.crux.npcs.minor_npc import Npc
from crux_rules.dice import Dice
from crux_rules.reading.weapons import ADDS_MODIFIER


def with_modifier_once(npc: Npc) -> Npc:
    modifier, doubts = npc.damage_modifier, npc.doubts
    weapons = " ".join(item.text for item in npc.all(Sort.WEAPON))
    if modifier is None and re.search(ADDS_MODIFIER, weapons, re.IGNORECASE):
        return replace(npc, doubts=(*doubts, "Give the Damage Modifier to add, like DM +1D4."))
    if not (modifier and modifier.pools):
        return npc
    items = list(npc.items)
    printed = [each for each in map(_added_dice, items) if each != NO_DICE]
    if printed and modifier not in printed and not npc.all(Sort.DAMAGE_MODIFIER):
        # Other d100 games have other tables, and their stat blocks print the result.
        doubts += (
            f"The Damage Modifier is taken from the attacks, although STR and SIZ give {modifier}.",
        )
        modifier = printed[0]
        items.append(Item(f"DM {modifier}", Sort.DAMAGE_MODIFIER, damage=modifier))
    return replace(npc, items=tuple(_without(each, modifier) for each in items), doubts=doubts)


def _added_dice(item: Item) -> Dice:
    """The 2D6 of Club 1D6 + 2D6. A missile takes no modifier, so all its dice are its own."""
    weapon = item.weapon
    if item.from_profile or not weapon or weapon.use is Use.MISSILE or len(weapon.damage.pools) < 2:
        return NO_DICE
    return Dice(weapon.damage.pools[-1:])


def _without(item: Item, modifier: Dice) -> Item:
    if not item.weapon or _added_dice(item) == NO_DICE:
        return item
    if _added_dice(item) != modifier:
        doubt = f"The Damage Modifier, {modifier}, is added on top of all these dice."
        return replace(item, doubt=f"{item.doubt} {doubt}".strip())
    own = replace(item.weapon.damage, pools=item.weapon.damage.pools[:-1])
    return replace(item, weapon=replace(item.weapon, damage=own))
