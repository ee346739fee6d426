"""The author's characters and worked examples: each must give the printed figures."""

import pytest

from calculators import run
from crux_rules import parse_dice
from crux_rules.crux import combat
from crux_rules.crux.characters.armour import ARMOURS
from crux_rules.crux.characters.attributes import STARTING_SP
from crux_rules.crux.characters.improvement import improved
from crux_rules.crux.characters.skills import SHAPING, SKILLS, Pool
from crux_rules.crux.combat import Attack, Fighter, Join, read_weapons, replay
from crux_rules.crux.combat.exchanges import Exchange
from crux_rules.crux.combat.weapons import LONG_RANGE_DICE, LONG_RANGE_TIMES, Size
from crux_rules.crux.magic.casting import expertise
from tests.support.published import PUBLISHED, build, fighter_of, inputs_of, those_with
from tests.support.taps import enter


def exchange(attacker, weapon, **how):
    fight = replay([Join((attacker, Fighter("Foe")))])
    return Exchange(fight, Attack(attacker.name, "Foe", weapon, **how))


def test_there_are_eight_characters_and_the_example_of_creation():
    assert (len(PUBLISHED), sum("gear" in each for each in PUBLISHED.values())) == (9, 8)


@those_with("figures")
def test_attributes_and_ip(name):
    printed, training = PUBLISHED[name], build(inputs_of(name))
    expected = printed["figures"] | {"legal": True, "points_left": 0, "ip_left": 0}
    assert run("character", inputs_of(name))["figures"].items() >= expected.items()
    character = training.character
    ip = {
        "ordinary": character.epic.starting_ip,
        "traded": training.traded_ip,
        "racial": character.race.ability_ip,
        "talents": training.ip_spent - training.skill_ip,
        "skills": training.skill_ip,
        "unspent": training.ip_left,
    }
    assert ip.items() >= printed["ip"].items()


@those_with("build")
def test_skills(name):
    printed, training = PUBLISHED[name], build(inputs_of(name))
    general = (each.label for each in SKILLS if each is not SHAPING)
    expected = dict(zip(general, printed["skills"], strict=True)) if "skills" in printed else {}
    ratings = {each.label: training.rating(each) for each in training.usable_skills}
    assert ratings.items() >= (expected | printed.get("named_skills", {})).items()
    assert training.unspent == 0


@those_with("attacks")
def test_attacks(name):
    fighter = fighter_of(name)
    for label, skill, damage, metres in PUBLISHED[name]["attacks"]:
        weapon, _, grip = label.partition(", ")
        strike = exchange(fighter, weapon, two_hands=bool(grip)).strike()
        assert (strike.test.skill, strike.dice) == (skill, parse_dice(damage))
        assert fighter.weapon(weapon).range_metres(fighter.strength) == (metres or None)


@those_with("spells")
def test_shaping(name):
    printed, inputs = PUBLISHED[name], inputs_of(name)
    skill = build(inputs).rating(SHAPING)
    able = expertise(skill)
    assert [able.name, able.safe, able.safe, able.cast_maximum] == printed["limits"]
    maker = {"kind": "spell", "shaping": str(skill), "cells": inputs["cells"]}
    for cell, intensity, reach, duration, magnitude, dice, rolls, is_surgery in printed["spells"]:
        dials = {"intensity": str(intensity), "range": str(reach), "duration": str(duration)}
        halves = dict(zip(("technique", "form"), cell.split("·"), strict=True))
        report = run("enchantment", maker | dials | halves)
        expected = {"magnitude": magnitude, "dice": dice, "legal": True}
        assert report["figures"].items() >= expected.items()
        assert f"Effect: {rolls}" in report["text"] or not rolls
        assert ("counts as Surgery" in report["text"]) == is_surgery


def test_starting_money():
    assert STARTING_SP.times * 14 == 140


@pytest.mark.parametrize(
    ("inputs", "skill", "base", "rating", "pool_left"),
    [
        ({"dex": "14", "str": "14", "close_combat_points": "30"}, "Close Combat", 28, 58, 20),
        ({"int": "14", "pow": "13", "shaping_points": "30"}, "Shaping", 27, 57, 20),
    ],
)
def test_points_on_one_skill(inputs, skill, base, rating, pool_left):
    training = build(inputs)
    [(skill, _)] = ((each, n) for each, n in training.points.items() if each.name == skill)
    found = skill.base(training.start.scores), training.rating(skill), training.left(skill.pool)
    assert found == (base, rating, pool_left)


