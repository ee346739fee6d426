"""A fighter and their saved card have one state."""

import json
import random
from pathlib import Path

import pytest

from calculators.catalogue import load
from calculators.play.fight.cards import Cards
from crux_rules.crux.combat.lasting import lasting_state
from crux_rules.house_rules import BOOK
from tests.support.campaign import change, saved, state
from tests.support.tracker import Table

ORC = load("character").presets["Orc warrior"]


@pytest.fixture
def grak():
    return saved("Grak", "character", ORC)


def fight_of(*cards):
    return Table(*cards).do("add", cards="\n".join(each["id"] for each in cards)).do("begin")


def hurt(table, who, amount):
    return table.do("fighter", "damage", who=who, amount=amount)


def test_the_card_follows_each_step_and_its_undoing_in_one_entry(grak):
    table = hurt(hurt(fight_of(grak), "Grak", 2), "Grak", 7)
    assert [each["by"] for each in grak["history"]] == [{"hp": -9, "bleeding": 1, "wounded": 1}]
    assert table.undo().row("Grak") == (12, [])
    assert [each["by"] for each in grak["history"]] == [{"hp": -2}]
    assert table.undo().row("Grak") == (14, [])
    assert grak["history"] == []


def test_a_card_that_is_set_during_a_fight_shows_at_once_and_stays(grak):
    table = hurt(fight_of(grak), "Grak", 6)
    steps = len(table.log)
    change(grak, hp=-3)
    assert table.refresh().row("Grak") == (5, [])
    assert len(table.log) == steps
    assert state(table.do("end").cards[0])["hp"] == table["Grak"].hp == 5
    assert table.undo().undo().row("Grak") == (11, [])


def test_damage_healing_on_the_card_and_damage_again_add_up_in_order(grak):
    table = hurt(fight_of(grak), "Grak", 6)
    change(grak, hp=6)
    hurt(hurt(table, "Grak", 5), "Grak", 5)
    assert state(grak)["hp"] == table["Grak"].hp == 4


def test_the_dead_stay_dead_until_the_gm_says_otherwise(grak):
    fight_of(grak).do("conditions", who="Grak", held="dead").do("end").do("clear")
    later = Table(grak).do("add", cards="Grak")
    assert later.row("Grak") == (0, ["Dead"])
    change(grak, dead=-1, hp=3)
    assert later.refresh().row("Grak") == (3, [])


def test_every_condition_outlasts_putting_the_fight_away(grak):
    table = hurt(fight_of(grak), "Grak", 14)
    held = {"held": "wounded\nbleeding\ndying\nprone", "fatigue": "Exhausted", "notes": "On fire"}
    table.do("conditions", who="Grak", **held).do("end").do("clear").do("add", cards="Grak")
    assert table.row("Grak") == (
        0,
        ["Dying (3 rounds)", "Wounded", "Exhausted", "Prone", "On fire"],
    )
    assert table["Grak"].bleeding


def test_each_creature_on_a_card_keeps_its_own_wounds():
    crew = saved("Crew", "npc", {"line": "3 Pirates 45\nCaptain 60 (HP 14)"})
    table = fight_of(crew)
    for who, amount in [("Pirate 1", 4), ("Pirate 2", 7), ("Pirate 3", 10), ("Captain", 1)]:
        hurt(table, who, amount)
    table.do("end").do("clear").do("add", cards="Crew")
    assert [table.row(name) for name in ("Pirate 1", "Pirate 2", "Pirate 3", "Captain")] == [
        (6, []),
        (3, ["Bleeding", "Wounded"]),
        (0, ["Dying (3 rounds)", "Wounded"]),
        (13, []),
    ]


def test_hero_points_are_spent_on_the_card_and_the_party_stays_as_its_cards_stand(grak):
    table = hurt(fight_of(grak), "Grak", 10).do("shrug-off", who="Grak").do("end")
    assert {"hp": 4, "hero_points": 1, "wounded": 0}.items() <= state(grak).items()
    change(grak, hp=4)
    assert table.do("next-fight").row("Grak") == (8, [])
    hurt(table, "Grak", 1)
    assert (state(grak)["hp"], len(grak["history"])) == (7, 3)


