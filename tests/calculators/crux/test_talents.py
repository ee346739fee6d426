"""Buying Talents and improvements, and what each Talent does in the calculators."""

from fractions import Fraction
from itertools import product

import pytest

from calculators import run
from calculators.crux.character import CALCULATOR
from calculators.kit.answer import Button, Working, flattened
from crux_rules.crux.characters.skills import MOST_TRADED, POINTS_AN_IP
from crux_rules.crux.characters.talents import SHAPING_TALENT, TALENTS, Taken
from crux_rules.crux.skill_tests.d100 import SkillTest
from crux_rules.reading.talents import read_talents, write_talents
from tests.support import campaign
from tests.support.taps import answer, enter, tap

HUMAN = {"str": "15", "con": "13", "dex": "13", "siz": "14", "int": "11", "pow": "10", "cha": "10"}
# Close Combat 58, and Ranged Combat 24.
SOLDIER = {**HUMAN, "close_combat_points": "30"}
VETERAN = {**SOLDIER, "earned_ip": "30", "raises": "Close Combat ×6"}


def figures(name, inputs):
    report = run(name, inputs)
    assert report["errors"] == []
    return report["figures"]


def buttons(inputs):
    blocks = flattened(answer("character", inputs).blocks)
    cells = (line.value for each in blocks if isinstance(each, Working) for line in each.lines)
    return {each.spoken: each.sets for each in cells if isinstance(each, Button)}


def test_there_are_56_talents_and_each_is_read_as_it_is_written():
    every = tuple(
        Taken(name, each.options[-1] if each.options else "Dagger" * bool(each.choice))
        for name, each in TALENTS.items()
    )
    assert len(every) == 56
    assert read_talents(write_talents(every)) == every


@pytest.mark.parametrize(
    ("typed", "read"),
    [
        ("favored weapon: long sword", "Favoured Weapon (Longsword)"),
        ("- TRIP\r\n- Merchant’s eye.\r\n", "Trip, Merchant's Eye"),
        ("Offhand mastery; practiced hands", "Off-Hand Mastery, Practised Hands"),
        ("Weapon Expertise [thrown daggers]", "Weapon Expertise (Dagger)"),
        ("Favoured Weapon (Shield, large)", "Favoured Weapon (Large Shield)"),
        ("Favoured Weapon (Ball and Chain)", "Favoured Weapon (Ball and Chain)"),
        ("Shaping Talent, Shaping Expertise", "Shaping, Shaping Expertise"),
        (
            "Terrain Expertise (Coast, tundra)",
            "Terrain Expertise (coast), Terrain Expertise (tundra)",
        ),
        ("1. Trip\r2. Disarm", "Trip, Disarm"),
        ("none", ""),
    ],
)
def test_talents_as_people_type_them(typed, read):
    assert write_talents(read_talents(typed)) == read


@pytest.mark.parametrize(
    ("field", "typed", "says"),
    [
        ("talents", "Rapid Fire", "Did you mean Rapid Shot?"),
        ("talents", "Trip Disarm", "Is a comma missing?"),
        ("talents", "Terrain Expertise forest Tracker", "Is a comma missing?"),
        ("talents", "Favoured Weapon Mace Weapon Expertise Club", "Is a comma missing?"),
        ("talents", "Trip, trip", "listed twice"),
        ("talents", "Favoured Weapon", "needs its weapon"),
        ("talents", "Favoured Weapon (Unarmed)", "weapon or shield in the table"),
        ("talents", "Favoured Weapon (Rock)", "weapon or shield in the table"),
        ("talents", "Athletics Expertise (flying)", "one of these"),
        ("raises", "Dodge +5", "the times that it was raised"),
        ("raises", "Lore", "Say which Lore"),
        ("raises", "Cooking", "not a skill or a characteristic"),
        ("subjects", "Dodge 20", "not a subject"),
        ("subjects", "Craft (Mason) 10, craft mason 5", "listed twice"),
    ],
)
def test_what_cannot_be_read_is_said_beside_its_field(field, typed, says):
    [error] = run("character", {**HUMAN, field: typed})["errors"]
    assert error["field"] == field
    assert says in error["message"]


