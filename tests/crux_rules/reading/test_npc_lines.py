import re

import pytest
from hypothesis import strategies as st

from crux_rules import RulesError
from crux_rules.crux.npcs.skills import ROLES, SKILL_NAMES, suggest_ladder
from crux_rules.reading.npcs.line import read_npcs
from tests.support.fuzzing import fuzz

AMULET = "Amulet [Ward·Force/Motion; I1, D4, M5; continuous; 2 AP vs physical harm]"


def read_npc(line):
    [npc] = read_npcs(line)
    return npc


@pytest.mark.parametrize(
    ("line", "description", "rating", "items"),
    [
        ("Human Miner 40", "Human Miner", 40, ""),
        ("Guard 55 (no weapon)", "Guard", 55, "lack: no weapon"),
        (
            "**Orc Caravan-Guard 65 (Greataxe `2D8`, Heavy; Leather 2; Adrenaline Surge).**",
            "Orc Caravan-Guard",
            65,
            "weapon: Greataxe 2D8, Heavy | armour: Leather 2 | talent: Adrenaline Surge",
        ),
        (
            "Ysolde — Human Warden 50 (Spear 1d8, Medium; Ringmail 3; Order 6)",
            "Ysolde — Human Warden",
            50,
            "weapon: Spear 1d8, Medium | armour: Ringmail 3 | order: Order 6",
        ),
        (
            "Goblin Driver 60 (Sling 1D6, 50 m; Blind Sight [heat])",
            "Goblin Driver",
            60,
            "weapon: Sling 1D6, 50 m | talent: Blind Sight [heat]",
        ),
        (
            "Dwarf Pit Boss 70 (Pick as Club 1D6; Blind Sight (heat), Earth Sense)",
            "Dwarf Pit Boss",
            70,
            "weapon: Pick as Club 1D6 | talent: Blind Sight (heat) | talent: Earth Sense",
        ),
        (
            "Human Clerk 60 (Dagger 1D4+1; healing kit, 4 uses; HP 4/12, Wounded)",
            "Human Clerk",
            60,
            "weapon: Dagger 1D4+1 | gear: healing kit, 4 uses | hp: HP 4/12 | condition: Wounded",
        ),
        (
            "Elf Seer 60 (Shaping 60%: Scry.Fate, Bend*Mind, Ward-Fire)",
            "Elf Seer",
            60,
            "skill: Shaping 60%: Scry.Fate | cells: Bend*Mind | cells: Ward-Fire",
        ),
        ("- Guard 2: 50% [1,200 SP]", "Guard 2", 50, "coin: 1,200 SP"),
        ("Guard (elite) 50, Mace 1D6", "Guard (elite)", 50, "weapon: Mace 1D6"),
        ("Guard 50, 2 GP, Leather 2", "Guard", 50, "coin: 2 GP | armour: Leather 2"),
    ],
)
def test_lines_as_gms_write_them(line, description, rating, items):
    npc = read_npc(line)
    assert (npc.description, npc.rating) == (description, rating)
    assert " | ".join(f"{each.sort.name.lower()}: {each.text}" for each in npc.items) == items


@pytest.mark.parametrize(
    "entry",
    ["Arrows 20", "Leather pouch", "chain", "2 torches", "ring worth 5 GP", "Ward"],
)
def test_what_has_no_game_figure_is_plain_gear(entry):
    assert [item.sort.name for item in read_npc(f"Guard 50 ({entry})").items] == ["GEAR"]


