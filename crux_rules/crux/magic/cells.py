"""Cells: a Technique, which is what the magic does, paired with a Form, which it does it to."""

import re
from dataclasses import dataclass
from enum import Enum

from crux_rules.errors import RulesError


class Technique(Enum):
    CONJURE = "Conjure"
    BEND = "Bend"
    UNMAKE = "Unmake"
    ALTER = "Alter"
    WARD = "Ward"
    SCRY = "Scry"


class Form(Enum):
    FIRE = "Fire"
    WATER = "Water/Ice"
    AIR = "Air/Storm"
    EARTH = "Earth/Stone"
    FLESH = "Flesh"
    MIND = "Mind"
    FORCE = "Force/Motion"
    SPIRIT = "Spirit"
    PATHS = "Paths"
    FATE = "Fate"


TECHNIQUE_USES = {
    Technique.CONJURE: "create",
    Technique.BEND: "move or control",
    Technique.UNMAKE: "damage",
    Technique.ALTER: "heal or transform",
    Technique.WARD: "protect",
    Technique.SCRY: "learn",
}

_HOW_TO_WRITE = "Write a cell as a Technique and a Form, like Alter·Flesh."
_TECHNIQUES = {each.value.lower(): each for each in Technique}
_FORMS = {word: each for each in Form for word in each.value.lower().split("/")}


@dataclass(frozen=True)
class Cell:
    """Either half can be left unsaid. Only Spirit damage costs more than any other cell."""

    technique: Technique | None = None
    form: Form | None = None

    def __str__(self) -> str:
        return "·".join(part.value for part in (self.technique, self.form) if part)

    @property
    def complete(self) -> bool:
        return bool(self.technique and self.form)

    def allows(self, other: "Cell") -> bool:
        """Whether the other cell has each half that this one names."""
        return self.technique in (None, other.technique) and self.form in (None, other.form)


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
