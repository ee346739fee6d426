"""The tables of Ships and Sailing."""

from crux_rules.crux.ships import hulls
from crux_rules.crux.ships.hulls import Feature
from crux_rules.crux.skill_tests.d100 import dice_label
from crux_rules.house_rules import HouseRules
from crux_site.tables import Rows


def ship_types(house: HouseRules) -> Rows:
    return [
        [
            "Type",
            "Masts",
            "Crew",
            "Cost (SP)",
            "Manoeuvrability",
            "Knots",
            "Structure",
            "Cargo (tons)",
        ],
        *(
            [
                hull.name,
                hull.masts,
                hull.crew,
                f"{hull.cost:,}",
                dice_label(hull.manoeuvre),
                hull.knots,
                hull.structure,
                hull.cargo,
            ]
            for hull in hulls.HULLS.values()
        ),
    ]


def ship_features(house: HouseRules) -> Rows:
    effects = {
        Feature.ARMOURED: f"{hulls.ARMOURED_AP} AP against every attack",
        Feature.FAST: f"{hulls.FAST_KNOTS} more knot of speed",
        Feature.HEAVY_WEAPONS: (
            f"A hit does {hulls.HEAVY_WEAPON_DAMAGE} in place of {hulls.WEAPON_DAMAGE}"
        ),
        Feature.HIGH_CAPACITY: f"{hulls.HIGH_CAPACITY_PERCENT}% more cargo",
        Feature.MANOEUVRABLE: (
            f"Manoeuvrability one step better, up to {dice_label(hulls.BEST_MANOEUVRE)}"
        ),
        Feature.MARINES: "Room and quarters for as many marines as it has crew",
        Feature.RAM: "Takes no damage in return when it rams",
        Feature.REDUCED_CREW: "Needs half the crew",
    }
    return [["Feature", "Effect"], *([each.value, effects[each]] for each in Feature)]


def crew_quality(house: HouseRules) -> Rows:
    return [
        ["Crew", "Average Sailing", "Captain's dice"],
        *(
            [each.name, f"{each.skills[0]}–{each.skills[-1]}%", dice_label(each.dice)]
            for each in hulls.CREW_QUALITIES
        ),
    ]


TABLES = {"ship-types": ship_types, "ship-features": ship_features, "crew-quality": crew_quality}
