"""The skill or the dice that give a wanted chance, and the chance at every skill."""

from collections.abc import Callable, Iterator
from fractions import Fraction
from functools import lru_cache, partial

from calculators.crux.common import dice_figure, skill_text
from calculators.crux.skill_test.fields import DICE, KIND, TESTER, WANT, Kind
from calculators.crux.skill_test.odds import OPPOSED_RULE
from calculators.kit.answer import Button, Chart, Line, Note, Section
from calculators.kit.answer.wanted_chance import Advice, FairMatch
from calculators.kit.fields import Inputs
from calculators.kit.formats import percent
from crux_rules.crux.skill_tests.d100 import (
    HIGHEST_SKILL,
    MOST_NET_DICE,
    SkillTest,
    contest,
    dice_label,
)


@lru_cache(maxsize=256)
def _odds(defender: SkillTest | None, dice: int, skill: int) -> Fraction:
    test = SkillTest(skill, dice)
    return contest(test, defender).wins if defender else test.chance()


class DiceMatch(FairMatch):
    """`dice` are the tester's net dice."""

    def __init__(self, inputs: Inputs, dice: int, defender: SkillTest | None) -> None:
        self._inputs, self._dice, self._defender = inputs, dice, defender
        self._source = OPPOSED_RULE if defender else None
        odds = partial(_odds, defender, dice)
        super().__init__(odds, HIGHEST_SKILL, inputs.get(WANT), opposed=bool(defender))

    def chart(self, skill: int) -> Chart:
        against = f" against {skill_text(self._defender)}" if self._defender else ""
        at = f", at {dice_label(self._dice)}" if self._dice else ""
        return self.curve(against + at, skill, HIGHEST_SKILL)

    def advice(self, skill: int, net: Callable[[int], int]) -> Section:
        """`net` gives the net dice from the situational ones, with help, conditions and Talents."""
        field = TESTER.skill if self._inputs[KIND] is Kind.SINGLE else None
        ways = [*self.by_skill(field, skill, self._source), *self._by_dice(skill, net)]
        return self.section(ways, self.chart(skill))

    def _by_dice(self, skill: int, net: Callable[[int], int]) -> Iterator[Advice]:
        def odds(dice: int) -> Fraction:
            return _odds(self._defender, net(dice), skill)

        dice = self.least(range(-MOST_NET_DICE, MOST_NET_DICE + 1), odds)
        if dice is None:
            best = percent(odds(MOST_NET_DICE))
            yield Note(f"Dice alone cannot: {skill}% at its best gives {best}.")
            return
        needed = dice_figure("dice_needed", dice)
        yield Line(f"Or dice at {skill}%, for {percent(odds(dice))}", needed, self._source)
        if dice != self._inputs[DICE]:
            use = f"Use {needed.text}" if dice else "Use no dice"
            yield Button(use, {DICE.name: str(dice)}, undoable="Dice changed")
