import pytest

from calculators import run
from calculators.crux.npc import CALCULATOR
from calculators.kit.answer import Button, Section
from calculators.kit.answer.view import view

GUARD = "Human Guard 50 (Shortsword 1D6+1, Leather 2)"
SCHOLAR = (
    "Elven Scholar 70 (Dagger 1D4+1, 2 GP, Warding Amulet "
    "[Ward·Force/Motion; I1, D4, M5; continuous; 2 AP vs physical harm])"
)
DOCTOR = "Goblin Witch Doctor 60 (Dagger 1D4+1; Shaping 50%: Conjure·Fire, Alter·Flesh, Bend·Mind)"


def ask(line, **inputs):
    return run("npc", {"line": line, **inputs})


@pytest.mark.parametrize(
    ("line", "rating", "ap", "shown"),
    [
        (
            GUARD,
            50,
            2,
            [
                "Close Combat, Perception: 50%",
                "Dodge, Resilience, Ranged Combat: 40%",
                "Persistence: 30%",
                "Anything else: 20%",
                "Weapons: Shortsword 1D6+1",
            ],
        ),
        (
            SCHOLAR,
            70,
            2,
            [
                "Lore, Language: 70%",
                "Persistence, Healing: 60%",
                "Close Combat | 40%",
                "Coin: 2 GP",
                "Magnitude by its dials: 5, as stated",
                "the bearer commits: 5 PP",
            ],
        ),
        (
            DOCTOR,
            60,
            0,
            [
                "Healing: 60%",
                "Shaping (stated): 50%",
                "Persistence | 40%",
                "Resilience | 40%",
                "Dodge | 40%",
                "Cells: Conjure·Fire, Alter·Flesh, Bend·Mind",
            ],
        ),
    ],
)
def test_the_chapters_three_examples(line, rating, ap, shown):
    report = ask(line)
    assert report["figures"] == {
        "rating": rating,
        "hp": 10,
        "mwl": 5,
        "combat_order": 10,
        "ap": ap,
        "count": 1,
    }
    for text in [*shown, "a suggestion", f"The line: {line}"]:
        assert text in report["text"]
    assert "Warning" not in report["text"]
    assert "Breaks a rule" not in report["text"]


def test_stated_hp_and_order_replace_the_usual_and_start_the_tracker():
    answer = CALCULATOR.evaluate({"line": "Clerk 60 (HP 4/12, Wounded; Order 6)"}).answer
    assert answer.figures().items() >= {"hp": 12, "combat_order": 6}.items()
    ranges = {each.name: (each.start, each.high) for each in answer.trackers}
    assert (ranges["hp"], ranges["wounded"]) == ((4, 12), (1, 1))


@pytest.mark.parametrize(
    ("line", "shown"),
    [
        (SCHOLAR.replace("M5", "M3"), "says Magnitude 3, but its dials add up to 5"),
        (SCHOLAR.replace("2 AP", "6 AP"), "says 6 AP, but its Intensity gives 2"),
        (SCHOLAR.replace("continuous", "activated"), "not counted until it is used: 2 AP"),
        (SCHOLAR.replace("I1, D4, M5; ", ""), "was not fully read"),
        (
            "Seer 60 (Shaping 60%: Scry.Fate, Bend*Mind, Ward-Fire)",
            "Scry·Fate, Bend·Mind, Ward·Fire",
        ),
        ("Seer 60 (Shaping 40% [Scry·Fate, Bend·Mind])", "Cells: Scry·Fate, Bend·Mind"),
        ("Seer 60 (Shaping 60%: Scry·Cheese)", "A cell is a Technique and a Form"),
        ("Guard 50 (HP 12, HP 14)", "HP is given more than once"),
        ("Guard 50 (Dodge 65%, Lore (Law) 20)", "Dodge (stated): 65%"),
        ("Guard 50 (Spear 1D8) Takes bribes.", "Note: Takes bribes"),
        ("Guard 50 (Spear 1D8)\nThug (Club 1D6)", "Not understood: Thug (Club 1D6)"),
        ("Wolf 55 (Bite 1D8, Buff coat 1)", "For armour write 1 AP"),
        ("Bandit 45 (Shield 4 AP)", "Shield 4 AP: Shield, no AP"),
        ("Old Tom, 70, Sailor 40 (Knife 1D4)", "40 is taken as the skill, and 70 as part"),
        ("Ratcatcher 15", "Whatever fits the role: 15%"),
        ("Ratcatcher 15", "anything else: 0%"),
    ],
)
def test_what_the_card_says(line, shown):
    assert shown in ask(line)["text"]


