"""Lays out the odds of a test."""

from collections.abc import Mapping
from fractions import Fraction

from calculators.kit.answer import ROLL_TONES, Bar, Bars, Chart, Line, Section, Working, rule
from calculators.kit.formats import d100
from crux_rules.crux.skill_tests.d100 import MOST_NET_DICE, Grade, SkillTest, contest, dice_label

GRADE_RULE = rule("basics/tests/#grades")
OPPOSED_RULE = rule("basics/tests/#opposed")


def grade_bars(odds: Mapping[Grade, Fraction]) -> Bars:
    tones = zip(reversed(Grade), ROLL_TONES, strict=True)
    return Bars([Bar(grade.label, odds[grade], grade.name.lower(), tone) for grade, tone in tones])


def opposed_bars(test: SkillTest, defender: SkillTest) -> Bars:
    win, outright = contest(test, defender)
    return Bars(
        [
            Bar("Wins", win, "win", "good", OPPOSED_RULE),
            Bar("Wins and succeeds", outright, "win_and_succeed", "best"),
            Bar("Defender wins", 1 - win, "lose", "bad"),
        ]
    )


def dice_chart(skill: int) -> Chart:
    tests = [SkillTest(skill, dice) for dice in range(-MOST_NET_DICE, MOST_NET_DICE + 1)]
    series = {"Succeeds": [test.chance() for test in tests]}
    points = [dice_label(test.dice) for test in tests]
    return Chart(f"{skill}% with Bonus and Penalty dice", "Dice", points, series)


def ranges(test: SkillTest) -> Section:
    lines = [
        Line(grade.label, "–".join(map(d100, sorted({rolls[0], rolls[-1]}))), GRADE_RULE)
        for grade, rolls in test.ranges.items()
        if rolls
    ]
    return Section(f"What to roll at {test.skill}%", [Working(lines)], "folded")
