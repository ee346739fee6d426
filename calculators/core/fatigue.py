"""What a level of Fatigue costs in The Core Game, and how long it takes to clear."""

from dataclasses import replace
from fractions import Fraction
from math import ceil

from calculators.core.common import (
    FATIGUE_LEVELS,
    FATIGUE_RULE,
    FLAT,
    GRADES_ASSUMED,
    TENTH,
    Skill,
    scaling,
    skill_text,
)
from calculators.kit.answer import (
    Actions,
    Answer,
    Block,
    Button,
    Figure,
    Line,
    Link,
    Note,
    Section,
    Table,
    Tiles,
    Working,
    assumed,
    rule,
    ruling,
    whole,
)
from calculators.kit.calculator import Calculator, Group
from calculators.kit.fields import Choice, Inputs, Number, members
from calculators.kit.formats import counted
from crux_rules.core.fatigue import (
    BASE_ACTION_POINTS,
    CON_A_HEALING_POINT,
    DAY,
    EFFECTS,
    HIGHEST_CON,
    HOUR,
    HUMAN_MOVEMENT,
    Cause,
    Fatigue,
    Pace,
    Recovery,
    healing_rate,
)
from crux_rules.core.grades import Grade
from crux_rules.errors import RulesError
from crux_rules.history import Tracker
from crux_rules.reading.spelling import hours


class Hours(Number):
    """Hours, whole or not, as in 1.5, 1½ or 1:30. The value is in minutes."""

    def read(self, text: str) -> int:
        if not self.low <= (value := hours(text)) <= self.high:
            raise RulesError(f"Use a number from {self.accepts()}.")
        return round(value * HOUR)


LEVEL = Choice("level", "Fatigue level", FATIGUE_LEVELS, Fatigue.FRESH)
CON = Number("con", "CON", 1, HIGHEST_CON, step=1, required=True)
CAUSE = Choice("cause", "Cause", members(Cause), Cause.EXERTION, chips=True)
HOURS = Hours("rest_hours", "Hours", 0, 1_000, 0, step=1)
MINUTES = Number("rest_minutes", "Minutes", 0, 10_000, 0, step=5)
SKILL = Skill("skill", "A skill")
MOVEMENT = Number("movement", "Movement", 0, 1_000, HUMAN_MOVEMENT, unit="m")
INITIATIVE = Number("initiative", "Initiative", -100, 100)
ACTION_POINTS = Number("action_points", "Action Points", 0, 20, BASE_ACTION_POINTS)

RECOVERY_RULE = rule("core-game/fatigue/#recovery")
RECOVERY_ASSUMED = assumed("core-game/fatigue/#recovery")
BASE_ASSUMED = assumed("core-game/game-time/#rounds")
_CONDITIONS = {
    Cause.EXERTION: "These times are for complete rest.",
    Cause.ASPHYXIATION: "These times are rough, and start once you can breathe again.",
    Cause.BLOOD_LOSS: "These times are typical, and start once the bleeding has stopped.",
}


def solve(inputs: Inputs) -> Answer:
    level, rate = inputs[LEVEL], healing_rate(inputs[CON])
    penalties = _penalties(inputs)
    label = f"Healing Rate, CON ÷ {CON_A_HEALING_POINT}"
    healing = Line(label, whole("healing_rate", rate), RECOVERY_ASSUMED)
    if level is Fatigue.DEAD:
        headline = "Dead: never recovers"
        never = Note("No amount of rest brings back the dead.", FATIGUE_RULE, "warning")
        steps, resting = [], [Section("Recovery", [never, Working([healing])])]
    else:
        recovery = Recovery(level, inputs[CON], inputs[CAUSE])
        headline = _headline(recovery, _rested(inputs))
        steps = [_step("One level worse", level + 1)]
        if level is Fatigue.FRESH:
            headline = "Fresh: no penalties"
        else:
            steps.append(_step("One level better", level - 1))
        resting = [*_after_rest(inputs, recovery), _recovery(recovery, healing)]
    actions: list[Button | Link] = [*steps[1:], *_onward(inputs)]
    states = [(int(each), _state(each)) for each in Fatigue]
    return Answer(
        headline=headline,
        blocks=[
            Tiles(penalties),
            *([Actions(actions)] if actions else []),
            *_notes(level),
            *resting,
        ],
        name="Fatigue",
        summary=[Line("CON", str(inputs[CON])), Line("Healing Rate", str(rate))],
        trackers=[Tracker("fatigue", "Fatigue", int(level), 0, int(Fatigue.DEAD), states)],
        action=steps[0] if steps else None,
    )


