"""The gear on a character's card that a fight uses up: ammunition, and a Healing Kit."""

from collections.abc import Mapping
from dataclasses import replace

from crux_rules.crux.adventuring.belongings import GEAR, KIT_USES_LEFT
from crux_rules.crux.combat.fighters import Fighter, Supply
from crux_rules.crux.combat.weapons import Use, Weapon, ammunition_for, is_of_type
from crux_rules.history import members

_SLOW = "Heavy Crossbow"


def supplies_in(state: Mapping[str, int], fighter: Fighter) -> tuple[Supply, ...]:
    """Someone who keeps no gear on their card is not counting arrows."""
    names = filter(None, (*map(ammunition_for, fighter.weapons), KIT_USES_LEFT))
    keys = dict.fromkeys(GEAR.name + each for each in names)
    if not (members(GEAR.name, state) or keys.keys() & state.keys()):
        return ()
    return tuple(Supply(key, state.get(key, 0)) for key in keys)


def supply_state(fighter: Fighter) -> dict[str, int]:
    return {each.key: each.count for each in fighter.supplies}


def carried(fighter: Fighter, name: str) -> int | None:
    """None if they are not counting."""
    return supply_state(fighter).get(GEAR.name + name)


def using(fighter: Fighter, changes: Mapping[str, int]) -> Fighter:
    after = (Supply(it.key, it.count + changes.get(it.key, 0)) for it in fighter.supplies)
    return replace(fighter, supplies=tuple(after))


def cannot_shoot(fighter: Fighter, weapon: Weapon, now: int) -> str:
    """Why not, in this round. With no spare to throw, they throw the one in their hand."""
    if 0 < now <= fighter.reloads_in and is_of_type(weapon, _SLOW):
        return f"a {_SLOW} takes a whole round to reload"
    name = ammunition_for(weapon)
    is_out = weapon.use is Use.MISSILE and carried(fighter, name) == 0
    return f"{fighter.name} has no {name}" * is_out


def having_shot(fighter: Fighter, weapon: Weapon, now: int) -> tuple[Fighter, list[str]]:
    """With one piece less, and a word on how many are left."""
    if now and is_of_type(weapon, _SLOW):
        fighter = replace(fighter, reloads_in=now + 1)
    name = ammunition_for(weapon)
    if not (count := carried(fighter, name)):
        return fighter, []
    return using(fighter, {GEAR.name + name: -1}), [f"{name} left: {count - 1}."]
