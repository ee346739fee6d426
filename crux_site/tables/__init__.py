"""The tables that pages ask for by name. Each module here has a TABLES mapping of its own."""

import pkgutil
from collections.abc import Callable, Sequence
from functools import cache
from importlib import import_module

# The first row is the head. Cells are Markdown.
Rows = Sequence[Sequence[object]]


@cache
def all_tables() -> dict[str, Callable[[], Rows]]:
    modules = (
        import_module(f"{__name__}.{found.name}") for found in pkgutil.iter_modules(__path__)
    )
    return {name: rows for module in modules for name, rows in module.TABLES.items()}


def markdown_table(name: str) -> str:
    head, *body = all_tables()[name]()
    rows = [head, ["---"] * len(head), *body]
    return "\n".join(f"| {' | '.join(map(str, row))} |" for row in rows)
