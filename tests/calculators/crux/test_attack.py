from collections import Counter
from fractions import Fraction
from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from calculators import run
from calculators.crux.npc import CALCULATOR as NPC
from crux_rules import HouseRules
from tests.oracles.skill_tests import CRITICAL, SUCCESS, skill_die
from tests.support.campaign import Page, saved
from tests.support.taps import enter, pad, tap

SIZES = ["light", "medium", "heavy", "huge"]
# As the calculator is told, then each die's faces.
DAMAGE = {"1D3": [range(1, 4)], "1D4+1": [range(2, 6)], "2D8": [range(1, 9)] * 2}
MODIFIERS = {"": [0], "+1D4": range(1, 5), "-1D6": range(-6, 0)}


def brute_force(
    skill, dice, damage, damage_modifier, size, defence, vs_skill, vs_dice, vs_size, ap
):
    """Every attack roll against every defence roll, then every fall of the damage dice."""
    attacks = skill_die(skill, dice)
    defences = skill_die(vs_skill, vs_dice)
    kinds = Counter()
    for (mine, ways), (theirs, other_ways) in product(attacks.items(), defences.items()):
        if mine[0] < SUCCESS:
            kind = "nothing"
        elif defence == "none" or theirs[0] < SUCCESS:
            kind = "critical" if mine[0] == CRITICAL else "ordinary"
        elif mine[0] == theirs[0] == CRITICAL:
            kind = "critical" if (mine, skill) > (theirs, vs_skill) else "nothing"
        elif theirs[0] == CRITICAL:
            kind = "nothing"
        elif (mine, skill) > (theirs, vs_skill):
            kind = "ordinary"
        else:
            kind = "parried" if defence == "parry" else "nothing"
        kinds[kind] += ways * other_ways
    falls = list(product(*DAMAGE[damage], MODIFIERS[damage_modifier]))
    top = sum(map(max, DAMAGE[damage])) + max(0, *MODIFIERS[damage_modifier])
    smaller_by = SIZES.index(size) - SIZES.index(vs_size)
    harm = Counter()
    for (kind, ways), fall in product(kinds.items(), falls):
        total = max(0, sum(fall))
        through = 0 if smaller_by <= 0 else total // 2 if smaller_by == 1 else total
        amount = {"nothing": 0, "critical": top, "ordinary": total - ap, "parried": through - ap}
        harm[max(0, amount[kind])] += ways
    return {amount: Fraction(ways, harm.total()) for amount, ways in harm.items()}


def figures(**inputs):
    report = run("attack", {name: str(value) for name, value in inputs.items()})
    assert report["errors"] == []
    return report["figures"]


skills = st.sampled_from([0, 5, 45, 60, 99, 100])


