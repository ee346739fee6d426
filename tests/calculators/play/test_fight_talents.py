"""Talents in the fight tracker."""

import pytest

from calculators.crux.character import CALCULATOR
from tests.support.campaign import saved
from tests.support.tracker import Table


def fight(talents, weapons="Mace, Medium shield, Shortbow", foe="", **figures):
    """Ana goes first, then the Orc, then Bo."""
    table = Table()
    skills = {"close": 80, "ranged": 80, "hp": 12}
    table.do("add", name="Ana", weapons=weapons, talents=talents, **skills, **figures)
    table.do("add", name="Orc", weapons="Mace, Shortbow", side="Foes", talents=foe, **skills)
    table.do("add", name="Bo", weapons="Club", **skills).do("begin")
    for name, total in (("Ana", 99), ("Orc", 98), ("Bo", 97)):
        table.do("initiative", who=name, total=total)
    while table.fight.round == 1:
        table.do("next")
    return table


ANA = {"by": "Ana", "at": "Orc", "weapon": "Mace", "reaction": "No defence"}
ORC = {"by": "Orc", "at": "Ana", "weapon": "Mace", "reaction": "No defence"}


def next_round(table):
    for _ in range(3):
        table.do("next")
    return table


def controls(table, **values):
    return [each["name"] for each in table.ask("attack", **values)["dialog"]["controls"]]


def test_a_saved_characters_talents_are_counted_and_named():
    table = Table(saved("Vey", "character", CALCULATOR.presets["Veteran duellist"]))
    table.do("add", cards="Vey").do("add", name="Orc", hp=30, side="Foes")
    blow = {**ANA, "by": "Vey", "weapon": "Arming Sword", "flanking": "1", "attack": 50}
    # 1D8, 1D4 for the Damage Modifier, 1D4 for Killing Angle, and 2.
    assert not table.attempt("attack", **blow, damage=4)
    table.do("attack", **blow, damage=18)
    assert "Signature Weapon: +2 damage; Killing Angle: +1D4 damage" in table.board["told"]
    remarks = table.ask("fighter", who="Vey")["dialog"]["remarks"]
    assert "basics/talents/#disarm" in [address for _, address in remarks]


def test_a_once_a_round_talent_comes_back_with_the_round():
    table = fight("Deadly Precision (Mace)")
    table.do("attack", **ANA, attack=90, **{"deadly-precision": ""})
    table.do("attack", **ANA, attack=16, overruled=1)
    assert table["Orc"].hp == 4
    assert "deadly-precision" not in controls(table, **ANA)
    assert "deadly-precision" in controls(next_round(table), **ANA)


def test_weapon_expertise_is_one_use_for_attack_and_parry_together():
    table = fight("Weapon Expertise (Mace)")
    parry = ORC | {"reaction": "Parry with Mace", "defence_dice": -1}
    table.do("attack", **parry, attack=20, defence=70)
    assert "(Weapon Expertise: cancels -1P): 70 on 80%, a Success" in table.board["told"]
    assert "weapon-expertise" not in controls(table, **ANA, dice=-1)


def test_trip_leaves_the_target_prone_and_unhurt():
    table = fight("Trip").do("attack", **ANA, action="Trip", attack=1)
    assert table.row("Orc") == (12, ["Prone"])
    intro = table.ask("attack", **ANA, manner="Off hand")["dialog"]["intro"]
    assert "earns no off-hand attack" in intro[-1][0]


def test_the_subdued_lose_their_turns_until_they_are_hurt():
    table = fight("Subdue").do("attack", **ANA, action="Subdue", attack=50, damage=6)
    assert table.row("Orc") == (12, ["Knocked out"])
    assert table.do("next").fight.turn == "Bo"
    assert table.do("fighter", "damage", who="Orc", amount=1).row("Orc") == (11, [])


def test_defensive_stance_lasts_until_the_next_turn():
    table = fight("Defensive Stance").do("stance", who="Ana").do("next")
    table.do("attack", **ORC, attack=50, damage=3)
    assert table.row("Ana") == (11, ["Defensive Stance"])
    assert table.do("next").do("next").row("Ana") == (11, [])
    assert not fight("Defensive Stance", "Great Axe").attempt("stance", who="Ana")


def test_a_protector_spends_their_own_reaction_and_the_ally_takes_the_hit():
    table = fight("Protector").do("next")
    at_bo = ORC | {"at": "Bo", "reaction": "Ana's Parry with Medium Shield"}
    assert (
        table.control("reaction", "attack", **at_bo | {"reaction": ""})["value"]
        != at_bo["reaction"]
    )
    table.do("attack", **at_bo, attack=50, defence=90, damage=3)
    assert [(table[name].hp, table[name].reacted) for name in ("Ana", "Bo")] == [
        (12, True),
        (9, False),
    ]
    table.do("reroll", defence=70)
    assert (table["Bo"].hp, table["Ana"].hero_points) == (12, 1)


def test_rapid_shot_is_two_shots_and_every_reaction():
    table = fight("Rapid Shot, Mighty Shot", modifier="+1D4")
    shot = ANA | {"weapon": "Shortbow", "attack": 50}
    table.do("attack", **shot, action="Rapid Shot", damage=2)
    assert "Mighty Shot: +1D4" in table.board["told"]
    assert (
        table.do("attack", **shot, damage=1)
        .board["told"]
        .startswith("Ana attacks Orc with Shortbow (Rapid Shot: -1P): 50 on 80% at -1P")
    )
    assert (table["Ana"].reacted, table["Ana"].used_off_hand) == (True, True)


