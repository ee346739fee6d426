"""Parses a list of spells, each a name and then its shorthand."""

import re

from crux_rules.crux.magic.enchantments import Kind
from crux_rules.crux.magic.spells import Spell
from crux_rules.errors import RulesError
from crux_rules.reading.spelling import quote
from crux_rules.reading.text import single_spaced

LONGEST_SPELL_NAME = 40
_HOW_TO_WRITE = "Write a name and then its shorthand, like Firebolt [Unmake·Fire; I2, R1]."


def read_spells(text: str) -> tuple[Spell, ...]:
    """They are set apart by lines, commas or semicolons."""
    *parts, rest = re.split(r"(\[[^][]*\])", text)
    if rest.strip(",;. \t\r\n"):
        raise RulesError(f"{quote(rest.strip())} has no shorthand. {_HOW_TO_WRITE}")
    spells: dict[str, Spell] = {}
    for before, build in zip(parts[::2], parts[1::2], strict=True):
        spell = Spell(read_spell_name(before.strip(",; \t\r\n")), single_spaced(build))
        _check(spell)
        if spells.setdefault(spell.name.lower(), spell) is not spell:
            raise RulesError(f"{spell.name} is listed twice.")
    return tuple(spells.values())


def read_spell_name(text: str) -> str:
    name = single_spaced(text).strip(",; ")
    if not name or len(text.strip().splitlines()) > 1:
        raise RulesError(_HOW_TO_WRITE)
    if len(name) > LONGEST_SPELL_NAME or re.search(r"[][]", name):
        limits = f"at most {LONGEST_SPELL_NAME} characters, and no square brackets"
        raise RulesError(f"A spell's name has {limits}.")
    return name


def _check(spell: Spell) -> None:
    try:
        magic = spell.enchantment
    except RulesError as error:
        raise RulesError(f"{spell.name}: {error}") from error
    if magic.kind is not Kind.SPELL:
        raise RulesError(f"{spell.name} is an item, and not a spell.")
    if not all(cell.complete for cell in magic.shaping.cells):
        raise RulesError(f"{spell.name} needs a whole cell, like Unmake·Fire.")
    for breach in magic.breaches():
        raise RulesError(f"{spell.name}: {breach.problem}")


def write_spells(spells: tuple[Spell, ...]) -> str:
    return "\n".join(map(str, spells))
