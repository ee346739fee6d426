"""Voyages and duels are chains too long for fractions, so their odds are floats."""

import math
from collections.abc import Callable, Iterable
from operator import mul

_LARGEST_BELOW_ONE = 1 - 2**-53

# math.sumprod, from Python 3.12, is several times quicker but needs equal lengths.
sum_of_products: Callable[[Iterable[float], Iterable[float]], float] = getattr(
    math, "sumprod", lambda first, second: sum(map(mul, first, second))
)


def short_of_certain(chance: float) -> float:
    """Clamp a chance that is known to be under 1, in case rounding has made it 1."""
    return min(chance, _LARGEST_BELOW_ONE)
