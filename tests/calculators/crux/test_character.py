import pytest

from calculators import run
from calculators.crux.character import CALCULATOR
from calculators.kit.answer import Section
from tests.support.taps import enter, pad, tap

NAMES = ("str", "con", "dex", "siz", "int", "pow", "cha")
HUMAN = "15 13 13 14 11 10 10"
ALL_TRADED = {"trade_resistances": "20", "trade_combat": "20", "trade_practical": "20"}


def ask(race="human", scores=None, **inputs):
    named = dict(zip(NAMES, scores.split(), strict=True)) if scores else {}
    return run("character", {"race": race, **named, **inputs})


@pytest.mark.parametrize(
    ("race", "scores", "expected"),
    [
        ("Human", HUMAN, (14, 7, "+1D4", 9, 10, 10)),
        ("Goblin", "8 10 16 8 15 12 17", (9, 5, "+0", 13, 12, 5)),
        ("Orc", "17 13 12 15 9 10 10", (14, 7, "+1D6", 8, 10, 6)),
    ],
)
@pytest.mark.parametrize("leather", [{"armour_enc": "3"}, {"armor": "Leather"}])
def test_the_published_characters(race, scores, expected, leather):
    figures = ask(race, scores, **leather)["figures"]
    names = ("hp", "mwl", "damage_modifier", "combat_order", "pp", "ip")
    assert tuple(figures[name] for name in names) == expected
    assert (figures["points_left"], figures["legal"]) == (0, True)


def test_omitted_characteristics_start_at_the_races_values_and_unspent_points_are_legal():
    report = ask("lizardfolk", str="12", armour="ringmail")
    expected = {"str": 12, "dex": 6, "points_left": 29, "legal": True, "ap": 4}
    assert report["figures"].items() >= expected.items()
    assert "29 points left" in report["headline"]


@pytest.mark.parametrize(
    ("switch", "changed"),
    [
        ("epic_hp", {"hp": 27, "mwl": 14}),
        ("epic_characteristics", {"points_left": 5}),
        ("epic_skills", {"legal": True}),
        ("epic_ip", {"ip": 16, "ip_left": 16}),
    ],
)
def test_each_epic_option_changes_only_its_own_part(switch, changed):
    normal = ask(scores=HUMAN, dodge_points="50")["figures"]
    epic = ask(scores=HUMAN, dodge_points="50", **{switch: "1"})["figures"]
    assert dict(epic.items() - normal.items()) == changed


@pytest.mark.parametrize(
    ("inputs", "mend"),
    [
        ({"scores": "16 13 13 14 11 10 10"}, "Take 1 off"),
        ({"str": "19"}, "creation cap. Lower it to 18"),
        ({"race": "goblin", "siz": "16"}, "Goblin maximum. Lower it to 15"),
        ({"race": "dwarf"}, "SIZ 4 is under the minimum. Raise it to 7"),
        ({"cha": "2"}, "Raise it to 3"),
        ({"dodge_points": "31"}, "one skill can take 30"),
        (
            {"dodge_points": "30", "resilience_points": "20", "trade_resistances": "5"},
            "55 are used",
        ),
        ({"language_own_points": "50", "epic_skills": "1"}, "over 100%. Take 8 back"),
        ({"quick_reflexes": "1"}, "Quick Reflexes needs DEX 13 and Dodge 51%"),
        ({"shaper": "1", "enchanter": "1", "earned_ip": "20"}, "Enchanter needs Shaping 51%"),
        ({"shaper": "1", "earned_ip": "10", "cells": "bend mind, ward fire"}, "share a Technique"),
        ({"shaping_points": "10"}, "Buy the Shaping Talent"),
        ({"shaper": "1", "trade_combat": "20"}, "Trade 30 more skill points"),
        ({"race": "orc", "int": "7", "shaper": "1", **ALL_TRADED}, "Trading cannot cover that"),
    ],
)
def test_a_broken_rule_is_named_with_its_mend(inputs, mend):
    report = ask(**inputs)
    assert report["figures"]["legal"] is False
    assert report["text"].count("Breaks a rule") == 1
    assert mend in report["text"]


def test_trading_pays_for_a_starting_shaper():
    report = ask(scores=HUMAN, shaper="1", shaping_points="30", **ALL_TRADED)
    assert report["figures"].items() >= {"ip": 10, "ip_left": 2, "legal": True}.items()
    assert "Shaping | 21 | +30 | 51%" in report["text"]


@pytest.mark.parametrize("preset", CALCULATOR.presets)
def test_presets_are_finished_and_legal(preset):
    report = run("character", CALCULATOR.presets[preset])
    assert (report["figures"]["legal"], report["figures"]["points_left"]) == (True, 0)
    assert "to spend" not in report["headline"]


def test_a_roll_shows_its_dice_then_swaps_then_caps():
    report = ask("goblin", seed="3", swap="SIZ, dex")
    assert report["figures"].items() >= {"dex": 2, "siz": 15, "legal": True}.items()
    assert "[5, 6, 6] + 6 = 23" in report["text"]
    assert "SIZ 23 drops to the Goblin maximum of 15" in report["text"]


def test_a_seed_always_rolls_the_same_character():
    assert [ask("goblin", seed="3")["figures"][name] for name in NAMES] == [6, 7, 23, 2, 8, 8, 12]


