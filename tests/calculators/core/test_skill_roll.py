import pytest

from calculators import run
from calculators.core.skill_roll import CALCULATOR
from tests.support.taps import enter, pad, tap


def report(**inputs):
    return run("core-roll", inputs)


@pytest.mark.parametrize(
    ("inputs", "skill"),
    [
        ({"skill": "65", "grade": "hard"}, 44),
        ({"skill": "65%", "grade": "Formidable"}, 33),
        ({"skill": "35", "grade": "easy"}, 53),
        ({"skill": "60", "grade": "herculean"}, 12),
        ({"skill": "60", "grade": "herculean", "herculean_tenth": "1"}, 6),
        ({"skill": "60", "grade": "herculean", "flat": "1"}, 0),
        ({"skill": "300", "grade": "very easy"}, 600),
        ({"skill": "60", "grade": "easy", "fatigue": "fresh"}, 90),
        ({"skill": "60", "grade": "easy", "fatigue": "winded"}, 40),
        ({"skill": "60", "grade": "formidable", "fatigue": "tired"}, 30),
    ],
)
def test_the_modified_skill(inputs, skill):
    assert report(**inputs)["figures"]["skill"] == skill


def test_the_worked_contest():
    expected = {"win": 0.5179, "lose": 0.2383, "tie": 0.0038, "both_fail": 0.24}
    assert report(skill="60", vs_skill="40")["figures"].items() >= expected.items()


def test_only_the_contest_uses_the_cut():
    figures = report(skill="120", vs_skill="70")["figures"]
    assert (figures["skill"], figures["critical"], figures["fumble"]) == (120, 0.12, 0.01)
    assert figures["win"] == report(skill="100", vs_skill="50")["figures"]["win"]


@pytest.mark.parametrize(
    "unable", [{"grade": "hopeless"}, {"fatigue": "semi-conscious"}, {"fatigue": "dead"}]
)
def test_no_attempt_simply_fails(unable):
    figures = report(skill="90", vs_skill="40", seed="1", **unable)["figures"]
    expected = {"skill": 0, "failure": 1, "fumble": 0, "with_luck": 0, "win": 0, "lose": 0.4}
    assert figures.items() >= expected.items()
    assert "roll" not in figures


def test_the_ranges_at_every_grade():
    text = report(skill="65")["text"]
    assert "Very Easy 130% | 01–13 | 14–95 | 96–99" in text
    assert "Hard 44% | 01–05 | 06–44 | 45–98" in text
    assert "A Fumble is 99–00, or 00 alone over 100%" in text


def test_wound_shock_opposes_the_roll_already_made():
    shock = {"skill": "60", "vs_skill": "50", "contest": "wound-shock"}
    # Criticals on 01–06 and Successes on 43–60 beat it.
    assert report(**shock, vs_roll="42")["figures"].items() >= {"win": 0.24, "tie": 0.01}.items()
    assert "misses" in report(**shock, vs_roll="77")["text"]
    assert [error["field"] for error in report(**shock)["errors"]] == ["vs_roll"]


def test_the_eight_contests_are_presets_that_name_their_skills():
    texts = [report(**inputs)["text"] for inputs in CALCULATOR.presets.values()]
    assert len(texts) == 8
    assert all("You roll: " in text for text in texts)
    assert "You roll: Deceit\n  Against: Insight" in texts[1]


@pytest.mark.parametrize(
    ("inputs", "advice"),
    [
        ({"roll": "75"}, "Best: swap to 57, Success"),
        ({"roll": "78"}, "Best: re-roll, for 60% to succeed"),
        ({"roll": "34"}, "Keep it"),
        ({"roll": "50"}, "a swap would give 05, Critical"),
        ({"roll": "00"}, "gains 1% at the next Experience award"),
        ({"roll": "25", "vs_skill": "50", "vs_roll": "42"}, "Best: swap to 52"),
        ({"roll": "22", "vs_skill": "50", "vs_roll": "42"}, "re-roll, for 24% to win"),
        ({"roll": "22", "vs_skill": "90", "vs_roll": "09"}, "no roll of yours can win"),
    ],
)
def test_luck_advice(inputs, advice):
    assert advice in report(skill="60", **inputs)["text"]


@pytest.mark.parametrize(
    ("inputs", "rolls"),
    [
        ({}, (None, None)),
        ({"seed": "1"}, (97, 74)),
        ({"seed": "1", "roll": "12"}, (12, 74)),
        ({"seed": "1", "vs_roll": "12"}, (97, 12)),
        ({"seed": "1", "reroll": "2"}, (15, 74)),
        ({"seed": "1", "reroll": "2", "roll": "12"}, (12, 74)),
    ],
)
def test_seeded_rolls_never_change_and_real_dice_come_first(inputs, rolls):
    figures = report(skill="60", vs_skill="40", **inputs)["figures"]
    assert (figures.get("roll"), figures.get("vs_roll")) == rolls


def test_a_real_die_stays_when_the_opponent_is_rolled_and_a_new_contest_starts_clean():
    rolled = tap(
        "core-roll", enter("core-roll", {"skill": "60", "vs_skill": "40"}, 40), "Roll the rest"
    )
    assert report(**rolled)["figures"].items() >= {"roll": 40, "vs_roll": 74}.items()
    for anew in (rolled | {"vs_skill": "45"}, tap("core-roll", rolled, "Clear")):
        figures = report(**enter("core-roll", anew, 22))["figures"]
        assert (figures["roll"], figures.get("vs_roll")) == (22, None)


def test_a_luck_re_roll_takes_a_real_die_even_after_the_site_has_rolled():
    spent = tap("core-roll", {"skill": "60", "seed": "1"}, "Spend a point: re-roll")
    assert pad("core-roll", spent).sentence == "Luck re-roll: 60%"
    assert "Luck re-rolled your 97" in report(**enter("core-roll", spent, 30))["text"]


def test_a_re_roll_is_the_one_point_for_that_action():
    text = report(skill="60", seed="1", reroll="2")["text"]
    assert "cannot spend another" in text
    assert "Swap" not in text


@pytest.mark.parametrize(
    ("field", "text"), [("skill", "301"), ("grade", "tricky"), ("roll", "101"), ("roll", "4 7")]
)
def test_bad_input_names_its_field(field, text):
    assert [error["field"] for error in report(**{"skill": "60", field: text})["errors"]] == [field]
