"""Search queries such as "longsword 60 vs parry 45 ap 2"."""

from calculators.kit.phrases import BONUS, DICE, Phrase, Side

_CUES = ["attack", "hit"]

PHRASES = [
    Phrase(
        "attack",
        "basics/combat/#defence",
        [
            Side(["skill", "weapon", "size"], ["skill"], {DICE: "damage", BONUS: "dice"}, "Attack"),
            Side(
                ["defence", "ap", "hp"], ["vs_skill"], {BONUS: "vs_dice", "armour": "ap"}, "Target"
            ),
        ],
        needs=[["skill"], ["weapon", "damage"], [*_CUES, "weapon", "defence", "vs"]],
        cues=[*_CUES, "odds", "chance", "damage"],
    )
]
