"""The working for a ship's cost, crew, cargo and handling."""

from collections.abc import Iterator

from calculators.crux.ship.parts import hull_source
from calculators.kit.answer import Line, Section, Working, rule, ruling
from calculators.kit.answer.house_rules import house_source, number_source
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
RAM_RULE = rule("gm-tools/ships-and-sailing/#ram")
WEAPON_RULE = rule("gm-tools/ships-and-sailing/#weapons")


def working(ship: Ship) -> list[Section]:
    parts = {
        "Cost": _cost_lines(ship),
        "Crew": _crew_lines(ship),
        "Cargo": _cargo_lines(ship),
        "Handling and fighting": _handling_lines(ship),
    }
    return [Section(title, [Working(list(lines))], "folded") for title, lines in parts.items()]


def _cost_lines(ship: Ship) -> Iterator[Line]:
    yield Line(f"{ship.hull.name} hull", f"{ship.hull.cost:,} SP", hull_source(ship, "cost"))
    surcharge = number_source(ship.house, FEATURE_SURCHARGE)
    for place, feature in enumerate(each for each in Feature if each in ship.features):
        if place:
            yield Line(feature.value, f"+{ship.extra_feature_cost:,} SP", surcharge)
        else:
            yield Line(f"{feature.value}, the first feature", "free", ruling("first-feature"))
    if ship.weapons:
        yield Line(f"Weapons {ship.weapons}%", "no silver", ruling("weapons-price"))
    yield Line("Total", f"{ship.cost:,} SP", total=True)


def _crew_lines(ship: Ship) -> Iterator[Line]:
    yield Line("Sailors", str(ship.hull.crew), hull_source(ship, "crew"))
    if Feature.REDUCED_CREW in ship.features:
        yield Line("Reduced crew", str(ship.sailors - ship.hull.crew), ruling("crew"))
    if ship.weapons:
        yield Line(f"Gunners for {ship.weapons}%", f"+{ship.gunners}", WEAPON_RULE)
    yield Line("Total", str(ship.crew), total=True)
    if ship.marines:
        yield Line("Marines, as many again", str(ship.marines), ruling("crew"))


def _cargo_lines(ship: Ship) -> Iterator[Line]:
    yield Line("Hold", counted(ship.hull.cargo, "ton"), hull_source(ship, "cargo"))
    if Feature.HIGH_CAPACITY in ship.features:
        extra = f"+{decimal(ship.hold - ship.hull.cargo)}"
        source = house_source(ship.house, HIGH_CAPACITY.name, otherwise=ruling("cargo"))
        yield Line(f"High capacity, {ship.house.number(HIGH_CAPACITY)}%", extra, source)
    if ship.weapons:
        yield Line(f"Weapons {ship.weapons}%", f"-{ship.weapon_tons}", WEAPON_RULE)
    yield Line("Left", counted(ship.cargo, "ton"), total=True)


def _handling_lines(ship: Ship) -> Iterator[Line]:
    hull, house = ship.hull, ship.house
    yield Line("The hull's speed", counted(hull.knots, "knot"), hull_source(ship, "knots"))
    if Feature.FAST in ship.features:
        yield Line("Fast", f"{ship.knots} knots", FEATURE_RULE)
    rate = f"{house.number(MILES_A_KNOT)} miles a day a knot"
    yield Line(rate, f"{ship.miles_a_day} miles", number_source(house, MILES_A_KNOT))
    dice = dice_label(hull.manoeuvre)
    yield Line("The hull's manoeuvrability", dice, hull_source(ship, "manoeuvre"))
    if Feature.MANOEUVRABLE in ship.features:
        yield Line("Manoeuvrable", dice_label(ship.manoeuvre), FEATURE_RULE)
    yield Line("The hull's structure", str(hull.structure), hull_source(ship, "structure"))
    if Feature.ARMOURED in ship.features:
        yield Line("Armoured", f"{ship.armour} AP", number_source(house, ARMOURED_AP))
    masts = hull_source(ship, "masts", otherwise=RAM_RULE)
    source = ruling("more-masts") if ship.masts > hull.masts else masts
    yield Line(f"A ram with {counted(ship.masts, 'mast')}", str(ship.ram_damage), source)
    recoil = "none" if Feature.RAM in ship.features else "half"
    yield Line("Ram damage taken in return", recoil, RAM_RULE)
