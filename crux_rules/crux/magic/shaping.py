"""A Shaping: its cells, dials and adjustments, and the Magnitude that they add up to."""

from collections import Counter
from collections.abc import Iterator, Set
from dataclasses import dataclass
from enum import Enum
from functools import cached_property

from crux_rules.crux.characters.talents import TALENTS
from crux_rules.crux.magic.cells import Cell, Form, Technique
from crux_rules.crux.magic.dials import HIGHEST_RATING, INDEFINITE, PERMANENT, RITUAL_RATINGS
from crux_rules.crux.magic.outcomes import (
    EFFECT_CELLS,
    ONCE_ONLY,
    SURGERY_INTENSITY,
    Effect,
    Outcome,
    can_do,
    usually_stays_active,
)
from crux_rules.errors import Breach, RulesError, require_between


class Adjustment(Enum):
    DIRECT = "Direct Harm"
    SELECTIVE = "Selective"
    INDIRECT = "Indirect"
    VEILED = "Veiled"
    TRIGGER = "Trigger"
    CONFLUENCE = "Confluence"


ADJUSTMENT_MAGNITUDE = 1
# The adjustments that are Talents, and the Shaping that each needs.
TALENT_SHAPING = {each: TALENTS[each.value].rating for each in Adjustment if each.value in TALENTS}
VEILED_DICE = -1
TELL_METRES = 10
LEAST_TELL_METRES = 3
MOST_BARRIERS = 10


class Permanence(Enum):
    """What Duration 5 leaves behind: a mundane thing or finished change, or magic on an anchor."""

    FINISHED = "finished"
    ANCHORED = "anchored"


