"""Saved ships, armies and people in calculators. Nothing is lost, doubled or healed by accident."""

import random

import pytest

from calculators import run
from calculators.catalogue import load
from crux_rules import HouseRules
from crux_rules.crux.ships.hulls import HULLS
from tests.support.campaign import Page, ask, change, saved, state
from tests.support.tracker import Table

ORC = load("character").presets["Orc warrior"]
CROSSING = {"miles": "600", "offshore_days": "1", "masts": "1"}
# Gull is unarmed, so each round is the enemy's two shots.
SEA_FIGHT = {"a_masts": "1", "b_masts": "3", "b_weapons": "50", "b_features": "heavy-weapons"}


@pytest.fixture
def gull():
    return saved("Gull", "ship", {"hull": "brig"})


def structure(card, **options):
    return state(card, **options)["structure"]


def storm(page, damage):
    """The captain fails to halve it."""
    return page.roll(1, damage, 95)


def hit(page, damage):
    """Fights a round in which one shot hits ship A."""
    page.tap("Fight round 1")
    while asked := next(
        (each for each in run("naval", page.inputs)["rolls"] if not each["result"]), None
    ):
        page.roll({"1-bh": 20, "1-bd": damage}.get(asked["key"], 90))
    return page


def test_a_changed_question_is_a_new_voyage_from_where_the_ship_now_stands(gull):
    page = storm(Page("voyage", CROSSING, ship=gull), 9).update_cards()
    assert (structure(gull), page.inputs["structure"]) == (31, "40")
    assert page.edit(miles=700).inputs["structure"] == "31"
    storm(page, 4).update_cards()
    assert structure(gull) == page.figures["structure_left"] == 27


def test_a_changed_enemy_is_a_new_sea_fight(gull):
    page = hit(Page("naval", SEA_FIGHT, a=gull), 6).update_cards()
    assert structure(gull) == 34
    hit(page.edit(b_captain=70), 2).update_cards()
    assert structure(gull) == page.figures["a_structure"] == 32


def test_starting_again_is_the_same_fight_and_a_new_one_is_another_button(gull):
    page = hit(Page("naval", SEA_FIGHT, a=gull), 6).update_cards()
    hit(page.tap("Clear"), 9)
    assert structure(gull) == page.figures["a_structure"] == 31
    hit(page.tap("New fight"), 3).update_cards()
    assert structure(gull) == 28


def test_keeping_the_damage_and_clearing_the_log_counts_it_once(gull):
    page = hit(Page("naval", SEA_FIGHT, a=gull), 6).update_cards().tap("Keep damage, clear log")
    hit(page, 3).update_cards()
    assert structure(gull) == page.figures["a_structure"] == 31
    assert page.tap("Clear").figures["a_structure"] == structure(gull) == 34


def test_a_mended_roll_rewrites_the_entry_and_what_followed_starts_from_there(gull):
    voyage = storm(Page("voyage", CROSSING, ship=gull), 9).update_cards()
    fight = hit(Page("naval", SEA_FIGHT, a=gull), 6).update_cards()
    assert structure(gull) == 25
    voyage.refresh().tap("9").roll(4)
    assert (voyage.figures["structure_left"], structure(gull)) == (36, 30)
    assert fight.refresh().figures["a_structure"] == 30
    assert len(gull["history"]) == 2


def test_a_play_stays_itself_when_its_question_comes_back_or_its_dice_are_taken_along(gull):
    page = storm(Page("voyage", CROSSING, ship=gull), 9).update_cards()
    assert page.edit(miles=60).edit(miles=600).figures["structure_left"] == 31
    assert page.edit(captain=99).tap("Use them here").figures["structure_left"] == structure(gull)
    assert (structure(gull), len(gull["history"])) == (35, 1)


