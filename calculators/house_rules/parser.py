"""Parses and validates house rules given as nested mappings, and reports every problem."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from difflib import get_close_matches
from string import capwords
from typing import Any, NamedTuple

from calculators.house_rules import declared
from calculators.house_rules.cells import accepts, parse_cell
from crux_rules.errors import RulesError
from crux_rules.house_rules import Cells, Column, HouseRules, HouseTable, row_key
from crux_rules.reading.spelling import name_key, quote
from crux_rules.reading.text import single_spaced

FORMAT = 1
MOST_ROWS = 100
MOST_ENTRIES = 12
LONGEST_NAME = 40

# The path to a value, such as ("hulls", "Brig", "cost"), spelt as the owner spelt it.
Keys = tuple[str, ...]


class KeyProblem(NamedTuple):
    keys: Keys
    message: str


class HouseRulesError(RulesError):
    def __init__(self, problems: Sequence[KeyProblem]) -> None:
        super().__init__("\n".join(f"{'.'.join(keys)}: {message}" for keys, message in problems))
        self.problems = problems


def parse_house_rules(data: object) -> HouseRules:
    """Only what differs from the book is kept."""
    parser = _Parser()
    house = parser.parse(data)
    if parser.problems:
        raise HouseRulesError(parser.problems)
    return house


def suggestion(name: str, known: Collection[str], fallback: str = "") -> str:
    """Advice for an unknown name: the closest known one, or else `fallback` or the whole list."""
    if close := get_close_matches(name.lower(), [each.lower() for each in known], n=1):
        return f"Did you mean `{close[0]}`?"
    return fallback or f"Use {', '.join(known)}."


class _Parser:
    def __init__(self) -> None:
        self.problems: list[KeyProblem] = []
        # Where each row was written, by its table and key.
        self.row_paths: dict[tuple[str, str], Keys] = {}

    def parse(self, data: object) -> HouseRules:
        tables: dict[str, dict[str, Cells]] = {}
        numbers: dict[str, int] = {}
        known = [*declared.tables(), "numbers", "format"]
        for name, value, keys in self._known(data, (), known):
            if name == "numbers":
                numbers = self._numbers(value, keys)
            elif name == "format":
                if str(value) != str(FORMAT):
                    self._report(keys, f"This release reads format {FORMAT}. Install a newer one.")
            elif rows := self._rows(declared.tables()[name], value, keys):
                tables[name] = rows
        house = HouseRules(tables, numbers)
        self._cross_check(house)
        return house

    def _report(self, keys: Keys, message: str) -> None:
        self.problems.append(KeyProblem(keys, message))

    def _items(self, data: object, keys: Keys) -> Iterator[tuple[str, object]]:
        if not isinstance(data, Mapping):
            if data not in ("", None, []):
                self._report(
                    keys, "This needs `name: value` lines indented under it, with no dashes."
                )
            return
        seen: dict[str, str] = {}
        for key, value in data.items():
            if (same := name_key(name := str(key))) in seen:
                self._report((*keys, name), f"This repeats {quote(seen[same])}. Keep one of them.")
            else:
                seen[same] = name
                yield name, value

    def _known(
        self, data: object, keys: Keys, known: Collection[str]
    ) -> Iterator[tuple[str, object, Keys]]:
        """The items whose keys are in `known`, each with its canonical name and its path."""
        spellings = {name_key(name): name for name in known}
        for key, value in self._items(data, keys):
            if name_key(key) in spellings:
                yield spellings[name_key(key)], value, (*keys, key)
            elif ":" in key:
                self._report((*keys, key), "Put a space after the colon.")
            elif value == "" and " " in key:
                self._report((*keys, key), "Put quotes around text that has a comma in it.")
            else:
                self._report((*keys, key), f"There is no such key. {suggestion(key, known)}")

    def _numbers(self, data: object, keys: Keys) -> dict[str, int]:
        numbers = declared.numbers()
        cells = self._cells({name: each.column for name, each in numbers.items()}, data, keys)
        return {
            name: value for name, value in cells.items() if value not in (None, numbers[name].book)
        }

    def _cells(self, columns: Mapping[str, Column], data: object, keys: Keys) -> dict[str, Any]:
        """A cell that was given but cannot be read is None."""
        cells: dict[str, Any] = {}
        heads = dict.fromkeys(name.partition(".")[0] for name in columns)
        for name, value, path in self._known(data, keys, heads):
            if name in columns:
                cells[name] = self._cell(columns[name], value, path)
            else:
                start = f"{name}."
                inner = {
                    k.removeprefix(start): c for k, c in columns.items() if k.startswith(start)
                }
                cells |= {start + k: v for k, v in self._cells(inner, value, path).items()}
        return cells

    def _cell(self, column: Column, data: object, keys: Keys) -> object:
        if column.kind == "entries":
            named = self._named(data, keys, MOST_ENTRIES)
            return {
                _display_name(name): self._complete(
                    column.columns, self._cells(column.columns, cells, at), at
                )
                for name, cells, at in named
            }
        try:
            if isinstance(data, (Mapping, list)):
                raise RulesError(f"Give one value: {accepts(column)}.")
            return parse_cell(column, "" if data is None else str(data))
        except RulesError as error:
            self._report(keys, str(error))
            return None

    def _named(self, data: object, keys: Keys, most: int) -> Iterator[tuple[str, object, Keys]]:
        if isinstance(data, Mapping) and len(data) > most:
            self._report(keys, f"There are {len(data):,} here. Keep to {most}.")
            return
        for name, value in self._items(data, keys):
            if len(name) > LONGEST_NAME or not row_key(name):
                message = f"A name needs letters, and can have at most {LONGEST_NAME} characters."
                self._report((*keys, name), message)
            else:
                yield single_spaced(name), value, (*keys, name)

    def _complete(self, columns: Mapping[str, Column], cells: Cells, keys: Keys) -> dict[str, Any]:
        """Fill in a new row's defaults. A missing cell that has none is a problem."""
        if missing := [k for k, each in columns.items() if k not in cells and each.default is None]:
            self._report(keys, f"This is new, so it also needs {', '.join(missing)}.")
        return {name: cells.get(name, column.default) for name, column in columns.items()}

    def _rows(self, table: HouseTable[Any], data: object, keys: Keys) -> dict[str, Cells]:
        in_book = {name_key(name): name for name in table.book}
        rows: dict[str, Cells] = {}
        for given, value, path in self._named(data, keys, MOST_ROWS):
            problems_before = len(self.problems)
            cells = self._cells(table.columns, value, path)
            name = in_book.get(name_key(given), _display_name(given))
            before = table.cells(table.book[name]) if name in table.book else {}
            if before:
                cells = {column: cell for column, cell in cells.items() if cell != before[column]}
            elif _can_be_added(table, name, cells):
                cells = self._complete(table.columns, cells, path)
            elif name.isdigit():
                self._report(path, f"A new {table.noun}'s name needs letters.")
            else:
                advice = suggestion(given, table.book)
                self._report(path, f"There is no such {table.noun}. {advice}")
            if cells and len(self.problems) == problems_before:
                try:
                    table.row(name, {**before, **cells})
                except RulesError as error:
                    self._report(path, str(error))
                else:
                    rows[name] = cells
                    self.row_paths[table.name, row_key(name)] = path
        return rows

    def _cross_check(self, house: HouseRules) -> None:
        for table in declared.tables().values():
            if not table.check:
                continue
            for key, row in house.rows(table).items():
                try:
                    table.check(row, house)
                except RulesError as error:
                    # A row that the owner did not write can only fail because of `numbers`.
                    self._report(self.row_paths.get((table.name, key), ("numbers",)), str(error))


def _can_be_added(table: HouseTable[Any], name: str, cells: Cells) -> bool:
    """A new row must be numbered if the book's are, and not look like a typo for one of them."""
    if name.isdigit() != all(map(str.isdigit, table.book)):
        return False
    alike = [each.lower() for each in table.book if abs(len(each) - len(name)) <= 1]
    is_partial = 2 * len(cells) < len(table.columns)
    if table.marks_new:
        is_partial = not cells.keys() >= set(table.marks_new)
    return not (is_partial and get_close_matches(name.lower(), alike, cutoff=0.75))


def _display_name(name: str) -> str:
    """`war_galley` is shown as War Galley. A name with a capital in it is left as written."""
    return capwords(name.replace("_", " ")) if name.islower() else name
