"""Losing and regaining Hit Points: Major Wounds, Bleeding and Dying."""

from dataclasses import replace

from crux_rules.crux.combat.conditions import woken
from crux_rules.crux.combat.fighters import DYING_ROUNDS, Body, Fighter

_CAN_BE_WOUNDED = (Body.LIVING, Body.NONLIVING)


def is_major(fighter: Fighter, harm: int) -> bool:
    """One hit of the Major Wound Level or more, past any vitality reserve."""
    return harm - fighter.reserve >= fighter.mwl and fighter.body in _CAN_BE_WOUNDED


def hurt(fighter: Fighter, harm: int) -> Fighter:
    """Take one hit that has already been through Parry and armour."""
    soaked = min(harm, fighter.reserve)
    if harm:
        fighter = woken(fighter)
    if harm and fighter.concentration:
        fighter = replace(fighter, shaken=True)
    if is_major(fighter, harm):
        bleeds = fighter.body is Body.LIVING
        fighter = replace(fighter, wounded=True, treated=False, bleeding=bleeds)
    if soaked:
        fighter = replace(fighter, reserve=fighter.reserve - soaked)
    return lose(fighter, harm - soaked)


def lose(fighter: Fighter, hp: int) -> Fighter:
    """HP stop at 0. There the living are Dying, and anything else is destroyed."""
    if not hp or fighter.dead:
        return fighter
    if hp < fighter.hp:
        return replace(fighter, lost=fighter.lost + hp)
    if fighter.body is not Body.LIVING:
        return replace(fighter, lost=fighter.max_hp, dead=True)
    # The round in which they drop ends too, and is not one of the three.
    return replace(
        fighter, lost=fighter.max_hp, dying=fighter.dying or DYING_ROUNDS + 1, wakes=False
    )


def stabilised(fighter: Fighter) -> Fighter:
    return replace(fighter, bleeding=False, dying=0)


def healed(fighter: Fighter, hp: int, *, surgery: bool = False) -> Fighter:
    """Healing ends Bleeding and Dying. Wounded needs Surgery, and HP above the MWL."""
    fighter = replace(stabilised(fighter), lost=max(0, fighter.lost - hp), wakes=False)
    treated = fighter.wounded and (fighter.treated or surgery)
    if treated and fighter.hp > fighter.mwl:
        return replace(fighter, wounded=False, treated=False)
    return replace(fighter, treated=treated)


def at_rounds_end(fighter: Fighter) -> Fighter:
    """Bleeding takes 1 HP, and the Dying come a round nearer to death."""
    if fighter.bleeding and fighter.hp:
        spared = fighter.is_surging and not fighter.surge_has_bled
        fighter = replace(fighter, surge_has_bled=True) if spared else lose(fighter, 1)
    if fighter.dying == 1:
        return replace(stabilised(fighter), dead=True)
    return replace(fighter, dying=fighter.dying - 1) if fighter.dying else fighter


def consistent(fighter: Fighter) -> Fighter:
    """With whatever follows from their HP and their body put right."""
    if fighter.body is not Body.LIVING:
        fighter = stabilised(fighter) if fighter.hp else lose(stabilised(fighter), 1)
    if fighter.dead:
        return replace(stabilised(fighter), lost=fighter.max_hp, wakes=False)
    if fighter.hp:
        return replace(fighter, dying=0, wakes=False)
    return replace(fighter, dying=max(0, min(fighter.dying, DYING_ROUNDS + 1)))


def changes_told(before: Fighter, after: Fighter) -> str:
    """What became of a fighter, such as "Ana is on 5 HP, Wounded and Bleeding."."""
    gained = [each for each in after.conditions if each not in before.conditions]
    state = [f"on {after.hp} {after.body.points}"] * (after.hp != before.hp) + gained
    if after.reserve != before.reserve:
        state.append(f"left with a reserve of {after.reserve}")
    if before.wounded and not after.wounded:
        state.append("no longer Wounded")
    if before.hp and not before.is_up and after.is_up:
        state.append("awake")
    # Dying hides Bleeding.
    if before.dying and not (after.dying or after.dead):
        state.append("no longer Dying")
    elif before.bleeding and not (after.bleeding or after.dead):
        state.append("no longer Bleeding")
    return f"{after.name} is {listed(state or ['unchanged'])}."


def listed(words: list[str]) -> str:
    return " and ".join(filter(None, [", ".join(words[:-1]), *words[-1:]]))
