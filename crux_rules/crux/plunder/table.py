"""Plunder: what a creature or a group of them owns, by Plunder Rating."""

from dataclasses import dataclass
from enum import Enum
from fractions import Fraction

from crux_rules.crux.magic.enchantments import ItemGrade
from crux_rules.dice import Dice
from crux_rules.errors import RulesError, require_between
from crux_rules.notation import parse_dice


class Coin(Enum):
    """Each is worth this many SP."""

    CP = Fraction(1, 10)
    SP = Fraction(1)
    GP = Fraction(10)


@dataclass(frozen=True)
class Purse:
    dice: Dice
    coin: Coin

    def __str__(self) -> str:
        return f"{self.dice} {self.coin.name}"


@dataclass(frozen=True)
class Find:
    """Enchantments that may be there. The chance is POW × `pow_times`, or else `percent`."""

    grade: ItemGrade
    count: Dice
    percent: int = 100
    pow_times: int = 0
    supernatural_only: bool = False

    def __str__(self) -> str:
        items = f"{self.count} {self.grade.value}"
        if self.pow_times:
            times = f"×{self.pow_times}" if self.pow_times > 1 else ""
            return f"POW{times}%: {items}" + ", if supernatural" * self.supernatural_only
        return f"{self.percent}%: {items}" if self.percent < 100 else items


@dataclass(frozen=True)
class Hoard:
    name: str
    purses: tuple[Purse, ...] = ()
    finds: tuple[Find, ...] = ()
    unique_item: bool = False


def _purses(**dice: str) -> tuple[Purse, ...]:
    return tuple(Purse(parse_dice(each), Coin[coin]) for coin, each in dice.items())


_MINOR, _MAJOR = ItemGrade.MINOR, ItemGrade.MAJOR
_D4, _D6 = parse_dice("1D4"), parse_dice("1D6")

HOARDS = {
    0: Hoard("Nothing"),
    1: Hoard("Picked up by chance", _purses(CP="1D6"), (Find(_MINOR, parse_dice("1"), percent=5),)),
    2: Hoard(
        "A rainy-day fund",
        _purses(SP="5D20", GP="1D10"),
        (Find(_MINOR, _D4, pow_times=1, supernatural_only=True),),
    ),
    3: Hoard(
        "Deliberate savings",
        _purses(SP="5D100", GP="3D20"),
        (Find(_MINOR, _D4, pow_times=2, supernatural_only=True),),
    ),
    4: Hoard(
        "A true hoard",
        _purses(SP="10D100", GP="1D100"),
        (Find(_MINOR, _D6, pow_times=3), Find(_MAJOR, _D4, pow_times=1)),
    ),
    5: Hoard(
        "A minor lord's wealth",
        _purses(SP="1D6 × 1,000"),
        (Find(_MINOR, _D6), Find(_MAJOR, _D6, pow_times=3)),
    ),
    6: Hoard(
        "A king's wealth",
        _purses(SP="1D4 × 1,000,000"),
        (Find(_MINOR, parse_dice("2D10")), Find(_MAJOR, parse_dice("1D8"))),
        unique_item=True,
    ),
}
HIGHEST_PLUNDER_RATING = max(HOARDS)

# The largest group that adds 0, 1 and 2 to the rating. Any larger adds 3.
GROUP_SIZES = (1, 20, 100)


@dataclass(frozen=True)
class Plunder:
    """A `group` of creatures that each have this `rating` and `pow`."""

    rating: int
    group: int = 1
    pow: int = 0
    supernatural: bool = False
    no_shaping: bool = False

    def __post_init__(self) -> None:
        require_between("A Plunder Rating", self.rating, 0, HIGHEST_PLUNDER_RATING)
        if self.group < 1 or self.pow < 0:
            raise RulesError("A group has at least one creature, and POW is at least 0.")

    @property
    def group_increase(self) -> int:
        return sum(self.group > size for size in GROUP_SIZES)

    @property
    def final_rating(self) -> int:
        return min(HIGHEST_PLUNDER_RATING, self.rating + self.group_increase)

    @property
    def hoard(self) -> Hoard:
        """The row of the table. Without Shaping it is coin only."""
        row = HOARDS[self.final_rating]
        return Hoard(row.name, row.purses) if self.no_shaping else row

    @property
    def mean_sp(self) -> Fraction:
        return sum((each.dice.mean * each.coin.value for each in self.hoard.purses), Fraction())

    def percent(self, find: Find) -> int:
        if find.supernatural_only and not self.supernatural:
            return 0
        return min(100, self.pow * find.pow_times) if find.pow_times else find.percent

    def chance(self, grade: ItemGrade) -> Fraction:
        """The chance of any enchantments of this grade."""
        return Fraction(sum(map(self.percent, self._finds(grade))), 100)

    def mean_items(self, grade: ItemGrade) -> Fraction:
        return self.chance(grade) * sum(find.count.mean for find in self._finds(grade))

    def _finds(self, grade: ItemGrade) -> list[Find]:
        return [find for find in self.hoard.finds if find.grade is grade]
