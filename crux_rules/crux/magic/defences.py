"""Defending against a Shaping: what its target can test, and how big a blow it is."""

from enum import Enum

from crux_rules.crux.magic.benchmarks import is_hostile
from crux_rules.crux.magic.cells import Cell, Form, Technique
from crux_rules.crux.magic.conjuring import SOLID_FORMS
from crux_rules.crux.magic.dials import IN_SIGHT
from crux_rules.crux.magic.outcomes import Effect
from crux_rules.crux.magic.shaping import Shaping
from crux_rules.crux.skill_tests.d100 import dice_label

PROJECTED_DICE = -1
# By Intensity. A shield meets an Impact as it would a weapon of that Size.
IMPACT_SIZES = {1: "Light", 2: "Medium", 3: "Heavy", 4: "Huge", 5: "Beyond Huge"}


class Resistance(Enum):
    DODGE_OR_SHIELD = f"Dodge or a shield, at {dice_label(PROJECTED_DICE)}"
    DODGE = f"Dodge, at {dice_label(PROJECTED_DICE)}"
    RESILIENCE = "Resilience"
    PERSISTENCE = "Persistence"


_OF_THE_MIND = (Form.MIND, Form.SPIRIT, Form.FATE)
_OF_THE_BODY = (Form.FLESH, Form.FORCE, Form.PATHS)


def resistances(shaping: Shaping, place: int) -> list[Resistance]:
    """How an unwilling subject meets one outcome. Given two, the GM picks the one that fits."""
    outcome, cells = shaping.outcomes[place], shaping.cells_doing(place)
    projected = Resistance.DODGE if shaping.area else Resistance.DODGE_OR_SHIELD
    if outcome.effect is Effect.DAMAGE:
        if {cell.form for cell in cells} == {Form.SPIRIT}:
            return [Resistance.PERSISTENCE]
        return [Resistance.RESILIENCE if shaping.direct else projected]
    if outcome.effect is not Effect.OTHER or not outcome.intensity:
        return []
    found = (each for cell in cells for each in _without_damage(cell, projected, shaping.area))
    return list(dict.fromkeys(found))


def _without_damage(cell: Cell, projected: Resistance, area: bool) -> list[Resistance]:
    if cell.form is None or cell.technique is Technique.WARD:
        return []
    if cell.technique is Technique.SCRY:
        return [Resistance.PERSISTENCE] * (cell.form in (Form.MIND, Form.SPIRIT))
    if cell.form is Form.PATHS and area:
        return [projected]
    if _appears(cell):
        # Only what is solid can trap someone. A called being has a resistance of its own.
        return [Resistance.DODGE, Resistance.RESILIENCE] * (cell.form in SOLID_FORMS)
    if cell.form in _OF_THE_MIND:
        return [Resistance.PERSISTENCE]
    if cell.form in _OF_THE_BODY:
        return [Resistance.RESILIENCE]
    return [projected, Resistance.RESILIENCE]


def _appears(cell: Cell) -> bool:
    return cell.technique is Technique.CONJURE and cell.form not in (Form.MIND, Form.FATE)


def appears_at_a_spot(shaping: Shaping, place: int) -> bool:
    """A wall, a being or a portal is put in a place. An illusion or a vow has a subject."""
    is_open = shaping.outcomes[place].effect is Effect.OTHER
    return is_open and all(map(_appears, shaping.cells_doing(place)))


def _is_resisted(shaping: Shaping) -> bool:
    places = range(len(shaping.outcomes))
    return any(resistances(shaping, at) and not appears_at_a_spot(shaping, at) for at in places)


def needs_touch(shaping: Shaping) -> bool:
    """Whether an unwilling subject must first be hit with Unarmed Combat."""
    return _is_resisted(shaping) and not (shaping.range or shaping.area)


def is_aimed(shaping: Shaping) -> bool:
    """Whether, at the unwilling, it is a ranged attack. Beyond sight, a link finds the target."""
    return _is_resisted(shaping) and 0 < shaping.range <= IN_SIGHT


def is_projected(shaping: Shaping) -> bool:
    """Whether any outcome can be Dodged, and so whether cover counts."""
    met = {each for place in range(len(shaping.outcomes)) for each in resistances(shaping, place)}
    return bool(met & {Resistance.DODGE, Resistance.DODGE_OR_SHIELD})


def is_for_others(shaping: Shaping, description: str) -> bool:
    """Whether it is likelier to be cast at a foe or a spot than on oneself or a friend."""
    is_sent = shaping.does(Effect.OTHER) and (shaping.range > 0 or is_hostile(description))
    return shaping.does(Effect.DAMAGE) or is_sent or appears_at_a_spot(shaping, 0)
