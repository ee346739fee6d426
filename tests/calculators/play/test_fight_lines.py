"""The skill and the dice with which an NPC's line attacks."""

import pytest

from crux_rules.crux.npcs.skills import ROLES
from tests.support.tracker import Table


def preview(line):
    remarks = Table().ask("add", way="lines", lines=line)["dialog"]["remarks"]
    return " ".join(text for text, _ in remarks)


@pytest.mark.parametrize("role", [words.split()[0] for words in ROLES] + ["monk", "stranger"])
def test_a_lines_weapons_have_its_skill_but_for_the_authors_two_peaceable_roles(role):
    skill = {"scholar": 30, "doctor": 40}.get(role, 60)
    told = preview(f"{role} 60 (Kick 1D6, Fists 1D4, Club, Sling)")
    assert all(f"{name} {skill}% for" in told for name in ("Kick", "Unarmed", "Club", "Sling"))


@pytest.mark.parametrize(
    ("line", "attack"),
    [
        ("Weakling 60 (Greatsword, STR 6, DEX 5)", "Greatsword 60% at -1P for"),
        ("Weakling 60 (Greatsword, STR 12)", "Greatsword 60% at -1P for"),
        ("Weakling 60 (Greatsword, DEX 8)", "Greatsword 60% at -1P for"),
        ("Knight 60 (Greatsword, STR 13, DEX 9)", "Greatsword 60% for"),
        # A DEX that is not given is not held against them.
        ("Knight 60 (Longsword, STR 13)", "Longsword 60% for"),
        ("Monk 60 (Club, Close Combat 35)", "Club 35% for"),
        ("Troll", "Club 40% for"),
        ("Troll (STR 4)", "Club 40% at -1P for"),
    ],
)
def test_the_figures_that_a_line_states_count(line, attack):
    assert attack in preview(line)


def test_only_what_the_tracker_leaves_alone_is_for_the_gm_to_apply():
    for line in ("Troll", "Giant Octopus"):
        left = preview(line).partition("For you to apply")[2]
        assert "Regeneration" not in left
        assert "Multiattack" not in left
    assert "For you to apply: Regeneration 1D6" in preview("Hag 50 (Regeneration 1D6)")


@pytest.mark.parametrize(
    ("line", "meant"), [("3 Gobblins", "Goblins"), ("Trol (HP 30)", "Troll"), ("Orge", "Ogre")]
)
def test_a_misspelt_creature_is_suggested(line, meant):
    error = Table().control("lines", "add", way="lines", lines=line)["error"]
    assert f"Did you mean {meant}?" in error


def test_a_blinded_attackers_penalty_has_that_name():
    table = Table().do("add", name="Ana", hp=9).do("add", name="Ox", hp=9)
    table.do("conditions", who="Ana", held="Blinded")
    intro = table.ask("attack", by="Ana", at="Ox", weapon="Unarmed")["dialog"]["intro"]
    assert "Blinded -3P" in intro[0][0]
