from dataclasses import replace

import pytest

from crux_rules import RulesError, parse_dice
from crux_rules.crux.combat import (
    AdrenalineSurge,
    Attack,
    Begin,
    Body,
    CheatDeath,
    Damage,
    Delay,
    End,
    Fatigue,
    Fighter,
    Heal,
    Join,
    Leave,
    Manner,
    NextTurn,
    Overrule,
    Reroll,
    SetInitiative,
    ShrugOff,
    Stabilise,
    Surge,
    apply,
    read_weapons,
    replay,
)
from crux_rules.crux.combat.aftermath import survivors
from crux_rules.crux.combat.exchanges import Exchange

ANA = Fighter(
    "Ana", 12, party=True, close=60, ap=2, hero_points=2, weapons=read_weapons("Mace, Small shield")
)
ORC = Fighter("Orc", 14, close=60, weapons=read_weapons("Great axe, Shortbow, Javelin"))
PIRATE = Fighter("Pirate", close=45, weapons=read_weapons("Cutlass 1D6+1"))
ROUND = [NextTurn()] * 2


def duel(*events, ana=ANA, orc=ORC):
    return replay([Join((ana, orc)), Begin({"Ana": 15, "Orc": 12}), *events])


def names(fight):
    return [each.name for each in fight.fighters]


def chop(**rolls):
    return Attack("Orc", "Ana", "Great Axe", **rolls)


def open_to(fight, weapon):
    reactions = Exchange(fight, Attack("Orc", "Ana", weapon)).reactions
    return [each.name for each in reactions if not each.barred]


def test_the_authors_example_costs_four_hp():
    fight = duel(chop(defence="Parry with Mace", roll=30, defence_roll=45, damage_roll=12))
    assert (fight["Ana"].hp, fight["Ana"].reacted) == (8, True)
    assert " ".join(fight.told) == (
        "Orc attacks Ana with Great Axe: 30 on 60%, a Success. "
        "Parry with Mace: 45 on 60%, a Success. "
        "A hit for 12, less 6 parried, less 2 AP: 4 damage. Ana is on 8 HP."
    )


def test_a_miss_costs_the_defender_nothing():
    assert duel(chop(defence="Dodge", roll=61))["Ana"] == duel()["Ana"]


def test_defences_depend_on_the_weapon_and_on_what_is_spent():
    parries = ["Parry with Mace", "Parry with Small Shield"]
    off_hand = "Off-hand Parry with Small Shield"
    assert (
        open_to(duel(), "Great Axe")
        == open_to(duel(), "Javelin")
        == ["Dodge", *parries, off_hand, "No defence"]
    )
    assert open_to(duel(), "Shortbow") == ["Dodge", parries[1], off_hand, "No defence"]
    assert "Parry with Unarmed" in open_to(duel(), "Unarmed")
    once = duel(chop(defence="Dodge", roll=20, defence_roll=25))
    assert open_to(once, "Great Axe") == ["Off-hand Parry with Small Shield", "No defence"]
    twice = apply(once, chop(defence="Off-hand Parry with Small Shield", roll=20, defence_roll=2))
    assert "at -1P" in twice.told[1]
    assert open_to(twice, "Great Axe") == ["No defence"]
    with pytest.raises(RulesError, match="Reaction is spent"):
        apply(twice, chop(defence="Dodge", seed=1))
    assert (
        apply(twice, chop(defence="Dodge", overruled=True, roll=20, defence_roll=25)).told[-1]
        == "Dodged."
    )


def test_a_charge_adds_a_die_and_costs_every_reaction_until_the_round_ends():
    charge = Attack("Ana", "Orc", "Mace", manner=Manner.CHARGE, roll=30, damage_roll=13)
    assert duel(charge)["Orc"].hp == 1
    assert open_to(duel(charge), "Great Axe") == ["No defence"]
    assert "Dodge" in open_to(duel(replace(charge, roll=90), *ROUND), "Great Axe")


def test_a_critical_hit_passes_armour_but_not_a_ward():
    strong = replace(ORC, modifier=parse_dice("1D4"))
    assert (
        duel(chop(roll=3), ana=replace(ANA, max_hp=30, ap=6, ward=2), orc=strong)["Ana"].lost == 18
    )


def test_penalties_add_up():
    weak = replace(ANA, wounded=True, fatigue=Fatigue.FATIGUED, strength=8)
    assert "at -3P" in duel(Attack("Ana", "Orc", "Mace", roll=90), ana=weak).told[0]
    assert "at -2P" in duel(Attack("Ana", "Orc", "Mace", two_hands=True, roll=90), ana=weak).told[0]


