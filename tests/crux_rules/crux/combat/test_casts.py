"""Casting, against the author's rules and worked examples."""

from dataclasses import replace

import pytest

from crux_rules.crux.characters.talents import Taken
from crux_rules.crux.combat import (
    Attack,
    Begin,
    Body,
    Damage,
    End,
    Fatigue,
    Fighter,
    Join,
    NextTurn,
    apply,
    read_event,
    read_weapons,
    replay,
    write_event,
)
from crux_rules.crux.combat.casts import Cast
from crux_rules.crux.combat.conditions import with_notes
from crux_rules.crux.combat.minor_npcs import creature_fighter
from crux_rules.crux.combat.rolling import RollAgain
from crux_rules.crux.combat.spell_effects import Response, Subject
from crux_rules.crux.combat.sustaining import Concentrate, Dismiss
from crux_rules.crux.creatures.table import CREATURES
from crux_rules.crux.magic.cells import Cell, Form, Technique
from crux_rules.crux.magic.enchantments import Enchantment, Kind
from crux_rules.crux.magic.item_shorthand import write_shorthand
from crux_rules.crux.magic.repertoire import repertoire
from crux_rules.crux.magic.spells import HeldItem, Shaper, Spell

ANA = Fighter("Ana", 12, party=True, max_pp=14, shaper=Shaper(55, intelligence=13), hero_points=1)
GUARD = Fighter("Guard", 14, close=45, dodge=45, ap=2, resilience=40, persistence=35, max_pp=8)
BOLT = "Unmake·Fire; I2, R1"
HOLD = "Bend·Mind; I1, R1, D1; a mood; concentration"
SKIN = "Ward·Earth/Stone; I2, D1"


def fight_of(*fighters):
    totals = {each.name: 30 - place for place, each in enumerate(fighters)}
    return replay([Join(fighters), Begin(totals)])


def cast(fight, build, *at, by="Ana", rolls=None, **more):
    """A subject is a name, or a name and a response. Each step goes through the log's text."""
    subjects = [each if isinstance(each, tuple) else (each, "willing") for each in at]
    at = tuple(Subject(name, Response[response.upper()]) for name, response in subjects)
    event = Cast(by, Spell("Spell", f"[{build}]"), at, rolls=rolls or {}, **more)
    assert read_event(write_event(event)) == event
    return apply(fight, event)


def next_round(fight):
    now = fight.round
    while fight.round == now:
        fight = apply(fight, NextTurn())
    return fight


def shielded(size="Medium", **more):
    return replace(GUARD, weapons=read_weapons(f"Shortsword, {size} shield"), **more)


@pytest.mark.parametrize(("guard", "hp"), [(48, 8), (38, 14), (25, 8)])
def test_the_authors_firebolt_against_a_shield(guard, hp):
    rolls = {"shaping": 31, "shield-0": guard, "damage": 8}
    after = cast(fight_of(ANA, shielded()), BOLT, ("Guard", "shield"), rolls=rolls)
    assert (after["Guard"].hp, after["Ana"].pp, after["Guard"].reacted) == (hp, 11, True)
    assert f"Shield: {guard} on 45% at -1P" in " ".join(after.told)


@pytest.mark.parametrize(
    ("intensity", "guard", "lost"), [(2, 40, 0), (3, 40, 3), (4, 40, 8), (4, 2, 0)]
)
def test_a_small_shield_compares_sizes_unless_it_is_critical(intensity, guard, lost):
    master = replace(ANA, shaper=Shaper(100))
    rolls = {"shaping": 31, "shield-0": guard, "damage": 10}
    fight = fight_of(master, shielded("Small"))
    after = cast(fight, f"Unmake·Fire; I{intensity}, R1", ("Guard", "shield"), rolls=rolls)
    assert after["Guard"].lost == lost


