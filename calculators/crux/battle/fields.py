"""The battle's fields, and the armies and clashes that they describe."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Unpack

from calculators.crux.common import USUAL_SKILL, BonusDice, Conditions, NamedTest, Skill
from calculators.kit.calculator import Group, errors_on
from calculators.kit.fields import (
    Choice,
    Extras,
    Field,
    InputError,
    Inputs,
    Number,
    Percent,
    Seed,
    Switch,
    members,
)
from calculators.kit.fields.layout import Compact, Side
from calculators.kit.fields.names import Name, disambiguate
from calculators.kit.rolls.log import PLAY, Rolls
from calculators.kit.saved import CONDITIONS, Slot
from crux_rules.crux.battles.mass_combat import (
    LARGEST_ARMY,
    MOST_SPECIAL_FORCES,
    Army,
    Clash,
    Heroics,
    Position,
    pair_off,
)
from crux_rules.crux.skill_tests.d100 import SkillTest, net_dice
from crux_rules.errors import RulesError
from crux_rules.reading.spelling import whole_number

ROLES = {"a": "Attacker", "b": "Defender"}
OTHER_SIDE = {"a": "b", "b": "a"}
PLACES = range(1, 5)
_FURTHER_ARMIES = {2: "A second army", 3: "A third army", 4: "A fourth army"}


class Troops(Number):
    def __init__(self, name: str, **extras: Unpack[Extras]) -> None:
        super().__init__(name, "Troops", 1, LARGEST_ARMY, **extras)

    def read(self, text: str) -> int:
        # A saved army's card can fill this with 0, which deserves its own message.
        if whole_number(text) == 0:
            raise RulesError("An army with no troops cannot fight. Give it 1 or more.")
        return super().read(text)


class ArmyFields:
    """One army's inputs: a_size for the first attacker, b2_size for the second defender."""

    def __init__(self, side: str, place: int) -> None:
        self.side, self.place = side, place
        self.key = key = f"{side}{place}" if place > 1 else side
        self.title = title = f"{ROLES[side]} {place}" if place > 1 else ROLES[side]
        here = self.present
        self.name = Name(f"{key}_name", when=here)
        self.size = Troops(
            f"{key}_size",
            required=place == 1,
            help="Fill in to add the army." if place > 1 else "",
        )
        self.target = Choice(
            f"{key}_target",
            "Opposing force",
            {each: f"{ROLES[OTHER_SIDE[side]]} {each}" for each in PLACES},
            blank="Its opposite",
            when=self._may_choose,
        )
        self.tactics = Skill(f"{key}_tactics", "Lore (Military Tactics)", USUAL_SKILL, when=here)
        self.morale = Skill(f"{key}_morale", "Influence or Performance", USUAL_SKILL, when=here)
        self.position = Choice(
            f"{key}_position", "Position", members(Position), Position.OPEN, when=here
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
            when=here,
        )
        self.heroics = Choice(
            f"{key}_heroics", "Player heroics", members(Heroics), Heroics.NONE, when=here
        )
        self.tactician = Switch(f"{key}_tactician", "Led by a Tactician", when=here)
        self.conditions = Conditions(f"{key}_conditions", "The commander is", here, lambda _: False)
        self.cornered = Switch(
            f"{key}_cornered", "Nowhere to retreat to", help="It never routs.", when=here
        )
        self.cut_off = Switch(
            f"{key}_cut_off",
            "Cut off if it routs",
            help="A rout ends in surrender.",
            when=lambda inputs: here(inputs) and not inputs[self.cornered],
        )
        self.situation = BonusDice(f"{key}_situation", "Situational dice in battle", when=here)
        self.rout_situation = BonusDice(
            f"{key}_rout_situation", "Situational dice against rout", when=here
        )
        self.roll = NamedTest(f"{key}_roll", f"{title}: battle roll", when=here)
        # Its target's roll against it, when that target chose to fight a different army.
        self.reply_roll = NamedTest(
            f"{key}_reply_roll", f"{title}: the roll against it", when=self._is_unanswered
        )
        self.rout_roll = NamedTest(f"{key}_rout_roll", f"{title}: rout test", when=here)
        self.named_rolls = [self.roll, self.reply_roll, self.rout_roll]

        self._main: list[Field[Any]] = [self.size, self.target, self.tactics, self.morale]
        self._main += [self.equipped, self.trained, self.special, self.heroics]
        self._main += [self.position] if side == "b" else []
        self._rare: list[Field[Any]] = [self.tactician, self.cornered, self.cut_off]
        self._rare += [self.situation, self.rout_situation, self.conditions]
        self.question = [*self._main, *self._rare]
        # What an army keeps from one battle to the next, by the names that its card uses.
        lasting = (self.size, self.tactics, self.morale, self.special, self.tactician)
        self.facts: dict[str, Field[Any]] = {
            each.name.removeprefix(f"{key}_"): each for each in lasting
        }

    def groups(self) -> list[Group]:
        if self.place > 1:
            fields, pair = [self.name, *self.question], _FURTHER_ARMIES[self.place]
            return [Side(self.title, fields, True, self._is_offered, pair=pair)]
        rarer = "Tactician, retreat and other dice"
        return [
            Side(self.title, [self.name, *self._main], pair="The armies"),
            Side(f"{self.title}'s options", self._rare, True, pair=rarer),
        ]

    def slots(self) -> list[Slot]:
        """A saved commander comes second, and so takes the place of the army's own."""
        clears = (self.equipped, self.trained, self.heroics, self.situation, self.rout_situation)
        leads = {name: self.facts[name] for name in ("tactics", "morale", "tactician")}
        return [
            Slot(self.key, ["army"], self.facts, {"size": self.size}, self.name, "army", clears),
            Slot(
                f"{self.key}-commander",
                ["character", "npc"],
                leads | {CONDITIONS: self.conditions},
                role="Commander",
            ),
        ]

    def present(self, inputs: Inputs) -> bool:
        # Checks the text, so that a half-typed size does not hide the rest of the army.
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
        hindered = self.conditions.dice(inputs)
        return Army(
            inputs[self.size],
            inputs[self.tactics],
            SkillTest(inputs[self.morale], net_dice(inputs[self.rout_situation], hindered)),
            equipped=inputs[self.equipped],
            trained=inputs[self.trained],
            special=inputs[self.special],
            heroics=inputs[self.heroics],
            position=inputs[self.position],
            tactician=inputs[self.tactician],
            cornered=inputs[self.cornered],
            cut_off=inputs[self.cut_off],
            situation=inputs[self.situation] + hindered,
            house=inputs.house,
        )

    def _is_offered(self, inputs: Inputs) -> bool:
        return self.present(inputs) or SIDES[self.side][self.place - 1].present(inputs)

    def _may_choose(self, inputs: Inputs) -> bool:
        return self.present(inputs) and len(_present(OTHER_SIDE[self.side], inputs)) > 1

    def _is_unanswered(self, inputs: Inputs) -> bool:
        return self.present(inputs) and self.chosen(inputs).chosen(inputs) is not self


