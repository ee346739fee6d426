from fractions import Fraction

import icepool
import pytest
from icepool import d

from crux_rules import parse_dice
from crux_rules.core.breaking import Blows
from crux_rules.core.objects import Thing
from crux_rules.core.skill_rolls import SkillRoll

CASES = [
    (60, "2D6", 2 @ d(6), 4, 15),
    (35, "1D8-1D4", d(8) - d(4), 0, 9),
    (95, "1D6 × 10", d(6) * 10, 25, 40),
    (5, "1D3", d(3), 2, 1),
    (50, "7", icepool.Die([7]), 2, 11),
    (80, "3D20+5", 3 @ d(20) + 5, 1, 12),
]


def one_attempt(skill, damage, ap):
    return (d(100) <= skill).if_else(damage.map(lambda total: max(0, total - ap)), 0)


def wear(skill, notation, ap, hp):
    return Blows(SkillRoll(skill), parse_dice(notation), Thing(ap, hp)).wear_on(Thing(ap, hp))


@pytest.mark.parametrize(("skill", "notation", "damage", "ap", "hp"), CASES)
def test_mean_attempts_match_icepool(skill, notation, damage, ap, hp):
    attempt = one_attempt(skill, damage, ap)
    expected = icepool.mean_time_to_absorb(lambda left: (left - attempt).clip(0), hp)
    assert wear(skill, notation, ap, hp).mean_attempts == pytest.approx(expected, rel=1e-9)


@pytest.mark.parametrize("attempts", [range(1, 11), range(5, 30, 3)])
@pytest.mark.parametrize(("skill", "notation", "damage", "ap", "hp"), CASES)
def test_the_chance_by_attempt_matches_icepool(skill, notation, damage, ap, hp, attempts):
    attempt, dealt, expected = one_attempt(skill, damage, ap), icepool.Die([0]), []
    for count in range(1, attempts.stop):
        dealt = (dealt + attempt).clip(0, hp)
        if count in attempts:
            expected.append(dealt.probability(hp))
    for chance, exact in zip(
        wear(skill, notation, ap, hp).broken_by(attempts), expected, strict=True
    ):
        assert abs(chance - exact) < 1e-9
        assert (chance > 0, chance < 1) == (exact > 0, exact < 1)


@pytest.mark.parametrize(("skill", "notation", "damage", "ap", "hp"), CASES)
def test_mean_damage_past_armor_matches_icepool(skill, notation, damage, ap, hp):
    blows = Blows(SkillRoll(skill), parse_dice(notation), Thing(ap, hp))
    for armor in (0, ap, ap + hp + 3):
        assert blows.mean_through(armor) == (damage - armor).clip(0).mean()


def test_the_longest_chain_keeps_its_precision():
    """Each attempt takes off 1 HP one time in 100, so this is a binomial tail."""
    term, standing = 99**100_000, 0
    for hits in range(1_000):
        standing += term
        term = term * (100_000 - hits) // ((hits + 1) * 99)
    (chance,) = wear(10, "1D10", 9, 1_000).broken_by(range(100_000, 100_001))
    assert float(chance) == pytest.approx(1 - standing / 100**100_000, abs=1e-9)


def test_the_least_chance_is_not_lost():
    least = wear(5, "100D10", 999, 2)
    assert least.hurt_chance == Fraction(1, 20 * 10**100)
    assert least.mean_attempts == pytest.approx(40e100)
    assert [chance > 0 for chance in least.broken_by(range(1, 3))] == [False, True]