def _rested(inputs: Inputs) -> int:
    return inputs[HOURS] + inputs[MINUTES]


def _headline(recovery: Recovery, rested: int) -> str:
    left, (reached, _) = recovery.minutes_left(rested), recovery.after(rested)
    if not rested:
        return f"{recovery.level.label}: Fresh after {_duration(left)}"
    after = f"{reached.label} after resting {_duration(rested)}"
    return f"{after}: Fresh in {_duration(left)} more" if left > 0 else after


def _state(level: Fatigue) -> str:
    """A level with its penalties, for the card that steps through them."""
    effects = EFFECTS[level]
    if effects.grade is None or not level.can_act:
        return level.label
    pace = effects.movement
    changes = {
        "skills": effects.grade.label,
        "Movement": pace.value.lower() if isinstance(pace, Pace) else pace and f"{pace} m",
        "Initiative": effects.initiative,
        "Action Points": effects.action_points,
    }
    return f"{level.label}: {', '.join(f'{what} {by}' for what, by in changes.items() if by)}"


def _step(label: str, level: int) -> Button:
    return Button(label, {LEVEL.name: LEVEL.write(Fatigue(level))})


def _onward(inputs: Inputs) -> list[Link]:
    if not (inputs.given(SKILL) and inputs[LEVEL].can_act):
        return []
    carried = {each.name: inputs.text(each) for each in (SKILL, FLAT, TENTH) if inputs.given(each)}
    return [Link("Roll this skill", "core-roll", carried | {"fatigue": LEVEL.write(inputs[LEVEL])})]


def _penalties(inputs: Inputs) -> list[Line]:
    level = inputs[LEVEL]
    grade, penalty = level.harden(Grade.STANDARD), EFFECTS[level].initiative
    metres = level.movement(inputs[MOVEMENT])
    points = level.action_points(inputs[ACTION_POINTS])
    initiative = str(penalty or "No change")
    if inputs.given(INITIATIVE):
        initiative = str(level.initiative(inputs[INITIATIVE]))

    def line(label: str, figure: Figure, base: Number) -> Line:
        return Line(label, figure, BASE_ASSUMED if inputs[base] == base.default else None)

    lines = [
        Line("Skill grade", Figure("grade", grade.label.lower(), grade.label), FATIGUE_RULE),
        line("Movement", Figure("movement", metres, f"{metres} m"), MOVEMENT),
        Line("Initiative", initiative if level.can_act else "None"),
        line("Action Points", whole("action_points", points), ACTION_POINTS),
    ]
    if inputs.given(SKILL):
        attempt = level.attempt(inputs[SKILL], Grade.STANDARD, scaling(inputs))
        skill = Figure("skill", attempt.skill or 0, skill_text(attempt))
        lines.insert(0, Line(f"Skill {inputs[SKILL]}% becomes", skill, GRADES_ASSUMED))
    return lines


def _notes(level: Fatigue) -> list[Note]:
    if level in (Fatigue.FRESH, Fatigue.DEAD):
        return []
    if level.can_act:
        return [Note("Only this level's penalties apply.", ruling("fatigue-penalties"))]
    helpless = "No activity is possible until you have been rescued and have rested."
    return [Note(helpless, assumed("core-game/fatigue/#levels"), "warning")]


