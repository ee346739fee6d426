"""Voyages and duels are chains too long for fractions, so their odds are floats."""

_LARGEST_BELOW_ONE = 1 - 2**-53


def short_of_certain(chance: float) -> float:
    """A chance known to be under 1, which rounding may have carried up to it."""
    return min(chance, _LARGEST_BELOW_ONE)
