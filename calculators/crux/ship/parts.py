"""The fields and answer parts that the ship, voyage and naval calculators share."""

import re
from collections.abc import Mapping
from typing import Any

from calculators.kit.answer import Figure, Line, Link, Note, Tracker, rule, ruling
from calculators.kit.crux_parts import USUAL_SKILL, BonusDice, Skill, breach_notes
from calculators.kit.fields import Choice, Choices, Field, InputError, Inputs, Number
from calculators.kit.spelling import quote, words
from crux_rules.crux.ships.hulls import (
    HULLS,
    MOST_WEAPONS,
    WEAPONS_STEP,
    Condition,
    Feature,
    Ship,
    crew_quality,
)
from crux_rules.crux.skill_tests.d100 import SkillTest, dice_label
from crux_rules.crux.skill_tests.table_dice import within_range
from crux_rules.dice import Dice, DiceRoll
from crux_rules.errors import RulesError

_HULLS = {masts: f"{masts} · {hull.name}" for masts, hull in HULLS.items()}
_WEAPONS = {
    chance: f"{chance}% to hit" if chance else "Unarmed"
    for chance in range(0, MOST_WEAPONS + 1, WEAPONS_STEP)
}


class ShipFields:
    def __init__(self, prefix: str = "") -> None:
        self.masts = Choice(f"{prefix}masts", "Masts", _HULLS, chips=True, required=True)
        self.features = Choices(
            f"{prefix}features", "Special features", {each: each.value for each in Feature}
        )
        self.weapons = Choice(f"{prefix}weapons", "Weapons", _WEAPONS, 0)
        self.all: list[Field[Any]] = [self.masts, self.features, self.weapons]

    def ship(self, inputs: Inputs) -> Ship:
        return Ship(inputs[self.masts], inputs[self.features], inputs[self.weapons])

    def spell(self, ship: Ship) -> dict[str, str]:
        """The inputs that give this ship, to carry it into a link."""
        return {
            self.masts.name: self.masts.write(ship.masts),
            self.features.name: self.features.write(ship.features),
            self.weapons.name: self.weapons.write(ship.weapons),
        }


class SailingFields:
    """What a ship has once it is at sea: a captain, a crew, and perhaps some damage."""

    def __init__(self, prefix: str = "") -> None:
        self.captain = Skill(f"{prefix}captain", "Captain's Sailing", USUAL_SKILL)
        self.crew_skill = Skill(f"{prefix}crew_skill", "Crew's average Sailing", USUAL_SKILL)
        self.situation = BonusDice(f"{prefix}dice", "Situational dice on Sailing")
        self.structure = Number(
            f"{prefix}structure",
            "Structure left",
            1,
            max(hull.structure for hull in HULLS.values()),
            help="Leave this empty for an undamaged ship.",
        )

    def test(self, inputs: Inputs, ship: Ship) -> SkillTest:
        crew_skill, situation = inputs[self.crew_skill], inputs[self.situation]
        return ship.sailing_test(inputs[self.captain], crew_skill, situation)

    def structure_left(self, inputs: Inputs, ship: Ship) -> int:
        left = inputs.get(self.structure) or ship.structure
        if left > ship.structure:
            message = f"This hull has at most {ship.structure}. Leave this empty if undamaged."
            raise InputError(self.structure, message)
        return left

    def working(self, inputs: Inputs, ship: Ship) -> list[Line]:
        """How the captain's test comes by its dice."""
        source = rule("gm-tools/ships-and-sailing/#sailing-tests")
        crew, situation = crew_quality(inputs[self.crew_skill]), inputs[self.situation]
        return [
            Line("Captain's Sailing", f"{inputs[self.captain]}%", source),
            Line("Manoeuvrability", dice_label(ship.manoeuvre), source),
            Line(f"{crew.name} crew", dice_label(crew.dice), source),
            *([Line("Situational dice", dice_label(situation))] if situation else []),
            Line("Net dice", dice_label(self.test(inputs, ship).dice), total=True),
        ]


# The fields of any form that has only one ship.
SHIP = ShipFields()
# A fight needs two ships, so a link brings an enemy to start from.
_SAMPLE_ENEMY = ShipFields("b_").spell(Ship(1, frozenset({Feature.MARINES}), 40))


def fight_link(ship: Ship, extras: Mapping[str, str]) -> Link:
    """Opens the naval calculator. `extras` are more inputs for this ship, without a prefix."""
    ours = {f"a_{name}": text for name, text in {**SHIP.spell(ship), **extras}.items()}
    return Link("Take it into a fight", "naval", ours | _SAMPLE_ENEMY)


def damage_totals(text: str) -> tuple[int, ...]:
    """Damage as it fell on the table: one total for each roll."""
    totals = words(text)
    if not totals or not all(re.fullmatch("[0-9]{1,2}", total) for total in totals):
        raise RulesError(
            f"{quote(text)} is not damage. Give the total of each roll, like 7 or 7 4."
        )
    return tuple(map(int, totals))


def damage_text(roll: DiceRoll) -> str:
    """Every die of a seeded roll. Real dice come as a total alone."""
    return f"{roll.dice}: {roll}" if roll.faces else str(roll.total)


def check_damage(field: Field[tuple[int, ...]], inputs: Inputs, dice: Dice) -> None:
    if not within_range(dice, inputs.get(field) or ()):
        raise InputError(field, f"{dice} rolls from {dice.lowest} to {dice.highest}.")


def structure_figure(name: str, ship: Ship, left: int) -> Figure:
    condition = ship.condition(left)
    state = f" of {ship.structure}" if left > 0 else f", {condition.value.lower()}"
    return Figure(name, left, f"{left}{state}")


def overloading_notes(ship: Ship) -> list[Note]:
    return breach_notes(ship.breaches(), {"overloaded": ruling("weapons-price")})


def structure_tracker(name: str, label: str, ship: Ship, start: int) -> Tracker:
    states = [(0, Condition.SINKING.value), (ship.gone_at, Condition.GONE.value)]
    return Tracker(name, label, max(start, ship.gone_at), ship.gone_at, ship.structure, states)
