"""The form of the test calculator."""

from enum import Enum
from typing import Any

from calculators.crux.common import BonusDice, Conditions, NamedTest, Skill
from calculators.crux.skill_list import read_skills
from calculators.crux.talents import talents_field
from calculators.kit.answer import Note
from calculators.kit.calculator import Group
from calculators.kit.fields import (
    Choice,
    Choices,
    Condition,
    Field,
    InputError,
    Inputs,
    Percent,
    Seed,
    Switch,
    Text,
    members,
)
from calculators.kit.fields.names import Name
from calculators.kit.rolls.log import Rolls
from calculators.kit.saved import CONDITIONS, Slot
from crux_rules.crux.adventuring.load import is_physical
from crux_rules.crux.characters.skills import SKILLS
from crux_rules.crux.characters.talents import Talent
from crux_rules.crux.skill_tests.d100 import dice_label, net_dice
from crux_rules.crux.skill_tests.groups import HELP_DICE
from crux_rules.crux.skill_tests.knacks import KNACKS, knack_dice
from crux_rules.reading.roster import Roster, read_roster
from crux_rules.reading.spelling import quote


class Kind(Enum):
    SINGLE = "One person"
    WEAKEST = "Weakest rolls"
    BEST = "Best rolls"
    SORTING = "Sorting"


class Person:
    """Someone's skill: as it was typed, or else from the card that they were saved on."""

    def __init__(
        self, prefix: str, label: str, when: Condition, dice: BonusDice, *resets: Field[Any]
    ) -> None:
        self.conditions = Conditions(f"{prefix}conditions", "They are", when, self._is_physical)
        self.dice = dice
        self.name = Name(f"{prefix}name", when=when)
        self.skill = Skill(f"{prefix}skill", label, when=when)
        self.sheet = Text(f"{prefix}skills", "Saved skills", read_skills, control="none", when=when)
        self.using = Choice(
            f"{prefix}using",
            "Skill from the card",
            {each.name: each.name for each in sorted(SKILLS, key=lambda each: each.name)},
            "Perception",
            when=lambda inputs: when(inputs) and inputs.given(self.sheet),
            instead_of=self.skill.name,
        )
        self.talents = talents_field(
            f"{prefix}has_talents", "Saved Talents", control="none", when=when
        )
        self.knacks = Choices(
            f"{prefix}talents",
            f"{'The defender' if prefix else 'The roller'}'s Talents that apply",
            {each.name: each.name for each in KNACKS},
            when=when,
        )
        self.fields: list[Field[Any]] = [
            self.skill,
            self.name,
            self.using,
            self.conditions,
            self.sheet,
            self.talents,
        ]
        # A card has no facts with these names, so choosing one empties the typed skill.
        facts: dict[str, Field[Any]] = {"skills": self.sheet, "talents": self.talents}
        facts |= {each.name: each for each in (self.skill, *resets)}
        self.slot = Slot(
            f"{prefix}who",
            ["character", "npc"],
            facts | {CONDITIONS: self.conditions},
            name=self.name,
            clears=[self.dice],
        )

    def is_from_card(self, inputs: Inputs) -> bool:
        return inputs.given(self.sheet) and not inputs.given(self.skill)

    def _is_physical(self, inputs: Inputs) -> bool:
        """A typed skill has no name, so a load that is ticked counts."""
        using = (each for each in SKILLS if each.name == inputs[self.using])
        return not self.is_from_card(inputs) or any(map(is_physical, using))

    def is_given(self, inputs: Inputs) -> bool:
        return inputs.given(self.skill) or inputs.given(self.sheet)

    def could_use(self, inputs: Inputs, talent: Talent) -> bool:
        """A typed skill has no name, so it could be the one for any Talent."""
        names = (each.partition(" (")[0] for each in talent.skills)
        return not self.is_from_card(inputs) or inputs[self.using] in names

    def applied(self, inputs: Inputs) -> list[Talent]:
        if not (inputs[self.knacks] and self.knacks.when and self.knacks.when(inputs)):
            return []
        return [
            each
            for each in KNACKS
            if each.name in inputs[self.knacks] and self.could_use(inputs, each)
        ]

    def talent_dice(self, inputs: Inputs, situation: int) -> dict[Talent, int]:
        other = DEFENDER if self is TESTER else TESTER
        dice = situation + self.conditions.dice(inputs)
        perceives = not self.is_from_card(inputs) or inputs[self.using] == "Perception"
        return knack_dice(dice, self.applied(inputs), other.applied(inputs) if perceives else ())

    def net_dice(self, inputs: Inputs, situation: int | None = None) -> int:
        """With the situational dice that were given, or else with these."""
        situation = inputs[self.dice] if situation is None else situation
        added = self.talent_dice(inputs, situation).values()
        return net_dice(situation, self.conditions.dice(inputs), *added)

    def rating(self, inputs: Inputs) -> int:
        if not self.is_from_card(inputs):
            return inputs[self.skill]
        key = self.using.write(inputs[self.using])
        if key not in inputs[self.sheet]:
            raise InputError(self.using, "The card does not have this skill.")
        return inputs[self.sheet][key]

    def prompt(self, inputs: Inputs, otherwise: str) -> str:
        """The start of the pad's sentence, as in "Ana: Dodge"."""
        skill = f" {inputs[self.using]}" if self.is_from_card(inputs) else ""
        return f"{inputs[self.name] or otherwise}:{skill}"


