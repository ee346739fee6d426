"""An enchantment in brackets: [Ward·Force/Motion; I1, D4, M5; continuous; 2 AP vs physical harm]

The parts are its cells, dials, kind and effects. I is Intensity, R Range, D Duration and M
Magnitude. Everything else is a word: Reach 2, area, Direct, Indirect 1, Trigger wait 1, 3 charges.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from crux_rules.crux.magic.enchantments import Enchantment
from crux_rules.crux.magic.outcomes import Effect
from crux_rules.crux.magic.shaping import Adjustment, Shaping


@dataclass(frozen=True)
class Shorthand:
    """What was written. `stated_magnitude` may be missing, or differ from the enchantment's."""

    enchantment: Enchantment
    stated_magnitude: int | None
    description: str
    text: str = field(default="", compare=False)


def write_shorthand(item: Enchantment, description: str = "") -> str:
    """The shorthand, brackets and all. A `description` tells what the numbers cannot."""
    shaping = item.shaping
    description = " ".join(re.sub(r"[][]", " ", description).split())
    parts = (
        " + ".join(str(cell) or "?" for cell in shaping.cells) if _named(shaping) else "",
        ", ".join([*_dial_terms(item), f"M{item.magnitude}"]),
        item.kind.value.lower() + (f", {item.charges} charges" if item.charges > 1 else ""),
        *effect_parts(item, description),
    )
    return f"[{'; '.join(filter(None, parts))}]"


def effect_text(item: Enchantment) -> str:
    return " + ".join(map(str, item.shaping.outcomes))


def effect_parts(item: Enchantment, description: str) -> list[str]:
    """Its outcomes and then the description, which stands alone if they have no size."""
    if not description:
        return [effect_text(item)]
    sized = any(outcome.effect is not Effect.OTHER for outcome in item.shaping.outcomes)
    return [effect_text(item), description] if sized else [description]


def _named(shaping: Shaping) -> bool:
    return any(map(str, shaping.cells))


def _dial_terms(item: Enchantment) -> Iterator[str]:
    shaping = item.shaping
    yield "+".join(f"I{outcome.intensity}" for outcome in shaping.outcomes)
    terms = {
        f"R{shaping.range}": shaping.range,
        f"D{shaping.duration}": shaping.duration or item.kind.lasting,
        f"Reach {shaping.reach}": shaping.reach,
        "area": shaping.area,
        "Direct": Adjustment.DIRECT in shaping.adjustments,
        "Selective": shaping.selective,
        f"Indirect {shaping.barriers}": shaping.barriers,
        "Veiled": shaping.veiled,
        f"Trigger wait {shaping.wait}": shaping.wait is not None,
        "Confluence": len(shaping.cells) > 1,
        "depletable": shaping.depletable,
    }
    yield from (term for term, used in terms.items() if used)
    if shaping.permanence:
        yield shaping.permanence.value
