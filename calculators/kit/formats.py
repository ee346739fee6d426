"""Formats numbers and text for display. Nothing is worked out from what these return."""

from fractions import Fraction


def decimal(value: Fraction | float, places: int = 1) -> str:
    """Commas between thousands, halves rounded up, and no trailing zeros."""
    numerator, denominator = value.as_integer_ratio()
    scale = 10**places
    rounded = (2 * abs(numerator) * scale + denominator) // (2 * denominator)
    whole, part = divmod(rounded, scale)
    sign = "-" if numerator < 0 and rounded else ""
    return f"{sign}{whole:,}" + (f".{part:0{places}}".rstrip("0") if part else "")


def percent(chance: Fraction | float) -> str:
    """Only the impossible shows as 0%, and only the certain as 100%."""
    ways, all_ways = chance.as_integer_ratio()
    tenths = (2000 * ways + all_ways) // (2 * all_ways)
    if tenths == 0 and ways > 0:
        return "<0.1%"
    if tenths == 1000 and ways < all_ways:
        return ">99.9%"
    return f"{tenths // 10}.{tenths % 10}%" if tenths % 10 else f"{tenths // 10}%"


def counted(count: Fraction | float, noun: str) -> str:
    """A number with its noun: 1 hour, 2.5 hours."""
    text = decimal(count)
    return f"{text} {noun if text == '1' else f'{noun}s'}"


def d100(roll: int) -> str:
    return f"{roll:02}"


def capitalised(text: str) -> str:
    """Unlike str.capitalize, this leaves the other letters alone."""
    return text[0].upper() + text[1:]


def shortened(text: str, longest: int) -> str:
    return text if len(text) <= longest else f"{text[: longest - 1]}…"
