"""Search queries such as "60 vs 45" and "73% +1B"."""

from calculators.kit.phrases import BONUS, GAME, Phrase, Side

_CUES = ["skill", "test", "check", "roll", "odds", "chance", "dice", "die"]
_OURS = Side(["skill"], ["skill"], {BONUS: "dice"})

PHRASES = [
    Phrase(
        "test",
        "basics/tests/#opposed",
        [_OURS, Side(bare=["vs_skill"], also={BONUS: "vs_dice", "skill": "vs_skill"})],
        needs=[["skill"], ["vs"], ["vs_skill"]],
        cues=[*_CUES, "opposed"],
        roll="Roll",
    ),
    Phrase(
        "test",
        "basics/tests/#bonus-and-penalty",
        [_OURS],
        needs=[["skill"], [BONUS, GAME]],
        cues=_CUES,
        roll="Roll",
    ),
]
