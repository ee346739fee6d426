"""What a voyage and a fight at sea have in common when they roll."""

from typing import TypeVar

from crux_rules.dice import DiceRoll

T = TypeVar("T")


class AwaitedError(Exception):
    """Stops the rules at a roll that is still to be made."""


def required(roll: T | None) -> T:
    if roll is None:
        raise AwaitedError
    return roll


def damage_text(roll: DiceRoll) -> str:
    """Every die of a seeded roll. Real dice come as a total alone."""
    return f"{roll.dice}: {roll}" if roll.faces else str(roll.total)
