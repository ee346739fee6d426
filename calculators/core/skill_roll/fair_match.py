"""The skill or the grade that gives a wanted chance, and the chance at every skill."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from functools import lru_cache

from calculators.core.common import GRADES_ASSUMED, skill_text
from calculators.core.skill_roll.fields import THEM, WANT, YOU, opposed
from calculators.kit.answer import Button, Chart, Figure, Line, Note, Section
from calculators.kit.answer.wanted_chance import Advice, FairMatch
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


class GradedMatch(FairMatch):
    """Skills here are before any grade, as they stand on a character's sheet."""

    def __init__(self, inputs: Inputs, their_rolls: Sequence[int]) -> None:
        self._inputs, self._their_rolls = inputs, their_rolls
        self._theirs = THEM.attempt(inputs) if opposed(inputs) else None
        super().__init__(self._chance, HIGHEST_SKILL, inputs.get(WANT), opposed=opposed(inputs))

    def chart(self, skill: int) -> Chart:
        against = f" against {skill_text(self._theirs)}" if self._theirs else ""
        hundreds = -(-max(skill, self.skill or 0, FULL_SKILL) // FULL_SKILL)
        return self.curve(against, skill, hundreds * FULL_SKILL)

    def advice(self, skill: int) -> Section:
        ways = [*self.by_skill(YOU.skill, skill, None), *self._by_grade(skill)]
        return self.section(ways, self.chart(skill))

    def _by_grade(self, skill: int) -> Iterator[Advice]:
        place = self.least(sorted(Grade, reverse=True), lambda at: self._chance(skill, Grade(at)))
        if place is None:
            best = percent(self._chance(skill, min(Grade)))
            yield Note(f"An easier grade alone cannot: {skill}% at its best gives {best}.")
            return
        grade = Grade(place)
        gives, key = percent(self._chance(skill, grade)), YOU.grade.write(grade)
        needed = Figure("grade_needed", key, grade.label)
        yield Line(f"Or grade at {skill}%, for {gives}", needed, GRADES_ASSUMED)
        if grade is not self._inputs[YOU.grade]:
            yield Button(f"Use {grade.label}", {YOU.grade.name: key}, undoable="Grade changed")

    def _chance(self, skill: int, task: Grade | None = None) -> Fraction:
        yours = YOU.attempt(self._inputs.replacing({YOU.skill: skill}), task)
        return _odds(yours, self._theirs, self._their_rolls)
