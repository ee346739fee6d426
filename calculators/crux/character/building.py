"""Converts the character form's inputs to rules values."""

from collections import Counter

from calculators.crux.character import fields, methods
from calculators.kit.fields import InputError, Inputs
from crux_rules.crux.characters.armour import ARMOUR_TABLE, Armour
from crux_rules.crux.characters.attributes import Character
from crux_rules.crux.characters.epic import Epic
from crux_rules.crux.characters.house_races import RACE_TABLE
from crux_rules.crux.characters.races import HIGHEST_SCORE, SIZ, Characteristic, Race, Scores
from crux_rules.crux.characters.skills import OWN_LORE, Skill
from crux_rules.crux.characters.talents import SHAPING_TALENT, has
from crux_rules.crux.characters.training import Training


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


def worn_enc(inputs: Inputs, scores: Scores) -> int:
    worn = armour_from(inputs)
    return worn.enc_for(scores[SIZ], crafted=inputs[fields.CRAFTED]) if worn else 0


def training_from(inputs: Inputs, scores: Scores) -> Training:
    """`scores` are the characteristics as first bought or rolled."""
    worn, enc = armour_from(inputs), inputs.get(fields.ARMOUR_ENC)
    if enc is None:
        enc = worn_enc(inputs, scores)
    talents, lore = fields.talents_of(inputs), inputs[fields.OWN_LORE]
    points = {skill: inputs[field] for skill, field in fields.POINTS.items() if inputs[field]}
    if any(each.label == f"Lore ({lore})" for each in inputs[fields.SUBJECTS]):
        raise InputError(fields.SUBJECTS, f"{lore} is your own Lore. Put its points on Lore (own).")
    raises: Counter[Skill | Characteristic] = Counter()
    for each, times in inputs[fields.RAISES].items():
        is_own = isinstance(each, Skill) and each.label == f"Lore ({lore})"
        raises[OWN_LORE if is_own else each] += times
    if any(score + raises[each] > HIGHEST_SCORE for each, score in scores.items()):
        raise InputError(fields.RAISES, f"A characteristic can be {HIGHEST_SCORE} at most.")
    return Training(
        Character(race_from(inputs), scores, epic_from(inputs), worn.ap if worn else 0, enc),
        {**points, **inputs[fields.SUBJECTS]},
        {pool: inputs[field] for pool, field in fields.TRADES.items()},
        talents,
        inputs[fields.CELLS] if has(talents, SHAPING_TALENT) else (),
        inputs[fields.EARNED_IP] + inputs[fields.AWARDED_IP],
        raises,
        lore,
    )


def built(inputs: Inputs) -> Training | None:
    """None until every characteristic has been rolled."""
    scores = method_from(inputs).scores
    return None if scores is None else training_from(inputs, scores)


def method_from(inputs: Inputs) -> methods.Method:
    if fields.is_rolled(inputs):
        return methods.rolled(inputs, race_from(inputs))
    return methods.point_buy(inputs, race_from(inputs), epic_from(inputs))
