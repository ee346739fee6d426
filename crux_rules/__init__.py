"""The rules of two d100 games as a library: `crux` is Fantasy Crux, `core` is The Core Game.

The games share the dice exported here, and nothing else.
"""

from crux_rules.dice import Dice, DiceRoll
from crux_rules.errors import RulesError
from crux_rules.house_rules import HouseRules
from crux_rules.reading.dice import parse_dice
from crux_rules.roller import Roller

__all__ = ["Dice", "DiceRoll", "HouseRules", "Roller", "RulesError", "parse_dice"]
