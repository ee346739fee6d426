"""Handfuls of dice: their notation, exact odds and rolls."""

from collections import Counter
from dataclasses import dataclass, replace
from fractions import Fraction
from itertools import accumulate
from math import prod
from operator import sub

from crux_rules.errors import RulesError
from crux_rules.roller import Roller

MOST_DICE = 100
MOST_SIDES = 1_000
MOST_DICE_DROPPING = 10
MOST_SIDES_DROPPING = 20
LIMIT_MESSAGE = f"Use from 1 to {MOST_DICE} dice, of up to {MOST_SIDES:,} sides."


@dataclass(frozen=True)
class Pool:
    """Dice of one size, such as 2D6. A sign of -1 takes them off the total.

    `times` multiplies these dice alone, as in 1D8+1D2×2.
    """

    count: int
    sides: int
    sign: int = 1
    drop_lowest: bool = False
    times: int = 1

    def __post_init__(self) -> None:
        if not (1 <= self.count <= MOST_DICE and 1 <= self.sides <= MOST_SIDES):
            raise RulesError(LIMIT_MESSAGE)
        if self.drop_lowest and not (
            2 <= self.count <= MOST_DICE_DROPPING and self.sides <= MOST_SIDES_DROPPING
        ):
            raise RulesError(
                f"Drop the lowest of 2 to {MOST_DICE_DROPPING} dice, "
                f"of up to {MOST_SIDES_DROPPING} sides."
            )

    def __str__(self) -> str:
        return f"{self.count}D{self.sides}{' drop lowest' * self.drop_lowest}{_times(self)}"

    @property
    def kept(self) -> int:
        return self.count - self.drop_lowest

    @property
    def lowest(self) -> int:
        return (self.kept if self.sign > 0 else -self.kept * self.sides) * self.times

    @property
    def highest(self) -> int:
        return (self.kept * self.sides if self.sign > 0 else -self.kept) * self.times

    @property
    def mean(self) -> Fraction:
        mean = Fraction(self.count * (self.sides + 1), 2)
        if self.drop_lowest:
            lowest_die = sum(faces**self.count for faces in range(1, self.sides + 1))
            mean -= Fraction(lowest_die, self.sides**self.count)
        return self.sign * self.times * mean

    def total(self, faces: tuple[int, ...]) -> int:
        return self.sign * self.times * (sum(faces) - (min(faces) if self.drop_lowest else 0))


@dataclass(frozen=True)
class Dice:
    """A whole expression: its pools, plus a modifier, all times a multiplier."""

    pools: tuple[Pool, ...]
    modifier: int = 0
    times: int = 1

    def __post_init__(self) -> None:
        if sum(pool.count for pool in self.pools) > MOST_DICE:
            raise RulesError(LIMIT_MESSAGE)
        if self.times < 1:
            raise RulesError("Multiply by 1 or more.")
        if sum(pool.highest - pool.lowest for pool in self.pools) > MOST_DICE * MOST_SIDES:
            raise RulesError(f"The dice of a sum can span at most {MOST_DICE * MOST_SIDES:,}.")

    def __str__(self) -> str:
        """As a player would say it, with like dice gathered: 1D6+1D6+1 is "2D6+1"."""
        if len(self.pools) < 2:
            return self.notation
        return replace(self, pools=tuple(pool for pool, _ in _gathered(self.pools))).notation

    @property
    def notation(self) -> str:
        """Pool by pool, for storing. Read back, it rolls the same from the same seed."""
        text = "".join(("+" if pool.sign > 0 else "-") + str(pool) for pool in self.pools)
        if self.modifier or not self.pools:
            text += (" " if text.endswith("lowest") else "") + f"{self.modifier:+}"
        terms = len(self.pools) + bool(self.modifier)
        return _multiplied(text.removeprefix("+"), terms, self.times)

    @property
    def lowest(self) -> int:
        return (sum(pool.lowest for pool in self.pools) + self.modifier) * self.times

    @property
    def highest(self) -> int:
        return (sum(pool.highest for pool in self.pools) + self.modifier) * self.times

    @property
    def mean(self) -> Fraction:
        return sum((pool.mean for pool in self.pools), Fraction(self.modifier)) * self.times

    @property
    def ways(self) -> int:
        """The number of equally likely ways in which the dice can fall."""
        return prod(pool.sides**pool.count for pool in self.pools)

    def weights(self, up_to: int | None = None) -> dict[int, int]:
        """The number of those ways that roll each total, lowest total first.

        With `up_to`, higher totals are left out, and so is the work of counting them.
        """
        top = self.highest if up_to is None else min(up_to, self.highest)
        totals = range(self.lowest, top + 1, self.times)
        ways = [1]
        for pool in self.pools:
            ways = _add_pool(ways, pool, len(totals))
        return dict(zip(totals, ways[: len(totals)], strict=True))

    def roll(self, roller: Roller) -> "DiceRoll":
        faces = (tuple(roller.die(pool.sides) for _ in range(pool.count)) for pool in self.pools)
        return DiceRoll(self, tuple(faces))


