"""The input that holds the rolls made so far, short enough for a link.

It is a comma list, oldest first, and a later entry for a roll replaces an earlier one:

    *3fa9c      the mark of the question that these rolls were made for
    shot.47     the roll called "shot" was typed; _ parts several numbers
    shot*8127   the site rolled it from this seed, or rolled the rest of the part so called
    shot*       it is being changed
    seed        the calculator's own seed was set here, to roll the rest

Links keep this form for ever.
"""

import re
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from calculators.kit.fields import Field, Inputs, Seed, Text
from calculators.kit.fields.spelling import quote, tidy
from crux_rules.errors import RulesError
from crux_rules.roller import Roller

_MARK = re.compile(r"\*([0-9a-f]{5})")
_ENTRY = re.compile(r"seed|([a-z0-9_-]+)(?:\.(.{1,40})|\*([0-9]{0,15}))")


class Entry(NamedTuple):
    """`text` is the whole entry, as the link spells it."""

    text: str
    key: str = ""
    typed: str = ""
    seed: int | None = None

    @property
    def is_change(self) -> bool:
        return self.text.endswith("*") and not self.typed


class Log(NamedTuple):
    mark: str = ""
    entries: tuple[Entry, ...] = ()


SEED_SET = Entry("seed")


class Rolls(Field[Log]):
    """A calculator's rolls. When an input in `question` changes, they are set aside.

    `seed` rolls whatever has no entry. `others` are any more inputs that are part of the roll,
    such as the real dice of older links: they are set aside and cleared with it.
    """

    has_control = False
    is_typed = True
    # GitHub Pages takes an address of about 8,000 characters.
    longest = 6_000

    def __init__(
        self, question: Sequence[Field[Any]], seed: Seed, others: Sequence[Field[Any]] = ()
    ) -> None:
        super().__init__("rolls", "Rolls so far", Log())
        self.question, self.seed, self.others = question, seed, others
        self.fields: list[Field[Any]] = [self, seed, *others]

    def read(self, text: str) -> Log:
        words = tidy(text).replace(" ", "").split(",")
        marked = _MARK.fullmatch(words[0])
        return Log(marked[1] if marked else "", tuple(map(_entry, words[bool(marked) :])))

    def write(self, value: Log) -> str:
        mark = [f"*{value.mark}"] if value.mark else []
        return ",".join([*mark, *(entry.text for entry in value.entries)])

    def accepts(self) -> str:
        return "the rolls of a link"

    def mark(self, inputs: Inputs) -> str:
        """Defaults are left out, so that a new input does not change an old link's mark."""
        asked = sorted(
            f"{each.name}={_spelling(each, inputs)}"
            for each in self.question
            if inputs.given(each) and inputs[each] != each.default
        )
        return f"{Roller(0, '&'.join(asked)).die(16**5) - 1:05x}"

    def cleared(self, inputs: Inputs) -> dict[str, str]:
        """What a Button sets to forget every roll, and the mark that a link is about to get."""
        given = inputs.cleared(self.fields)
        return {self.name: ""} | given if given else {}

    def marked(self, inputs: Inputs) -> Mapping[str, str]:
        """Ties the dice of a link that has no mark to the question that the link asks."""
        log = inputs[self]
        if log.mark or not any(map(inputs.given, self.fields)):
            return {}
        return {self.name: self.write(Log(self.mark(inputs), log.entries))}


def _spelling(field: Field[Any], inputs: Inputs) -> str:
    return tidy(inputs.text(field)) if isinstance(field, Text) else field.write(inputs[field])


def _entry(text: str) -> Entry:
    found = _ENTRY.fullmatch(text)
    if not found:
        raise RulesError(f"{quote(text)} is not a roll. Write its name and number, as in roll.47.")
    key, typed, seed = found.groups("")
    return Entry(text, key, typed.replace("_", " "), int(seed) if seed else None)
