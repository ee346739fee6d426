"""What each Intensity buys. The Intensity is the author's, and the rest is one way to build it."""

from collections.abc import Iterable
from fractions import Fraction
from typing import NamedTuple

from crux_rules.crux.magic.cells import Cell, Form, Technique
from crux_rules.crux.magic.outcomes import Outcome
from crux_rules.crux.magic.shaping import Shaping


class Benchmark(NamedTuple):
    intensity: int
    words: str
    technique: Technique
    form: Form
    range: int = 0
    duration: int = 1
    concentration: bool = False
    # What it leaves its subject, if the rules of combat have a name for that.
    condition: str = ""
    # The steps of Fatigue that it lifts.
    lifts: int = 0

    @property
    def cell(self) -> Cell:
        return Cell(self.technique, self.form)

    @property
    def shaping(self) -> Shaping:
        return Shaping((self.cell,), (Outcome(self.intensity),), self.range, self.duration)


_CONJURE, _BEND, _UNMAKE, _ALTER, _WARD, _SCRY = Technique
_FIRE, _WATER, _AIR, _EARTH, _FLESH, _MIND, _FORCE, _SPIRIT, _PATHS, _FATE = Form
_B = Benchmark

BENCHMARKS = {
    "movement": (
        _B(2, "Climb, swim or cross one named surface, at full Movement", _ALTER, _FLESH),
        _B(3, "Fly, at full Movement", _BEND, _FORCE),
        _B(4, "Pass through one named mundane substance, at half Movement", _BEND, _EARTH),
    ),
    "speed": (
        _B(1, "Move 3 m further", _ALTER, _FLESH),
        _B(2, "Move half as far again", _ALTER, _FLESH),
        _B(3, "Move twice as far", _ALTER, _FLESH),
        _B(4, "Move three times as far", _ALTER, _FLESH),
    ),
    "teleporting": (
        _B(2, "Teleport the willing anywhere in Range, or the unwilling 3 m", _BEND, _PATHS, 1, 0),
        _B(3, "Teleport the unwilling anywhere in Range", _BEND, _PATHS, 1, 0),
        _B(3, "Open a fixed, one-way portal", _CONJURE, _PATHS, 1),
        _B(4, "Teleport someone right out of the encounter", _BEND, _PATHS, 2, 0),
    ),
    "conditions": (
        _B(1, "Knock a person prone", _BEND, _FORCE, 1, 0, condition="Prone"),
        _B(1, "Halve Movement to the end of the subject's next turn", _BEND, _WATER, 1, 0),
        _B(2, "Push a person up to 3 m", _BEND, _FORCE, 1, 0),
        _B(2, "Restrain a person", _BEND, _FORCE, 1),
        _B(3, "Take away one Combat Action", _ALTER, _MIND, 1, 0),
    ),
    "sleep": (
        _B(4, "Put someone to sleep", _ALTER, _MIND, condition="Asleep"),
        _B(4, "Paralyse someone", _ALTER, _FLESH, condition="Paralysed"),
    ),
    "control": (
        _B(1, "Colour a feeling, or plant a plausible suggestion", _BEND, _MIND, 1, 0),
        _B(2, "Compel one small, reasonable act that costs nothing", _BEND, _MIND, 1, 0),
        _B(3, "Compel one act that costs the subject something", _BEND, _MIND, 1, 0),
        _B(4, "Take full control of a mind", _BEND, _MIND, 1, 1, True, "Controlled"),
        _B(4, "Work a body like a puppet", _BEND, _FLESH, 1, 1, True, "Controlled"),
    ),
    "modifiers": (
        _B(2, "Give +1B or -1P to one skill, or a narrow family of them", _ALTER, _FLESH),
        _B(4, "Give +2B or -2P in the same way", _ALTER, _FLESH),
    ),
    "fate": (
        _B(1, "Bring an omen or a coincidence, which changes no number", _BEND, _FATE),
        _B(2, "Bless an endeavour with +1B, or curse it with -1P", _BEND, _FATE),
        _B(4, "Bless an endeavour with +2B, or curse it with -2P", _BEND, _FATE),
    ),
    "senses": (
        _B(1, "Gain Low-Light Sight, or the like", _ALTER, _FLESH),
        _B(2, "Gain Night Vision, or a narrow sense that cannot replace sight", _ALTER, _FLESH),
        _B(3, "Gain Blind Sight through one named sense", _SCRY, _FIRE),
        _B(4, "Find and place one class of thing within the Form, in Range", _SCRY, _SPIRIT, 1),
    ),
    "breath": (
        _B(1, "Hold your breath for 10 minutes", _ALTER, _FLESH),
        _B(2, "Breathe water, or one other named medium", _ALTER, _FLESH),
        _B(3, "Do without breathing", _ALTER, _FLESH),
    ),
    "concealment": (
        _B(2, "Put -1P on Perception to find someone by one sense", _BEND, _FIRE),
        _B(3, "Turn invisible, or hide from one other sense", _BEND, _FIRE, condition="Unseen"),
        _B(4, "Hide from every sense that the cell governs", _ALTER, _MIND, 1),
    ),
    "impairment": (
        _B(2, "Dull one sense, for -1P on its tests", _ALTER, _FLESH),
        _B(3, "Blind someone, or shut off one other sense", _ALTER, _FLESH, condition="Blinded"),
        _B(4, "Shut off every sense that the cell governs", _ALTER, _MIND),
    ),
    "scrying": (
        _B(1, "Detect a defined presence, or get one immediate clue", _SCRY, _FLESH, 1, 0),
        _B(2, "Locate, diagnose, communicate or pierce ordinary concealment", _SCRY, _FLESH, 1, 0),
        _B(3, "Watch a far scene", _SCRY, _PATHS, 3, concentration=True),
        _B(3, "Read surface thoughts, or learn a deep secret", _SCRY, _MIND, 1, concentration=True),
        _B(4, "Learn a guarded memory, a motive or hidden history", _SCRY, _MIND, 0, 0),
        _B(4, "See possible futures", _SCRY, _FATE, 0, 0),
    ),
    "restoring": (
        _B(3, "Lift one step of Fatigue", _ALTER, _FLESH, 0, 0, lifts=1),
        _B(3, "Restore a sense that was lost by mundane means", _ALTER, _FLESH, 0, 0),
        _B(4, "Clear Exhausted altogether", _ALTER, _FLESH, 0, 0, lifts=2),
    ),
    "transformation": (
        _B(1, "Make a small change of looks or form", _ALTER, _FLESH),
        _B(3, "Change something's essential form", _ALTER, _FLESH),
        _B(4, "Make an impossible change of form", _ALTER, _FLESH),
    ),
    "warding": (
        _B(2, "Give +1B to one defence", _WARD, _MIND),
        _B(2, "Deny a crossing or an intrusion", _WARD, _PATHS),
        _B(4, "Give +2B to one defence", _WARD, _MIND),
    ),
}
# By Intensity: what a change of speed multiplies Movement by, and the metres that it adds.
_SPEEDS = {1: (Fraction(1), 3), 2: (Fraction(3, 2), 0), 3: (Fraction(2), 0), 4: (Fraction(3), 0)}
_HOSTILE = ("conditions", "sleep", "control", "impairment")


def benchmarks_for(cell: Cell, intensity: int) -> list[Benchmark]:
    every = (each for group in BENCHMARKS.values() for each in group)
    return [each for each in every if each.intensity == intensity and each.cell == cell]


def benchmark_from(words: str, intensity: int) -> Benchmark | None:
    """The benchmark in whose own words an outcome is described, if its Intensity is enough."""
    every = (each for group in BENCHMARKS.values() for each in group if each.intensity <= intensity)
    return next((each for each in every if words.startswith(each.words)), None)


def quickened(metres: int, intensities: Iterable[int]) -> Fraction:
    """Only the best change of speed counts."""
    speeds = (_SPEEDS[each] for each in intensities if each in _SPEEDS)
    return max((metres * times + more for times, more in speeds), default=Fraction(metres))


def is_hostile(words: str) -> bool:
    """Whether these are the words of a benchmark that nobody would want cast on them."""
    every = (each for group in _HOSTILE for each in BENCHMARKS[group])
    return any(words.startswith(each.words) for each in every)
