"""Like creatures whose turns come one after another, and who can so attack together."""

from itertools import takewhile

from crux_rules.crux.combat.fight import Fight
from crux_rules.crux.combat.fighters import Body, Fighter


def ready_group(fight: Fight) -> list[Fighter]:
    """From the fighter whose turn it is, those of the same kind who have yet to attack."""
    if not (fight.turn and (first := fight[fight.turn]).kind):
        return []
    waiting = (it for it in fight.fighters if it.is_up and not it.had_turn and it is not first)
    alike = takewhile(lambda each: (each.kind, each.party) == (first.kind, first.party), waiting)
    return [it for it in (first, *alike) if it.can_act and not (it.attacked or it.braced)]


def standing_enemies(fight: Fight, fighter: Fighter) -> list[Fighter]:
    """Those whom a weapon could hurt."""
    enemies = (each for each in fight.fighters if each.party != fighter.party)
    return [each for each in enemies if each.is_up and each.body is not Body.INCORPOREAL]
