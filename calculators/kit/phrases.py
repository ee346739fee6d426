"""How a calculator says which search queries it can answer. calculators/questions reads them."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field

from calculators.kit.fields import Inputs

# These stand where a word can: for dice such as 2D6+1, for +1B or -2P, and for the game's name.
DICE = "#dice"
BONUS = "#bonus"
GAME = "#game"


@dataclass(frozen=True)
class Side:
    """The inputs that one side of a "vs" can set, or the whole of a query that has none.

    Those in `named` go by their fields' own words: a choice by its options, a switch by its name,
    and a number by its name or unit beside it. Numbers that stand alone fill `bare` in order.
    `also` gives further words, as {"fort": "b_position=fortified", "lore": "a_tactics"}.
    """

    named: Sequence[str] = ()
    bare: Sequence[str] = ()
    also: Mapping[str, str] = field(default_factory=dict)
    title: str = ""


@dataclass(frozen=True)
class Phrase:
    """One kind of question. Every word of a query must be one of its own, or a filler.

    `rule` is the address of the section that leads the results below the card. `cues` are words
    that point here and set nothing. Each entry of `needs` lists inputs and cues, of which the
    query must have one; a word in `weak` does not count. `is_sure` has the last say.

    The card has a box for each of `asks` that the query left out, and until they are filled it
    says `meanwhile`. That and `says`, which replaces the calculator's own answer, may name figures
    in braces. `roll` labels a button that sets the seed.
    """

    calculator: str
    rule: str
    sides: Sequence[Side]
    needs: Sequence[Sequence[str]]
    cues: Sequence[str] = ()
    weak: Sequence[str] = ()
    is_sure: Callable[[Inputs], bool] = lambda _: True
    asks: Sequence[str] = ()
    meanwhile: str = ""
    says: str = ""
    roll: str = ""

    @property
    def game(self) -> str:
        return "core-game" if self.calculator.startswith("core-") else "fantasy-crux"
