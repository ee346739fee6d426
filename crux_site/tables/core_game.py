"""The tables of The Core Game."""

from crux_rules.core.contests import CONTESTS
from crux_rules.core.fatigue import EFFECTS, HOUR, Fatigue, Pace
from crux_rules.core.grades import Grade, Scaling
from crux_rules.core.objects import OBJECTS
from crux_rules.house_rules import HouseRules
from crux_site.tables import Rows

NO_EFFECT = "—"


def grades(house: HouseRules) -> Rows:
    yield "Grade", "Multiplier", "Flat"
    for grade in Grade:
        yield grade.label, Scaling().describe(grade), Scaling(flat=True).describe(grade)


def fatigue(house: HouseRules) -> Rows:
    yield "Level", "Skills", "Movement", "Initiative", "Action Points", "Recovery Period"
    for level in Fatigue:
        yield level.label, *_penalties(level), _period(level)


def _penalties(level: Fatigue) -> list[str]:
    effects = EFFECTS[level]
    blank = NO_EFFECT if level.can_act or level is Fatigue.DEAD else "None"
    pace = effects.movement
    return [
        blank if effects.grade is None else effects.grade.label,
        pace.value if isinstance(pace, Pace) else f"{pace} m" if pace else blank,
        str(effects.initiative or blank),
        str(effects.action_points or blank),
    ]


def _period(level: Fatigue) -> str:
    if level is Fatigue.DEAD:
        return "Never"
    minutes = EFFECTS[level].period
    if not minutes:
        return NO_EFFECT
    return f"{minutes} minutes" if minutes < HOUR else f"{minutes // HOUR} hours"


def contests(house: HouseRules) -> Rows:
    yield "Situation", "Roll", "Against"
    for situation, pair in CONTESTS.items():
        yield situation.value, pair.skill, pair.against


def objects(house: HouseRules) -> Rows:
    yield "Object", "Armor Points", "Hit Points"
    for name, thing in OBJECTS.items():
        yield name, thing.ap, thing.hp


TABLES = {
    "core-grades": grades,
    "core-fatigue": fatigue,
    "core-contests": contests,
    "core-objects": objects,
}
