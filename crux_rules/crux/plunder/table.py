"""Plunder: what a creature or a group of them owns, by Plunder Rating."""

from dataclasses import dataclass
from fractions import Fraction

from crux_rules.crux.magic.enchantments import ItemGrade
from crux_rules.crux.plunder.house_rows import PLUNDER_TABLE, highest_rating
from crux_rules.crux.plunder.rows import Find, Hoard
from crux_rules.errors import RulesError, require_between
from crux_rules.house_rules import BOOK, HouseRules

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
    house: HouseRules = BOOK

    def __post_init__(self) -> None:
        require_between("A Plunder Rating", self.rating, 0, highest_rating(self.house))
        if self.group < 1 or self.pow < 0:
            raise RulesError("A group has at least one creature, and POW is at least 0.")

    @property
    def group_increase(self) -> int:
        return sum(self.group > size for size in GROUP_SIZES)

    @property
    def final_rating(self) -> int:
        return min(highest_rating(self.house), self.rating + self.group_increase)

    @property
    def hoard(self) -> Hoard:
        """The row of the table. Without Shaping it has no items."""
        row = self.house.rows(PLUNDER_TABLE)[str(self.final_rating)]
        return Hoard(row.name, row.purses) if self.no_shaping else row

    @property
    def mean_sp(self) -> Fraction:
        return sum((each.dice.mean * each.coin.value for each in self.hoard.purses), Fraction())

    def percent(self, find: Find) -> int:
        if find.supernatural_only and not self.supernatural:
            return 0
        return min(100, find.percent + self.pow * find.pow_times)

    def is_found(self, find: Find, roll: int) -> bool:
        return roll <= self.percent(find)

    def chance(self, grade: ItemGrade) -> Fraction:
        """The chance of any enchantments of this grade."""
        return Fraction(sum(map(self.percent, self._finds(grade))), 100)

    def mean_items(self, grade: ItemGrade) -> Fraction:
        return self.chance(grade) * sum(find.count.mean for find in self._finds(grade))

    def _finds(self, grade: ItemGrade) -> list[Find]:
        return [find for find in self.hoard.finds if find.grade is grade]
