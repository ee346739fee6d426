"""The skill and the dice with which an NPC's line attacks."""

import pytest

from tests.support.tracker import Table


def preview(line):
    remarks = Table().ask("add", way="lines", lines=line)["dialog"]["remarks"]
    return " ".join(text for text, _ in remarks)


@pytest.mark.parametrize(
    ("line", "attack"),
    [
        ("Monk 60 (Kick 1D6)", "Kick 60% for"),
        ("Stranger 60 (Club, Kick 1D6)", "Kick 60% for"),
        ("Fisher 40 (Club)", "Club 40% for"),
        # Skills that are far from the description drop, as the author's guard and scholar show.
        ("Guard 50 (Shortsword, Shortbow)", "Shortbow 40% for"),
        ("Scholar 70 (Dagger)", "Dagger 40% for"),
        ("Merchant 70 (Dagger)", "Dagger 50% for"),
        ("Merchant 70 (Sling)", "Sling 50% for"),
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
