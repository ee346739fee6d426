"""What a sheet shows. The page draws any section alike, so a new one needs only Python."""

from collections.abc import Sequence
from dataclasses import dataclass

from calculators.play.dialog import Action, Remark


@dataclass(frozen=True)
class Tile:
    """A number and its name. A tap takes its `action`, or else opens the rule at `address`."""

    label: str
    value: str
    detail: str = ""
    action: Action | None = None
    address: str = ""


@dataclass(frozen=True)
class SheetSection:
    """The tiles of a `grid` are all one size. In each of the `rows`, the first is the widest."""

    title: str
    aside: str = ""
    grid: Sequence[Tile] = ()
    rows: Sequence[Sequence[Tile]] = ()
    remarks: Sequence[Remark] = ()
    actions: Sequence[Action] = ()


@dataclass(frozen=True)
class SheetView:
    """`offers` are what the character's present state calls for, such as Surgery."""

    kind: str = ""
    conditions: Sequence[str] = ()
    offers: Sequence[Action] = ()
    warnings: Sequence[Remark] = ()
    sections: Sequence[SheetSection] = ()
