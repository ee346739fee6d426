"""The battle's fields, and the armies and clashes that they describe."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from calculators.kit.calculator import Group, blame
from calculators.kit.crux_parts import USUAL_SKILL, BonusDice, RealDice, Skill
from calculators.kit.fields import Choice, Field, InputError, Inputs, Number, Seed, Switch
from crux_rules.crux.battles.mass_combat import (
    LARGEST_ARMY,
    MOST_SPECIAL_FORCES,
    Army,
    Clash,
    Heroics,
    Position,
    pair_off,
)
from crux_rules.crux.skill_tests.d100 import SkillTest

ROLES = {"a": "Attacker", "b": "Defender"}
OTHER_SIDE = {"a": "b", "b": "a"}
PLACES = range(1, 5)


class ArmyFields:
    """One army's inputs: a_size for the first attacker, b2_size for the second defender."""

    def __init__(self, side: str, place: int) -> None:
        self.side, self.place = side, place
        self.key = key = f"{side}{place}" if place > 1 else side
        self.title = title = f"{ROLES[side]} {place}" if place > 1 else ROLES[side]
        here = self.present
        self.size = Number(
            f"{key}_size",
            "Troops",
            1,
            LARGEST_ARMY,
            required=place == 1,
            help="Fill this in to add the army, or clear it to take it out." if place > 1 else "",
        )
        self.target = Choice(
            f"{key}_target",
            "Opposing force",
            {each: f"{ROLES[OTHER_SIDE[side]]} {each}" for each in PLACES},
            blank="Its opposite number, or the first",
            when=self._may_choose,
        )
        self.tactics = Skill(f"{key}_tactics", "Lore (Military Tactics)", USUAL_SKILL, when=here)
        self.morale = Skill(f"{key}_morale", "Influence or Performance", USUAL_SKILL, when=here)
        self.position = Choice(
            f"{key}_position",
            "Position",
            {each: each.value for each in Position},
            Position.OPEN,
            chips=True,
            when=here,
        )
        self.equipped = Switch(f"{key}_equipped", "Better equipped", when=here)
        self.trained = Switch(f"{key}_trained", "Better trained", when=here)
        self.special = Number(
            f"{key}_special",
            "Kinds of special forces",
            0,
            MOST_SPECIAL_FORCES,
            0,
            step=1,
            help="Artillery, cavalry or war Shapers that the enemy lacks.",
            when=here,
        )
        self.heroics = Choice(
            f"{key}_heroics",
            "Player heroics",
            {each: each.value for each in Heroics},
            Heroics.NONE,
            chips=True,
            when=here,
        )
        self.tactician = Switch(f"{key}_tactician", "Commander is a Tactician")
        self.cornered = Switch(f"{key}_cornered", "Nowhere to retreat to", help="It never routs.")
        self.cut_off = Switch(
            f"{key}_cut_off",
            "Cut off if it routs",
            help="It can withdraw, but a rout ends in surrender.",
            when=lambda inputs: not inputs[self.cornered],
        )
        self.situation = BonusDice(f"{key}_situation", "Situational dice in battle")
        self.rout_situation = BonusDice(f"{key}_rout_situation", "Situational dice against rout")
        self.roll = RealDice(f"{key}_roll", f"{title}: battle roll", when=here)
        self.reply_roll = RealDice(
            f"{key}_reply_roll",
            f"{title}: the roll against it",
            help="The force that it chose is fighting another army too, so rolls again.",
            when=self._is_unanswered,
        )
        self.rout_roll = RealDice(f"{key}_rout_roll", f"{title}: rout test", when=here)
        self.real_dice = [self.roll, self.reply_roll, self.rout_roll]

    def groups(self) -> list[Group]:
        position = [self.position] if self.side == "b" else []
        main: list[Field[Any]] = [self.size, self.target, self.tactics, self.morale, *position]
        main += [self.equipped, self.trained, self.special, self.heroics]
        rare: list[Field[Any]] = [self.tactician, self.cornered, self.cut_off]
        rare += [self.situation, self.rout_situation]
        return [
            Group(self.title, main, folded=self.place > 1, when=self._is_offered),
            Group(f"{self.title}: more options", rare, folded=True, when=self.present),
        ]

    def present(self, inputs: Inputs) -> bool:
        # By its text, so that a half-typed size does not hide the rest of the army.
        return self.place == 1 or bool(inputs.text(self.size).strip())

    def chosen(self, inputs: Inputs) -> "ArmyFields":
        enemies = SIDES[OTHER_SIDE[self.side]]
        enemy = enemies[inputs.get(self.target) or self.place]
        if enemy.present(inputs):
            return enemy
        if inputs.given(self.target):
            message = f"{enemy.title} has no troops. Give it some, or choose another force."
            raise InputError(self.target, message)
        return enemies[1]

    def army(self, inputs: Inputs) -> Army:
        return Army(
            inputs[self.size],
            inputs[self.tactics],
            SkillTest(inputs[self.morale], inputs[self.rout_situation]),
            equipped=inputs[self.equipped],
            trained=inputs[self.trained],
            special=inputs[self.special],
            heroics=inputs[self.heroics],
            position=inputs[self.position],
            tactician=inputs[self.tactician],
            cornered=inputs[self.cornered],
            cut_off=inputs[self.cut_off],
            situation=inputs[self.situation],
        )

    def _is_offered(self, inputs: Inputs) -> bool:
        return self.present(inputs) or SIDES[self.side][self.place - 1].present(inputs)

    def _may_choose(self, inputs: Inputs) -> bool:
        return self.present(inputs) and len(_mustered(OTHER_SIDE[self.side], inputs)) > 1

    def _is_unanswered(self, inputs: Inputs) -> bool:
        return self.present(inputs) and self.chosen(inputs).chosen(inputs) is not self