SIDES = {side: {place: ArmyFields(side, place) for place in PLACES} for side in ROLES}
ALL_ARMIES = [fields for side in SIDES.values() for fields in side.values()]
WANT = Percent("want", "Chance that the attacker wants")
ROLLS = Rolls(
    [field for fields in ALL_ARMIES for field in fields.question],
    Seed(),
    [PLAY, *(field for fields in ALL_ARMIES for field in fields.named_rolls)],
)
GROUPS = [
    *(group for fields in ALL_ARMIES for group in fields.groups()),
    Compact("What would it take to win?", [WANT]),
    Group("Rolls", ROLLS.fields),
]


@dataclass(frozen=True)
class Battle:
    """Every army with its fields, attackers first, and the force that each one chose."""

    armies: Mapping[Army, ArmyFields]
    chosen: Mapping[Army, Army]
    clashes: Sequence[Clash]
    names: Mapping[Army, str]
    # Those that were given a name. The others go by their role.
    named: Collection[Army]

    @property
    def is_single(self) -> bool:
        return len(self.clashes) == 1

    def side(self, side: str) -> list[Army]:
        return [army for army, fields in self.armies.items() if fields.side == side]

    def name(self, army: Army) -> str:
        return self.names[army]

    def mid_sentence(self, army: Army) -> str:
        name = self.names[army]
        return name.lower() if self.is_single and army not in self.named else name

    def title(self, clash: Clash) -> str:
        return " v ".join(map(self.name, clash.armies))

    def figure(self, army: Army, what: str) -> str:
        return f"{self.armies[army].key}_{what}"


def read_battle(inputs: Inputs) -> Battle:
    armies = {fields: fields.army(inputs) for side in ROLES for fields in _present(side, inputs)}
    attackers, defenders = (
        {armies[fields]: armies[fields.chosen(inputs)] for fields in _present(side, inputs)}
        for side in ROLES
    )
    fields_of = {army: fields for fields, army in armies.items()}
    clashes = []
    for attacker, defender in pair_off(attackers, defenders):
        fields = fields_of[defender]
        with errors_on(
            fields.equipped if attacker.equipped and defender.equipped else fields.trained
        ):
            clashes.append(Clash(attacker, defender))
    roles = [
        fields.title if len(clashes) == 1 else f"{ROLES[fields.side]} {fields.place}"
        for fields in armies
    ]
    given = [inputs[fields.name] or role for fields, role in zip(armies, roles, strict=True)]
    names = dict(zip(fields_of, disambiguate(given, roles), strict=True))
    named = {army for army, fields in fields_of.items() if inputs[fields.name]}
    return Battle(fields_of, attackers | defenders, clashes, names, named)


def _present(side: str, inputs: Inputs) -> list[ArmyFields]:
    return [fields for fields in SIDES[side].values() if fields.present(inputs)]
