"""The names that people give their ships and armies."""

from collections import Counter
from collections.abc import Sequence
from typing import Unpack

from calculators.kit.fields import Extras, Text
from crux_rules.reading.text import single_spaced

_LONGEST_SHOWN = 40


class Name(Text[str]):
    """A saved card's name may be longer than a log has room for, so it is cut, and not refused."""

    def __init__(self, name: str, **extras: Unpack[Extras]) -> None:
        super().__init__(name, "Name", _shortened, "", placeholder="Optional", **extras)


def disambiguate(names: Sequence[str], suffixes: Sequence[str]) -> list[str]:
    """Add its suffix to each name that is used more than once: Gull (A), Gull (B)."""
    uses = Counter(names)
    pairs = zip(names, suffixes, strict=True)
    return [name if uses[name] == 1 else f"{name} ({suffix})" for name, suffix in pairs]


def _shortened(text: str) -> str:
    name = single_spaced(text)
    return name if len(name) <= _LONGEST_SHOWN else f"{name[: _LONGEST_SHOWN - 1]}…"
