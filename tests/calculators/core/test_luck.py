import pytest

from calculators import run
from calculators.core.luck import CALCULATOR


def report(**inputs):
    return run("core-luck", {"pow": "13"} | inputs)


@pytest.mark.parametrize(("power", "points"), [(1, 1), (6, 1), (7, 2), (12, 2), (13, 3), (19, 4)])
def test_the_pool(power, points):
    assert report(pow=str(power))["figures"]["luck_points"] == points


def test_points_are_spent_until_none_are_left_and_then_refilled():
    inputs = {"pow": "13", "awarded": "1"}
    for left in (4, 3, 2, 1, 0):
        answer = CALCULATOR.evaluate(inputs).answer
        assert answer.figures()["luck_left"] == answer.trackers[0].start == left
        inputs |= answer.action.sets if left else {}
    assert answer.action is None
    (refill,) = answer.blocks[2].actions
    assert report(**inputs | refill.sets)["figures"]["luck_left"] == 3


@pytest.mark.parametrize(
    ("before", "damage", "wound", "mitigated"),
    [
        ("", "4", "lesser", (None, None)),
        ("", "5", "serious", (None, None)),
        ("", "9", "serious", (None, None)),
        ("", "10", "major", (9, -4)),
        ("", "12", "major", (9, -4)),
        ("0", "8", "major", (4, -4)),
        ("-4", "1", "major", (0, -4)),
        ("-5", "3", "major", (None, None)),
    ],
)
def test_mitigate_damage_on_a_location_of_5_hit_points(before, damage, wound, mitigated):
    figures = report(location_hp="5", current_hp=before, damage=damage)["figures"]
    assert figures["wound"] == wound
    assert (figures.get("mitigated_damage"), figures.get("mitigated_hp")) == mitigated


def test_mitigating_needs_a_point():
    assert "you have none left" in report(spent="3", location_hp="5", damage="12")["text"]


@pytest.mark.parametrize(
    ("inputs", "field"),
    [
        ({"pow": "0"}, "pow"),
        ({"spent": "4"}, "spent"),
        ({"damage": "9"}, "location_hp"),
        ({"location_hp": "5", "current_hp": "6"}, "current_hp"),
    ],
)
def test_bad_input_names_its_field(inputs, field):
    assert [error["field"] for error in report(**inputs)["errors"]] == [field]
