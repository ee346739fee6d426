"""A fight's difficulty in a word. The game has no such scale: this one is the site's ruling."""

from bisect import bisect_left
from collections.abc import Callable, Iterable
from enum import IntEnum

from crux_rules.crux.encounters.sample import Tally

# The least chance, in percent, that the party does not win or that one of them drops.
DEADLY_DEFEAT = 25
HARD_DEFEAT, HARD_DROP = 10, 50
MODERATE_DROP = 15
_SURE_MARGINS = 2


class Difficulty(IntEnum):
    EASY = 0
    MODERATE = 1
    HARD = 2
    DEADLY = 3

    @property
    def label(self) -> str:
        return self.name.title()


def difficulty(tally: Tally, margins: float = 0) -> Difficulty:
    """`margins` moves each chance by that many of its margins, to see how sure the word is."""
    defeat, drop = (
        100 * (tally.mean(count) + (margins and margins * tally.margin(count)))
        for count in (tally.fights - tally.wins, tally.someone_drops)
    )
    if defeat >= DEADLY_DEFEAT:
        return Difficulty.DEADLY
    if defeat >= HARD_DEFEAT or drop >= HARD_DROP:
        return Difficulty.HARD
    return Difficulty.MODERATE if drop >= MODERATE_DROP else Difficulty.EASY


def reaches(tallies: Iterable[Tally], wanted: Difficulty) -> bool:
    """Whether a fight is at least this difficult. It reads no more tallies than it needs."""
    for tally in tallies:
        if difficulty(tally, -_SURE_MARGINS) >= wanted or difficulty(tally, _SURE_MARGINS) < wanted:
            break
    return difficulty(tally) >= wanted


def least_count(is_enough: Callable[[int], bool], most: int) -> int | None:
    """The fewest foes that are enough, from 1 to `most`. Small fights are tried first."""
    low, high = 0, 1
    while not is_enough(high):
        if high == most:
            return None
        low, high = high, min(2 * high, most)
    return low + 1 + bisect_left(range(low + 1, high), True, key=is_enough)
