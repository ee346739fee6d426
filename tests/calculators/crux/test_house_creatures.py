"""Races, armour, creatures and plunder rows under house rules."""

import pytest

from calculators import run
from calculators.house_rules.parser import parse_house_rules
from crux_rules import RulesError
from crux_rules.crux.characters.armour import ARMOUR_TABLE
from crux_rules.crux.characters.house_races import RACE_TABLE
from crux_rules.crux.creatures.table import CREATURE_TABLE
from crux_rules.crux.plunder.house_rows import PLUNDER_TABLE
from crux_rules.house_rules import BOOK
from crux_site.tables.races import races

HALFLING = {
    "start": {"siz": 4, "dex": 12},
    "maxima": {"siz": 12},
    "dice": {"siz": "1D6+3"},
    "movement": 12,
    "abilities": {"Woolly *Feet*": {"ip": 4, "ap": 1}, "Low-Light Sight": {"ip": 2}},
}
EMPIRE = {"hoard": "An empire", "gp": "1000", "minor": {"count": "30"}}
EMPIRE |= {"major": {"count": "2D6", "chance": 10, "pow": 2}}
HOUSE = {
    "races": {"halfling": HALFLING, "orc": {"maxima": {"str": 16}}},
    "armour": {"leather": {"ap": 3}, "silk": {"ap": 1, "enc": 0}},
    "creatures": {"pirate": {"plunder": 2, "pow": 10}, "hag": {"pow": 20}},
    "plunder": {"1": {"cp": "2D6"}, "7": EMPIRE},
    "numbers": {"creation_points": 40, "creation_cap": 20, "skill_cap": 35, "starting_ip": 12},
}


@pytest.mark.parametrize("table", [RACE_TABLE, ARMOUR_TABLE, CREATURE_TABLE, PLUNDER_TABLE])
def test_every_row_of_the_book_survives_being_taken_apart(table):
    assert {
        name: table.row(name, table.cells(row)) for name, row in table.book.items()
    } == table.book


@pytest.mark.parametrize(
    ("name", "inputs", "figures", "marked"),
    [
        (
            "character",
            {"race": "Halflings", "siz": "7", "armour": "silk"},
            {"dex": 12, "points_left": 37, "ip": 6, "ap": 2, "legal": True},
            "Woolly *Feet*: -4 (house rule)",
        ),
        ("character", {"armour": "leather"}, {"ap": 3}, "AP: Leather: 3 (house rule)"),
        ("character", {"str": "20", "dodge_points": "35"}, {"legal": True}, "+40 (house rule)"),
        ("character", {"epic_characteristics": "1"}, {"points_left": 45}, "+45 (house rule)"),
        ("character", {"race": "orc", "str": "17"}, {"legal": False}, "16. (house rule)"),
        ("plunder", {"creature": "pirates"}, {"rating": 2}, "one Pirate: 2 (house rule)"),
        ("plunder", {"creature": "hag"}, {"any_minor": 0.4}, "Typical POW: 20 (house rule)"),
        ("plunder", {"rating": "1"}, {"mean_sp": 0.7}, "mean 7 CP (house rule)"),
        (
            "plunder",
            {"creature": "dragon", "group": "500", "seed": "1"},
            {"rating": 7, "any_major": 0.62, "found_sp": 10_000, "found_minor": 30},
            "at 10% + POW 26 × 2: 62% (house rule)",
        ),
    ],
)
def test_a_house_rule_changes_the_sums_and_is_marked(name, inputs, figures, marked):
    report = run(name, inputs, HOUSE)
    assert report["figures"].items() >= figures.items()
    assert marked in report["text"]
    assert "(house rule)" not in run(name, inputs)["text"]


def test_a_house_race_rolls_its_own_dice():
    sizes = {
        run("character", {"race": "halfling", "seed": n}, HOUSE)["figures"]["siz"]
        for n in range(40)
    }
    assert sizes == set(range(4, 10))


def test_a_link_whose_race_has_gone_says_so():
    [error] = run("character", {"race": "halfling"})["errors"]
    assert "“halfling” is not a race in the book or the house rules" in error["message"]


@pytest.mark.parametrize(
    ("written", "message"),
    [
        ({"races": {"imp": {"abilities": {"Wings": {"ip": 11}}}}}, "cost 11 IP"),
        ({"races": {"imp": {"maxima": {"siz": 6}, "start": {"siz": 2}}}}, "under the minimum"),
        ({"races": {"imp": {"start": {"dex": 22}}}}, "under the starting value"),
        ({"races": {"imp": {"dice": {"str": "1D6-2"}}}}, "no roll for STR"),
        ({"races": {"elf": {"abilities": {"Scaled Hide": {"ip": 1, "ap": 3}}}}}, "only its price"),
        ({"numbers": {"starting_ip": 6}}, "No Dwarf can be built"),
        ({"creatures": {"imp": {"plunder": 7, "pow": 9}}}, "stops at 6"),
        ({"plunder": {"8": {"hoard": "Worlds"}}}, "Add a row for 7"),
        ({"plunder": {"21": {"hoard": "Worlds"}}}, "by its rating"),
        ({"plunder": {"2": {"sp": "1D6-3"}}}, "less than nothing"),
        ({"plunder": {"6": {"minor": {"count": "1D100"}}}}, "too many items"),
        ({"plunder": {"6": {"minor": {"pow": 2}}}}, "adds nothing to 100%"),
    ],
)
def test_what_cannot_be_played_is_refused(written, message):
    with pytest.raises(RulesError, match=message):
        parse_house_rules(written)


def test_a_house_race_gets_a_section_that_gathers_it():
    house = parse_house_rules(HOUSE)
    section = races(house).partition("### Halfling {#race-halfling}")[2]
    assert "Movement 12 m" in section
    assert "**[Low-Light Sight](#low-light-sight)**, 2 IP" in section
    assert "| SIZ | 4 | 12 | 1D6+3 |" in section
    assert "*Feet*" not in section
    assert "Halfling" not in races(BOOK)
