"""A hoard as it was rolled. Each line has dice of its own, so it can be rolled again alone."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction

from crux_rules.crux.magic.enchantments import ItemGrade
from crux_rules.crux.plunder.suggested_items import SUGGESTIONS, UNIQUE_SUGGESTIONS, Suggestion
from crux_rules.crux.plunder.table import Find, Plunder, Purse
from crux_rules.dice import DiceRoll
from crux_rules.roller import Roller


@dataclass(frozen=True)
class CoinLine:
    name: str
    purse: Purse
    roll: DiceRoll


@dataclass(frozen=True)
class FindLine:
    """`check` is the D100, if the find was in doubt. `count` is None if nothing was there."""

    name: str
    find: Find
    check: int | None
    count: DiceRoll | None

    @property
    def items(self) -> int:
        return self.count.total if self.count else 0


@dataclass(frozen=True)
class ItemLine:
    name: str
    suggestion: Suggestion


@dataclass(frozen=True)
class Haul:
    """Its lines have names like gp, minor, minor-2 and unique-1."""

    coins: tuple[CoinLine, ...]
    finds: tuple[FindLine, ...]
    items: tuple[ItemLine, ...]

    @property
    def sp(self) -> Fraction:
        return sum((line.roll.total * line.purse.coin.value for line in self.coins), Fraction())

    def found(self, grade: ItemGrade) -> int:
        return sum(line.items for line in self.finds if line.find.grade is grade)


def roll_haul(plunder: Plunder, seed: int, rerolls: Mapping[str, int]) -> Haul:
    """`rerolls` says how many times each line, by name, has been rolled again."""

    def roller(line: str) -> Roller:
        return Roller(seed, f"{line}/{rerolls.get(line, 0)}")

    coins, finds, items = [], [], []
    for purse in plunder.hoard.purses:
        name = purse.coin.name.lower()
        coins.append(CoinLine(name, purse, purse.dice.roll(roller(name))))
    for find in filter(plunder.percent, plunder.hoard.finds):
        line = _roll_find(find, plunder.percent(find), roller(find.grade.value))
        finds.append(line)
        items += _draw(line.name, SUGGESTIONS[find.grade], line.items, seed, rerolls)
    if plunder.hoard.unique_item:
        items += _draw("unique", UNIQUE_SUGGESTIONS, 1, seed, rerolls)
    return Haul(tuple(coins), tuple(finds), tuple(items))


def _roll_find(find: Find, percent: int, roller: Roller) -> FindLine:
    # The D100 falls even for a certainty, so that changing POW leaves the count alone.
    check, count = roller.die(100), find.count.roll(roller)
    shown = check if percent < 100 else None
    return FindLine(find.grade.value, find, shown, count if check <= percent else None)


def _draw(
    group: str, table: Sequence[Suggestion], count: int, seed: int, rerolls: Mapping[str, int]
) -> list[ItemLine]:
    """Items are dealt without repeats. A reroll steps on round the table, so it always differs."""
    dealer, left = Roller(seed, f"{group} items"), list(range(len(table)))
    lines = []
    for number in range(1, count + 1):
        name, place = f"{group}-{number}", left.pop(dealer.die(len(left)) - 1)
        if times := rerolls.get(name):
            roller = Roller(seed, name)
            place += sum(roller.die(len(table) - 1) for _ in range(times))
        lines.append(ItemLine(name, table[place % len(table)]))
    return lines
