"""The author's printed figures for gear, load, rest and falls."""

import pytest

from crux_rules.crux.adventuring import load, prices, recovery
from crux_rules.crux.adventuring.falling import Fall
from crux_rules.crux.characters.armour import ARMOURS
from crux_rules.crux.characters.attributes import STARTING_SP
from crux_rules.crux.characters.races import CON, INT
from crux_rules.crux.combat import read_weapons
from crux_rules.crux.skill_tests import Grade
from tests.support.published import PUBLISHED, build, fighter_of, inputs_of, those_with

GOODS = {each.name: each for each in (*prices.GEAR, *prices.AMMUNITION)}


@those_with("others")
def test_movement_carrying_and_rest(name):
    printed, character = PUBLISHED[name], build(inputs_of(name)).character
    others = {
        "move": character.race.movement,
        "carries": character.carrying_capacity,
        "most_load": character.carrying_capacity * load.MOST_TIMES_CAPACITY,
        "pp_rest": recovery.pp_regained(character.pp, 2),
        "hp_rest": recovery.hp_a_day(character.scores[CON]),
        "active": character.scores[INT],
        "hero": fighter_of(name).hero_points,
    }
    assert others.items() >= printed["others"].items()


@those_with("gear")
def test_load_and_money(name):
    printed = PUBLISHED[name]
    carried = [each for each in fighter_of(name).weapons if not each.name.startswith("Thrown")]
    pieces, spent = dict.fromkeys(prices.KIT, 1), 0
    for item, count in printed["bought"].items():
        if item in GOODS:
            pieces[GOODS[item]] = count * GOODS[item].pieces
            spent += count * GOODS[item].cost
        else:
            carried += read_weapons(item) * count
            spent += count * carried[-1].cost * prices.SP
    enc = sum(each.enc for each in carried) + sum(each.enc * n for each, n in pieces.items())
    small = sum(not each.enc for each in carried)
    small += sum(count for each, count in pieces.items() if each.enc == prices.SMALL)
    assert printed["gear"] == {
        "enc": load.total_enc(enc + ARMOURS["Leather"].enc, small),
        "small_items": small,
        "spent": spent,
        "left": STARTING_SP.mean * prices.SP - spent,
    }


def test_after_surgery():
    patient = recovery.Patient(14, 0, 12, recovery.Wound.AWAITS_SURGERY).after_surgery()
    assert (patient.hp, patient.rested(24).hp - patient.hp) == (1, 4)
    mended = (each for each in map(patient.healed, range(12)) if each.wound is recovery.Wound.NONE)
    assert next(mended).hp == 7


@pytest.mark.parametrize(("pow_", "pp"), [(3, 1), (9, 2)])
def test_two_hours_rest(pow_, pp):
    assert recovery.pp_regained(pow_, 2) == pp


def test_a_long_fall():
    assert [str(Fall(100).damage(each)) for each in (Grade.FAILURE, Grade.SUCCESS)] == [
        "33D6",
        "32D6",
    ]
