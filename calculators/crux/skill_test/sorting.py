"""A sorting test: one roll, read against everyone's skill."""

from collections.abc import Sequence

from calculators.crux.skill_test.fields import DICE, MEMBERS, ROLLED, ROLLS, left_out
from calculators.crux.skill_test.odds import grade_bars
from calculators.crux.skill_test.rolls import ROLL_TITLE, roll
from calculators.kit.answer import (
    Answer,
    Block,
    Figure,
    Line,
    Note,
    Section,
    Table,
    Tiles,
    chance,
    rule,
    ruling,
)
from calculators.kit.fields import Inputs
from calculators.kit.formats import d100, decimal, percent
from calculators.kit.rolls.rolling import Rolling
from crux_rules.crux.skill_tests.d100 import Result, SkillTest
from crux_rules.crux.skill_tests.groups import Member, SortingOdds, best, read_against

SORTING_RULE = rule("gm-tools/calling-for-tests/#sorting-tests")


def solve_sorting(inputs: Inputs) -> Answer:
    members, dice = inputs[MEMBERS].members, inputs[DICE]
    odds = SortingOdds(members, dice)
    mean = odds.mean_successes
    summary = [
        Line("All succeed", chance("all_succeed", odds.all_succeed)),
        Line("At least one", chance("any_succeed", odds.any_succeed)),
        Line("On average", Figure("mean_successes", mean, f"{decimal(mean)} of {len(members)}")),
    ]
    rows = [[each.name, f"{each.skill}%", percent(odds.by_skill[each.skill])] for each in members]
    blocks: list[Block] = [
        Tiles(summary),
        Table(["Name", "Skill", "Succeeds"], rows),
        *left_out(inputs[MEMBERS]),
        Section("Share of the group, on average", [grade_bars(odds.mean_shares)]),
    ]

    rolling = Rolling(ROLLS, inputs, ROLL_TITLE)
    results: list[Block] = []
    headline = f"On average {decimal(mean)} of {len(members)} succeed"
    if shared := roll(
        rolling, ROLLED, "One roll for all. The best skill is", SkillTest(best(members).skill, dice)
    ):
        headline, results = _sorted(shared, members)
    blocks.insert(0, Section(ROLL_TITLE, [rolling.pad(), *results]))
    name = f"Sorting test for {len(members)}"
    return Answer(headline, blocks, name, summary, action=rolling.action())


def _sorted(shared: Result, members: Sequence[Member]) -> tuple[str, list[Block]]:
    results = [(each, read_against(shared, each)) for each in members]
    passed = sum(result.succeeded for _, result in results)
    dice = " / ".join(map(d100, shared.candidates))
    successes = Figure("successes", passed, f"{passed} of {len(members)}")
    rows = [
        [each.name, f"{each.skill}%", d100(result.roll), result.grade.label]
        for each, result in results
    ]
    if len(shared.candidates) == 1:
        note = Note("The one roll is read against each skill.", SORTING_RULE)
    else:
        keeps = "best" if shared.test.dice > 0 else "worst"
        text = f"Each keeps the candidate that is {keeps} for their own skill."
        note = Note(text, ruling("sorting-dice"))
    return f"Rolled {dice}: {successes.text} succeed", [
        Tiles([Line("Rolled", dice), Line("Succeed", successes)]),
        Table(["Name", "Skill", "Roll", "Grade"], rows),
        note,
    ]