@pytest.mark.parametrize(
    ("inputs", "problem"),
    [
        ({"talents": "Trip"}, None),
        ({"talents": "Trip", "close_combat_points": "22"}, "Close Combat or Unarmed Combat 51%"),
        ({"talents": "Trip", "close_combat_points": "22", "raises": "Close Combat"}, None),
        ({"talents": "Favoured Weapon (Dagger)"}, None),
        ({"talents": "Favoured Weapon (Longbow)"}, "needs Ranged Combat 51%"),
        ({**VETERAN, "talents": "Favoured Weapon (Mace), Signature Weapon (Mace)"}, None),
        (
            {**VETERAN, "talents": "Favoured Weapon (Mace), Signature Weapon (Club)"},
            "needs Favoured Weapon (Club)",
        ),
        ({"talents": "Close-Quarters Knack"}, "needs SIZ 9 or less"),
        ({"talents": "Tactician", "lore_own_points": "30"}, "Lore (Military Tactics) 51%"),
        ({"talents": "Tactician", "lore_own_points": "30", "own_lore": "military tactics"}, None),
        ({"talents": "Counter"}, "needs Shaping 51%"),
        ({"talents": "Trip, Disarm, Subdue, Shield Rush"}, "costs 11 IP, and you are 1 short"),
        ({"race": "elf", "talents": "Terrain Expertise (Forest)"}, "Every Elf has"),
        ({"raises": "Dodge ×2"}, "once at creation"),
        ({"raises": "Dodge ×2", "earned_ip": "3"}, None),
        ({"raises": "SIZ"}, "IP never raise SIZ"),
        ({"raises": "STR ×4", "trade_practical": "20", "epic_ip": "1"}, "stops at 18"),
        ({"raises": "STR ×6", "earned_ip": "20"}, None),
        ({"raises": "STR ×7", "earned_ip": "25"}, "Human maximum is 21"),
        ({"raises": "Shaping"}, "only a Shaper"),
        ({"raises": "Language (own) ×14", "earned_ip": "20"}, "stops at 100%"),
        (
            {"race": "dwarf", "trade_practical": "5", "raises": "Dodge, Trade, Riding, Sailing"},
            "came from traded skill points",
        ),
    ],
)
def test_prerequisites_and_ip_are_checked(inputs, problem):
    report = run("character", SOLDIER | inputs)
    assert report["figures"]["legal"] is (problem is None)
    assert report["text"].count("Breaks a rule") == bool(problem)
    assert (problem or "") in report["text"]


def test_a_raised_characteristic_changes_attributes_and_no_skill():
    before, after = (run("character", HUMAN | raised) for raised in ({}, {"raises": "DEX, POW"}))
    changed = dict(after["figures"].items() - before["figures"].items())
    assert changed == {"dex": 14, "pow": 11, "pp": 11, "combat_order": 13, "ip_left": 0}
    assert "Dodge: 23%" in after["text"]


def test_a_tick_and_a_typed_name_are_one_purchase():
    quick = {**HUMAN, "dodge_points": "28", "quick_reflexes": "1"}
    assert figures("character", quick) == figures(
        "character", quick | {"talents": "Quick Reflexes"}
    )


def test_only_what_can_be_bought_has_a_button_and_each_leaves_a_legal_character():
    inputs = {**SOLDIER, "weapons": "Mace, Longbow", "talents": "Trip, Subdue, Disarm"}
    offered = buttons(inputs)
    assert [name for name in offered if name.startswith("Buy")] == [
        "Buy Missile Guard",
        "Buy Protector",
        "Buy Defensive Stance",
    ]
    assert "Raise STR to 16" not in offered
    for start in (inputs, VETERAN | {"weapons": "Mace"}):
        for sets in buttons(start).values():
            after = figures("character", start | sets)
            assert after["legal"]
            assert after["ip_left"] < figures("character", start)["ip_left"]


def test_the_talents_page_is_told_what_a_character_can_buy():
    told = campaign.ask("talents", inputs={**SOLDIER, "talents": "Trip, Subdue, Disarm"})
    assert told["talents"] == ["Missile Guard", "Protector", "Defensive Stance"]
    assert "More IP would buy Favoured Weapon, Shield Cover, Shield Rush, Shaping." in told["says"]
    assert campaign.ask("talents", inputs={"str": "x"})["talents"] is None


