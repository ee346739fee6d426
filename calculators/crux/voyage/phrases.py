"""Search queries such as "fast brig 600 miles"."""

from calculators.crux.ship.phrases import ship_side
from calculators.kit.phrases import Phrase

_CUES = ["miles", "voyage", "sail", "travel", "crossing"]

PHRASES = [
    Phrase(
        "voyage",
        "gm-tools/ships-and-sailing/#travel",
        [ship_side("", "miles", "wind", "captain", bare="miles")],
        needs=[["hull"], ["miles"], _CUES],
        cues=[*_CUES, "wind", "days", "take"],
    )
]
