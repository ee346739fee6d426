"""Search queries such as "npc 50"."""

from calculators.kit.phrases import Phrase, Side

PHRASES = [
    Phrase(
        "npc",
        "gm-tools/minor-npcs/#shorthand",
        [Side(also={"npc": "line=NPC {}"})],
        needs=[["line"]],
        cues=["minor", "skill"],
    )
]