@pytest.mark.parametrize(
    ("intensity", "rolls", "pp", "hp", "fatigue"),
    [
        (2, {"shaping": 5}, 12, 12, 0),
        (2, {"shaping": 55}, 11, 12, 0),
        (2, {"shaping": 56}, 13, 12, 0),
        (2, {"shaping": 99, "backlash": 1}, 11, 9, 0),
        (3, {"shaping": 56, "backlash": 2}, 8, 12, 0),
        (3, {"shaping": 56, "backlash": 3}, 12, 12, 0),
        (3, {"shaping": 100, "backlash": 4}, 10, 12, 1),
    ],
)
def test_what_each_result_costs(intensity, rolls, pp, hp, fatigue):
    fight = fight_of(replace(ANA, ap=5), GUARD)
    ana = cast(fight, f"Unmake·Fire; I{intensity}, R1", rolls=rolls | {"damage": 5})["Ana"]
    assert (ana.pp, ana.hp, ana.fatigue) == (pp, hp, fatigue)


def test_backlash_fells_the_exhausted():
    fight = fight_of(replace(ANA, fatigue=Fatigue.EXHAUSTED), GUARD)
    ana = cast(fight, BOLT, rolls={"shaping": 99, "backlash": 4, "minutes": 9})["Ana"]
    assert (ana.is_up, ana.fatigue) == (False, Fatigue.FATIGUED)


def test_the_last_pp_are_spent_after_the_effect():
    fight = fight_of(replace(ANA, spent_pp=11), GUARD)
    after = cast(fight, BOLT, ("Guard", "resist"), rolls={"shaping": 31, "damage": 6})
    assert (after["Guard"].lost, after["Ana"].conditions) == (4, ["Unconscious on 0 PP"])
    assert next_round(after).turn == "Guard"


@pytest.mark.parametrize(
    ("build", "rolls", "hp", "pp"),
    [
        (f"{BOLT}, Direct", {"resilience-0": 90}, 8, 8),
        (f"{BOLT}, Direct", {"resilience-0": 35}, 14, 8),
        ("Unmake·Spirit; I2, R1", {"persistence-0": 90}, 14, 2),
        ("Unmake·Spirit; I2, R1", {"persistence-0": 35}, 14, 8),
    ],
)
def test_direct_harm_skips_armour_and_takes_no_reaction(build, rolls, hp, pp):
    rolls = rolls | {"shaping": 31, "damage": 6}
    guard = cast(fight_of(ANA, GUARD), build, ("Guard", "resist"), rolls=rolls)["Guard"]
    assert (guard.hp, guard.pp, guard.reacted) == (hp, pp, False)


def test_spirit_harm_spares_just_the_soulless():
    rolls = {"shaping": 31, "damage": 2}
    for creature in CREATURES.values():
        fight = fight_of(ANA, foe := creature_fighter(creature))
        after = cast(fight, "Unmake·Spirit; I1, R1", foe.name, rolls=rolls)[foe.name]
        assert (after.pp == foe.pp) is ("soulless" in creature.tags or not creature.pow), foe.name


def test_burn_and_push_meets_two_defences():
    ana = replace(ANA, shaper=Shaper(80), talents=(Taken("Confluence"),))
    rolls = {"shaping": 31, "dodge-0": 40, "resilience-0": 90}
    build = "Unmake·Fire + Bend·Force/Motion; I2+I2, R1; 2D6 damage + Potent effect; a 3 m push"
    after = cast(fight_of(ana, GUARD), build, ("Guard", "dodge"), rolls=rolls)
    assert (after["Ana"].pp, after["Guard"].lost) == (8, 0)
    assert "For Guard: a 3 m push." in after.told


def test_an_area_has_one_roll_and_a_dodge_for_each():
    fight = fight_of(ANA, GUARD, replace(GUARD, name="Other"))
    rolls = {"shaping": 31, "dodge-0": 40, "dodge-1": 70, "damage": 7}
    at = ("Guard", "dodge"), ("Other", "dodge")
    after = cast(fight, f"{BOLT}, Reach 1, area", *at, rolls=rolls)
    assert [each.lost for each in after.fighters] == [0, 0, 5]


