"""How a calculator says which search queries it can answer. calculators/questions reads them."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from calculators.kit.fields import Field, Inputs

# This stands where a word can, for the game's name.
GAME = "#game"


@dataclass(frozen=True)
class Side:
    """The inputs that one side of a "vs" can set, or the whole of a query that has none.

    Those in `named` go by their fields' own words: a choice by its options, a switch by its name,
    and a number by its name or unit beside it. `also` gives further words, as
    {"fort": "b_position=fortified", "lore": "a_tactics"}.

    `leads` gives the input of a number after a word, or after any word for an input, and `follows`
    that of a number before one: {"defence": "vs_skill"} reads "parry 45". A number with no word
    of its own can only be the `subject`, or with a per cent sign the `percent`.
    """

    named: Sequence[str] = ()
    also: Mapping[str, str] = field(default_factory=dict)
    leads: Mapping[str, str] = field(default_factory=dict)
    follows: Mapping[str, str] = field(default_factory=dict)
    subject: str = ""
    percent: str = ""
    title: str = ""


@dataclass(frozen=True)
class Phrase:
    """One kind of question. Every word of a query must be one of its own, or a filler.

    `rule` is the address of the section that leads the results below the card. `cues` are words
    that point here and need no number. Each entry of `needs` lists inputs and cues, of which the
    query must have one; a word in `weak` does not count.

    `extra` are fields that only the question has, such as days at sea. `complete` gives the
    calculator's inputs that follow from what was read: one set for each possible reading, so none
    to refuse it. The card offers every reading, and starts with one that is not `unlikely`.

    The card has a box for each of `asks` that the query left out, and until they are filled it
    says `meanwhile`. That and `says`, which replaces the calculator's own answer, may name figures
    or inputs in braces. `roll` labels a button that sets the seed.
    """

    calculator: str
    rule: str
    sides: Sequence[Side]
    needs: Sequence[Sequence[str]]
    cues: Sequence[str] = ()
    weak: Sequence[str] = ()
    extra: Sequence[Field[Any]] = ()
    complete: Callable[[Inputs], Sequence[Mapping[str, str]]] = lambda _: [{}]
    unlikely: Callable[[Inputs], bool] = lambda _: False
    asks: Sequence[str] = ()
    meanwhile: str = ""
    says: str = ""
    roll: str = ""

    @property
    def game(self) -> str:
        return "core-game" if self.calculator.startswith("core-") else "fantasy-crux"


def only_if(is_sure: Callable[[Inputs], bool]) -> Callable[[Inputs], Sequence[Mapping[str, str]]]:
    """A `complete` that adds nothing, and refuses whatever is not sure."""
    return lambda inputs: [{}] * is_sure(inputs)


def skill_side(name: str, words: Sequence[str], *named: str, **also: str) -> Side:
    """A side whose subject is a skill, which may have one of these words before it."""
    leads = dict.fromkeys(words, name)
    return Side(named, {"skill": name, **also}, leads, subject=name, percent=name)


def roll_side(name: str) -> Side:
    """The die that was rolled, as in "rolled 72"."""
    return Side(also=dict.fromkeys(["roll", "rolled", "rolling", "got"], name))