def test_rolling_again_or_undoing_every_roll_is_the_same_voyage(gull):
    page = storm(Page("voyage", CROSSING, ship=gull), 9).update_cards()
    for _ in range(3):
        page.tap("Undo")
    assert structure(gull) == 40
    page.tap("Roll").tap("Roll again")
    assert structure(gull) == page.figures["structure_left"]
    assert len(gull["history"]) == 1


def test_a_saved_question_with_no_rolls_is_a_new_voyage_each_time(gull):
    template = Page("voyage", CROSSING, ship=gull).inputs
    for _ in range(2):
        storm(Page("voyage", template, adopt=True, ship=gull), 5).update_cards()
    assert structure(gull) == 30


def test_a_card_that_changes_under_a_play_moves_its_start_and_keeps_its_dice(gull):
    page = storm(Page("voyage", CROSSING, ship=gull), 9)
    change(gull, structure=-1)
    assert page.refresh().figures["structure_left"] == 30
    assert structure(page.update_cards().things["ship"]) == 30


def test_a_refit_changes_no_voyage_that_has_been_recorded(gull):
    page = storm(Page("voyage", CROSSING, ship=gull), 9).update_cards()
    gull["inputs"] = {"hull": "ship", "features": "armoured"}
    assert page.refresh().edit(on_deck=0).figures["structure_left"] == 31
    assert structure(gull) == 51
    assert page.tap("New voyage").inputs["structure"] == "51"


def test_what_the_gm_types_over_a_card_stays_and_the_card_ends_where_the_answer_does(gull):
    page = Page("voyage", CROSSING, ship=gull).edit(weapons=30, structure=20)
    change(gull, structure=-1)
    assert {"weapons": "30", "structure": "20"}.items() <= page.refresh().inputs.items()
    storm(page, 9).update_cards()
    assert (page.figures["structure_left"], structure(gull)) == (11, 11)
    page.tap("9").roll(4)
    assert structure(gull) == 16
    assert {"weapons": "30", "structure": "16"}.items() <= page.tap("New voyage").inputs.items()


@pytest.mark.parametrize(("lost", "offered"), [(18, [{}]), (25, [{}]), (9, [{"structure": -9}])])
def test_a_voyage_of_format_2_keeps_its_start_and_is_not_counted_again(gull, lost, offered):
    old = CROSSING | {"masts": "2", "structure": "31", "rolls": "d1.1,d1damage.9,d1captain.95"}
    page = Page("voyage", old, adopt=True, ship=change(gull, structure=-lost))
    assert page.figures["structure_left"] == 22
    assert [each["by"] for each in page.view["played"]] == offered
    left = structure(page.update_cards().things["ship"])
    page.tap("9").roll(12).update_cards()
    assert structure(gull) == left - 3


def test_another_ship_in_the_slot_is_another_play(gull):
    page = hit(Page("naval", SEA_FIGHT, a=gull), 6).update_cards()
    page.things["a"] = tern = saved("Tern", "ship", {"hull": "brig"})
    hit(page.refresh(picked=["a"]), 2).update_cards()
    assert (structure(gull), structure(tern)) == (34, 38)


def test_a_saved_question_shows_its_things_as_they_now_stand():
    grak = saved("Grak", "character", ORC)
    page = Page("attack", {"skill": "60", "damage": "1D8"}, target=grak)
    blow = saved("Blow", "attack", page.inputs) | {"uses": {"target": grak}}
    before = ask("card", card=blow)
    change(grak, hp=-12)
    assert before["figures"] != ask("card", card=blow)["figures"] == page.refresh().view["card"]


def test_an_army_fights_its_next_battle_with_those_who_are_left():
    host = saved("Host", "army", {"size": "1000"})
    page = Page("battle", {"a_size": "5", "b_size": "1000", "a_trained": "1"}, a=host)
    page.edit(seed=1).update_cards()
    left = state(host)["size"]
    assert 0 < left == page.figures["a_survivors"] < 1000
    assert page.edit(b_size=300).inputs["a_size"] == str(left)


