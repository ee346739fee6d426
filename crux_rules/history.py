"""A saved thing's present state, worked out from its build and its history.

The build says which numbers a thing has, and where each starts. The history is a list of changes
to them, oldest first, such as {"structure": -9}. So damage stands when the build changes.
"""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

Changes = Mapping[str, int]

# Starts the name of a condition in the GM's own words, as in "note:On fire".
NOTE = "note:"

# On a card of several creatures, "2.3/hp" is the HP of the third creature on the second line.
_NAME = re.compile(r"(?:([0-9]+)\.([0-9]+)/)?(.*)", re.DOTALL)


@dataclass(frozen=True)
class Tracker:
    """A number that changes in play. A `condition` holds while it is above 0.

    `states` pairs a threshold with what it means to be at or below it. Raising the number by hand
    `ends` the trackers named there, and taking it down to `low` `starts` those named there. An
    `optional` one is shown only once it is above 0. With a `slot`, the number belongs to a thing
    that takes part in this one, whose own card tracks it if it has one. `units` pairs the size of
    each coin with its name, the largest first.

    A name that ends in a colon stands for a family: "gear:" tracks "gear:Rope" and "gear:Torch".
    One with no label is never shown.
    """

    name: str
    label: str
    start: int
    low: int
    high: int
    states: Sequence[tuple[int, str]] = ()
    slot: str = ""
    condition: bool = False
    optional: bool = False
    ends: Sequence[str] = ()
    starts: Sequence[str] = ()
    units: Sequence[tuple[int, str]] = ()


_NOTES = Tracker(NOTE, "", 0, 0, 1, condition=True)


@dataclass(frozen=True)
class Creatures:
    """Like creatures on one line of a card, each with these trackers of its own."""

    line: int
    name: str
    count: int
    trackers: Sequence[Tracker]


def creature_prefix(line: int, number: int) -> str:
    """The first creature has none, so it keeps its wounds when others are added to its card."""
    return "" if (line, number) == (1, 1) else f"{line}.{number}/"


@dataclass(frozen=True)
class Build:
    """What a thing's inputs give it to track."""

    trackers: Sequence[Tracker] = ()
    creatures: Sequence[Creatures] = ()

    @cached_property
    def _by_line(self) -> dict[int, dict[str, Tracker]]:
        lines = {1: self.trackers} | {each.line: each.trackers for each in self.creatures}
        return {line: {each.name: each for each in trackers} for line, trackers in lines.items()}

    def tracker(self, name: str) -> Tracker | None:
        line, _, own_name = _split(name)
        family, colon, member = own_name.partition(":")
        known = (
            _NOTES if family + colon == NOTE else self._by_line.get(line, {}).get(family + colon)
        )
        if not (known and colon):
            return known
        is_shown = bool(known.label) or known is _NOTES
        return replace(known, name=own_name, label=member * is_shown)

    def state(self, history: Iterable[Changes]) -> "State":
        """A number stops at its limits after each change, so spare healing is not saved up."""
        moved: dict[str, int] = {}
        trackers: dict[str, Tracker | None] = {}
        for changes in history:
            for name, amount in changes.items():
                if name not in trackers:
                    trackers[name] = self.tracker(name)
                if tracker := trackers[name]:
                    value = moved.get(name, tracker.start) + amount
                    moved[name] = min(tracker.high, max(tracker.low, value))
        return State(self, moved)


@dataclass(frozen=True)
class State:
    build: Build
    # The numbers that the history has touched. The rest are where they start.
    moved: Mapping[str, int]

    def values(self, prefix: str = "") -> dict[str, int]:
        """The thing's own numbers, or those of the creature with this prefix."""
        line, number, _ = _split(prefix)
        trackers = self.build._by_line.get(line, {})
        values = {name: each.start for name, each in trackers.items() if not name.endswith(":")}
        for name, value in self.moved.items():
            if _split(name)[:2] == (line, number):
                values[name.removeprefix(prefix)] = value
        return values


def members(family: str, values: Mapping[str, int]) -> dict[str, int]:
    """Those of a family that are not at 0, by their own names."""
    return {
        name.removeprefix(family): value
        for name, value in values.items()
        if value and name.startswith(family)
    }


def difference(before: Mapping[str, int], after: Mapping[str, int]) -> dict[str, int]:
    """The changes that lead from one set of values to another."""
    changes = {name: after.get(name, 0) - before.get(name, 0) for name in (*before, *after)}
    return {name: amount for name, amount in changes.items() if amount}


def _split(name: str) -> tuple[int, int, str]:
    line, number, own_name = _NAME.findall(name)[0]
    return int(line or 1), int(number or 1), own_name
