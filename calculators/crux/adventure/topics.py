"""Which sum is asked for, and the fields that two of them share."""

from enum import Enum

from calculators.kit.fields import Choice, Condition, InputError, Inputs, Number, members
from crux_rules.crux.characters.races import HIGHEST_SCORE
from crux_rules.crux.npcs.usual import USUAL_HP

USUAL_SCORE = 10
MOST_HP = 1_000


class Topic(Enum):
    REST = "Rest"
    FALL = "Fall"
    TRAVEL = "Travel"
    LOAD = "Load"


TOPIC = Choice("topic", "Work out", members(Topic), Topic.REST, chips=True)


def about(*topics: Topic) -> Condition:
    return lambda inputs: inputs[TOPIC] in topics


def score(name: str) -> Number:
    return Number(name.lower(), name, 1, HIGHEST_SCORE, USUAL_SCORE, step=1)


HP = Number("hp", "Maximum HP", 1, MOST_HP, USUAL_HP, step=1)
HP_LEFT = Number("hp_left", "HP now", 0, MOST_HP, step=1)


def present(inputs: Inputs, now: Number, maximum: Number) -> int:
    """A pool's present level, which is full unless it is given."""
    value = inputs.get(now)
    if value is not None and value > inputs[maximum]:
        raise InputError(now, f"Use at most the maximum, {inputs[maximum]}.")
    return inputs[maximum] if value is None else value
