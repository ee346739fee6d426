"""What follows from a creature's profile: its attributes, attacks and Threat Intensity."""

from bisect import bisect_left
from collections.abc import Mapping
from dataclasses import replace
from typing import NamedTuple

from crux_rules.crux.characters.armour import ARMOUR_TABLE, Armour
from crux_rules.crux.characters.attributes import combat_order, damage_modifier, hit_points
from crux_rules.crux.characters.races import Characteristic, Scores
from crux_rules.crux.characters.skills import SHAPING, SKILLS
from crux_rules.crux.combat.weapons import NO_DICE, WEAPON_TABLE, Size, Use, Weapon
from crux_rules.crux.creatures.profiles import CHOSEN_SKILL, SCORES, Creature, CreatureAttack
from crux_rules.crux.npcs.usual import USUAL_COMBAT_ORDER
from crux_rules.crux.rounding import half
from crux_rules.crux.skill_tests.d100 import HIGHEST_SKILL
from crux_rules.dice import Dice
from crux_rules.house_rules import BOOK, HouseRules, row_key
from crux_rules.reading.dice import parse_dice

# The most of each rating but the last, from 1 up.
THREAT_BY_BODY = (5, 10, 15, 25)
THREAT_BY_ATTACK = (25, 40, 60, 80)
HIGHEST_THREAT = 5
# The largest SIZ whose natural weapons are Light, Medium and Heavy.
NATURAL_SIZES = (5, 20, 40)

SPIRIT_COMBAT = "Spirit Combat"
_OTHER_SKILLS = {"spirit": SPIRIT_COMBAT, "area": "Attack"}
_ALWAYS_LIGHT = {"fist", "fists", "kick"}


class AttackLine(NamedTuple):
    """An attack as a stat block prints it, so `damage` has the Damage Modifier in it.

    `weapon` has only its own dice. It is None unless the attack is an ordinary one for damage.
    """

    name: str
    skill: str
    chance: int | None
    damage: Dice | None
    size: Size | None
    range: str
    weapon: Weapon | None


def scores(creature: Creature) -> Scores:
    return dict(zip(Characteristic, creature.scores, strict=True))


def own_scores(creature: Creature) -> dict[str, int]:
    """A Spirit has no body, and an Elemental only SIZ. To other creatures, 0 is a score."""
    lacks_some = creature.is_incorporeal or "elemental" in creature.tags
    every = zip(SCORES, creature.scores, strict=True)
    return {name: score for name, score in every if score or not lacks_some}


def individual(creature: Creature, rolled: Mapping[str, int]) -> Creature:
    """With these scores in place of the average ones."""
    one = creature._replace(scores=tuple(map(rolled.get, SCORES, creature.scores)))
    if not one.shaping_per_pow or one.pow == creature.pow:
        return one
    shaping = min(one.pow * one.shaping_per_pow, HIGHEST_SKILL)
    return one._replace(skills={**one.skills, SHAPING.name: shaping})


def body_points(creature: Creature) -> int:
    """Its HP, or its PP if it is Incorporeal. With no CON, HP are SIZ."""
    if creature.is_incorporeal:
        return creature.hp or max(creature.pow, 1)
    usual = hit_points(scores(creature)) if creature.score("CON") else creature.score("SIZ")
    return creature.hp or usual


def worn(creature: Creature, house: HouseRules = BOOK) -> Armour | None:
    return house.rows(ARMOUR_TABLE).get(row_key(creature.armour))


def order(creature: Creature, house: HouseRules = BOOK) -> int:
    if creature.order or not creature.score("DEX"):
        return creature.order or creature.score("INT") or USUAL_COMBAT_ORDER
    armour = worn(creature, house)
    return combat_order(scores(creature), armour.enc_for(creature.score("SIZ")) if armour else 0)


def modifier(creature: Creature) -> Dice | None:
    """The Damage Modifier. A creature with no STR has none."""
    strength = creature.score("STR")
    return parse_dice(damage_modifier(strength + creature.score("SIZ"))) if strength else None


def rating(creature: Creature, skill: str) -> int | None:
    """A skill that the profile does not list has its base value, if it is a skill that has one."""
    bases = (each.base(scores(creature)) for each in SKILLS if each.name == skill)
    base = next((min(each, HIGHEST_SKILL) for each in bases), None)
    return creature.skills.get(skill, base)


def attack_lines(creature: Creature, house: HouseRules = BOOK) -> list[AttackLine]:
    return [_line(creature, attack, house) for attack in creature.attacks]


def _line(creature: Creature, attack: CreatureAttack, house: HouseRules) -> AttackLine:
    name, own = attack.name, parse_dice(attack.damage) if attack.damage else None
    if skill := _OTHER_SKILLS.get(attack.use):
        return AttackLine(name, skill, rating(creature, skill), own, None, attack.range, None)
    usual = house.rows(WEAPON_TABLE).get(row_key(name)) or Weapon(
        name, NO_DICE, _natural_size(creature, name), Use.UNARMED
    )
    weapon = replace(
        usual,
        damage=own or usual.damage,
        size=Size[attack.size.upper()] if attack.size else usual.size,
        use=Use(attack.use) if attack.use else usual.use,
        range=attack.range or usual.range,
    )
    skill = weapon.use.skill
    line = AttackLine(name, skill, rating(creature, skill), None, weapon.size, weapon.range, None)
    if weapon.damage == NO_DICE:
        return line
    added = NO_DICE if weapon.use is Use.MISSILE else modifier(creature) or NO_DICE
    printed = Dice((*weapon.damage.pools, *added.pools), weapon.damage.modifier)
    return line._replace(damage=printed, weapon=weapon)


def _natural_size(creature: Creature, attack: str) -> Size:
    if attack.lower() in _ALWAYS_LIGHT:
        return Size.LIGHT
    return Size(1 + bisect_left(NATURAL_SIZES, creature.score("SIZ")))


def best_attack(creature: Creature, house: HouseRules = BOOK) -> int | None:
    chances = [*(each.chance for each in attack_lines(creature, house))]
    chances.append(creature.skills.get(CHOSEN_SKILL))
    return max((each for each in chances if each is not None), default=None)


def threat_intensity(creature: Creature, house: HouseRules = BOOK) -> int:
    body = 1 + bisect_left(THREAT_BY_BODY, body_points(creature))
    attack = best_attack(creature, house)
    base = body if attack is None else half(body + 1 + bisect_left(THREAT_BY_ATTACK, attack))
    is_special = (
        SHAPING.name in creature.skills
        or bool(creature.regeneration)
        or any(each.use == "area" for each in creature.attacks)
        or any(each.threat for each in creature.abilities)
    )
    return min(base + is_special, HIGHEST_THREAT)
