"""The skill needed for a wanted chance, against a count of every pair of rolls."""

from fractions import Fraction

import pytest

from calculators import run
from crux_rules.core.contests import Contest, Outcome
from crux_rules.core.grades import Grade, Scaling
from crux_rules.core.skill_rolls import SkillRoll
from tests.oracles.skill_tests import SUCCESS, opposed_die, skill_die
from tests.support.taps import chart_of, tap


def figures(name, **inputs):
    return run(name, {key: str(value) for key, value in inputs.items()})["figures"]


def crux_chance(skill, dice, against):
    if against:
        return opposed_die(skill, dice, *against).marginals[2].probability(True)
    return skill_die(skill, dice).marginals[0].probability(">=", SUCCESS)


@pytest.mark.parametrize(
    ("want", "dice", "against"),
    [(50, 0, ()), (99, 0, ()), (70, 1, ()), (50, 0, (60, 1)), (70, -1, (45, 0))],
)
def test_the_least_skill_and_dice(want, dice, against):
    opposed = dict(zip(("vs_skill", "vs_dice"), against, strict=False))
    got = figures("test", skill=45, dice=dice, want=want, **opposed)
    skill, goal = got["skill_needed"], Fraction(want, 100)
    assert crux_chance(skill - 1, dice, against) < goal <= crux_chance(skill, dice, against)
    if "dice_needed" in got:
        needed = got["dice_needed"]
        assert crux_chance(45, needed - 1, against) < goal <= crux_chance(45, needed, against)
    else:
        assert crux_chance(45, 3, against) < goal


@pytest.mark.parametrize(
    ("name", "highest", "inputs"),
    [
        ("test", 100, {"dice": -2, "vs_skill": 37, "vs_dice": 1}),
        ("core-roll", 300, {"grade": "hard", "vs_skill": 130}),
        ("core-roll", 300, {"vs_skill": 70, "vs_roll": 7}),
    ],
)
def test_no_lower_skill_would_do(name, highest, inputs):
    wins = [figures(name, skill=skill, **inputs)["win"] for skill in range(highest + 1)]
    for want in range(0, 101, 10):
        least = next((skill for skill, win in enumerate(wins) if win >= want / 100), None)
        assert figures(name, skill=50, want=want, **inputs).get("skill_needed") == least


def test_the_core_games_skill_is_the_one_before_its_grade():
    def wins(skill):
        contest = Contest.between(SkillRoll(Scaling().modify(skill, Grade.HARD)), SkillRoll(50))
        rolls = range(1, 101)
        return sum(contest.outcome(a, b) is Outcome.WIN for a in rolls for b in rolls)

    skill = figures("core-roll", skill=40, grade="hard", vs_skill=50, want=60)["skill_needed"]
    assert wins(skill - 1) < 6_000 <= wins(skill)


@pytest.mark.parametrize("name", ["test", "core-roll"])
def test_what_no_skill_can_give_has_no_figure_and_says_why(name):
    report = run(name, {"skill": "60", "want": "100"})
    assert "skill_needed" not in report["figures"]
    assert "Skill alone cannot" in report["text"]


@pytest.mark.parametrize("name", ["test", "core-roll"])
def test_one_tap_applies_it_and_the_curve_marks_the_case(name):
    asked = {"vs_skill": "55", "want": "60"}
    skill = run(name, asked)["figures"]["skill_needed"]
    applied = tap(name, asked | {"skill": "20"}, f"Use skill {skill}")
    win = run(name, applied)["figures"]["win"]
    chart = chart_of(name, applied)
    assert win >= 0.6
    assert (chart.mark.place, float(chart.mark.chance)) == (skill / 5, win)
    assert float(chart.series["Wins"][4]) == figures(name, skill=20, vs_skill=55)["win"]


@pytest.mark.parametrize("name", ["test", "core-roll"])
def test_nothing_is_offered_that_is_already_so(name):
    asked = {"skill": "60", "vs_skill": "45", "want": "70"}
    skill = run(name, asked)["figures"]["skill_needed"]
    applied = tap(name, asked, f"Use skill {skill}")
    assert "That is how it now stands." in run(name, applied)["text"]
    assert "That is how it now stands." not in run(name, asked)["text"]
