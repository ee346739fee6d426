"""Conditions that the rules define, and those that last some rounds."""

import pytest

from tests.support.campaign import change, saved, state
from tests.support.tracker import Table

BLOW = {"by": "Ana", "at": "Orc", "weapon": "Mace"}


def duel(**conditions):
    table = Table(saved("Orc", "npc", {"line": "Orc 50 (Scimitar, Dagger, HP 30)"}))
    table.do("add", name="Ana", hp=12, weapons="Mace", close=60, side="The party", cards="Orc")
    table.do("begin", **{"one Ana": 20, "one Orc": 11})
    return table.do("conditions", who="Orc", **conditions) if conditions else table


def defences(table):
    return [each[1] for each in table.control("reaction", "attack", **BLOW)["options"]]


@pytest.mark.parametrize(
    ("values", "name"), [({"notes": "On fire"}, "On fire"), ({"held": "prone"}, "Prone")]
)
def test_a_condition_ends_where_it_began_and_leaves_the_card(values, name):
    table = duel(**values, **{f"rounds {name}": 2})
    assert table.do("next").do("next").do("next").row("Orc") == (30, [f"{name} (to round 3)"])
    assert table.do("conditions", who="Orc").do("next").row("Orc") == (30, [])
    assert f"Orc is no longer {name}." in table.board["told"]
    assert table.cards[0]["history"] == []
    assert table.undo().row("Orc") == (30, [f"{name} (to round 3)"])
    assert table.do("end").cards[0]["history"] == []


def test_a_condition_outlives_the_fighter_whose_turn_it_was_by_no_more_than_that_round():
    table = duel(notes="Dazed", **{"rounds Dazed": 1}).do("leave", who="Ana").do("next")
    assert table.row("Orc")[1] == ["Dazed (to round 2)"]
    assert table.do("next").row("Orc")[1] == []


def test_the_unconscious_lose_their_turns_still_bleed_and_are_helpless():
    table = duel(notes="unconscious", held="bleeding").do("next")
    assert (table.board["turn"], table["Orc"].hp) == ("Ana", 29)
    assert "cannot miss" in table.do("attack", **BLOW).board["told"]
    assert not table["Orc"].is_up


def test_a_sleeper_is_woken_by_damage_or_by_the_last_round():
    assert duel(held="Asleep").do("attack", **BLOW).row("Orc") == (22, [])
    table = duel(held="Asleep", **{"rounds Asleep": 1})
    assert [table.do("next").board["turn"] for _ in range(2)] == ["Ana", "Orc"]


@pytest.mark.parametrize(
    ("held", "left"),
    [
        ("Paralysed", []),
        ("Unaware", []),
        (
            "Grappled",
            [
                "Dodge 30% at -1P",
                "Parry with Dagger 50% at -1P",
                "Off-hand Parry with Dagger 50% at -2P",
            ],
        ),
    ],
)
def test_conditions_that_limit_a_defence(held, left):
    assert defences(duel(held=held)) == [*left, "No defence"]


def test_sight():
    assert "Dodge 30% at -3P" in defences(duel(held="Blinded"))
    assert "60% at -3P" in duel(notes="Invisible").do("attack", attack=99, **BLOW).board["told"]


def test_a_condition_written_on_the_card_has_its_effect():
    table = duel()
    change(table.cards[0], **{"note:Paralysed": 1})
    assert defences(table) == ["No defence"]
    assert not state(table.do("conditions", who="Orc", held="").cards[0])["note:Paralysed"]


def test_a_spell_of_exhaustion_leaves_the_fatigue_that_was_there():
    table = duel(fatigue="Fatigued")
    table.do("conditions", who="Orc", fatigue="Exhausted", **{"rounds Exhausted": 1})
    assert table.do("next").do("next").row("Orc")[1] == ["Fatigued"]


def test_a_timed_condition_is_not_left_on_the_card_of_someone_who_leaves():
    table = duel(notes="Dazed", **{"rounds Dazed": 3}).do("leave", who="Orc")
    assert table.cards[0]["history"] == []
    assert state(table.undo().cards[0])["note:Dazed"]
