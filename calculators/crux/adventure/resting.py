"""How long healing takes, and what one rest gives back."""

from calculators.crux.adventure.topics import HP, HP_LEFT, USUAL_SCORE, Topic, about, present, score
from calculators.crux.talents import reminders
from calculators.kit.answer import (
    Answer,
    Block,
    Figure,
    Line,
    Note,
    Section,
    Tiles,
    Working,
    rule,
    ruling,
    whole,
)
from calculators.kit.fields import Choice, Inputs, Number, Switch, members
from calculators.kit.fields.layout import Compact
from calculators.kit.formats import counted
from crux_rules.crux.adventuring import recovery
from crux_rules.crux.adventuring.recovery import FULL_REST_HOURS, Patient, Wound
from crux_rules.crux.characters.races import HIGHEST_SCORE
from crux_rules.crux.characters.talents import FIELD_SURGEON

HEALING_RULE = rule("basics/healing/#natural")
REST_RULE = rule("basics/healing/#rest")
SURGERY_RULE = rule("basics/healing/#surgery")

CON = score("CON")
WOUND = Choice("wound", "Wound", members(Wound), Wound.NONE)
SURGEON = Switch(
    "field_surgeon", "By a Field Surgeon", when=lambda inputs: inputs[WOUND] is Wound.HAD_SURGERY
)
HOURS = Number("hours", "Hours of rest", 0, 10_000, FULL_REST_HOURS, step=1)
PP = Number("pp", "Maximum PP", 0, HIGHEST_SCORE, USUAL_SCORE, step=1)
PP_LEFT = Number("pp_left", "PP now", 0, HIGHEST_SCORE, step=1)
GROUPS = [
    Compact("Hit Points", [HP, HP_LEFT], when=about(Topic.REST, Topic.FALL)),
    Compact("The rest", [CON, WOUND, SURGEON, PP, PP_LEFT, HOURS], when=about(Topic.REST)),
]


def solve(inputs: Inputs) -> Answer:
    hp, pp = present(inputs, HP_LEFT, HP), present(inputs, PP_LEFT, PP)
    patient = Patient(
        inputs[CON],
        hp,
        inputs[HP],
        inputs[WOUND],
        pp,
        inputs[PP],
        tired=True,
        field_surgeon=inputs[SURGEON],
    )
    lines = [Line("HP a day", whole("hp_a_day", recovery.hp_a_day(patient.con)), HEALING_RULE)]
    notes: list[Block] = []
    if patient.wound is Wound.AWAITS_SURGERY:
        headline = "No HP come back until Surgery"
        wait = counted(patient.after_surgery().days_to_heal or 0, "day")
        text = f"Surgery gives {recovery.SURGERY_HP} HP, and full health then takes {wait}."
        notes.append(Note(text, SURGERY_RULE, "warning"))
    else:
        days = _days("days_to_heal", patient.days_to_heal or 0)
        headline = f"Full HP in {days.text}" if days.value else "Already at full HP"
        lines.append(Line("Full HP in", days, HEALING_RULE))
    if patient.wound is Wound.HAD_SURGERY and patient.days_wounded is not None:
        wounded = _days("days_wounded", patient.days_wounded)
        lines.append(Line("Wounded ends in", wounded, SURGERY_RULE))
        if patient.field_surgeon:
            notes += reminders([FIELD_SURGEON])
    title = f"After {counted(inputs[HOURS], 'hour')} of rest"
    return Answer(
        headline,
        [Tiles(lines), *notes, Section(title, [_after(patient, inputs[HOURS])])],
        name="Rest",
        summary=lines,
        blanks={HP_LEFT.name: patient.max_hp, PP_LEFT.name: patient.max_pp},
    )


def _days(name: str, days: int) -> Figure:
    return Figure(name, days, counted(days, "day"))


def _after(patient: Patient, hours: int) -> Working:
    after, needed = patient.rested(hours), recovery.hours_to_clear_fatigue(patient.con)
    fatigue = Figure("fatigue_hours", needed, counted(needed, "hour"))
    return Working(
        [
            Line("HP", Figure("hp_after", after.hp, f"{after.hp} of {after.max_hp}"), HEALING_RULE),
            Line("PP", Figure("pp_after", after.pp, f"{after.pp} of {after.max_pp}"), REST_RULE),
            Line("Clearing Fatigue takes", fatigue, REST_RULE),
            Line("Any Fatigue", "remains" if after.tired else "is gone", REST_RULE),
            Line("A full rest", "Yes" if hours >= FULL_REST_HOURS else "No", ruling("full-rest")),
        ]
    )
