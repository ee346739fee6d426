"""The Talents that change a character's numbers, and the cells that a Shaper learns."""

from collections.abc import Sequence
from dataclasses import dataclass

from crux_rules.crux.magic.cells import Cell
from crux_rules.crux.magic.enchantments import ENCHANTER_SHAPING


@dataclass(frozen=True)
class Talent:
    """It needs at least `dex`, and `rating` in the skill called `skill`."""

    name: str
    ip: int
    dex: int = 0
    skill: str = ""
    rating: int = 0


SHAPING_TALENT = Talent("Shaping", 20)
ENCHANTER = Talent("Enchanter", 10, skill="Shaping", rating=ENCHANTER_SHAPING)
QUICK_REFLEXES = Talent("Quick Reflexes", 3, dex=13, skill="Dodge", rating=51)
QUICK_REFLEXES_ORDER = 2

STARTING_CELLS = 2
SPECIALTY_CELL_IP = 2
OTHER_CELL_IP = 4


def cells_in_specialty(cells: Sequence[Cell]) -> int:
    """A specialty is one Technique or one Form. It is taken to be whichever most cells share."""
    halves = [half for cell in cells for half in (cell.technique, cell.form)]
    return max(map(halves.count, halves), default=0)


def cells_ip(cells: Sequence[Cell]) -> int:
    """The price of the cells beyond those that come with the Talent."""
    special = max(STARTING_CELLS, cells_in_specialty(cells))
    others = max(0, len(cells) - special)
    return (special - STARTING_CELLS) * SPECIALTY_CELL_IP + others * OTHER_CELL_IP
