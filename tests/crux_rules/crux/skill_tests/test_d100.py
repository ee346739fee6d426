from collections import Counter
from fractions import Fraction
from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from crux_rules import Roller, RulesError
from crux_rules.crux.rounding import divide, half
from crux_rules.crux.skill_tests.d100 import Grade, SkillTest, net_dice, opposed_odds
from crux_rules.roller import percentile
from tests.oracles.skill_tests import opposed_die, ranked

skills, dice = st.integers(0, 100), st.integers(-3, 3)


def test_the_hundred_pairs_give_each_roll_once():
    assert sorted(percentile(*pair) for pair in product(range(10), repeat=2)) == [*range(1, 101)]


def test_halves_round_up():
    assert [half(5), half(1), half(4), divide(25, 10), divide(24, 10)] == [3, 1, 2, 3, 2]


def test_dice_cancel_before_the_cap():
    assert [net_dice(3, 2, -3), net_dice(2, 2), net_dice(-2, -2)] == [2, 3, -3]


@pytest.mark.parametrize("skill", [0, 1, 9, 10, 51, 65, 98, 99, 100])
@pytest.mark.parametrize("dice", [-2, -1, 0, 1, 2])
def test_odds_match_every_roll_of_the_dice(skill, dice):
    keep = max if dice > 0 else min
    grades = Counter(
        keep(ranked(skill, ten * 10 + units or 100) for ten in tens)[0]
        for units, *tens in product(range(10), repeat=2 + abs(dice))
    )
    assert SkillTest(skill, dice).odds() == {
        grade: Fraction(grades[grade], grades.total()) for grade in Grade
    }


@settings(max_examples=15)
@given(skills, dice, skills, dice)
def test_opposed_odds_match_icepool(skill, dice, vs_skill, vs_dice):
    odds = opposed_odds(SkillTest(skill, dice), SkillTest(vs_skill, vs_dice))
    die = opposed_die(skill, dice, vs_skill, vs_dice)
    assert {(way.attacker, way.defender, way.attacker_wins): p for way, p in odds.items()} == {
        outcome: die.probability(outcome) for outcome in die
    }


@pytest.mark.parametrize(("dice", "wins"), [(-1, 0.3305), (0, 0.495), (1, 0.6595)])
def test_published_odds_against_an_equal(dice, wins):
    odds = opposed_odds(SkillTest(51, dice), SkillTest(51))
    assert sum(p for way, p in odds.items() if way.attacker_wins) == pytest.approx(wins, abs=5e-5)


def test_published_odds_of_success():
    assert SkillTest(51, -1).chance() == Fraction(261, 1000)
    assert SkillTest(51, 1).chance() == Fraction(759, 1000)


@pytest.mark.parametrize(
    ("skill", "dice", "candidates", "kept"),
    [
        (70, 1, [25, 65], 65),
        (70, -1, [25, 65], 25),
        (60, 1, [25, 65], 25),
        (60, -1, [25, 65], 65),
        (60, 1, [72, 82], 72),
    ],
)
def test_published_candidates(skill, dice, candidates, kept):
    assert SkillTest(skill, dice).read(candidates).roll == kept


def test_a_tied_roll_goes_to_the_higher_skill_and_then_the_defender():
    assert SkillTest(61).read([40]).beats(SkillTest(60).read([40]))
    assert not SkillTest(60).read([40]).beats(SkillTest(60).read([40]))


@pytest.mark.parametrize("candidates", [[], [25, 66], [25, 35, 45], [0], [101]])
def test_impossible_real_dice_are_refused(candidates):
    with pytest.raises(RulesError):
        SkillTest(50, 1).read(candidates)


@given(skills, dice, st.integers(0, 10**9))
def test_rolled_candidates_share_a_units_die(skill, dice, seed):
    candidates = SkillTest(skill, dice).roll(Roller(seed)).candidates
    assert len(candidates) == 1 + abs(dice)
    assert len({roll % 10 for roll in candidates}) == 1
