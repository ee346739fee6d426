"""How ongoing magic ends. What it gave its subjects ends with it."""

from collections.abc import Collection, Sequence
from dataclasses import replace

from crux_rules.crux.combat.conditions import without_condition
from crux_rules.crux.combat.fighters import Fighter
from crux_rules.crux.magic.ongoing import CONDITIONS, Role


def without_magic(fighter: Fighter, names: Collection[str]) -> Fighter:
    ended = {each.role for each in fighter.ongoing if each.name in names}
    if not ended:
        return fighter
    for each in ended.intersection(CONDITIONS):
        fighter = without_condition(fighter, each.value)
    if Role.SUMMONED in ended:
        fighter = replace(fighter, lost=fighter.max_hp, dead=True)
    return replace(
        fighter,
        ongoing=tuple(each for each in fighter.ongoing if each.name not in names),
        reserve=0 if Role.RESERVE in ended else fighter.reserve,
        shaken=fighter.shaken and Role.CONCENTRATION not in ended,
    )


def outlasting(fighter: Fighter, duration: int) -> Fighter:
    """Once all magic of this Duration or less has run out."""
    over = [each.name for each in fighter.ongoing if each.duration <= duration]
    return without_magic(fighter, over)


def lapsed(fighters: Sequence[Fighter]) -> dict[str, str]:
    """Each summoning or concentration that cannot go on, by name, and why.

    Concentration takes the Combat Action of every round. In the first, casting put its name in
    `used`.
    """
    ended: dict[str, str] = {}
    for fighter in fighters:
        if fighter.summoner and fighter.dead:
            gone = (each for each in fighter.ongoing if each.role is Role.SUMMONED)
            ended |= {each.name: f"{each.spell} ends." for each in gone}
        held = fighter.ongoing and fighter.concentration
        if held and (not fighter.can_act or (fighter.attacked and held.name not in fighter.used)):
            why = "did something else" if fighter.can_act else "cannot act"
            ended[held.name] = f"{held.spell} ends, since {fighter.name} {why}."
    return ended
