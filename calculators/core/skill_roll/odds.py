"""The parts of the answer that are known before your dice are rolled."""

from collections.abc import Sequence

from calculators.core.common import GRADES_ASSUMED, skill_text
from calculators.core.skill_roll.fields import SITUATION, THEIR_ROLL, THEM, YOU
from calculators.kit.answer import (
    ROLL_TONES,
    Bar,
    Bars,
    Block,
    Line,
    Note,
    Section,
    Table,
    Tone,
    Working,
    assumed,
    rule,
    ruling,
)
from calculators.kit.fields import Inputs
from crux_rules.core.contests import CONTESTS, Contest, Outcome, Situation
from crux_rules.core.fatigue import Fatigue
from crux_rules.core.grades import Grade
from crux_rules.core.skill_rolls import FULL_SKILL, Level, SkillRoll

WINNER_ASSUMED = assumed("core-game/opposed-contests/#resolving")


def face(roll: int) -> str:
    """As the dice show it, where 100 is 00."""
    return f"{roll % 100:02}"


def roll_text(attempt: SkillRoll, roll: int) -> str:
    return f"{face(roll)}, {attempt.level(roll).label}" if attempt.possible else "No attempt"


def span(rolls: range) -> str:
    if len(rolls) > 1:
        return f"{face(rolls[0])}–{face(rolls[-1])}"
    return face(rolls[0]) if rolls else "—"


def level_bars(attempt: SkillRoll) -> Bars:
    odds = attempt.odds()

    def bar(level: Level, tone: Tone) -> Bar:
        rolls = attempt.ranges[level] if attempt.possible else range(0)
        label = f"{level.label} {span(rolls)}" if rolls else level.label
        return Bar(label, odds[level], level.name.lower(), tone)

    return Bars(list(map(bar, reversed(Level), ROLL_TONES)))


def every_grade(inputs: Inputs) -> Section:
    attempts = {grade.label: YOU.attempt(inputs, grade) for grade in Grade}
    blocks: list[Block] = [*_ranges("Grade", attempts)]
    fatigue = inputs[YOU.fatigue]
    basis = "The chapter gives no values for the grades."
    if fatigue is not Fatigue.FRESH:
        basis = f"{fatigue.label}: no roll is easier than {fatigue.harden(min(Grade)).label}."
    return Section("At every grade", [*blocks, Note(basis, GRADES_ASSUMED)], "folded")


def contest_section(inputs: Inputs, contest: Contest, their_rolls: Sequence[int]) -> Section:
    odds = contest.odds(their_rolls)
    bars = [
        Bar(Outcome.WIN.value, odds[Outcome.WIN], "win", "good"),
        Bar(Outcome.LOSE.value, odds[Outcome.LOSE], "lose", "bad"),
        Bar(Outcome.TIE.value, odds[Outcome.TIE], "tie", source=ruling("core-opposed")),
        Bar(Outcome.BOTH_FAIL.value, odds[Outcome.BOTH_FAIL], "both_fail"),
    ]
    blocks = [
        *_terms(inputs, contest),
        Bars(bars),
        Note("The better level of success wins, and then the higher roll.", WINNER_ASSUMED),
    ]
    if contest.cut:
        cut = f"The top skill is over {FULL_SKILL}, so {contest.cut} comes off both."
        blocks.append(Note(cut, WINNER_ASSUMED))
    sides = {"You": contest.yours, "They": contest.theirs}
    return Section(
        "The contest", [*blocks, Section("What to roll", _ranges("Side", sides), "folded")]
    )


def _terms(inputs: Inputs, contest: Contest) -> list[Block]:
    """Which skills are rolled, and the roll that you already have to beat."""
    lines = []
    situation = inputs.get(SITUATION)
    if situation:
        source = rule("core-game/opposed-contests/#common-contests")
        lines.append(Line("You roll", CONTESTS[situation].skill, source))
        lines.append(Line("Against", CONTESTS[situation].against, source))
    if not inputs.given(THEIR_ROLL):
        return [Working(lines)] if lines else []

    roll, shock = inputs[THEIR_ROLL], situation is Situation.WOUND_SHOCK
    made = roll_text(contest.theirs, roll)
    lines.append(Line("Already rolled", made, ruling("wound-shock") if shock else None))
    if shock and not THEM.attempt(inputs).level(roll).succeeded:
        missed = f"An attack roll of {face(roll)} misses at their skill. Check both numbers."
        return [Working(lines), Note(missed, kind="warning")]
    return [Working(lines)]


def _ranges(heading: str, attempts: dict[str, SkillRoll]) -> list[Block]:
    """Fumbles go underneath, because a fifth column would not fit on a phone."""
    levels = (Level.CRITICAL, Level.SUCCESS, Level.FAILURE)
    rows = [
        [f"{name} {skill_text(attempt)}", *(span(attempt.ranges[level]) for level in levels)]
        if attempt.possible
        else [f"{name}: no attempt", *["—"] * len(levels)]
        for name, attempt in attempts.items()
    ]
    fumbles = f"A Fumble is {span(SkillRoll(FULL_SKILL).ranges[Level.FUMBLE])}"
    if any((attempt.skill or 0) > FULL_SKILL for attempt in attempts.values()):
        fumbles += f", or 00 alone over {FULL_SKILL}%"
    return [
        Table([heading, *(level.label for level in levels)], rows),
        Note(f"{fumbles}.", ruling("core-order")),
    ]
