"""Converts the character form's inputs to rules values."""

from calculators.crux.character import fields
from calculators.kit.fields import Inputs
from crux_rules.crux.characters import talents
from crux_rules.crux.characters.armour import ARMOUR_TABLE, Armour
from crux_rules.crux.characters.attributes import Character
from crux_rules.crux.characters.epic import Epic
from crux_rules.crux.characters.house_races import RACE_TABLE
from crux_rules.crux.characters.races import SIZ, Race, Scores
from crux_rules.crux.characters.skills import Training


def race_from(inputs: Inputs) -> Race:
    return inputs.house.rows(RACE_TABLE)[inputs[fields.RACE]]


def epic_from(inputs: Inputs) -> Epic:
    return Epic(
        hp=inputs[fields.EPIC_HP],
        characteristics=inputs[fields.EPIC_CHARACTERISTICS],
        skills=inputs[fields.EPIC_SKILLS],
        ip=inputs[fields.EPIC_IP],
        house=inputs.house,
    )


def armour_from(inputs: Inputs) -> Armour | None:
    return inputs.house.rows(ARMOUR_TABLE).get(inputs.get(fields.ARMOUR) or "")


def training_from(inputs: Inputs, scores: Scores) -> Training:
    worn, enc = armour_from(inputs), inputs.get(fields.ARMOUR_ENC)
    if enc is None:
        enc = worn.enc_for(scores[SIZ]) if worn else 0
    shaper = inputs[fields.SHAPER]
    bought = {
        talents.SHAPING_TALENT: shaper,
        talents.ENCHANTER: shaper and inputs[fields.ENCHANTER],
        talents.QUICK_REFLEXES: inputs[fields.QUICK_REFLEXES],
    }
    return Training(
        Character(race_from(inputs), scores, epic_from(inputs), worn.ap if worn else 0, enc),
        {skill: inputs[field] for skill, field in fields.POINTS.items() if inputs[field]},
        {pool: inputs[field] for pool, field in fields.TRADES.items()},
        tuple(talent for talent, is_bought in bought.items() if is_bought),
        inputs[fields.CELLS] if shaper else (),
        inputs[fields.EARNED_IP],
    )