def test_someone_who_left_comes_back_with_their_wounds(grak):
    table = hurt(fight_of(grak), "Grak", 4).do("leave", who="Grak")
    assert table.do("add", cards="Grak")["Grak"].lost == 4


def test_a_refit_reaches_a_fight_under_way_and_the_wounds_stand(grak):
    table = hurt(fight_of(grak), "Grak", 4)
    grak["inputs"]["epic_hp"] = "1"
    most = state(saved("", "character", grak["inputs"]))["hp"]
    assert table.do("next")["Grak"].max_hp == most > 14
    assert table["Grak"].hp == state(grak)["hp"] == most - 4


def test_a_card_that_is_unticked_at_the_end_is_left_as_it_was():
    goblins = saved("Goblins", "npc", {"line": "2 Goblins 30"}, hp=-1)
    table = hurt(hurt(fight_of(goblins), "Goblin 1", 10), "Goblin 2", 3)
    assert [each[1:] for each in table.control("cards", "end")["options"]] == [
        ["Goblins", "1 of 2 up"]
    ]
    table.do("end", cards="")
    assert [each["by"] for each in goblins["history"]] == [{"hp": -1}]
    assert table.board["plunder"]
    assert table.undo().row("Goblin 2") == (7, [])
    assert state(goblins)["hp"] == 0


@pytest.mark.parametrize(
    "case",
    json.loads(Path(__file__).with_name("format-2-fights.json").read_bytes()),
    ids=lambda case: case["name"],
)
def test_a_fight_of_format_2_gives_its_wounds_to_its_cards_once(case):
    """Each was played with the release that wrote that format."""
    cards = [saved(**each) for each in case["cards"]]
    for card, tracked in zip(cards, case["tracked"], strict=True):
        was = [
            {"id": name, "at": 0, "source": "", "by": {}, "was": {name: n}}
            for name, n in tracked.items()
        ]
        card["history"] += was
    table = Table(*cards, log=case["log"])
    for _ in range(2):
        assert {name: list(table.refresh().row(name)) for name in case["rows"]} == case["rows"]
    later = Table(*cards).do("add", cards="\n".join(each["id"] for each in cards))
    assert {name: list(later.row(name)) for name in case["rows"]} == case["rows"]


@pytest.mark.parametrize("seed", range(8))
def test_whatever_happens_the_tracker_and_the_cards_agree(seed):
    rng = random.Random(seed)
    cards = [
        saved("Grak", "character", ORC),
        saved("Crew", "npc", {"line": "2 Pirates 45\nZombie 40"}),
    ]
    table = fight_of(*cards)
    for _ in range(60):
        who = rng.choice(
            [row["name"] for group in table.board["groups"] for row in group["rows"]] or ["-"]
        )
        act = rng.choice(["hurt", "hurt", "heal", "turn", "turn", "held", "card", "undo", "end"])
        if act == "card":
            change(
                rng.choice(cards), **{rng.choice(["hp", "wounded", "prone"]): rng.choice([-1, 1])}
            )
            table.refresh()
            continue
        if act == "undo":
            if len(table.log) > 2:
                table.undo()
            continue
        dialog, pressed, values = {
            "hurt": ("fighter", "damage", {"who": who, "amount": rng.randint(1, 8)}),
            "heal": ("fighter", "heal", {"who": who, "amount": rng.randint(1, 8)}),
            "held": (
                "conditions",
                "ok",
                {"who": who, "fatigue": rng.choice(["Fresh", "Exhausted"])},
            ),
            "turn": (table.board["next"]["dialog"], "", {"cards": "Grak\nCrew"}),
            "end": ("end", "ok", {}),
        }[act]
        if not table.attempt(dialog, pressed, **values):
            continue
        # Nothing but the step has happened, so the log itself must say what the cards do.
        saved_cards = Cards(cards, BOOK)
        for fighter in table.fight.fighters:
            assert lasting_state(fighter) == lasting_state(saved_cards.on_card(fighter))


SHOT = {"by": "Ash", "at": "Ox", "weapon": "Shortbow", "attack": 97}


def archery(**gear):
    scores = dict.fromkeys(["str", "con", "dex", "siz", "int", "pow", "cha"], "12")
    ash = saved("Ash", "character", scores | {"weapons": "Shortbow, Dagger"}, **gear)
    table = Table(ash).do("add", cards="Ash", way="lines", lines="Ox 40 (HP 90, Bleeding)")
    return table.do("begin", **{"one Ash": 30, "one Ox": 1}), ash


