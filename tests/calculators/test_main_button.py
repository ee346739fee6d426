"""Each state of a calculator has one main button, in the same few words."""

import re

import pytest

from calculators import NAMES
from calculators.catalogue import load
from calculators.kit.answer import Button
from tests.support.taps import actions, answer, pads, tap

# A character's and a creature's scores have an alternative to rolling, so these say what is rolled.
WORDS = re.compile(
    r"Roll( the rest| again| instead| all seven| an individual)?|See the rolls|Fight round \d+"
    "|New hoard"
)
ROLLING = [name for name in NAMES if "rolls" in load(name).fields]


def states(name, inputs):
    """These inputs, and where a few taps on the pad and on the main button lead."""
    for step in range(5):
        shown = answer(name, inputs)
        yield shown
        if not shown.action:
            return
        die = next((pad.roll for pad in pads(shown.blocks) if pad.roll), None)
        inputs = tap(name, inputs, (die if die and step == 0 else shown.action).label)


@pytest.mark.parametrize("name", ROLLING)
def test_no_other_button_repeats_the_main_one_or_sounds_like_it(name):
    calculator = load(name)
    starts = [calculator.example, *calculator.presets.values()]
    seen = [each for inputs in starts for each in states(name, inputs) if each.action]
    assert seen
    for shown in seen:
        assert WORDS.fullmatch(shown.action.label)
        others = {each.label for each in actions(shown.blocks) if isinstance(each, Button)}
        assert {label for label in others if re.match("Roll|Fight round|New ", label)} <= {
            "Roll this one"
        }
