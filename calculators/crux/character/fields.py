"""The form of the character calculator."""

from collections.abc import Mapping
from typing import Any

from calculators.crux.beings import BeingChoice
from calculators.crux.talents import talents_field
from calculators.kit.calculator import Group
from calculators.kit.fields import (
    Choice,
    Choices,
    Field,
    Inputs,
    Number,
    Seed,
    Switch,
    Text,
    by_house,
)
from calculators.kit.fields.layout import Compact
from calculators.kit.rolls.log import Rolls
from calculators.kit.saved import AWARDED
from crux_rules.crux.adventuring.belongings import MOST_AWARDED_IP
from crux_rules.crux.characters import talents
from crux_rules.crux.characters.armour import ARMOUR_TABLE
from crux_rules.crux.characters.epic import EPIC_IP as EPIC_EXTRA_IP
from crux_rules.crux.characters.epic import Epic
from crux_rules.crux.characters.house_races import RACE_TABLE
from crux_rules.crux.characters.races import HIGHEST_SCORE, Characteristic, Scores
from crux_rules.crux.characters.skills import (
    MOST_TRADED,
    POINTS_AN_IP,
    POOL_POINTS,
    SKILLS,
    Pool,
    Skill,
    trades,
)
from crux_rules.crux.magic.cells import Cell
from crux_rules.crux.magic.spells import Spell
from crux_rules.crux.skill_tests.d100 import HIGHEST_SKILL
from crux_rules.errors import RulesError
from crux_rules.house_rules import HouseRules
from crux_rules.reading.cells import parse_cells
from crux_rules.reading.skills import Raises, read_raises, read_subject, read_subjects
from crux_rules.reading.spelling import whole_number, words
from crux_rules.reading.spells import read_spells
from crux_rules.reading.text import single_spaced
from crux_rules.reading.weapon_lists import WeaponList, read_weapon_list

_ORDER = ", ".join(each.name for each in Characteristic)
_MOST_ENC = 100
_MOST_EARNED_IP = 1_000
_SKILL_STEP = 5


def _seven_totals(text: str) -> Scores:
    totals = [whole_number(word) for word in words(text)]
    if len(totals) != len(Characteristic):
        raise RulesError(f"Give seven totals, not {len(totals)}: {_ORDER}.")
    return dict(zip(Characteristic, totals, strict=True))


def skill_key(skill: Skill) -> str:
    return "_".join([*skill.name.lower().split(), *skill.scope.split()])


def _points_field(skill: Skill) -> Number:
    return Number(f"{skill_key(skill)}_points", skill.label, 0, HIGHEST_SKILL, 0, step=_SKILL_STEP)


def _trade_field(pool: Pool) -> Choice[int]:
    options = {
        points: f"{points} points for {points // POINTS_AN_IP} IP" if points else "None"
        for points in trades(pool)
    }
    return Choice(f"trade_{pool.name.lower()}", f"Trade {pool.value} points", options, 0)


def _race_field(house: HouseRules) -> BeingChoice:
    names = {key: race.name for key, race in house.rows(RACE_TABLE).items()}
    return BeingChoice("race", "Race", names, "human", instead_of="swap")


def _armour_field(house: HouseRules) -> Choice[str]:
    worn = {key: f"{each.name} · {each.ap} AP" for key, each in house.rows(ARMOUR_TABLE).items()}
    return Choice("armour", "Armour", worn)


def _epic_characteristics_field(house: HouseRules) -> Switch:
    epic = Epic.all(house)
    gives = f"{epic.characteristic_points} points, and a cap of {epic.creation_cap}."
    return Switch("epic_characteristics", "Epic characteristics", help=gives)


def _epic_skills_field(house: HouseRules) -> Switch:
    gives = f"Up to {Epic.all(house).most_on_a_skill} points on one skill."
    return Switch("epic_skills", "Epic skills", help=gives)


def is_rolled(inputs: Inputs) -> bool:
    return inputs.given(SEED) or inputs.given(ROLLED) or bool(inputs[ROLLS].entries)


def talents_of(inputs: Inputs) -> talents.Talents:
    """Those that are listed, and those that are ticked. Enchanter's tick is only for a Shaper."""
    listed = inputs[TALENTS]
    ticked = (talents.Taken(each.name) for each, switch in SWITCHES.items() if inputs[switch])
    shown = (each for each in ticked if each.talent is not talents.ENCHANTER or _is_shaper(inputs))
    return tuple(dict.fromkeys((*shown, *listed)))


def _is_shaper(inputs: Inputs) -> bool:
    return inputs[SHAPER] or talents.has(inputs[TALENTS], talents.SHAPING_TALENT)


