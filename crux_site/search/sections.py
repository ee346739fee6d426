"""Cuts a rendered article into the sections that search can land on."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from bs4.element import Tag

from crux_site.article import parse
from crux_site.pages import GAMES, Page

# Calculators with their example answers, and lists of links.
NOT_BODY_TEXT = "crux-calculator, nav, .try, .page-links, .a-to-z, .pin"

_HEADINGS = ("h2", "h3", "h4")
_BLOCKS = ("p", "li", "tr", "pre")
_NAME = re.compile(r"[A-Z][a-z][\w'’-]*( [\w()'’-]+){0,3}")


@dataclass
class Section:
    """The top of a page has no heading, and has the page's aliases and calculators."""

    address: str
    kind: str
    game: str
    title: str
    heading: str = ""
    aliases: list[str] = field(default_factory=list)
    calculators: list[str] = field(default_factory=list)
    # Glossary terms whose rule this is.
    defines: list[str] = field(default_factory=list)
    # What its table rows and list items name.
    terms: list[str] = field(default_factory=list)
    lines: list[str] = field(default_factory=list)
    examples: list[str] = field(default_factory=list)


def read_sections(page: Page, html: str) -> list[Section]:
    article = parse(html)
    for unwanted in article.select(f"{NOT_BODY_TEXT}, .aliases"):
        unwanted.extract()

    kind, game = _kind(page), page.game
    top = Section(page.address, kind, game, page.title, lines=[page.summary])
    top.aliases += page.aliases
    top.calculators += [f"calculators/{name}/" for name in page.calculators]
    sections = [top]
    for block in article.find_all([*_HEADINGS, *_BLOCKS]):
        if block.name in _HEADINGS and block.has_attr("id"):
            anchor, heading = str(block["id"]), _text(block)
            if kind == "ruling" and block.name == "h2":
                game = _game_named_by(heading)
            aliases = list(page.section_aliases.get(anchor, ()))
            address = f"{page.address}#{anchor}"
            sections.append(Section(address, kind, game, page.title, heading, aliases))
        elif not block.find_parent([*_BLOCKS, "thead"]):
            _add_block(sections[-1], block)
    # Outside the rules, a heading with no text of its own only sorts a list.
    return [each for each in sections if each.lines or each.aliases or page.is_rule]


def _kind(page: Page) -> str:
    if page.is_rule:
        return "rule"
    if page.is_calculator:
        return "calculator"
    if page.layout in ("glossary", "sheet"):
        return page.layout
    if page.address.startswith("manual/"):
        return "manual"
    return "ruling" if page.address == "rulings/" else "page"


def _game_named_by(heading: str) -> str:
    return next((game for game, name in GAMES.items() if name and name in heading), "site")


def _add_block(section: Section, block: Tag) -> None:
    line = _row(block) if block.name == "tr" else _text(block)
    if block.find_parent(class_="example"):
        section.examples.append(line)
    elif "admonition-title" not in block.get_attribute_list("class"):
        section.lines.append(line)
        if section.kind == "rule":
            section.terms += _names(block)


def _row(row: Tag) -> str:
    """A wide row needs its column headings to make sense: “Sloop: Masts 1 · Crew 10.”"""
    first, *cells = map(_text, row.find_all(["td", "th"]))
    table = row.find_parent("table")
    columns = [_text(each) for each in table.select("thead th")] if table else []
    if len(columns) == len(cells) + 1 > 2:
        cells = [f"{column} {cell}" for column, cell in zip(columns[1:], cells, strict=True)]
        first = first if first[:1].isalpha() else f"{columns[0]} {first}"
    return f"{first}: {' · '.join(cells).rstrip('.')}."


def _names(block: Tag) -> Iterator[str]:
    for named in block.select("td:first-child, strong"):
        if _NAME.fullmatch(name := _text(named).rstrip(".:?")):
            yield name


def _text(element: Tag) -> str:
    return " ".join(element.get_text().split())