@pytest.mark.parametrize(("most", "left"), [(30, 21), (60, 51)])
def test_damage_stands_when_a_house_rule_changes_the_hull(gull, most, left):
    house = HouseRules({"hulls": {"brig": {"structure": most}}})
    assert structure(change(gull, structure=-9), house=house) == left
    assert Page("voyage", CROSSING, house, ship=gull).inputs["structure"] == str(left)


def wounded_grak():
    return saved("Grak", "character", ORC, hp=-10, wounded=1)


def test_someone_takes_a_test_as_they_now_stand_without_the_examples_dice():
    page = Page("test", who=wounded_grak()).edit(using="close-combat")
    # Close Combat 59%, with the worse of two tens dice.
    assert page.figures["succeeds"] == pytest.approx(0.349)
    assert page.edit(dice=1).figures["succeeds"] == pytest.approx(0.59)


def test_dice_that_the_gm_chose_outlast_the_choice_of_a_card():
    assert Page("test", {"skill": "50", "dice": "-2"}, who=wounded_grak()).inputs["dice"] == "-2"


def test_a_target_drops_by_the_hp_that_are_left():
    blow = {"skill": "60", "damage": "1D8"}
    page = Page("attack", blow, target=wounded_grak())
    assert {"hp": "14", "hp_left": "4", "vs_conditions": "wounded"}.items() <= page.inputs.items()
    plain = {
        key: text for key, text in page.inputs.items() if key not in ("vs_conditions", "hp_left")
    }
    whole, small = (
        run("attack", plain | {"vs_dice": "-1", "hp": hp})["figures"] for hp in ("14", "4")
    )
    assert page.figures["drops"] == small["drops"] > whole["drops"]
    assert page.figures["major_wound"] == whole["major_wound"]


def test_a_targets_reserve_comes_off_before_its_hp():
    thug = saved("Thug", "npc", {"line": "Thug 40"}, hp=-6, reserve=3)
    page = Page("attack", {"skill": "50", "damage": "1D8"}, target=thug).edit(defence="none")
    # 5% are Criticals for 8. Of the other 45%, a 7 or 8 drops him, and an 8 is a Major Wound.
    assert page.figures["drops"] == pytest.approx(0.05 + 0.45 * 2 / 8)
    assert page.figures["major_wound"] == pytest.approx(0.05 + 0.45 / 8)
    assert page.figures["hurts"] == pytest.approx(0.05 + 0.45 * 5 / 8)
    assert page.figures["mean_damage"] == pytest.approx(0.05 * 5 + 0.45 * 15 / 8)
    assert page.edit(rolls="attack.30,damage.5").figures["hp_lost"] == 2


def test_a_saved_werewolf_is_immune_until_the_gm_says_otherwise():
    wolf = saved("Wolf", "npc", {"line": "Werewolf"})
    page = Page("attack", {"skill": "50", "damage": "1D8"}, target=wolf)
    assert page.figures["hurts"] == 0
    assert page.edit(immune="").figures["hurts"] > 0


def test_a_card_that_is_prone_is_a_prone_target():
    grak = wounded_grak()
    blow = {"skill": "60", "damage": "1D8"}
    standing = Page("attack", blow, target=grak)
    change(grak, prone=1)
    expected = run("attack", standing.inputs | {"dice": "1", "vs_dice": "-1"})["figures"]["hurts"]
    assert Page("attack", blow, target=grak).figures["hurts"] == expected


def test_hp_left_is_checked():
    assert "drops" not in run("attack", {"skill": "60", "damage": "1D8", "hp_left": "0"})["figures"]
    [error] = run("attack", {"skill": "60", "damage": "1D8", "hp_left": "11"})["errors"]
    assert error["field"] == "hp_left"


def test_a_wounded_captain_sails_at_a_penalty():
    page = Page("voyage", CROSSING, **{"ship-captain": wounded_grak()})
    plain = CROSSING | {"captain": page.inputs["captain"], "dice": "-1"}
    assert page.figures == run("voyage", plain)["figures"]


