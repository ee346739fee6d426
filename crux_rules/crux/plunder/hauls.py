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
    """The item after `rerolls` rerolls. `next_reroll` is the next count that gives a new one."""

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
    """`rerolls` says how many times each line, by name, has been rerolled."""
    groups = [(line.name, SUGGESTIONS[line.find.grade], line.items) for line in finds]
    groups.append(("unique", UNIQUE_SUGGESTIONS, unique))
    return [line for group in groups for line in _deal(*group, seed, rerolls)]


def _deal(
    group: str, table: Sequence[Suggestion], count: int, seed: int, rerolls: Mapping[str, int]
) -> list[ItemLine]:
    """No item comes twice while the table has one that has not come at all."""
    dealer, left, sequences = Roller(seed, f"{group} items"), list[int](), {}
    for number in range(1, count + 1):
        left = left or list(range(len(table)))
        name = f"{group}-{number}"
        sequences[name] = _RerollSequence(
            seed, name, left.pop(dealer.die(len(left)) - 1), len(table)
        )
    steps = {name: rerolls.get(name, 0) for name in sequences}
    places = {name: sequence.place(steps[name]) for name, sequence in sequences.items()}
    # If a link's reroll lands on an item that another line holds, take the next free one.
    for name in filter(steps.get, reversed(sequences)):
        others = {place for other, place in places.items() if other != name}
        if places[name] in others and (step := sequences[name].next_free(steps[name], others)):
            steps[name], places[name] = step, sequences[name].place(step)
    held = set(places.values())
    return [
        ItemLine(name, table[places[name]], steps[name], sequence.next_free(steps[name], held))
        for name, sequence in sequences.items()
    ]


@dataclass(frozen=True)
class _RerollSequence:
    """The places in a table of `size` items that one line's rerolls give, after `start`."""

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
