from dataclasses import replace

import pytest

from crux_rules.crux.combat.fighters import Body
from crux_rules.crux.combat.minor_npcs import npc_fighter
from crux_rules.crux.npcs.items import Sort
from crux_rules.reading.npcs.line import read_npcs

CHIEF = "Bandit chief\nSTR 14 CON 13 SIZ 12\nHP 13\nSword 65% damage 1D8+1D4"
PROFILE = """### Bog Hulk

**Tags:** Corporeal, Undead.

A heap of peat and old bones that walks by night.

**Characteristics:** STR 26; CON 20; DEX 7; SIZ 26; INT 6; POW 11; CHA 7.

**Derived:** HP 23; MWL 12; PP 11; Movement 15 m ground, 7 m swim; Combat Order 7; \
AP 3 hide; DM +2D6.

**Skills:** Dodge 25%; Culture (Local) 30%; Close Combat 40%; Unarmed Combat 55%.

**Attacks:** Club — Close Combat 40%, `1D6 + DM`, Light; \
Claw — Unarmed Combat 55%, `1D6 + 2D6`, Heavy.

**Talents:** None.

**Abilities:** **Mending:** It gets back `1D6` HP on each turn, even while Wounded.
"""
COPIED_PAGE = (
    "Bog Hulk|A heap of peat and old bones that walks by night.|corporeal|undead|STR|26|CON|20|"
    "DEX|7|SIZ|26|INT|6|POW|11|CHA|7|HP|23|Movement|15 m|Combat Order|7|AP|3 hide|DM|+2D6|Skills|"
    "Dodge 25%|Attacks|Club — Close Combat 40%, 1D6 + 2D6, Light|"
    "Claw — Unarmed Combat 55%, 1D6 + 2D6, Heavy|Talents|None.|Plunder|1|Abilities|"
    "Mending: It gets back 1D6 HP on each turn, even while Wounded."
).replace("|", "\n")


def figures(npc):
    assert not npc.doubts
    assert [item.text for item in npc.items if item.doubt] == []
    fighter = npc_fighter(npc)
    attacks = [f"{each.name} {fighter.skill_with(each)}% {each.damage}" for each in fighter.weapons]
    return npc.description, npc.rating, npc.hp, npc.ap, str(fighter.modifier), attacks


@pytest.mark.parametrize(
    "text",
    [
        CHIEF,
        CHIEF.replace("\n", "\r\n\r\n"),
        CHIEF.replace("HP 13\n", ""),
        CHIEF.replace("+1D4", ""),
        "Bandit chief: STR 14, CON 13, SIZ 12. Sword 65% (1D8+1D4)",
        "Bandit chief\n14 STR 13 CON 12 SIZ\nAttacks: Sword 65%, damage 1D8+db",
        "Bandit chief\nSTR 3D6 (14)\nCON 13 (3D6)\nSIZ 12\nHit Points: 13\nSword 65% 1D8",
        "Bandit chief\n| STR | CON | SIZ |\n|---|---|---|\n| 14 | 13 | 12 |\n| Sword | 65% | 1D8 |",
        "Bandit chief\nSTR\tCON\tSIZ\n14\t13\t12\nWeapon\tSkill\tDamage\nSword\t65%\t1D8+1D4",
        "Bandit chief\nHP 13 Damage Bonus: +1D4\nSword 65% 1D8+1D4",
    ],
)
def test_a_d100_stat_block_is_one_npc(text):
    [npc] = read_npcs(text)
    assert figures(npc) == ("Bandit chief", 65, 13, 0, "1D4", ["Sword 65% 1D8"])


@pytest.mark.parametrize("text", [PROFILE, COPIED_PAGE])
def test_the_authors_layout(text):
    [npc] = read_npcs(text)
    assert figures(npc) == ("Bog Hulk", 55, 23, 3, "2D6", ["Club 40% 1D6", "Claw 55% 1D6"])
    fighter = npc_fighter(npc)
    assert (fighter.order, fighter.dodge, fighter.wounded) == (7, 25, False)
    assert fighter.body is Body.NONLIVING
    assert npc.all(Sort.TRAIT)[-1].text.startswith("Mending: It gets back 1D6 HP")
    assert npc.remark.startswith("A heap of peat")


def test_what_is_not_given_follows_from_the_characteristics():
    [npc] = read_npcs("Goblin\nSTR 7 CON 10 DEX 17 SIZ 7 INT 11\nLeather\nMace")
    fighter = npc_fighter(npc)
    assert (fighter.max_hp, fighter.order, str(fighter.modifier)) == (9, 11, "-1D4")
    assert (fighter.dodge, fighter.close, fighter.ranged) == (27, 24, 28)
    assert "No skill is given" in read_npcs("Goblin\nSTR 7 CON 10")[0].doubts[0]


def test_another_games_damage_bonus_is_not_added_to_ours():
    [npc] = read_npcs(CHIEF.replace("1D4", "1D6"))
    fighter = npc_fighter(npc)
    assert (str(fighter.weapons[0].damage), str(fighter.modifier)) == ("1D8", "1D6")
    assert "STR and SIZ give 1D4" in npc.doubts[0]


def test_blocks_and_lines_mix_and_each_reads_back_alone():
    texts = ["Guard 50 (Mace)", CHIEF, PROFILE, "6 Pirates 45", "Thief 40\nSTR 9 CON 8 SIZ 8"]
    npcs = read_npcs("\n".join(texts))
    assert [(npc.description, npc.hp) for npc in npcs] == [
        *(("Guard", 10), ("Bandit chief", 13), ("Bog Hulk", 23), ("Pirates", 10), ("Thief", 8))
    ]
    assert [read_npcs(npc.line) for npc in npcs] == [[replace(npc, place=0)] for npc in npcs]


@pytest.mark.parametrize(("line", "rating"), [("Dex 50 (POW 14)", 50), ("Beggar 15\nHP 8", 15)])
def test_a_one_line_npc_is_no_stat_block(line, rating):
    assert [(npc.rating, npc.is_profile) for npc in read_npcs(line)] == [(rating, False)]


@pytest.mark.parametrize(
    ("after", "names"),
    [
        ("Old Tom 65", ["Old Tom"]),
        ("Shield Bearer 50 (Mace)", ["Shield Bearer"]),
        ("Move 8; Guard 50 (Mace)", ["Guard"]),
        ("Skills: Dodge 30%; Cook 40%", []),
        ("Guard 15", ["Guard"]),
        ("Skills\nStealth 40", []),
        ("Stealth 40%", []),
        ("Bandit 2\nSTR 9 CON 9", ["Bandit 2"]),
    ],
)
def test_where_a_block_ends(after, names):
    assert [npc.description for npc in read_npcs(f"{CHIEF}\n{after}")[1:]] == names
