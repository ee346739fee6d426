"""A hoard as it was rolled, and the dealing of its items."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import islice

from crux_rules.crux.magic.enchantments import ItemGrade
from crux_rules.crux.plunder.rows import Find, Purse
from crux_rules.crux.plunder.suggested_items import SUGGESTIONS, UNIQUE_SUGGESTIONS, Suggestion
from crux_rules.dice import DiceRoll
from crux_rules.roller import Roller

MOST_REROLLS = 999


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
    """It is the item after `rerolls` steps. `next_reroll` is the step to one that is not held."""

    name: str
    suggestion: Suggestion
    rerolls: int
    next_reroll: int | None


@dataclass(frozen=True)
class Haul:
    """Its lines have names like gp, minor, minor-2 and unique-1."""

    coins: Sequence[CoinLine]
    finds: Sequence[FindLine]
    items: Sequence[ItemLine]

    @property
    def sp(self) -> Fraction:
        return sum((line.roll.total * line.purse.coin.value for line in self.coins), Fraction())

    def found(self, grade: ItemGrade) -> int:
        return sum(line.items for line in self.finds if line.find.grade is grade)


def deal_items(
    finds: Sequence[FindLine], unique: bool, seed: int, rerolls: Mapping[str, int]
) -> list[ItemLine]:
    """`rerolls` says how many steps each line, by name, has been rolled on."""
    groups = [(line.name, SUGGESTIONS[line.find.grade], line.items) for line in finds]
    groups.append(("unique", UNIQUE_SUGGESTIONS, unique))
    return [line for group in groups for line in _deal(*group, seed, rerolls)]


def _deal(
    group: str, table: Sequence[Suggestion], count: int, seed: int, rerolls: Mapping[str, int]
) -> list[ItemLine]:
    """No item comes twice while the table has one that has not come at all."""
    dealer, left, walks = Roller(seed, f"{group} items"), list[int](), {}
    for number in range(1, count + 1):
        left = left or list(range(len(table)))
        name = f"{group}-{number}"
        walks[name] = _Walk(seed, name, left.pop(dealer.die(len(left)) - 1), len(table))
    steps = {name: rerolls.get(name, 0) for name in walks}
    places = {name: walk.place(steps[name]) for name, walk in walks.items()}
    # A link can ask for a reroll that lands on an item that is held. That line walks on.
    for name in filter(steps.get, reversed(walks)):
        others = {place for other, place in places.items() if other != name}
        if places[name] in others and (step := walks[name].next_free(steps[name], others)):
            steps[name], places[name] = step, walks[name].place(step)
    held = set(places.values())
    return [
        ItemLine(name, table[places[name]], steps[name], walk.next_free(steps[name], held))
        for name, walk in walks.items()
    ]


@dataclass(frozen=True)
class _Walk:
    """One line's way round a table of `size` items, from where it was dealt."""

    seed: int
    name: str
    start: int
    size: int

    def _places(self) -> Iterator[int]:
        roller, place = Roller(self.seed, self.name), self.start
        for _ in range(MOST_REROLLS):
            place = (place + roller.die(self.size - 1)) % self.size
            yield place

    def place(self, steps: int) -> int:
        return next(islice(self._places(), steps - 1, None)) if steps else self.start

    def next_free(self, steps: int, held: Collection[int]) -> int | None:
        """The first later step to an item that is not held, starting over after the last."""
        if len(held) == self.size:
            return None
        first = None
        for step, place in enumerate(self._places(), 1):
            if place not in held:
                if step > steps:
                    return step
                first = first or step
        return first
