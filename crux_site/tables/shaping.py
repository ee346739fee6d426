"""The tables of Shaping and Enchanted Items."""

from crux_rules.crux.magic import outcomes
from crux_rules.crux.magic.casting import EXPERTISES
from crux_rules.crux.magic.cells import TECHNIQUE_USES
from crux_rules.crux.magic.dials import DURATIONS, RANGES, REACHES, intensity_meaning
from crux_rules.crux.magic.enchantments import Kind
from crux_rules.crux.magic.shaping import (
    ADJUSTMENT_MAGNITUDE,
    TALENT_SHAPING,
    VEILED_DICE,
    Adjustment,
)
from crux_rules.crux.skill_tests.d100 import dice_label
from crux_rules.house_rules import HouseRules
from crux_site.tables import Rows


def _capitalised(text: str) -> str:
    return text[0].upper() + text[1:]


def item_kinds(house: HouseRules) -> Rows:
    return [
        ["Kind", "How it works", "Bearer's PP"],
        [
            Kind.CONTINUOUS.value,
            "All the time that it is worn or held",
            "Maximum PP drops by its Magnitude until it is taken off",
        ],
        [Kind.ACTIVATED.value, "Each time it is activated", "Its Magnitude for each use"],
        [Kind.CHARGED.value, "Each use spends one stored charge", "None: the maker has paid"],
    ]


def techniques(house: HouseRules) -> Rows:
    return [
        ["Technique", "Use it to"],
        *([each.value, _capitalised(use)] for each, use in TECHNIQUE_USES.items()),
    ]


def dials(house: HouseRules) -> Rows:
    meanings = enumerate(zip(RANGES, DURATIONS, map(", ".join, REACHES), strict=True))
    return [
        ["Rating", "Intensity", "Range", "Duration", "Reach"],
        *([at, intensity_meaning(at), *map(_capitalised, others)] for at, others in meanings),
    ]


def adjustments(house: HouseRules) -> Rows:
    extras = {Adjustment.INDIRECT: " a barrier", Adjustment.TRIGGER: ", plus the wait"}
    effects = {
        Adjustment.DIRECT: (
            "Skips mundane armour. Chosen targets only, never an area. "
            "Unmake·Spirit damage is always Direct, and pays for it"
        ),
        Adjustment.SELECTIVE: "Spares the subjects you choose in an area",
        Adjustment.INDIRECT: "Works past barriers, where the Form allows",
        Adjustment.VEILED: f"Hides the Tell, at {dice_label(VEILED_DICE)} to cast",
        Adjustment.TRIGGER: "Waits for an event. Rate the wait as a Duration. Never Continuous",
        Adjustment.CONFLUENCE: "Joins exactly two cells, so has at least two outcomes",
    }
    needs = {each: f"Its Talent, Shaping {skill}%" for each, skill in TALENT_SHAPING.items()}
    return [
        ["Adjustment", "Magnitude", "Needs", "Effect"],
        *(
            [
                each.value,
                f"+{ADJUSTMENT_MAGNITUDE}{extras.get(each, '')}",
                needs.get(each, "Unmake"),
                effects[each],
            ]
            for each in Adjustment
        ),
    ]


def expertise(house: HouseRules) -> Rows:
    return [
        ["Shaping", "Expertise", "Top Intensity, and Safe", "Cast maximum", "Ritual maximum"],
        *(
            [_span(each.skills), each.name, each.safe, each.cast_maximum, each.ritual_maximum]
            for each in EXPERTISES
        ),
    ]


def _span(skills: range) -> str:
    return f"{skills[0]}–{skills[-1]}%" if len(skills) > 1 else f"{skills[0]}%"


def effects(house: HouseRules) -> Rows:
    return [
        ["Effect", "For each point of Intensity"],
        ["Damage", f"1D{outcomes.DAMAGE_DIE}"],
        ["Healing", f"1D{outcomes.HEALING_DIE}"],
        ["Ward", f"{outcomes.WARD_AP} AP"],
        ["Vitality reserve", f"{outcomes.RESERVE_POINTS} points"],
    ]


TABLES = {
    "item-kinds": item_kinds,
    "techniques": techniques,
    "dials": dials,
    "adjustments": adjustments,
    "expertise": expertise,
    "effects": effects,
}