def left_out(roster: Roster) -> list[Note]:
    lines = ", ".join(map(quote, roster.left_out))
    return [Note(f"Not counted as anyone: {lines}.", kind="warning")] if lines else []


def _has_one_roller(inputs: Inputs) -> bool:
    return inputs[KIND] is not Kind.SORTING


def _is_opposed(inputs: Inputs) -> bool:
    return DEFENDER.is_given(inputs)


DICE = BonusDice("dice")
KIND = Choice("kind", "Who rolls", members(Kind), Kind.SINGLE, chips=True)
TESTER = Person("", "Skill", lambda inputs: inputs[KIND] is Kind.SINGLE, DICE, KIND)
MEMBERS = Text(
    "members",
    "Names and skills",
    read_roster,
    control="box",
    placeholder="Ana 45\nBram 60",
    help="One a line, or with commas between.",
    when=lambda inputs: inputs[KIND] is not Kind.SINGLE,
)
HELPED = Switch(
    "helped",
    f"The others help ({dice_label(HELP_DICE)})",
    when=lambda inputs: inputs[KIND] is Kind.BEST,
)
VS_DICE = BonusDice("vs_dice", "Defender's dice", when=_is_opposed)
DEFENDER = Person("vs_", "Defender's skill", _has_one_roller, VS_DICE)
WANT = Percent(
    "want", "Chance wanted", help="To succeed, or to win if opposed. 50 is an even match."
)
ROLLED = NamedTest("rolled", "The roll")
VS_ROLLED = NamedTest(
    "vs_rolled",
    "Defender's roll",
    when=lambda inputs: _has_one_roller(inputs) and DEFENDER.is_given(inputs),
)
ROLLS = Rolls(
    [
        *(KIND, MEMBERS, HELPED, DICE, VS_DICE),
        *(
            field
            for each in (TESTER, DEFENDER)
            for field in (each.skill, each.using, each.conditions, each.sheet, each.knacks)
        ),
    ],
    Seed(),
    [ROLLED, VS_ROLLED],
)

GROUPS = [
    Group("The test", [KIND, *TESTER.fields, MEMBERS, HELPED, DICE, *ROLLS.fields]),
    Group("Opposed", [*DEFENDER.fields, VS_DICE], folded=True, when=_has_one_roller),
    Group("Talents", [TESTER.knacks, DEFENDER.knacks], folded=True),
    Group("What is a fair match?", [WANT], folded=True, when=_has_one_roller),
]
