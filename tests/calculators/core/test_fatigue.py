import pytest

from calculators import run
from calculators.core.fatigue import CALCULATOR
from tests.support.taps import tap


def figures(**inputs):
    return run("core-fatigue", {"con": "14"} | inputs)["figures"]


@pytest.mark.parametrize(
    ("level", "grade", "movement", "initiative", "action_points", "period"),
    [
        ("fresh", "standard", 7, "12", 3, 0),
        ("winded", "hard", 7, "12", 3, 15),
        ("tired", "hard", 6, "12", 3, 180),
        ("wearied", "formidable", 5, "10", 3, 360),
        ("exhausted", "formidable", 4, "8", 2, 720),
        ("debilitated", "herculean", 4, "6", 1, 1_080),
        ("incapacitated", "herculean", 0, "4", 0, 1_440),
        ("semi-conscious", "hopeless", 0, "None", 0, 2_160),
        ("comatose", "hopeless", 0, "None", 0, 2_880),
    ],
)
def test_each_level(level, grade, movement, initiative, action_points, period):
    fresh = {"con": "6", "movement": "7", "initiative": "12", "action_points": "3"}
    report = run("core-fatigue", {"level": level} | fresh)
    names = ("grade", "movement", "action_points", "minutes_for_one_level")
    assert [report["figures"][name] for name in names] == [grade, movement, action_points, period]
    assert f"Initiative: {initiative}\n" in report["text"]


@pytest.mark.parametrize(
    ("inputs", "expected"),
    [
        ({"level": "exhausted"}, {"healing_rate": 3, "minutes_to_fresh": 425}),
        ({"level": "winded", "con": "12"}, {"healing_rate": 2, "minutes_to_fresh": 7.5}),
        ({"level": "exhausted", "cause": "asphyxiation"}, {"minutes_to_fresh": 4}),
        ({"level": "tired", "cause": "blood loss"}, {"minutes_to_fresh": 2 * 24 * 60}),
        ({"level": "incapacitated"}, {"action_points": 0}),
        ({"level": "wearied", "movement": "1", "skill": "65"}, {"movement": 0, "skill": 33}),
    ],
)
def test_figures(inputs, expected):
    assert figures(**inputs).items() >= expected.items()


@pytest.mark.parametrize(
    ("hours", "minutes", "reached"),
    [("3", "59", "exhausted"), ("4", "0", "wearied"), ("7", "4", "winded"), ("0", "425", "fresh")],
)
def test_the_level_after_a_rest(hours, minutes, reached):
    rested = figures(level="exhausted", rest_hours=hours, rest_minutes=minutes)
    assert rested["level_after_rest"] == reached


def test_taking_a_rest_keeps_the_time_spent_on_the_next_level():
    taken = tap(
        "core-fatigue", {"level": "exhausted", "con": "14", "rest_hours": "5"}, "Take this rest"
    )
    assert taken == {"level": "wearied", "con": "14", "rest_hours": "1"}
    assert (
        run("core-fatigue", taken)["headline"]
        == "Wearied after resting 1 h: Fresh in 2 h 5 min more"
    )


@pytest.mark.parametrize("hours", ["1.5", "1,5", "1½", "1 ½", "1:30", "1.5 hours", "1h30"])
def test_hours_need_not_be_whole(hours):
    assert figures(level="exhausted", rest_hours=hours)["minutes_left"] == 425 - 90


def test_dead_never_recovers():
    report = run("core-fatigue", {"level": "dead", "con": "18", "rest_hours": "1000"})
    assert report["headline"] == "Dead: never recovers"
    assert not {"minutes_to_fresh", "level_after_rest"} & report["figures"].keys()


def test_the_action_steps_through_all_ten_levels_and_the_tracker_names_each():
    inputs, seen = {"con": "12"}, []
    for _ in range(10):
        answer = CALCULATOR.evaluate(inputs).answer
        (tracker,) = answer.trackers
        seen.append(min(state for state in tracker.states if tracker.start <= state[0]))
        assert answer.headline.startswith(seen[-1][1].split(":")[0])
        inputs |= answer.action.sets if answer.action else {}
    assert [number for number, _ in seen] == list(range(tracker.low, tracker.high + 1))
    exhausted = "Exhausted: skills Formidable, Movement halved, Initiative -4, Action Points -1"
    assert seen[4] == (4, exhausted)
    assert answer.action is None