def test_a_master_craftsmans_armour_is_one_point_of_combat_order():
    worn = {**HUMAN, "armour": "chainmail"}
    orders = [figures("character", worn | {"crafted_armour": on})["combat_order"] for on in "01"]
    assert orders == [5, 6]


SWORD = {"skill": "80", "weapon": "longsword", "damage_modifier": "+1D4"}
BOW = {"skill": "80", "weapon": "longbow"}
PARRY = {"defence": "parry", "vs_skill": "80"}


@pytest.mark.parametrize(
    ("inputs", "with_talent", "same_as"),
    [
        (SWORD, {"talents": "Favoured Weapon (Mace)"}, {}),
        (SWORD, {"talents": "Weapon Expertise (Longsword)", "dice": "-2"}, {"dice": "-1"}),
        (SWORD, {"talents": "Weapon Expertise (Longsword)"}, {}),
        (SWORD | {"dice": "-1", "skill": "75"}, {"talents": "Weapon Expertise (Longsword)"}, {}),
        (SWORD | {"off_hand": "1"}, {"talents": "Weapon Expertise (Longsword)"}, {}),
        (SWORD | {"dice": "-1"}, {"talents": "Weapon Expertise (Longsword)", "spent": "1"}, {}),
        # The die is dropped before the cap, so four Penalty dice are still three.
        (
            SWORD | {"dice": "-3", "conditions": "wounded"},
            {"talents": "Weapon Expertise (Longsword)"},
            {},
        ),
        (SWORD, {"flanking": "1"}, {"dice": "1"}),
        (SWORD, {"flanking": "1", "vs_talents": "Battle Awareness"}, {}),
        (SWORD | {"flanking": "1", "unaware": "1"}, {"vs_talents": "Battle Awareness"}, {}),
        (SWORD, {"off_hand": "1", "talents": "Off-Hand Mastery"}, {}),
        (SWORD | PARRY, {"vs_off_hand": "1"}, {"vs_dice": "-1"}),
        (SWORD | PARRY, {"vs_off_hand": "1", "vs_talents": "Off-Hand Mastery"}, {}),
        (SWORD | PARRY, {"vs_dice": "-1", "vs_talents": "Weapon Expertise (Mace)"}, {}),
        (SWORD, {"vs_stance": "1"}, {"ap": "2"}),
        (SWORD, {"vs_talents": "Shield Cover"}, {}),
        (SWORD, {"talents": "Killing Angle"}, {}),
        (BOW, {"vs_talents": "Shield Cover"}, {"dice": "-1"}),
        (BOW, {"vs_talents": "Shield Cover", "cover": "substantial"}, {"dice": "-2"}),
        (BOW, {"vs_talents": "Shield Cover", "unaware": "1"}, {}),
        (BOW | PARRY, {"vs_talents": "Missile Guard"}, {"vs_dice": "1"}),
        (BOW, {"engaged": "1"}, {"dice": "-2"}),
        (BOW, {"engaged": "2", "talents": "Point-Blank Shot"}, {"dice": "-2"}),
        (BOW, {"action": "rapid-shot", "talents": "Weapon Expertise (Longbow)"}, {"dice": "-1"}),
        (BOW, {"talents": "Mighty Shot", "damage_modifier": "-1D4"}, {}),
        (BOW, {"talents": "Killing Angle", "unaware": "1"}, {}),
        (
            BOW | {"weapon": "light-crossbow"},
            {"talents": "Mighty Shot", "damage_modifier": "1D4"},
            {},
        ),
        (
            BOW,
            {"talents": "Mighty Shot", "damage_modifier": "1D4"},
            {"weapon": "", "damage": "1D10+1D4"},
        ),
        (PARRY | {"skill": "60"}, {"weapon": "unarmed", "talents": "Iron Fist"}, {"damage": "1D4"}),
        (
            PARRY | {"skill": "80"},
            {"weapon": "unarmed", "talents": "Iron Fist, Master Brawler"},
            {"damage": "1D6", "size": "heavy"},
        ),
    ],
)
def test_a_talent_comes_to_the_same_as_its_plain_numbers(inputs, with_talent, same_as):
    ours, plain = (figures("attack", inputs | each) for each in (with_talent, same_as))
    names = ("hurts", "major_wound", "mean_damage")
    assert [ours[name] for name in names] == [plain[name] for name in names]


