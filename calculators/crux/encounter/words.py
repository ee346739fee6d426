"""How sampled figures read, and the rulings behind them."""

from fractions import Fraction

from calculators.kit.answer import ruling

DIFFICULTY_RULING = ruling("encounter-difficulty")
TACTICS_RULING = ruling("encounter-tactics")


def roughly(chance: Fraction) -> str:
    """To the nearest point. A sample cannot show that anything is certain, or impossible."""
    points = int(100 * chance + Fraction(1, 2))
    return "<1%" if points < 1 else ">99%" if points > 99 else f"{points}%"
