"""The form of the character calculator."""

from typing import Any

from calculators.kit.calculator import Group
from calculators.kit.fields import Choice, Choices, Field, Inputs, Number, Seed, Switch, Text
from calculators.kit.spelling import single_spaced, whole_number, words
from crux_rules.crux.characters.armour import ARMOURS
from crux_rules.crux.characters.attributes import HIGHEST_SCORE
from crux_rules.crux.characters.epic import Epic
from crux_rules.crux.characters.races import RACES, Characteristic, Scores
from crux_rules.crux.characters.skills import (
    MOST_TRADED,
    POINTS_AN_IP,
    POOL_POINTS,
    SHAPING_TALENT_IP,
    SKILLS,
    Pool,
    Skill,
    trades,
)
from crux_rules.crux.skill_tests.d100 import HIGHEST_SKILL
from crux_rules.errors import RulesError

_ORDER = ", ".join(each.name for each in Characteristic)
_EPIC = Epic(hp=True, characteristics=True, skills=True, ip=True)
_MOST_ENC = 100
_SKILL_STEP = 5


def _seven_totals(text: str) -> Scores:
    totals = [whole_number(word) for word in words(text)]
    if len(totals) != len(Characteristic):
        raise RulesError(f"Give seven totals, not {len(totals)}: {_ORDER}.")
    return dict(zip(Characteristic, totals, strict=True))


def _points_field(skill: Skill) -> Number:
    name = "_".join([*skill.name.lower().split(), *skill.scope.split(), "points"])
    return Number(name, skill.label, 0, HIGHEST_SKILL, 0, step=_SKILL_STEP)


def _trade_field(pool: Pool) -> Choice[int]:
    options = {
        points: f"{points} points for {points // POINTS_AN_IP} IP" if points else "None"
        for points in trades(pool)
    }
    return Choice(f"trade_{pool.name.lower()}", f"Trade {pool.value} points", options, 0)


def is_rolled(inputs: Inputs) -> bool:
    return inputs.given(SEED) or inputs.given(ROLLED)


NAME = Text("name", "Name", single_spaced, "", placeholder="Optional")
RACE = Choice("race", "Race", {name: name for name in RACES}, "Human")
SCORES = {
    each: Number(each.name.lower(), each.name, 1, HIGHEST_SCORE, step=1) for each in Characteristic
}
SEED = Seed()
ROLLED = Text(
    "rolled",
    "Your seven totals",
    _seven_totals,
    placeholder="12 9 14 11 13 10 8",
    help=f"In order: {_ORDER}.",
)
SWAP = Choices("swap", "Swap one pair", {each: each.name for each in Characteristic})
ARMOUR = Choice(
    "armour", "Armour", {name: f"{name} · {each.ap} AP" for name, each in ARMOURS.items()}
)
ARMOUR_ENC = Number(
    "armour_enc", "Armour ENC", 0, _MOST_ENC, help="Leave empty to use the armour's own."
)
POINTS = {skill: _points_field(skill) for skill in SKILLS}
TRADES = {pool: _trade_field(pool) for pool, most in MOST_TRADED.items() if most}
SHAPER = Switch("shaper", f"Buy the Shaping Talent ({SHAPING_TALENT_IP} IP)")
EPIC_HP = Switch("epic_hp", "Epic Hit Points", help="HP is SIZ + CON.")
EPIC_CHARACTERISTICS = Switch(
    "epic_characteristics",
    "Epic characteristics",
    help=f"{_EPIC.characteristic_points} points, and a cap of {_EPIC.creation_cap}.",
)
EPIC_SKILLS = Switch(
    "epic_skills", "Epic skills", help=f"Up to {_EPIC.most_on_a_skill} points on one skill."
)
EPIC_IP = Switch("epic_ip", "Epic Improvement Points", help=f"{_EPIC.extra_ip} more IP.")


def _pool_group(pool: Pool) -> Group:
    fields: list[Field[Any]] = [field for skill, field in POINTS.items() if skill.pool is pool]
    return Group(f"{pool.value}: {POOL_POINTS[pool]} skill points", fields, folded=True)


GROUPS = [
    Group("The character", [NAME, RACE, SEED]),
    Group("Point-buy", list(SCORES.values()), when=lambda inputs: not is_rolled(inputs)),
    Group("Rolled characteristics", [SWAP], when=is_rolled),
    Group("Real dice", [ROLLED], folded=True),
    Group("Equipment", [ARMOUR, ARMOUR_ENC]),
    *map(_pool_group, Pool),
    Group("Improvement Points", [*TRADES.values(), SHAPER], folded=True),
    Group("Epic options", [EPIC_HP, EPIC_CHARACTERISTICS, EPIC_SKILLS, EPIC_IP], folded=True),
]
