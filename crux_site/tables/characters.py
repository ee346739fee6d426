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
from crux_rules.crux.characters.skills import MOST_TRADED, POINTS_AN_IP, POOL_POINTS, SKILLS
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
    yield "Option", "Normal", "Epic"
    yield "Hit Points", "(SIZ + CON) / 2", "SIZ + CON"
    for name, (label, value) in _RAISED.items():
        yield label, *(marked(house, value(each), name) for each in both)


def _when_epic(name: str) -> Callable[[HouseRules], str]:
    return lambda house: marked(house, _RAISED[name][1](Epic.all(house)), name)


def damage_modifier(house: HouseRules) -> Rows:
    yield "STR + SIZ", "Damage Modifier"
    for totals, dice in DAMAGE_MODIFIERS.items():
        yield f"{totals[0]}–{totals[-1]}", dice
    yield f"Each further {DAMAGE_STEP}", "One more D6"


def armour(house: HouseRules) -> Rows:
    yield "Armour", "AP", "ENC", "Cost (SP)"
    for key, each in house.rows(ARMOUR_TABLE).items():
        cells = {"ap": each.ap, "enc": each.enc, "cost": f"{each.cost:,}" if each.cost else "–"}
        values = (marked(house, text, f"armour.{key}.{column}") for column, text in cells.items())
        yield marked(house, each.name, f"armour.{key}"), *values


def skill_pools(house: HouseRules) -> Rows:
    yield "Pool", "Points", "Most that can be traded"
    for pool, most in MOST_TRADED.items():
        trade = f"{most}, for {most // POINTS_AN_IP} IP" if most else "None"
        yield pool.value, POOL_POINTS[pool], trade


def skill_bases(house: HouseRules) -> Rows:
    yield "Skill", "Pool", "Base"
    for skill in SKILLS:
        terms = [*(each.name for each in skill.characteristics), str(skill.bonus or "")]
        yield skill.label, skill.pool.value, " + ".join(filter(None, terms))


TABLES = {
    "epic-options": epic_options,
    "damage-modifier": damage_modifier,
    "armour": armour,
    "skill-pools": skill_pools,
    "skill-bases": skill_bases,
}
VALUES = {f"epic_{name}": _when_epic(name) for name in _RAISED}