@pytest.mark.parametrize(("shield", "dice"), [("Medium shield", " at -1P"), ("Small shield", "")])
def test_shield_cover_needs_a_shield_that_is_big_enough(shield, dice):
    table = fight("Shield Cover", f"Mace, {shield}").do("next")
    table.do("attack", **ORC | {"weapon": "Shortbow"}, attack=90)
    assert f"90 on 80%{dice}, a Failure" in table.board["told"]


def test_an_npc_line_brings_its_talents():
    line = "Orc 60 (Mace, Favoured Weapon (Mace), Shield Rush, Quick Reflexes (+2), Trip wire)"
    table = Table().do("add", way="lines", lines=line)
    talents = list(map(str, table["Orc"].talents))
    assert talents == ["Favoured Weapon (Mace)", "Shield Rush", "Quick Reflexes"]
    assert [each.name for each in table["Orc"].weapons] == ["Mace"]


@pytest.mark.parametrize(("talents", "dice"), [("", "50%,"), ("Steady Aim", "50% at +1B")])
def test_only_steady_aim_keeps_an_aim_through_a_reaction(talents, dice):
    table = Table().do("add", name="Ana", hp=12, weapons="Shortbow", talents=talents)
    table.do("add", way="lines", lines="Orc 50 (Mace)").do("begin", **{"one Ana": 30})
    shot = {"by": "Ana", "at": "Orc", "weapon": "Shortbow", "attack": 90}
    table.do("aim", by="Ana").do("next").do("next")
    assert "at +1B" in table.do("attack", **shot).board["told"]
    table.undo().undo().do("attack", by="Orc", at="Ana", weapon="Mace", attack=20, defence=25)
    assert dice in table.do("next").do("attack", **shot).board["told"]
    assert table.row("Ana") == (12, [])


def test_rally_is_a_bonus_die_on_one_test_or_lapses_with_the_next_turn():
    table = Table().do("add", name="Ana", hp=12, talents="Rally").do("add", name="Cai", hp=9)
    table.do("add", name="Bo", hp=9).do("begin", **{"one Ana": 30, "one Bo": 25})
    table.do("rally", by="Ana", allies="Bo\nCai").do("next")
    table.do("attack", by="Bo", at="Cai", weapon="Unarmed", attack=90)
    assert "at +1B" in table.board["told"]
    assert (table.row("Bo")[1], table.do("next").row("Cai")[1]) == ([], ["Rallied"])
    assert table.do("next").row("Cai")[1] == []


def test_ambusher_is_for_the_first_attack_alone():
    ambush = ANA | {"unaware": "1", "action": "Ambusher", "attack": 97}
    table = next_round(fight("Ambusher").do("attack", **ambush))
    assert not table.attempt("attack", **ambush)
    assert "first attack of a scene" in table.reply["dialog"]["problem"]


def test_a_heavy_crossbow_shoots_every_other_round():
    shot = ANA | {"weapon": "Heavy Crossbow", "attack": 97}
    table = next_round(fight("", "Heavy Crossbow").do("attack", **shot))
    assert not table.attempt("attack", **shot)
    assert "a whole round to reload" in table.reply["dialog"]["problem"]
    assert next_round(table).attempt("attack", **shot)


def test_quick_reflexes_comes_and_goes_with_its_combat_order():
    table = Table().do("add", name="Ana", hp=9, talents="Quick Reflexes")
    assert table.do("edit", who="Ana", dodge=60)["Ana"].order == 12
    assert table.do("edit", who="Ana", talents="")["Ana"].order == 10
    assert table.do("edit", who="Ana", talents="Quick Reflexes", order=15)["Ana"].order == 15


def test_a_critical_does_not_name_a_bonus_that_it_lacks():
    table = fight("Favoured Weapon (Mace)").do("attack", **ANA, attack=1)
    assert "A critical hit for 8" in table.board["told"]
    assert "Favoured" not in table.board["told"]


def test_rapid_shot_prompts_its_second_shot_and_refuses_a_third():
    shot = ANA | {"weapon": "Shortbow", "attack": 95}
    table = fight("Rapid Shot").do("attack", **shot, action="Rapid Shot")
    prompts = {"Shortbow, 2 of 2", "Orc again"}
    assert prompts <= {each["label"] for each in table.board["actions"]}
    assert prompts.isdisjoint(each["label"] for each in table.do("attack", **shot).board["actions"])
    assert not table.attempt("attack", **shot)
    assert "both shots of Rapid Shot are spent" in table.reply["dialog"]["problem"]
    assert "Multiattack" not in str(table.reply["dialog"]["intro"])


def test_the_odds_are_for_what_gets_past_a_reserve():
    """A Mace is 1D8, and at 80% it has 72 ordinary hits in 100, and 8 Criticals for 8."""
    table = fight("").do("edit", who="Orc", reserve=6)
    options = table.control("reaction", "attack", **ANA)["options"]
    assert options[-1][1:] == ["No defence", "hurt 26%, mean 0.4 HP"]
    assert "12 HP, a reserve of 6 and 0 AP" in table.ask("attack", **ANA)["dialog"]["intro"][0][0]


def test_standing_up_is_a_movement_action():
    table = fight("").do("conditions", who="Ana", held="prone")
    assert (table.board["actions"][0]["label"], table.do("stand", who="Ana").row("Ana")) == (
        "Stand up",
        (12, []),
    )
    assert not table.attempt("attack", **ANA, manner="Charge")
    table.do("attack", **ANA, attack=95).do("conditions", who="Orc", held="prone")
    assert not table.attempt("stand", who="Orc")
    assert "it is not Orc's turn" in table.reply["dialog"]["problem"]
