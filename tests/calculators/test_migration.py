"""Dice in the first release's inputs: cards convert them, and links and scripts are told."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

from calculators import run
from calculators.catalogue import load
from calculators.kit.answer.view import view
from calculators.migration import migrate_inputs
from crux_rules.house_rules import BOOK, HouseRules
from tests.support.taps import enter, tap

# What the first release answered to random inputs. `then` has further taps and typed dice, each
# with the headline that it led to.
RELEASED = Path(__file__).with_name("released-dice.jsonl").read_text("utf-8").splitlines()
VOYAGE = {"miles": "200", "masts": "2", "captain": "60", "offshore_days": "2", "on_deck": "0"}
BRIGS = {"a_masts": "2", "a_weapons": "50", "b_masts": "2", "b_weapons": "40"}


@pytest.mark.parametrize("line", range(len(RELEASED)))
def test_a_card_keeps_its_released_results(line):
    case = json.loads(RELEASED[line])
    name = case["name"]
    inputs = migrate_inputs(name, case["inputs"], BOOK)
    assert inputs != case["inputs"]
    assert migrate_inputs(name, inputs, BOOK) == inputs
    report = run(name, inputs)
    assert (report["errors"], report["headline"]) == ([], case["headline"])
    assert report["figures"].items() >= case["figures"].items()
    for step, headline in case.get("then", ()):
        inputs = tap(name, inputs, step) if isinstance(step, str) else enter(name, inputs, step)
        assert run(name, inputs)["headline"] == headline


@pytest.mark.parametrize(
    ("name", "old", "rolls"),
    [
        (
            "voyage",
            VOYAGE | {"storm_rolls": "40 03", "damage_rolls": "7", "captain_rolls": "61"},
            "d1.40,d2.3,d2damage.7,d2captain.61",
        ),
        (
            "voyage",
            VOYAGE | {"Storm-Rolls": "1 2", "captain_rolls": "61 62", "rowers": "1"},
            "d1.1,d1captain.61,d2.2,d2captain.62",
        ),
        ("naval", BRIGS | {"log": "bb-as34-ah27-ad6"}, "1-as.34,1-ah.27,1-ad.6"),
        ("naval", BRIGS | {"log": "bb-ad9-ah90-ah27"}, "1-ah.90,1-ah2.27,1-ad2.9!"),
        ("naval", BRIGS | {"log": "bb.bb", "b_shot_rolls": "5"}, "3-bh.5"),
    ],
)
def test_each_die_gets_the_key_of_its_roll(name, old, rolls):
    assert migrate_inputs(name, old, BOOK)["rolls"] == rolls


def test_house_rules_decide_which_days_had_storms():
    old = VOYAGE | {"storm_rolls": "10 3", "damage_rolls": "7"}
    assert "d2damage.7" in migrate_inputs("voyage", old, BOOK)["rolls"]
    stormy = HouseRules(numbers={"storm_chance": 10})
    assert "d1damage.7" in migrate_inputs("voyage", old, stormy)["rolls"]


def test_the_longest_lists_still_fit():
    ones = " ".join("1" * 1_000)
    old = VOYAGE | {"offshore_days": "1000", "lookout": "50"}
    old |= {"storm_rolls": ones, "lookout_rolls": ones}
    assert run("voyage", migrate_inputs("voyage", old, BOOK))["figures"]["storms_rolled"] == 1_000


@pytest.mark.parametrize(
    ("name", "inputs"),
    [
        ("voyage", VOYAGE | {"rolls": "d1.4"}),
        ("naval", BRIGS | {"log": "bb.re-t", "a_sailing_roll": "34"}),
        ("unheard-of", {"storm_rolls": "1"}),
        ("voyage", VOYAGE | {"storm_rolls": "one"}),
        ("voyage", VOYAGE | {"storm_rolls": "1", "hull": "ark"}),
    ],
)
def test_inputs_with_no_old_dice_or_no_answer_are_unchanged(name, inputs):
    assert migrate_inputs(name, inputs, BOOK) == inputs


def test_no_calculator_is_imported_when_there_is_nothing_to_convert():
    script = (
        "import sys; from calculators.migration import migrate_inputs;"
        "migrate_inputs('naval', {'log': 'bb-t'}, None);"
        "sys.exit(any(name.startswith('calculators.crux') for name in sys.modules))"
    )
    subprocess.run([sys.executable, "-c", script], check=True)


@pytest.mark.parametrize(
    ("name", "usable", "old"),
    [
        ("voyage", VOYAGE, {"storm_rolls": "1 2"}),
        ("naval", BRIGS, {"a_shot_rolls": "27"}),
        ("naval", BRIGS | {"log": "bb.re-t"}, {"log": "bb-as34-bh100.re-ar7-t"}),
    ],
)
def test_a_link_answers_without_its_old_dice_and_a_script_is_refused(name, usable, old):
    [field] = old
    shown = view(load(name), usable | old)
    assert shown["ignored"].startswith(f"The dice in “{field}” were not used")
    assert shown["ignored"].endswith("Enter them on the pad.")
    assert shown | {"ignored": ""} == view(load(name), usable)
    [error] = run(name, usable | old)["errors"]
    assert error["field"] == field
    assert "by its key in rolls" in error["message"]
