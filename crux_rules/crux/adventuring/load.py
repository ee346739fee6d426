"""Encumbrance, and what it and Fatigue do to Movement."""

from collections.abc import Collection
from enum import Enum
from fractions import Fraction
from math import prod

from crux_rules.crux.characters.conditions import penalties_of
from crux_rules.crux.characters.races import DEX, STR
from crux_rules.crux.characters.skills import Skill
from crux_rules.crux.rounding import divide

SMALL_ITEMS_AN_ENC = 20
MOST_TIMES_CAPACITY = 2
OVERLOADED_DICE = -1
OVERLOADED_MOVEMENT = Fraction(1, 2)
FATIGUE_MOVEMENT = {"fatigued": Fraction(3, 4), "exhausted": Fraction(1, 2)}


class Load(Enum):
    UNBURDENED = "Unburdened"
    OVERLOADED = "Overloaded"
    TOO_HEAVY = "Too heavy to carry"

    @property
    def dice(self) -> int:
        """On Fatigue tests and physical tests."""
        return 0 if self is Load.UNBURDENED else OVERLOADED_DICE


def is_physical(skill: Skill) -> bool:
    return STR in skill.characteristics or DEX in skill.characteristics


def total_enc(enc: int, small_items: int = 0) -> int:
    """Items too small to have an ENC are pooled, and the remainder is ignored."""
    return enc + small_items // SMALL_ITEMS_AN_ENC


def load_of(enc: int, capacity: int) -> Load:
    """`capacity` is STR + SIZ."""
    if enc <= capacity:
        return Load.UNBURDENED
    return Load.OVERLOADED if enc <= MOST_TIMES_CAPACITY * capacity else Load.TOO_HEAVY


def movement(metres: int | Fraction, load: Load, conditions: Collection[str] = ()) -> int:
    """The fractions multiply, and are rounded once."""
    if load is Load.TOO_HEAVY or not metres:
        return 0
    shares = [FATIGUE_MOVEMENT.get(each, 1) for each in penalties_of(conditions)]
    share = prod(shares, start=OVERLOADED_MOVEMENT if load is Load.OVERLOADED else Fraction(1))
    return max(1, divide(*(metres * share).as_integer_ratio()))
