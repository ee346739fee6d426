"""The tables of Mass Combat."""

from crux_rules.crux.battles.mass_combat import MODIFIER_DICE, Modifier
from crux_rules.crux.skill_tests.d100 import dice_label
from crux_rules.house_rules import HouseRules
from crux_site.tables import Rows


def battle_modifiers(house: HouseRules) -> Rows:
    yield "Situation", "Dice"
    for modifier, dice in MODIFIER_DICE.items():
        yield modifier.value, dice_label(dice) + (" each" if modifier is Modifier.SPECIAL else "")


TABLES = {"battle-modifiers": battle_modifiers}
