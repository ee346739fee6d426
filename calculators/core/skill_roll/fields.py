"""The form: your skill, an opponent's if there is one, and the dice."""

from calculators.core.common import FLAT, TENTH, GradedSkill, Skill
from calculators.kit.calculator import Group
from calculators.kit.fields import Choice, Inputs, Percent, Seed, Switch, Text, members
from calculators.kit.rolls.log import NamedRoll, Rolls
from crux_rules.core.contests import Situation
from crux_rules.reading.spelling import one_d100


def opposed(inputs: Inputs) -> bool:
    return inputs.given(THEM.skill)


YOU = GradedSkill(Skill("skill", "Skill"))
ROLL = NamedRoll("roll", "Your roll", one_d100)
LUCK = Text("luck", "Luck Point spent", Switch("luck", "").read, False, control="none")
REROLL = Seed("reroll", "Luck re-roll")

THEM = GradedSkill(
    Skill("vs_skill", "Their skill"),
    "vs_",
    when=opposed,
)
THEIR_ROLL = Text(
    "vs_roll",
    "Their roll",
    one_d100,
    placeholder="If made",
    when=opposed,
)
SITUATION = Choice("contest", "Contest", members(Situation), blank="Any", when=opposed)

WANT = Percent("want", "Chance wanted", help="To succeed, or to win a contest.")
ROLL_LOG = Rolls([*YOU.fields, *THEM.fields, SITUATION, FLAT, TENTH], Seed(), [ROLL, LUCK, REROLL])

GROUPS = [
    Group("You", [*YOU.fields, *ROLL_LOG.fields]),
    Group("Opponent, if any", [*THEM.fields, THEIR_ROLL, SITUATION]),
    Group("What is a fair match?", [WANT], folded=True),
    Group("How you play grades", [FLAT, TENTH], folded=True),
]
