"""The odds of a D100 test, and a roller: alone, opposed, or for a group."""

from calculators.crux.skill_test.fields import DEFENDER, GROUPS, KIND, TESTER, Kind
from calculators.crux.skill_test.single import solve_group, solve_single
from calculators.crux.skill_test.sorting import solve_sorting
from calculators.kit.answer import Answer
from calculators.kit.calculator import Calculator
from calculators.kit.fields import Inputs


def solve(inputs: Inputs) -> Answer:
    match inputs[KIND]:
        case Kind.SINGLE:
            return solve_single(inputs)
        case Kind.SORTING:
            return solve_sorting(inputs)
    return solve_group(inputs)


CALCULATOR = Calculator(
    name="test",
    groups=GROUPS,
    solve=solve,
    slots=[TESTER.slot, DEFENDER.slot],
    example={"skill": "60", "dice": "1"},
    presets={
        "Opposed test": {"skill": "60", "vs_skill": "45"},
        "A fair match": {"skill": "45", "vs_skill": "60", "vs_dice": "1", "want": "50"},
        "Party sneaks past": {
            "kind": "weakest",
            "members": "Ana 45\nBram 60\nCora 35",
            "vs_skill": "50",
        },
        "Guards keep watch": {
            "kind": "best",
            "members": "Sergeant 60\nGuard 50\nRecruit 30",
            "helped": "1",
        },
        "Rooftop leap": {"kind": "sorting", "members": "Thief 70\nGuard 50\nClerk 25"},
    },
)
