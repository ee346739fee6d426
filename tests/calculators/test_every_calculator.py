"""What the contract promises of all calculators alike."""

import json
import re

import pytest
from bs4 import BeautifulSoup
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from calculators import NAMES, run
from calculators.bridge import handle
from calculators.catalogue import load
from calculators.kit.answer import FRESH_SEED, Link, PageLink
from tests.calculators.strategies import answered, garbled, inputs_for, readable
from tests.support.taps import actions

GRADES = ["critical", "success", "failure", "fumble"]
# A calculator, any inputs that it needs to give these figures, and figures that sum to 1.
WHOLES = [
    ("test", {}, GRADES),
    ("core-roll", {}, GRADES),
    ("core-roll", {"vs_skill": "50"}, ["win", "lose", "tie", "both_fail"]),
    ("battle", {}, ["a_wins", "b_wins", "indecisive"]),
    ("naval", {}, ["a_wins", "b_wins", "both_sink", "undecided"]),
]

every_calculator = pytest.mark.parametrize("name", NAMES)


def page_view(name, inputs):
    return json.loads(
        handle(json.dumps({"op": "calculate", "args": {"name": name, "inputs": inputs}}))
    )


def assert_shows(view, figures):
    spans = BeautifulSoup(view["answer"], "html.parser").select("[data-figure]")
    shown = {span["data-figure"]: span["data-value"] for span in spans}
    assert shown.keys() == figures.keys()
    for name, value in figures.items():
        if isinstance(value, float):
            # The page writes twelve digits.
            assert float(shown[name]) == pytest.approx(value, rel=1e-11, abs=0)
        else:
            assert shown[name] == (value if isinstance(value, str) else json.dumps(value))


@every_calculator
@given(data=st.data())
def test_any_strings_give_an_answer_or_field_errors(name, data):
    inputs = data.draw(inputs_for(name, readable, garbled))
    report = run(name, inputs)
    assert bool(report["figures"]) != bool(report["errors"])
    assert all(
        error["field"] in load(name).fields and error["message"] for error in report["errors"]
    )
    assert json.loads(json.dumps(report, allow_nan=False)) == report
    view = page_view(name, inputs)
    assert (view["errors"], view["text"]) == (report["errors"], report["text"])
    assert report["headline"] == ("" if report["errors"] else view["headline"])
    assert_shows(view, report["figures"])


# Breaking things has no buttons.
@pytest.mark.parametrize("name", [name for name in NAMES if name != "core-break"])
@settings(max_examples=25)
@given(data=st.data())
def test_every_button_and_link_leads_to_an_answer(name, data):
    inputs, answer = data.draw(answered(name))
    # The page adds the question's hash, so that a button that changes it sets the dice aside.
    inputs = page_view(name, inputs)["inputs"]
    offered = [*filter(None, [answer.action]), *actions(answer.blocks)]
    assume(offered)
    for action in offered[:12]:
        if isinstance(action, Link):
            assert run(action.calculator, action.inputs)["errors"] == []
        elif isinstance(action, PageLink):
            lines = action.parameters.get("fight")
            assert not lines or run("npc", {"line": lines})["errors"] == []
        else:
            sets = {key: text.replace(FRESH_SEED, "1") for key, text in action.sets.items()}
            assert run(name, inputs | sets)["errors"] == []


@pytest.mark.parametrize(("name", "needed", "parts"), WHOLES)
@settings(max_examples=50)
@given(data=st.data())
def test_chances_sum_to_one(name, needed, parts, data):
    _, answer = data.draw(answered(name, **needed))
    figures = answer.figures()
    chances = [figures[part] for part in parts]
    assert 0 <= min(chances) <= max(chances) <= 1
    assert sum(chances) == pytest.approx(1, abs=1e-9)


@every_calculator
def test_presets_answer_and_show_each_figure_once(name):
    for inputs in ({}, *load(name).presets.values()):
        view = page_view(name, inputs)
        shown = re.findall(r'data-figure="(\w+)"', view["answer"])
        assert shown
        assert sorted(shown) == sorted(run(name, inputs)["figures"])


@every_calculator
def test_typed_markup_stays_text_in_every_field(name):
    calculator = load(name)
    hostile = '"><img src=x> 50'
    for field in [*calculator.fields, hostile]:
        view = page_view(name, {**calculator.example, field: hostile})
        assert not BeautifulSoup(view["answer"] + view["action"], "html.parser").find("img")


def test_an_unknown_calculator_is_an_error():
    assert run("ships!x", {})["errors"][0]["field"] == "calculator"


def test_an_input_with_no_bearing_is_named():
    report = run("enchantment", {"kind": "continuous", "intensity": "1", "charges": "3"})
    assert "Not used with these choices: Charges." in report["text"]