@settings(max_examples=60, derandomize=True, deadline=None)
@given(
    st.fixed_dictionaries(
        {
            "skill": skills,
            "dice": st.integers(-2, 2),
            "damage": st.sampled_from(list(DAMAGE)),
            "damage_modifier": st.sampled_from(list(MODIFIERS)),
            "size": st.sampled_from(SIZES),
            "defence": st.sampled_from(["parry", "dodge", "none"]),
            "vs_skill": skills,
            "vs_dice": st.integers(-1, 1),
            "vs_size": st.sampled_from(SIZES),
            "ap": st.integers(0, 6),
        }
    ),
    st.integers(1, 21),
)
def test_odds_agree_with_brute_force(inputs, hp):
    harm, got = brute_force(**inputs), figures(**inputs, hp=hp)
    for name, least in {"hurts": 1, "major_wound": (hp + 1) // 2, "drops": hp}.items():
        assert got[name] == float(sum(chance for amount, chance in harm.items() if amount >= least))
    assert got["mean_damage"] == float(sum(amount * chance for amount, chance in harm.items()))


AXE = {"skill": "60", "damage": "2D8", "size": "heavy", "defence": "parry", "vs_skill": "50"}


def test_the_authors_example_costs_four_hp():
    inputs = enter("attack", {**AXE, "vs_size": "medium", "ap": "2"}, 30, 45, 12)
    report = run("attack", inputs)
    assert (report["figures"]["hit"], report["figures"]["hp_lost"]) == ("parried", 4)
    assert "Medium Parry against Heavy: −6" in report["text"]
    flat = enter("attack", {**AXE, "damage": "12", "ap": "2"}, 30, 45)
    assert figures(**flat)["hp_lost"] == 4


@pytest.mark.parametrize(
    ("rolls", "hit", "lost"),
    [
        ((61,), "miss", 0),
        ((30, 5), "stopped", 0),
        ((6, 70), "critical", 16),
        ((6, 45, 9), "ordinary", 7),
        ((30, 45, 11), "parried", 3),
    ],
)
def test_only_the_rolls_that_matter_are_asked_for(rolls, hit, lost):
    inputs = enter("attack", {**AXE, "ap": "2"}, *rolls)
    assert pad("attack", inputs).enter is None
    assert (figures(**inputs)["hit"], figures(**inputs)["hp_lost"]) == (hit, lost)


def test_the_site_can_roll_it_all():
    assert "hp_lost" in figures(**tap("attack", AXE, "Roll"))


def test_the_defence_can_be_chosen_once_the_attack_is_rolled():
    inputs = enter("attack", AXE, 30) | {"defence": "dodge"}
    assert pad("attack", inputs).sentence == "The Dodge: 50%"


def test_it_says_which_defence_is_better():
    assert figures(**AXE)["better_defence"] == "dodge"
    assert figures(**AXE, vs_size="heavy")["better_defence"] == "neither"
    assert figures(**AXE, vs_size="heavy", other_skill=30)["better_defence"] == "parry"


def test_a_missile_takes_no_damage_modifier_and_is_harder_to_dodge():
    target = {"skill": 55, "defence": "dodge", "vs_skill": 40}
    bow = figures(**target, weapon="Longbow", damage_modifier="+1D6")
    same = figures(**target, damage="1D10", size="light", vs_dice=-1)
    assert bow["mean_damage"] == same["mean_damage"]


def test_a_ward_stops_part_of_a_critical_hit():
    inputs = enter("attack", {"skill": "60", "damage": "1D8", "ap": "5", "ward": "2"}, 3)
    assert figures(**inputs)["hp_lost"] == 6


def test_a_house_weapon_is_used_and_marked():
    house = HouseRules({"weapons": {"Cutlass": {"damage": "1D6+1", "size": "medium"}}})
    report = run("attack", {"skill": "60", "weapon": "cutlass"}, house_rules=house)
    assert report["figures"] == figures(skill=60, damage="1D6+1")
    assert "house rule" in report["text"]


@pytest.mark.parametrize(
    ("inputs", "field"),
    [
        ({"damage": "100D1000"}, "damage"),
        ({"damage": "1D6 × 10"}, "damage"),
        ({}, "damage"),
        ({"damage": "Cutlass"}, "damage"),
        ({"damage": "Mace, Shield"}, "damage"),
        ({"damage": "Mace 70%"}, "damage"),
        ({"damage": "1D6", "defence": "dodge"}, "vs_skill"),
    ],
)
def test_what_is_missing_or_too_large_is_said_beside_its_field(inputs, field):
    assert [each["field"] for each in run("attack", {"skill": "50", **inputs})["errors"]] == [field]


def test_lying_prone_counts_on_both_sides():
    blow = {"skill": "60", "damage": "1D8", "defence": "dodge", "vs_skill": "50"}

    def hurts(**inputs):
        return run("attack", blow | inputs)["figures"]["hurts"]

    assert hurts(vs_prone="1") == hurts(dice="1", vs_dice="-1") != hurts(dice="1")
    assert hurts(prone="1") == hurts(dice="-1")


def test_a_critical_ignores_dice_that_are_taken_off():
    figures = run("attack", {"skill": "60", "damage": "1D6-1D4", "hp": "6"})["figures"]
    assert figures["drops"] == pytest.approx(0.06)


LONGSWORD = {"weapon": "longsword"}
PARRY = {"damage": "1D8", "defence": "parry", "vs_skill": "50"}
SHOT = {"weapon": "longbow", "defence": "dodge", "vs_skill": "50"}


@pytest.mark.parametrize(
    ("asked", "same_as"),
    [
        (LONGSWORD | {"two_hands": "1"}, {"damage": "1D8+2"}),
        (LONGSWORD | {"str": "11"}, {"damage": "1D8", "dice": "-1"}),
        (LONGSWORD | {"str": "11", "two_hands": "1", "off_hand": "1"}, {"damage": "1D8+2"}),
        (LONGSWORD | {"dex": "10", "two_hands": "1"}, {"damage": "1D8+2", "dice": "-1"}),
        ({"damage": "Rusty Longsword 1D8+1", "str": "11"}, {"damage": "1D8+1", "dice": "-1"}),
        (SHOT | {"weapon": "", "damage": "longbow", "damage_modifier": "+1D4"}, SHOT),
        (LONGSWORD | {"dice": "-2", "rank": "1"}, LONGSWORD | {"dice": "-1"}),
        (SHOT | {"vs_dodge_rank": "2"}, SHOT | {"vs_dice": "1"}),
        (SHOT | {"vs_talents": "Shield Cover", "parries_with": "small-shield"}, SHOT),
        ({"weapon": "scimitar", "two_hands": "1"}, {"damage": "1D8"}),
        (PARRY | {"parries_with": "longsword", "vs_str": "11"}, PARRY | {"vs_dice": "-1"}),
        (PARRY | {"parries_with": "longsword", "vs_str": "11", "vs_two_hands": "1"}, PARRY),
        (PARRY | {"parries_with": "dagger"}, PARRY | {"vs_size": "light"}),
        (SHOT | {"vs_talents": "Shield Cover", "vs_stance": "1", "vs_two_hands": "1"}, SHOT),
    ],
)
def test_two_hands_and_a_weapons_minimums(asked, same_as):
    one, other = (figures(skill=60, **each) for each in (asked, same_as))
    assert one["mean_damage"] == other["mean_damage"]


def test_a_saved_fighter_brings_the_scores_that_their_weapon_needs():
    facts = NPC.evaluate({"line": "Weakling 60 (Greatsword, STR 6)"}).answer.offers["npc"]
    assert (facts["attack_str"], facts["parries_with"], facts["vs_str"]) == ("6", "greatsword", "6")
    assert "attack_dex" not in facts


@pytest.mark.parametrize(
    ("line", "same_as"),
    [
        ("Runt 60 (Rusty Longsword 1D8+1, STR 6)", {"damage": "1D8+1", "dice": "-1"}),
        ("Archer 60 (Elven Longbow 1D10, STR 6)", {"weapon": "longbow", "dice": "-1"}),
        ("Monk 60 (Kick 1D6)", {"damage": "1D6", "size": "light"}),
    ],
)
def test_a_cards_own_weapon_keeps_its_minimums_and_its_kind(line, same_as):
    target = {"defence": "parry", "vs_skill": "50", "vs_size": "light"}
    page = Page("attack", target | {"skill": "1"}, attacker=saved("It", "npc", {"line": line}))
    assert page.figures["mean_damage"] == figures(skill=60, **target, **same_as)["mean_damage"]


def test_a_saved_creature_brings_its_exceptional_skill():
    page = Page("attack", target=saved("It", "npc", {"line": "Holy Warrior"}))
    assert page.inputs["vs_dodge_rank"] == "2"
