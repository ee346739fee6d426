"""Saved cards as they stood, packed into one input so that a link needs no card."""

import json
import zlib
from binascii import a2b_base64, b2a_base64
from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from calculators.kit.fields import Text
from crux_rules.crux.combat.fighters import Fighter
from crux_rules.crux.combat.log import read_event, write_event
from crux_rules.crux.combat.rounds import Join
from crux_rules.errors import RulesError

_MOST_BYTES = 200_000
_TO_LINK, _FROM_LINK = str.maketrans("+/", "-_", "="), str.maketrans("-_", "+/")


class Snapshot(NamedTuple):
    """`left_out` is what its fighters do not carry. With no fighters, it says why not."""

    name: str
    fighters: tuple[Fighter, ...]
    left_out: tuple[str, ...] = ()


class Snapshots(Text[Mapping[str, Snapshot]]):
    """By the card's id. The fighters are written as a fight's log writes them, then compressed."""

    longest = 6_000

    def __init__(self, name: str, label: str) -> None:
        super().__init__(name, label, _unpack, {}, control="none")

    def write(self, value: Mapping[str, Snapshot]) -> str:
        rows = [
            [card, each.name, write_event(Join(each.fighters)), *each.left_out]
            for card, each in value.items()
        ]
        packed = b2a_base64(zlib.compress(json.dumps(rows).encode()), newline=False)
        return packed.decode().translate(_TO_LINK) if rows else ""


@lru_cache(maxsize=8)
def _unpack(text: str) -> Mapping[str, Snapshot]:
    try:
        packed = a2b_base64(f"{text.translate(_FROM_LINK)}==")
        rows = json.loads(zlib.decompressobj().decompress(packed, _MOST_BYTES))
        return {str(card): _snapshot(*map(str, row)) for card, *row in rows}
    except (ValueError, TypeError, RecursionError, zlib.error):
        raise RulesError("This part of the link is damaged, or was cut short.") from None


def _snapshot(name: str, line: str, *left_out: str) -> Snapshot:
    event = read_event(line)
    fighters = event.fighters if isinstance(event, Join) else ()
    for fighter in fighters:
        fighter.check()
    return Snapshot(name, fighters, left_out)