def updated(card, inputs, name=None, slot=""):
    draft = ask("draft", name=name or card["calculator"], inputs=inputs, slot=slot, old=card)
    card["inputs"] = draft["inputs"]
    return change(card, **draft["by"])


def test_wounds_stay_with_their_creatures_when_lines_are_moved_renamed_or_deleted():
    crew = saved("Crew", "npc", {"line": "Captain 60\n2 Pirates 45"}, **{"hp": -1, "2.2/hp": -4})

    def hp(lines):
        creatures = ask("card", card=updated(crew, {"line": lines}))["figures"]["creatures"]
        prefixes = [f"{each['line']}.{n + 1}/" for each in creatures for n in range(each["count"])]
        return [state(crew, prefix.replace("1.1/", ""))["hp"] for prefix in prefixes]

    assert hp("3 Pirates 45\nOgre 50\nCaptain 60") == [10, 6, 10, 10, 9]
    assert hp("3 Pirates 45\nOgre 50\nBosun 60") == [10, 6, 10, 10, 9]
    assert hp("3 Pirates 45") == [10, 6, 10]
    assert hp("3 Pirates 45\nTroll 50") == [10, 6, 10, 10]


@pytest.mark.parametrize(
    ("lines", "hp"),
    [
        ("Redd 60 (HP 14)", [5]),
        ("3 Pirates 45\nCaptain Redd 70 (HP 16)", [6, 10, 10, 7]),
        ("3 Pirates 45\nWolf 40", [6, 10, 10, 10]),
        ("Wolf 40", [10]),
    ],
)
def test_an_edited_line_keeps_its_wounds_and_a_new_one_has_none(lines, hp):
    wounds = {"hp": -4, "2.1/hp": -9}
    crew = saved("Crew", "npc", {"line": "3 Pirates 45\nCaptain 60 (HP 14)"}, **wounds)
    table = Table(updated(crew, {"line": lines})).do("add", cards="Crew")
    assert [each.hp for each in table.fight.fighters] == hp
    assert Page("attack", target=crew).inputs["hp_left"] == str(hp[0])


def test_a_line_that_says_how_someone_stands_is_believed():
    guard = saved("Guard", "npc", {"line": "Guard 50"}, hp=-3)
    assert state(updated(guard, {"line": "Guard 50 (HP 12)"}))["hp"] == 9
    assert state(updated(guard, {"line": "Guard 50 (HP 6/12)"}))["hp"] == 6


def test_saving_an_army_from_a_battle_keeps_its_full_strength_and_its_losses():
    host = saved("Host", "army", {"size": "1000"}, size=-400)
    page = Page("battle", {"a_size": "5", "b_size": "7"}, a=host).edit(a_tactics=70)
    updated(host, page.inputs, "battle", "a")
    assert (host["inputs"], state(host)) == ({"size": "1000", "tactics": "70"}, {"size": 600})
    assert state(updated(host, page.edit(a_size=700).inputs, "battle", "a")) == {"size": 700}
    assert state(updated(host, page.edit(a_size=1200).inputs, "battle", "a")) == {"size": 1200}


def test_numbers_of_format_2_become_changes():
    crew = saved("Crew", "npc", {"line": "3 Pirates 45\nCaptain 60"})
    crew["history"] = [
        {"id": f"was-{name}", "at": 0, "source": "", "by": {}, "was": {name: value}}
        for name, value in [("count", 2), ("hp", 7)]
    ]
    crew["history"] = ask("card", card=crew)["entries"]
    assert [state(crew, prefix)["hp"] for prefix in ("", "1.2/", "1.3/", "2.1/")] == [7, 7, 0, 10]


def test_a_card_with_lists_of_dice_is_given_its_new_inputs():
    old = CROSSING | {"storm_rolls": "01", "damage_rolls": "9", "captain_rolls": "95"}
    inputs = ask("card", card=saved("Trip", "voyage", old))["inputs"]
    assert run("voyage", inputs)["figures"]["structure_left"] == 11


