"""The skill or the dice that give a wanted chance, and the chance at every skill."""

from fractions import Fraction
from functools import lru_cache, partial

from calculators.crux.common import dice_figure, skill_text
from calculators.crux.skill_test.fields import DICE, KIND, TESTER, WANT, Kind
from calculators.crux.skill_test.odds import OPPOSED_RULE
from calculators.kit.answer import Button, Chart, Figure, Line, Note, Section
from calculators.kit.answer.wanted_chance import skill_curve, suggestion_blocks
from calculators.kit.fields import Inputs
from calculators.kit.formats import percent
from crux_rules.crux.skill_tests.d100 import (
    HIGHEST_SKILL,
    MOST_NET_DICE,
    SkillTest,
    contest,
    dice_label,
    net_dice,
)


@lru_cache(maxsize=256)
def _odds(defender: SkillTest | None, dice: int, skill: int) -> Fraction:
    test = SkillTest(skill, dice)
    return contest(test, defender).wins if defender else test.chance()


def skill_needed(inputs: Inputs, dice: int, defender: SkillTest | None) -> int | None:
    return WANT.least(inputs, range(HIGHEST_SKILL + 1), partial(_odds, defender, dice))


def curve(inputs: Inputs, test: SkillTest, defender: SkillTest | None) -> Chart:
    title = f"Chance to win against {skill_text(defender)}" if defender else "Chance to succeed"
    odds, what = partial(_odds, defender, test.dice), "Wins" if defender else "Succeeds"
    at = f", at {dice_label(test.dice)}" if test.dice else ""
    return skill_curve(title + at, what, odds, test.skill, HIGHEST_SKILL, inputs.get(WANT))


class FairMatch:
    """`other_dice`, from helpers or conditions, come on top of the situational dice."""

    def __init__(
        self, inputs: Inputs, test: SkillTest, defender: SkillTest | None, other_dice: int
    ) -> None:
        self._inputs, self._test, self._defender, self._other = inputs, test, defender, other_dice
        self._goal = f"{inputs[WANT]}% to {'win' if defender else 'succeed'}"
        self._skill = skill_needed(inputs, test.dice, defender)
        self._dice = WANT.least(inputs, range(-MOST_NET_DICE, MOST_NET_DICE + 1), self._with_dice)

    def headline(self) -> str:
        if self._skill is None:
            return f"No skill gives {self._goal}"
        return f"{self._goal} needs skill {self._skill}"

    def section(self) -> Section:
        tiles, buttons, notes = [], [], []
        test, source = self._test, OPPOSED_RULE if self._defender else None
        if self._skill is None:
            best = percent(self._with_skill(HIGHEST_SKILL))
            notes.append(f"Skill alone cannot: {HIGHEST_SKILL}% gives {best}.")
        else:
            gives = percent(self._with_skill(self._skill))
            needed = Figure("skill_needed", self._skill, f"{self._skill}%")
            tiles.append(Line(f"Least skill, for {gives}", needed, source))
            if self._inputs[KIND] is Kind.SINGLE and self._skill != test.skill:
                sets = {TESTER.skill.name: str(self._skill)}
                buttons.append(Button(f"Use skill {self._skill}", sets, undoable="Skill changed"))
        if self._dice is None:
            best = percent(self._with_dice(MOST_NET_DICE))
            notes.append(f"Dice alone cannot: {test.skill}% at its best gives {best}.")
        else:
            gives, label = percent(self._with_dice(self._dice)), dice_label(self._dice)
            needed = dice_figure("dice_needed", self._dice)
            tiles.append(Line(f"Or dice at {test.skill}%, for {gives}", needed, source))
            if self._dice != self._inputs[DICE]:
                use = f"Use {label}" if self._dice else "Use no dice"
                buttons.append(Button(use, {DICE.name: str(self._dice)}, undoable="Dice changed"))
        blocks = suggestion_blocks(tiles, buttons)
        chart = curve(self._inputs, test, self._defender)
        return Section(f"For {self._goal}", [*blocks, *map(Note, notes), chart])

    def _with_skill(self, skill: int) -> Fraction:
        return _odds(self._defender, self._test.dice, skill)

    def _with_dice(self, dice: int) -> Fraction:
        return _odds(self._defender, net_dice(dice, self._other), self._test.skill)
