"""How a calculator declares the saved things that it can be, and those that it can use.

An answer `offers` facts about its thing. Another calculator has a Slot that says which of its
inputs those facts fill, and its answer lists the Changes that play made. `calculators.play.link`
does the filling.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple, TypedDict

from calculators.kit.fields import Field, Text

# An "item" is an enchantment that belongs in a maker's ledger.
ThingKind = Literal["ship", "character", "npc", "army", "maker", "item"]

# For each kind of thing that a card can stand for, its facts, spelt as inputs are.
Offers = Mapping[ThingKind, Mapping[str, str]]


# A fact of anything that can be Wounded or Fatigued. It comes from the thing's present state.
CONDITIONS = "conditions"

# The input that a character's card fills with the IP that its history awards. No build holds it.
AWARDED = "awarded_ip"

OWN = Text(
    "own",
    "Inputs typed over a saved card's",
    lambda text: frozenset(text.split(",")),
    frozenset[str](),
    control="none",
)


# Among a hoard's rolls. Each share of that hoard has this id in its character's history.
SHARE = Text("share", "Which hoard this is, on saved cards", str, control="none")


@dataclass(frozen=True)
class FoundItem:
    """An enchanted item in a hoard. `inputs` are the enchantment calculator's."""

    key: str
    name: str
    inputs: Mapping[str, str]


class SlotView(TypedDict):
    key: str
    takes: Sequence[ThingKind]
    # The inputs that a card fills, the trackers among them, and the input for the card's name.
    inputs: list[str]
    trackers: list[str]
    name: str
    home: str
    ids: str


@dataclass(frozen=True)
class Slot:
    """A place in a form that a saved thing can fill. Its button heads its first field's group.

    `facts` and `tracked` give the field that each fact fills, and that each of the card's
    trackers fills with its present value. A field whose fact the card lacks is emptied. `name`
    takes the card's name, and a link that gives it there finds the card again. Choosing a card
    empties whatever an example or a preset left in `clears`.

    With a `home`, what is typed here can be saved as a card of that calculator, whose inputs are
    named as the facts are. With `ids`, it takes any number of cards and has no facts: that input
    lists them, and `calculators.play.encounter` does the filling.
    """

    key: str
    takes: Sequence[ThingKind]
    facts: Mapping[str, Field[Any]]
    tracked: Mapping[str, Field[Any]] = field(default_factory=dict)
    name: Field[str] | None = None
    home: str = ""
    clears: Sequence[Field[Any]] = ()
    ids: Field[Any] | None = None
    # Who the card is, such as "Guide", where it fills only a small part of its group.
    role: str = ""

    def as_json(self) -> SlotView:
        return {
            "key": self.key,
            "takes": list(self.takes),
            "inputs": [each.name for each in (*self.facts.values(), *self.tracked.values())],
            "trackers": list(self.tracked),
            "name": self.name.name if self.name else "",
            "home": self.home,
            "ids": self.ids.name if self.ids else "",
        }

    @property
    def fields(self) -> list[Field[Any]]:
        return [*filter(None, [self.name, self.ids]), *self.facts.values(), *self.tracked.values()]


class Change(NamedTuple):
    """How far play has moved a tracker of the thing in a slot. 0 means that it is unharmed.

    While that is not yet known, the answer has no Change for it.
    """

    slot: str
    tracker: str
    by: int
