"""Adds to the menu the pages that `nav` in mkdocs.yml does not list."""

import posixpath
import re
from collections.abc import Iterable, Iterator
from typing import Any

from crux_site.pages.page import title_from_name

# As `nav` is written in mkdocs.yml.
Nav = list[Any]

_LOOSE_PAGES = "Notes"


def paths_in(nav: object) -> Iterator[str]:
    if isinstance(nav, str):
        yield nav
    elif isinstance(nav, (list, dict)):
        for entry in nav.values() if isinstance(nav, dict) else nav:
            yield from paths_in(entry)


def add_to_top_of_menu(nav: Nav, path: str) -> None:
    if path not in paths_in(nav):
        nav.insert(_first_section(nav), path)


def _first_section(nav: Nav) -> int:
    return next((at for at, entry in enumerate(nav) if _children(entry)), len(nav))


def add_to_menu(nav: Nav, paths: Iterable[str]) -> None:
    """A page joins the section of its folder. A new section goes ahead of the book's."""
    listed = set(paths_in(nav))
    ahead = _first_section(nav)
    added: Nav = []
    for path in sorted((path for path in paths if path not in listed), key=_menu_order):
        *folders, _ = path.split("/")
        section = _section_of(nav, folders[0]) if folders else None
        section = section or _subsection(added, folders[0] if folders else _LOOSE_PAGES)
        for folder in folders[1:]:
            section = _subsection(section, folder)
        section.append(path)
    nav[ahead:ahead] = added


def _menu_order(path: str) -> tuple[list[str], bool, str]:
    """Index pages first, and Session 2 before Session 10."""
    padded = re.sub(r"[0-9]+", lambda number: number[0].zfill(12), path.casefold())
    *folders, name = padded.split("/")
    return folders, posixpath.splitext(name)[0] not in ("index", "readme"), name


def _children(entry: object) -> Nav:
    values = list(entry.values()) if isinstance(entry, dict) else []
    return values[0] if values and isinstance(values[0], list) else []


def _section_of(nav: Nav, folder: str) -> Nav | None:
    sections = map(_children, nav)
    return next((s for s in sections if next(paths_in(s), "").startswith(f"{folder}/")), None)


def _subsection(nav: Nav, folder: str) -> Nav:
    """The section named for this folder, which is added if there is none."""
    title = title_from_name(folder)
    for entry in nav:
        if isinstance(entry, dict) and isinstance(section := entry.get(title), list):
            return section
    nav.append({title: (section := [])})
    return section
