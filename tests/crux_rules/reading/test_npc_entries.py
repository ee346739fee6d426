"""Each entry of an NPC's line is counted as it was meant, or is reported."""

import re
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from crux_rules.crux.combat.minor_npcs import npc_fighter
from crux_rules.crux.npcs.items import Sort
from crux_rules.reading.npcs.line import read_npcs


def read(line):
    [npc] = read_npcs(line)
    return npc


def doubts(npc):
    return " ".join([*npc.doubts, *(item.doubt for item in npc.items)]).strip()


def attacks(npc):
    """Each weapon in a fight, with all the dice that a hit rolls."""
    fighter = npc_fighter(npc)
    modifier = f" and {fighter.modifier}" * bool(fighter.modifier.pools)
    return [
        f"{each.name} {fighter.skill_with(each)}% {each.damage}{modifier}"
        for each in fighter.weapons
    ]


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("Thug 40 (Knife 1d6 + -1)", ["Knife 40% 1D6-1"]),
        ("Troll 40 (Club 1D6 + 2D6, DM +2D6)", ["Club 40% 1D6 and 2D6"]),
        ("Troll (Club 3D6, Claw 3D6)", ["Club 40% 1D6 and 2D6", "Claw 40% 1D6 and 2D6"]),
        ("Brute\nSTR 26 SIZ 26\nHP 23\nClub 40% 3D6", ["Club 40% 1D6 and 2D6"]),
        ("Troll 40 (Club 1D6 + DM, DM +2D6)", ["Club 40% 1D6 and 2D6"]),
        ("Troll 40 (Club 1D6, DM +1D6)", ["Club 40% 1D6 and 1D6"]),
        ("Imp 40 (Knife 1D4+1-1D6; DM -1D6)", ["Knife 40% 1D4+1 and -1D6"]),
        ("Troll 40 (Club — Close Combat 40%, 1D6 + 2D6, Light)", ["Club 40% 3D6"]),
        ("Troll 40 (Claw - Unarmed Combat 55%, 1D6, Heavy)", ["Claw 55% 1D6"]),
        ("Fencer 50 (Sabre 70%, 1D8)", ["Sabre 70% 1D8"]),
        ("Fencer 50 (Sabre, 70%, damage 1D8)", ["Sabre 70% 1D8"]),
        ("Fencer 50 (Sabre 1D8 at 70%; Mace 30%)", ["Sabre 70% 1D8", "Mace 30% 1D8"]),
        ("Troll 40 (Claw 1D6, regenerates 1D6 a round)", ["Claw 40% 1D6"]),
    ],
)
def test_an_attack_is_one_weapon_with_its_skill_and_its_modifier_once(line, expected):
    assert (attacks(read(line)), doubts(read(line))) == (expected, "")


@pytest.mark.parametrize(
    "line", ["Brute 40 (Club 3D6, DM +2D6)", "Troll (Club 4D6)", "Troll (Bite 3D6)"]
)
def test_dice_that_may_hold_the_modifier_are_queried(line):
    assert "The Damage Modifier, 2D6, is added on top" in doubts(read(line))


@pytest.mark.parametrize(
    ("entry", "attack"),
    [("Lance 1D10x2", "Lance 40% 1D10"), ("Spear (1D6+1) x2", "Spear 40% 1D6+1")],
)
def test_a_multiplier_is_queried_and_the_weapon_kept(entry, attack):
    npc = read(f"Knight 40 ({entry})")
    assert attacks(npc) == [attack]
    assert "Is ×2 a count?" in doubts(npc)


@pytest.mark.parametrize(
    ("line", "skills"),
    [
        (
            "Steward 50 (Dagger). Persistence, Influence and Trade 30%.",
            {"Persistence": 30, "Influence": 30, "Trade": 30},
        ),
        ("Sailor 45 (Athletics/Sailing 60)", {"Athletics": 60, "Sailing": 60}),
        ("Sailor 45 (Dodge & Riding at 60%, rope)", {"Dodge": 60, "Riding": 60}),
        ("Fencer 50 (Sabre 70%, 1D8)", {"Close Combat": 70}),
    ],
)
def test_a_rating_holds_for_every_skill_listed_before_it(line, skills):
    assert read(line).stated_skills == skills


@pytest.mark.parametrize(
    "entry", ["regenerates 1D6 a round", "Regeneration 1D6/round", "flees after 1D4 rounds"]
)
def test_what_a_creature_does_is_a_trait(entry):
    assert [item.text for item in read(f"Troll 40 (Claw 1D6, {entry})").all(Sort.TRAIT)] == [entry]


@pytest.mark.parametrize(
    "figures", [", 12HP 11CO", " 12 HP 11 CO", ", HP12 CO11", "; 12 hp order 11"]
)
def test_figures_need_no_commas(figures):
    npc = read(f"Monk 40 (Staff 1D8{figures})")
    assert (npc.hp, npc.combat_order, doubts(npc)) == (12, 11, "")


@pytest.mark.parametrize(
    "entry",
    [
        *("12", "HP 2D6", "healing potion 1D4", "1D6 rats", "Tactics 60", "+1B to hide", "Riding"),
        *("Longsword +1", "Leather +1", "Dodge 40/50", "Dodge -20%", "Sword 65%", "Sword 60 1D8"),
        *("Sword 1D8 or 1D10", "Shield 4 AP", "Mace 99D100", "Club 1D6 + DM", "AP 0/1"),
        "Club 1D6 + 1D4, DM +2D6",
    ],
)
def test_a_figure_that_is_not_counted_is_reported(entry):
    assert doubts(read(f"Guard 50 ({entry})"))


@pytest.mark.parametrize("line", ["Guard (Spear 1D8) 50", "Guard 50 (Mace). He has about 30 HP."])
def test_a_figure_outside_the_list_is_reported(line):
    assert doubts(read(line))


TERMS = [
    *("Sword", "Longsword", "Leather", "Shield", "Ward", "hide", "Dodge", "rope", "HP", "AP", "CO"),
    *("STR", "DM", "Close Combat", "damage", "vs", "@", "@", "@%", "1D@", "1D@", "+@", "+1D@"),
]
ENTRIES = st.lists(
    st.tuples(st.sampled_from(TERMS), st.sampled_from([" ", " ", " ", ", ", "; ", " and ", "/"])),
    min_size=1,
    max_size=6,
).map(lambda pairs: "".join(term + joint for term, joint in pairs))


def values(npc):
    return [replace(item, text="") for item in npc.items], npc.count


@settings(max_examples=400)
@given(ENTRIES, st.sampled_from(["Guard 50 ({})", "Guard\nSTR 10 SIZ 10\nMace 50%\n{}"]))
def test_every_number_is_used_or_reported(entries, layout):
    """A number is used if changing it changes what was read. A count, as in 6 rope, is shown."""
    npcs = read_npcs(layout.format(entries.replace("@", "6")))
    for at in (found.start() for found in re.finditer("@", entries)):
        changed = f"{entries[:at]}8{entries[at + 1 :]}".replace("@", "6")
        others = read_npcs(layout.format(changed))
        is_used = list(map(values, npcs)) != list(map(values, others))
        items = [item for npc in others for item in npc.items if "8" in item.text]
        is_told = any(item.doubt or re.match("8 [A-Za-z]", item.text) for item in items)
        assert is_used or is_told or any(item.sort is Sort.TRAIT for item in items)


@given(ENTRIES)
def test_the_line_that_a_card_shows_reads_back_the_same(entries):
    npc = read(f"3 Guards 50 ({entries.replace('@', '6')})")
    assert read(npc.line) == npc
