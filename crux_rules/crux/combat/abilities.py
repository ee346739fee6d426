"""A creature's Multiattack and Regeneration."""

from dataclasses import replace

from crux_rules.crux.combat.fight import Fight, Regained
from crux_rules.crux.combat.fighters import Fighter
from crux_rules.crux.combat.wounds import changes_told, healed
from crux_rules.roller import Roller


def opens_multiattack(fighter: Fighter, weapon: str) -> bool:
    return not fighter.attacked and fighter.multiattack[:1] == (weapon,)


def further_attacks(fighter: Fighter, weapon: str) -> tuple[str, ...]:
    """What is left of their Multiattack, once they have attacked with this weapon."""
    left = list(fighter.multiattack if opens_multiattack(fighter, weapon) else fighter.further)
    if weapon in left:
        left.remove(weapon)
    return tuple(left)


def regenerate(fight: Fight, fighter: Fighter) -> Fight:
    """As their turn begins. The die comes from the fight's seed, so a replay rolls the same."""
    if not fighter.regenerates or fighter.regenerated:
        return fight
    after = replace(fighter, regenerated=True, burnt=False)
    if fighter.burnt:
        return fight.having(after).telling(f"Fire stops {fighter.name} regenerating.")
    if not (fighter.lost or fighter.bleeding):
        return fight.having(after)
    key = f"regeneration {fight.round} {fighter.name}"
    hp = (fight.regains or {}).get(key, fighter.regeneration.roll(Roller(fight.seed, key)).total)
    fight = replace(fight, regained=(*fight.regained, Regained(key, fighter.name, hp)))
    after = healed(after, hp)
    told = f"Regeneration: {hp} on {fighter.regeneration}."
    return fight.having(after).telling(told, changes_told(fighter, after))
