"""A test worked backwards, from the chance that is wanted to the skill that gives it."""

from bisect import bisect_left
from collections.abc import Callable, Iterator, Sequence
from fractions import Fraction

from calculators.kit.answer import (
    Actions,
    Block,
    Button,
    Chart,
    Figure,
    Line,
    Mark,
    Note,
    Section,
    Source,
    Tiles,
)
from calculators.kit.fields import Number
from calculators.kit.formats import percent

Odds = Callable[[int], Fraction]
# A way to reach the chance is a tile, and a button if it takes a change. A Note says there is none.
Advice = Line | Button | Note

_CURVE_STEPS = 20


class FairMatch:
    """`odds` gives the chance at each skill up to `highest`. `want` is a percentage, if given."""

    def __init__(self, odds: Odds, highest: int, want: int | None, *, opposed: bool) -> None:
        self._odds, self._highest = odds, highest
        self._want = None if want is None else Fraction(want, 100)
        self._verb = "win" if opposed else "succeed"
        self._goal = f"{want}% to {self._verb}"
        self.skill = self.least(range(highest + 1), odds)

    def least(self, choices: Sequence[int], odds: Odds) -> int | None:
        """The first of these that gives the chance wanted. The odds must never fall along them."""
        if self._want is None:
            return None
        place = bisect_left(choices, self._want, key=odds)
        return choices[place] if place < len(choices) else None

    def headline(self) -> str:
        if self.skill is None:
            return f"No skill gives {self._goal}"
        return f"{self._goal} needs skill {self.skill}"

    def by_skill(self, field: Number | None, now: int, source: Source | None) -> Iterator[Advice]:
        """`field` holds the skill, where a button can set it."""
        if self.skill is None:
            best = percent(self._odds(self._highest))
            yield Note(f"Skill alone cannot: {self._highest}% gives {best}.")
            return
        needed = Figure("skill_needed", self.skill, f"{self.skill}%")
        yield Line(f"Least skill, for {percent(self._odds(self.skill))}", needed, source)
        if field and self.skill != now:
            sets = {field.name: str(self.skill)}
            yield Button(f"Use skill {self.skill}", sets, undoable="Skill changed")

    def section(self, advice: Sequence[Advice], curve: Chart) -> Section:
        tiles = [each for each in advice if isinstance(each, Line)]
        buttons = [each for each in advice if isinstance(each, Button)]
        notes = [each for each in advice if isinstance(each, Note)]
        offer = Actions(buttons) if buttons else Note("That is how it now stands.")
        blocks: list[Block] = [Tiles(tiles), offer] if tiles else []
        return Section(f"For {self._goal}", [*blocks, *notes, curve])

    def curve(self, terms: str, skill: int, top: int) -> Chart:
        """The chance at every skill up to `top`, with this one marked. `terms` ends the title."""
        step, chance = top // _CURVE_STEPS, self._odds(skill)
        skills = range(0, top + 1, step)
        return Chart(
            f"Chance to {self._verb}{terms}",
            "Skill",
            [str(each) for each in skills],
            {f"{self._verb.title()}s": [self._odds(each) for each in skills]},
            "lines",
            mark=Mark(f"Skill {skill}: {percent(chance)}", skill / step, chance),
            goal=self._want,
        )
