"""What a voyage and a fight at sea have in common when they roll."""

import re
from collections.abc import Iterable
from typing import TypeVar

from calculators.kit.fields import Field, InputError, Inputs
from calculators.kit.fields.spelling import quote, words
from crux_rules.dice import Dice, DiceRoll
from crux_rules.errors import RulesError

T = TypeVar("T")


class AwaitedError(Exception):
    """Stops the rules at a roll that is still to be made."""


def made(roll: T | None) -> T:
    if roll is None:
        raise AwaitedError
    return roll


def within_range(dice: Dice, totals: Iterable[int]) -> bool:
    """Whether totals from the table lie between the least and the most that these dice roll."""
    return all(dice.lowest <= total <= dice.highest for total in totals)


def damage_totals(text: str) -> tuple[int, ...]:
    """Damage as it fell on the table: one total for each roll."""
    totals = words(text)
    if not totals or not all(re.fullmatch("[0-9]{1,2}", total) for total in totals):
        raise RulesError(
            f"{quote(text)} is not damage. Give the total of each roll, like 7 or 7 4."
        )
    return tuple(map(int, totals))


def damage_text(roll: DiceRoll) -> str:
    """Every die of a seeded roll. Real dice come as a total alone."""
    return f"{roll.dice}: {roll}" if roll.faces else str(roll.total)


def check_damage(field: Field[tuple[int, ...]], inputs: Inputs, dice: Dice) -> None:
    if not within_range(dice, inputs.get(field) or ()):
        raise InputError(field, f"{dice} rolls from {dice.lowest} to {dice.highest}.")
