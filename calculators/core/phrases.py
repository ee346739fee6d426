"""Search queries such as "65 hard tired", "exhausted con 14" and "break iron door 2d6"."""

from calculators.kit.phrases import GAME, Phrase, Side, roll_side, skill_side
from crux_rules.reading.tokens import D100, DICE

_ROLL_CUES = ["skill", "test", "check", "odds", "chance", "difficulty", "grade", "success", "while"]
_SKILLS = ["athletics", "brawn", "endurance", "perception", "stealth", "willpower", "influence"]
_OURS = skill_side("skill", _SKILLS, "grade", "fatigue")
_THEIRS = skill_side("vs_skill", _SKILLS, "vs_grade", "vs_fatigue")
_THIS_GAME = ["grade", "fatigue", GAME]
# Fantasy Crux has these too, so they do not say which game is meant.
_SHARED_WORDS = ["exhausted", "dead"]
_RESTING = ["recover", "recovery", "rest", "fatigue", "healing rate", "time"]
_BREAKING = ["break", "breaking", "smash", "object"]

PHRASES = [
    Phrase(
        "core-roll",
        "core-game/skill-roll/#results",
        [roll_side("roll"), _OURS],
        needs=[["roll"], ["skill"], _THIS_GAME],
        cues=[*_ROLL_CUES, D100],
        weak=_SHARED_WORDS,
    ),
    Phrase(
        "core-roll",
        "core-game/skill-roll/#grades",
        [_OURS],
        needs=[["skill"], _THIS_GAME],
        cues=[*_ROLL_CUES, "roll", D100, "d100 vs", "d100 against"],
        weak=_SHARED_WORDS,
        roll="Roll",
    ),
    Phrase(
        "core-roll",
        "core-game/opposed-contests/#resolving",
        [_OURS, _THEIRS],
        needs=[["skill"], ["vs"], ["vs_skill"], [*_THIS_GAME, "vs_grade", "vs_fatigue"]],
        cues=[*_ROLL_CUES, "roll", "opposed", "contest"],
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
        cues=["luck", "luck points", "get"],
    ),
    Phrase(
        "core-break",
        "core-game/breaking-things/#damage",
        [
            Side(
                ["object", "ap", "hp", "skill", "grade"],
                {DICE: "damage", "damage": "damage", "brawn": "skill"},
                subject="skill",
                percent="skill",
            )
        ],
        needs=[["object", *_BREAKING], ["damage"]],
        cues=[*_BREAKING, "down", "door", "cut", "damage", "hits", "through"],
        weak=["damage"],
        asks=["skill"],
        meanwhile="How long it takes rests on your skill",
    ),
]
