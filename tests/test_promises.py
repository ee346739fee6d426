"""Names that a release has offered. Add to these lists, and never take from them."""

from importlib import import_module

import pytest

from calculators import run
from calculators.catalogue import load

EXPORTS = {
    "calculators": "NAMES run",
    "crux_rules": "Dice DiceRoll HouseRules Roller RulesError parse_dice",
    "crux_rules.core.fatigue": "Cause Fatigue Recovery",
    "crux_rules.core.skill_rolls": "Level SkillRoll",
    "crux_rules.crux.combat": "AdrenalineSurge Attack Begin Body CheatDeath Damage Delay End "
    "Fatigue Fight Fighter FromCards Heal Join Leave Log Manner NewFight NextTurn Overrule Reroll "
    "SetInitiative ShrugOff Stabilise Surge apply read_event read_weapons replay write_event",
    "crux_rules.crux.ships": "Feature Ship",
    "crux_rules.crux.skill_tests": "Grade Opposed Result SkillTest opposed_odds",
    "crux_site.house_rules": "BuildError load_house_rules",
}


def sides(names):
    return " ".join(f"{side}_{name}" for side in "ab" for name in names.split())


SHIP = "hull masts features weapons"
GRADES = "critical success failure fumble"
CALCULATORS = {
    "enchantment": (
        "kind technique form intensity intensity2 intensity3 range duration reach area route "
        "direct selective veiled confluence trigger depletable indirect wait charges "
        "shaping pow int enchanter seed maker cells rolls",
        "magnitude grade ritual_hours dice success capacity_used maker_commitment legal "
        "most_intensity",
    ),
    "ship": (f"{SHIP} budget goal", "cost crew marines cargo speed structure manoeuvre legal"),
    "battle": (
        sides("size tactics morale equipped trained special heroics tactician cornered")
        + " b_position seed want",
        sides("wins dice casualties routs") + " indecisive",
    ),
    "test": ("skill dice vs_skill vs_dice seed", f"{GRADES} win"),
    "voyage": (f"{SHIP} miles wind offshore_days captain crew_skill seed", "days storm sinks"),
    "naval": (
        sides(f"{SHIP} captain crew_skill officer") + " rounds seed",
        sides("wins rams") + " both_sink undecided",
    ),
    "plunder": (
        "rating creature group pow supernatural no_shaping seed",
        "rating mean_sp mean_minor mean_major",
    ),
    "character": (
        "race str con dex siz int pow cha armour_enc seed "
        "epic_hp epic_characteristics epic_skills epic_ip "
        "quick_reflexes shaper cells enchanter earned_ip rolls",
        "points_left ip hp mwl pp damage_modifier combat_order legal",
    ),
    "npc": ("line", "rating hp combat_order ap"),
    "attack": (
        "skill dice weapon damage damage_modifier size defence vs_skill vs_dice vs_size vs_shield "
        "other_skill ap ward hp hp_left seed",
        "hurts mean_damage major_wound drops better_defence",
    ),
    "adventure": ("topic metres soft athletics con hp hp_left km pace terrain enc", "damage drops"),
    "core-roll": (
        "skill grade fatigue flat herculean_tenth vs_skill vs_grade seed",
        f"skill {GRADES} with_luck win lose tie both_fail",
    ),
    "core-fatigue": ("level con", "healing_rate minutes_to_fresh"),
    "core-luck": ("pow", "luck_points"),
    "core-break": ("skill damage ap hp", "breakable mean_attempts"),
}


@pytest.mark.parametrize(("module", "names"), EXPORTS.items())
def test_public_python_names(module, names):
    imported = import_module(module)
    assert set(names.split()) <= set(imported.__all__)
    assert all(hasattr(imported, name) for name in imported.__all__)


@pytest.mark.parametrize("name", CALCULATORS)
def test_input_and_figure_names(name):
    inputs, figures = CALCULATORS[name]
    calculator = load(name)
    opposed = {"vs_skill": "50"} if "vs_skill" in calculator.fields else {}
    assert set(inputs.split()) <= set(calculator.fields)
    assert set(figures.split()) <= set(run(name, {**calculator.example, **opposed})["figures"])
