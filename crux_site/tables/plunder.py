"""The tables of Plunder Rating."""

from itertools import groupby, pairwise

from crux_rules.crux.plunder.creatures import CREATURE_TABLE, Creature
from crux_rules.crux.plunder.house_rows import PLUNDER_TABLE, highest_rating
from crux_rules.crux.plunder.rows import Hoard
from crux_rules.crux.plunder.table import GROUP_SIZES
from crux_rules.house_rules import HouseRules, row_key
from crux_site.tables import Rows, marked


def plunder(house: HouseRules) -> Rows:
    rows: list[list[object]] = [["Rating", "Hoard", "Coin", "Enchantments"]]
    for rating in range(highest_rating(house) + 1):
        hoard, row = house.rows(PLUNDER_TABLE)[str(rating)], f"plunder.{rating}"
        coin = ", ".join(map(str, hoard.purses)) or "None"
        money = (f"{row}.{column}" for column in ("cp", "sp", "gp", "goods"))
        items = (f"{row}.{column}" for column in ("minor", "major", "unique"))
        rows.append(
            [
                rating,
                marked(house, hoard.name, f"{row}.hoard"),
                marked(house, coin[0].upper() + coin[1:], *money),
                marked(house, _enchantments(hoard), *items),
            ]
        )
    return rows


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
    listed = sorted(house.rows(CREATURE_TABLE).values(), key=lambda each: (each.rating, each.name))
    return [
        ["Rating", "Creatures (POW)"],
        *(
            [rating, ", ".join(_creature(house, each) for each in rated)]
            for rating, rated in groupby(listed, lambda each: each.rating)
        ),
    ]


def _creature(house: HouseRules, creature: Creature) -> str:
    text = f"{creature.name}{'†' * creature.supernatural} ({creature.pow})"
    return marked(house, text, f"creatures.{row_key(creature.name)}")


def _top_rating(house: HouseRules) -> str:
    highest = highest_rating(house)
    added = [f"plunder.{highest}"] * (highest != highest_rating())
    return marked(house, highest, *added)


TABLES = {"plunder": plunder, "plunder-groups": plunder_groups, "creatures": creatures}
VALUES = {"highest_plunder_rating": _top_rating}