def test_a_major_wound_bleeds_from_the_end_of_its_own_round():
    assert duel(Damage(("Ana",), 5))["Ana"].conditions == []
    fight = duel(Damage(("Ana",), 6), *ROUND)
    assert (fight["Ana"].hp, fight["Ana"].conditions) == (5, ["Bleeding", "Wounded"])
    assert "Bleeding: Ana is on 5 HP." in fight.told


@pytest.mark.parametrize("damage", [11, 12])
def test_death_comes_at_the_end_of_the_third_round_after_dropping(damage):
    fight = duel(Damage(("Ana",), damage))
    while not fight["Ana"].dead:
        fight = apply(fight, NextTurn())
    assert "Round 4 ends." in fight.told


def test_a_reserve_soaks_damage_before_it_can_be_a_major_wound():
    ana = duel(Damage(("Ana",), 10, armour=True), ana=replace(ANA, reserve=3))["Ana"]
    assert (ana.hp, ana.reserve, ana.wounded) == (7, 0, False)


def test_some_creatures_do_not_bleed():
    undead, conjured = (replace(ORC, body=each) for each in (Body.NONLIVING, Body.CONJURED))
    assert duel(Damage(("Orc",), 7), orc=undead)["Orc"].conditions == ["Wounded"]
    assert duel(Damage(("Orc",), 14), orc=undead)["Orc"].conditions == ["Destroyed"]
    assert duel(Damage(("Orc",), 7), orc=conjured)["Orc"].conditions == []


def test_stabilising_ends_bleeding_and_dying_and_takes_the_helpers_reaction():
    down = Damage(("Orc",), 20)
    assert duel(down, Stabilise("Ana", "Orc", roll=21))["Orc"].dying
    fight = duel(down, Stabilise("Ana", "Orc", kit=False, roll=20))
    assert (fight["Orc"].conditions, fight["Ana"].reacted) == (["Stable", "Wounded"], True)
    assert "at -2P" in fight.told[0]


def test_wounded_ends_with_surgery_and_hp_above_the_major_wound_level():
    wound = Damage(("Ana",), 8)
    assert duel(wound, Heal(("Ana",), 8))["Ana"].conditions == ["Wounded"]
    assert duel(wound, Heal(("Ana",), 2, surgery=True))["Ana"].wounded
    assert not duel(wound, Heal(("Ana",), 2, surgery=True), Heal(("Ana",), 1))["Ana"].wounded


def test_hero_points():
    shrugged = duel(Damage(("Ana",), 7), ShrugOff("Ana"))["Ana"]
    assert (shrugged.hp, shrugged.conditions, shrugged.hero_points) == (5, [], 1)
    saved = duel(Damage(("Ana",), 12), CheatDeath("Ana"), *ROUND * 4, End())
    assert (saved["Ana"].hp, saved["Ana"].conditions) == (1, ["Wounded"])
    assert [(each.name, each.hp, each.hero_points) for each in survivors(saved)] == [("Ana", 1, 1)]


def test_a_reroll_replaces_what_the_failed_test_led_to():
    hit = chop(defence="Dodge", roll=20, defence_roll=80, damage_roll=10)
    dodged = duel(hit, Reroll(defence_roll=25))["Ana"]
    assert (dodged.hp, dodged.conditions, dodged.hero_points) == (12, [], 1)
    failed_again = duel(hit, Reroll(defence_roll=90, seed=1))
    assert failed_again["Ana"].hp == 4
    for fight in (failed_again, duel(hit, NextTurn())):
        with pytest.raises(RulesError, match="no failed test"):
            apply(fight, Reroll(seed=1))


def test_adrenaline_surge_lasts_until_the_end_of_the_next_turn():
    orc = replace(ORC, surge=Surge.READY)
    fight = duel(NextTurn(), Damage(("Orc",), 7), AdrenalineSurge("Orc"), *ROUND, orc=orc)
    assert (fight.turn, fight["Orc"].hp, fight["Orc"].penalties) == ("Orc", 7, {})
    fight = apply(fight, NextTurn())
    assert (fight["Orc"].hp, fight["Orc"].penalties) == (6, {"Wounded": -1})
    with pytest.raises(RulesError, match="once"):
        apply(fight, AdrenalineSurge("Orc"))


def test_ties_go_to_dex_and_then_to_a_roll_off():
    fighters = (ANA, replace(ORC, dex=11), PIRATE)
    tied = dict.fromkeys(["Ana", "Orc", "Pirate"], 14)
    fights = [replay([Join(fighters), Begin(tied, seed)]) for seed in range(20)]
    assert {" ".join(names(each)) for each in fights} == {"Orc Ana Pirate", "Orc Pirate Ana"}
    assert "on DEX, 11 to 10" in fights[0].told[1]
    assert "on a roll-off" in fights[0].told[2]


