"""A dialog: one question that the tracker or the sheet asks, such as an attack.

A function fills a Dialog by asking for each field in turn, and so describes the form and parses
its values in one pass.
"""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Literal, NamedTuple, NotRequired, TypedDict, TypeVar

from calculators.kit.fields import Field, Number
from crux_rules.errors import RulesError
from crux_rules.house_rules import HouseRules

T = TypeVar("T")
Width = Literal["full", "half", "third"]


class Action(TypedDict):
    """A button. It opens the dialog with these values, or confirms it unseen if it is `instant`."""

    label: str
    dialog: str
    values: dict[str, str]
    instant: bool


def opens(label: str, dialog: str, **values: str) -> Action:
    return Action(label=label, dialog=dialog, values=values, instant=False)


def does(label: str, dialog: str, **values: str) -> Action:
    return Action(label=label, dialog=dialog, values=values, instant=True)


class Option(NamedTuple):
    value: str
    label: str
    detail: str = ""


@dataclass
class Control:
    """The `value` of ticks has a line for each that is ticked, and that of the pad is its HTML."""

    name: str
    label: str
    kind: Literal["number", "text", "box", "pad", "switch", "chips", "list", "menu", "ticks"]
    value: str
    width: Width = "full"
    fold: str = ""
    placeholder: str = ""
    help: str = ""
    error: str = ""
    options: Sequence[Option] = ()
    # Even on a phone, since nothing can be done until it is typed.
    takes_focus: bool = False
    # A long list of ticks then has buttons that tick all of them, or none.
    all_or_none: bool = False


class Remark(NamedTuple):
    """A line of the dialog, with the address of its rule under the site's root."""

    text: str
    address: str = ""


class Question(TypedDict):
    """A dialog as it stands. With `pressed`, what it asks for is done if it can be."""

    dialog: str
    values: Mapping[str, str]
    seed: int
    pressed: NotRequired[str]


class DialogView(TypedDict):
    title: str
    intro: list[Remark]
    controls: list[Control]
    remarks: list[Remark]
    steps: list[Action]
    actions: list[Action]
    confirms: dict[str, str]
    stays_with: dict[str, str] | None
    problem: str
    settled: bool


@dataclass
class Dialog:
    """`confirms` labels each submit button by its key. `pressed` is the key of the one pressed."""

    values: Mapping[str, str]
    seed: int
    house: HouseRules
    pressed: str | None = None

    title: str = ""
    intro: list[Remark] = field(default_factory=list)
    controls: list[Control] = field(default_factory=list)
    remarks: list[Remark] = field(default_factory=list)
    # Lines of a log. Each can be tapped, unless it names no dialog.
    steps: list[Action] = field(default_factory=list)
    actions: list[Action] = field(default_factory=list)
    confirms: dict[str, str] = field(default_factory=dict)
    # The values with which the dialog stays open once it has been confirmed.
    stays_with: dict[str, str] | None = None
    problem: str = ""
    # The last die that it needs has been typed, so it confirms itself.
    settled: bool = False
    _fold: str = ""

    @property
    def is_valid(self) -> bool:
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

    def view(self) -> DialogView:
        return {
            "title": self.title,
            "intro": self.intro,
            "controls": self.controls,
            "remarks": self.remarks,
            "steps": self.steps,
            "actions": self.actions,
            "confirms": self.confirms,
            "stays_with": self.stays_with,
            "problem": self.problem,
            "settled": self.settled,
        }


def named(labels: Mapping[T, str]) -> dict[T, Option]:
    """Options that go by their labels."""
    return {each: Option(label, label) for each, label in labels.items()}
