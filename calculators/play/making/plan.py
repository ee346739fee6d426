"""A character in the making, as far as the steps have got."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, TypeVar

from calculators.catalogue import load
from calculators.crux.character.building import built
from calculators.kit.fields import Field, Inputs, Number
from calculators.play.dialog import Control, Dialog, Width
from calculators.play.making.concepts import Concept
from crux_rules.crux.characters.training import Training
from crux_rules.house_rules import HouseRules

T = TypeVar("T")


@dataclass
class Plan:
    """`inputs` are the character calculator's, and `by` is the first entry of the history."""

    concept: Concept
    house: HouseRules
    inputs: dict[str, str] = field(default_factory=dict)
    by: dict[str, int] = field(default_factory=dict)

    def set(self, values: Mapping[Field[Any], object]) -> None:
        self.inputs |= {each.name: str(value) for each, value in values.items() if value}

    @property
    def parsed(self) -> Inputs:
        return load("character", self.house).parse(self.inputs)

    @property
    def training(self) -> Training:
        training = built(self.parsed)
        assert training
        return training


def ask_numbers(
    dialog: Dialog, fields: Mapping[T, Number], width: Width
) -> tuple[dict[T, int], dict[T, Control]]:
    """Those that the player has typed, and every box, for `suggest` to fill the rest."""
    typed, boxes = {}, {}
    for each, number in fields.items():
        if (value := dialog.ask(number, width=width)) is not None:
            typed[each] = value
        boxes[each] = dialog.controls[-1]
    return typed, boxes


def suggest(box: Control, value: object) -> None:
    """It stands in the box until the player types, and counts again if they empty it."""
    box.value, box.placeholder = box.value or str(value), str(value)