def test_like_creatures_are_numbered_and_may_share_their_initiative():
    crew = Join((PIRATE,) * 6)
    fight = replay([crew, Join((PIRATE,)), Begin(seed=1)])
    assert names(fight) == [f"Pirate {number}" for number in range(1, 8)]
    assert len({each.initiative for each in fight.fighters}) == 1
    apart = {each.initiative for each in replay([crew, Begin(seed=1, together=False)]).fighters}
    assert len(apart) > 1
    assert apart <= set(range(11, 21))


def test_delay_moves_a_fighter_for_one_round_and_costs_no_turn():
    fight = duel(Delay("Ana", "Orc"))
    assert (names(fight), fight.turn) == (["Orc", "Ana"], "Orc")
    assert apply(fight, NextTurn()).turn == "Ana"
    later = duel(Delay("Ana", "Orc"), *ROUND)
    assert (later.round, later.turn, later["Ana"].initiative) == (2, "Ana", 15)
    crew = [
        Join((PIRATE,) * 3),
        Begin(),
        Delay("Pirate 1", "Pirate 2"),
        Delay("Pirate 2", "Pirate 3"),
    ]
    assert names(replay([*crew, *[NextTurn()] * 3])) == ["Pirate 1", "Pirate 2", "Pirate 3"]


@pytest.mark.parametrize("defence", ["Dodge", "Parry with Mace"])
def test_a_prone_defender_is_at_one_penalty_die(defence):
    fight = duel(chop(defence=defence, roll=20, defence_roll=2), ana=replace(ANA, prone=True))
    assert "at +1B" in fight.told[0]
    assert "at -1P" in fight.told[1]


def test_the_off_hand_parry_may_come_before_the_base_reaction():
    fight = duel(chop(defence="Off-hand Parry with Small Shield", roll=20, defence_roll=2))
    assert open_to(fight, "Shortbow") == ["Dodge", "Parry with Small Shield", "No defence"]


def test_a_flex_weapon_can_be_the_second_item():
    ana = replace(ANA, weapons=read_weapons("Arming Sword, Mace"))
    assert "Off-hand Parry with Mace" in open_to(duel(ana=ana), "Great Axe")


def test_two_hands_on_a_flex_weapon_leave_none_for_the_shield():
    both = Attack("Ana", "Orc", "Mace", two_hands=True, roll=30, damage_roll=3)
    assert open_to(duel(both, *ROUND), "Great Axe") == ["Dodge", "Parry with Mace", "No defence"]
    one = replace(both, two_hands=False)
    assert "Parry with Small Shield" in open_to(duel(both, *ROUND, one), "Great Axe")


@pytest.mark.parametrize(("two_hands", "dice"), [(False, "60% at -1P,"), (True, "60%,")])
def test_two_hands_lower_the_strength_for_a_parry_too(two_hands, dice):
    swing = Attack("Ana", "Orc", "Mace", two_hands=two_hands, roll=90)
    parry = chop(defence="Parry with Mace", roll=20, defence_roll=2)
    assert dice in duel(swing, parry, ana=replace(ANA, strength=7)).told[1]


def test_fists_and_kicks_are_light():
    weapons = read_weapons("Kick 1D6, Punches 1D4, Bite 1D6, Great Kick 2D6 Heavy")
    assert [each.size.label for each in weapons] == ["Light", "Light", "Medium", "Heavy"]


@pytest.mark.parametrize(("damage", "lost"), [("1D6-1D4", 6), ("1D6+1D4", 10), ("1D6-1", 5)])
def test_a_critical_ignores_a_negative_modifier_in_the_weapons_dice(damage, lost):
    rat = replace(ORC, weapons=read_weapons(f"Bite {damage}"))
    assert duel(Attack("Orc", "Ana", "Bite", roll=1), orc=rat)["Ana"].lost == lost


def test_no_one_gains_a_turn_by_moving_or_arriving():
    assert duel(NextTurn(), SetInitiative(("Ana",), 1), NextTurn()).round == 2
    assert duel(NextTurn(), Join((PIRATE,), 20), NextTurn()).round == 2
    assert duel(NextTurn(), Join((PIRATE,), 3), NextTurn()).turn == "Pirate"
    assert duel(Leave(("Ana",))).turn == "Orc"


def test_fatigue_lowers_initiative_from_the_next_round():
    tired = Overrule("Ana", replace(duel()["Ana"], fatigue=Fatigue.EXHAUSTED))
    assert names(duel(tired)) == ["Ana", "Orc"]
    assert [each.initiative for each in duel(tired, *ROUND * 2).fighters] == [12, 9]


def test_the_limit_on_fighters():
    full = replay([Join((PIRATE,) * 100)])
    with pytest.raises(RulesError, match="at most 100 fighters"):
        apply(full, Join((ANA,)))
