"""Fits out a ship."""

from calculators.crux.ship.parts import SHIP, fight_link, overloading_notes, structure_tracker
from calculators.kit.answer import (
    Actions,
    Answer,
    Figure,
    Line,
    Link,
    Note,
    Section,
    Tiles,
    Working,
    rule,
    ruling,
    whole,
)
from calculators.kit.calculator import Calculator, Group
from calculators.kit.crux_parts import dice_figure, legal_line
from calculators.kit.fields import Inputs
from calculators.kit.formats import counted, decimal
from crux_rules.crux.ships.hulls import HIGH_CAPACITY_PERCENT, MILES_A_KNOT, Feature, Ship
from crux_rules.crux.skill_tests.d100 import dice_label

# A voyage needs a distance, so the link brings one to start from.
SAMPLE_MILES = 600

HULL_RULE = rule("gm-tools/ships-and-sailing/#ship-types")
FEATURE_RULE = rule("gm-tools/ships-and-sailing/#features")
WEAPON_RULE = rule("gm-tools/ships-and-sailing/#weapons")


def solve(inputs: Inputs) -> Answer:
    ship = SHIP.ship(inputs)
    cost = Line("Cost", Figure("cost", ship.cost, f"{ship.cost:,} SP"))
    crew = Line("Crew", whole("crew", ship.crew))
    cargo = Line("Cargo left", Figure("cargo", ship.cargo, counted(ship.cargo, "ton")))
    speed = Line("Speed", Figure("speed", ship.knots, f"{ship.knots} knots"))
    structure = Line("Structure", whole("structure", ship.structure))
    hit = f"{ship.weapon_damage} at {ship.weapons}%" if ship.weapons else "unarmed"
    tiles = [
        cost,
        crew,
        Line("Marines", whole("marines", ship.marines)),
        cargo,
        speed,
        Line("Miles a day", whole("miles_a_day", ship.miles_a_day)),
        structure,
        Line("Manoeuvrability", dice_figure("manoeuvre", ship.manoeuvre)),
        Line("Armour", Figure("armour", ship.armour, f"{ship.armour} AP")),
        Line("Weapon damage", Figure("weapon_damage", str(ship.weapon_damage), hit)),
        Line("Ram damage", Figure("ram_damage", str(ship.ram_damage), str(ship.ram_damage))),
        legal_line(ship.breaches()),
    ]
    hold = "overloaded" if ship.breaches() else f"{counted(ship.cargo, 'ton')} free"
    return Answer(
        headline=f"{ship.hull.name}: {ship.cost:,} SP, crew {ship.crew}, {hold}",
        blocks=[
            *_notes(ship),
            Tiles(tiles),
            _onward(ship),
            Section("Cost", [Working(_cost_lines(ship))]),
            Section("Crew", [Working(_crew_lines(ship))]),
            Section("Cargo", [Working(_cargo_lines(ship))]),
            Section("Handling and fighting", [Working(_handling_lines(ship))]),
        ],
        name=ship.hull.name,
        summary=[cost, crew, structure, speed, cargo, Line("Weapons", hit)],
        trackers=[structure_tracker("structure", "Structure", ship, ship.structure)],
    )


def _notes(ship: Ship) -> list[Note]:
    notes = overloading_notes(ship)
    for feature, reason in ship.wasted_features().items():
        notes.append(Note(f"{feature.value} is wasted: {reason}.", FEATURE_RULE, "warning"))
    if not ship.features:
        reminder = "Every ship has one special feature, and the first is free. Pick one."
        notes.append(Note(reminder, ruling("first-feature"), "warning"))
    return notes


def _onward(ship: Ship) -> Actions:
    voyage = {**SHIP.spell(ship), "miles": str(SAMPLE_MILES)}
    return Actions([Link("Sail this ship", "voyage", voyage), fight_link(ship, {})])


def _cost_lines(ship: Ship) -> list[Line]:
    lines = [Line(f"{ship.hull.name} hull", f"{ship.hull.cost:,} SP", HULL_RULE)]
    for place, feature in enumerate(each for each in Feature if each in ship.features):
        if place:
            lines.append(Line(feature.value, f"+{ship.extra_feature_cost:,} SP", FEATURE_RULE))
        else:
            lines.append(
                Line(f"{feature.value}, the first feature", "free", ruling("first-feature"))
            )
    if ship.weapons:
        lines.append(Line(f"Weapons {ship.weapons}%", "no silver", ruling("weapons-price")))
    return [*lines, Line("Total", f"{ship.cost:,} SP", total=True)]


def _crew_lines(ship: Ship) -> list[Line]:
    lines = [Line("Sailors", str(ship.hull.crew), HULL_RULE)]
    if Feature.REDUCED_CREW in ship.features:
        lines.append(Line("Reduced crew", str(ship.sailors - ship.hull.crew), ruling("crew")))
    if ship.weapons:
        lines.append(Line(f"Gunners for {ship.weapons}%", f"+{ship.gunners}", WEAPON_RULE))
    lines.append(Line("Total", str(ship.crew), total=True))
    if ship.marines:
        lines.append(Line("Marines, as many again", str(ship.marines), ruling("crew")))
    return lines


def _cargo_lines(ship: Ship) -> list[Line]:
    lines = [Line("Hold", counted(ship.hull.cargo, "ton"), HULL_RULE)]
    if Feature.HIGH_CAPACITY in ship.features:
        extra = f"+{decimal(ship.hold - ship.hull.cargo)}"
        lines.append(Line(f"High capacity, {HIGH_CAPACITY_PERCENT}%", extra, ruling("cargo")))
    if ship.weapons:
        lines.append(Line(f"Weapons {ship.weapons}%", f"-{ship.weapon_tons}", WEAPON_RULE))
    return [*lines, Line("Left", counted(ship.cargo, "ton"), total=True)]


def _handling_lines(ship: Ship) -> list[Line]:
    lines = [Line("The hull's speed", f"{ship.hull.knots} knots", HULL_RULE)]
    if Feature.FAST in ship.features:
        lines.append(Line("Fast", f"{ship.knots} knots", FEATURE_RULE))
    travel = rule("gm-tools/ships-and-sailing/#travel")
    lines.append(Line(f"{MILES_A_KNOT} miles a day a knot", f"{ship.miles_a_day} miles", travel))
    lines.append(Line("The hull's manoeuvrability", dice_label(ship.hull.manoeuvre), HULL_RULE))
    if Feature.MANOEUVRABLE in ship.features:
        lines.append(Line("Manoeuvrable", dice_label(ship.manoeuvre), FEATURE_RULE))
    recoil = "none" if Feature.RAM in ship.features else "half"
    ramming = rule("gm-tools/ships-and-sailing/#manoeuvres")
    return [*lines, Line("Ram damage taken in return", recoil, ramming)]


CALCULATOR = Calculator(
    name="ship",
    groups=[Group("The ship", SHIP.all)],
    solve=solve,
    example={"masts": "2", "features": "armoured,fast,high-capacity", "weapons": "50"},
    presets={
        "Smuggler's sloop": {"masts": "1", "features": "fast", "weapons": "10"},
        "Pirate brig": {"masts": "2", "features": "marines,ram", "weapons": "60"},
        "Merchantman": {"masts": "3", "features": "high-capacity,reduced-crew"},
        "Warship": {"masts": "3", "features": "armoured,heavy-weapons,marines", "weapons": "100"},
    },
)
