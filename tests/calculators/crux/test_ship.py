import pytest

from calculators import run
from tests.taps import tap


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
        ("masts", "4"),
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