@dataclass(frozen=True)
class Shaping:
    """Two `cells` mean Confluence, `barriers` mean Indirect, and a `wait` means Trigger.

    With no `permanence`, a Shaping of Duration 5 has the usual one for its outcomes.
    """

    cells: tuple[Cell, ...]
    outcomes: tuple[Outcome, ...]
    range: int = 0
    duration: int = 0
    reach: int = 0
    area: bool = False
    direct: bool = False
    selective: bool = False
    barriers: int = 0
    veiled: bool = False
    wait: int | None = None
    depletable: bool = False
    permanence: Permanence | None = None

    def __post_init__(self) -> None:
        if len(self.cells) not in (1, 2):
            raise RulesError("A Shaping has one cell, or two with Confluence.")
        if not self.outcomes:
            raise RulesError("A Shaping needs an outcome.")
        for dial, rating in self.dials.items():
            require_between(dial, rating, 0, HIGHEST_RATING)
        require_between("Barriers", self.barriers, 0, MOST_BARRIERS)

    @cached_property
    def highest_intensity(self) -> int:
        return max(outcome.intensity for outcome in self.outcomes)

    @property
    def dials(self) -> dict[str, int]:
        """A Trigger's wait is a Duration dial of its own."""
        return {
            "Intensity": self.highest_intensity,
            "Range": self.range,
            "Duration": self.duration,
            "Reach": self.reach,
            "Wait": self.wait or 0,
        }

    @property
    def always_direct(self) -> bool:
        """Unmake·Spirit damage is Direct Harm, asked for or not, and comes off PP."""
        return any(
            {cell.form for cell in self.cells_doing(place)} == {Form.SPIRIT}
            for place, outcome in enumerate(self.outcomes)
            if outcome.effect is Effect.DAMAGE
        )

    @cached_property
    def adjustments(self) -> dict[Adjustment, int]:
        """The adjustments in use, each with the Magnitude that it adds."""
        taken = {
            Adjustment.DIRECT: self.direct or self.always_direct,
            Adjustment.SELECTIVE: self.selective,
            Adjustment.INDIRECT: self.barriers,
            Adjustment.VEILED: self.veiled,
            Adjustment.TRIGGER: self.wait is not None,
            Adjustment.CONFLUENCE: len(self.cells) > 1,
        }
        return {each: times * ADJUSTMENT_MAGNITUDE for each, times in taken.items() if times}

    @cached_property
    def magnitude(self) -> int:
        """Every outcome's Intensity counts. The other dials count once."""
        intensity = sum(outcome.intensity for outcome in self.outcomes)
        dials = intensity + self.range + self.duration + self.reach + (self.wait or 0)
        return dials + sum(self.adjustments.values())

    @property
    def mythic(self) -> bool:
        return HIGHEST_RATING in self.dials.values()

    @property
    def ritual_dials(self) -> dict[str, int]:
        """The dials that are high enough to call for a ritual."""
        return {dial: at for dial, at in self.dials.items() if at >= RITUAL_RATINGS[dial]}

    @property
    def anchored(self) -> bool:
        """It is permanent, and stays active: it has an anchor, and can be Dispelled."""
        if self.duration != PERMANENT:
            return False
        if self.permanence:
            return self.permanence is Permanence.ANCHORED
        return any(
            usually_stays_active(cell, outcome.effect)
            for place, outcome in enumerate(self.outcomes)
            for cell in self.cells_doing(place)
        )

    @property
    def indefinite(self) -> bool:
        """It lasts, or waits, until it is ended."""
        return self.duration == INDEFINITE or self.anchored or (self.wait or 0) >= INDEFINITE

    @property
    def ongoing(self) -> bool:
        return 0 < self.duration <= INDEFINITE or self.anchored or self.wait is not None

    @property
    def physical_ap(self) -> int:
        return max(outcome.physical_ap for outcome in self.outcomes)

    @property
    def is_over_at_once(self) -> bool:
        """Every outcome happens once, so a Duration adds nothing."""
        return all(outcome.effect in ONCE_ONLY for outcome in self.outcomes)

    @property
    def counts_as_surgery(self) -> bool:
        healing = (each for each in self.outcomes if each.effect is Effect.HEALING)
        return any(each.intensity >= SURGERY_INTENSITY for each in healing)

    def does(self, effect: Effect) -> bool:
        return any(outcome.effect is effect for outcome in self.outcomes)

    def breaches(self) -> Iterator[Breach]:
        if Adjustment.DIRECT in self.adjustments:
            yield from self._direct_harm_breaches()
        if len(self.cells) > 1:
            yield from self._confluence_breaches()
        for place, outcome in enumerate(self.outcomes):
            if not self.cells_doing(place):
                yield _wrong_cell(outcome.effect)
            if outcome.intensity < outcome.least_intensity:
                problem = f"Intensity {outcome.intensity} buys no {outcome.effect.value}."
                yield Breach("effect", problem, f"Raise it to {outcome.least_intensity}.")
        for effect, times in Counter(outcome.effect for outcome in self.outcomes).items():
            if times > 1 and effect is not Effect.OTHER:
                problem = f"One Shaping cannot buy {effect.value} more than once."
                yield Breach("effect", problem, "Buy it once, at a higher Intensity.")

    def cells_doing(self, place: int) -> list[Cell]:
        """Each cell has the outcome in its own place. Later outcomes can come from either."""
        cells = self.cells[place : place + 1] or self.cells
        return [cell for cell in cells if can_do(cell, self.outcomes[place].effect)]

    def _direct_harm_breaches(self) -> Iterator[Breach]:
        if all(cell.technique not in (Technique.UNMAKE, None) for cell in self.cells):
            yield Breach("adjustment", "Direct Harm needs Unmake.", "Use Unmake, or drop it.")
        if self.area:
            mend = "Choose targets in place of the area."
            yield Breach("adjustment", "Direct Harm cannot cover an area.", mend)

    def _confluence_breaches(self) -> Iterator[Breach]:
        if len(self.outcomes) < len(self.cells):
            problem = "Confluence joins two cells, so it needs two outcomes."
            yield Breach("adjustment", problem, "Add a second outcome, or drop Confluence.")
        first, second = self.cells
        if first == second and first.complete:
            problem = f"Confluence joins two different cells, and both are {first}."
            yield Breach("adjustment", problem, "Change one, or drop Confluence.")


def _wrong_cell(effect: Effect) -> Breach:
    techniques, forms = EFFECT_CELLS[effect]
    needed = _any_of(Technique, techniques)
    if len(forms) < len(Form):
        needed += f"{' with ' if len(forms) > 1 else '·'}{_any_of(Form, forms)}"
    problem = f"Only {needed} gives {effect.value}."
    return Breach("effect", problem, "Change the cell, or what the outcome does.")


def _any_of(kind: type[Enum], allowed: Set[Enum]) -> str:
    *others, last = (each.value for each in kind if each in allowed)
    return f"{', '.join(others)} or {last}" if others else str(last)
