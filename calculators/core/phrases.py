"""Search queries such as "65 hard tired", "exhausted con 14" and "break iron door 2d6"."""

from calculators.kit.phrases import DICE, GAME, Phrase, Side

_ROLL_CUES = ["skill", "test", "check", "roll", "odds", "chance", "difficulty"]
_OURS = Side(["skill", "grade", "fatigue"], ["skill"])
_THEIRS = Side(["vs_grade", "vs_fatigue"], ["vs_skill"], {"skill": "vs_skill"})
# Fantasy Crux has these too, so they do not say which game is meant.
_SHARED_WORDS = ["exhausted", "dead"]
_RESTING = ["recover", "recovery", "rest", "fatigue", "healing rate"]
_BREAKING = ["break", "breaking", "smash", "object"]

PHRASES = [
    Phrase(
        "core-roll",
        "core-game/skill-roll/#grades",
        [_OURS],
        needs=[["skill"], ["grade", "fatigue", GAME]],
        cues=_ROLL_CUES,
        weak=_SHARED_WORDS,
        roll="Roll",
    ),
    Phrase(
        "core-roll",
        "core-game/opposed-contests/#resolving",
        [_OURS, _THEIRS],
        needs=[
            ["skill"],
            ["vs"],
            ["vs_skill"],
            ["grade", "fatigue", "vs_grade", "vs_fatigue", GAME],
        ],
        cues=[*_ROLL_CUES, "opposed", "contest"],
        weak=_SHARED_WORDS,
        roll="Roll",
    ),
    Phrase(
        "core-fatigue",
        "core-game/fatigue/#recovery",
        [Side(["level", "con", "cause"])],
        needs=[["level"], ["con"]],
        cues=_RESTING,
    ),
    Phrase(
        "core-luck",
        "core-game/luck/#pool",
        [Side(["pow"])],
        needs=[["luck", "luck points"], ["pow"]],
        cues=["luck", "luck points"],
    ),
    Phrase(
        "core-break",
        "core-game/breaking-things/#damage",
        [Side(["object", "ap", "hp", "skill", "grade"], ["skill"], {DICE: "damage"})],
        needs=[["object", *_BREAKING], ["damage"]],
        cues=[*_BREAKING, "down", "damage"],
        asks=["skill"],
        meanwhile="How long it takes rests on your skill",
    ),
]
