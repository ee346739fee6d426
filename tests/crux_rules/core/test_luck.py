from fractions import Fraction

import pytest

from crux_rules.core.contests import Contest
from crux_rules.core.luck import Option, Prospects, chance_with_luck, swap
from crux_rules.core.skill_rolls import SkillRoll
from tests.oracles import core_game as oracle


@pytest.mark.parametrize(("roll", "swapped"), [(75, 57), (5, 50), (10, 1), (44, 44), (100, 100)])
def test_the_dice_trade_places(roll, swapped):
    assert (swap(roll), swap(swapped)) == (swapped, roll)


def test_the_chance_with_luck_matches_playing_every_roll():
    for skill in range(103):
        good = {roll for roll in oracle.D100 if oracle.level(skill, roll) >= oracle.SUCCESS}
        ways = sum(
            100 if roll in good or oracle.swapped(roll) in good else len(good)
            for roll in oracle.D100
        )
        assert chance_with_luck(SkillRoll(skill)) == Fraction(ways, 100 * 100), skill


@pytest.mark.parametrize("their_rolls", [oracle.D100, [35], [2]])
def test_each_option_in_a_contest_matches_playing_it_out(their_rolls):
    wins = {
        roll: Fraction(
            sum(oracle.outcome(60, roll, 40, theirs) == "win" for theirs in their_rolls),
            len(their_rolls),
        )
        for roll in oracle.D100
    }
    prospects = Prospects.of_winning(Contest.between(SkillRoll(60), SkillRoll(40)), their_rolls)
    for roll in oracle.D100:
        assert prospects.options(roll) == {
            Option.KEEP: wins[roll],
            Option.SWAP: wins[oracle.swapped(roll)],
            Option.REROLL: sum(wins.values()) / 100,
        }
