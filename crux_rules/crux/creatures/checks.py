"""Refuses a house rule's creature if its figures could not be played."""

from crux_rules.crux.characters.armour import ARMOUR_TABLE
from crux_rules.crux.combat.weapons import require_damage
from crux_rules.crux.creatures.figures import attack_lines, worn
from crux_rules.crux.creatures.profiles import Creature
from crux_rules.errors import RulesError
from crux_rules.house_rules import HouseRules
from crux_rules.reading.dice import parse_dice

HIGHEST_ROLL = 150


def check_figures(creature: Creature, house: HouseRules) -> None:
    if not creature.has_figures and (creature.attacks or creature.skills):
        raise RulesError("A creature with skills or attacks also needs `siz` and `con`, or `hp`.")
    if creature.armour and not worn(creature, house):
        names = ", ".join(each.name for each in house.rows(ARMOUR_TABLE).values())
        raise RulesError(f"“{creature.armour}” is not in the armour table. Use {names}.")
    for dice in map(parse_dice, filter(None, creature.dice)):
        if dice.lowest < 1 or dice.highest > HIGHEST_ROLL:
            raise RulesError(f"{dice} is no roll for a score. Keep from 1 to {HIGHEST_ROLL}.")
    if creature.regeneration and require_damage(parse_dice(creature.regeneration)).lowest < 1:
        raise RulesError("Regeneration must roll at least 1.")
    lines = attack_lines(creature, house)
    for line in lines:
        # A ranged attack may do no damage, as a Web does.
        if not (line.damage or line.range):
            raise RulesError(f"{line.name} is not in the weapon table, so give its `damage`.")
    weapons = [line.name.lower() for line in lines if line.weapon]
    if missing := [name for name in creature.multiattack if name.lower() not in weapons]:
        raise RulesError(f"The Multiattack names {missing[0]}, which is not one of its attacks.")
