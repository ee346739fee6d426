"""Sources of light, and how far each reaches."""

from typing import NamedTuple

# Each band runs out to this many times the lit radius. Past the last is Pitch Black.
BANDS = {"Illuminated": 1, "Partial Darkness": 3, "Darkness": 5}


class Light(NamedTuple):
    name: str
    metres: int
    hours: int | None = None


LIGHTS = (
    Light("Candle", 1, hours=1),
    Light("Embers", 1),
    Light("Torch", 3, hours=1),
    Light("Lantern", 3, hours=2),
    Light("Campfire", 5),
    Light("Bonfire", 10),
)
