"""Fields and answer lines that the calculators of The Core Game have in common."""

from typing import Any, Unpack

from calculators.kit.answer import Line, assumed, rule
from calculators.kit.fields import Choice, Extras, Field, Inputs, Percent, Switch
from crux_rules.core.fatigue import Fatigue
from crux_rules.core.grades import HERCULEAN_TENTH, HIGHEST_SKILL, MODIFIERS, Grade, Scaling
from crux_rules.core.skill_rolls import SkillRoll

GRADES_ASSUMED = assumed("core-game/skill-roll/#grades")
FATIGUE_RULE = rule("core-game/fatigue/#levels")

FATIGUE_LEVELS = {level: level.label for level in Fatigue}
_GRADES = {
    grade: f"{grade.label} · {Scaling().describe(grade)}"
    + (f" or {MODIFIERS[grade].flat:+}" if grade not in (Grade.STANDARD, Grade.HOPELESS) else "")
    for grade in Grade
}

FLAT = Switch("flat", "Add flat modifiers instead of multiplying")
TENTH = Switch(
    "herculean_tenth", f"Herculean is ×{HERCULEAN_TENTH}", when=lambda inputs: not inputs[FLAT]
)


def scaling(inputs: Inputs) -> Scaling:
    return Scaling(inputs[FLAT], inputs[TENTH])


class Skill(Percent):
    highest = HIGHEST_SKILL


class GradedSkill:
    """A skill, with the grade and the Fatigue that modify it."""

    def __init__(self, skill: Skill, prefix: str = "", **extras: Unpack[Extras]) -> None:
        self.skill = skill
        grade, fatigue = (
            ("Their difficulty", "Their Fatigue") if prefix else ("Difficulty", "Fatigue")
        )
        self.grade = Choice(f"{prefix}grade", grade, _GRADES, Grade.STANDARD, **extras)
        self.fatigue = Choice(f"{prefix}fatigue", fatigue, FATIGUE_LEVELS, Fatigue.FRESH, **extras)
        self.fields: list[Field[Any]] = [skill, self.grade, self.fatigue]

    def attempt(self, inputs: Inputs, task: Grade | None = None) -> SkillRoll:
        """The roll to be made, at the chosen grade unless another is given."""
        task = inputs[self.grade] if task is None else task
        return inputs[self.fatigue].attempt(inputs[self.skill], task, scaling(inputs))

    def working(self, inputs: Inputs) -> list[Line]:
        task, fatigue = inputs[self.grade], inputs[self.fatigue]
        grade = fatigue.harden(task)
        lines = [Line("Skill", f"{inputs[self.skill]}%")]
        if fatigue is not Fatigue.FRESH:
            own = fatigue.harden(min(Grade)).label if fatigue.can_act else "cannot act"
            lines.append(Line(fatigue.label, own, FATIGUE_RULE))
            lines.append(Line("Only the hardest grade counts", grade.label, GRADES_ASSUMED))
        if grade is not Grade.STANDARD:
            lines.append(Line(grade.label, scaling(inputs).describe(grade), GRADES_ASSUMED))
        return [*lines, Line("Modified skill", skill_text(self.attempt(inputs)), total=True)]


def skill_text(attempt: SkillRoll) -> str:
    return f"{attempt.skill}%" if attempt.possible else "No attempt"
