"""A calculator's inputs. One declaration gives its control, parser, link parameter and help."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from enum import Enum
from functools import cached_property
from typing import Any, Generic, Literal, TypedDict, TypeVar, Unpack, cast

from crux_rules.dice import Dice
from crux_rules.errors import RulesError
from crux_rules.house_rules import BOOK, HouseRules
from crux_rules.reading.spelling import name_key, quote, whole_number
from crux_rules.reading.text import tidy

T = TypeVar("T")
E = TypeVar("E", bound=Enum)
F = TypeVar("F", bound="Field[Any]")
Condition = Callable[["Inputs"], bool]

LONGEST_TEXT = 2_000
LARGEST_SEED = 10**15


class InputError(Exception):
    """Raised by a calculator to put a message beside one field."""

    def __init__(self, field: "Field[Any]", message: str) -> None:
        super().__init__(message)
        self.field = field


class MissingInputError(InputError):
    def __init__(self, field: "Field[Any]") -> None:
        super().__init__(field, "This is needed for an answer.")


class Extras(TypedDict, total=False):
    help: str
    # Leaving the field out is an error.
    required: bool
    # The field is shown only while this holds.
    when: Condition
    # The name of another field, which is emptied when this one is edited.
    instead_of: str


class Field(Generic[T]):
    """One named input. A field with no default must be required, or read with `Inputs.get`."""

    has_control = True
    longest = LONGEST_TEXT
    # Typed text is left as it was typed. A choice is respelt to match its control.
    is_typed = False
    # Set by `by_house`.
    remake: "Callable[[HouseRules], Field[T]] | None" = None

    def __init__(
        self, name: str, label: str, default: T | None = None, **extras: Unpack[Extras]
    ) -> None:
        self.name = name
        self.label = label
        self.default = default
        self.help = extras.get("help", "")
        self.required = extras.get("required", False)
        self.when = extras.get("when")
        self.instead_of = extras.get("instead_of", "")

    def read(self, text: str) -> T:
        """Parse what someone typed, or raise RulesError."""
        raise NotImplementedError

    def write(self, value: T) -> str:
        return str(value)

    def accepts(self) -> str:
        """What to type, for command-line help."""
        return "text"

    def link_extras(self, inputs: "Inputs") -> Mapping[str, str]:
        """Inputs that this field adds to the link of a question that has an answer."""
        return {}


def by_house(make: Callable[[HouseRules], F]) -> F:
    """A field whose options, limits or parser depend on house rules. Returns the book's."""
    field = make(BOOK)
    field.remake = make
    return field


class Number(Field[int]):
    """A whole number. `step` adds − and + buttons, which signed numbers always have."""

    is_typed = True

    def __init__(
        self,
        name: str,
        label: str,
        low: int,
        high: int,
        default: int | None = None,
        *,
        unit: str = "",
        step: int = 0,
        **extras: Unpack[Extras],
    ) -> None:
        super().__init__(name, label, default, **extras)
        self.low, self.high, self.unit = low, high, unit
        # An iPhone's number pad has no minus key.
        self.step = step or int(low < 0)

    def read(self, text: str) -> int:
        value = whole_number(text, self.unit)
        if not self.low <= value <= self.high:
            raise RulesError(f"Use a number from {self.accepts()}.")
        return value

    def accepts(self) -> str:
        return f"{self.low:,} to {self.high:,}"


class Percent(Number):
    highest = 100

    def __init__(
        self, name: str, label: str, default: int | None = None, **extras: Unpack[Extras]
    ) -> None:
        super().__init__(name, label, 0, self.highest, default, unit="%", **extras)


class Seed(Number):
    """The seed of a roll. It has no control: a Button sets it to FRESH_SEED."""

    has_control = False

    def __init__(self, name: str = "seed", label: str = "Seed") -> None:
        super().__init__(name, label, 0, LARGEST_SEED)


class Switch(Field[bool]):
    def __init__(self, name: str, label: str, **extras: Unpack[Extras]) -> None:
        super().__init__(name, label, False, **extras)

    def read(self, text: str) -> bool:
        if tidy(text) in ("1", "yes", "on", "true"):
            return True
        if tidy(text) in ("0", "no", "off", "false"):
            return False
        raise RulesError(f"{quote(text)} is neither on nor off. Use 1 or 0.")

    def write(self, value: bool) -> str:
        return str(int(value))

    def accepts(self) -> str:
        return "1 or 0"


def option_key(value: object) -> str:
    """How a choice is spelt in a link: an enum by its name, in lower case with hyphens."""
    if isinstance(value, int) and not isinstance(value, Enum):
        return str(value)
    name = value.name if isinstance(value, Enum) else str(value)
    return name.lower().replace(" ", "-").replace("_", "-")


def members(kind: type[E]) -> dict[E, str]:
    """An enum as a Choice's options, each labelled by its value."""
    return {each: each.value for each in kind}


