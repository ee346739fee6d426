"""House rules: a table's changes to the book, as a value that the rules take as an argument.

A rules module declares what may be changed, as a HouseNumber or a HouseTable. Anything in one has
a path, such as `storm_chance`, `hulls.galleon` or `hulls.brig.cost`.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any, Generic, Literal, TypeVar

T = TypeVar("T")
# Whole numbers, switches, text (dice too) and, for `entries`, more cells by name.
Cells = Mapping[str, Any]


@dataclass(frozen=True)
class Column:
    """One value of a row. A new row must give every column that has no `default`.

    `bonus` is net Bonus dice, as in -1P. `choice` is one of `options`. `entries` is a list of
    named things that each have `columns`, and is replaced whole.
    """

    label: str
    kind: Literal["number", "bonus", "dice", "switch", "text", "choice", "entries"] = "number"
    low: int = 0
    high: int = 1_000
    unit: str = ""
    default: object = None
    options: tuple[str, ...] = ()
    columns: Mapping[str, "Column"] = field(default_factory=dict)


@dataclass(frozen=True)
class HouseNumber:
    """A single number that tables change. `rule` is the address of the rule that uses it."""

    name: str
    book: int
    column: Column
    rule: str


@dataclass(frozen=True, eq=False)
class HouseTable(Generic[T]):
    """Rows that can be changed or added to. `book` has them by name.

    `cells` takes a row apart, and `row` makes one from its name and cells, or raises RulesError.
    A column called `start.str` is written `start: {str: 8}` in a file. `check` raises RulesError
    for a row that cannot stand beside the rest of the house rules. A row that gives every column
    in `marks_new` is new, even if its name looks like a slip for one in the book.
    """

    name: str
    noun: str
    rule: str
    columns: Mapping[str, Column]
    book: Mapping[str, T]
    cells: Callable[[T], Cells]
    row: Callable[[str, Cells], T]
    check: Callable[[T, "HouseRules"], None] | None = None
    marks_new: tuple[str, ...] = ()


def row_key(name: str) -> str:
    """How a row is spelt in a path or a link: `Giant Ant` is `giant-ant`."""
    return "-".join("".join(char if char.isalnum() else " " for char in name.lower()).split())


@dataclass(frozen=True)
class HouseRules:
    """What differs from the book: `tables` has the changed cells by table and by row's name."""

    tables: Mapping[str, Mapping[str, Cells]] = field(default_factory=dict)
    numbers: Mapping[str, int] = field(default_factory=dict)
    _rows: dict[str, Any] = field(default_factory=dict, init=False, repr=False, compare=False)

    def __bool__(self) -> bool:
        return bool(self.tables or self.numbers)

    def __hash__(self) -> int:
        return hash((frozenset(self.tables), frozenset(self.numbers.items())))

    def number(self, number: HouseNumber) -> int:
        return self.numbers.get(number.name, number.book)

    def rows(self, table: HouseTable[T]) -> Mapping[str, T]:
        """The table as it is played, by `row_key`: the book's rows, then the new ones."""
        if table.name not in self._rows:
            rows = {row_key(name): row for name, row in table.book.items()}
            for name, changed in self.tables.get(table.name, {}).items():
                key = row_key(name)
                defaults = {each: column.default for each, column in table.columns.items()}
                before = table.cells(rows[key]) if key in rows else defaults
                rows[key] = table.row(name, {**before, **changed})
            self._rows[table.name] = rows
        played: Mapping[str, T] = self._rows[table.name]
        return played

    def changes(self, path: str) -> bool:
        """Whether anything at or under this path differs from the book."""
        first, _, rest = path.partition(".")
        if not rest:
            return first in self.numbers or first in self.tables
        key, _, column = rest.partition(".")
        return any(
            not column or any(f"{each}.".startswith(f"{column}.") for each in cells)
            for name, cells in self.tables.get(first, {}).items()
            if row_key(name) == key
        )


BOOK = HouseRules()