@pytest.mark.parametrize(
    ("entries", "ap"),
    [
        ("Chain mail", 5),
        ("leather armor", 2),
        ("Plate", 6),
        ("Plate armour", 6),
        ("Scale armor", 4),
        ("Leathers", 2),
        ("Studded Leather (3 AP)", 3),
        ("Leather 2, Ringmail 3", 3),
        ("Leather 2, Scaled Hide", 3),
        (f"Leather 2, {AMULET}", 2),
        (f"Ringmail 3, {AMULET}", 3),
        (f"Scaled Hide, {AMULET}", 2),
        (f"Leather 2; Scaled Hide; {AMULET}", 3),
        ("Leather 2, Ward 4", 4),
        ("Longbow 1D10, Leather 2, Shield 4 AP", 2),
        ("Leather shield 3", 0),
        ("Bite 1D8, Fur 1", 1),
        ("Thick hide 3, Leather 2", 5),
        ("Hide armour 3, Leather 2", 3),
        ("Ward 4 vs elemental harm", 0),
        ("Ward 2 vs cold", 0),
        ("Lightning Ward 2", 0),
        ("Novice's Ward 2", 2),
        ("Ring of Ward 2 (activated)", 0),
        ("Ward 2, 3 charges", 0),
        ("Amulet [Ward·Earth; I1, D4, M5; continuous; 2 AP vs fire]", 0),
        ("Amulet [Ward·Earth; I1, D4, M5; continuous; 2 AP vs physical harm, not fire]", 2),
        ("Amulet [Ward·Earth; I1, D4, M5; continuous; 2 AP, and cold to the touch]", 2),
        ("Ring [Ward·Fire; I2, D4, M6; continuous]", 0),
        ("Ring [Ward·Force; I2, D4, M6; activated; 4 AP vs physical harm]", 0),
        ("Ringmail 3 [Ward·Fire; I2, D4, M6; continuous; 4 AP vs elemental harm]", 3),
    ],
)
def test_protection_is_the_higher_of_ward_and_physical(entries, ap):
    assert read_npc(f"Guard 50 ({entries})").ap == ap


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("Guard 50 (Spear 1D8", "“(” at character 10 is never closed: “(Spear 1D8"),
        ("Guard 50 (Ring [Ward·Fire; I1, rope)", "“[” at character 16 is never closed"),
        ("Guard 50 Spear)", "“)” at character 15 closes nothing"),
        ("Guard (Spear 1D8)", "no role followed by a skill"),
        ("Gate guard 45 spear, chainmail", "Put what follows the skill in brackets"),
        ("Guard 50.5", "no role followed by a skill"),
        ("Guard -50", "no role followed by a skill"),
        ("6 Guards 50 x4", "two counts"),
        ("1D6 Guards 50", "Roll for how many"),
        ("Guard 150", "from 0 to 100"),
        ("Guard 50 Spear 1D8 Leather 2", "skill comes before the gear"),
    ],
)
def test_an_unreadable_line_says_why(line, message):
    with pytest.raises(RulesError, match=re.escape(message)):
        read_npc(line)


@pytest.mark.parametrize(
    "joint", [" and ", " & ", "/", " / ", ". ", ".", "\n", "\r\n", " ", " + ", ", and ", " with "]
)
def test_entries_may_be_joined_in_any_way(joint):
    for entries in (["Sword 1D8", "Leather 2"], ["Leather 2", "Sword 1D8+1", "HP 12"]):
        npc = read_npc(f"Guard 50 ({joint.join(entries)})")
        assert ([item.text for item in npc.items], npc.ap) == (entries, 2)


@pytest.mark.parametrize(
    "entry", ["Ball and Chain 1D8", "Sword 1D8 + 1D4 fire", "Ward 2 vs fire and cold", "HP 4/12"]
)
def test_a_joining_word_inside_an_entry_does_not_split_it(entry):
    assert [item.text for item in read_npc(f"Guard 50 ({entry})").items] == [entry]


@pytest.mark.parametrize(
    ("line", "rating", "count", "doubted"),
    [
        ("Old Tom, age 70, Sailor 40 (Knife 1D4)", 40, 1, False),
        ("Old Tom, 70, Sailor 40 (Knife 1D4)", 40, 1, True),
        ("Old Tom (70), Sailor 40", 40, 1, True),
        ("Bandit, level 3, 45% (Club 1D6)", 45, 1, False),
        ("Guard 2, 50 (Sword 1D8)", 50, 1, False),
        ("Guard 2, Archer 50 (Bow 1D8)", 50, 1, False),
        ("Guard 50, Dodge 60% (Sword 1D8)", 50, 1, False),
        ("Guard, HP 12, 50 (Sword 1D8)", 50, 1, True),
        ("6 Pirates 45 (Hook 1D4)", 45, 6, False),
        ("“6 Pirates 45 (Hook 1D4)”", 45, 6, False),
        ("Six pirates 45", 45, 6, False),
        ("6x Pirate 45", 45, 6, False),
        ("Pirate 45 x6 (Hook 1D4)", 45, 6, False),
        ("Pirate 45 (Hook 1D4) ×6", 45, 6, False),
        ("Pirates (6) 45", 45, 6, False),
        ("3 Fingers Jack 45", 45, 3, True),
        ("1. Guard 50", 50, 1, False),
    ],
)
def test_which_number_is_the_skill_and_which_the_count(line, rating, count, doubted):
    npc = read_npc(line)
    assert (npc.rating, npc.count, bool(npc.doubts)) == (rating, count, doubted)


