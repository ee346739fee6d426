"""A maker as a card on the GM screen. It has no page: its inputs are typed in a dialog."""

from calculators.crux.enchantment.fields import CELLS, HIGHEST_CHARACTERISTIC, SHAPING, TALENTS
from calculators.kit.answer import Answer, Line
from calculators.kit.calculator import Calculator, Group
from calculators.kit.fields import Inputs, Number, Switch
from crux_rules.history import Tracker

POW = Number("pow", "POW", 0, HIGHEST_CHARACTERISTIC, required=True)
INT = Number("int", "INT", 0, HIGHEST_CHARACTERISTIC, required=True)
ENCHANTER = Switch("enchanter", "Has Enchanter")
GROUP = Group("Maker", [POW, INT, ENCHANTER, SHAPING, CELLS, TALENTS])


def solve(inputs: Inputs) -> Answer:
    return Answer(
        headline="",
        blocks=[],
        name="Maker",
        summary=[Line("Shaping", f"{inputs[SHAPING]}%")] if inputs.given(SHAPING) else [],
        trackers=[
            Tracker(each.name, each.label, inputs[each], each.low, each.high) for each in (POW, INT)
        ],
        offers={"maker": {each.name: inputs.text(each) for each in GROUP.fields}},
    )


CALCULATOR = Calculator(name="maker", groups=[GROUP], solve=solve, example={"pow": ""})
