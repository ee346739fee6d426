"""Rounds numbers for display. Nothing is worked out from what these return."""

from fractions import Fraction


def decimal(value: Fraction | float, places: int = 1) -> str:
    """Thousands set apart, halves rounded up, and no trailing zeros."""
    return _decimal(*value.as_integer_ratio(), places)


def percent(chance: Fraction | float) -> str:
    """Only the impossible shows as 0%, and only the certain as 100%."""
    ways, all_ways = chance.as_integer_ratio()
    text = _decimal(100 * ways, all_ways, 1)
    if text == "0" and ways > 0:
        return "<0.1%"
    if text == "100" and ways < all_ways:
        return ">99.9%"
    return f"{text}%"


def counted(count: Fraction | float, noun: str, plural: str = "") -> str:
    """A number with its noun: 1 hour, 2.5 hours."""
    text = decimal(count)
    return f"{text} {noun if text == '1' else plural or f'{noun}s'}"


def d100(roll: int) -> str:
    return f"{roll:02}"


def _decimal(numerator: int, denominator: int, places: int) -> str:
    scale = 10**places
    rounded = (2 * abs(numerator) * scale + denominator) // (2 * denominator)
    whole, part = divmod(rounded, scale)
    sign = "-" if numerator < 0 and rounded else ""
    return f"{sign}{whole:,}" + (f".{part:0{places}}".rstrip("0") if part else "")
