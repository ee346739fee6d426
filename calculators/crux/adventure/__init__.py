"""The everyday sums of an adventure: a rest, a fall, a journey and a load."""

from calculators.crux.adventure import carrying, falling, resting, travelling
from calculators.crux.adventure.topics import TOPIC, Topic
from calculators.kit.answer import Answer
from calculators.kit.calculator import Calculator, Group
from calculators.kit.fields import Inputs

_SOLVERS = {
    Topic.REST: resting.solve,
    Topic.FALL: falling.solve,
    Topic.TRAVEL: travelling.solve,
    Topic.LOAD: carrying.solve,
}


def solve(inputs: Inputs) -> Answer:
    return _SOLVERS[inputs[TOPIC]](inputs)


CALCULATOR = Calculator(
    "adventure",
    [
        Group("The question", [TOPIC]),
        *resting.GROUPS,
        falling.GROUP,
        travelling.GROUP,
        carrying.GROUP,
    ],
    solve,
    slots=[travelling.GUIDE],
    example={"topic": "fall", "metres": "10", "athletics": "50"},
    presets={
        "After Surgery": {"con": "13", "hp": "13", "hp_left": "2", "wound": "had-surgery"},
        "Off a roof": {"topic": "fall", "metres": "7", "athletics": "45"},
        "Over the hills": {"topic": "travel", "km": "120", "terrain": "hills", "lore": "45"},
        "Hauling loot": {"topic": "load", "str": "12", "siz": "13", "enc": "31"},
    },
)
