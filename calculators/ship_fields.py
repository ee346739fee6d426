"""The fields that describe a ship, wherever one is needed."""

from typing import Any

from calculators.crux_parts import breach_notes
from calculators.kit.answer import Note, Tracker, ruling
from calculators.kit.fields import Choice, Choices, Field, Inputs
from crux_rules.crux.ships import HULLS, MOST_WEAPONS, WEAPONS_STEP, Feature, Ship

_HULLS = {masts: f"{masts} · {hull.name}" for masts, hull in HULLS.items()}
_WEAPONS = {
    chance: f"{chance}% to hit" if chance else "Unarmed"
    for chance in range(0, MOST_WEAPONS + 1, WEAPONS_STEP)
}


class ShipFields:
    def __init__(self, prefix: str = "") -> None:
        self.masts = Choice(f"{prefix}masts", "Masts", _HULLS, chips=True, required=True)
        self.features = Choices(
            f"{prefix}features", "Special features", {each: each.value for each in Feature}
        )
        self.weapons = Choice(f"{prefix}weapons", "Weapons", _WEAPONS, 0)
        self.all: list[Field[Any]] = [self.masts, self.features, self.weapons]

    def ship(self, inputs: Inputs) -> Ship:
        return Ship(inputs[self.masts], inputs[self.features], inputs[self.weapons])

    def spell(self, ship: Ship) -> dict[str, str]:
        """The inputs that give this ship, to carry it into a link."""
        return {
            self.masts.name: self.masts.write(ship.masts),
            self.features.name: self.features.write(ship.features),
            self.weapons.name: self.weapons.write(ship.weapons),
        }


def overloading_notes(ship: Ship) -> list[Note]:
    return breach_notes(ship.breaches(), {"overloaded": ruling("weapons-price")})


def structure_tracker(name: str, label: str, ship: Ship, start: int) -> Tracker:
    gone = -ship.structure - 1
    return Tracker(name, label, start, gone, ship.structure, [(0, "Sinking"), (gone, "Gone")])
