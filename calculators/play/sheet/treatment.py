"""Stabilising, ordinary treatment and Surgery. A healer rolls, and the patient's sheet changes."""

from dataclasses import replace

from calculators.play.dialog import Remark, named
from calculators.play.sheet.player import Done, SheetDialog
from calculators.play.sheet.skills import ask_situation, rolled, skill_test
from crux_rules.crux.adventuring.belongings import A_KIT_USE
from crux_rules.crux.adventuring.care import (
    Care,
    care_needed,
    cared_for,
    require_a_try,
    try_used,
)
from crux_rules.crux.adventuring.hazards import TENDED_DICE
from crux_rules.crux.adventuring.recovery import (
    HEALING_KIT,
    NO_KIT_DICE,
    SURGERY_HP,
    TREATMENT,
)
from crux_rules.crux.characters.skills import HEALING
from crux_rules.crux.characters.talents import (
    FIELD_SURGEON,
    PHYSICIAN,
    PHYSICIAN_DICE,
    PRACTISED_HANDS,
    PRACTISED_HANDS_HP,
    has,
)
from crux_rules.crux.combat.wounds import changes_told
from crux_rules.crux.skill_tests.d100 import SkillTest, dice_label, net_dice
from crux_rules.errors import RulesError

_RULE = "basics/healing/#treatment"
_WHO = named(
    {
        "patient": "Someone treats me",
        "self": "I treat myself",
        "healer": "I treat someone",
        "sickness": "I tend poison or disease",
    }
)
_TALENTS = {Care.TREATMENT: PRACTISED_HANDS, Care.SURGERY: FIELD_SURGEON}


def treat(dialog: SheetDialog) -> Done:
    player, fighter = dialog.player, dialog.player.fighter
    dialog.title, dialog.confirms = "Treatment and Surgery", {"ok": "Roll"}
    who = dialog.choose("who", "Who", _WHO, "patient" if fighter.lost else "healer", "list")
    dialog.pin_last()
    if who == "sickness":
        return _tend(dialog)
    if who == "healer":
        care = dialog.choose("care", "They need", named({e: e.value for e in Care}), Care.TREATMENT)
    else:
        care = care_needed(fighter)
        dialog.title = care.value
        if dialog.pinned("care_needed", care.name) != care.name:
            raise RulesError(f"{care.value} would have been needed instead.")
    talent = _TALENTS.get(care)
    if who == "patient":
        dialog.confirms = {"ok": "Done"}
        works = dialog.choose("works", "Their Healing test", named({1: "Passed", 0: "Failed"}), 1)
        skilled = bool(talent and dialog.switch("talent", f"They have {talent.name}"))
        done = Done(care.value, "It worked" if works else "It failed")
    else:
        skilled = bool(talent and has(fighter.talents, talent))
        if not fighter.is_up or (who == "self" and care is Care.STABILISING):
            raise RulesError("This needs a healer who is on their feet, and is not the patient.")
    by: dict[str, int] = {}
    if who != "healer" and care is Care.TREATMENT:
        require_a_try(player.state, practised=skilled)
    if who != "patient":
        done, works = _healing_test(dialog, care)
        by |= done.by
    hp = 0
    if works and care is Care.TREATMENT:
        hp = dialog.total("hp", "HP regained, before any Talent", TREATMENT).total
        hp += PRACTISED_HANDS_HP * skilled
    gives = {Care.STABILISING: "Stable", Care.SURGERY: f"{SURGERY_HP} HP"}.get(care, f"{hp} HP")
    working = (
        [*done.working, Remark(f"{talent.name} counts.")] if talent and skilled else done.working
    )
    if who != "healer":
        after = cared_for(fighter, care, hp, skilled=skilled) if works else fighter
        by |= player.changes_to(after)
        if care is Care.TREATMENT:
            by |= try_used(player.state, works=bool(works))
        working = [*working, Remark(changes_told(fighter, after), _RULE)]
    return replace(
        done,
        source=f"{care.value}{' for another' * (who == 'healer')}",
        headline=f"{done.headline} · {gives}" if works else done.headline,
        working=working,
        by=by,
    )


def _tend(dialog: SheetDialog) -> Done:
    healer = dialog.player.fighter
    if not healer.is_up:
        raise RulesError("This needs a healer who is on their feet.")
    done, works = _healing_test(dialog, None)
    done = replace(done, source="Tended poison or disease")
    if not works:
        return done
    is_physician = has(healer.talents, PHYSICIAN)
    bonus = dice_label(PHYSICIAN_DICE if is_physician else TENDED_DICE)
    told = f"The patient has {bonus} on their next test to resist"
    told += ", and a second test against a poison, since you are a Physician" * is_physician
    working = [*done.working, Remark(f"{told}.", "basics/poison/#help")]
    return replace(done, headline=f"{done.headline} · {bonus} to resist", working=working)


def _healing_test(dialog: SheetDialog, care: Care | None) -> tuple[Done, int]:
    player = dialog.player
    has_kit = HEALING_KIT in player.gear
    label = "Use your Healing Kit" if has_kit else "With someone else's Healing Kit"
    uses_kit = dialog.switch("kit", label, has_kit)
    dialog.pin_last()
    improvises = care is Care.STABILISING and dialog.switch(
        "supplies", "Makeshift supplies will do"
    )
    test, causes = skill_test(player, HEALING, ask_situation(dialog))
    causes["no kit"] = 0 if uses_kit or improvises else NO_KIT_DICE
    result = dialog.test("healing", HEALING.name, SkillTest(test.skill, net_dice(*causes.values())))
    by = A_KIT_USE if uses_kit and has_kit else {}
    return replace(rolled(HEALING.name, result, causes), by=by), result.succeeded
