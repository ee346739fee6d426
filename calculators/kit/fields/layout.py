"""Groups that take less room on a phone than a plain Group does."""

from dataclasses import dataclass, field

from calculators.kit.calculator import Group


@dataclass(frozen=True)
class Compact(Group):
    """Every field but a box of text or a list of ticks takes half a row, and chips become menus."""


@dataclass(frozen=True)
class Side(Group):
    """One of two columns. The two Sides that name the same `pair` stand where the first is listed.

    Fields with the same label share a row. Folded Sides fold together, under the pair's name.
    """

    pair: str = field(kw_only=True)
