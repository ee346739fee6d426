"""Tables and other text that pages generate from the rules. Each takes the house rules.

A module here may have TABLES, which give rows, PASSAGES, which give blocks of Markdown, and
VALUES, which give a few words for running text.
"""

import pkgutil
import re
from collections.abc import Callable, Iterable, Sequence
from functools import cache
from importlib import import_module
from typing import Any

from crux_rules.house_rules import HouseRules
from crux_site.problems import require_known

# The first row is the head. Cells are Markdown.
Rows = Iterable[Sequence[object]]


def escaped(text: object) -> str:
    """Escape Markdown's punctuation, so that an owner's text shows as it was written."""
    return re.sub(r"[\\`*_{}\[\]<>&|#!~=^]", lambda found: f"&#{ord(found[0])};", str(text))


def marked(house: HouseRules, text: object, *paths: str) -> str:
    """`text` as Markdown, marked "(house rule)" if one changes a key in `paths`."""
    changed = next(filter(house.changes, paths), None)
    return f"{{={changed} as {escaped(text)}}}" if changed else escaped(text)


def span(numbers: Sequence[int]) -> str:
    return f"{numbers[0]}–{numbers[-1]}" if len(numbers) > 1 else str(numbers[0])


@cache
def registered(kind: str) -> dict[str, Any]:
    """The TABLES, PASSAGES or VALUES of every module in this package, merged."""
    modules = (
        import_module(f"{__name__}.{found.name}") for found in pkgutil.iter_modules(__path__)
    )
    return {name: each for module in modules for name, each in getattr(module, kind, {}).items()}


def table_rows(name: object, house: HouseRules) -> Rows:
    tables: dict[str, Callable[[HouseRules], Rows]] = registered("TABLES")
    return tables[require_known(name, tables, "table")](house)


def rows_markdown(rows: Rows) -> str:
    head, *body = rows
    lines = [head, ["---"] * len(head), *body]
    return "\n".join(f"| {' | '.join(map(str, line))} |" for line in lines)
