"""A roll of any dice. It is declared as a calculator is, but its only view is the answer card."""

from calculators.kit.answer import Answer, Figure, Line
from calculators.kit.calculator import Calculator, Group
from calculators.kit.fields import Inputs, Seed, Text
from calculators.kit.formats import decimal
from calculators.kit.phrases import Phrase, Side
from crux_rules import Roller, parse_dice
from crux_rules.errors import RulesError
from crux_rules.reading.tokens import D100, DICE, SIGNED_DICE

# Plain text, so that dice past the limits get a card that says so.
NOTATION = Text("dice", "Dice", str)
SEED = Seed()


def solve(inputs: Inputs) -> Answer:
    try:
        dice = parse_dice(inputs[NOTATION])
    except RulesError as error:
        return Answer(str(error), [], name="Dice", summary=[])
    roll = dice.roll(Roller(inputs.get(SEED) or 0))
    summary = [
        Line("Rolled", Figure("total", roll.total, str(roll))),
        Line("Range", f"{dice.lowest:,} to {dice.highest:,}"),
        Line("Mean", Figure("mean", dice.mean, decimal(dice.mean, 2))),
    ]
    return Answer(f"{dice} rolls {roll.total:,}", [], name="Dice", summary=summary)


CALCULATOR = Calculator("dice", [Group("Dice", [NOTATION, SEED])], solve, {"dice": "2D6"})
PHRASES = [
    Phrase(
        "dice",
        rule="",
        sides=[Side(also=dict.fromkeys([DICE, SIGNED_DICE, D100], "dice"))],
        needs=[["dice"]],
        cues=["roll", "throw", "average", "mean", "range"],
        roll="Roll again",
    )
]