@pytest.mark.parametrize(
    ("touch", "pp", "lost"),
    [
        ({"touch-0": 80}, 14, 0),
        ({"touch-0": 20, "avoid-0": 30}, 14, 0),
        ({"touch-0": 20, "avoid-0": 70}, 11, 6),
    ],
)
def test_a_hostile_touch_comes_first_and_a_miss_is_free(touch, pp, lost):
    rolls = touch | {"shaping": 31, "resilience-0": 90, "damage": 6}
    after = cast(fight_of(ANA, GUARD), "Unmake·Flesh; I2, Direct", ("Guard", "resist"), rolls=rolls)
    assert (after["Ana"].pp, after["Guard"].lost, after["Ana"].attacked) == (pp, lost, True)


@pytest.mark.parametrize(("counter", "lost", "pp"), [(50, 0, 5), (20, 4, 5), (99, 4, 2)])
def test_a_counter_costs_the_magnitude_and_the_counterers_own_defence(counter, lost, pp):
    rival = replace(GUARD, shaper=Shaper(60), talents=(Taken("Counter"),))
    rolls = {"shaping": 31, "counter": counter, "damage": 6, "backlash": 2}
    after = cast(fight_of(ANA, rival), BOLT, ("Guard", "dodge"), counter="Guard", rolls=rolls)
    assert (after["Guard"].lost, after["Guard"].pp, after["Ana"].pp) == (lost, pp, 11)


def test_healing_works_once_between_rests_but_always_stops_bleeding():
    hurt = replace(GUARD, party=True, lost=13, wounded=True, bleeding=True)
    rolls = {"shaping": 31, "healing": 3}
    once = cast(fight_of(ANA, hurt), "Alter·Flesh; I2", "Guard", rolls=rolls)
    assert (once["Guard"].hp, once["Guard"].conditions) == (4, ["Wounded"])
    dying = next_round(apply(once, Damage(("Guard",), 9)))
    twice = cast(dying, "Alter·Flesh; I2", "Guard", rolls=rolls)
    assert (twice["Guard"].hp, twice["Guard"].dying) == (0, 0)
    surgery = cast(fight_of(ANA, hurt), "Alter·Flesh; I3", "Guard", rolls=rolls | {"healing": 9})
    assert (surgery["Guard"].hp, surgery["Guard"].conditions) == (10, [])


def test_a_ward_protects_against_its_own_class_until_it_is_dismissed():
    warded = cast(fight_of(ANA, GUARD), SKIN, "Guard", rolls={"shaping": 31})
    hit = Damage(("Guard",), 6, armour=True)
    assert (warded["Ana"].active_total, apply(warded, hit)["Guard"].lost) == (3, 2)
    burnt = cast(next_round(warded), BOLT, "Guard", rolls={"shaping": 31, "damage": 6})
    assert burnt["Guard"].lost == 4
    ended = apply(warded, Dismiss("Ana", warded["Ana"].ongoing[0].name))
    assert (ended["Ana"].active_total, apply(ended, hit)["Guard"].lost) == (0, 4)
    assert not any(each.ongoing for each in apply(warded, End()).fighters)


def test_sleep_lasts_as_long_as_its_spell():
    sleep = "Alter·Mind; I4, R1, D1; Put someone to sleep"
    fight = fight_of(replace(ANA, shaper=Shaper(80)), GUARD)
    awake = cast(fight, sleep, ("Guard", "resist"), rolls={"shaping": 31, "persistence-0": 33})
    assert (awake["Guard"].is_up, awake["Ana"].pp, awake["Ana"].active_total) == (True, 8, 0)
    asleep = cast(fight, sleep, ("Guard", "resist"), rolls={"shaping": 31, "persistence-0": 70})
    assert (asleep["Guard"].conditions, asleep["Ana"].active_total) == (["Asleep"], 6)
    assert apply(asleep, Dismiss("Ana", asleep["Ana"].ongoing[0].name))["Guard"].is_up


