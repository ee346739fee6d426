from urllib.parse import parse_qsl

import icepool
import pytest

from calculators import run
from tests.oracles.skill_tests import skill_die


def ask(query):
    return run("adventure", dict(parse_qsl(query)))


@pytest.mark.parametrize(
    ("query", "expected"),
    [
        ("con=13&hp=13&hp_left=2&wound=had-surgery", {"days_to_heal": 4, "days_wounded": 2}),
        ("con=13&hp=13&hp_left=4&wound=had-surgery", {"days_wounded": 2}),
        ("con=14&hp=13&hp_left=2&hours=47", {"hp_a_day": 4, "hp_after": 6, "fatigue_hours": 6}),
        ("con=21&pp=9&pp_left=0&hours=7", {"pp_after": 6, "fatigue_hours": 1}),
        ("pp=9&pp_left=0&hours=8", {"pp_after": 9}),
        ("topic=fall&metres=2", {"damage": "0", "drops": 0}),
        ("topic=fall&metres=100", {"damage": "33D6", "drops": 1}),
        ("topic=fall&metres=11&soft=1", {"damage": "1D6"}),
        ("topic=fall&metres=9&athletics=50&rolls=athletics.99", {"damage_taken": 18}),
        ("topic=fall&metres=6&athletics=50&rolls=athletics.03", {"damage_taken": 0}),
        ("topic=fall&metres=9&athletics=50&rolls=athletics.40,damage.2", {"damage_taken": 2}),
        ("topic=travel&km=120&terrain=hills", {"km_a_day": 21, "days": 6}),
        ("topic=travel&km=90&pace=ride-fast", {"days": 1}),
        ("topic=travel&pace=hike&terrain=forest&lore=50", {"mean_km": 21.5}),
        ("topic=travel&pace=hike&terrain=forest&lore=50&wayfinder=1", {"mean_km": 21.875}),
        ("topic=load&str=12&siz=13&enc=24&small=39", {"load": "unburdened", "movement": 15}),
        ("topic=load&str=12&siz=13&enc=24&small=40", {"dice": -1, "movement": 8}),
        ("topic=load&str=12&siz=13&enc=50", {"load": "overloaded"}),
        ("topic=load&str=12&siz=13&enc=51", {"load": "too_heavy", "movement": 0}),
    ],
)
def test_the_sums(query, expected):
    assert ask(query)["figures"].items() >= expected.items()


def test_the_wounded_heal_nothing_before_surgery():
    report = ask("con=13&hp=13&hp_left=3&wound=awaits-surgery&hours=240")
    assert "days_to_heal" not in report["figures"]
    assert report["figures"]["hp_after"] == 3
    assert "full health then takes 3 days" in report["text"]


def test_the_odds_of_a_fall_match_icepool():
    # Fumble, Failure, Success and Critical.
    landings = [24, 4 @ icepool.d6, 3 @ icepool.d6, 2 @ icepool.d6]
    damage = skill_die(45, -1).marginals[0].map(lambda grade: landings[grade])
    figures = ask("topic=fall&metres=14&athletics=45&dice=-1&hp=21&hp_left=15")["figures"]
    assert figures["mean_damage"] == pytest.approx(float(damage.mean()))
    assert figures["major_wound"] == pytest.approx(float(damage.probability(">=", 11)))
    assert figures["drops"] == pytest.approx(float(damage.probability(">=", 15)))


@pytest.mark.parametrize(
    ("query", "field"),
    [("hp=5&hp_left=6", "hp_left"), ("pp_left=11", "pp_left"), ("topic=fall&metres=301", "metres")],
)
def test_bad_input_names_its_field(query, field):
    assert [error["field"] for error in ask(query)["errors"]] == [field]
