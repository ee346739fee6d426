"""The tables of Plunder Rating."""

from itertools import groupby, pairwise

from calculators.kit.formats import capitalised
from crux_rules.crux.creatures.profiles import Creature
from crux_rules.crux.creatures.table import CREATURE_TABLE, creature_address
from crux_rules.crux.plunder.house_rows import PLUNDER_TABLE, highest_rating
from crux_rules.crux.plunder.table import GROUP_SIZES
from crux_rules.house_rules import HouseRules, row_key
from crux_site.tables import Rows, marked


def plunder(house: HouseRules) -> Rows:
    yield "Rating", "Hoard", "Coin", "Enchantments"
    for rating in range(highest_rating(house) + 1):
        hoard, row = house.rows(PLUNDER_TABLE)[str(rating)], f"plunder.{rating}"
        coin = capitalised(", ".join(map(str, hoard.purses)) or "None")
        finds = "; ".join([*map(str, hoard.finds), *["one unique item"] * hoard.unique_item])
        money = (f"{row}.{column}" for column in ("cp", "sp", "gp", "goods"))
        items = (f"{row}.{column}" for column in ("minor", "major", "unique"))
        name = marked(house, hoard.name, f"{row}.hoard")
        yield rating, name, marked(house, coin, *money), marked(house, finds or "None", *items)


def plunder_groups(house: HouseRules) -> Rows:
    yield "Group size", "Rating increase"
    for increase, (smaller, largest) in enumerate(pairwise(GROUP_SIZES), 1):
        yield f"{smaller + 1}–{largest}", f"+{increase}"
    yield f"More than {GROUP_SIZES[-1]}", f"+{len(GROUP_SIZES)}"


def creatures(house: HouseRules) -> Rows:
    listed = sorted(house.rows(CREATURE_TABLE).values(), key=lambda each: (each.rating, each.name))
    yield "Rating", "Creatures (POW)"
    for rating, rated in groupby(listed, lambda each: each.rating):
        yield rating, ", ".join(_creature(house, each) for each in rated)


def _creature(house: HouseRules, creature: Creature) -> str:
    text = f"{creature.name}{'†' * creature.supernatural} ({creature.pow})"
    path = f"creatures.{row_key(creature.name)}"
    if house.changes(path):
        return marked(house, text, path)
    return f"[{text}](../{creature_address(creature).replace('/#', '.md#')})"


def _top_rating(house: HouseRules) -> str:
    highest = highest_rating(house)
    added = [f"plunder.{highest}"] * (highest != highest_rating())
    return marked(house, highest, *added)


TABLES = {"plunder": plunder, "plunder-groups": plunder_groups, "creatures": creatures}
VALUES = {"highest_plunder_rating": _top_rating}
