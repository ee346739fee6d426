import pytest

from calculators import run
from calculators.catalogue import load
from calculators.kit.answer.view import figures as card
from crux_rules.house_rules import HouseRules
from tests.support.taps import actions, answer, tap


def figures(**inputs):
    return run("ship", inputs)["figures"]


def test_the_worked_brig():
    brig = figures(masts="2", features="Fast, armored, High capacity", weapons="50%")
    assert (brig["cost"], brig["crew"], brig["speed"], brig["cargo"]) == (30_000, 30, 6, 11)
    assert (brig["miles_a_day"], brig["armour"], brig["ram_damage"]) == (120, 2, "2D6")
    assert brig["legal"] is True


def test_a_plain_sloop_cannot_carry_half_armament():
    report = run("ship", {"masts": "1", "weapons": "50"})
    assert report["figures"]["legal"] is False
    assert "Cut the weapons to 40%" in report["text"]


@pytest.mark.parametrize(
    ("inputs", "expected"),
    [
        ({"masts": "1"}, {"cost": 5_000, "manoeuvre": 1, "structure": 20, "marines": 0}),
        ({"masts": "1", "features": "high-capacity"}, {"cost": 5_000, "cargo": 11.2}),
        ({"masts": "1", "features": "maneuverable"}, {"manoeuvre": 1}),
        ({"masts": "3", "features": "manoeuvrable"}, {"manoeuvre": 0}),
        (
            {"masts": "3", "features": "reduced-crew,marines,heavy-weapons", "weapons": "100"},
            {"cost": 100_000, "crew": 35, "marines": 35, "cargo": 10, "weapon_damage": "1D12"},
        ),
    ],
)
def test_features(inputs, expected):
    assert figures(**inputs).items() >= expected.items()


@pytest.mark.parametrize(
    ("inputs", "warning"),
    [
        ({"masts": "1", "features": "manoeuvrable"}, "Manoeuvrable is wasted"),
        ({"masts": "2", "features": "heavy-weapons"}, "Heavy weapons is wasted"),
        ({"masts": "2"}, "the first is free"),
    ],
)
def test_warnings(inputs, warning):
    assert warning in run("ship", inputs)["text"]


@pytest.mark.parametrize(
    ("field", "text"),
    [
        ("masts", "8"),
        ("hull", "galleon"),
        ("budget", "-1"),
        ("masts", "-1"),
        ("weapons", "55"),
        ("weapons", "110"),
        ("features", "ram,Ram"),
        ("features", "wings"),
        ("sails", "2"),
    ],
)
def test_bad_input_names_its_field(field, text):
    report = run("ship", {"masts": "2", field: text})
    assert [error["field"] for error in report["errors"]] == [field]
    assert report["figures"] == {}


def test_a_ship_carries_over_to_a_fight():
    fight = tap("ship", {"masts": "3", "features": "ram", "weapons": "70"}, "Take it into a fight")
    assert fight.items() >= {"a_masts": "3", "a_features": "ram", "a_weapons": "70"}.items()
    assert run("naval", fight)["figures"]["a_structure"] == 60


GALLEON = {"masts": 2, "crew": 60, "cost": 90_000, "manoeuvre": 2, "knots": 4, "structure": 90}
HOUSE = HouseRules(
    {"hulls": {"brig": {"cost": 20_000}, "War Galleon": GALLEON | {"cargo": 50}}},
    {"feature_surcharge": 25, "armoured_ap": 3, "high_capacity": 20, "miles_a_knot": 24},
)


def test_a_hull_goes_by_its_name_or_its_masts():
    for masts, hull in enumerate(["sloop", "Brig", "SHIP"], 1):
        assert figures(hull=hull) == figures(masts=masts) == figures(hull=hull, masts=masts)
    assert (
        figures(masts=7)
        == figures(hull="ship", masts=7)
        == figures(masts=3) | {"ram_damage": "7D6"}
    )
    assert run("ship", {"hull": "brig", "masts": "4"})["errors"] == [
        {"field": "masts", "message": "The Brig hull has 2 masts, not 4."}
    ]
    assert [error["field"] for error in run("ship", {"weapons": "10"})["errors"]] == ["masts"]


def test_house_rules_change_a_ship_and_say_so():
    report = run("ship", {"masts": "2", "features": "armoured,high-capacity"}, house_rules=HOUSE)
    expected = {"cost": 25_000, "armour": 3, "cargo": 18, "miles_a_day": 120}
    assert report["figures"].items() >= expected.items()
    for line in ("Brig hull: 20,000 SP", "High capacity: +5,000 SP", "Armoured: 3 AP"):
        assert f"{line} (house rule)" in report["text"]
    assert "Sailors: 20\n" in report["text"]


def test_a_house_hull_sails_and_fights_and_is_missed_when_it_has_gone():
    fitted = (
        load("ship", HOUSE).evaluate({"hull": "war galleon", "features": "manoeuvrable"}).answer
    )
    assert fitted.figures()["manoeuvre"] == 2
    voyage, fight = actions(fitted.blocks)
    assert run("voyage", voyage.inputs, house_rules=HOUSE)["figures"]["miles_a_day"] == 96
    assert run("naval", fight.inputs, house_rules=HOUSE)["figures"]["a_structure"] == 90
    gone = load("naval").evaluate(fight.inputs)
    assert [each.field for each in gone.problems] == ["a_hull"]
    assert "no hull called “war-galleon”" in gone.problems[0].message
    assert gone.texts == fight.inputs


def test_two_masts_mean_the_brig_however_a_table_rigs_it():
    house = HouseRules({"hulls": {"brig": {"masts": 3}}})
    brig = load("ship", house).evaluate({"masts": "2"}).answer
    assert (brig.name, brig.figures()["ram_damage"]) == ("Brig", "3D6")
    assert run("ship", brig.offers["ship"], house_rules=house)["figures"] == brig.figures()


def test_a_ships_card_has_its_armour_and_features():
    lines = card(answer("ship", {"masts": "2", "features": "ram,armoured"}))["lines"]
    assert {("Armour", "2 AP"), ("Features", "Armoured, Ram")} <= set(lines)
