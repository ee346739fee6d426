"""A creature's name, with no skill number, as an NPC line."""

import pytest

from calculators import run
from crux_rules import RulesError
from crux_rules.crux.combat.minor_npcs import npc_fighter
from crux_rules.reading.npcs.line import read_npcs


@pytest.mark.parametrize(
    ("text", "read"),
    [
        ("a troll", ["1 Troll"]),
        ("three wolves", ["3 Wolf"]),
        ("Wolves (3)", ["3 Wolf"]),
        ("Troll,\nOgre,", ["1 Troll", "1 Ogre"]),
        ("Ogre (HP 30) x2", ["2 Ogre"]),
        ("2 lizardmen", ["2 Lizardfolk"]),
        ("Medium Elemental", ["1 Elemental"]),
        ("- Troll\r\n- 3 Wolves\r\n", ["1 Troll", "3 Wolf"]),
        ("Troll, 3 Wolves and 2 ogres (HP 30, Mace)", ["1 Troll", "3 Wolf", "2 Ogre"]),
        ("Guard 50\nTroll\nThief 60", ["minor", "1 Troll", "minor"]),
        ("Bandit\nSTR 12 CON 12 SIZ 12\nSword 50% 1D8\nTroll", ["minor", "1 Troll"]),
        ("Troll 40", ["minor"]),
        ("Troll (old) 40", ["minor"]),
        ("Troll\n40 (Club)", ["minor"]),
        ("Troll\nSTR 26 CON 20 SIZ 26\nClub 40%", ["minor"]),
        ("Goblins\nGuard 50\nThief 60", ["minor", "minor"]),
    ],
)
def test_only_a_name_with_no_skill_is_the_creature(text, read):
    npcs = read_npcs(text)
    assert [f"{npc.count} {npc.creature.name}" if npc.creature else "minor" for npc in npcs] == read


@pytest.mark.parametrize(
    ("line", "figures"),
    [
        ("Ogre (HP 30)", {"max_hp": 30, "mwl": 15, "ap": 2}),
        ("Ogre (CON 23)", {"max_hp": 23}),
        ("Ogre (HP 5/18, Wounded)", {"hp": 5, "wounded": True}),
        ("Ogre (AP 4)", {"ap": 4}),
        ("Vampire (Platemail)", {"ap": 6, "order": 3}),
        ("Goblin (no armour)", {"ap": 0, "order": 14}),
        ("Orc (Dodge 60)", {"dodge": 60, "close": 40}),
        ("Skeleton", {"unarmed": 24}),
        ("Holy Warrior (Longbow)", {"ranged": 100, "close": 35}),
        ("Ghost (PP 5)", {"max_hp": 5}),
        ("Troll 40", {"max_hp": 10, "profile": ""}),
    ],
)
def test_the_brackets_change_the_profile(line, figures):
    [npc] = read_npcs(line)
    assert {name: getattr(npc_fighter(npc), name) for name in figures} == figures
    assert not npc.doubts and not any(item.doubt for item in npc.items)


@pytest.mark.parametrize("line", ["Troll (Claw 1D8)", "Troll (Claw 1D8+2D6)"])
def test_its_own_attack_with_other_dice_keeps_its_size_and_one_modifier(line):
    troll = npc_fighter(*read_npcs(line))
    claw, club = troll.weapons
    assert (str(claw.damage), claw.size.label, club.name) == ("1D8", "Heavy", "Club")
    assert str(troll.modifier) == "2D6"


@pytest.mark.parametrize("line", ["Dire Wolf", "2D6 Wolves", "Wolf HP 30"])
def test_a_name_that_is_only_part_of_the_line_is_not_guessed_at(line):
    with pytest.raises(RulesError, match="For the bestiary's Wolf"):
        read_npcs(line)


@pytest.mark.parametrize("line", ["Wolves", "Ogre (30)", "Foes:\nTroll"])
def test_what_is_not_counted_is_said(line):
    [npc] = read_npcs(line)
    assert npc.doubts or any(item.doubt for item in npc.items)


def test_a_creature_between_lines_moves_no_one_elses_place_on_a_card():
    assert [npc.place for npc in read_npcs("Guard 50\nTroll\nThief 60")] == [0, 2, 1]


def test_an_individual_has_the_figures_of_its_dice_and_a_line_that_gives_them_again():
    rolls = "str.36,con.27,dex.12,siz.36,int.9,pow.3,cha.2"
    rolled = run("npc", {"line": "Troll (Mace)", "rolls": rolls})
    assert rolled["figures"].items() >= {"hp": 32, "mwl": 16, "combat_order": 11}.items()
    assert "PP: 3\n" in rolled["text"] and "DM +3D6" in rolled["text"]
    line = rolled["text"].rpartition("The line: ")[2]
    assert run("npc", {"line": line})["figures"] == rolled["figures"]


def test_a_seed_rolls_only_the_scores_that_vary_and_are_not_stated():
    reports = [run("npc", {"line": "Wolf (SIZ 10)", "seed": seed}) for seed in range(20)]
    assert len({report["figures"]["hp"] for report in reports}) > 3
    assert all("SIZ: 10\n" in each["text"] and "INT: 5\n" in each["text"] for each in reports)


@pytest.mark.parametrize(("power", "shaping"), [(14, 70), (9, 45), (24, 100)])
def test_a_magic_spirits_shaping_follows_its_pow(power, shaping):
    [npc] = read_npcs(f"Magic Spirit (POW {power})")
    assert npc.stated_skills["Shaping"] == shaping
