"""Search queries such as "fall 12 m" and "ride 200 km"."""

from calculators.kit.phrases import Phrase, Side

_FALLING = ["fall", "falling", "fell"]
_TRAVELLING = ["travel", "journey", "walk"]

PHRASES = [
    Phrase(
        "adventure",
        "basics/hazards/#falling",
        [Side(["metres", "athletics"], {"meters": "metres"})],
        needs=[_FALLING, ["metres"]],
        cues=[*_FALLING, "damage"],
        complete=lambda _: [{"topic": "fall"}],
    ),
    Phrase(
        "adventure",
        "basics/travel/#pace",
        [Side(["km", "pace", "terrain"])],
        needs=[[*_TRAVELLING, "pace"], ["km"]],
        cues=[*_TRAVELLING, "days", "take"],
        complete=lambda _: [{"topic": "travel"}],
    ),
]
