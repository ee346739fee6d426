import re
from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from crux_rules import RulesError
from crux_rules.crux.npcs.line import read_npc, write_npc
from crux_rules.crux.npcs.skills import ROLES, SKILL_NAMES

AMULET = "Amulet [Ward·Force/Motion; I1, D4, M5; continuous; 2 AP vs physical harm]"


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
    assert read_npc(write_npc(npc)) == npc


@pytest.mark.parametrize(
    "entry",
    ["Arrows 20", "Leather pouch", "chain", "healing potion 1D4", "ring worth 5 GP", "12", "Ward"],
)
def test_what_is_not_understood_is_plain_gear(entry):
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
        ("Guard 150", "from 0 to 100"),
        ("Guard 50 Spear 1D8 Leather 2", "skill comes before the gear"),
    ],
)
def test_an_unreadable_line_says_why(line, message):
    with pytest.raises(RulesError, match=re.escape(message)):
        read_npc(line)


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
    return Counter(re.findall(r"[^\W_]+", text))


@settings(max_examples=300)
@given(LINES | PHRASES | st.text())
def test_any_line_is_our_own_error_or_is_written_back_whole(line):
    try:
        npc = read_npc(line)
    except RulesError:
        return
    written = write_npc(npc)
    assert read_npc(written) == npc
    assert words(written) == words(line)
