import pytest

from calculators import run
from crux_rules.house_rules import HouseRules
from tests.oracles import sea_and_battle as oracle
from tests.support.taps import actions, answer, enter, pad, tap

BRIG = {"masts": "2", "features": "armoured", "miles": "250", "captain": "60"}


def report(**inputs):
    return run("voyage", BRIG | {name: str(value) for name, value in inputs.items()})


def figures(**inputs):
    return report(**inputs)["figures"]


@pytest.mark.parametrize(
    ("inputs", "days", "checks"),
    [
        ({}, 2.5, 3),
        ({"features": "fast", "miles": 600}, 5, 5),
        ({"wind": "strong"}, 1.25, 2),
        ({"rowing_critical": 1}, 1.25, 2),
        ({"rowing_critical": 1, "wind": "strong"}, 1.25, 2),
        ({"offshore_days": 0}, 2.5, 0),
        ({"miles": 365_000}, 3_650, 3_650),
        ({"wind": "calm", "rowing_critical": 1}, None, 0),
        ({"wind": "calm", "offshore_days": 4}, None, 4),
    ],
)
def test_days_and_storm_checks(inputs, days, checks):
    found = figures(**inputs)
    assert found.get("days") == days
    assert found["storm"] == pytest.approx(1 - 0.95**checks)


@pytest.mark.parametrize(
    ("inputs", "question"),
    [
        ({"offshore_days": 37}, (37, 40, 60)),
        ({"offshore_days": 1, "structure": 5}, (1, 5, 60)),
        ({"offshore_days": 21, "masts": 1, "crew_skill": 80, "dice": "-1P"}, (21, 20, 60, 2)),
        ({"offshore_days": 5, "masts": 3, "captain": 0}, (5, 60, 0, -1)),
        ({"offshore_days": 12, "structure": 9, "lookout": 45}, (12, 9, 60, 0, 45)),
    ],
)
def test_odds_match_the_oracle(inputs, question):
    found = figures(**inputs)
    for name, expected in oracle.voyage(*question).items():
        assert found[name] == pytest.approx(expected, rel=1e-9, abs=0), name


def test_only_the_impossible_and_the_certain_are_0_and_1():
    longest = figures(miles=365_000, masts=1, structure=1)
    assert all(0 < longest[name] < 1 for name in ("storm", "sinks", "survives_storms"))
    assert figures(offshore_days=3)["sinks"] == 0 < figures(offshore_days=4)["sinks"]


def test_a_sailor_and_the_rowers():
    found = figures(dodge=60, athletics=30, offshore_days=10, crew_skill=45)
    assert (found["stays_aboard"], found["survives_storm"]) == (0.6, 0.72)
    assert found["survives_storms"] == pytest.approx((1 - 0.05 * 0.28) ** 10)
    assert found["rowing_critical"] == 0.04


@pytest.mark.parametrize(
    ("inputs", "rolls", "headline"),
    [
        ({}, "d2damage.7,d2captain.60", "Afloat after 1 storm, with 36 of 40 structure"),
        ({}, "d2damage.7,d2captain.61", "Afloat after 1 storm, with 33 of 40 structure"),
        ({"lookout": 50}, "d2lookout.50", "Afloat after 1 storm, with 40 of 40 structure"),
        ({}, "d2damage.7", "Waiting for the captain's Sailing test on day 2"),
        ({"structure": 7}, "d2damage.7,d2captain.61", "The ship sinks in a storm on day 2"),
    ],
)
def test_a_log_from_real_dice(inputs, rolls, headline):
    assert report(rolls=f"d1.06,d2.05,d3.00,{rolls}", **inputs)["headline"] == headline


def test_a_seed_gives_the_same_voyage_for_ever():
    text = report(miles=2_000, seed=4, lookout=30)["text"]
    assert "Lookout, 30%: 34, Failure" in text
    assert "Its force: 2D6: [6, 4] = 10" in text
    assert "Captain, 60%: 10, Success" in text
    assert "Lookout, 30%: 26, Success" in text
    assert "Lookout, 30%: 46, Failure" in text
    assert "Its force: 2D6: [4, 2] = 6" in text
    assert "Captain, 60%: 86, Failure" in text
    assert "Days 1–7: 88 05 32 95 14 93 04" in text


def test_a_real_die_does_not_shift_the_seeded_ones():
    def week(**inputs):
        return report(miles=700, seed=1, **inputs)["text"].split("Days 1–7: ")[1].split()[:7]

    assert week(rolls="d1.77") == ["77", *week()[1:]]


