"""Reads the Markdown sources, and validates their front matter."""

import posixpath
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import yaml
from markdown_it import MarkdownIt
from markdown_it.token import Token
from mdit_py_plugins.front_matter import front_matter_plugin

from calculators import NAMES
from crux_site.icons import has_icon
from crux_site.problems import Problems

GAMES = {"fantasy-crux": "Fantasy Crux", "core-game": "The Core Game", "site": ""}
LAYOUTS = ("home", "sheet", "glossary", "a-to-z", "screen")
LONGEST_SUMMARY = 140

_KEYS = ("title", "summary", "game", "aliases", "section_aliases", "calculators", "layout", "icon")
_PARSER = MarkdownIt().use(front_matter_plugin)


@dataclass(frozen=True)
class Page:
    """One source file. `path` is relative to docs/, and `tokens` index into `lines`."""

    path: str
    title: str
    summary: str
    game: str
    aliases: Sequence[str]
    section_aliases: Mapping[str, Sequence[str]]
    calculators: Sequence[str]
    layout: str
    icon: str
    lines: Sequence[str]
    tokens: Sequence[Token]

    @property
    def address(self) -> str:
        """Where the page is served, under the site's root: "gm-tools/plunder/"."""
        stem = self.path.removesuffix(".md")
        return stem.removesuffix("index") if posixpath.basename(stem) == "index" else f"{stem}/"

    @property
    def short_title(self) -> str:
        """The title, for lists that already say which game it is and that it is a calculator."""
        title = self.title.removesuffix(" Calculator")
        return title.removeprefix("Fantasy Crux ").removeprefix("Core Game ")

    @property
    def is_calculator(self) -> bool:
        return self.path.startswith("calculators/") and self.address != "calculators/"

    @property
    def is_rule(self) -> bool:
        listing = self.path.endswith("index.md")
        return self.game != "site" and not (self.layout or listing or self.is_calculator)

    def link_to(self, address: str) -> str:
        return "../" * self.address.count("/") + address


def read_pages(docs: Path, problems: Problems) -> dict[str, Page]:
    """Every page whose front matter is sound, by path."""
    pages = {}
    for file in sorted(docs.rglob("*.md")):
        path = file.relative_to(docs).as_posix()
        if page := _read_page(path, file.read_text(encoding="utf-8-sig"), problems):
            pages[path] = page
    _check_names_are_unique(list(pages.values()), problems)
    return pages


def _read_page(path: str, source: str, problems: Problems) -> Page | None:
    tokens = _PARSER.parse(source)
    if not tokens or tokens[0].type != "front_matter":
        problems.add(path, "It needs front matter, with a title, summary and game.")
        return None
    try:
        meta = yaml.safe_load(tokens[0].content)
    except yaml.YAMLError as error:
        problems.add(path, f"The front matter is not valid YAML: {' '.join(str(error).split())}")
        return None

    faults = list(_faults(meta if isinstance(meta, dict) else {}))
    for fault in faults:
        problems.add(path, fault)
    if faults:
        return None
    page = Page(
        path=path,
        title=meta["title"],
        summary=meta["summary"],
        game=meta["game"],
        aliases=meta.get("aliases", []),
        section_aliases=meta.get("section_aliases", {}),
        calculators=meta.get("calculators", []),
        layout=meta.get("layout", ""),
        icon=meta.get("icon", ""),
        lines=source.split("\n"),
        tokens=tokens,
    )
    if page.is_rule and not page.aliases:
        problems.add(path, "A rule needs at least one of `aliases`.")
    return page


def _faults(meta: dict[str, Any]) -> Iterator[str]:
    for key in meta:
        if key not in _KEYS:
            yield f"`{key}` is not front matter. Use {', '.join(_KEYS)}."
    for key in ("title", "summary"):
        if not _is_text(meta.get(key)):
            yield f"`{key}` is needed, as one line of text."
    if len(str(meta.get("summary"))) > LONGEST_SUMMARY:
        yield f"`summary` is over {LONGEST_SUMMARY} characters."
    if str(meta.get("game")) not in GAMES:
        yield f"`game` must be one of {', '.join(GAMES)}."
    if meta.get("layout", LAYOUTS[0]) not in LAYOUTS:
        yield f"`layout` must be one of {', '.join(LAYOUTS)}."
    if "icon" in meta and not has_icon(str(meta["icon"])):
        yield "`icon` must name one of Material's icons, such as material/sail-boat."
    if not _is_text_list(meta.get("aliases", [])):
        yield "`aliases` must be a list of text."
    sections = meta.get("section_aliases", {})
    if not (isinstance(sections, dict) and all(map(_is_text_list, sections.values()))):
        yield "`section_aliases` must give a list of text for each heading id."
    calculators = meta.get("calculators", [])
    if not (_is_text_list(calculators) and set(calculators) <= set(NAMES)):
        yield f"`calculators` must be a list from {', '.join(NAMES)}."


def _is_text(value: object) -> bool:
    return isinstance(value, str) and bool(value.strip()) and "\n" not in value


def _is_text_list(value: object) -> bool:
    return isinstance(value, list) and all(map(_is_text, value))


def _check_names_are_unique(pages: Sequence[Page], problems: Problems) -> None:
    """Search can put a page first for its title or alias only if no other page shares it."""
    names = [(page, "title", page.title) for page in pages]
    for page in pages:
        names += [(page, "alias", alias) for alias in page.aliases]
        # A glossary's aliases are other forms of its terms, which both games may use.
        if page.layout != "glossary":
            names += [(page, "alias", a) for each in page.section_aliases.values() for a in each]

    owners: dict[str, str] = {}
    for page, kind, name in names:
        key = " ".join(name.lower().split())
        if key in owners:
            problems.add(page.path, f"The {kind} “{name}” is already {owners[key]}.")
        owners.setdefault(key, f"the {kind} of {page.path}")
