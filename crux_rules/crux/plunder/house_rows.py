"""The plunder table as house rules change and extend it."""

from crux_rules.crux.magic.enchantments import ItemGrade
from crux_rules.crux.plunder.rows import HOARDS, Coin, Find, Hoard, Purse
from crux_rules.errors import RulesError
from crux_rules.house_rules import BOOK, Cells, Column, HouseRules, HouseTable
from crux_rules.reading.dice import parse_dice

MOST_HOUSE_RATING = 20
MOST_HOUSE_ITEMS = 50
_NONE = "0"


def _cells(hoard: Hoard) -> Cells:
    cells: dict[str, object] = {name: column.default for name, column in _COLUMNS.items()}
    cells |= {"hoard": hoard.name, "unique": hoard.unique_item}
    for purse in hoard.purses:
        cells |= {purse.coin.name.lower(): purse.dice.notation, "goods": purse.goods}
    for find in hoard.finds:
        values = find.count.notation, find.percent, find.pow_times, find.supernatural_only
        cells |= {f"{find.grade.value}.{k}": v for k, v in zip(_FIND_KEYS, values, strict=True)}
    return cells


def _hoard(rating: str, cells: Cells) -> Hoard:
    if rating not in map(str, range(MOST_HOUSE_RATING + 1)):
        raise RulesError(f"Name a plunder row by its rating, from 0 to {MOST_HOUSE_RATING}.")
    purses = [Purse(parse_dice(cells[coin.name.lower()]), coin, cells["goods"]) for coin in Coin]
    finds = []
    for grade in ItemGrade:
        count, *chance = (cells[f"{grade.value}.{key}"] for key in _FIND_KEYS)
        finds.append(Find(grade, parse_dice(count), *chance))
    for dice in [*(each.dice for each in purses), *(each.count for each in finds)]:
        if dice.lowest < 0:
            raise RulesError(f"{dice} can roll less than nothing. Use dice that stay at 0 or more.")
    for find in finds:
        if find.count.highest > MOST_HOUSE_ITEMS:
            raise RulesError(f"{find.count} is too many items. Keep to {MOST_HOUSE_ITEMS} at most.")
        if find.pow_times and find.percent == 100:
            grade_name = find.grade.value
            raise RulesError(f"POW adds nothing to 100%. Give {grade_name} a chance, such as 0.")
    return Hoard(
        cells["hoard"],
        tuple(each for each in purses if each.dice.highest),
        tuple(each for each in finds if each.count.highest),
        cells["unique"],
    )


def _check(hoard: Hoard, house: HouseRules) -> None:
    rows, gap = house.rows(PLUNDER_TABLE), highest_rating(house) + 1
    if any(each is hoard and int(rating) > gap for rating, each in rows.items()):
        raise RulesError(f"Ratings cannot skip a number. Add a row for {gap} too.")


_FIND_KEYS = ("count", "chance", "pow", "supernatural")
_COLUMNS = {
    "hoard": Column("Kind of hoard", "text"),
    **{coin.name.lower(): Column(coin.name, "dice", default=_NONE) for coin in Coin},
    "goods": Column("Goods in place of coin", "switch", default=False),
    **{
        f"{grade.value}.{key}": column
        for grade in ItemGrade
        for key, column in {
            "count": Column(f"Number of {grade.value} items", "dice", default=_NONE),
            "chance": Column(f"Chance of {grade.value} items", high=100, unit="%", default=100),
            "pow": Column(f"Times POW, added to the {grade.value} chance", high=100, default=0),
            "supernatural": Column(
                f"{grade.value.title()} items only if supernatural", "switch", default=False
            ),
        }.items()
    },
    "unique": Column("One unique item", "switch", default=False),
}
PLUNDER_TABLE = HouseTable(
    "plunder",
    "plunder row",
    "gm-tools/plunder/#plunder-table",
    _COLUMNS,
    {str(rating): hoard for rating, hoard in HOARDS.items()},
    _cells,
    _hoard,
    check=_check,
)


def highest_rating(house: HouseRules = BOOK) -> int:
    rows = house.rows(PLUNDER_TABLE)
    return next(rating for rating in range(len(rows)) if str(rating + 1) not in rows)
