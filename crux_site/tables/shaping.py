"""The tables of Shaping and Enchanted Items."""

from functools import partial

from calculators.kit.formats import capitalised
from crux_rules.crux.combat.attacks import blocked_by_parry
from crux_rules.crux.combat.weapons import WEAPON_TABLE, Use
from crux_rules.crux.magic import outcomes
from crux_rules.crux.magic.casting import EXPERTISES, Casting
from crux_rules.crux.magic.cells import TECHNIQUE_USES
from crux_rules.crux.magic.defences import IMPACT_SIZES
from crux_rules.crux.magic.dials import (
    DURATIONS,
    RANGES,
    REACHES,
    RITUAL_RATINGS,
    intensity_meaning,
)
from crux_rules.crux.magic.enchantments import Kind
from crux_rules.crux.magic.shaping import (
    ADJUSTMENT_MAGNITUDE,
    TALENT_SHAPING,
    VEILED_DICE,
    Adjustment,
)
from crux_rules.crux.skill_tests.d100 import dice_label
from crux_rules.house_rules import HouseRules
from crux_site.tables import Rows, escaped, span


def item_kinds(house: HouseRules) -> Rows:
    yield "Kind", "How it works", "Bearer's PP"
    commits = "Maximum PP drops by its Magnitude until it is taken off"
    yield Kind.CONTINUOUS.value, "All the time that it is worn or held", commits
    yield Kind.ACTIVATED.value, "Each time it is activated", "Its Magnitude for each use"
    yield Kind.CHARGED.value, "Each use spends one stored charge", "None: the maker has paid"


def techniques(house: HouseRules) -> Rows:
    yield "Technique", "Use it to"
    for each, use in TECHNIQUE_USES.items():
        yield each.value, capitalised(use)


def dials(house: HouseRules) -> Rows:
    yield "Rating", "Intensity", "Range", "Duration", "Reach"
    for rating, others in enumerate(zip(RANGES, DURATIONS, map(", ".join, REACHES), strict=True)):
        yield rating, intensity_meaning(rating), *map(capitalised, others)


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
    yield "Adjustment", "Magnitude", "Needs", "Effect"
    for each in Adjustment:
        magnitude = f"+{ADJUSTMENT_MAGNITUDE}{extras.get(each, '')}"
        yield each.value, magnitude, needs.get(each, "Unmake"), effects[each]


def expertise(house: HouseRules) -> Rows:
    yield "Shaping", "Expertise", "Top Intensity, and Safe", "Cast maximum", "Ritual maximum"
    for each in EXPERTISES:
        yield f"{span(each.skills)}%", each.name, each.safe, each.cast_maximum, each.ritual_maximum


def casting_dice(house: HouseRules) -> Rows:
    rank = EXPERTISES[-1]

    def dice(above: int, ritual: bool) -> str:
        cast = Casting(rank.safe + above, rank, ritual)
        if cast.magnitude > rank.cast_maximum and not ritual:
            return "Not allowed"
        return dice_label(cast.dice) if cast.dice else "No dice"

    yield "Magnitude", "Ordinary cast", "Ritual"
    for above, words in enumerate(("Up to Safe", "One above", "Two above", "Three or more above")):
        yield words, dice(above, ritual=False), dice(above, ritual=True)


def _ritual_from(dial: str, house: HouseRules) -> str:
    return str(RITUAL_RATINGS[dial])


def effects(house: HouseRules) -> Rows:
    yield "Effect", "For each point of Intensity"
    yield "Damage", f"1D{outcomes.DAMAGE_DIE}"
    yield "Healing", f"1D{outcomes.HEALING_DIE}"
    yield "Ward", f"{outcomes.WARD_AP} AP"
    yield "Vitality reserve", f"{outcomes.RESERVE_POINTS} points"


def impact(house: HouseRules) -> Rows:
    shields = [each for each in house.rows(WEAPON_TABLE).values() if each.use is Use.SHIELD]
    shares = ("None", "Half", "All")
    yield "Intensity", "Impact Size", *(escaped(each.name) for each in shields)
    for at, size in IMPACT_SIZES.items():
        yield at, size, *(shares[blocked_by_parry(2, at, each.size)] for each in shields)


VALUES = {f"ritual.{dial.lower()}": partial(_ritual_from, dial) for dial in RITUAL_RATINGS}
TABLES = {
    "casting-dice": casting_dice,
    "impact": impact,
    "item-kinds": item_kinds,
    "techniques": techniques,
    "dials": dials,
    "adjustments": adjustments,
    "expertise": expertise,
    "effects": effects,
}
