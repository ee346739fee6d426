"""How calculators share the things saved on the GM screen, so that each lives on one card.

A card's answer `offers` facts about its thing. Another calculator has a Slot that says which of
its inputs those facts fill, and its answer lists the Changes that play made. The browser copies
the values, so a link holds the whole question and needs no card.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple, TypedDict

from calculators.kit.fields import Field

# An "item" is an enchantment that belongs in a maker's ledger.
Thing = Literal["ship", "character", "npc", "army", "maker", "item"]

# For each kind of thing that a card can stand for, its facts, spelt as inputs are.
Offers = Mapping[Thing, Mapping[str, str]]


class SlotView(TypedDict):
    key: str
    takes: Sequence[Thing]
    facts: dict[str, str]
    tracked: dict[str, str]
    name: str
    home: str


@dataclass(frozen=True)
class Slot:
    """A place in a form that a saved thing can fill. Its button heads its first field's group.

    `facts` and `tracked` give the field that each fact fills, and that each of the card's
    trackers fills with its present value. A field whose fact the card lacks is emptied. `name`
    takes the card's name, and a link that gives it there finds the card again.

    With a `home`, what is typed here can be saved as a card of that calculator, whose inputs are
    named as the facts are.
    """

    key: str
    takes: Sequence[Thing]
    facts: Mapping[str, Field[Any]]
    tracked: Mapping[str, Field[Any]] = field(default_factory=dict)
    name: Field[str] | None = None
    home: str = ""

    def as_json(self) -> SlotView:
        return {
            "key": self.key,
            "takes": list(self.takes),
            "facts": {fact: each.name for fact, each in self.facts.items()},
            "tracked": {tracker: each.name for tracker, each in self.tracked.items()},
            "name": self.name.name if self.name else "",
            "home": self.home,
        }

    @property
    def fields(self) -> list[Field[Any]]:
        return [*([self.name] if self.name else []), *self.facts.values(), *self.tracked.values()]


class Change(NamedTuple):
    """Where play has left a tracker of the thing in a slot. The GM may send it to the card."""

    slot: str
    tracker: str
    value: int
