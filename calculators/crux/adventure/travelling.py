"""How far a party goes in a day, and how long a journey takes."""

from fractions import Fraction

from calculators.crux.adventure.topics import Topic, about
from calculators.crux.common import Conditions, Skill
from calculators.kit.answer import (
    Answer,
    Block,
    Figure,
    Line,
    Section,
    Table,
    Tiles,
    Working,
    rule,
)
from calculators.kit.fields import Choice, Inputs, Number, Switch, members
from calculators.kit.fields.layout import Compact
from calculators.kit.formats import counted, decimal, percent
from calculators.kit.saved import CONDITIONS, Slot
from crux_rules.crux.adventuring.travel import (
    KM_A_DAY,
    TERRAIN_PERCENT,
    TIRES,
    Journey,
    Pace,
    Terrain,
)
from crux_rules.crux.skill_tests.d100 import SkillTest, net_dice

PACE_RULE = rule("basics/travel/#pace")
NAVIGATION_RULE = rule("basics/travel/#navigation")

KM = Number("km", "Journey", 1, 100_000, 100, unit="km")
PACE = Choice("pace", "Pace", members(Pace), Pace.MARCH)
TERRAIN = Choice("terrain", "Terrain", members(Terrain), Terrain.ROAD)
LORE = Skill("lore", "Natural Lore", help="The guide's, if the way is uncertain.")
WAYFINDER = Switch("wayfinder", "Has Wayfinder", when=lambda inputs: inputs.given(LORE))
HINDERED = Conditions("guide_conditions", "The guide is", physical=lambda _: False)
GROUP = Compact(
    "The journey", [KM, PACE, TERRAIN, LORE, WAYFINDER, HINDERED], when=about(Topic.TRAVEL)
)
GUIDE = Slot(
    "guide",
    ["character", "npc"],
    {"natural_lore": LORE, "wayfinder": WAYFINDER, CONDITIONS: HINDERED},
    role="Guide",
)


def solve(inputs: Inputs) -> Answer:
    journey, km = Journey(inputs[PACE], inputs[TERRAIN], inputs[WAYFINDER]), inputs[KM]
    a_day = Figure("km_a_day", journey.km_a_day, _km(journey.km_a_day))
    days = Figure("days", journey.days(km), counted(journey.days(km), "day"))
    lines = [Line("A day's travel", a_day, PACE_RULE), Line("On a known route", days, PACE_RULE)]
    working = [
        Line(journey.pace.value, f"{KM_A_DAY[journey.pace]} km a day", PACE_RULE),
        Line(journey.terrain.value, f"{TERRAIN_PERCENT[journey.terrain]}%", PACE_RULE),
        Line("Fatigue test each day", TIRES.get(journey.pace, "None"), PACE_RULE),
    ]
    blocks: list[Block] = [Tiles(lines), Working(working)]
    if inputs.given(LORE):
        blocks.append(
            _navigation(journey, SkillTest(inputs[LORE], net_dice(HINDERED.dice(inputs))))
        )
    return Answer(f"{km:,} km takes {days.text}, at {a_day.text} a day", blocks, "Journey", lines)


def _km(distance: Fraction) -> str:
    return f"{decimal(distance)} km"


def _navigation(journey: Journey, test: SkillTest) -> Section:
    rows = [
        [grade.label, percent(chance), _km(km) if (km := journey.km_after(grade)) else "Lost"]
        for grade, chance in test.odds().items()
    ]
    mean = journey.mean_km(test)
    lines = [Line("Wayfinder", "a Fumble is only a Failure", NAVIGATION_RULE)] * journey.wayfinder
    lines.append(Line("Mean for a day", Figure("mean_km", mean, _km(mean)), NAVIGATION_RULE))
    table = Table(["Natural Lore", "Chance", "That day"], rows)
    return Section("Finding the way", [table, Working(lines)])
