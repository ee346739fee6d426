"""An owner's own pages: finding them, giving them a place in the menu, and their titles."""

import os
import posixpath
import re
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

from bs4 import BeautifulSoup

from crux_site.publish.output import is_built_site

# As `nav` is written in mkdocs.yml.
Nav = list[Any]

_LOOSE_PAGES = "Notes"


def files_under(folder: Path) -> Iterator[str]:
    """Leaves out what is hidden, and any site that was built into the folder."""
    for parent, folders, files in os.walk(folder):
        folders[:] = sorted(
            name
            for name in folders
            if not name.startswith(".") and not is_built_site(Path(parent, name))
        )
        shown = (name for name in sorted(files) if not name.startswith("."))
        yield from (Path(parent, name).relative_to(folder).as_posix() for name in shown)


def is_second_index(file: Path) -> bool:
    return file.name == "README.md" and file.with_name("index.md").is_file()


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
    title = title_from_name(folder)
    for entry in nav:
        if isinstance(entry, dict) and isinstance(entry.get(title), list):
            found: Nav = entry[title]
            return found
    made: Nav = []
    nav.append({title: made})
    return made


def title_from_name(name: str) -> str:
    words = name.replace("-", " ").replace("_", " ")
    return words[:1].upper() + words[1:]


def take_title(article: BeautifulSoup, given: str) -> str:
    """The page's head shows the title, so an opening `#` heading moves there, and others drop."""
    first = article.find(["h1", "h2", "h3", "h4", "h5", "h6"])
    title = given
    if first and first.name == "h1" and given in ("", words := " ".join(first.text.split())):
        title = words
        # Links to the heading still need somewhere to land.
        first.replace_with(article.new_tag("span", id=str(first.get("id", ""))))
    for heading in article.select("h1"):
        heading.name = "h2"
    return title


def name_tasks(article: BeautifulSoup) -> None:
    """A task's box has no label, so a screen reader would say only whether it is ticked."""
    for box in article.select(".task-list-control input"):
        box["aria-label"] = "Done"
