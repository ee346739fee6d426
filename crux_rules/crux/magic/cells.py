"""Cells: a Technique, which is what the magic does, paired with a Form, which it does it to."""

from dataclasses import dataclass
from enum import Enum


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


CELLS = tuple(Cell(technique, form) for technique in Technique for form in Form)