def test_real_dice_come_before_the_seed_and_half_a_swap_waits():
    report = ask("orc", seed="3", rolled="23, 9, 9, 12, 5, 9, 9", swap="str")
    assert report["figures"].items() >= {"str": 23, "int": 5, "legal": True}.items()
    assert "Choose a second" in report["text"]


def test_the_card_and_trackers_carry_the_name_hp_and_pp():
    answer = CALCULATOR.evaluate({**CALCULATOR.example, "name": " Ana  Vey "}).answer
    cards = [each for each in answer.blocks if isinstance(each, Section) and each.style == "card"]
    assert [card.title for card in cards] == ["Ana Vey, Human"]
    starts = {each.name: each.start for each in answer.trackers}
    assert starts.items() >= {"hp": 14, "pp": 10, "wounded": 0, "hero_points": 2}.items()


@pytest.mark.parametrize(
    ("field", "inputs"),
    [
        ("race", {"race": "pixie"}),
        ("str", {"str": "0"}),
        ("rolled", {"rolled": "9 9 9"}),
        ("rolled", {"rolled": "19 9 9 9 9 9 9"}),
        ("swap", {"seed": "1", "swap": "str,con,dex"}),
        ("trade_combat", {"trade_combat": "7"}),
        ("cells", {"shaper": "1", "cells": "Alter"}),
        ("cells", {"shaper": "1", "cells": "Alter·Flesh, Wrad·Flesh"}),
        ("cells", {"shaper": "1", "cells": "alter flesh, Alter·Flesh"}),
    ],
)
def test_bad_input_names_its_field(field, inputs):
    assert [error["field"] for error in ask(**inputs)["errors"]] == [field]


def test_a_finished_card_lists_the_trained_skills():
    finished = CALCULATOR.evaluate(CALCULATOR.presets["Orc warrior"]).answer
    # DEX 12 + STR 17, and 30 points.
    assert "Close Combat 59%" in finished.summary[-1].value


def test_an_illegal_characters_card_says_so_in_print_and_on_the_screen():
    answer = CALCULATOR.evaluate({**CALCULATOR.example, "str": "25"}).answer
    [card] = (each for each in answer.blocks if isinstance(each, Section) and each.style == "card")
    assert card.title == "Human (breaks the rules)"
    assert "STR 25 is over the creation cap" in card.blocks[0].text
    assert answer.summary[0].value.value is False


def test_quick_reflexes_adds_2_to_combat_order_for_3_ip():
    plain = ask(scores=HUMAN, dodge_points="28")["figures"]
    quick = ask(scores=HUMAN, dodge_points="28", quick_reflexes="1")["figures"]
    assert dict(quick.items() - plain.items()) == {"combat_order": 14, "ip_left": 7}


@pytest.mark.parametrize(
    ("cells", "ip_left"),
    [
        ("alter flesh", 12),
        ("none", 12),
        ("Alter-Flesh / Ward-Flesh", 12),
        ("ward force/motion bend force", 12),
        ("alter flesh; ward flesh; scry flesh", 10),
        ("Bend·Mind, Alter·Flesh and Ward·Flesh", 8),
    ],
)
def test_two_cells_are_free_and_more_cost_2_or_4(cells, ip_left):
    figures = ask(shaper="1", earned_ip="22", cells=cells)["figures"]
    assert (figures["ip_left"], figures["legal"]) == (ip_left, True)


def test_a_casters_card_has_its_shaping_and_cells():
    lines = CALCULATOR.evaluate(CALCULATOR.presets["Starting Shaper"]).answer.summary
    shown = {line.label: line.value for line in lines}
    assert (shown["Shaping"], shown["Cells"]) == ("66%", "Alter·Flesh, Ward·Flesh")


def test_real_dice_are_asked_for_one_at_a_time_and_belong_to_the_race():
    inputs = enter("character", {"race": "dwarf"}, 20, 15)
    assert pad("character", inputs).sentence == "Dwarf DEX: 3D6"
    assert "hp" not in run("character", inputs)["figures"]
    inputs = tap("character", inputs, "Roll the rest")
    assert run("character", inputs)["figures"].items() >= {"str": 20, "con": 15}.items()
    assert run("character", inputs | {"race": "elf"})["headline"].endswith(
        "7 characteristics to roll"
    )


def test_a_swap_does_not_outlive_a_new_roll():
    swapped = tap("character", {"race": "orc"}, "Roll instead") | {"swap": "str,siz"}
    assert "swap" not in tap("character", swapped, "Roll again")
    changing = swapped | pad("character", swapped).made[0].value.sets
    assert "swap" in changing
    assert "swap" not in enter("character", changing, 12)


@pytest.mark.parametrize("race", ["Lizardman", "lizard folk", "LIZARDMEN"])
def test_a_race_by_another_name(race):
    assert ask(race)["headline"].startswith("Lizardfolk")


def test_a_weapon_that_is_not_wholly_understood_is_queried_and_the_character_stands():
    report = run("character", {"race": "human", "weapons": "Lance 1D10 x2"})
    assert (report["errors"], "Lance: Is ×2 a count?" in report["text"]) == ([], True)
