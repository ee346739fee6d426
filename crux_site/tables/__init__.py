"""The tables that pages ask for by name. Each module here has a TABLES mapping of its own."""

import pkgutil
import re
from collections.abc import Callable, Sequence
from functools import cache
from importlib import import_module

from crux_rules.house_rules import BOOK, HouseRules

# The first row is the head. Cells are Markdown.
Rows = Sequence[Sequence[object]]


def literal(text: object) -> str:
    """Markdown that shows an owner's text just as it was written."""
    return re.sub(r"[\\`*_{}\[\]<>&|#!~=^]", lambda found: f"&#{ord(found[0])};", str(text))


def marked(house: HouseRules, text: object, *paths: str) -> str:
    """Markdown for a value that rests on these paths, marked if a house rule changes one."""
    changed = next(filter(house.changes, paths), None)
    return f"{{={changed} as {literal(text)}}}" if changed else literal(text)


@cache
def all_tables() -> dict[str, Callable[[HouseRules], Rows]]:
    modules = (
        import_module(f"{__name__}.{found.name}") for found in pkgutil.iter_modules(__path__)
    )
    return {name: rows for module in modules for name, rows in module.TABLES.items()}


def markdown_table(name: str, house: HouseRules = BOOK) -> str:
    head, *body = all_tables()[name](house)
    rows = [head, ["---"] * len(head), *body]
    return "\n".join(f"| {' | '.join(map(str, row))} |" for row in rows)
