"""The rules' fixed numbers, for running text: falling.SIDES is {=falling.sides}."""

from fractions import Fraction
from functools import partial

from crux_rules.crux.adventuring import falling, hazards, load, prices, recovery, skill_uses, travel
from crux_rules.crux.characters import armour, attributes, conditions, epic, improvement, skills
from crux_rules.crux.combat import (
    dispelling,
    exchanges,
    fighters,
    initiative,
    swings,
    weapons,
)
from crux_rules.crux.creatures import figures
from crux_rules.crux.encounters import difficulty, sample
from crux_rules.crux.magic import (
    casting,
    conjuring,
    defences,
    dials,
    enchantments,
    makers,
    outcomes,
    shaping,
)
from crux_rules.crux.npcs import usual
from crux_rules.crux.skill_tests import groups
from crux_rules.crux.skill_tests.d100 import dice_label
from crux_rules.dice import Dice
from crux_rules.house_rules import HouseRules

SHARES = {
    Fraction(0): "none",
    Fraction(1, 4): "quarter",
    Fraction(1, 2): "half",
    Fraction(3, 4): "three-quarters",
    Fraction(1): "all",
    Fraction(2): "twice",
}
_MODULES = (
    *(falling, hazards, load, prices, recovery, skill_uses, travel),
    *(armour, attributes, conditions, epic, improvement, skills),
    *(dispelling, exchanges, fighters, initiative, swings, weapons),
    *(casting, conjuring, defences, dials, enchantments, makers, outcomes, shaping),
    *(figures, difficulty, sample, usual, groups),
)


def _shown(name: str, value: int | Fraction | Dice, house: HouseRules) -> str:
    """A name that ends in _DICE is Bonus or Penalty dice, and a fraction is put in words."""
    if isinstance(value, Fraction):
        return SHARES[value]
    return dice_label(value) if isinstance(value, int) and name.endswith("_DICE") else str(value)


VALUES = {
    f"{module.__name__.rpartition('.')[2]}.{name.lower()}": partial(_shown, name, value)
    for module in _MODULES
    for name, value in vars(module).items()
    if name.isupper() and isinstance(value, int | Fraction | Dice)
}
