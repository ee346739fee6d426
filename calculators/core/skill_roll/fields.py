"""The form: your skill, an opponent's if there is one, and the dice."""

from calculators.kit.calculator import Group
from calculators.kit.core_parts import FLAT, TENTH, GradedSkill, Skill
from calculators.kit.fields import Choice, Inputs, Seed, Text
from calculators.kit.spelling import d100_rolls
from crux_rules.core.contests import Situation
from crux_rules.errors import RulesError


def _one_roll(text: str) -> int:
    roll, *others = d100_rolls(text)
    if others:
        raise RulesError("Give one roll, from 01 to 100 (00 is 100).")
    return roll


def opposed(inputs: Inputs) -> bool:
    return inputs.given(THEM.skill)


YOU = GradedSkill(Skill("skill", "Skill", required=True))
ROLL = Text("roll", "Your roll", _one_roll, placeholder="75", help="Type it for Luck advice.")
SEED = Seed()
REROLL = Seed("reroll", "Luck re-roll")

THEM = GradedSkill(
    Skill("vs_skill", "Their skill", help="Leave it empty for an unopposed roll."),
    "vs_",
    when=opposed,
)
THEIR_ROLL = Text(
    "vs_roll",
    "Their roll",
    _one_roll,
    placeholder="31",
    help="If they have already made it.",
    when=opposed,
)
SITUATION = Choice(
    "contest", "Contest", {each: each.value for each in Situation}, blank="Any", when=opposed
)

GROUPS = [
    Group("You", [YOU.skill, YOU.grade, YOU.fatigue, ROLL, SEED, REROLL]),
    Group("Opponent", [THEM.skill, THEM.grade, THEM.fatigue, THEIR_ROLL, SITUATION]),
    Group("How you play grades", [FLAT, TENTH], folded=True),
]
