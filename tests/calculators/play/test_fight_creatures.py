"""Creatures from the bestiary, in the tracker."""

import pytest

from tests.support.campaign import saved, state
from tests.support.tracker import Table


def against(lines):
    """The creature's turn, and then Ana's."""
    table = Table().do("add", name="Ana", hp=900, weapons="Mace")
    table.do("add", way="lines", lines=lines)
    name = table.fight.fighters[1].name
    return table.do("begin", **{"one Ana": 0, f"one {name}": 30})


def intro(table, dialog, **values):
    return " ".join(text for text, _ in table.ask(dialog, **values)["dialog"]["intro"])


def labels(table):
    return [each["label"] for each in table.board["actions"]]


def next_round(table):
    now = table.fight.round
    while table.fight.round == now:
        table.do("next")
    return table


@pytest.mark.parametrize(
    ("name", "wounded", "at_zero"),
    [
        ("Wolf", ["Bleeding", "Wounded"], "Dying (3 rounds)"),
        ("Ghoul", ["Wounded"], "Destroyed"),
        ("Dryad", ["Wounded"], "Destroyed"),
        ("Ghost", [], "Banished"),
    ],
)
def test_tags_decide_what_damage_does(name, wounded, at_zero):
    table = against(name).do("fighter", "damage", who=name, amount=7)
    assert table.row(name)[1] == wounded
    assert table.do("fighter", "damage", who=name, amount=7).row(name)[1][0] == at_zero


def test_a_spirit_neither_makes_nor_takes_weapon_attacks():
    table = against("Ghost")
    assert labels(table) == ["Abilities"]
    assert not table.attempt("attack", by="Ana", at="Ghost", weapon="Mace")
    assert "Incorporeal" in table.reply["dialog"]["problem"]


def test_a_multiattack_is_counted_off_and_its_later_attacks_are_at_one_penalty_die():
    table, at = against("Wyvern"), {"by": "Wyvern", "at": "Ana"}
    assert labels(table)[:3] == ["Bite, 1 of 3", "Claw", "Sting"]
    assert "-1P" not in table.do("attack", weapon="Bite", attack=95, **at).board["told"]
    assert labels(table)[:3] == ["Bite", "Claw, 2 of 3", "Sting"]
    assert "Against the rules" in intro(table, "attack", weapon="Bite", **at)
    for weapon in ("Claw", "Sting"):
        assert "Against the rules" not in intro(table, "attack", weapon=weapon, **at)
        assert "60% at -1P" in table.do("attack", weapon=weapon, attack=95, **at).board["told"]
    assert "Against the rules" in intro(table, "attack", weapon="Sting", **at)
    assert not table["Wyvern"].reacted
    assert labels(next_round(table))[0] == "Bite, 1 of 3"


def test_two_attacks_in_a_profile_are_no_multiattack():
    table, at = against("Wolf"), {"by": "Wolf", "at": "Ana"}
    table.do("attack", weapon="Bite", attack=95, **at)
    assert "no Multiattack" in intro(table, "attack", weapon="Claw", **at)


@pytest.mark.parametrize(
    ("dice", "told"),
    [(0, "100%, a"), (1, "100%, a"), (2, "at +1B"), (-3, "at -3P"), (-2, "at -2P")],
)
def test_exceptional_skill_drops_penalty_dice_after_cancelling_and_before_the_cap(dice, told):
    table, claw = against("Dragon"), {"by": "Dragon", "at": "Ana", "weapon": "Claw"}
    table.do("attack", **claw).do("attack", dice=dice, **claw)
    assert told in table.board["told"].partition(". ")[0]


def test_exceptional_skill_helps_only_its_own_defence():
    table = against("Holy Steed")
    values = {"by": "Ana", "at": "Holy Steed", "weapon": "Mace", "defence_dice": -2}
    options = table.control("reaction", "attack", overruled=1, **values)["options"]
    dodge, parry, *_ = (label for _, label, _ in options)
    assert "-1P" in dodge and "-2P" in parry


def test_a_troll_at_zero_rises_in_its_turn_and_stays_wounded():
    table = next_round(against("Troll").do("fighter", "damage", who="Troll", amount=30))
    hp, conditions = table.row("Troll")
    assert (table.board["turn"], conditions) == ("Troll", ["Wounded"])
    assert f"Regeneration: {hp} on 1D6." in table.board["told"]
    assert table.undo().do("next").row("Troll")[0] == table["Troll"].hp == hp
    assert table.do("delay", who="Troll").do("next").row("Troll")[0] == hp


def test_fire_stops_one_turn_of_regeneration():
    table = against("Troll")
    table.do(
        "attack",
        by="Ana",
        at="Troll",
        weapon="Mace",
        reaction="No defence",
        fire=1,
        attack=30,
        damage=8,
    )
    assert table.row("Troll") == (18, ["Burnt"])
    assert next_round(table).row("Troll") == (18, [])
    assert next_round(table).row("Troll")[0] > 18


def test_a_troll_that_is_kept_burning_dies():
    table = against("Troll")
    for _ in range(4):
        next_round(table.do("fighter", "damage", who="Troll", amount=30, fire=1))
    assert next_round(table).row("Troll") == (0, ["Dead"])


def test_any_other_ability_is_a_reminder():
    table = against("Basilisk")
    [row] = table.board["groups"][0]["rows"]
    assert row["reminders"] == ["Death Gaze", "Basilisk Venom", "Corrosive Blood"]
    remarks = table.ask("abilities", who="Basilisk")["dialog"]["intro"]
    assert any(text.startswith("Basilisk Venom:") and "Potency 65" in text for text, _ in remarks)
    assert "Corrosive Blood" in intro(table, "attack", by="Ana", at="Basilisk", weapon="Mace")


def test_an_orc_has_its_adrenaline_surge():
    table = against("Orc").do("fighter", "damage", who="Orc", amount=7)
    assert [each["label"] for each in table.board["offers"]] == ["Orc's Adrenaline Surge"]


def test_a_saved_card_keeps_each_creatures_wounds_and_its_regeneration():
    card = saved("Lair", "npc", {"line": "2 Wolves\nTroll", "rolls": "con2.27,siz2.36"})
    table = Table(card).do("add", cards="Lair").do("begin")
    table.do("fighter", "damage", who="Wolf 2", amount=3)
    next_round(next_round(table.do("fighter", "damage", who="Troll", amount=15)))
    assert table["Troll"].max_hp == 32
    assert 17 < state(card, table["Troll"].creature)["hp"] == table["Troll"].hp
    again = Table(card).do("add", cards="Lair")
    assert [each.hp for each in again.fight.fighters] == [12, 9, table["Troll"].hp]


@pytest.mark.parametrize(("roll", "silver", "lost"), [(30, "", 0), (1, "", 0), (30, "1", 5)])
def test_only_silver_fire_or_magic_harms_a_werewolf(roll, silver, lost):
    table = (
        Table().do("add", name="Ana", hp=9, weapons="Mace").do("add", way="lines", lines="Werewolf")
    )
    blow = {"weapon": "Mace", "reaction": "No defence", "attack": roll, "damage": 6}
    table.do("attack", by="Ana", at="Werewolf", silver=silver, **blow)
    assert table["Werewolf"].lost == lost
    assert ("only silver" in table.board["told"]) == (not lost)
