"""Seeded dice."""

import random


class Roller:
    """Rolls the same dice for the same seed, in every release and Python version.

    Each named stream of one seed is independent, so part of a result can be rolled again alone.
    """

    def __init__(self, seed: int, stream: str = "") -> None:
        # Python promises a stable sequence only for random() and a numbered seeding version.
        self._source = random.Random(0)
        self._source.seed(f"{seed}/{stream}", version=2)
        # From 0 up to 1, to draw from odds that have been worked out.
        self.random = self._source.random

    def die(self, sides: int) -> int:
        """Roll one die, from 1 to `sides`."""
        return int(self._source.random() * sides) + 1


def percentile(tens: int, units: int) -> int:
    """Read two digits as a D100, where 00 is 100."""
    return tens * 10 + units or 100