def press(inputs, spoken):
    blocks = CALCULATOR.evaluate(inputs).answer.blocks
    (folded, _) = (each for each in blocks if isinstance(each, Section) and each.style == "folded")
    cells = (cell for row in folded.blocks[0].rows for cell in row)
    (button,) = (each for each in cells if isinstance(each, Button) and each.spoken == spoken)
    return {**inputs, **button.sets}


def test_buttons_move_a_skill_one_step_at_a_time():
    inputs = {"line": GUARD}
    for spoken in ("Raise Riding", "Raise Riding", "Lower Close Combat"):
        inputs = press(inputs, spoken)
    text = run("npc", inputs)["text"]
    assert "Close Combat, Dodge, Resilience, Ranged Combat, Riding: 40%" in text
    assert "with your changes" in text


def test_moved_skills_stay_with_the_npc_that_they_were_moved_for():
    moved = press({"line": GUARD}, "Lower Close Combat")
    old_link = view(CALCULATOR, {"line": GUARD, "ladder": "close-combat:3"})["inputs"]
    for inputs in (moved, old_link):
        orc = run("npc", inputs | {"line": "Orc Warrior 80 (Greataxe 2D8, Chainmail 5)"})["text"]
        assert "Close Combat | 80%" in orc
        assert "were for another NPC" in orc
        assert "with your changes" in run("npc", inputs | {"line": "Human Guard 60"})["text"]


def test_every_npc_of_several_gets_a_card():
    figures = ask("Captain 65 (Leather 2)\n6 Pirates 45 (Hook 1D4)")["figures"]
    assert figures.items() >= {"rating": 65, "count": 1, "npc2_rating": 45, "npc2_count": 6}.items()


HOUSE = {
    "armour": {"leather": {"ap": 3}, "Buff coat": {"ap": 1, "enc": 1}},
    "weapons": {"Arquebus": {"damage": "2D8", "size": "light", "use": "missile"}},
    "creatures": {"pirate": {"plunder": 2, "pow": 10}},
}


@pytest.mark.parametrize(
    ("line", "book_ap", "house_ap", "shown"),
    [
        ("Guard 50 (Leather)", 2, 3, "Leather: Worn armour, 3 AP (house rule)"),
        ("Guard 50 (Leather 2)", 2, 2, "Leather is 3 AP at this table, but the line's own"),
        ("Guard 50 (Sword 1D8 and buff coat)", 0, 1, "buff coat: Worn armour, 1 AP (house rule)"),
        ("Guard 50 (Buff coat 2)", 0, 2, "Buff coat is 1 AP at this table"),
        ("Bandit 50 (Arquebus)", 0, 0, "Arquebus: Weapon, 2D8 (house rule)"),
        ("Bandit 50 (Arquebus)", 0, 0, "Ranged Combat | 50%"),
        ("6 Pirates 45", 0, 0, "Plunder Rating, pirate: 2 (house rule)"),
    ],
)
def test_house_rules_reach_the_line(line, book_ap, house_ap, shown):
    book, house = ask(line), run("npc", {"line": line}, HOUSE)
    assert (book["figures"]["ap"], house["figures"]["ap"]) == (book_ap, house_ap)
    assert shown.lower() in house["text"].lower()
    assert shown.lower() not in book["text"].lower()


def test_a_weapon_from_the_table_needs_no_dice():
    assert (
        "Weapons: longsword 1D8; 2 daggers 1D4+1" in ask("Guard 50 (longsword, 2 daggers)")["text"]
    )


