"""The names that people give their ships and armies."""

from collections import Counter
from collections.abc import Sequence
from typing import Unpack

from calculators.kit.fields import Extras, Text
from calculators.kit.formats import shortened
from crux_rules.reading.text import single_spaced

_LONGEST_SHOWN = 40


class Name(Text[str]):
    """A saved card's name may be longer than a log has room for, so it is cut, and not refused."""

    def __init__(self, name: str, **extras: Unpack[Extras]) -> None:
        super().__init__(name, "Name", _parse, "", placeholder="Optional", **extras)


def disambiguate(names: Sequence[str], suffixes: Sequence[str]) -> list[str]:
    """Add its suffix to each name that is used more than once: Gull (A), Gull (B)."""
    uses = Counter(names)
    pairs = zip(names, suffixes, strict=True)
    return [name if uses[name] == 1 else f"{name} ({suffix})" for name, suffix in pairs]


def _parse(text: str) -> str:
    return shortened(single_spaced(text), _LONGEST_SHOWN)
