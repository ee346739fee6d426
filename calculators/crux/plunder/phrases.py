"""Search queries such as "plunder for 12 goblins"."""

from calculators.kit.phrases import Phrase, Side

_CUES = ["plunder", "plunder rating", "loot", "treasure", "hoard", "booty"]
_OTHER_NAMES = {name: f"creature={name}" for name in ("lizardman", "mermaid", "gryphon", "ork")}

PHRASES = [
    Phrase(
        "plunder",
        "gm-tools/plunder/#plunder-table",
        [
            Side(
                ["creature", "rating", "pow", "supernatural"],
                {"group": "group", **_OTHER_NAMES},
                leads={"creature": "group", "x": "group"},
                follows={"creature": "group", "x": "group"},
            )
        ],
        needs=[_CUES, ["creature", "rating"]],
        cues=[*_CUES, "rating", "roll", "group", "carry", "drop"],
        roll="Roll",
    )
]