def test_a_ship_carries_over_to_a_voyage_and_on_to_a_fight_with_its_damage():
    voyage = tap("ship", {"masts": "2", "features": "fast", "weapons": "50"}, "Sail this ship")
    voyage |= {"rolls": "d1.1,d1damage.9,d1captain.99,d2.9,d3.9,d4.9,d5.9"}
    assert answer("voyage", voyage).trackers[0].start == 31
    fight = tap("voyage", voyage | {"captain": "72"}, "Take it into a fight")
    assert fight.items() >= {"a_features": "fast", "a_weapons": "50", "a_captain": "72"}.items()
    assert run("naval", fight)["figures"]["a_structure"] == 31

    wreck = answer("voyage", voyage | {"structure": "9"})
    assert "Take it into a fight" not in [each.label for each in actions(wreck.blocks)]


@pytest.mark.parametrize(
    ("field", "text", "message"),
    [
        ("miles", "365,001", "3,650 days"),
        ("offshore_days", "3651", "3,650"),
        ("structure", "41", "at most 40"),
        ("rolls", "seven", "not a roll"),
        ("wind", "gale", "normal, strong or calm"),
    ],
)
def test_bad_input_names_its_field(field, text, message):
    [error] = report(**{field: text})["errors"]
    assert error["field"] == field
    assert message in error["message"]


def test_a_becalmed_ship_rolls_only_for_the_days_that_it_waits():
    assert report(wind="calm", seed=1)["headline"] == "Becalmed: the ship does not move"
    assert "comes through" not in report(wind="calm", seed=1)["text"]
    assert answer("voyage", BRIG | {"wind": "calm"}).action is None
    assert answer("voyage", BRIG | {"wind": "calm", "offshore_days": "4"}).action


def test_a_storm_asks_for_the_captain_and_then_each_sailor():
    inputs = enter("voyage", BRIG | {"name": "Gull", "on_deck": "2", "dodge": "40"}, 50, 5, 9)
    asked = []
    for roll in (60, 41, 51, 40, 1, 4, 99, 90, 50, 80):
        asked.append(pad("voyage", inputs).sentence)
        if not pad("voyage", inputs).enter:
            break
        inputs = enter("voyage", inputs, roll)
    assert asked == [
        "Day 2, Gull's captain: Sailing 60%",
        "Day 2, sailor 1: Dodge 40%",
        "Day 2, sailor 1: Athletics 50%",
        "Day 2, sailor 2: Dodge 40%",
        "Day 3: a storm on 05 or less",
        "Day 3, the storm's damage: 2D6",
        "Day 3, Gull's captain: Sailing 60%",
        "Day 3, sailor 2: Dodge 40%",
        "Day 3, sailor 2: Athletics 50%",
        "Gull is afloat after 2 storms, with 31 of 40 structure; 1 sailor lost.",
    ]
    assert answer("voyage", inputs).changes == [("ship", "structure", -9)]
    assert tap("voyage", inputs, "Take it into a fight")["a_name"] == "Gull"


@pytest.mark.parametrize(("roll", "days"), [(5, 1.25), (6, 2.5)])
def test_the_rowers_roll_first_and_a_critical_halves_the_voyage(roll, days):
    inputs = BRIG | {"rowers": "1"}
    assert pad("voyage", inputs).sentence == "Setting out, the rowers: Sailing 50%"
    assert run("voyage", enter("voyage", inputs, roll))["figures"]["days"] == days


def test_rolling_the_weather_stops_at_a_storm_and_rolling_the_rest_keeps_typed_dice():
    long = BRIG | {"miles": "10000"}
    stormy = tap("voyage", long, "Skip to the next storm")
    assert pad("voyage", stormy).sentence.endswith("the storm's damage: 2D6")
    finished = tap("voyage", enter("voyage", stormy, 12, 99), "Roll the rest")
    assert "Damage, in full: 12" in run("voyage", finished)["text"]
    assert pad("voyage", finished).enter is None
    assert answer("voyage", finished).action.sets == {}


@pytest.mark.parametrize("percent", [0, 10, 100])
def test_a_house_rule_sets_the_chance_of_a_storm(percent):
    house = HouseRules(numbers={"storm_chance": percent})
    inputs = BRIG | {"structure": "1", "offshore_days": "1"}
    found = run("voyage", inputs | {"rolls": "d1.10", "seed": "1"}, house_rules=house)
    assert found["figures"]["storm"] == pytest.approx(percent / 100)
    assert found["figures"]["sinks"] == pytest.approx(percent / 100)
    assert found["figures"]["storms_rolled"] == (percent >= 10)
    assert f"Daily checks, at {percent}%: 1 (house rule)" in found["text"]
