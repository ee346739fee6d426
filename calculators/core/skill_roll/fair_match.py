"""The skill or the grade that gives a wanted chance, and the chance at every skill."""

from collections.abc import Sequence
from fractions import Fraction
from functools import lru_cache

from calculators.core.common import GRADES_ASSUMED, skill_text
from calculators.core.skill_roll.fields import THEM, WANT, YOU, opposed
from calculators.kit.answer import Button, Chart, Figure, Line, Note, Section
from calculators.kit.answer.wanted_chance import skill_curve, suggestion_blocks
from calculators.kit.fields import Inputs
from calculators.kit.formats import percent
from crux_rules.core.contests import Contest, Outcome
from crux_rules.core.grades import HIGHEST_SKILL, Grade
from crux_rules.core.skill_rolls import FULL_SKILL, SkillRoll


@lru_cache(maxsize=256)
def _odds(yours: SkillRoll, theirs: SkillRoll | None, their_rolls: Sequence[int]) -> Fraction:
    if theirs is None:
        return yours.chance()
    return Contest.between(yours, theirs).odds(their_rolls)[Outcome.WIN]


class FairMatch:
    """Skills here are before any grade, as they stand on a character's sheet."""

    def __init__(self, inputs: Inputs, their_rolls: Sequence[int]) -> None:
        self._inputs, self._their_rolls = inputs, their_rolls
        self._theirs = THEM.attempt(inputs) if opposed(inputs) else None
        self._verb = "win" if self._theirs else "succeed"
        self.skill = None
        if inputs.given(WANT):
            self.skill = WANT.least(inputs, range(HIGHEST_SKILL + 1), self._chance)

    def headline(self) -> str:
        if self.skill is None:
            return f"No skill gives {self._goal()}"
        return f"{self._goal()} needs skill {self.skill}"

    def curve(self, skill: int) -> Chart:
        against = f" against {skill_text(self._theirs)}" if self._theirs else ""
        hundreds = -(-max(skill, self.skill or 0, FULL_SKILL) // FULL_SKILL)
        return skill_curve(
            f"Chance to {self._verb}{against}",
            f"{self._verb.title()}s",
            self._chance,
            skill,
            hundreds * FULL_SKILL,
            self._inputs.get(WANT),
        )

    def section(self, skill: int) -> Section:
        tiles, buttons, notes = [], [], []
        if self.skill is None:
            best = percent(self._chance(HIGHEST_SKILL))
            notes.append(f"Skill alone cannot: {HIGHEST_SKILL}% gives {best}.")
        else:
            needed = Figure("skill_needed", self.skill, f"{self.skill}%")
            tiles.append(Line(f"Least skill, for {percent(self._chance(self.skill))}", needed))
            if self.skill != skill:
                sets = {YOU.skill.name: str(self.skill)}
                buttons.append(Button(f"Use skill {self.skill}", sets, undoable="Skill changed"))
        hardest_first = sorted(Grade, reverse=True)
        place = WANT.least(self._inputs, hardest_first, lambda at: self._chance(skill, Grade(at)))
        if place is None:
            best = percent(self._chance(skill, min(Grade)))
            notes.append(f"An easier grade alone cannot: {skill}% at its best gives {best}.")
        else:
            grade = Grade(place)
            gives, key = percent(self._chance(skill, grade)), YOU.grade.write(grade)
            needed = Figure("grade_needed", key, grade.label)
            tiles.append(Line(f"Or grade at {skill}%, for {gives}", needed, GRADES_ASSUMED))
            if grade is not self._inputs[YOU.grade]:
                sets = {YOU.grade.name: key}
                buttons.append(Button(f"Use {grade.label}", sets, undoable="Grade changed"))
        blocks = suggestion_blocks(tiles, buttons)
        return Section(f"For {self._goal()}", [*blocks, *map(Note, notes), self.curve(skill)])

    def _goal(self) -> str:
        return f"{self._inputs[WANT]}% to {self._verb}"

    def _chance(self, skill: int, task: Grade | None = None) -> Fraction:
        yours = YOU.attempt(self._inputs.replacing({YOU.skill: skill}), task)
        return _odds(yours, self._theirs, self._their_rolls)
