"""What pages take from the rules, by name. Each is a function of the house rules.

A module here may have TABLES, which give rows, PASSAGES, which give blocks of Markdown, and
VALUES, which give a few words for running text.
"""

import pkgutil
import re
from collections.abc import Callable, Sequence
from functools import cache
from importlib import import_module
from typing import Any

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
def gathered(kind: str) -> dict[str, Any]:
    modules = (
        import_module(f"{__name__}.{found.name}") for found in pkgutil.iter_modules(__path__)
    )
    return {name: each for module in modules for name, each in getattr(module, kind, {}).items()}


def all_tables() -> dict[str, Callable[[HouseRules], Rows]]:
    return gathered("TABLES")


def markdown_table(name: str, house: HouseRules = BOOK) -> str:
    return rows_markdown(all_tables()[name](house))


def rows_markdown(rows: Rows) -> str:
    head, *body = rows
    lines = [head, ["---"] * len(head), *body]
    return "\n".join(f"| {' | '.join(map(str, line))} |" for line in lines)
