"""The lines that say what each outcome does to its subject, and how it is resisted."""

from collections.abc import Iterator

from calculators.kit.answer import Line, rule, ruling
from crux_rules.crux.magic import conjuring
from crux_rules.crux.magic.benchmarks import benchmarks_for
from crux_rules.crux.magic.cells import Form, Technique
from crux_rules.crux.magic.defences import (
    IMPACT_SIZES,
    Resistance,
    appears_at_a_spot,
    needs_touch,
    resistances,
)
from crux_rules.crux.magic.dials import PERMANENT
from crux_rules.crux.magic.enchantments import Enchantment, Kind
from crux_rules.crux.magic.outcomes import Effect
from crux_rules.crux.magic.shaping import Shaping

BENCHMARK_RULE = rule("basics/shaping-effects/#judging")
DEFENCE_RULE = rule("basics/shaping/#defence")
IMPACT_RULE = rule("basics/shaping/#impact")


def benchmarks(item: Enchantment) -> Iterator[Line]:
    """What each outcome with no size of its own could be, in its cell and at its Intensity."""
    shaping = item.shaping
    # The Duration of an item that is set off is the item's, and not that of what it conjures.
    lasts = shaping.duration == PERMANENT and item.kind not in (Kind.ACTIVATED, Kind.CHARGED)
    for place, outcome in enumerate(shaping.outcomes):
        is_open = outcome.effect is Effect.OTHER and outcome.intensity
        for cell in shaping.cells_doing(place) if is_open else ():
            for each in benchmarks_for(cell, outcome.intensity):
                yield Line("Enough to", each.words, BENCHMARK_RULE)
            if cell.technique is Technique.CONJURE and cell.form:
                yield from _conjured(cell.form, outcome.intensity, shaping.reach, lasts)


def _conjured(form: Form, intensity: int, reach: int, lasts: bool) -> Iterator[Line]:
    if form in conjuring.SOLID_FORMS:
        wall = conjuring.barrier_text(intensity)
        yield Line("As a barrier", wall, rule("basics/shaping-effects/#barriers"))
    if lasts and form is Form.FLESH:
        text = f"a profile from the bestiary, of Threat Intensity {intensity} or less"
        yield Line("As a lasting undead", text, rule("basics/summons/#undead"))
    elif not reach and (being := conjuring.summon(form, intensity)):
        yield Line("As a summon", str(being), rule("basics/summons/#making"))
    if form in conjuring.CALLING_FORMS and intensity >= conjuring.LEAST_CALLED_INTENSITY:
        text = f"at {conjuring.CALLED_RESISTANCE * intensity}%, or its Persistence if higher"
        yield Line("A called being resists", text, rule("basics/summons/#calling"))


def defences(shaping: Shaping) -> Iterator[Line]:
    if needs_touch(shaping):
        touch = "first needs an Unarmed Combat hit, which can be defended"
        yield Line("A hostile touch", touch, rule("basics/shaping/#touch"))
    for place, outcome in enumerate(shaping.outcomes):
        found, harms = resistances(shaping, place), outcome.effect is Effect.DAMAGE
        if not found:
            continue
        label = "Defence" if len(shaping.outcomes) == 1 else f"Defence against the {outcome}"
        text = "; or ".join(each.value for each in found)
        if appears_at_a_spot(shaping, place):
            label = "Someone that it would trap tests"
        elif not harms:
            text += ", if unwilling"
        yield Line(label, text, DEFENCE_RULE if harms else ruling("usual-defence"))
        if harms and outcome.intensity and Resistance.DODGE_OR_SHIELD in found:
            stops = "all if as big, half if one Size smaller"
            yield Line("Impact Size", IMPACT_SIZES[outcome.intensity], IMPACT_RULE)
            yield Line("A shield that wins stops", stops, IMPACT_RULE)