@pytest.mark.parametrize("seed", range(12))
def test_any_run_of_voyages_mends_refits_house_rules_and_taps_adds_up(seed):
    rng, gull = random.Random(seed), saved("Gull", "ship", {"hull": "brig"})
    sizes, tapped, voyages = {"brig": 200, "ship": 300}, 0, {}
    for _ in range(16):
        house = HouseRules({"hulls": {hull: {"structure": most} for hull, most in sizes.items()}})
        act = rng.choice(["sail", "sail", "mend", "mend", "refit", "house", "tap"])
        if act == "sail":
            page = Page(
                "voyage", CROSSING | {"miles": str(rng.randint(500, 900))}, house, ship=gull
            )
            voyages[page] = rng.randint(2, 12)
            storm(page, voyages[page]).update_cards()
        elif act == "mend" and voyages:
            page = rng.choice(list(voyages))
            was, voyages[page] = voyages[page], rng.randint(2, 12)
            page.refresh().tap(str(was)).roll(voyages[page])
        elif act == "refit":
            updated(gull, {"hull": rng.choice(list(sizes))})
        elif act == "house":
            sizes = {hull: most + 10 for hull, most in sizes.items()}
        elif act == "tap":
            tapped += 1
            change(gull, structure=-1)
        most = house.rows(HULLS)[gull["inputs"]["hull"]].structure
        assert structure(gull, house=house) == most - tapped - sum(voyages.values())


def test_a_load_and_a_grapple_count_in_the_calculators_too():
    card = saved("Grum", "character", ORC, **{"gear:Anvil (26 ENC)": 1})
    assert Page("attack", attacker=card).inputs["conditions"] == "overloaded"
    page = Page("test", who=card)
    dice = [page.edit(using=skill).figures["success"] for skill in ("athletics", "perception")]
    assert dice == [run("test", {"skill": "59", "dice": "-1"})["figures"]["success"], 0.40]
    held = saved("Grum", "character", ORC, **{"note:Grappled": 1})
    assert Page("test", who=held).inputs["conditions"] == "grappled"


def test_a_saved_commander_takes_over_a_saved_army():
    inputs = {**ORC, "own_lore": "military tactics", "talents": "Tactician"}
    general = saved("Urg", "character", inputs, wounded=1)
    army = saved("Host", "army", {"size": "500", "tactics": "99"})
    asked = Page("battle", a=army, **{"a-commander": general}).inputs
    own_lore = 10 + run("character", inputs)["figures"]["int"]
    assert (asked["a_size"], asked["a_tactics"], asked["a_tactician"]) == (
        "500",
        str(own_lore),
        "1",
    )
    by_hand = asked | {"a_conditions": "", "a_situation": "-1", "a_rout_situation": "-1"}
    assert run("battle", asked)["figures"] == run("battle", by_hand)["figures"]

    line = "Captain 60 (Lore (Military Tactics) 55%, Lore (Law) 80%)"
    asked = Page("battle", **{"a-commander": saved("Bo", "npc", {"line": line})}).inputs
    assert (asked["a_tactics"], asked.get("a_tactician", "")) == ("55", "")


def test_a_saved_guide_brings_wayfinder():
    scout = saved("Ash", "npc", {"line": "Scout 60 (Natural Lore 55%; Talents: Wayfinder)"})
    journey = {"topic": "travel", "km": "50"}
    asked = Page("adventure", journey, guide=scout).inputs
    by_hand = run("adventure", journey | {"lore": "55", "wayfinder": "1"})["figures"]
    assert run("adventure", asked)["figures"] == by_hand
    tired = Page("adventure", journey, guide=change(scout, fatigued=1)).inputs
    assert run("adventure", tired)["figures"]["mean_km"] < by_hand["mean_km"]
