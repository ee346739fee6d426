"""Search queries such as "60 vs 45", "73% +1B" and "rolled 72 against 60"."""

from calculators.crux.words import CONDITION_WORDS, dice_words
from calculators.kit.phrases import GAME, Phrase, Side, roll_side, skill_side
from crux_rules.crux.characters.skills import SKILLS, Pool
from crux_rules.reading.tokens import D100

_CUES = ["skill", "test", "check", "odds", "chance", "probability", "succeed", "success", "pass"]
_GRADES = ["crit", "critical"]
_SKILLS = [
    *(each.name for each in SKILLS if each.pool is not Pool.COMBAT and each.name != "Dodge"),
    *("stealth", "sneak", "spot", "climb", "swim", "persuade"),
]


# Where two sides roll these, it is an attack, which is no plain opposed test.
_FIGHTING = ["dodge", "parry", *(each.name for each in SKILLS if each.pool is Pool.COMBAT)]


def _tester(prefix: str, *skills: str) -> Side:
    conditions = {word: f"{prefix}conditions={word}" for word in CONDITION_WORDS}
    return skill_side(
        f"{prefix}skill", [*_SKILLS, *skills], **dice_words(f"{prefix}dice"), **conditions
    )


PHRASES = [
    Phrase(
        "test",
        "basics/tests/#grades",
        [roll_side("rolled"), _tester("", *_FIGHTING)],
        needs=[["rolled"], ["skill"]],
        cues=[*_CUES, *_GRADES, "fumble", "fail", "did", "that", D100],
    ),
    Phrase(
        "test",
        "basics/tests/#grades",
        [Side(), _tester("")],
        needs=[[D100], ["skill"]],
        cues=[*_CUES, *_GRADES, "roll", "under", D100],
        roll="Roll",
    ),
    Phrase(
        "test",
        "basics/tests/#opposed",
        [_tester(""), _tester("vs_")],
        needs=[["skill"], ["vs"], ["vs_skill"]],
        cues=[*_CUES, "roll", "opposed", "contest", "win", "who"],
        roll="Roll",
    ),
    Phrase(
        "test",
        "basics/tests/#bonus-and-penalty",
        [_tester("", *_FIGHTING)],
        needs=[["skill"], ["dice", "conditions", GAME]],
        cues=[*_CUES, *_GRADES, "roll"],
        roll="Roll",
    ),
]