@pytest.mark.parametrize(
    ("events", "holds"),
    [
        ([], True),
        ([Damage(("Ana",), 1), Concentrate("Ana", rolls={"persistence": 30})], True),
        ([Damage(("Ana",), 1), Concentrate("Ana", rolls={"persistence": 31})], False),
        ([Concentrate("Ana", rolls={"persistence": 31}), RollAgain({"persistence": 3})], True),
        ([Damage(("Ana",), 12)], False),
        ([Attack("Ana", "Guard", "Unarmed", roll=90)], False),
    ],
)
def test_concentration_takes_the_action_and_a_test_when_hurt(events, holds):
    fight = next_round(cast(fight_of(ANA, GUARD), HOLD, "Guard", rolls={"shaping": 31}))
    assert apply(fight, Damage(("Ana",), 1))["Ana"].shaken
    for event in events:
        fight = apply(fight, event)
    assert [bool(each.ongoing) for each in fight.fighters] == [holds, holds]
    assert not fight["Ana"].shaken


def test_a_hero_point_rerolls_before_any_pp_or_backlash():
    failed = cast(fight_of(ANA, GUARD), BOLT, "Guard", rolls={"shaping": 99, "backlash": 1})
    after = apply(failed, RollAgain({"shaping": 31, "damage": 6}))
    assert (after["Ana"].hp, after["Ana"].pp, after["Ana"].hero_points) == (12, 11, 0)
    assert after["Guard"].lost == 4


@pytest.mark.parametrize(
    ("caster", "build", "problem"),
    [
        (replace(ANA, spent_pp=12), BOLT, "costs 3 PP, and Ana has 2"),
        (replace(ANA, shaper=Shaper(55, intelligence=13, active=11)), SKIN, "14, over INT 13"),
        (replace(ANA, shaper=Shaper(55, (Cell(Technique.WARD, Form.FIRE),))), BOLT, "not know"),
        (ANA, "Unmake·Fire; I4, R1", "Intensity 4 is over"),
        (ANA, "Ward·Fire; I2, R1; 2D6 damage", "Only Unmake"),
        (ANA, "Unmake·Fire; I3, R3", "takes a ritual"),
        (ANA, f"{BOLT}, Indirect 1", "Indirect Talent"),
        (replace(ANA, shaper=None), BOLT, "not a Shaper"),
    ],
)
def test_what_the_rules_forbid_needs_an_overrule(caster, build, problem):
    fight = fight_of(caster, GUARD)
    assert problem in Cast("Ana", Spell("Spell", f"[{build}]")).objection(fight)
    assert cast(fight, build, "Guard", rolls={"shaping": 9}, seed=1)["Ana"].attacked


def test_an_indefinite_spell_commits_its_whole_magnitude_even_on_a_critical():
    at_leisure = replay([Join((ANA,))])
    ana = cast(at_leisure, "Ward·Fire; I1, D4", "Ana", rolls={"shaping": 1})["Ana"]
    assert (ana.pp, ana.most_pp, ana.active_total) == (9, 9, 5)


@pytest.mark.parametrize(
    ("build", "pp", "most", "charges", "ward"),
    [
        ("Ward·Force/Motion; I1, D4; continuous", 9, 9, 1, 2),
        ("Ward·Force/Motion; I1, D4; activated", 9, 14, 1, 2),
        ("Ward·Force/Motion; I2, D1; one-use", 14, 14, 0, 4),
    ],
)
def test_what_each_kind_of_item_costs_its_bearer(build, pp, most, charges, ward):
    item = HeldItem(Spell("Spell", f"[{build}]"), 60)
    ana = cast(fight_of(replace(ANA, items=(item,)), GUARD), build, "Ana", item=item)["Ana"]
    assert (ana.pp, ana.most_pp, ana.items[0].charges) == (pp, most, charges)
    assert (ana.present_ward, ana.active_total) == (ward, 0)