@pytest.mark.parametrize(
    ("inputs", "criticals", "bonus", "named"),
    [
        ({"talents": "Favoured Weapon (Longsword)"}, 8, 1, "Favoured Weapon: +1 damage"),
        (
            {"talents": "Favoured Weapon (Longsword), Signature Weapon (Longsword)"},
            8,
            2,
            "Signature Weapon: +2 damage",
        ),
        ({"talents": "Killing Angle", "unaware": "1"}, 8, 2.5, "Killing Angle: +1D4 damage"),
        (
            {"talents": "Killing Angle, Master Assassin", "unaware": "1"},
            8,
            5,
            "Master Assassin: +2D4 damage",
        ),
        ({"talents": "Deadly Precision (Longsword)"}, 16, 0, "a Critical on 01–16"),
        ({"action": "ambusher", "unaware": "1", "talents": "Killing Angle"}, 80, 0, "on 01–80"),
    ],
)
def test_extra_damage_is_lost_on_a_critical(inputs, criticals, bonus, named):
    report = run("attack", SWORD | inputs)
    # 1D8+1D4 has a mean of 7, and 12 at most.
    mean = (criticals * 12 + (80 - criticals) * (7 + bonus)) / 100
    assert report["figures"]["mean_damage"] == pytest.approx(mean)
    assert named in report["text"]


@pytest.mark.parametrize("dice", [-2, -1, 1, 2])
def test_candidates_are_graded_by_the_doubled_range(dice):
    test = SkillTest(76, dice, critical_to=14)
    falls = [
        test.read([tens * 10 + units or 100 for tens in each]).grade
        for units in range(10)
        for each in product(range(10), repeat=test.tens_dice)
    ]
    assert test.odds() == {grade: Fraction(falls.count(grade), len(falls)) for grade in test.odds()}


def test_a_trip_does_no_damage_and_passes_a_parry_that_is_too_small():
    trip = SWORD | PARRY | {"action": "trip"}
    small, equal = (figures("attack", trip | {"vs_size": size}) for size in ("light", "medium"))
    hurts = figures("attack", SWORD | PARRY | {"vs_size": "light"})["hurts"]
    assert (small["mean_damage"], small["takes_effect"]) == (0, hurts)
    assert equal["takes_effect"] == figures("attack", SWORD | PARRY)["hurts"] < hurts


def test_subdue_knocks_out_or_does_the_least_and_a_critical_adds_nothing():
    inputs = {"skill": "60", "damage": "1D6+2", "ap": "1", "hp": "12", "action": "subdue"}
    found = figures("attack", inputs | {"talents": "Favoured Weapon (Club)"})
    # A 5 or a 6 on the die reaches the Major Wound Level. Otherwise 3 less 1 AP is lost.
    assert (found["takes_effect"], found["mean_damage"]) == pytest.approx((0.2, 0.4 * 2))
    assert run("attack", enter("attack", inputs, 1, 7))["headline"].endswith("is knocked out")
    assert figures("attack", enter("attack", inputs, 1, 6))["hp_lost"] == 2


@pytest.mark.parametrize(
    ("inputs", "needs"),
    [
        (BOW | {"action": "trip"}, "a close or unarmed attack"),
        (SWORD | {"action": "shield-rush"}, "a shield"),
        (SWORD | {"action": "ambusher"}, "unaware"),
        (SWORD | {"action": "disarm", "weapon": "unarmed"}, "a Close Combat weapon"),
        (BOW | {"action": "rapid-shot", "weapon": "heavy-crossbow"}, "a bow or a sling"),
    ],
)
def test_an_action_that_does_not_suit_the_attack_is_refused(inputs, needs):
    [error] = run("attack", inputs)["errors"]
    assert error["field"] == "action"
    assert needs in error["message"]


