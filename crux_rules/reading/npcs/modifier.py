"""Takes the Damage Modifier out of attacks that are printed with it, so that it counts once."""

import re
from dataclasses import replace

from crux_rules.crux.combat.weapons import NO_DICE, WEAPON_TABLE, Use
from crux_rules.crux.creatures.figures import attack_lines
from crux_rules.crux.npcs.items import Item, Sort
from crux_rules.crux.npcs.minor_npc import Npc
from crux_rules.dice import Dice
from crux_rules.house_rules import HouseRules, row_key
from crux_rules.reading.weapons import ADDS_MODIFIER


def with_modifier_once(npc: Npc, house: HouseRules) -> Npc:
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
    items = [_without(_ungathered(each, modifier, npc, house), modifier) for each in items]
    return replace(npc, items=tuple(items), doubts=doubts)


def _ungathered(item: Item, modifier: Dice, npc: Npc, house: HouseRules) -> Item:
    """The bestiary prints a Troll's Club, 1D6 + 2D6, as 3D6. Elsewhere that may be a big club."""
    weapon, [added, *_] = item.weapon, modifier.pools
    if item.from_profile or not weapon or weapon.use is Use.MISSILE:
        return item
    match weapon.damage.pools:
        case [pool] if pool.count > added.count and replace(pool, count=added.count) == added:
            own = replace(weapon.damage, pools=(replace(pool, count=pool.count - added.count),))
        case _:
            return item
    usual = _usual_damage(weapon.name, npc, house)
    if usual == own and npc.is_profile:
        return replace(item, weapon=replace(weapon, damage=own))
    could_hold_it = usual == own or (npc.is_profile and usual != weapon.damage)
    return _doubted(item, modifier) if could_hold_it else item


def _usual_damage(name: str, npc: Npc, house: HouseRules) -> Dice | None:
    attacks = attack_lines(npc.creature, house) if npc.creature else ()
    known = {**house.rows(WEAPON_TABLE), **{row_key(each.name): each.weapon for each in attacks}}
    return weapon.damage if (weapon := known.get(row_key(name))) else None


def _doubted(item: Item, modifier: Dice) -> Item:
    doubt = f"The Damage Modifier, {modifier}, is added on top of all these dice."
    return replace(item, doubt=f"{item.doubt} {doubt}".strip())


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
        return _doubted(item, modifier)
    own = replace(item.weapon.damage, pools=item.weapon.damage.pools[:-1])
    return replace(item, weapon=replace(item.weapon, damage=own))