@dataclass(frozen=True)
class DiceRoll:
    """A roll that keeps every die: one tuple of faces for each pool."""

    dice: Dice
    faces: tuple[tuple[int, ...], ...]

    @property
    def total(self) -> int:
        pools = zip(self.dice.pools, self.faces, strict=True)
        rolled = sum(pool.total(faces) for pool, faces in pools)
        return (rolled + self.dice.modifier) * self.dice.times

    def __str__(self) -> str:
        """The sum as a player would say it: "[3, 5] + 1 = 9"."""
        parts = []
        for pool, places in _gathered(self.dice.pools):
            faces = [face for place in places for face in self.faces[place]]
            dropped = f" drop {min(faces)}" if pool.drop_lowest else ""
            parts.append(f"{'+' if pool.sign > 0 else '-'} {faces}{dropped}{_times(pool)}")
        if self.dice.modifier or not parts:
            parts.append(f"{'-' if self.dice.modifier < 0 else '+'} {abs(self.dice.modifier)}")
        text = _multiplied(" ".join(parts).removeprefix("+ "), len(parts), self.dice.times)
        return f"{text} = {self.total:,}"


def _gathered(pools: tuple[Pool, ...]) -> list[tuple[Pool, list[int]]]:
    """One pool for each kind of die, with the places of the pools that it stands for."""
    places: dict[object, list[int]] = {}
    for place, pool in enumerate(pools):
        kind = place if pool.drop_lowest else (pool.sides, pool.sign, pool.times)
        places.setdefault(kind, []).append(place)
    return [
        (replace(pools[like[0]], count=sum(pools[place].count for place in like)), like)
        for like in places.values()
    ]


def _multiplied(text: str, terms: int, times: int) -> str:
    if times == 1:
        return text
    return f"{f'({text})' if terms > 1 else text} × {times:,}"


def _times(pool: Pool) -> str:
    return f"×{pool.times:,}" if pool.times > 1 else ""


def _add_pool(ways: list[int], pool: Pool, most: int) -> list[int]:
    """A multiplied pool moves a total in strides, so each remainder is a sum of its own."""
    stride = pool.times
    added = [0] * min(most, len(ways) + pool.highest - pool.lowest)
    dropping = _ways_dropping_lowest(pool)[:: pool.sign] if pool.drop_lowest else []
    for start in range(min(stride, len(ways), len(added))):
        before, room = ways[start::stride], len(range(start, len(added), stride))
        if dropping:
            added[start::stride] = _convolve(before, dropping)[:room]
        else:
            added[start::stride] = _add_dice(before, pool.count, pool.sides, room)
    return added


def _add_dice(ways: list[int], count: int, sides: int, most: int | None = None) -> list[int]:
    """Each new die makes every total a sliding-window sum of the totals before it."""
    for _ in range(count):
        running = list(accumulate((ways + [0] * (sides - 1))[:most]))
        ways = running[:sides] + list(map(sub, running[sides:], running))
    return ways


def _ways_dropping_lowest(pool: Pool) -> list[int]:
    """Rolls whose lowest die is N are those of all N or more, less those of all over N."""
    ways: Counter[int] = Counter()
    for low in range(1, pool.sides + 1):
        for floor, sign in ((low, 1), (low + 1, -1)):
            if floor <= pool.sides:
                sums = _add_dice([1], pool.count, pool.sides - floor + 1)
                for total, count in enumerate(sums, floor * pool.count):
                    ways[total - low] += sign * count
    return [ways[total] for total in range(pool.kept, pool.kept * pool.sides + 1)]


def _convolve(first: list[int], second: list[int]) -> list[int]:
    ways = [0] * (len(first) + len(second) - 1)
    for offset, weight in enumerate(second):
        for total, count in enumerate(first, offset):
            ways[total] += weight * count
    return ways