@pytest.mark.parametrize(
    ("line", "skill"),
    [
        ("Orc Brute 65 (Greataxe 2D8)", "Close Combat"),
        ("Bugbear 65 (Club 1D6)", "Close Combat"),
        ("6 Mercenaries 65", "Close Combat"),
        ("6 Pirates 65", "Close Combat"),
        ("Bandit 65 (Longbow 1D10)", "Ranged Combat"),
        ("Wolf 65 (Bite 1D8)", "Unarmed Combat"),
        ("Dock Hand 40 (Hook 1D4). Athletics 65%; Swimming 50%.", "Athletics"),
        ("Dock Hand 40 (Hook 1D4). Athletics 60%; Swimming 65%.", "Swimming"),
    ],
)
def test_a_fighter_fights_at_the_specialty_and_a_stated_skill_stands(line, skill):
    assert suggest_ladder(read_npc(line)).ratings[skill] == 65


@pytest.mark.parametrize("between", ["\n", "\r\n\r\n- ", " ", ". ", "; ", ", ", " and ", "\n2) "])
def test_npcs_pasted_together_are_all_read(between):
    lines = [
        "Guard 50 (Sword 1D8)",
        "Old Tom, age 70, Sailor 40 (Leather 2)",
        "3 Wolves 55 (Fur 1)",
    ]
    read = [(npc.rating, npc.count, npc.ap) for npc in read_npcs(between.join(lines))]
    assert read == [(50, 1, 0), (40, 1, 2), (55, 3, 1)]


def test_a_list_under_an_npc_is_that_npcs():
    npc = read_npc("Guard 50\n- Sword 1D8\n- Leather 2\n- rope\nSwimming 40%")
    assert [item.sort.name for item in npc.items] == ["WEAPON", "ARMOUR", "GEAR", "SKILL"]


def test_weapons_and_statistics_are_data():
    npc = read_npc("Ogre 60 (Great club (2d6 + 1), Heavy, DM -1D4, DEX 12, 14 PP)")
    assert (npc.items[0].name, str(npc.items[0].weapon.damage)) == ("Great club", "2D6+1")
    assert (str(npc.damage_modifier), npc.statistics) == ("-1D4", {"DEX": 12, "PP": 14})


def test_every_suggested_skill_exists():
    named = {skill for rungs in ROLES.values() for rung in rungs for skill in rung.split(", ")}
    assert named <= set(SKILL_NAMES)


WORDS = st.sampled_from(
    [
        *("Guard", "Spear", "1D8", "Heavy", "Leather", "2", "50", "200", "GP", "HP", "4/12"),
        *("Order", "Shaping", "Bend*Mind", "I1", "M5", "Wounded", "Ward", "AP", "Dodge", "**"),
        *"é²`_%:.-—,,;;",
        *" " * 12,
        AMULET,
    ]
)
PHRASES = st.recursive(
    st.lists(WORDS, max_size=8).map("".join),
    lambda inner: st.tuples(inner, st.sampled_from(["()", "[]"]), inner, inner).map(
        lambda parts: f"{parts[0]}{parts[1][0]}{parts[2]}{parts[1][1]}{parts[3]}"
    ),
    max_leaves=6,
)
LINES = st.builds("{} Guard 50 ({}){}".format, PHRASES, PHRASES, PHRASES)


def words(text):
    return set(re.findall(r"[A-Za-z]{3,}", text))


@fuzz(read_npcs, LINES | PHRASES | st.text(), least_parsed=30, examples=200)
def test_any_line_is_our_own_error_or_loses_no_word(line, npcs):
    kept = [(npc.description, npc.remark, *(each.text for each in npc.items)) for npc in npcs]
    assert words(repr(kept)) >= words(line) & {"Guard", "Spear", "Leather", "Dodge", "Ward"}
