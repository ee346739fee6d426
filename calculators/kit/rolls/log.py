"""The `rolls` input: the rolls made so far, short enough for a link.

It is a comma list, oldest first, and a later entry for a key replaces an earlier one:

    *3fa9c      a hash of the question that these rolls were made for
    shot.47     47 was typed for the roll whose key is "shot"; _ separates several numbers
    damage.9!   a total that counts even if the dice cannot roll it
    shot*8127   the site rolled it from this seed, or rolled the rest of the part with this key
    shot*       it is being changed on the pad
    seed        the calculator's own seed was set here, to roll the rest

Links keep this form for ever.
"""

import re
from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple, Unpack

from calculators.kit.fields import Extras, Field, Inputs, Seed, Text
from crux_rules.errors import RulesError
from crux_rules.reading.spelling import quote, words
from crux_rules.reading.text import tidy
from crux_rules.roller import Roller

# GitHub Pages takes an address of about 8,000 characters, so the pad stops adding rolls here.
LONGEST_IN_A_LINK = 6_000
FORCED = "!"

_HASH = re.compile(r"\*([0-9a-f]{5})")
_ENTRY = re.compile(r"seed|([a-z0-9_-]+)(?:\.(.{1,40})|\*([0-9]{0,15}))")


class LoggedRoll(NamedTuple):
    """One entry of the log. `text` is all of it, as the link spells it."""

    text: str
    key: str = ""
    typed: str = ""
    seed: int | None = None

    @property
    def is_change(self) -> bool:
        return self.text.endswith("*") and not self.typed


class RollLog(NamedTuple):
    question_hash: str = ""
    entries: tuple[LoggedRoll, ...] = ()


SEED_SET = LoggedRoll("seed")


def _parse_play(text: str) -> str:
    if not re.fullmatch(r"[a-z0-9-]{1,40}(\.own|(\.[a-z]+-[0-9]{1,9})*)", text):
        raise RulesError(f"{quote(text)} is not the name of a play.")
    return text


# Among a Rolls field's `related` inputs, it makes each run of rolls a play (see play/link.py).
PLAY = Text("play", "Which play this is, on saved cards", _parse_play, control="none")


class NamedRoll(Text[str]):
    """An input that gives one roll, such as `a_roll`. `Rolling.bind` ties it to a key of the log.

    `validate` raises RulesError for text that could not be this roll in any question.
    """

    def __init__(
        self, name: str, label: str, validate: Callable[[str], object], **extras: Unpack[Extras]
    ) -> None:
        def parse(text: str) -> str:
            validate(text)
            return " ".join(words(text))

        super().__init__(name, label, parse, control="none", **extras)


class Rolls(Field[RollLog]):
    """A calculator's rolls. When an input in `question` changes, they are set aside.

    `seed` rolls whatever has no entry. `related` inputs, such as each NamedRoll, are set aside
    and cleared along with the rolls.
    """

    has_control = False
    is_typed = True
    # A script or a saved card is not limited by the length of an address.
    longest = 50_000

    def __init__(
        self, question: Sequence[Field[Any]], seed: Seed, related: Sequence[Field[Any]] = ()
    ) -> None:
        super().__init__("rolls", "Rolls so far", RollLog())
        self.question, self.seed, self.related = question, seed, related
        self.fields: list[Field[Any]] = [self, seed, *related]

    def read(self, text: str) -> RollLog:
        items = tidy(text).replace(" ", "").split(",")
        hashed = _HASH.fullmatch(items[0])
        return RollLog(hashed[1] if hashed else "", tuple(map(_parse, items[bool(hashed) :])))

    def write(self, value: RollLog) -> str:
        hashed = [f"*{value.question_hash}"] if value.question_hash else []
        return ",".join([*hashed, *(entry.text for entry in value.entries)])

    def accepts(self) -> str:
        return "a comma list of key.number; --json lists the keys"

    def hash_question(self, inputs: Inputs) -> str:
        """Defaults are left out, so that adding an input does not change an old link's hash."""
        asked = sorted(
            f"{each.name}={_spelling(each, inputs)}"
            for each in self.question
            if inputs.given(each) and inputs[each] != each.default
        )
        return f"{Roller(0, '&'.join(asked)).die(16**5) - 1:05x}"

    def are_current(self, inputs: Inputs) -> bool:
        """Whether there are rolls, and they are not set aside for another question."""
        has_any = any(inputs.given(each) for each in self.fields if each is not PLAY)
        return has_any and inputs[self].question_hash in ("", self.hash_question(inputs))

    def cleared(self, inputs: Inputs) -> dict[str, str]:
        """What a Button sets to forget every roll, and the hash that `link_extras` would add."""
        given = inputs.cleared(self.fields)
        return {self.name: ""} | given if given else {}

    def link_extras(self, inputs: Inputs) -> Mapping[str, str]:
        """Adds the question's hash to dice that have none, so that an edit sets them aside."""
        log = inputs[self]
        if log.question_hash or not self.are_current(inputs):
            return {}
        return {self.name: self.write(RollLog(self.hash_question(inputs), log.entries))}


def typed_roll(key: str, typed: str) -> LoggedRoll:
    return LoggedRoll(f"{key}.{typed.replace(' ', '_')}", key, typed)


def _spelling(field: Field[Any], inputs: Inputs) -> str:
    return tidy(inputs.text(field)) if isinstance(field, Text) else field.write(inputs[field])


def _parse(text: str) -> LoggedRoll:
    found = _ENTRY.fullmatch(text)
    if not found:
        raise RulesError(f"{quote(text)} is not a roll. Write its key and number, as in roll.47.")
    key, typed, seed = found.groups("")
    return LoggedRoll(text, key, typed.replace("_", " "), int(seed) if seed else None)