def test_a_spirit_pays_from_the_pp_that_it_is_made_of():
    spirit = replace(ANA, body=Body.INCORPOREAL, max_pp=0)
    assert cast(fight_of(spirit, GUARD), BOLT, rolls={"shaping": 31, "damage": 6})["Ana"].hp == 9


@pytest.mark.parametrize("technique", Technique)
def test_every_offered_spell_reads_back_as_built_and_can_be_cast(technique):
    at_leisure = replay([Join((replace(ANA, shaper=Shaper(100)), GUARD))])
    for form in Form:
        for shaping, words, _ in repertoire(Cell(technique, form), 4):
            build = write_shorthand(magic := Enchantment(Kind.SPELL, shaping), words)
            assert Spell("", build).enchantment.shaping.outcomes == shaping.outcomes
            rolls = {"shaping": 50}
            after = cast(at_leisure, build[1:-1], "Guard", rolls=rolls, seed=1)
            assert after["Ana"].spent_pp == magic.magnitude


@pytest.mark.parametrize(
    ("caster", "target", "build", "response", "is_barred"),
    [
        ("Blinded", "", BOLT, Response.DODGE, True),
        ("", "Unseen", BOLT, Response.DODGE, True),
        ("", "Unseen", HOLD, Response.RESIST, True),
        ("Unseen", "Blinded", BOLT, Response.DODGE, False),
        ("", "Unseen", f"{BOLT}, Reach 1, area", Response.DODGE, False),
        ("Blinded", "", f"{BOLT}, Reach 1, area", Response.DODGE, True),
        ("Blinded", "", HOLD, Response.WILLING, False),
        ("Blinded", "", "Unmake·Fire; I2", Response.DODGE, False),
    ],
)
def test_hostile_magic_at_a_range_needs_sight(caster, target, build, response, is_barred):
    fight = fight_of(with_notes(ANA, caster.split()), with_notes(GUARD, target.split()))
    event = Cast("Ana", Spell("Spell", f"[{build}]"), (Subject("Guard", response),))
    assert event.objection(fight) == is_barred * "magic at a range needs a target that can be seen"


@pytest.mark.parametrize(
    ("build", "response", "notes", "told"),
    [
        (BOLT, "dodge", ["Blinded"], "Dodge: 90 on 45% at -3P"),
        (BOLT, "shield", ["Blinded"], "Shield: 90 on 45% at -3P"),
        (f"{BOLT}, Direct", "resist", ["Blinded"], "Resilience: 90 on 40%, a"),
        ("Unmake·Fire; I2", "dodge", ["Blinded"], "Dodge: 90 on 45% at -3P"),
        ("Unmake·Fire; I2", "dodge", ["Unseen"], "Guard: 20 on 50% at -3P"),
    ],
)
def test_what_cannot_be_seen_is_hard_to_avoid_or_touch(build, response, notes, told):
    rolls = dict.fromkeys(("dodge-0", "shield-0", "resilience-0", "avoid-0"), 90)
    rolls |= {"touch-0": 20, "shaping": 31, "damage": 4}
    fight = fight_of(ANA, with_notes(shielded(), notes))
    assert told in " ".join(cast(fight, build, ("Guard", response), rolls=rolls).told)


def test_a_reserve_ends_when_it_is_empty_and_its_spell_with_the_last_of_them():
    build = "Ward·Flesh; I1, D1, Reach 1; 3-point vitality reserve"
    fight = cast(fight_of(ANA, GUARD), build, "Ana", "Guard", rolls={"shaping": 31})
    for who, amount, shown, active in (("Ana", 2, 1, 3), ("Ana", 1, 0, 3), ("Guard", 4, 0, 0)):
        fight = apply(fight, Damage((who,), amount))
        assert (fight[who].conditions, fight["Ana"].active_total) == (["Spell"] * shown, active)


def test_a_larger_reserve_ends_the_spell_that_it_replaces():
    fight = fight_of(ANA, GUARD)
    for size in (1, 2):
        build = f"Ward·Flesh; I{size}, D1; {3 * size}-point vitality reserve"
        fight = cast(fight, build, "Ana", rolls={"shaping": 31})
    assert (fight["Ana"].reserve, fight["Ana"].active_total) == (6, 3)


