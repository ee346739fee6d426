"""The buttons that lead to a fighter's magic."""

from calculators.play.dialog import Action, does, opens
from crux_rules.crux.combat.casts import usable_items
from crux_rules.crux.combat.fight import Fight
from crux_rules.crux.combat.fighters import Fighter


def magic_actions(fighter: Fighter, *, all_of_them: bool = False) -> list[Action]:
    """In their turn, they are offered the dismissal of a concentration alone."""
    name, actions = fighter.name, []
    if fighter.can_act and (fighter.shaper or usable_items(fighter)):
        actions.append(opens("Cast" if fighter.shaper else "Use an item", "cast", by=name))
    waiting = (each for each in fighter.ongoing if each.is_waiting)
    actions += [opens(f"{each.spell} fires", "fire", by=name, name=each.name) for each in waiting]
    held = fighter.concentration
    if held and all_of_them:
        actions.append(opens("Test concentration", "concentrate", who=name))
    ending = fighter.ongoing if all_of_them else [held] if held else []
    magic = dict.fromkeys(each.name for each in ending)
    return actions + [does(f"End {each}", "dismiss", who=name, name=each) for each in magic]


def concentration_tests(fight: Fight) -> list[Action]:
    shaken = [each.name for each in fight.fighters if each.shaken and each.concentration]
    return [opens(f"{name} tests concentration", "concentrate", who=name) for name in shaken]


def pp_text(fighter: Fighter) -> list[str]:
    """For one who casts, or has lost some."""
    is_told = fighter.max_pp and (fighter.shaper or fighter.spent_pp)
    return [f"{fighter.pp} of {fighter.most_pp} PP"] if is_told else []
