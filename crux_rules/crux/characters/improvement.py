"""What Improvement Points buy, besides Talents: skills, characteristics and a Shaper's cells."""

from collections.abc import Sequence

from crux_rules.crux.characters.races import SIZ
from crux_rules.crux.characters.talents import VETERAN
from crux_rules.crux.magic.cells import Cell
from crux_rules.crux.skill_tests.d100 import HIGHEST_SKILL

# For an adventure, by how it went.
AWARDS = {"Some progress": 3, "Finished": 4, "A major feat": 5}
TRAINING_MONTHS = 3

SKILL_IP = 1
# By the skill before it is raised.
SKILL_GAINS = {range(VETERAN): 5, range(VETERAN, HIGHEST_SKILL): 3}
CHARACTERISTIC_IP = 5
NEVER_RAISED = SIZ

STARTING_CELLS = 2
SPECIALTY_CELL_IP = 2
OTHER_CELL_IP = 4


def improved(rating: int, times: int = 1) -> int:
    """A skill, once it has been raised this many times. Anything over 100 is lost."""
    for _ in range(times):
        for ratings, gain in SKILL_GAINS.items():
            if rating in ratings:
                rating = min(rating + gain, HIGHEST_SKILL)
                break
    return rating


def cells_in_specialty(cells: Sequence[Cell]) -> int:
    """A specialty is one Technique or one Form. It is taken to be whichever most cells share."""
    halves = [half for cell in cells for half in (cell.technique, cell.form)]
    return max(map(halves.count, halves), default=0)


def cells_ip(cells: Sequence[Cell]) -> int:
    """The price of the cells beyond those that come with the Talent."""
    special = max(STARTING_CELLS, cells_in_specialty(cells))
    others = max(0, len(cells) - special)
    return (special - STARTING_CELLS) * SPECIALTY_CELL_IP + others * OTHER_CELL_IP
