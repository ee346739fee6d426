"""An answer, as data. `kit.html.answer` and `kit.answer.text` turn it into something to read.

The parts that come in hundreds are named tuples, which are quicker to make than dataclasses.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cached_property
from typing import Literal, NamedTuple

from calculators.kit.formats import percent
from calculators.kit.saved import Change, FoundItem, Offers
from crux_rules.history import Creatures, Tracker

Value = bool | int | float | Fraction | str
Tone = Literal["best", "good", "plain", "bad", "worst"]
# For a Critical, a Success, a Failure and a Fumble.
ROLL_TONES: Sequence[Tone] = ("best", "good", "bad", "worst")

# A Button sets an input to this, and the browser puts a random seed in its place.
FRESH_SEED = "@seed"
# Likewise, for the number in a Pad's box.
TYPED_ROLL = "@typed"


class Source(NamedTuple):
    """The rule or ruling behind a line, as an address under the site's root."""

    kind: Literal["rule", "ruling", "assumed", "house rule"]
    address: str


def rule(address: str) -> Source:
    return Source("rule", address)


def ruling(anchor: str) -> Source:
    return Source("ruling", f"rulings/#{anchor}")


def assumed(address: str) -> Source:
    return Source("assumed", address)


class Figure(NamedTuple):
    """A public, named result: its exact value, and how it reads. It can stand in any cell."""

    name: str
    value: Value
    text: str


def whole(name: str, value: int) -> Figure:
    return Figure(name, value, str(value))


def chance(name: str, value: Fraction | float) -> Figure:
    return Figure(name, value, percent(value))


class Button(NamedTuple):
    """Sets some inputs of this calculator. An empty value clears its input.

    `reveals` is the title of a Section to scroll to afterwards. `spoken` replaces a label such
    as "+" for screen readers. A button that throws away what was rolled or typed says so in
    `undoable`, which the page shows beside an Undo. One that `continues` from what has been
    played records that on any saved cards first.
    """

    label: str
    sets: Mapping[str, str]
    reveals: str = ""
    spoken: str = ""
    undoable: str = ""
    continues: bool = False


class Link(NamedTuple):
    """Opens a calculator with the given inputs."""

    label: str
    calculator: str
    inputs: Mapping[str, str]


class PageLink(NamedTuple):
    """Opens a page that is no calculator, by its address under the site's root."""

    label: str
    address: str
    parameters: Mapping[str, str]


Cell = str | Figure | Button | Link | PageLink


class Line(NamedTuple):
    """A label and its value. In Working, a `total` line is set off as the sum of those above."""

    label: str
    value: Cell
    source: Source | None = None
    total: bool = False


@dataclass(frozen=True)
class Tiles:
    """Results at a glance: short labels over large values."""

    lines: Sequence[Line]


@dataclass(frozen=True)
class Working:
    """How a result was reached, a line at a time."""

    lines: Sequence[Line]


@dataclass(frozen=True)
class Bar:
    """One chance. With a `figure` name, it is a public figure too."""

    label: str
    chance: Fraction | float
    figure: str = ""
    tone: Tone = "plain"
    source: Source | None = None

    @cached_property
    def value(self) -> Cell:
        return chance(self.figure, self.chance) if self.figure else percent(self.chance)


@dataclass(frozen=True)
class Bars:
    bars: Sequence[Bar]


@dataclass(frozen=True)
class Table:
    head: Sequence[str]
    rows: Sequence[Sequence[Cell]]


class Mark(NamedTuple):
    """The case in hand, on a Chart. `place` counts its points from 0, and may lie between two."""

    label: str
    place: float
    chance: Fraction | float


@dataclass(frozen=True)
class Chart:
    """Chances along an axis, for up to four named series. Keep to about 40 points.

    `goal` is a chance to draw a line across at.
    """

    title: str
    axis: str
    points: Sequence[str]
    series: Mapping[str, Sequence[Fraction | float]]
    style: Literal["columns", "lines"] = "columns"
    mark: Mark | None = None
    goal: Fraction | None = None


