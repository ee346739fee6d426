"""The tables of Ships and Sailing."""

from calculators.kit.formats import decimal
from crux_rules.crux.ships import hulls
from crux_rules.crux.ships.hulls import Feature, Hull, Ship
from crux_rules.crux.skill_tests.d100 import dice_label
from crux_rules.house_rules import HouseRules
from crux_site.tables import Rows, marked


def ship_types(house: HouseRules) -> Rows:
    head = ["Type", "Masts", "Crew", "Cost (SP)", "Manoeuvrability", "Knots", "Structure"]
    rows = (_hull_row(house, hull) for hull in house.rows(hulls.HULLS).values())
    return [[*head, "Cargo (tons)"], *rows]


def _hull_row(house: HouseRules, hull: Hull) -> list[str]:
    cells = {column: f"{value:,}" for column, value in hulls.HULLS.cells(hull).items()}
    cells["manoeuvre"] = dice_label(hull.manoeuvre)
    if len(hull.mast_choices) > 1:
        cells["masts"] += " or more"
    path = f"{hulls.HULLS.name}.{hull.key}"
    if hull.name not in hulls.HULLS.book:
        return [marked(house, hull.name, path), *cells.values()]
    return [hull.name, *(marked(house, text, f"{path}.{column}") for column, text in cells.items())]


def ship_features(house: HouseRules) -> Rows:
    armour = marked(house, f"{house.number(hulls.ARMOURED_AP)} AP", hulls.ARMOURED_AP.name)
    capacity = marked(house, f"{house.number(hulls.HIGH_CAPACITY)}%", hulls.HIGH_CAPACITY.name)
    effects = {
        Feature.ARMOURED: f"{armour} against every attack",
        Feature.FAST: f"{hulls.FAST_KNOTS} more knot of speed",
        Feature.HEAVY_WEAPONS: (
            f"A hit does {hulls.HEAVY_WEAPON_DAMAGE} in place of {hulls.WEAPON_DAMAGE}"
        ),
        Feature.HIGH_CAPACITY: f"{capacity} more cargo",
        Feature.MANOEUVRABLE: (
            f"Manoeuvrability one step better, up to {dice_label(hulls.BEST_MANOEUVRE)}"
        ),
        Feature.MARINES: "Room and quarters for as many marines as it has crew",
        Feature.RAM: "Takes no damage in return when it rams",
        Feature.REDUCED_CREW: "Needs half the crew",
    }
    return [["Feature", "Effect"], *([each.value, effects[each]] for each in Feature)]


def crew_quality(house: HouseRules) -> Rows:
    yield "Crew", "Average Sailing", "Captain's dice"
    for each in hulls.CREW_QUALITIES:
        yield each.name, f"{each.skills[0]}–{each.skills[-1]}%", dice_label(each.dice)


def roomy_sloop_tons(house: HouseRules) -> str:
    sloop = Ship(hulls.SLOOP.masts, frozenset({Feature.HIGH_CAPACITY}), house=house)
    return marked(house, decimal(sloop.hold, 2), "hulls.sloop.cargo", hulls.HIGH_CAPACITY.name)


VALUES = {"roomy_sloop_tons": roomy_sloop_tons}
TABLES = {"ship-types": ship_types, "ship-features": ship_features, "crew-quality": crew_quality}
