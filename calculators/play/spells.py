"""The controls that build a spell from a Shaper's cells, with no shorthand to learn."""

import re
from dataclasses import replace
from textwrap import shorten

from calculators.kit.fields import Text
from calculators.kit.formats import capitalised
from calculators.play.dialog import Dialog, Option, named
from crux_rules.crux.magic.casting import expertise
from crux_rules.crux.magic.cells import Cell, Form, Technique
from crux_rules.crux.magic.dials import (
    DURATIONS,
    INTENSITY_NAMES,
    RANGES,
    REACHES,
    intensity_meaning,
)
from crux_rules.crux.magic.enchantments import Enchantment, Kind
from crux_rules.crux.magic.item_shorthand import write_shorthand
from crux_rules.crux.magic.outcomes import Effect, Outcome
from crux_rules.crux.magic.repertoire import Offer, repertoire
from crux_rules.crux.magic.shaping import Shaping
from crux_rules.crux.magic.spells import CONCENTRATION, Shaper, Spell
from crux_rules.errors import RulesError
from crux_rules.reading.spells import LONGEST_SPELL_NAME, read_spells

_MOST_CHIPS = 4
_LONGEST_WORDS = 100


def ask_spell(dialog: Dialog, shaper: Shaper) -> Spell:
    """It is named for what it does, or else its cell and Intensity, unless it was pasted."""
    first = len(dialog.controls)
    built = _ask_build(dialog, shaper)
    if dialog.value("shorthand").strip():
        del dialog.controls[first:]
    with dialog.folded("From the enchantment calculator"):
        about = "For several outcomes, a Trigger and the like, build it there and paste it here."
        pasted = dialog.ask(Text("shorthand", "Shorthand", _read_pasted, help=about))
    return pasted or built


def _read_pasted(text: str) -> Spell:
    spells = read_spells(f"Spell {text}" if text.lstrip().startswith("[") else text)
    if len(spells) != 1:
        raise RulesError("Give one spell, like Firebolt [Unmake·Fire; I2, R1].")
    return spells[0]


def _ask_build(dialog: Dialog, shaper: Shaper) -> Spell:
    cell = _ask_cell(dialog, shaper.cells)
    offers = named({each: _label(each) for each in repertoire(cell, expertise(shaper.skill).safe)})
    offer = dialog.choose("effect", "What it does", offers, next(iter(offers)), "menu")
    shaping, words = offer.shaping, offer.words
    is_open = shaping.does(Effect.OTHER)
    if is_open and not words:
        described = Text("words", "In your own words", _read_words)
        words = dialog.ask(described, hint="What the GM has agreed") or ""
    name = name_from(words) if is_open else _sized_name(cell, shaping.outcomes[0].effect)
    shaping = _ask_dials(dialog, shaping)
    controlled = "It takes concentration, or active control"
    if is_open and shaping.duration and dialog.switch("held", controlled, offer.concentration):
        words = "; ".join([words or str(shaping.outcomes[0]), CONCENTRATION])
    build = write_shorthand(Enchantment(Kind.SPELL, shaping), words)
    name = shorten(re.sub(r"[][()]", "", name), LONGEST_SPELL_NAME, placeholder="…").lstrip("…")
    return Spell(name or f"{INTENSITY_NAMES[shaping.highest_intensity]} {cell}", build)


def _sized_name(cell: Cell, effect: Effect) -> str:
    if effect in (Effect.HEALING, Effect.RESERVE) or cell.form is None:
        return capitalised(effect.value)
    return f"{cell.form.value} {'damage' if effect is Effect.DAMAGE else 'Ward'}"


def name_from(words: str) -> str:
    """The start of a benchmark's words, such as "Fly"."""
    return re.split(", | of | with ", words)[0]


def _read_words(text: str) -> str:
    """They go into the shorthand, so they must not read as a dial or as another effect."""
    words = " ".join(text.replace(";", ",").split())
    if len(words) > _LONGEST_WORDS:
        raise RulesError(f"Use at most {_LONGEST_WORDS} characters.")
    magic = Enchantment(Kind.SPELL, Shaping((Cell(Technique.SCRY, Form.FATE),), (Outcome(1),)))
    if Spell("", write_shorthand(magic, words)).enchantment != magic:
        raise RulesError("For damage, healing, a Ward or a dial, choose it from the lists.")
    return words


def _ask_cell(dialog: Dialog, cells: tuple[Cell, ...]) -> Cell:
    if cells:
        known = named({each: str(each) for each in cells})
        return dialog.choose(
            "cell", "Cell", known, cells[0], "menu" if cells[_MOST_CHIPS:] else "chips"
        )
    techniques = named({each: each.value for each in Technique})
    forms = named({each: each.value for each in Form})
    return Cell(
        dialog.choose("technique", "Technique", techniques, Technique.UNMAKE, "menu", "half"),
        dialog.choose("form", "Form", forms, Form.FIRE, "menu", "half"),
    )


def _label(offer: Offer) -> str:
    [outcome] = offer.shaping.outcomes
    if outcome.effect is not Effect.OTHER:
        return str(outcome)
    return offer.words or f"Something else. {intensity_meaning(outcome.intensity)}"


def _ask_dial(dialog: Dialog, label: str, meanings: tuple[str, ...], start: int) -> int:
    options = {n: Option(str(n), capitalised(words)) for n, words in enumerate(meanings)}
    return dialog.choose(label.lower(), label, options, start, "menu")


def ask_range(dialog: Dialog, start: int) -> int:
    return _ask_dial(dialog, "Range", RANGES, start)


def _ask_dials(dialog: Dialog, shaping: Shaping) -> Shaping:
    shaping = replace(shaping, range=ask_range(dialog, shaping.range))
    reach = _ask_dial(dialog, "Reach", tuple(", ".join(each) for each in REACHES), shaping.reach)
    if not shaping.is_over_at_once:
        shaping = replace(
            shaping, duration=_ask_dial(dialog, "Duration", DURATIONS, shaping.duration)
        )
    area = bool(reach) and dialog.switch("area", "It covers an area")
    can_be_direct = shaping.does(Effect.DAMAGE) and not (area or shaping.always_direct)
    direct = can_be_direct and dialog.switch("direct", "Direct Harm, which skips armour")
    return replace(shaping, reach=reach, area=area, direct=direct)
