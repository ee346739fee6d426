"""Rolls a test, or takes real dice, and explains the result."""

from calculators.crux.common import NamedTest, roll_test
from calculators.crux.skill_test.odds import OPPOSED_RULE
from calculators.kit.answer import Block, Note, Table, rule
from calculators.kit.formats import d100
from calculators.kit.rolls.rolling import Rolling
from crux_rules.crux.skill_tests.d100 import Result, SkillTest

ROLL_TITLE = "The roll"
DICE_RULE = rule("basics/tests/#bonus-and-penalty")


def roll(rolling: Rolling, field: NamedTest, who: str, test: SkillTest) -> Result | None:
    """A side's key in the log is the name of the input that can also give its roll."""
    rolling.bind(field, field.name)
    return roll_test(rolling, field.name, who, test)


def candidate_blocks(result: Result, title: str) -> list[Block]:
    """Every candidate, and why one was kept. Nothing, if there was no choice."""
    if len(result.candidates) == 1:
        return []
    kept = result.candidates.index(result.roll)
    rows = [
        [d100(each), result.test.grade(each).label, "Yes" if place == kept else "No"]
        for place, each in enumerate(result.candidates)
    ]
    return [Table([title, "Grade", "Kept"], rows), Note(_why_kept(result), DICE_RULE)]


def _why_kept(result: Result) -> str:
    test, kept = result.test, d100(result.roll)
    others = set(result.candidates) - {result.roll}
    if not others:
        return f"Every candidate is {kept}, so there is nothing to choose."
    rule_text = "Bonus keeps the best" if test.dice > 0 else "Penalty keeps the worst"
    if all(test.grade(each) is not result.grade for each in others):
        return f"{rule_text} grade: {kept} is the only {result.grade.label}."
    return f"{rule_text}: {kept}, because {_tie_break(result, test.dice > 0)}."


def verdict(attack: Result, defence: Result) -> Note:
    won = attack.beats(defence)
    winner, loser = (attack, defence) if won else (defence, attack)
    if winner.grade is not loser.grade:
        reason = f"a {winner.grade.label} beats a {loser.grade.label}"
    elif winner.roll != loser.roll:
        reason = _tie_break(winner)
    elif winner.test.skill != loser.test.skill:
        reason = "on the same roll, the higher skill takes it"
    else:
        reason = (
            "with the same roll and skill, the defender takes it (if nobody is, nothing changes)"
        )
    return Note(f"The {'attacker' if won else 'defender'} wins: {reason}.", OPPOSED_RULE, "result")


def _tie_break(result: Result, better: bool = True) -> str:
    side = "higher" if result.succeeded == better else "lower"
    return f"a {side} {result.grade.label} is {'better' if better else 'worse'}"
