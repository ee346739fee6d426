"""How far a maker can go, against trying every setting in the calculator itself."""

import random

import pytest

from calculators import run
from calculators.crux.enchantment import CALCULATOR
from calculators.crux.enchantment.headroom import TITLE
from calculators.kit.answer import Actions, Button, Table
from tests.support.taps import answer

AMULET = dict(CALCULATOR.example)
WAND = dict(CALCULATOR.presets["Wand of firebolts"])
SETTINGS = {
    "kind": ["spell", "one-use", "continuous", "activated", "charged"],
    "charges": ["1", "2", "3"],
    "technique": ["", "ward", "unmake", "alter"],
    "form": ["", "flesh", "spirit", "stone"],
    "effect": ["", "", "", "other", "double-ward"],
    "intensity": list("01235"),
    "intensity2": list("0001"),
    "range": list("0012"),
    "duration": list("0014"),
    "shaping": ["", "20", "50", "60", "80", "100"],
    "pow": ["", "6", "14", "21"],
    "int": ["", "7", "15"],
    "enchanter": ["0", "1"],
    "trigger": ["0", "0", "1"],
}


def is_legal(inputs):
    return run("enchantment", inputs)["figures"]["legal"]


def highest(inputs, name, ratings=range(6)):
    return max((each for each in ratings if is_legal(inputs | {name: str(each)})), default=None)


def blocks(inputs, kind):
    shown = answer("enchantment", inputs).blocks
    [section] = (each for each in shown if getattr(each, "title", "") == TITLE)
    return [each for each in section.blocks if isinstance(each, kind)]


def rows(inputs):
    return {row[0].rsplit(" ", 1)[0]: row for row in blocks(inputs, Table)[0].rows}


def build(picker):
    return {name: picker.choice(texts) for name, texts in SETTINGS.items()}


@pytest.mark.parametrize("seed", range(25))
def test_each_dial_goes_as_far_as_brute_force_does(seed):
    picker = random.Random(seed)
    inputs = build(picker)
    most = run("enchantment", inputs)["figures"].get("most_intensity")
    assert most == highest(inputs, "intensity")
    name = picker.choice(["range", "reach"])
    _, room, _ = rows(inputs)[name.title()]
    if isinstance(room, Button):
        assert room.sets == {name: str(highest(inputs, name))}
    else:
        assert highest(inputs, name) == (None if room == "none" else int(inputs.get(name, 0)))


def test_each_advance_that_is_offered_gives_a_legal_build():
    builds = [build(random.Random(seed)) for seed in range(25)]
    advanced = [
        inputs | button.sets
        for inputs in builds
        for offer in blocks(inputs, Actions)
        for button in offer.actions
    ]
    assert len(advanced) >= 10
    assert [inputs for inputs in advanced if not is_legal(inputs)] == []


@pytest.mark.parametrize(("power", "most"), [(5, 1), (13, 1), (21, 3), (48, 6)])
def test_charges_go_as_far_as_capacity(power, most):
    inputs = WAND | {"pow": str(power), "charges": "2"}
    assert highest(inputs, "charges", range(1, 9)) == most
    assert rows(inputs)["Charges"][1].sets == {"charges": str(most)}


def test_it_names_what_stops_a_dial_and_what_would_open_it():
    assert rows(AMULET)["Intensity"][1:] == [
        Button("Up to 2", {"intensity": "2"}, "", *["Intensity: Up to 2"] * 2),
        "Expertise",
    ]
    [expert] = blocks(AMULET, Actions)
    assert expert.actions[0].sets == {"shaping": "76", "intensity": "4"}
    weak = AMULET | {"int": "5"}
    assert rows(weak)["Intensity"][1:] == ["no room", "POW or INT"]
    [enchanter] = blocks(weak, Actions)
    assert enchanter.actions[0].sets == {"enchanter": "1", "intensity": "2"}


def test_with_no_legal_intensity_the_figure_is_left_out_and_the_text_says_why():
    report = run("enchantment", AMULET | {"trigger": "1"})
    assert "most_intensity" not in report["figures"]
    assert "No Intensity makes this build legal" in report["text"]
