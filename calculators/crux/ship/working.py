"""The working for a ship's cost, crew, cargo and handling."""

from calculators.crux.ship.parts import hull_source
from calculators.kit.answer import Line, Section, Working, rule, ruling
from calculators.kit.answer.house_rules import house_source
from calculators.kit.formats import counted, decimal
from crux_rules.crux.ships.hulls import (
    ARMOURED_AP,
    FEATURE_SURCHARGE,
    HIGH_CAPACITY,
    MILES_A_KNOT,
    Feature,
    Ship,
)
from crux_rules.crux.skill_tests.d100 import dice_label

FEATURE_RULE = rule("gm-tools/ships-and-sailing/#features")
WEAPON_RULE = rule("gm-tools/ships-and-sailing/#weapons")


def working(ship: Ship) -> list[Section]:
    parts = {
        "Cost": _cost_lines(ship),
        "Crew": _crew_lines(ship),
        "Cargo": _cargo_lines(ship),
        "Handling and fighting": _handling_lines(ship),
    }
    return [Section(title, [Working(lines)], "folded") for title, lines in parts.items()]


def _cost_lines(ship: Ship) -> list[Line]:
    lines = [Line(f"{ship.hull.name} hull", f"{ship.hull.cost:,} SP", hull_source(ship, "cost"))]
    surcharge = house_source(ship.house, FEATURE_SURCHARGE.name, otherwise=FEATURE_RULE)
    for place, feature in enumerate(each for each in Feature if each in ship.features):
        if place:
            lines.append(Line(feature.value, f"+{ship.extra_feature_cost:,} SP", surcharge))
        else:
            lines.append(
                Line(f"{feature.value}, the first feature", "free", ruling("first-feature"))
            )
    if ship.weapons:
        lines.append(Line(f"Weapons {ship.weapons}%", "no silver", ruling("weapons-price")))
    return [*lines, Line("Total", f"{ship.cost:,} SP", total=True)]


def _crew_lines(ship: Ship) -> list[Line]:
    lines = [Line("Sailors", str(ship.hull.crew), hull_source(ship, "crew"))]
    if Feature.REDUCED_CREW in ship.features:
        lines.append(Line("Reduced crew", str(ship.sailors - ship.hull.crew), ruling("crew")))
    if ship.weapons:
        lines.append(Line(f"Gunners for {ship.weapons}%", f"+{ship.gunners}", WEAPON_RULE))
    lines.append(Line("Total", str(ship.crew), total=True))
    if ship.marines:
        lines.append(Line("Marines, as many again", str(ship.marines), ruling("crew")))
    return lines


def _cargo_lines(ship: Ship) -> list[Line]:
    lines = [Line("Hold", counted(ship.hull.cargo, "ton"), hull_source(ship, "cargo"))]
    if Feature.HIGH_CAPACITY in ship.features:
        extra = f"+{decimal(ship.hold - ship.hull.cargo)}"
        source = house_source(ship.house, HIGH_CAPACITY.name, otherwise=ruling("cargo"))
        lines.append(Line(f"High capacity, {ship.house.number(HIGH_CAPACITY)}%", extra, source))
    if ship.weapons:
        lines.append(Line(f"Weapons {ship.weapons}%", f"-{ship.weapon_tons}", WEAPON_RULE))
    return [*lines, Line("Left", counted(ship.cargo, "ton"), total=True)]


def _handling_lines(ship: Ship) -> list[Line]:
    hull, house = ship.hull, ship.house
    lines = [Line("The hull's speed", counted(hull.knots, "knot"), hull_source(ship, "knots"))]
    if Feature.FAST in ship.features:
        lines.append(Line("Fast", f"{ship.knots} knots", FEATURE_RULE))
    travel = rule("gm-tools/ships-and-sailing/#travel")
    lines += [
        Line(
            f"{house.number(MILES_A_KNOT)} miles a day a knot",
            f"{ship.miles_a_day} miles",
            house_source(house, MILES_A_KNOT.name, otherwise=travel),
        ),
        Line(
            "The hull's manoeuvrability", dice_label(hull.manoeuvre), hull_source(ship, "manoeuvre")
        ),
    ]
    if Feature.MANOEUVRABLE in ship.features:
        lines.append(Line("Manoeuvrable", dice_label(ship.manoeuvre), FEATURE_RULE))
    lines.append(Line("The hull's structure", str(hull.structure), hull_source(ship, "structure")))
    if Feature.ARMOURED in ship.features:
        source = house_source(house, ARMOURED_AP.name, otherwise=FEATURE_RULE)
        lines.append(Line("Armoured", f"{ship.armour} AP", source))
    ramming = rule("gm-tools/ships-and-sailing/#ram")
    masts = hull_source(ship, "masts", otherwise=ramming)
    return [
        *lines,
        Line(
            f"A ram with {counted(ship.masts, 'mast')}",
            str(ship.ram_damage),
            ruling("more-masts") if ship.masts > hull.masts else masts,
        ),
        Line(
            "Ram damage taken in return",
            "none" if Feature.RAM in ship.features else "half",
            ramming,
        ),
    ]
