"""The form of the test calculator."""

from enum import Enum

from calculators.crux.skill_test.roster import read_roster
from calculators.kit.calculator import Group
from calculators.kit.crux_parts import BonusDice, RealDice, Skill
from calculators.kit.fields import Choice, Seed, Switch, Text
from calculators.kit.roll_log import Rolls
from crux_rules.crux.skill_tests.d100 import dice_label
from crux_rules.crux.skill_tests.groups import HELP_DICE


class Kind(Enum):
    SINGLE = "One person"
    WEAKEST = "Weakest rolls"
    BEST = "Best rolls"
    SORTING = "Sorting"


KIND = Choice("kind", "Who rolls", {each: each.value for each in Kind}, Kind.SINGLE, chips=True)
SKILL = Skill("skill", "Skill", when=lambda inputs: inputs[KIND] is Kind.SINGLE)
MEMBERS = Text(
    "members",
    "Names and skills",
    read_roster,
    control="box",
    placeholder="Ana 45\nBram 60",
    help="One a line, or with commas between.",
    when=lambda inputs: inputs[KIND] is not Kind.SINGLE,
)
HELPED = Switch(
    "helped",
    f"The others help ({dice_label(HELP_DICE)})",
    when=lambda inputs: inputs[KIND] is Kind.BEST,
)
DICE = BonusDice("dice")
VS_SKILL = Skill("vs_skill", "Defender's skill", help="Leave empty if no one opposes the test.")
VS_DICE = BonusDice("vs_dice", "Defender's dice", when=lambda inputs: inputs.given(VS_SKILL))
ROLLED = RealDice("rolled", "The roll", control="none")
VS_ROLLED = RealDice(
    "vs_rolled",
    "Defender's roll",
    control="none",
    when=lambda inputs: inputs[KIND] is not Kind.SORTING and inputs.given(VS_SKILL),
)
ROLLS = Rolls([KIND, SKILL, MEMBERS, HELPED, DICE, VS_SKILL, VS_DICE], Seed(), [ROLLED, VS_ROLLED])

GROUPS = [
    Group("The test", [KIND, SKILL, MEMBERS, HELPED, DICE, *ROLLS.fields]),
    Group(
        "Opposed",
        [VS_SKILL, VS_DICE],
        folded=True,
        when=lambda inputs: inputs[KIND] is not Kind.SORTING,
    ),
]
