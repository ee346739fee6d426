"""A test that one person rolls, for themselves or for a group, and perhaps opposed."""

from collections.abc import Callable
from functools import partial

from calculators.crux.common import result_text, skill_text
from calculators.crux.skill_test.fair_match import DiceMatch
from calculators.crux.skill_test.fields import (
    DEFENDER,
    DICE,
    HELPED,
    KIND,
    MEMBERS,
    ROLLED,
    ROLLS,
    TESTER,
    VS_ROLLED,
    WANT,
    Kind,
    left_out,
)
from calculators.crux.skill_test.odds import dice_chart, grade_bars, opposed_bars, ranges
from calculators.crux.skill_test.rolls import DICE_RULE, ROLL_TITLE, candidate_blocks, roll, verdict
from calculators.crux.skill_test.talents import talent_blocks
from calculators.crux.talents import counted_lines, dropped
from calculators.kit.answer import (
    Answer,
    Block,
    Figure,
    Line,
    Note,
    Section,
    Tiles,
    Working,
    chance,
    rule,
)
from calculators.kit.fields import Inputs
from calculators.kit.formats import d100, percent
from calculators.kit.rolls.rolling import Rolling
from crux_rules.crux.skill_tests.d100 import (
    HIGHEST_SKILL,
    Grade,
    Result,
    SkillTest,
    contest,
    dice_label,
    net_dice,
)
from crux_rules.crux.skill_tests.groups import (
    HELP_DICE,
    LEAST_HELPING_SKILL,
    best,
    helpers,
    weakest,
)
from crux_rules.crux.skill_tests.knacks import knack_dice

GROUP_RULE = rule("gm-tools/calling-for-tests/#group-tests")


def solve_single(inputs: Inputs) -> Answer:
    if inputs.given(WANT) and not TESTER.is_given(inputs):
        needed = DiceMatch(inputs, TESTER.net_dice(inputs), _defender(inputs)).skill
        inputs = inputs.replacing({TESTER.skill: HIGHEST_SKILL if needed is None else needed})
    test = SkillTest(TESTER.rating(inputs), TESTER.net_dice(inputs))
    return _answer(inputs, test, inputs[TESTER.name], [], partial(TESTER.net_dice, inputs))


def solve_group(inputs: Inputs) -> Answer:
    members = inputs[MEMBERS].members
    if inputs[KIND] is Kind.WEAKEST:
        member, helped = weakest(members), False
        why = "One failure fails them all, so the weakest rolls"
    else:
        member, helped = best(members), inputs[HELPED]
        why = "One success is enough, so the best rolls"

    def with_dice(situation: int) -> int:
        dice = situation + HELP_DICE * helped
        return net_dice(dice, *knack_dice(dice, (), DEFENDER.applied(inputs)).values())

    test = SkillTest(member.skill, with_dice(inputs[DICE]))

    lines = [Line(why, Figure("roller", member.name, member.name), GROUP_RULE)]
    if helped:
        lines.append(Line("The others help", dice_label(HELP_DICE), GROUP_RULE))
        lines.append(Line("Net dice", dice_label(test.dice), DICE_RULE))
    lines += counted_lines(dropped(knack_dice(0, (), DEFENDER.applied(inputs))))
    everyone = Note(", ".join(f"{each.name} {each.skill}%" for each in members))
    notes = [everyone, *left_out(inputs[MEMBERS])]
    if helped and not helpers(members):
        text = f"A helper normally needs {LEAST_HELPING_SKILL}%, and none of the others has it."
        notes.append(Note(text, rule("basics/tests/#assistance"), "warning"))
    group = Section("The group", [Working(lines), *notes])
    return _answer(inputs, test, member.name, [group], with_dice)


def _defender(inputs: Inputs) -> SkillTest | None:
    if not DEFENDER.is_given(inputs):
        return None
    return SkillTest(DEFENDER.rating(inputs), DEFENDER.net_dice(inputs))


def _answer(
    inputs: Inputs, test: SkillTest, who: str, group: list[Block], with_dice: Callable[[int], int]
) -> Answer:
    defender, rolling = _defender(inputs), Rolling(ROLLS, inputs, ROLL_TITLE)
    names = (who or "Attacker", inputs[DEFENDER.name] or "Defender")
    prompt = f"{who}:" if group else TESTER.prompt(inputs, names[0] if defender else "Your roll")
    attack = roll(rolling, ROLLED, prompt, test)
    defence = None
    if defender:
        defence = roll(rolling, VS_ROLLED, DEFENDER.prompt(inputs, names[1]), defender)

    name = f"{who} {skill_text(test)}".strip()
    succeeds = Line("Succeeds", chance("succeeds", test.chance()))
    summary = [Line("Skill", skill_text(test)), succeeds]
    summary.append(Line("Critical", percent(test.odds()[Grade.CRITICAL])))
    grades = grade_bars(test.odds())
    odds: list[Block] = [Tiles(summary[:2]), grades]
    headline = f"{name}: {percent(test.chance())} to succeed"
    blanks: dict[str, int | str] = {
        each.skill.name: "" if inputs.text(each.skill) or not its else its.skill
        for each, its in ((TESTER, test), (DEFENDER, defender))
    }
    if defender:
        against = f"{inputs[DEFENDER.name]} {skill_text(defender)}".strip()
        name += f" against {against}"
        win = percent(contest(test, defender).wins)
        summary.append(Line("Wins", win))
        unopposed = Section("Grades, unopposed", [grades], "folded")
        odds = [opposed_bars(test, defender), Working([succeeds]), unopposed]
        headline = f"{name}: wins {win}"

    wanted, match = [], DiceMatch(inputs, test.dice, defender)
    if inputs.given(WANT):
        headline, wanted = match.headline(), [match.advice(test.skill, with_dice)]
    elif defender:
        odds.insert(1, match.chart(test.skill))
    else:
        odds.append(dice_chart(test.skill))
    if attack:
        headline = _rolled_headline(attack, defence, who, names)
        summary.append(Line("Rolled", result_text(attack)))
    rolled = Section(ROLL_TITLE, [rolling.pad(), *_roll_blocks(attack, defence)])
    blocks = [
        *wanted,
        rolled,
        *talent_blocks(inputs),
        Section("The odds", odds),
        *group,
        ranges(test),
    ]
    return Answer(headline, blocks, name, summary, action=rolling.action(), blanks=blanks)


def _rolled_headline(
    attack: Result, defence: Result | None, who: str, names: tuple[str, str]
) -> str:
    if defence:
        winner = names[0] if attack.beats(defence) else names[1]
        mine, theirs = (f"{each.grade.label} {d100(each.roll)}" for each in (attack, defence))
        return f"{winner} wins: {mine} against {theirs}"
    rolled = f"{who} rolled" if who else "Rolled"
    return f"{rolled} {d100(attack.roll)} against {attack.test.skill}%: {attack.grade.label}"


def _roll_blocks(attack: Result | None, defence: Result | None) -> list[Block]:
    if not (attack or defence):
        return []
    tiles, candidates = [], []
    for result, prefix, owner in ((attack, "", ""), (defence, "vs_", "Defender's ")):
        if result:
            kept = Figure(f"{prefix}roll", result.roll, d100(result.roll))
            grade = Figure(f"{prefix}grade", result.grade.name.lower(), result.grade.label)
            tiles.append(Line(f"{owner}roll".capitalize(), kept))
            tiles.append(Line(f"{owner}grade".capitalize(), grade))
            candidates += candidate_blocks(result, f"{owner}candidate".capitalize())
    return [*([verdict(attack, defence)] if attack and defence else []), Tiles(tiles), *candidates]
