"""What a cell can do, ready built, for a Shaper to choose from."""

from collections.abc import Iterator
from typing import NamedTuple

from crux_rules.crux.magic import conjuring
from crux_rules.crux.magic.benchmarks import benchmarks_for
from crux_rules.crux.magic.cells import Cell, Form, Technique
from crux_rules.crux.magic.dials import HIGHEST_RATING
from crux_rules.crux.magic.outcomes import ONCE_ONLY, Effect, Outcome, can_do
from crux_rules.crux.magic.shaping import Shaping


class Offer(NamedTuple):
    """`words` say what an outcome with no size does. With none, that is the Shaper's to say."""

    shaping: Shaping
    words: str = ""
    concentration: bool = False


def repertoire(cell: Cell, highest_intensity: int) -> list[Offer]:
    """Damage, healing and Wards come first, and then the benchmarks, each from the weakest up."""
    intensities = range(1, highest_intensity + 1)
    sized = [
        Offer(
            Shaping((cell,), (outcome,), int(effect is Effect.DAMAGE), int(effect not in ONCE_ONLY))
        )
        for effect in _sized_effects(cell)
        for outcome in (Outcome(intensity, effect) for intensity in intensities)
        if outcome.intensity >= outcome.least_intensity
    ]
    described = [each for intensity in intensities for each in _described(cell, intensity)]
    return [
        *sized,
        *described,
        *(Offer(Shaping((cell,), (Outcome(n),))) for n in (*intensities, 0)),
    ]


def _sized_effects(cell: Cell) -> list[Effect]:
    """Other Techniques can hold a reserve too, but only where the GM agrees on how."""
    wards = cell.technique is Technique.WARD or can_do(cell, Effect.HEALING)
    sized = [each for each in Effect if each not in (Effect.OTHER, Effect.RESERVE)]
    return [each for each in sized if can_do(cell, each)] + [Effect.RESERVE] * wards


def _described(cell: Cell, intensity: int) -> Iterator[Offer]:
    for each in benchmarks_for(cell, intensity):
        yield Offer(each.shaping, each.words, each.concentration)
    if cell.technique is not Technique.CONJURE or cell.form is None:
        return
    for_a_scene = Shaping((cell,), (Outcome(intensity),), duration=1)
    if cell.form in conjuring.SOLID_FORMS:
        yield Offer(for_a_scene, f"Raise a barrier of {conjuring.barrier_text(intensity)}")
    if being := conjuring.summon(cell.form, intensity):
        yield Offer(for_a_scene, f"Summon a being with {being}")


def boons() -> list[Shaping]:
    """Each size of healing, Ward and vitality reserve, once."""
    cells = [Cell(Technique.ALTER, Form.FLESH)]
    cells += [Cell(Technique.WARD, form) for form in (Form.EARTH, Form.SPIRIT)]
    offered = (each.shaping for cell in cells for each in repertoire(cell, HIGHEST_RATING))
    return list({it.outcomes: it for it in offered if not it.does(Effect.OTHER)}.values())
