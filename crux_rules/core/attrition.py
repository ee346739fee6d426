"""The odds of wearing down Hit Points, one attempt after another."""

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from itertools import accumulate
from math import sqrt
from operator import mul

from crux_rules.core.rounding import divide_up
from crux_rules.errors import require_between

MOST_ATTEMPTS = 100_000

# The chances of all the running totals of damage are packed into one long integer, in fixed
# point, so that a single multiplication adds two totals together. Rounding loses at most
# 2**-_BITS for each Hit Point in each attempt, which stays under 1e-9 in all.
_BITS = 59
_SLOT_BYTES = 15
_CERTAIN = 1 << _BITS
# Those multiplications are the slow part, so each one serves this many answers.
_BATCH = 4


@dataclass(frozen=True)
class Attrition:
    """`ways[n]` is how many of an attempt's equally likely results take off n Hit Points.

    The last entry is for taking off all the Hit Points, or more. Some result must do damage.
    """

    ways: tuple[int, ...]

    @property
    def hp(self) -> int:
        return len(self.ways) - 1

    @cached_property
    def most_damage(self) -> int:
        return max(damage for damage, ways in enumerate(self.ways) if ways)

    @property
    def fewest_attempts(self) -> int:
        return divide_up(self.hp, self.most_damage)

    @cached_property
    def hurt_chance(self) -> Fraction:
        """The chance that an attempt does any damage."""
        return 1 - Fraction(self.ways[0], sum(self.ways))

    @cached_property
    def mean_attempts(self) -> float:
        """Those that do no damage are counted too."""
        hurting = sum(self.ways[1:])
        chances = [ways / hurting for ways in self.ways[1 : self.most_damage + 1]]
        # The mean number of damaging blows needed for each number of Hit Points, from 1 up.
        blows: list[float] = []
        for _ in range(self.hp):
            blows.append(1 + sum(map(mul, chances, reversed(blows))))
        return blows[-1] / self.hurt_chance

    @property
    def rough_spread(self) -> float:
        """About one standard deviation of the attempts needed: enough to choose a chart's axis."""
        damage = sum(ways * each for each, ways in enumerate(self.ways))
        squares = sum(ways * each**2 for each, ways in enumerate(self.ways))
        return self.mean_attempts * sqrt((squares / damage - damage / sum(self.ways)) / self.hp)

    def broken_by(self, attempts: range) -> Iterator[Fraction]:
        """The chance that no Hit Points are left after each of these numbers of attempts."""
        for count in (attempts.step, *attempts[:1], *attempts[-1:]):
            require_between("Attempts", count, 1, MOST_ATTEMPTS)
        total = sum(self.ways)
        one = _pack([ways * _CERTAIN // total for ways in self.ways[:-1]])
        stride = self._repeat(one, attempts.step)
        strides, rest = divmod(attempts.start, attempts.step)
        standing = self._add(self._repeat(stride, strides), self._repeat(one, rest))

        # For each part of a batch, the chance that its attempts spare each running total.
        batch, spared = _CERTAIN, []
        for _ in range(_BATCH):
            spared.append(list(accumulate(_unpack(batch, self.hp)))[::-1])
            batch = self._add(batch, stride)

        for index, count in enumerate(attempts):
            if index and not index % _BATCH:
                standing = self._add(standing, batch)
            unbroken = sum(map(mul, _unpack(standing, self.hp), spared[index % _BATCH])) >> _BITS
            # Any roll can fail, so breaking is never certain.
            broken = 1 - Fraction(max(1, unbroken), _CERTAIN)
            yield broken if count >= self.fewest_attempts else Fraction(0)

    def _add(self, first: int, second: int) -> int:
        return (first * second >> _BITS) & self._still_standing

    def _repeat(self, packed: int, times: int) -> int:
        result = _CERTAIN
        for bit in f"{times:b}":
            result = self._add(result, result)
            if bit == "1":
                result = self._add(result, packed)
        return result

    @cached_property
    def _still_standing(self) -> int:
        """A mask that drops spare fraction bits, and the totals that break the thing."""
        return _pack([2 * _CERTAIN - 1] * self.hp)


def _pack(slots: list[int]) -> int:
    packed = b"".join(slot.to_bytes(_SLOT_BYTES, "little") for slot in slots)
    return int.from_bytes(packed, "little")


def _unpack(packed: int, slots: int) -> list[int]:
    data = packed.to_bytes(slots * _SLOT_BYTES, "little")
    starts = range(0, len(data), _SLOT_BYTES)
    return [int.from_bytes(data[start : start + _SLOT_BYTES], "little") for start in starts]