def test_full_control_shows_on_its_victim_while_it_lasts():
    build = "Bend·Mind; I4, R1, D1; Take full control of a mind; concentration"
    rolls = {"shaping": 31, "persistence-0": 90}
    fight = cast(fight_of(ANA, GUARD), build, ("Guard", "resist"), rolls=rolls)
    assert fight["Guard"].conditions == ["Controlled"]
    assert apply(fight, Concentrate("Ana", rolls={"persistence": 90}))["Guard"].conditions == []


TOUCH = {"touch-0": 20, "avoid-0": 90, "shaping": 31, "resilience-0": 90, "damage": 4}


@pytest.mark.parametrize(
    ("target", "told"),
    [
        (replace(shielded("Large"), close=70, dodge=10, strength=4), "Parry: 90 on 70% at -1P"),
        (
            with_notes(replace(shielded(), close=70, dodge=10), ["Grappled"]),
            "Dodge: 90 on 10% at -1P",
        ),
    ],
)
def test_a_touch_is_met_as_any_unarmed_attack_is(target, told):
    after = cast(
        fight_of(ANA, target), "Unmake·Flesh; I1, Direct", ("Guard", "resist"), rolls=TOUCH
    )
    assert told in " ".join(after.told)


def test_one_reaction_cannot_both_meet_a_touch_and_counter():
    rival = replace(GUARD, shaper=Shaper(60), talents=(Taken("Counter"),))
    more = {"rolls": TOUCH | {"avoid-0": 1, "counter": 90}, "counter": "Guard"}
    after = cast(fight_of(ANA, rival), "Unmake·Flesh; I1, Direct", ("Guard", "resist"), **more)
    assert after["Guard"].hp == 10


def test_shield_cover_needs_someone_who_is_aware():
    covered = shielded(talents=(Taken("Shield Cover"),))
    bolt = Cast("Ana", Spell("Bolt", f"[{BOLT}]"), (Subject("Guard", Response.RESIST),))
    assert bolt.situation(fight_of(ANA, covered)) == {"Shield Cover": -1}
    assert bolt.situation(fight_of(ANA, with_notes(covered, ["Unaware"]))) == {}


@pytest.mark.parametrize(
    ("name", "build", "tag"),
    [
        ("Skeleton", "Alter·Mind; I4, R1, D1; Put someone to sleep", "Mindless"),
        ("Vampire", "Unmake·Spirit; I2, R1", "Soulless"),
    ],
)
def test_the_mindless_and_the_soulless_are_beyond_those_forms(name, build, tag):
    foe = replace(creature_fighter(CREATURES[name]), max_pp=18)
    after = cast(fight_of(ANA, foe), build, (name, "resist"), rolls={"shaping": 1})
    assert (after[name].is_up, after[name].pp, after["Ana"].active_total) == (True, 18, 0)
    assert f"{name} is {tag}, and unaffected." in after.told


def test_someone_who_faints_from_backlash_goes_on_bleeding():
    spent = replace(ANA, fatigue=Fatigue.EXHAUSTED, bleeding=True)
    rolls = {"shaping": 99, "backlash": 4, "minutes": 9}
    after = next_round(cast(fight_of(spent, GUARD), BOLT, "Guard", rolls=rolls))
    assert (after["Ana"].knocked_out, after["Ana"].hp) == (True, 11)


@pytest.mark.parametrize(
    ("ward", "lost"), [(SKIN, {False: 2, True: 6}), ("Ward·Fire; I2, D1", {False: 6, True: 2})]
)
def test_a_ward_stops_only_its_own_class_of_typed_damage(ward, lost):
    warded = cast(fight_of(ANA), ward, "Ana", rolls={"shaping": 31})
    assert {it: apply(warded, Damage(("Ana",), 6, True, it))["Ana"].lost for it in lost} == lost
