"""The tables of Epic Characters and character creation."""

from collections.abc import Callable, Mapping

from crux_rules.crux.characters.armour import ARMOUR_TABLE
from crux_rules.crux.characters.attributes import DAMAGE_MODIFIERS, DAMAGE_STEP
from crux_rules.crux.characters.epic import (
    CREATION_CAP,
    CREATION_POINTS,
    SKILL_CAP,
    STARTING_IP,
    Epic,
)
from crux_rules.crux.characters.skills import MOST_TRADED, POINTS_AN_IP, POOL_POINTS, SKILLS, Skill
from crux_rules.house_rules import HouseRules
from crux_site.tables import Rows, marked

# By its house-rule key, each number that an Epic option raises: its label, and how to read it.
_RAISED: Mapping[str, tuple[str, Callable[[Epic], int]]] = {
    CREATION_POINTS.name: (
        "Characteristics: points to distribute",
        lambda epic: epic.characteristic_points,
    ),
    CREATION_CAP.name: ("Characteristics: creation cap", lambda epic: epic.creation_cap),
    SKILL_CAP.name: ("Skills: most points on one skill", lambda epic: epic.most_on_a_skill),
    STARTING_IP.name: ("Improvement Points", lambda epic: epic.starting_ip),
}


def epic_options(house: HouseRules) -> Rows:
    both = Epic(house=house), Epic.all(house)
    return [
        ["Option", "Normal", "Epic"],
        ["Hit Points", "(SIZ + CON) / 2", "SIZ + CON"],
        *(
            [label, *(marked(house, value(each), name) for each in both)]
            for name, (label, value) in _RAISED.items()
        ),
    ]


def _when_epic(name: str) -> Callable[[HouseRules], str]:
    return lambda house: marked(house, _RAISED[name][1](Epic.all(house)), name)


def damage_modifier(house: HouseRules) -> Rows:
    return [
        ["STR + SIZ", "Damage Modifier"],
        *([f"{totals[0]}–{totals[-1]}", dice] for totals, dice in DAMAGE_MODIFIERS.items()),
        [f"Each further {DAMAGE_STEP}", "One more D6"],
    ]


def armour(house: HouseRules) -> Rows:
    rows: list[list[object]] = [["Armour", "AP", "ENC", "Cost (SP)"]]
    for key, each in house.rows(ARMOUR_TABLE).items():
        cells = {"ap": each.ap, "enc": each.enc, "cost": f"{each.cost:,}" if each.cost else "–"}
        values = (marked(house, text, f"armour.{key}.{column}") for column, text in cells.items())
        rows.append([marked(house, each.name, f"armour.{key}"), *values])
    return rows


def skill_pools(house: HouseRules) -> Rows:
    return [
        ["Pool", "Points", "Most that can be traded"],
        *([pool.value, POOL_POINTS[pool], _trade(most)] for pool, most in MOST_TRADED.items()),
    ]


def _trade(points: int) -> str:
    return f"{points}, for {points // POINTS_AN_IP} IP" if points else "None"


def skill_bases(house: HouseRules) -> Rows:
    return [
        ["Skill", "Pool", "Base"],
        *([each.label, each.pool.value, _formula(each)] for each in SKILLS),
    ]


def _formula(skill: Skill) -> str:
    terms = [each.name for each in skill.characteristics]
    return " + ".join([*terms, str(skill.bonus)] if skill.bonus else terms)


TABLES = {
    "epic-options": epic_options,
    "damage-modifier": damage_modifier,
    "armour": armour,
    "skill-pools": skill_pools,
    "skill-bases": skill_bases,
}
VALUES = {f"epic_{name}": _when_epic(name) for name in _RAISED}