def test_a_shot_takes_an_arrow_from_the_card_and_the_last_one_is_the_last():
    table, ash = archery(**{"gear:Arrows": 2})
    assert table.do("attack", **SHOT).board["told"].endswith("Arrows left: 1.")
    table.do("reroll", attack=98).mend("Hero Point", roll=96)
    assert state(ash)["gear:Arrows"] == 1
    table.do("next").do("next").do("attack", **SHOT).do("next").do("next")
    assert not table.attempt("attack", **SHOT)
    assert "Ash has no Arrows" in table.reply["dialog"]["problem"]
    assert state(table.do("attack", overruled=1, **SHOT).cards[0])["gear:Arrows"] == 0
    change(ash, **{"gear:Arrows": 10})
    table.do("next").do("next").do("attack", **SHOT)
    assert state(ash)["gear:Arrows"] == 9
    assert state(table.undo().cards[0])["gear:Arrows"] == 10
    assert state(table.do("end", cards="").cards[0])["gear:Arrows"] == 12


def test_a_throw_takes_a_spare_and_someone_with_no_gear_is_not_counting():
    table, ash = archery(**{"gear:Dagger": 1})
    assert (
        state(table.do("attack", **SHOT | {"weapon": "Thrown Dagger"}).cards[0])["gear:Dagger"] == 0
    )
    table, ash = archery()
    table.do("attack", **SHOT)
    assert ash["history"] == []


@pytest.mark.parametrize("uses", [6, 1])
def test_stabilising_takes_a_use_of_the_helpers_kit(uses):
    table, ash = archery(**{"gear:Healing Kit uses": uses})
    assert "-2P" not in table.do("stabilise", who="Ox").board["told"]
    assert state(ash)["gear:Healing Kit uses"] == uses - 1
    assert "-2P" in archery(**{"gear:Rope": 1})[0].do("stabilise", who="Ox").board["told"]


@pytest.mark.parametrize(("weapons", "grip"), [("Mace", "1"), ("Mace, Shield", "")])
def test_a_free_hand_starts_on_a_flex_weapon_as_it_does_on_the_sheet(weapons, grip):
    table, ash = archery()
    ash["inputs"]["weapons"] = weapons
    blow = SHOT | {"weapon": "Mace"}
    assert table.control("two_hands", "attack", **blow)["value"] == grip
    table.do("attack", two_hands="", **blow).do("next").do("next")
    assert table.control("two_hands", "attack", **blow)["value"] == ""


def saved_by_a_hero_point():
    table, ash = archery()
    table.do("conditions", who="Ash", held="Blinded", **{"rounds Blinded": 3})
    return table.do("fighter", "damage", who="Ash", amount=99).do("cheat-death", who="Ash"), ash


def test_a_new_encounter_ends_the_fight_under_way():
    table, ash = saved_by_a_hero_point()
    table.do("encounter", "ok", party_cards="Ash", foes="Wolf")
    assert (state(ash)["hp"], state(ash).get("note:Blinded", 0)) == (1, 0)
    assert (table.row("Ash"), table.board["title"]) == ((1, ["Wounded"]), "2 fighters")
    assert table.board == table.reply["board"]
    assert table.undo().undo().row("Ash") == saved_by_a_hero_point()[0].row("Ash")


def test_leaving_ends_the_scene_for_that_fighter():
    table, ash = saved_by_a_hero_point()
    table.do("leave", who="Ash")
    assert (state(ash)["hp"], state(ash).get("note:Blinded", 0)) == (1, 0)


@pytest.mark.parametrize(
    ("held", "prone"), [("prone", 0), ("prone\nknocked_out", 0), ("prone\ndying", 1)]
)
@pytest.mark.parametrize("dialog", ["end", "leave"])
def test_whoever_can_gets_up_once_their_fight_is_over(dialog, held, prone):
    table, ash = archery()
    table.do("conditions", who="Ash", held=held).do(dialog, who="Ash")
    assert state(ash)["prone"] == prone
    assert state(table.undo().cards[0])["prone"] == 1
