"""Sense Magic, Dispel and Counter on a sheet. The GM has the roll that opposes each."""

from calculators.crux.common import skill_text
from calculators.kit.fields import Number
from calculators.play.casting import dispel_remark
from calculators.play.dialog import Remark
from calculators.play.sheet.magic import SheetRolls
from calculators.play.sheet.player import Done, SheetDialog
from calculators.play.sheet.skills import ask_situation
from calculators.play.spells import ask_range
from crux_rules.crux.combat.casts import can_counter, countered
from crux_rules.crux.combat.dispelling import Dispel, sensed
from crux_rules.crux.combat.fight import Fight
from crux_rules.crux.combat.spell_effects import shaping_test
from crux_rules.errors import RulesError

_MAGNITUDE = Number("magnitude", "Its Magnitude", 0, 99, required=True)


def sense(dialog: SheetDialog) -> Done:
    me, rolls = dialog.player.fighter, SheetRolls(dialog)
    dialog.title, dialog.confirms = "Sense Magic", {"ok": "Roll"}
    return rolls.done("Sense Magic", sensed(Fight((me,)), me.name, ask_situation(dialog), rolls))


def _ask_magnitude(dialog: SheetDialog) -> int | None:
    magnitude = dialog.ask(_MAGNITUDE, hint="Ask the GM")
    dialog.controls[-1].takes_focus = True
    return magnitude


def dispel(dialog: SheetDialog) -> Done | None:
    me, rolls = dialog.player.fighter, SheetRolls(dialog)
    dialog.title, dialog.confirms = "Dispel", {"ok": "Dispel"}
    magnitude, away, dice = _ask_magnitude(dialog), ask_range(dialog, 1), ask_situation(dialog)
    if magnitude is None:
        return None
    planned, fight = Dispel(me.name, magnitude, away, dice=dice), Fight((me,))
    dialog.remarks.append(dispel_remark(planned, fight))
    if why := planned.objection(fight):
        raise RulesError(f"Against the rules: {why}.")
    return rolls.done("Dispel", planned.resolve(fight, rolls))


def counter(dialog: SheetDialog) -> Done | None:
    me, rolls = dialog.player.fighter, SheetRolls(dialog)
    dialog.title, dialog.confirms = "Counter", {"ok": "Counter"}
    cost = "It costs the spell's Magnitude in PP, your Reaction, and your own defence."
    dialog.intro.append(Remark(cost, "basics/shaping/#counter"))
    magnitude, dice = _ask_magnitude(dialog), ask_situation(dialog)
    dialog.remarks.append(Remark(f"Shaping {skill_text(shaping_test(me, dice))}."))
    if magnitude is None:
        return None
    if not can_counter(me, magnitude):
        raise RulesError(f"It takes the Talent, a Reaction and {magnitude} PP. You have {me.pp}.")
    fight, _ = countered(Fight((me,)), me.name, magnitude, rolls, dice=dice)
    return rolls.done("Counter", fight)
