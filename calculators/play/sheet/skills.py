"""The skills on a sheet, and rolling one."""

from collections.abc import Mapping
from dataclasses import replace

from calculators.crux.common import skill_text
from calculators.kit.formats import d100
from calculators.play.dialog import Remark, does
from calculators.play.dice import ask_net_dice, causes_text
from calculators.play.sheet.player import Done, Player, SheetDialog, Tone
from calculators.play.sheet.view import SheetSection, Tile
from crux_rules.crux.adventuring.care import after_fatigue_test
from crux_rules.crux.adventuring.load import is_physical
from crux_rules.crux.characters.conditions import FAINT_MINUTES
from crux_rules.crux.characters.skills import RESILIENCE, Skill
from crux_rules.crux.characters.talents import Taken
from crux_rules.crux.skill_tests.d100 import (
    HIGHEST_SKILL,
    Grade,
    Result,
    SkillTest,
    dice_label,
    net_dice,
)
from crux_rules.crux.skill_tests.knacks import is_knack_for, knack_dice
from crux_rules.errors import RulesError

TONES: dict[Grade, Tone] = {
    Grade.CRITICAL: "best",
    Grade.SUCCESS: "good",
    Grade.FAILURE: "bad",
    Grade.FUMBLE: "worst",
}
_DICE_RULE = "basics/tests/#bonus-and-penalty"


def section(player: Player) -> SheetSection:
    training, tiles = player.training, []
    for skill in sorted(training.usable_skills, key=training.label):
        label = training.label(skill)
        # Only the player knows whether a Talent suits the moment, so each has a tile of its own.
        for knack in (None, *_knacks(player, skill)):
            action = does(label, "skill", skill=label, knack=str(knack or ""))
            test, _ = skill_test(player, skill, 0, knack)
            name = f"{label}: {knack.choice or knack.name}" if knack else label
            tiles.append(Tile(name, f"{test.skill}%", dice_text(test), action))
    return SheetSection("Skills", grid=tiles)


def dice_text(test: SkillTest) -> str:
    return dice_label(test.dice) if test.dice else ""


def _knacks(player: Player, skill: Skill) -> list[Taken]:
    return [each for each in player.training.all_talents if is_knack_for(each.talent, skill.name)]


def skill_test(
    player: Player,
    skill: Skill,
    situation: int,
    knack: Taken | None = None,
    *,
    tiring: bool = False,
) -> tuple[SkillTest, dict[str, int]]:
    """The test, and its Bonus and Penalty dice by cause. A load counts on a `tiring` one too."""
    fighter = player.fighter
    causes = fighter.physical_penalties if tiring or is_physical(skill) else fighter.penalties
    causes |= {"situation": situation}
    if knack:
        causes[str(knack)] = knack_dice(sum(causes.values()), [knack.talent])[knack.talent]
    rating = min(player.training.rating(skill), HIGHEST_SKILL)
    return SkillTest(rating, net_dice(*causes.values())), causes


def ask_situation(dialog: SheetDialog) -> int:
    """The page gives `dice` to any action, from its strip of Bonus and Penalty dice."""
    return ask_net_dice(dialog, "dice", "Bonus or Penalty dice")


def rolled(label: str, result: Result, causes: Mapping[str, int]) -> Done:
    """A test that changes nothing by itself."""
    counted = causes_text({cause: dice for cause, dice in causes.items() if dice})
    text = f"{label} {skill_text(result.test)}"
    text += f" ({counted})." if counted else "."
    if result.candidates[1:]:
        text += f" Rolled {', '.join(map(d100, result.candidates))}."
    return Done(
        label,
        f"{result.grade.label}: {d100(result.roll)}",
        [Remark(text, _DICE_RULE if counted else "")],
        tone=TONES[result.grade],
    )


def roll(dialog: SheetDialog) -> Done:
    player, label = dialog.player, dialog.value("skill")
    dialog.title, dialog.confirms = label, {"ok": "Roll"}
    known = {player.training.label(each): each for each in player.training.usable_skills}
    if label not in known:
        raise RulesError(f"This character no longer has {label}.")
    knacks = {str(each): each for each in _knacks(player, known[label])}
    knack = knacks.get(dialog.value("knack"))
    test, causes = skill_test(player, known[label], ask_situation(dialog), knack)
    done = rolled(label, dialog.test("skill", label, test), causes)
    if player.fighter.is_up:
        return done
    senseless = Remark("You are unconscious, so this counts only if it takes no action.")
    return replace(done, working=[*done.working, senseless])


def fatigue_test(dialog: SheetDialog) -> Done:
    player, label = dialog.player, "Fatigue test"
    dialog.title, dialog.confirms = label, {"ok": "Roll"}
    test, causes = skill_test(player, RESILIENCE, ask_situation(dialog), tiring=True)
    result = dialog.test("fatigue", RESILIENCE.name, test)
    after, faints = after_fatigue_test(player.fighter, result.grade)
    done = rolled(RESILIENCE.name, result, causes)
    told = "No more tired." if result.succeeded else f"You are {after.fatigue.name.title()}."
    if faints:
        minutes = dialog.total("faint", "Minutes unconscious", FAINT_MINUTES).total
        told = f"You pass out for {minutes} minutes, and wake {after.fatigue.name.title()}."
    working = [*done.working, Remark(told, "basics/survival/#fatigue")]
    return replace(done, source=label, working=working, by=player.changes_to(after))