NAME = Text("name", "Name", single_spaced, "", placeholder="Optional")
RACE = by_house(_race_field)
SCORES = {
    each: Number(each.name.lower(), each.name, 1, HIGHEST_SCORE, step=1) for each in Characteristic
}
SEED = Seed()
ROLLS = Rolls([RACE], SEED)
ROLLED = Text(
    "rolled",
    "Your seven totals",
    _seven_totals,
    placeholder="12 9 14 11 13 10 8",
    help=f"In order: {_ORDER}.",
    instead_of="swap",
)
SWAP = Choices("swap", "Swap one pair", {each: each.name for each in Characteristic})
ARMOUR = by_house(_armour_field)
ARMOUR_ENC = Number("armour_enc", "Armour ENC", 0, _MOST_ENC)
WEAPONS = by_house(
    lambda house: Text(
        "weapons",
        "Weapons and shield",
        lambda text: read_weapon_list(text, house),
        WeaponList(),
        placeholder="Longsword, Medium shield, Dagger",
        help="From the weapon table, or with their damage, as in Cutlass 1D6+1.",
    )
)
POINTS = {skill: _points_field(skill) for skill in SKILLS}
TRADES = {pool: _trade_field(pool) for pool, most in MOST_TRADED.items() if most}
EARNED_IP = Number(
    "earned_ip",
    "IP earned in play",
    0,
    _MOST_EARNED_IP,
    0,
    help="Besides any awarded on the character's card.",
)
AWARDED_IP = Number(AWARDED, "IP awarded on the character's card", 0, MOST_AWARDED_IP, 0)
AWARDED_IP.has_control = False
QUICK_REFLEXES = Switch("quick_reflexes", f"Quick Reflexes ({talents.QUICK_REFLEXES.ip} IP)")
SHAPER = Switch("shaper", f"Buy the Shaping Talent ({talents.SHAPING_TALENT.ip} IP)")
CELLS = Text[tuple[Cell, ...]](
    "cells",
    "Cells known",
    parse_cells,
    (),
    placeholder="Alter·Flesh, Ward·Flesh",
    when=_is_shaper,
)
SPELLS = Text[tuple[Spell, ...]](
    "spells",
    "Favourite spells",
    read_spells,
    (),
    control="box",
    placeholder="Firebolt [Unmake·Fire; I2, R1]",
    help="One a line. The character sheet writes them for you.",
    when=_is_shaper,
)
ENCHANTER = Switch("enchanter", f"Enchanter ({talents.ENCHANTER.ip} IP)", when=_is_shaper)
SWITCHES = {
    talents.SHAPING_TALENT: SHAPER,
    talents.ENCHANTER: ENCHANTER,
    talents.QUICK_REFLEXES: QUICK_REFLEXES,
}
TALENTS = talents_field(
    "talents",
    "Talents",
    "Trip, Favoured Weapon (Longsword)",
    "box",
    help="With commas between. The calculator can buy them for you, under Spend IP.",
)
RAISES = Text[Raises](
    "raises",
    "Raised with IP",
    read_raises,
    {},
    placeholder="Dodge ×2, Perception, STR",
    help="Each skill or characteristic, and how many times.",
)
# Undoing a purchase on the sheet spells each raise out.
RAISES.longest = 6_000
OWN_LORE = Text("own_lore", "Your own Lore", read_subject, "", placeholder="Military Tactics")
SUBJECTS = Text[Mapping[Skill, int]](
    "subjects",
    "Points in other subjects",
    read_subjects,
    {},
    placeholder="Craft (Mason) 30, Lore (Alchemy) 20",
    help="A Craft, Culture, Language or Lore. The points come from its pool.",
)
CRAFTED = Switch(
    "crafted_armour",
    "The armour is a Master Craftsman's",
    when=lambda inputs: inputs.given(ARMOUR) and not inputs.given(ARMOUR_ENC),
)
EPIC_HP = Switch("epic_hp", "Epic Hit Points", help="HP is SIZ + CON.")
EPIC_CHARACTERISTICS = by_house(_epic_characteristics_field)
EPIC_SKILLS = by_house(_epic_skills_field)
EPIC_IP = Switch("epic_ip", "Epic Improvement Points", help=f"{EPIC_EXTRA_IP} more IP.")


def _pool_group(pool: Pool) -> Group:
    fields: list[Field[Any]] = [field for skill, field in POINTS.items() if skill.pool is pool]
    return Group(f"{pool.value}: {POOL_POINTS[pool]} skill points", fields, folded=True)


GROUPS = [
    Compact("The character", [NAME, RACE, ARMOUR, ARMOUR_ENC, *ROLLS.fields]),
    Group("Point-buy", list(SCORES.values()), when=lambda inputs: not is_rolled(inputs)),
    Group("Rolled characteristics", [SWAP], when=is_rolled),
    Group("Seven totals, already rolled", [ROLLED], folded=True),
    Group("Weapons", [WEAPONS], folded=True),
    *map(_pool_group, Pool),
    Group("Lores, Crafts and other subjects", [OWN_LORE, SUBJECTS], folded=True),
    Group(
        "Talents and Improvement Points",
        [
            *TRADES.values(),
            EARNED_IP,
            AWARDED_IP,
            TALENTS,
            RAISES,
            QUICK_REFLEXES,
            SHAPER,
            CELLS,
            SPELLS,
            ENCHANTER,
            CRAFTED,
        ],
        folded=True,
    ),
    Group("Epic options", [EPIC_HP, EPIC_CHARACTERISTICS, EPIC_SKILLS, EPIC_IP], folded=True),
]
