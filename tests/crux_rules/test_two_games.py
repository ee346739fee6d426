"""Where the two games disagree, each keeps its own answer."""

from pathlib import Path

import pytest

from crux_rules.core.fatigue import EFFECTS, Fatigue
from crux_rules.core.grades import Grade, Scaling
from crux_rules.core.skill_rolls import SkillRoll
from crux_rules.crux.combat.fighters import Fatigue as CruxFatigue
from crux_rules.crux.combat.fighters import Fighter
from crux_rules.crux.combat.initiative import present_order
from crux_rules.crux.skill_tests.d100 import SkillTest

ROOT = Path(__file__).parents[2]


@pytest.mark.parametrize(
    ("skill", "rolls", "crux", "core"),
    [
        (65, range(1, 7), "Critical", "Critical"),
        (65, [7], "Success", "Critical"),
        (65, [8], "Success", "Success"),
        (0, range(1, 6), "Failure", "Success"),
        (98, range(96, 99), "Success", "Failure"),
        (100, [99], "Success", "Fumble"),
    ],
)
def test_the_same_roll(skill, rolls, crux, core):
    assert {SkillTest(skill).grade(roll).label for roll in rolls} == {crux}
    assert {SkillRoll(skill).level(roll).label for roll in rolls} == {core}


def test_difficulty_adds_a_die_in_one_game_and_scales_the_skill_in_the_other():
    penalised = SkillTest(60, dice=-1)
    hard = SkillRoll(Scaling().modify(60, Grade.HARD))
    assert (penalised.skill, penalised.tens_dice, float(penalised.chance())) == (60, 2, 0.36)
    assert (hard.skill, float(hard.chance())) == (40, 0.4)


def test_fatigue_is_two_conditions_in_one_game_and_ten_levels_in_the_other():
    tired = [Fighter("Ana", 10, fatigue=level) for level in list(CruxFatigue)[1:]]
    crux = [(each.penalties, each.order - present_order(each)) for each in tired]
    assert crux == [({"Fatigued": -1}, 3), ({"Exhausted": -2}, 6)]

    assert len(Fatigue) == 10
    assert "Fatigued" not in [level.label for level in Fatigue]
    exhausted = EFFECTS[Fatigue.EXHAUSTED]
    assert (exhausted.grade, exhausted.initiative) == (Grade.FORMIDABLE, -4)