def test_paying_for_shaping():
    trades = {"trade_resistances": "20", "trade_combat": "20", "trade_practical": "10"}
    training = build(trades | {"shaper": "1"})
    assert (training.traded_ip, training.ip_spent, training.ip_left) == (10, 20, 0)
    assert [training.left(pool) for pool in Pool] == [30, 30, 50, 65]


@pytest.mark.parametrize(("before", "after"), [(50, 55), (51, 54), (98, 100), (49, 54)])
def test_raising_a_skill(before, after):
    assert improved(before) == after


@pytest.mark.parametrize(("hits", "is_major"), [([7], True), ([4, 4], False)])
def test_a_major_wound_is_one_hit(hits, is_major):
    fight = replay([Join((Fighter("A", 14),)), *(combat.Damage(("A",), each) for each in hits)])
    assert (fight["A"].mwl, fight["A"].wounded) == (7, is_major)


def test_a_hit_that_wounds_and_drops_takes_two_hero_points():
    hit = [Join((Fighter("A", 12, lost=7, hero_points=2),)), combat.Damage(("A",), 7)]
    saves = [combat.ShrugOff("A"), combat.CheatDeath("A")]
    for one in saves:
        assert replay([*hit, one])["A"].conditions != ["Stable"]
    after = replay(hit + saves)["A"]
    assert (after.conditions, after.hero_points) == (["Stable"], 0)


def test_armour():
    inputs = {"skill": "50", "damage": "1D8", "ap": str(ap := ARMOURS["Chainmail"].ap)}
    assert (ap, run("attack", enter("attack", inputs, 40, 7))["figures"]["hp_lost"]) == (5, 2)


def test_a_parry_and_then_armour():
    inputs = {"skill": "50", "damage": "2D8", "size": "heavy", "ap": str(ARMOURS["Leather"].ap)}
    inputs = enter("attack", inputs | {"defence": "parry", "vs_skill": "50"}, 20, 40, 12)
    report = run("attack", inputs)
    assert "Medium Parry against Heavy: −6" in report["text"]
    assert report["figures"]["hp_lost"] == 4


@pytest.mark.parametrize(("strength", "dex", "dice"), [(11, 11, 0), (10, 11, -1), (11, 10, -1)])
def test_a_longsword_in_two_hands(strength, dex, dice):
    arms = read_weapons("Longsword")
    fighter = Fighter("A", strength=strength, dex=dex, weapons=arms, modifier=parse_dice("1D4"))
    strike = exchange(fighter, "Longsword", two_hands=True).strike()
    assert (str(strike.dice), strike.size, strike.test.dice) == ("1D8+1D4+2", Size.MEDIUM, dice)


def test_a_javelins_range():
    metres = read_weapons("Javelin")[0].range_metres(12)
    assert (metres, metres * LONG_RANGE_TIMES, LONG_RANGE_DICE) == (24, 48, -2)


@pytest.mark.parametrize(("skill", "highest"), [(76, 14), (90, 18), (100, 20)])
def test_deadly_precision(skill, highest):
    inputs = {"skill": str(skill), "weapon": "mace", "talents": "Deadly Precision (Mace)"}
    rolls = (enter("attack", inputs, roll) for roll in (highest, highest + 1))
    assert [run("attack", each)["figures"]["hit"] for each in rolls] == ["critical", "ordinary"]


def test_enchantment_capacity():
    charge = {"pow": "12", "shaping": "80", "enchanter": "1", "kind": "one-use", "intensity": "2"}
    # An Activated item of Magnitude 4 is in use from the start.
    used, fits = 4, []
    for _ in range(3):
        figures = run("enchantment", charge | {"capacity": str(used)})["figures"]
        assert figures["magnitude"] == 3
        fits.append(figures["legal"])
        used += figures["capacity_used"] * figures["legal"]
    assert (used, fits) == (10, [True, True, False])
