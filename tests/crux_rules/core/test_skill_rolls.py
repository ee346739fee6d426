import pytest

from crux_rules import RulesError
from crux_rules.core.grades import Grade, Scaling
from crux_rules.core.skill_rolls import Level, SkillRoll
from tests.oracles import core_game as oracle


def test_every_roll_at_every_modified_skill():
    for skill in range(601):
        attempt = SkillRoll(skill)
        levels = [attempt.level(roll) for roll in oracle.D100]
        assert levels == [oracle.level(skill, roll) for roll in oracle.D100], skill


@pytest.mark.parametrize(
    ("skill", "roll", "level"),
    [
        (98, 97, Level.FAILURE),
        (3, 4, Level.SUCCESS),
        (100, 99, Level.FUMBLE),
        (101, 99, Level.FAILURE),
        (0, 1, Level.SUCCESS),
        (None, 1, Level.FAILURE),
        (None, 100, Level.FAILURE),
    ],
)
def test_the_extremes(skill, roll, level):
    assert SkillRoll(skill).level(roll) is level


@pytest.mark.parametrize(
    ("scaling", "skills"),
    [
        (Scaling(), [130, 98, 65, 44, 33, 13, None]),
        (Scaling(herculean_tenth=True), [130, 98, 65, 44, 33, 7, None]),
        (Scaling(flat=True), [105, 85, 65, 45, 25, 0, None]),
    ],
)
def test_skill_65_at_every_grade(scaling, skills):
    assert [scaling.modify(65, grade) for grade in Grade] == skills


@pytest.mark.parametrize(
    "attempt",
    [
        lambda: SkillRoll(-1),
        lambda: SkillRoll(50).level(0),
        lambda: Scaling().modify(301, Grade.EASY),
    ],
)
def test_bad_arguments_are_refused(attempt):
    with pytest.raises(RulesError):
        attempt()