@pytest.mark.parametrize(
    ("inputs", "same_as"),
    [
        ({"dice": "-2", "talents": "tracker"}, {"dice": "-1"}),
        ({"dice": "-2", "talents": "tracker,terrain-expertise"}, {}),
        ({"dice": "-1", "talents": "tracker,terrain-expertise"}, {}),
        ({"dice": "-3", "conditions": "wounded", "talents": "silver-tongue"}, {"dice": "-3"}),
        ({"vs_skill": "50", "talents": "silent-step"}, {"vs_skill": "50", "vs_dice": "-1"}),
        ({"vs_skill": "50", "vs_talents": "silent-step"}, {"vs_skill": "50", "dice": "-1"}),
    ],
)
def test_a_talent_drops_a_penalty_die_and_never_gives_a_bonus(inputs, same_as):
    assert figures("test", {"skill": "60"} | inputs) == figures("test", {"skill": "60"} | same_as)


def offered(inputs):
    return answer("character", inputs).offers["character"]


def test_a_cards_talent_is_offered_for_its_own_skill_alone():
    facts = offered({"race": "elf", "natural_lore_points": "30"})
    inputs = {"skills": facts["skills"], "has_talents": facts["talents"], "dice": "-1"}
    assert "Terrain Expertise" not in run("test", inputs)["text"]
    counted = tap("test", inputs | {"using": "natural-lore"}, "Count Terrain Expertise")
    assert run("test", counted)["headline"].startswith("50%: ")
    assert "at -1P" in run("test", counted | {"using": "perception"})["headline"]


def test_a_card_gives_the_attack_calculator_the_talents_that_it_can_use():
    duellist = CALCULATOR.presets["Veteran duellist"] | {"earned_ip": "40"}
    duellist["talents"] += ", Shield Cover, Missile Guard"
    facts = offered(duellist)
    assert facts["attack_talents"].startswith("Favoured Weapon (Arming Sword), Signature")
    # A small shield gives no cover.
    assert facts["vs_talents"] == "Weapon Expertise (Arming Sword), Missile Guard"


@pytest.mark.parametrize(
    ("inputs", "dice"),
    [
        ({"talents": "steady-casting", "conditions": "wounded"}, 0),
        ({"talents": "steady-casting", "conditions": "fatigued"}, -1),
        ({"talents": "steady-casting", "conditions": "wounded", "dice": "1"}, 1),
        ({"talents": "steady-casting", "hampered": "1", "dice": "-1"}, 0),
        ({"talents": "shaping-expertise", "conditions": "wounded", "dice": "1"}, 0),
        ({"talents": "shaping-expertise", "veiled": "1"}, 0),
        ({"talents": "steady-casting,shaping-expertise", "conditions": "wounded,exhausted"}, -1),
        # Magnitude 5 is one above an Expert's Safe Magnitude.
        ({"talents": "shaping-expertise", "range": "2"}, -1),
        ({"talents": "shaping-expertise", "range": "2", "dice": "-1"}, -1),
    ],
)
def test_the_talents_of_a_caster(inputs, dice):
    spell = {"kind": "spell", "intensity": "3", "shaping": "80"}
    assert figures("enchantment", spell | inputs)["dice"] == dice


def test_a_saved_shaper_casts_with_their_talents():
    built = {"earned_ip": "10", "raises": "Shaping ×4", "talents": "Steady Casting"}
    card = campaign.saved(
        "Ana", "character", CALCULATOR.presets["Starting Shaper"] | built, wounded=1
    )
    view = campaign.Page("enchantment", {"intensity": "1"}, maker=card).view
    assert "Steady Casting: drops a Penalty die" in view["text"]


@pytest.mark.parametrize(
    ("more", "order"), [("", 12), (", DEX 14, INT 12", 15), (", Order 13", 13)]
)
def test_an_npcs_quick_reflexes_count_unless_the_line_gives_an_order(more, order):
    assert figures("npc", {"line": f"Scout 55 (Quick Reflexes{more})"})["combat_order"] == order


def test_a_field_surgeon_ends_wounded_at_once():
    patient = {"con": "14", "hp": "12", "hp_left": "1", "wound": "had-surgery"}
    days = [figures("adventure", patient | {"field_surgeon": on})["days_wounded"] for on in "01"]
    assert days == [2, 0]


@pytest.mark.parametrize("race", ["human", "elf", "dwarf", "orc", "goblin", "lizardfolk"])
def test_only_a_human_can_start_with_shaping_as_the_talents_page_says(race):
    most = run("character", {"race": race})["figures"]["ip_left"]
    most += sum(MOST_TRADED.values()) // POINTS_AN_IP
    assert (most >= SHAPING_TALENT.ip) == (race == "human")
