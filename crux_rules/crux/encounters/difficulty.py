"""A fight's difficulty in a word. The game has no such scale: this one is the site's ruling."""

from enum import IntEnum

from crux_rules.crux.encounters.sample import Tally

# The least chance, in percent, that the party does not win or that one of them drops.
DEADLY_DEFEAT = 25
HARD_DEFEAT, HARD_DROP = 10, 50
MODERATE_DROP = 15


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
