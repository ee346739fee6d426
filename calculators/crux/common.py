"""Fields and answer lines that the Fantasy Crux calculators have in common."""

from collections.abc import Mapping, Sequence
from typing import Unpack

from calculators.kit.answer import Figure, Line, Note, Source, rule
from calculators.kit.fields import Choice, Choices, Condition, Extras, Inputs, Percent
from calculators.kit.formats import d100
from calculators.kit.rolls.log import NamedRoll
from calculators.kit.rolls.rolling import Rolling
from calculators.kit.saved import OWN
from crux_rules.crux.adventuring.load import OVERLOADED_DICE
from crux_rules.crux.characters.conditions import GRAPPLED_DICE, PENALTIES, penalties_of
from crux_rules.crux.skill_tests.d100 import (
    HIGHEST_SKILL,
    MOST_NET_DICE,
    Result,
    SkillTest,
    dice_label,
)
from crux_rules.dice import DiceRoll
from crux_rules.errors import Breach
from crux_rules.reading.spelling import bonus_dice, d100_candidates, d100_rolls

# Stands in for a skill that was left out.
USUAL_SKILL = 50

_CONDITIONS_RULE = rule("basics/combat/#wounds")
_HINDRANCES = {"overloaded": OVERLOADED_DICE, "grappled": GRAPPLED_DICE}
_HINDRANCE_RULES = {
    "overloaded": rule("basics/load/#limits"),
    "grappled": rule("basics/combat/#grappling"),
}


class Skill(Percent):
    highest = HIGHEST_SKILL


class BonusDice(Choice[int]):
    def __init__(
        self, name: str, label: str = "Situational dice", **extras: Unpack[Extras]
    ) -> None:
        counts = range(-MOST_NET_DICE, MOST_NET_DICE + 1)
        options = {count: dice_label(count) if count else "0" for count in counts}
        super().__init__(name, label, options, 0, chips=True, **extras)

    def read_number(self, text: str) -> int:
        return bonus_dice(text)

    def accepts(self) -> str:
        return f"{dice_label(-MOST_NET_DICE)} to {dice_label(MOST_NET_DICE)}"


class Conditions(Choices[str]):
    """Those that put Penalty dice on a test. It is shown once a saved card has filled it.

    A load counts only if the test is `physical`.
    """

    def __init__(
        self,
        name: str,
        label: str,
        when: Condition = lambda _: True,
        physical: Condition = lambda _: True,
    ) -> None:
        def is_shown(inputs: Inputs) -> bool:
            return when(inputs) and (inputs.given(self) or name in inputs[OWN])

        penalties = PENALTIES | _HINDRANCES
        options = {key: f"{key.title()} {dice_label(dice)}" for key, dice in penalties.items()}
        super().__init__(name, label, options, when=is_shown)
        self._physical = physical

    def _penalties(self, inputs: Inputs) -> dict[str, int]:
        held = inputs[self] if self._physical(inputs) else inputs[self] - {"overloaded"}
        return penalties_of(held) | {key: dice for key, dice in _HINDRANCES.items() if key in held}

    def dice(self, inputs: Inputs) -> int:
        return sum(self._penalties(inputs).values())

    def lines(self, inputs: Inputs) -> list[Line]:
        return [
            Line(key.title(), dice_label(dice), _HINDRANCE_RULES.get(key, _CONDITIONS_RULE))
            for key, dice in self._penalties(inputs).items()
        ]


class NamedTest(NamedRoll):
    """An input that gives one D100 test, written as it would be on the pad."""

    def __init__(self, name: str, label: str, **extras: Unpack[Extras]) -> None:
        super().__init__(name, label, d100_candidates, **extras)


def read_test(test: SkillTest, text: str) -> Result:
    """Parse a D100 test as typed: the roll that was kept, or every candidate."""
    return test.read(d100_candidates(text) if test.dice else d100_rolls(text))


def roll_test(
    rolling: Rolling, key: str, who: str, test: SkillTest, *, stream: str | None = None
) -> Result | None:
    """Ask for a D100 test. `who` comes before the skill, as in "The Gull's captain: Sailing"."""
    return rolling.ask(
        key,
        f"{who} {skill_text(test)}",
        "Kept roll" if test.dice else "D100",
        roll=test.roll,
        read=lambda text: read_test(test, text),
        show=lambda result: f"{d100(result.roll)}, {result.grade.label}",
        stream=stream,
    )


def dice_figure(name: str, dice: int) -> Figure:
    return Figure(name, dice, dice_label(dice))


def skill_text(test: SkillTest) -> str:
    return f"{test.skill}% at {dice_label(test.dice)}" if test.dice else f"{test.skill}%"


def result_text(result: Result) -> str:
    """Every candidate, the one kept, and its grade."""
    kept = f"{d100(result.roll)}, {result.grade.label}"
    if len(result.candidates) == 1:
        return kept
    return f"{' / '.join(map(d100, result.candidates))}: keeps {kept}"


def damage_text(roll: DiceRoll) -> str:
    """Every die of a seeded roll. Real dice come as a total alone."""
    return f"{roll.dice}: {roll}" if roll.faces else str(roll.total)


def result_line(who: str, result: Result, source: Source | None = None) -> Line:
    return Line(f"{who}, {skill_text(result.test)}", result_text(result), source)


def legal_line(breaches: Sequence[Breach]) -> Line:
    return Line("Within the rules", Figure("legal", not breaches, "No" if breaches else "Yes"))


def breach_notes(breaches: Sequence[Breach], sources: Mapping[str, Source]) -> list[Note]:
    """Each broken rule and how to mend it. `sources` gives the rule for each Breach code."""
    return [Note(f"{each.problem} {each.mend}", sources[each.code], "broken") for each in breaches]
