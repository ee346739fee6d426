"""Search queries such as "npc 50"."""

from calculators.crux.common import Skill
from calculators.kit.phrases import Phrase, Side

_SKILL = Skill("skill", "Specialty skill")

PHRASES = [
    Phrase(
        "npc",
        "gm-tools/minor-npcs/#shorthand",
        [Side(["skill"], leads={"npc": "skill"}, percent="skill")],
        needs=[["npc"], ["skill"]],
        cues=["npc", "minor", "skill", "stats"],
        extra=[_SKILL],
        complete=lambda inputs: [{"line": f"NPC {inputs[_SKILL]}"}],
    )
]
