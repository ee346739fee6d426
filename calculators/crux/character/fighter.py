"""A finished character, as a fighter."""

from calculators.crux.character import fields
from calculators.crux.common import skill_text
from calculators.kit.answer import Line
from calculators.kit.answer.house_rules import house_source
from calculators.kit.fields import Inputs
from crux_rules.crux.characters.attributes import HERO_POINTS
from crux_rules.crux.characters.races import ADRENALINE_SURGE, DEX, STR
from crux_rules.crux.characters.skills import SKILLS, Training
from crux_rules.crux.combat.attacks import Strike
from crux_rules.crux.combat.fighters import Fighter, Surge
from crux_rules.crux.combat.weapons import NO_DICE, Use
from crux_rules.crux.skill_tests.d100 import HIGHEST_SKILL, SkillTest
from crux_rules.house_rules import HouseRules, row_key
from crux_rules.reading.dice import parse_dice


def character_fighter(inputs: Inputs, training: Training) -> Fighter:
    character = training.character
    skills = {each.name: min(training.rating(each), HIGHEST_SKILL) for each in SKILLS}
    surges = any(each.name == ADRENALINE_SURGE.name for each in character.race.abilities)
    return Fighter(
        inputs[fields.NAME] or character.race.name,
        character.hp,
        party=True,
        order=training.combat_order,
        dex=character.scores[DEX],
        strength=character.scores[STR],
        close=skills["Close Combat"],
        ranged=skills["Ranged Combat"],
        unarmed=skills["Unarmed Combat"],
        dodge=skills["Dodge"],
        healing=skills["Healing"],
        modifier=parse_dice(character.damage_modifier),
        weapons=inputs[fields.WEAPONS],
        ap=character.ap,
        hero_points=HERO_POINTS,
        surge=Surge.READY if surges else Surge.NONE,
    )


def weapon_lines(fighter: Fighter, house: HouseRules) -> list[Line]:
    """Each weapon as this character uses it."""
    lines = []
    for weapon in fighter.weapons:
        test = SkillTest(fighter.skill_with(weapon), -fighter.is_too_weak_for(weapon))
        modifier = NO_DICE if weapon.use is Use.MISSILE else fighter.modifier
        text = f"{skill_text(test)}, {Strike(test, weapon.damage, modifier=modifier).dice}"
        source = house_source(house, f"weapons.{row_key(weapon.name)}")
        lines.append(Line(weapon.name, f"{text}, {weapon.size.label}", source))
    return lines
