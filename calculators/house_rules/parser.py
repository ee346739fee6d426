"""From what someone wrote to HouseRules, or to every fault in it."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from difflib import get_close_matches
from string import capwords
from typing import Any, NamedTuple

from calculators.house_rules import declared
from calculators.house_rules.cells import accepts, read_cell
from calculators.kit.fields.spelling import name_key, quote
from crux_rules.errors import RulesError
from crux_rules.house_rules import Cells, Column, HouseRules, HouseTable, row_key
from crux_rules.reading.text import single_spaced

FORMAT = 1
MOST_ROWS = 100
MOST_ENTRIES = 12
LONGEST_NAME = 40

# The keys that lead to a place in what was written, as they were spelt there.
Keys = tuple[str, ...]


class Fault(NamedTuple):
    keys: Keys
    message: str


class HouseRulesError(RulesError):
    def __init__(self, faults: Sequence[Fault]) -> None:
        super().__init__("\n".join(f"{'.'.join(keys)}: {message}" for keys, message in faults))
        self.faults = faults


def parse_house_rules(written: object) -> HouseRules:
    """Only what differs from the book is kept."""
    reader = _Reader()
    house = reader.read(written)
    if reader.faults:
        raise HouseRulesError(reader.faults)
    return house


def suggestion(name: str, known: Collection[str]) -> str:
    if close := get_close_matches(name.lower(), [each.lower() for each in known], n=1):
        return f"Did you mean `{close[0]}`?"
    return f"Use {', '.join(known)}."


class _Reader:
    def __init__(self) -> None:
        self.faults: list[Fault] = []
        # Where each row was written, by its table and key.
        self.places: dict[tuple[str, str], Keys] = {}

    def read(self, written: object) -> HouseRules:
        tables: dict[str, dict[str, Cells]] = {}
        numbers: dict[str, int] = {}
        known = [*declared.tables(), "numbers", "format"]
        for name, value, keys in self._known(written, (), known):
            if name == "numbers":
                numbers = self._numbers(value, keys)
            elif name == "format":
                if str(value) != str(FORMAT):
                    self._fault(keys, f"This release reads format {FORMAT}. Install a newer one.")
            elif rows := self._rows(declared.tables()[name], value, keys):
                tables[name] = rows
        house = HouseRules(tables, numbers)
        self._check_together(house)
        return house

    def _fault(self, keys: Keys, message: str) -> None:
        self.faults.append(Fault(keys, message))

    def _items(self, written: object, keys: Keys) -> Iterator[tuple[str, object]]:
        if not isinstance(written, Mapping):
            if written not in ("", None, []):
                self._fault(
                    keys, "This needs `name: value` lines indented under it, with no dashes."
                )
            return
        seen: dict[str, str] = {}
        for key, value in written.items():
            if (same := name_key(name := str(key))) in seen:
                self._fault((*keys, name), f"This repeats {quote(seen[same])}. Keep one of them.")
            else:
                seen[same] = name
                yield name, value

    def _known(
        self, written: object, keys: Keys, known: Collection[str]
    ) -> Iterator[tuple[str, object, Keys]]:
        spellings = {name_key(name): name for name in known}
        for key, value in self._items(written, keys):
            if name_key(key) in spellings:
                yield spellings[name_key(key)], value, (*keys, key)
            elif ":" in key:
                self._fault((*keys, key), "Put a space after the colon.")
            elif value == "" and " " in key:
                self._fault((*keys, key), "Put quotes around text that has a comma in it.")
            else:
                self._fault((*keys, key), f"There is no such key. {suggestion(key, known)}")

    def _numbers(self, written: object, keys: Keys) -> dict[str, int]:
        numbers = declared.numbers()
        cells = self._cells({name: each.column for name, each in numbers.items()}, written, keys)
        return {
            name: value for name, value in cells.items() if value not in (None, numbers[name].book)
        }

    def _cells(self, columns: Mapping[str, Column], written: object, keys: Keys) -> dict[str, Any]:
        """A cell that was given but cannot be read is None."""
        cells: dict[str, Any] = {}
        heads = dict.fromkeys(name.partition(".")[0] for name in columns)
        for name, value, place in self._known(written, keys, heads):
            if name in columns:
                cells[name] = self._cell(columns[name], value, place)
            else:
                start = f"{name}."
                inner = {
                    k.removeprefix(start): c for k, c in columns.items() if k.startswith(start)
                }
                cells |= {start + k: v for k, v in self._cells(inner, value, place).items()}
        return cells

    def _cell(self, column: Column, written: object, keys: Keys) -> object:
        if column.kind == "entries":
            named = self._named(written, keys, MOST_ENTRIES)
            return {
                _shown(name): self._whole(
                    column.columns, self._cells(column.columns, cells, at), at
                )
                for name, cells, at in named
            }
        try:
            if isinstance(written, (Mapping, list)):
                raise RulesError(f"Give one value: {accepts(column)}.")
            return read_cell(column, "" if written is None else str(written))
        except RulesError as error:
            self._fault(keys, str(error))
            return None

    def _named(self, written: object, keys: Keys, most: int) -> Iterator[tuple[str, object, Keys]]:
        if isinstance(written, Mapping) and len(written) > most:
            self._fault(keys, f"There are {len(written):,} here. Keep to {most}.")
            return
        for name, value in self._items(written, keys):
            if len(name) > LONGEST_NAME or not row_key(name):
                message = f"A name needs letters, and can have at most {LONGEST_NAME} characters."
                self._fault((*keys, name), message)
            else:
                yield single_spaced(name), value, (*keys, name)

    def _whole(self, columns: Mapping[str, Column], cells: Cells, keys: Keys) -> dict[str, Any]:
        """Something new, which must give every cell that has no default."""
        if missing := [k for k, each in columns.items() if k not in cells and each.default is None]:
            self._fault(keys, f"This is new, so it also needs {', '.join(missing)}.")
        return {name: cells.get(name, column.default) for name, column in columns.items()}

    def _rows(self, table: HouseTable[Any], written: object, keys: Keys) -> dict[str, Cells]:
        in_book = {name_key(name): name for name in table.book}
        rows: dict[str, Cells] = {}
        for spelt, value, place in self._named(written, keys, MOST_ROWS):
            faults_before = len(self.faults)
            cells = self._cells(table.columns, value, place)
            name = in_book.get(name_key(spelt), _shown(spelt))
            before = table.cells(table.book[name]) if name in table.book else {}
            if before:
                cells = {column: cell for column, cell in cells.items() if cell != before[column]}
            elif _can_be_added(table, name, cells):
                cells = self._whole(table.columns, cells, place)
            elif table.can_add and name.isdigit():
                self._fault(place, f"A new {table.noun}'s name needs letters.")
            else:
                advice = suggestion(spelt, table.book)
                self._fault(place, f"There is no such {table.noun}. {advice}")
            if cells and len(self.faults) == faults_before:
                try:
                    table.row(name, {**before, **cells})
                except RulesError as error:
                    self._fault(place, str(error))
                else:
                    rows[name] = cells
                    self.places[table.name, row_key(name)] = place
        return rows

    def _check_together(self, house: HouseRules) -> None:
        for table in declared.tables().values():
            for key, row in house.rows(table).items() if table.check else ():
                try:
                    assert table.check
                    table.check(row, house)
                except RulesError as error:
                    # A row of the book's can only have been put out by a number.
                    self._fault(self.places.get((table.name, key), ("numbers",)), str(error))


def _can_be_added(table: HouseTable[Any], name: str, cells: Cells) -> bool:
    """Not if it is named unlike the book's rows, or looks like a slip for one of them."""
    if not table.can_add or name.isdigit() != all(map(str.isdigit, table.book)):
        return False
    alike = [each.lower() for each in table.book if abs(len(each) - len(name)) <= 1]
    is_sketchy = 2 * len(cells) < len(table.columns)
    return not (is_sketchy and get_close_matches(name.lower(), alike, cutoff=0.75))


def _shown(name: str) -> str:
    """`war_galley` is shown as War Galley. A name with a capital in it is left as written."""
    return capwords(name.replace("_", " ")) if name.islower() else name
