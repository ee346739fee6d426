"""The outcomes of a Shaping: how much its Intensity buys, and which cells can do what."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum

from crux_rules.crux.magic.cells import Cell, Form, Technique
from crux_rules.crux.magic.dials import HIGHEST_RATING, INTENSITY_NAMES
from crux_rules.dice import Dice, Pool
from crux_rules.errors import require_between

# For each point of Intensity.
DAMAGE_DIE = 6
HEALING_DIE = 4
WARD_AP = 2
RESERVE_POINTS = 3

DOUBLE_WARD_INTENSITY = 1
# From here up, healing counts as Surgery.
SURGERY_INTENSITY = 3


class Effect(Enum):
    DAMAGE = "damage"
    HEALING = "healing"
    RESERVE = "vitality reserve"
    PHYSICAL_WARD = "AP vs physical harm"
    ELEMENTAL_WARD = "AP vs elemental harm"
    DOUBLE_WARD = "AP vs physical and elemental harm"
    SPIRITUAL_WARD = "AP vs spiritual harm"
    OTHER = "something else"


# These happen once, whatever the Duration.
ONCE_ONLY = (Effect.DAMAGE, Effect.HEALING)

_DIE = {Effect.DAMAGE: DAMAGE_DIE, Effect.HEALING: HEALING_DIE}

# These neither deal HP damage nor give AP.
_INTANGIBLE = {Form.MIND, Form.PATHS, Form.FATE}
_TANGIBLE = set(Form) - _INTANGIBLE
_MATTER = _TANGIBLE - {Form.FIRE, Form.FORCE, Form.SPIRIT}

_PROTECTIVE = set(Technique) - {Technique.UNMAKE, Technique.SCRY}
# What Conjure makes of these is ordinary matter, unless it is said to be more.
_ELEMENTS = {Form.FIRE, Form.WATER, Form.AIR, Form.EARTH}

# The Techniques and the Forms that allow an effect.
EFFECT_CELLS = {
    Effect.DAMAGE: ({Technique.UNMAKE}, _TANGIBLE),
    Effect.HEALING: ({Technique.ALTER}, {Form.FLESH}),
    Effect.RESERVE: (_PROTECTIVE, set(Form)),
    Effect.PHYSICAL_WARD: ({Technique.WARD}, _MATTER | {Form.FORCE}),
    Effect.ELEMENTAL_WARD: ({Technique.WARD}, _MATTER | {Form.FIRE}),
    Effect.DOUBLE_WARD: ({Technique.WARD}, _MATTER),
    Effect.SPIRITUAL_WARD: ({Technique.WARD}, {Form.SPIRIT}),
}


@dataclass(frozen=True)
class Outcome:
    intensity: int
    effect: Effect = Effect.OTHER

    def __post_init__(self) -> None:
        require_between("Intensity", self.intensity, 0, HIGHEST_RATING)

    def __str__(self) -> str:
        """The effect at its size, such as "2D6 damage"."""
        match self.effect:
            case Effect.OTHER:
                return f"{INTENSITY_NAMES[self.intensity]} effect"
            case Effect.DAMAGE | Effect.HEALING:
                size = f"{self.intensity}D{_DIE[self.effect]}"
            case Effect.RESERVE:
                size = f"{self.intensity * RESERVE_POINTS}-point"
            case _:
                size = str(self.ward_ap)
        return f"{size} {self.effect.value}"

    @property
    def dice(self) -> Dice:
        """For damage or healing."""
        return Dice((Pool(self.intensity, _DIE[self.effect]),) if self.intensity else ())

    @property
    def least_intensity(self) -> int:
        """Below this, the effect has no size."""
        if self.effect is Effect.OTHER:
            return 0
        return 1 + DOUBLE_WARD_INTENSITY * (self.effect is Effect.DOUBLE_WARD)

    @property
    def physical_ap(self) -> int:
        return self.ward_ap if self.effect in (Effect.PHYSICAL_WARD, Effect.DOUBLE_WARD) else 0

    @property
    def ward_ap(self) -> int:
        return WARD_AP * max(0, self.intensity - self.least_intensity + 1)


def can_do(cell: Cell, effect: Effect) -> bool:
    """A half of the cell that was left unsaid rules nothing out."""
    if effect not in EFFECT_CELLS:
        return True
    techniques, forms = EFFECT_CELLS[effect]
    return cell.technique in {*techniques, None} and cell.form in {*forms, None}


def usually_stays_active(cell: Cell, effect: Effect) -> bool:
    """Whether a permanent outcome is a supernatural property, as opposed to a finished change."""
    if effect is not Effect.OTHER:
        return effect not in ONCE_ONLY
    if cell.technique is Technique.CONJURE:
        return cell.form is not None and cell.form not in _ELEMENTS
    return cell.technique in (Technique.BEND, Technique.WARD, Technique.SCRY)


def usual_effect(cell: Cell, depletable: bool = False, lasts: bool = False) -> Effect:
    """What a cell is taken to do when nobody says. Alter·Flesh that `lasts` is a change of body."""
    protective = cell.technique in (Technique.ALTER, Technique.WARD, None)
    if depletable and protective and cell.form not in _INTANGIBLE:
        return Effect.RESERVE
    if cell.technique is Technique.WARD and cell.form in (Form.WATER, Form.AIR):
        return Effect.ELEMENTAL_WARD
    if cell.technique is None or cell == Cell(Technique.ALTER):
        return Effect.OTHER
    if lasts and cell.technique is Technique.ALTER:
        return Effect.OTHER
    return next(
        effect for effect in Effect if effect is not Effect.RESERVE and can_do(cell, effect)
    )


def usual_outcomes(
    cells: Sequence[Cell],
    intensities: Sequence[int],
    stated: Sequence[Effect | None] = (),
    depletable: bool = False,
    lasts: bool = False,
) -> tuple[Outcome, ...]:
    """Outcomes with their `stated` effects. Failing that, the nth has the nth cell's usual one."""
    outcomes = []
    for place, intensity in enumerate(intensities):
        effect = stated[place] if place < len(stated) else None
        if effect is None and intensity and place < len(cells):
            effect = usual_effect(cells[place], depletable and place == 0, lasts)
        outcomes.append(Outcome(intensity, effect or Effect.OTHER))
    return tuple(outcomes)