@dataclass(frozen=True)
class Note:
    """A sentence or two. `broken` is a broken game rule, and `result` the outcome of a roll."""

    text: str
    source: Source | None = None
    kind: Literal["plain", "result", "warning", "broken", "problem"] = "plain"


@dataclass(frozen=True)
class Copyable:
    """Text with a Copy button of its own."""

    label: str
    text: str


@dataclass(frozen=True)
class Actions:
    actions: Sequence[Button | Link | PageLink]


@dataclass(frozen=True)
class Picker(Actions):
    """A row of buttons that keep their places. `chosen` is the one that is marked."""

    label: str
    chosen: Button


class AskedRoll(NamedTuple):
    """A roll that was asked for. `shown` is its result, and is empty while it is awaited."""

    key: str
    sentence: str
    hint: str
    part: str
    shown: str = ""
    is_typed: bool = False
    problem: str = ""


@dataclass(frozen=True)
class Pad:
    """Asks for one roll. `rolling.Rolling.pad` makes it. A button that is None is not on offer.

    `asked` is every roll so far, in order, for scripts.
    """

    sentence: str
    hint: str
    problem: str
    enter: Button | None
    roll: Button | None
    undo: Button | None
    clear: Button | None
    made: Sequence[Line]
    set_aside: Line | None
    asked: Sequence[AskedRoll] = ()


@dataclass(frozen=True)
class Section:
    """Titled blocks, under a title unique in the answer. A `card` is all that gets printed.

    One that `is_menu` only offers choices, and is left out of the answer's text.
    """

    title: str
    blocks: Sequence["Block"]
    style: Literal["open", "folded", "card"] = "open"
    is_menu: bool = False


Block = Tiles | Working | Bars | Table | Chart | Note | Copyable | Actions | Pad | Section


@dataclass(frozen=True)
class Answer:
    """The `headline` and `action` stay in view. `name`, `summary` and `trackers` make a card.

    `blanks` gives what an empty number or choice stands for, where that rests on other inputs.
    `offers`, `changes` and `items` are for saved things: see `saved`. A card of several has
    `creatures` in place of `trackers`. `cautions` say, by field, what was typed but is not counted.

    Only a hurried question gets an answer that `is_rough`. Asked again, it goes on from there.
    """

    headline: str
    blocks: Sequence[Block]
    name: str
    summary: Sequence[Line]
    trackers: Sequence[Tracker] = ()
    action: Button | PageLink | None = None
    blanks: Mapping[str, int | str] = field(default_factory=dict)
    offers: Offers = field(default_factory=dict)
    changes: Sequence[Change] = ()
    items: Sequence[FoundItem] = ()
    creatures: Sequence[Creatures] = ()
    cautions: Mapping[str, str] = field(default_factory=dict)
    is_rough: bool = False

    def figures(self) -> dict[str, bool | int | float | str]:
        cells = (cell for block in flattened(self.blocks) for cell in _cells(block))
        return {cell.name: plain_value(cell.value) for cell in cells if isinstance(cell, Figure)}

    def rolls(self) -> list[AskedRoll]:
        pads = (block for block in flattened(self.blocks) if isinstance(block, Pad))
        return [roll for pad in pads for roll in pad.asked]


def plain_value(value: Value) -> bool | int | float | str:
    if isinstance(value, (int, float, str)):
        return value
    numerator, denominator = value.as_integer_ratio()
    return numerator if denominator == 1 else numerator / denominator


def flattened(blocks: Sequence[Block]) -> Iterator[Block]:
    """These blocks, with each Section followed by the blocks inside it."""
    for block in blocks:
        yield block
        if isinstance(block, Section):
            yield from flattened(block.blocks)


def _cells(block: Block) -> list[Cell]:
    match block:
        case Tiles() | Working():
            return [line.value for line in block.lines]
        case Bars():
            return [bar.value for bar in block.bars]
        case Table():
            return [cell for row in block.rows for cell in row]
    return []
