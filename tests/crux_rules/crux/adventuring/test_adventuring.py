"""The rules that a character sheet calls, and that no calculator's figure shows."""

import pytest

from crux_rules.crux.adventuring.load import Load, movement
from crux_rules.crux.adventuring.prices import AMMUNITION, GEAR, KEEP_A_DAY, KIT, enc_of, price_text
from crux_rules.crux.adventuring.recovery import Patient, Wound, hp_a_day, pp_regained


def test_the_authors_rates_of_recovery():
    assert [hp_a_day(con) for con in (3, 5, 6, 9, 10, 13, 14, 21)] == [1, 1, 2, 2, 3, 3, 4, 5]
    assert [pp_regained(pow, hours=2) for pow in (3, 9, 10)] == [1, 2, 3]


def test_wounded_ends_only_above_the_major_wound_level():
    patient = Patient(con=10, hp=2, max_hp=12, wound=Wound.AWAITS_SURGERY).after_surgery()
    assert [(each.hp, each.wound) for each in map(patient.rested, (24, 48))] == [
        (6, Wound.HAD_SURGERY),
        (9, Wound.NONE),
    ]


def test_damage_from_thirst_does_not_heal():
    patient = Patient(con=10, hp=2, max_hp=12, unhealing=4)
    assert (patient.rested(240).hp, patient.days_to_heal) == (8, None)


def test_fatigue_clears_after_twenty_hours_less_con():
    patient = Patient(con=12, hp=9, max_hp=9, tired=True)
    assert [patient.rested(hours).tired for hours in (7, 8)] == [True, False]


@pytest.mark.parametrize(
    ("metres", "load", "conditions", "expected"),
    [
        (15, Load.UNBURDENED, ["fatigued", "wounded"], 11),
        (15, Load.OVERLOADED, ["fatigued"], 6),
        (12, Load.UNBURDENED, ["fatigued", "exhausted"], 6),
        (1, Load.OVERLOADED, ["exhausted"], 1),
    ],
)
def test_load_and_fatigue_slow_you_together(metres, load, conditions, expected):
    assert movement(metres, load, conditions) == expected


def test_small_items_are_pooled_and_food_weighs_nothing():
    kit, arrows, rations = dict.fromkeys(KIT, 1), AMMUNITION[0], KEEP_A_DAY[-1]
    assert enc_of(kit | {arrows: 18, rations: 14}) == 4
    assert enc_of(kit | {arrows: 19}) == 5


def test_prices_read_in_silver_and_copper():
    rope = next(each for each in GEAR if each.name.startswith("Rope"))
    assert list(map(price_text, (rope.cost, 125, 4, 0))) == ["10 SP", "12 SP 5 CP", "4 CP", "0 CP"]
