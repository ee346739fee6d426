"""What Conjure makes or calls: barriers, summoned beings, and beings that already exist."""

from fractions import Fraction
from typing import NamedTuple

from crux_rules.crux.magic.cells import Form

# For each point of Intensity.
BARRIER_AP = 2
BARRIER_HP = 5
CALLED_RESISTANCE = 20
LEAST_CALLED_INTENSITY = 2

SOLID_FORMS = (Form.WATER, Form.EARTH, Form.FLESH, Form.FORCE)
CALLING_FORMS = (Form.FIRE, Form.WATER, Form.AIR, Form.EARTH, Form.SPIRIT, Form.PATHS)
STONE_AP = 2
SLOW_MOVEMENT = 10
# At Reach 1 a summon is a mount, with this share of the HP and blows one Size larger.
MOUNT_HP = Fraction(3, 2)


class Summon(NamedTuple):
    """`skill` serves for its attacks and all its defences, and `size` is that of its blows."""

    hp: int
    ap: int
    skill: int
    damage: str
    size: str
    siz: int
    movement: int = 15

    def __str__(self) -> str:
        body = f"{self.hp} HP, AP {self.ap}, Movement {self.movement}"
        return f"{body}, {self.skill}% for {self.damage}"


SUMMONS = {
    1: Summon(3, 0, 25, "1D3", "Light", 3),
    2: Summon(6, 1, 40, "1D6", "Medium", 9),
    3: Summon(10, 2, 55, "1D8", "Medium", 13),
    4: Summon(14, 3, 70, "2D6", "Heavy", 18),
}


def barrier_text(intensity: int) -> str:
    return f"AP {BARRIER_AP * intensity}, {BARRIER_HP * intensity} HP"


def summon(form: Form, intensity: int) -> Summon | None:
    """A fighting being with its Form's trait and drawback, if there is one."""
    plain = SUMMONS.get(intensity)
    if plain is None:
        return None
    return {
        Form.FIRE: plain,
        Form.WATER: plain._replace(movement=SLOW_MOVEMENT),
        Form.AIR: plain._replace(ap=0),
        Form.EARTH: plain._replace(ap=plain.ap + STONE_AP, movement=SLOW_MOVEMENT),
        Form.FLESH: plain,
        Form.FORCE: plain,
    }.get(form)
