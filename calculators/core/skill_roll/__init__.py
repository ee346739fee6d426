"""A skill roll or an opposed contest in The Core Game: its odds, its dice, and Luck."""

from collections.abc import Sequence

from calculators.core.common import GRADES_ASSUMED, skill_text
from calculators.core.skill_roll.fair_match import GradedMatch
from calculators.core.skill_roll.fields import (
    GROUPS,
    ROLL_LOG,
    SITUATION,
    THEIR_ROLL,
    THEM,
    WANT,
    YOU,
    opposed,
)
from calculators.core.skill_roll.odds import contest_section, every_grade, level_bars, span
from calculators.core.skill_roll.rolled import CHEAT_FATE, TITLE, read_rolls
from calculators.kit.answer import (
    Answer,
    Block,
    Figure,
    Line,
    Note,
    Section,
    Tiles,
    Working,
    chance,
    ruling,
)
from calculators.kit.calculator import Calculator
from calculators.kit.fields import InputError, Inputs
from calculators.kit.formats import percent
from calculators.kit.rolls.rolling import Rolling
from crux_rules.core.contests import Contest, Outcome, Situation
from crux_rules.core.grades import HIGHEST_SKILL, Grade
from crux_rules.core.luck import chance_with_luck
from crux_rules.core.skill_rolls import ROLLS, Level, SkillRoll


def solve(inputs: Inputs) -> Answer:
    their_rolls = _their_rolls(inputs) if opposed(inputs) else ROLLS
    match = GradedMatch(inputs, their_rolls)
    assumed_skill: int | str = ""
    if inputs.given(WANT) and not inputs.given(YOU.skill):
        assumed_skill = HIGHEST_SKILL if match.skill is None else match.skill
        inputs = inputs.replacing({YOU.skill: assumed_skill})
    attempt, rolling = YOU.attempt(inputs), Rolling(ROLL_LOG, inputs, TITLE)
    tiles = _tiles(inputs, attempt)
    own: list[Block] = [Tiles(tiles), level_bars(attempt)]
    working = [Section("Your skill", [Working(YOU.working(inputs))], "folded")]
    if opposed(inputs):
        contest = Contest.between(attempt, THEM.attempt(inputs))
        odds = contest.odds(their_rolls)
        headline = f"You win {percent(odds[Outcome.WIN])} and lose {percent(odds[Outcome.LOSE])}"
        blocks: list[Block] = [
            contest_section(inputs, contest, their_rolls),
            Section("Your roll, unopposed", own, "folded"),
        ]
        working.append(Section("Their skill", [Working(THEM.working(inputs))], "folded"))
        summary = [tiles[0], *(Line(each.value, percent(odds[each])) for each in Outcome)]
    else:
        contest, blocks = None, [Section("The odds", own)]
        headline = f"Skill {attempt.skill}%: succeeds on {span(attempt.successes)}"
        levels = (Level.CRITICAL, Level.FUMBLE)
        summary = [*tiles, *(Line(each.label, span(attempt.ranges[each])) for each in levels)]

    if inputs.given(WANT):
        headline = match.headline()
    elif contest:
        blocks.insert(1, match.chart(inputs[YOU.skill]))
    if attempt.possible:
        rolled = read_rolls(inputs, rolling, attempt, contest)
        headline = rolled.headline() if rolled else headline
        blocks.insert(0, Section(TITLE, [rolling.pad(), *(rolled.blocks() if rolled else [])]))
    else:
        headline = "No attempt is possible"
        refusal = "There is no roll to make, so it counts as a Failure, and Luck cannot help."
        blocks.insert(0, Note(refusal, ruling("no-attempt"), "warning"))
    if inputs.given(WANT):
        blocks.insert(0, match.advice(inputs[YOU.skill]))
    situation = inputs.get(SITUATION) if contest else None
    return Answer(
        headline=headline,
        blocks=[*blocks, every_grade(inputs), *working],
        name=situation.value if situation else "Opposed contest" if contest else "Skill roll",
        summary=summary,
        action=rolling.action() if attempt.possible else None,
        blanks={YOU.skill.name: assumed_skill},
    )


def _tiles(inputs: Inputs, attempt: SkillRoll) -> list[Line]:
    graded = inputs[YOU.fatigue].harden(inputs[YOU.grade]) is not Grade.STANDARD
    skill = Figure("skill", attempt.skill or 0, skill_text(attempt))
    return [
        Line("Modified skill", skill, GRADES_ASSUMED if graded else None),
        Line("Succeeds", chance("succeeds", attempt.chance())),
        Line("With a Luck Point", chance("with_luck", chance_with_luck(attempt)), CHEAT_FATE),
    ]


def _their_rolls(inputs: Inputs) -> Sequence[int]:
    if inputs.given(THEIR_ROLL):
        return (inputs[THEIR_ROLL],)
    if inputs.get(SITUATION) is Situation.WOUND_SHOCK:
        raise InputError(THEIR_ROLL, "Wound shock needs the attack roll that wounded you.")
    return ROLLS


def _preset(situation: Situation) -> dict[str, str]:
    inputs = {"skill": "60", "vs_skill": "50", "contest": SITUATION.write(situation)}
    return inputs | {"vs_roll": "42"} if situation is Situation.WOUND_SHOCK else inputs


CALCULATOR = Calculator(
    name="core-roll",
    groups=GROUPS,
    solve=solve,
    example={"skill": "65", "grade": "hard"},
    presets={situation.value: _preset(situation) for situation in Situation},
)