def test_a_saved_npc_can_take_a_test_and_make_an_item():
    line = "Seer 60 (Shaping 55%: Scry·Fate; POW 14; INT 15; Enchanter; Lore (Law) 70%)"
    offers = CALCULATOR.evaluate({"line": line}).answer.offers
    assert offers["maker"].items() >= {"shaping": "55", "pow": "14", "enchanter": "1"}.items()
    asked = {"name": "Ysolde", "skills": offers["npc"]["skills"], "using": "lore"}
    assert run("test", asked)["figures"]["succeeds"] == 0.7
    assert "To roll: Ysolde: Lore 70%" in run("test", asked)["text"]
    assert run("test", asked | {"skill": "30"})["figures"]["succeeds"] == 0.3


@pytest.mark.parametrize("ladder", ["dodge", "juggling:1", "dodge:11", "dodge:1,dodge:2"])
def test_a_bad_ladder_is_an_error(ladder):
    assert [error["field"] for error in ask(GUARD, ladder=ladder)["errors"]] == ["ladder"]


def test_an_unclosed_bracket_is_an_error_beside_the_line():
    (error,) = ask("Guard 50 (Spear")["errors"]
    assert error["field"] == "line"
    assert "character 10" in error["message"]


@pytest.mark.parametrize(
    ("gear", "hp", "ap"),
    [
        ("Amulet [4 AP vs elemental harm]; Leather 2", 10, 2),
        ("Amulet, 4 AP vs fire, Leather 2", 10, 2),
        ("Spear 1D8; healing potion, 4 HP; Leather 2", 10, 2),
        ("Spear 1D8; Warhorse, 25 HP, 3 AP; Leather 2", 10, 2),
        ("Warhorse [25 HP, 3 AP], Leather 2", 10, 2),
        ("Spear 1D8, 14 HP, 3 AP", 14, 3),
        ("Spear 1D8; 14 HP, 3 AP", 14, 3),
    ],
)
def test_only_the_npcs_own_physical_points_count(gear, hp, ap):
    figures = run("npc", {"line": f"Guard 50 ({gear})"})["figures"]
    assert (figures["hp"], figures["ap"]) == (hp, ap)


def test_the_working_shows_a_ward_that_is_not_counted():
    assert "Ward 2 vs cold: not counted" in ask("Guard 50 (Ward 2 vs cold)")["text"]


@pytest.mark.parametrize(
    ("gear", "hinted"), [("spear", True), ("spear 1D8, rope", False), ("no weapon, rope", False)]
)
def test_gear_with_no_weapon_gets_a_hint(gear, hinted):
    assert ("add its damage" in ask(f"Guard 50 ({gear})")["text"]) == hinted


def test_what_is_not_understood_is_named_beside_the_field_and_the_card_stands():
    shown = view(CALCULATOR, {"line": "Guard 50 (Mace)\nKnight 60 (Lance 1D10x2, Tactics 60)"})
    assert shown["cautions"] == {"line": "Not fully understood: “Lance 1D10x2”, “Tactics 60”."}
    assert (shown["errors"], len(shown["card"]["creatures"])) == ([], 2)
    assert view(CALCULATOR, {"line": SCHOLAR})["cautions"] == {"line": ""}


def test_a_stat_block_does_not_renumber_the_creatures_after_it():
    """A card saved when each of these lines was an NPC has the thief's wounds under 3."""

    def numbers(inputs):
        return {each.name: each.line for each in CALCULATOR.evaluate(inputs).answer.creatures}

    old = {"line": "Chief\nSTR 14 CON 13\nDEX 12 SIZ 12\nThief 40"}
    assert numbers(old) == {"Chief": 1, "Thief": 3}
    new = {"line": "Thief 40\nChief\nSTR 14 CON 13 DEX 12 SIZ 12"}
    new |= CALCULATOR.refit(CALCULATOR.parse(old), CALCULATOR.parse(new))
    assert numbers(new) == {"Chief": 1, "Thief": 3}
