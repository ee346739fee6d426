import pytest
from hypothesis import given
from hypothesis import strategies as st

from calculators import run
from calculators.core.breaking import CALCULATOR
from calculators.kit.answer import Chart


def report(**inputs):
    return run("core-break", {"skill": "50", "damage": "1D6"} | inputs)


@pytest.mark.parametrize(
    ("inputs", "mean"),
    [
        ({"ap": "5", "hp": "3"}, 36),
        ({"damage": "4", "hp": "9"}, 6),
        ({"damage": "4", "hp": "9", "grade": "formidable"}, 12),
        ({"damage": "4", "hp": "9", "skill": "200"}, 3 / 0.95),
        ({"damage": "7", "object": "Rope"}, 6),
        ({"damage": "100D1000", "ap": "1000", "hp": "1000"}, 2),
    ],
)
def test_mean_attempts_count_failed_rolls(inputs, mean):
    figures = report(**inputs)["figures"]
    assert figures["breakable"] is True
    assert figures["mean_attempts"] == pytest.approx(mean)


@pytest.mark.parametrize(
    ("inputs", "reason"),
    [
        ({"object": "brick-wall"}, "The most you can roll is 6, and it takes 7"),
        ({"hp": "1", "grade": "hopeless"}, "no roll to make"),
    ],
)
def test_what_cannot_be_broken_has_no_mean(inputs, reason):
    assert report(**inputs)["figures"] == {"breakable": False}
    assert reason in report(**inputs)["text"]


def test_a_sample_object_is_marked_as_assumed():
    assert "Wooden door: 4 AP, 25 HP (assumed)" in report(object="wooden door")["text"]
    assert "Iron door: 12 AP, 30 HP (assumed)" in report(object="iron-door")["text"]


def test_only_what_the_user_typed_is_reported_as_unused():
    chosen = {**CALCULATOR.example, "object": "rope"}
    assert "Not used" not in run("core-break", chosen)["text"]
    assert "these choices: Hit Points." in run("core-break", chosen | {"hp": "9"})["text"]


@pytest.mark.parametrize(("weapon_ap", "wear"), [("6", 24), ("8", 8), ("9", None)])
def test_a_weapon_no_harder_than_the_object_suffers_too(weapon_ap, wear):
    # A chain takes eight hits of 9.
    answer = report(object="chain", damage="9", weapon_ap=weapon_ap)
    assert answer["figures"].get("mean_wear") == wear
    assert ("Warning" in answer["text"]) == bool(wear)


@pytest.mark.parametrize(
    ("target", "weapon_hp", "lasts", "doomed"),
    [("chain", "12", 8, True), ("chain", "30", 20, False), ("iron-door", "30", 20, True)],
)
def test_the_weapon_may_break_first(target, weapon_hp, lasts, doomed):
    answer = report(object=target, damage="9", weapon_ap="6", weapon_hp=weapon_hp)
    assert answer["figures"]["weapon_attempts"] == lasts
    assert ("Expect the weapon to break" in answer["text"]) == doomed


def test_a_hopelessly_long_job_is_not_charted():
    answer = report(damage="100D10", ap="999", hp="5")
    assert answer["headline"] == "Breaks in over a billion attempts on average"
    assert "too many to chart" in answer["text"]


@given(
    st.integers(0, 100),
    st.integers(1, 3),
    st.integers(2, 12),
    st.integers(0, 9),
    st.integers(1, 60),
)
def test_the_chart_shows_the_whole_climb(skill, count, sides, ap, hp):
    ap = min(ap, count * sides // 2)
    inputs = {"skill": skill, "damage": f"{count}D{sides}", "ap": ap, "hp": hp}
    answer = CALCULATOR.evaluate({name: str(value) for name, value in inputs.items()}).answer
    (chart,) = (block for block in answer.blocks if isinstance(block, Chart))
    chances = chart.series["Broken"]
    assert len(chances) <= 20
    assert chart.points[0] == "1" or chances[0] < 0.05
    assert 0.95 < chances[-1] < 1


@pytest.mark.parametrize(
    ("field", "text", "message"),
    [
        ("hp", "1001", "1 to 1,000"),
        ("hp", "", "needed"),
        ("ap", "-1", "0 to 1,000"),
        ("damage", "101D6", "100 dice"),
        ("damage", "100D1000-50000", "-1,000"),
        ("damage", "4D6 drop lowest", "every die"),
    ],
)
def test_bad_input_names_its_field_and_limit(field, text, message):
    (error,) = report(**{"hp": "5", field: text})["errors"]
    assert error["field"] == field
    assert message in error["message"]