def _after_rest(inputs: Inputs, recovery: Recovery) -> list[Section]:
    minutes = _rested(inputs)
    if not minutes:
        return []
    reached, further = recovery.after(minutes)
    level = Figure("level_after_rest", LEVEL.write(reached), reached.label)
    tiles = [Line("Level reached", level, ruling("part-rest"))]
    if further:
        left = recovery.minutes_left(minutes)
        tiles.append(Line("Next level in", _duration(further)))
        tiles.append(Line("Fresh in", Figure("minutes_left", left, _duration(left))))
    blocks: list[Block] = [Tiles(tiles)]
    if reached < recovery.level:
        spare = recovery.carried_over(minutes)
        hours, rest = (str(each or "") for each in divmod(spare, HOUR))
        rested = {LEVEL.name: LEVEL.write(reached), HOURS.name: hours, MINUTES.name: rest}
        if spare:
            kept = f"The last {_duration(spare)} counts towards clearing {reached.label}."
            blocks.append(Note(kept, ruling("part-rest")))
        blocks.append(Actions([Button("Take this rest", rested, undoable="Rest taken")]))
    return [Section(f"After resting {_duration(minutes)}", blocks)]


def _recovery(recovery: Recovery, healing: Line) -> Section:
    one, every = recovery.minutes_for_one_level(), recovery.minutes_to_fresh()
    exertion = recovery.cause is Cause.EXERTION
    source = RECOVERY_ASSUMED if exertion else RECOVERY_RULE
    tiles = [
        Line("One level", Figure("minutes_for_one_level", one, _duration(one)), source),
        Line("To Fresh", Figure("minutes_to_fresh", every, _duration(every)), ruling("recovery")),
    ]
    figures: list[Block] = [Tiles(tiles), Working([healing])]
    if recovery.level is Fatigue.FRESH:
        return Section("Recovery", figures)

    lines = []
    for level, minutes in recovery.steps().items():
        period = _duration(EFFECTS[level].period)
        how = f", {period} ÷ {healing_rate(recovery.con)}" if exertion else ""
        lines.append(Line(f"Clear {level.label}{how}", _duration(minutes), RECOVERY_RULE))
    causes = []
    for cause in Cause:
        other = replace(recovery, cause=cause)
        times = other.minutes_for_one_level(), other.minutes_to_fresh()
        causes.append([cause.value, *map(_duration, times)])
    by_level: list[Block] = [Working(lines), Table(["Cause", "One level", "To Fresh"], causes)]
    conditions = Note(_CONDITIONS[recovery.cause], RECOVERY_RULE)
    return Section(
        "Recovery", [*figures, conditions, Section("Level by level", by_level, "folded")]
    )


def _duration(minutes: Fraction | int) -> str:
    """Up to the next whole minute, so that resting for the time shown is always enough."""
    total = ceil(minutes)
    days, rest = divmod(total, DAY) if total >= 2 * DAY or total == DAY else (0, total)
    hours, rest = divmod(rest, HOUR)
    parts = {counted(days, "day"): days, f"{hours} h": hours, f"{rest} min": rest}
    return " ".join(text for text, amount in parts.items() if amount) or "0 min"


CALCULATOR = Calculator(
    name="core-fatigue",
    groups=[
        Group("The character", [LEVEL, CON, CAUSE]),
        Group("Time spent resting", [HOURS, MINUTES]),
        Group("When Fresh", [SKILL, MOVEMENT, INITIATIVE, ACTION_POINTS], folded=True),
        Group(
            "How you play grades",
            [FLAT, TENTH],
            folded=True,
            when=lambda inputs: inputs.given(SKILL),
        ),
    ],
    solve=solve,
    example={"level": "exhausted", "con": "14"},
    presets={
        "Setting out": {"level": "fresh", "con": "12"},
        "A night after a forced march": {"level": "debilitated", "con": "12", "rest_hours": "10"},
        "Half drowned": {"level": "incapacitated", "con": "12", "cause": "asphyxiation"},
        "Bled white": {"level": "wearied", "con": "12", "cause": "blood-loss"},
    },
)
