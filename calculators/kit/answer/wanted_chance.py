"""A test worked backwards, from the chance that is wanted to the skill that gives it."""

from bisect import bisect_left
from collections.abc import Callable, Sequence
from fractions import Fraction
from typing import Unpack

from calculators.kit.answer import Actions, Block, Button, Chart, Line, Mark, Note, Tiles
from calculators.kit.fields import Extras, Inputs, Number
from calculators.kit.formats import percent

Odds = Callable[[int], Fraction]

_CURVE_STEPS = 20


class Want(Number):
    def __init__(self, label: str, **extras: Unpack[Extras]) -> None:
        super().__init__("want", label, 0, 100, unit="%", **extras)

    def least(self, inputs: Inputs, choices: Sequence[int], odds: Odds) -> int | None:
        """The first of these that gives the chance wanted. The odds must never fall along them."""
        place = bisect_left(choices, Fraction(inputs[self], 100), key=odds)
        return choices[place] if place < len(choices) else None


def skill_curve(title: str, what: str, odds: Odds, skill: int, top: int, want: int | None) -> Chart:
    """The chance at every skill up to `top`, with this one marked."""
    step = top // _CURVE_STEPS
    skills = range(0, top + 1, step)
    return Chart(
        title,
        "Skill",
        [str(each) for each in skills],
        {what: [odds(each) for each in skills]},
        "lines",
        mark=Mark(f"Skill {skill}: {percent(odds(skill))}", skill / step, odds(skill)),
        goal=None if want is None else Fraction(want, 100),
    )


def suggestion_blocks(tiles: Sequence[Line], buttons: Sequence[Button]) -> list[Block]:
    """What would give the wanted chance, and a button for each change that it takes."""
    if not tiles:
        return []
    return [Tiles(tiles), Actions(buttons) if buttons else Note("That is how it now stands.")]
