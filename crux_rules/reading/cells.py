"""Parses Shaping cells, such as Alter·Flesh."""

import re

from crux_rules.crux.magic.cells import Cell, Form, Technique
from crux_rules.errors import RulesError

_HOW_TO_WRITE = "Write a cell as a Technique and a Form, like Alter·Flesh."
_TECHNIQUES = {each.value.lower(): each for each in Technique}
_FORMS = {word: each for each in Form for word in each.value.lower().split("/")}


def parse_cells(text: str) -> tuple[Cell, ...]:
    """Read a list of whole cells. Each starts at its Technique, however they are set apart."""
    words = [word for word in _words(text) if word not in ("and", "none")]
    names: list[list[str]] = []
    for word in words:
        if word not in _TECHNIQUES and word not in _FORMS:
            raise RulesError(f"“{word[:40]}” is not a Technique or a Form. {_HOW_TO_WRITE}")
        if word in _TECHNIQUES or not names:
            names.append([])
        names[-1].append(word)
    cells = tuple(parse_cell(" ".join(name)) for name in names)
    for cell in cells:
        if not cell.complete:
            raise RulesError(f"{cell} is half a cell. {_HOW_TO_WRITE}")
        if cells.count(cell) > 1:
            raise RulesError(f"{cell} is listed twice.")
    return cells


def _words(text: str) -> list[str]:
    return re.findall(r"[^\W_]+", text.lower())


def parse_cell(text: str) -> Cell:
    """Read Ward·Force/Motion, Scry.Fate, bend*mind or Ward-Ice, or either half alone."""
    words = _words(text)
    technique = _TECHNIQUES[words.pop(0)] if words and words[0] in _TECHNIQUES else None
    forms = {_FORMS.get(word) for word in words}
    if None in forms or len(forms) > 1 or not (technique or forms):
        raise RulesError(_HOW_TO_WRITE)
    return Cell(technique, next(iter(forms), None))
