"""A sheet: one question that the tracker asks, such as an attack, and the event that answers it.

A function fills a Sheet by asking for each field in turn, and so describes the form and reads it
at once. web/fight/protocol.ts mirrors the dictionaries.
"""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Literal, NamedTuple, TypedDict, TypeVar

from calculators.kit.fields import Field, Number
from crux_rules.crux.combat.fight import Fight
from crux_rules.errors import RulesError
from crux_rules.house_rules import HouseRules

T = TypeVar("T")
Width = Literal["full", "half", "third"]


class Action(TypedDict):
    """A button. It opens the sheet with these values, or confirms it unseen if it is `instant`."""

    label: str
    sheet: str
    values: dict[str, str]
    instant: bool


def opens(label: str, sheet: str, **values: str) -> Action:
    return Action(label=label, sheet=sheet, values=values, instant=False)


def does(label: str, sheet: str, **values: str) -> Action:
    return Action(label=label, sheet=sheet, values=values, instant=True)


class SavedCard(TypedDict):
    """A character's or NPC's card, with where each of its trackers stands."""

    id: str
    name: str
    calculator: str
    inputs: dict[str, str]
    tracked: dict[str, int]


class Option(NamedTuple):
    value: str
    label: str
    detail: str = ""


@dataclass
class Control:
    """`rolled` is what the site would roll for a die. In `value`, each tick has a line."""

    name: str
    label: str
    kind: Literal["number", "text", "box", "die", "switch", "chips", "list", "menu", "ticks"]
    value: str
    width: Width = "full"
    fold: str = ""
    placeholder: str = ""
    help: str = ""
    error: str = ""
    rolled: str = ""
    options: Sequence[Option] = ()


class Remark(NamedTuple):
    """A line of the sheet, with the address of its rule under the site's root."""

    text: str
    address: str = ""


@dataclass
class Sheet:
    """`pressed` is the label of the one of `confirms` that was pressed, if any was."""

    fight: Fight
    values: Mapping[str, str]
    seed: int
    cards: Sequence[SavedCard]
    house: HouseRules
    pressed: str | None = None

    title: str = ""
    intro: list[Remark] = field(default_factory=list)
    controls: list[Control] = field(default_factory=list)
    remarks: list[Remark] = field(default_factory=list)
    actions: list[Action] = field(default_factory=list)
    confirms: list[str] = field(default_factory=list)
    # The values with which the sheet stays open once it has been confirmed.
    stays_with: dict[str, str] | None = None
    problem: str = ""
    _fold: str = ""

    @property
    def is_sound(self) -> bool:
        return not any(control.error for control in self.controls)

    def value(self, name: str) -> str:
        return self.values.get(name, "")

    @contextmanager
    def folded(self, title: str) -> Iterator[None]:
        self._fold = title
        yield
        self._fold = ""

    def add(self, control: Control) -> Control:
        control.fold = self._fold
        self.controls.append(control)
        return control

    def ask(
        self, field: Field[T], start: object = "", width: Width = "full", *, hint: object = ""
    ) -> T | None:
        """Typed text, or None if it is empty or wrong. `start` stands until it is changed."""
        text = self.values.get(field.name, str(start))
        control = Control(field.name, field.label, "text", text, width, help=field.help)
        control.placeholder = str(hint)
        if isinstance(field, Number) and field.low >= 0:
            control.kind = "number"
        self.add(control)
        try:
            if len(text) > field.longest:
                raise RulesError(f"Use at most {field.longest:,} characters.")
            if text.strip():
                return field.read(text)
            if field.required and self.pressed is not None:
                raise RulesError("This is needed.")
        except RulesError as error:
            control.error = str(error)
        return None

    def switch(self, name: str, label: str, start: bool = False, width: Width = "full") -> bool:
        is_on = self.values.get(name, "1" * start) == "1"
        self.add(Control(name, label, "switch", "1" * is_on, width))
        return is_on

    def choose(
        self,
        name: str,
        label: str,
        options: Mapping[T, Option],
        start: T,
        kind: Literal["chips", "list", "menu"] = "chips",
        width: Width = "full",
    ) -> T:
        """`start` also stands in for a choice that is no longer offered."""
        given = self.values.get(name)
        chosen = next((each for each, option in options.items() if option.value == given), start)
        control = Control(name, label, kind, options[chosen].value, width)
        self.add(control).options = list(options.values())
        return chosen

    def tick(
        self, name: str, label: str, options: Sequence[Option], start: Sequence[str] = ()
    ) -> list[str]:
        given = self.values[name].split("\n") if name in self.values else start
        ticked = [option.value for option in options if option.value in given]
        self.add(Control(name, label, "ticks", "\n".join(ticked), options=options))
        return ticked

    def view(self) -> dict[str, object]:
        return {
            "title": self.title,
            "intro": self.intro,
            "controls": [vars(control) for control in self.controls],
            "remarks": self.remarks,
            "actions": self.actions,
            "confirms": self.confirms,
            "staysWith": self.stays_with,
            "problem": self.problem,
        }


def named(labels: Mapping[T, str]) -> dict[T, Option]:
    """Options that go by their labels."""
    return {each: Option(label, label) for each, label in labels.items()}