class Choice(Field[T]):
    """One of `options`, which maps each value (a number, string or enum) to its label.

    `chips` shows them all as buttons, which suits up to five short labels. With no default and
    not required, the first choice is `blank`. If that is empty, the answer's `blanks` marks one.
    """

    def __init__(
        self,
        name: str,
        label: str,
        options: Mapping[T, str],
        default: T | None = None,
        *,
        chips: bool = False,
        blank: str = "None",
        **extras: Unpack[Extras],
    ) -> None:
        super().__init__(name, label, default, **extras)
        self.options, self.chips, self.blank = options, chips, blank

    @cached_property
    def by_key(self) -> dict[str, T]:
        return {option_key(value): value for value in self.options}

    def read(self, text: str) -> T:
        try:
            key = text if text in self.by_key else str(self.read_number(text))
        except RulesError:
            key = tidy(text)
        if key in self.by_key:
            return self.by_key[key]
        # Only words match loosely: without its punctuation, -1B would be +1B.
        if key[:1].isalpha():
            wanted = name_key(text)
            for value, label in self.options.items():
                if wanted in (name_key(option_key(value)), name_key(label)):
                    return value
        raise RulesError(f"{quote(text)} is not a choice. Use {self.accepts()}.")

    def read_number(self, text: str) -> int:
        return whole_number(text)

    def write(self, value: T) -> str:
        return option_key(value)

    def accepts(self) -> str:
        *others, last = self.by_key
        return f"{', '.join(others)} or {last}"


class Choices(Field[frozenset[T]]):
    """Any of `options`, each at most once, as a comma list."""

    def __init__(
        self, name: str, label: str, options: Mapping[T, str], **extras: Unpack[Extras]
    ) -> None:
        super().__init__(name, label, frozenset(), **extras)
        self.each = Choice(name, label, options)

    def read(self, text: str) -> frozenset[T]:
        chosen: set[T] = set()
        for word in filter(str.strip, re.split("[,;+]", "" if tidy(text) == "none" else text)):
            value = self.each.read(word)
            if value in chosen:
                raise RulesError(f"{quote(word)} is listed twice. Each can be taken only once.")
            chosen.add(value)
        return frozenset(chosen)

    def write(self, value: frozenset[T]) -> str:
        return ",".join(key for key, option in self.each.by_key.items() if option in value)

    def accepts(self) -> str:
        return f"a comma list of {self.each.accepts()}"


class Text(Field[T]):
    """Text, turned into a value by `parse`, which raises RulesError. Use `str` for plain text.

    Its control is a line, a box of several lines, or none at all for state that Buttons set.
    """

    is_typed = True

    def __init__(
        self,
        name: str,
        label: str,
        parse: Callable[[str], T],
        default: T | None = None,
        *,
        control: Literal["line", "box", "none"] = "line",
        placeholder: str = "",
        **extras: Unpack[Extras],
    ) -> None:
        super().__init__(name, label, default, **extras)
        self.parse, self.control, self.placeholder = parse, control, placeholder
        self.has_control = control != "none"

    def read(self, text: str) -> T:
        return self.parse(text)

    def write(self, value: T) -> str:
        return value.notation if isinstance(value, Dice) else str(value)


class Lines(Text[T]):
    """A box of text, under a menu that adds a line to it."""

    def __init__(self, name: str, label: str, parse: Callable[[str], T], *, prompt: str) -> None:
        super().__init__(name, label, parse, control="box")
        self.prompt = prompt

    def menu(self) -> Mapping[str, Sequence[str]]:
        """The lines on offer, in titled groups. Only the build asks for them."""
        raise NotImplementedError


class Inputs:
    """The inputs that were given, parsed. Look one up by its field, to get the field's type."""

    # The asker will take a rough answer now, and ask again. See `Answer.is_rough`.
    is_hurried = False

    def __init__(
        self, values: Mapping[str, object], texts: Mapping[str, str], house: HouseRules = BOOK
    ) -> None:
        self.house = house
        self._values = values
        self._texts = texts

    def get(self, field: Field[T]) -> T | None:
        if field.name in self._values:
            return cast("T", self._values[field.name])
        return (field.remake(self.house) if field.remake and self.house else field).default

    def __getitem__(self, field: Field[T]) -> T:
        value = self.get(field)
        if value is None:
            raise MissingInputError(field)
        return value

    def given(self, field: Field[Any]) -> bool:
        return field.name in self._values

    def is_unreadable(self, field: Field[Any]) -> bool:
        return bool(self.text(field).strip()) and not self.given(field)

    def replacing(self, values: Mapping[Field[Any], object]) -> "Inputs":
        """The same question with other values in some fields, to ask "what if?"."""
        changed = {field.name: value for field, value in values.items()}
        return Inputs({**self._values, **changed}, self._texts, self.house)

    def cleared(self, fields: Iterable[Field[Any]]) -> dict[str, str]:
        """What a Button sets, to empty whichever of these fields were given."""
        return {field.name: "" for field in fields if self.given(field)}

    def text(self, field: Field[Any]) -> str:
        """The field as it was typed, to carry into a link. Empty if it was left out."""
        return self._texts.get(field.name, "")