SIDES = {side: {place: ArmyFields(side, place) for place in PLACES} for side in ROLES}
ALL_ARMIES = [fields for side in SIDES.values() for fields in side.values()]
SEED = Seed()
DICE: list[Field[Any]] = [*(field for fields in ALL_ARMIES for field in fields.real_dice), SEED]
GROUPS = [
    *(group for fields in ALL_ARMIES for group in fields.groups()),
    Group("Real dice", DICE, folded=True),
]


@dataclass(frozen=True)
class Battle:
    """Every army with its fields, attackers first, and the force that each one chose."""

    armies: Mapping[Army, ArmyFields]
    chosen: Mapping[Army, Army]
    clashes: Sequence[Clash]

    @property
    def is_single(self) -> bool:
        return len(self.clashes) == 1

    def side(self, side: str) -> list[Army]:
        return [army for army, fields in self.armies.items() if fields.side == side]

    def name(self, army: Army) -> str:
        fields = self.armies[army]
        return fields.title if self.is_single else f"{ROLES[fields.side]} {fields.place}"

    def title(self, clash: Clash) -> str:
        return " v ".join(map(self.name, clash.armies))

    def figure(self, army: Army, what: str) -> str:
        return f"{self.armies[army].key}_{what}"


def read_battle(inputs: Inputs) -> Battle:
    armies = {fields: fields.army(inputs) for side in ROLES for fields in _mustered(side, inputs)}
    attackers, defenders = (
        {armies[fields]: armies[fields.chosen(inputs)] for fields in _mustered(side, inputs)}
        for side in ROLES
    )
    fields_of = {army: fields for fields, army in armies.items()}
    clashes = []
    for attacker, defender in pair_off(attackers, defenders):
        fields = fields_of[defender]
        with blame(fields.equipped if attacker.equipped and defender.equipped else fields.trained):
            clashes.append(Clash(attacker, defender))
    return Battle(fields_of, attackers | defenders, clashes)


def _mustered(side: str, inputs: Inputs) -> list[ArmyFields]:
    return [fields for fields in SIDES[side].values() if fields.present(inputs)]
