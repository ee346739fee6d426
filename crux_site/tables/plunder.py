"""The tables of Plunder Rating."""

from itertools import groupby, pairwise

from crux_rules.crux.plunder.creatures import CREATURES
from crux_rules.crux.plunder.table import GROUP_SIZES, HOARDS, Hoard
from crux_rules.house_rules import HouseRules
from crux_site.tables import Rows


def plunder(house: HouseRules) -> Rows:
    return [
        ["Rating", "Hoard", "Coin", "Enchantments"],
        *(
            [rating, hoard.name, ", ".join(map(str, hoard.purses)) or "None", _enchantments(hoard)]
            for rating, hoard in HOARDS.items()
        ),
    ]


def _enchantments(hoard: Hoard) -> str:
    finds = [*map(str, hoard.finds), *["one unique item"] * hoard.unique_item]
    return "; ".join(finds) or "None"


def plunder_groups(house: HouseRules) -> Rows:
    sizes = [f"{smaller + 1}–{largest}" for smaller, largest in pairwise(GROUP_SIZES)]
    sizes.append(f"More than {GROUP_SIZES[-1]}")
    return [
        ["Group size", "Rating increase"],
        *([size, f"+{increase}"] for increase, size in enumerate(sizes, 1)),
    ]


def creatures(house: HouseRules) -> Rows:
    return [
        ["Rating", "Creatures (POW)"],
        *(
            [rating, ", ".join(f"{each.name} ({each.pow})" for each in rated)]
            for rating, rated in groupby(CREATURES.values(), lambda each: each.rating)
        ),
    ]


TABLES = {"plunder": plunder, "plunder-groups": plunder_groups, "creatures": creatures}
