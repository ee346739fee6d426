"""Cuts a rendered article into the sections that search can land on."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import groupby

from bs4.element import PageElement, Tag

from calculators.kit.answer.house_rules import PAGE as HOUSE_RULES_PAGE
from crux_rules.reading.text import single_spaced
from crux_site.pages.article import HEADINGS, parse
from crux_site.pages.page import TOP, Page

# Calculators with their example answers, the controls of live examples, and lists of links.
NOT_BODY_TEXT = (
    "crux-calculator, nav, .page-links, .a-to-z, .pin, crux-try td:has([name], [data-result]), "
    "crux-try :is(select, .fields, [data-part=reset], [data-part=foot], [data-part=shown])"
)

_NOT_TEXT = (
    "script, style, template, svg, .aliases, .headerlink, .footnote-backref, "
    ".assumed > .admonition-title, .embed-source, .profile form, "
    ".profile .figures > :not(.vitals, .attacks), .attacks small"
)
# Any other element starts a new line.
_INLINE = {
    *("a", "abbr", "b", "button", "cite", "code", "del", "em", "i", "img", "ins", "kbd", "mark"),
    *("output", "q", "s", "small", "span", "strong", "sub", "sup", "time", "u", "wbr"),
}
# A section that opens with one of these is an entry in a catalogue.
_ENTRIES = (("creature", ".profile"), ("talent", ":has(> .talent-price)"))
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
    # What players say when they want it.
    asked: list[str] = field(default_factory=list)
    calculators: list[str] = field(default_factory=list)
    # Glossary terms whose rule this is.
    defines: list[str] = field(default_factory=list)
    # What its table rows and list items name.
    terms: list[str] = field(default_factory=list)
    lines: list[str] = field(default_factory=list)
    # These, and a creature's figures, count for less than its lines.
    examples: list[str] = field(default_factory=list)
    # Whether the site's owner wrote it.
    owners: bool = False


def read_sections(page: Page, html: str) -> list[Section]:
    article = parse(html)
    for unwanted in article.select(f"{NOT_BODY_TEXT}, {_NOT_TEXT}"):
        unwanted.extract()

    kind, game = _kind(page), page.game
    top = Section(page.address, kind, game, page.title, owners=page.is_note)
    top.lines += filter(None, [page.summary])
    top.aliases += page.aliases
    top.asked += page.asked_as.get(TOP, ())
    top.calculators += [f"calculators/{name}/" for name in page.calculators]
    sections = [top]
    for block, line in _lines(article):
        if block.name == "h1" and line == page.title:
            continue
        if block.name in HEADINGS and block.has_attr("id"):
            anchor, heading = str(block["id"]), line
            if kind == "ruling" and block.name in ("h2", "h3"):
                game = str(block.get("data-game", page.game))
            aliases = list(page.section_aliases.get(anchor, ()))
            aliases += [str(block["data-plural"])] if block.has_attr("data-plural") else []
            address = f"{page.address}#{anchor}"
            asked = list(page.asked_as.get(anchor, ()))
            sections.append(
                Section(address, kind, game, page.title, heading, aliases, asked, owners=top.owners)
            )
        else:
            _add_line(sections[-1], block, line)
    # On these pages, a heading with no text under it only groups a list, and is left out.
    is_listing = kind == "ruling" or page.layout or (page.is_index and not page.is_note)
    is_listing = is_listing or page.address == HOUSE_RULES_PAGE
    return [each for each in sections if each.lines or each is top or not is_listing]


def _lines(block: Tag) -> Iterator[tuple[Tag, str]]:
    """Each run of text, with the element that holds it. A heading or a row is one line."""
    if block.name in HEADINGS or block.name == "tr":
        if line := _row(block) if block.name == "tr" else _text(block):
            yield block, line
        return
    for is_inline, children in groupby(block.children, _is_inline):
        if not is_inline:
            for child in children:
                yield from _lines(child) if isinstance(child, Tag) else ()
        elif line := single_spaced("".join(child.get_text() for child in children)):
            yield block, line


def _is_inline(node: PageElement) -> bool:
    return not isinstance(node, Tag) or (node.name in _INLINE and not node.find(HEADINGS))


def _kind(page: Page) -> str:
    if page.audience == "developers":
        return "developer"
    if page.is_rule:
        return "rule"
    if page.is_calculator:
        return "calculator"
    if page.layout in ("glossary", "sheet"):
        return page.layout
    if page.address.startswith("manual/"):
        return "manual"
    return "ruling" if page.address == "rulings/" else "page"


def _add_line(section: Section, block: Tag, line: str) -> None:
    if block.find_parent("thead"):
        return
    if section.kind == "rule" and section.heading and not section.lines:
        section.kind = next((kind for kind, sign in _ENTRIES if block.css.closest(sign)), "rule")
    # A table inside a live example is the rule's own.
    if block.name != "tr" and block.css.closest(".example, crux-try, .profile .figures"):
        section.examples.append(line)
    else:
        section.lines.append(line)
        if section.kind in ("rule", "creature", "talent", "page"):
            section.terms += _names(block)


def _row(row: Tag) -> str:
    """A wide row needs its column headings to make sense: “Sloop: Masts 1 · Crew 10.”"""
    first, *cells = [_text(cell) for cell in row.find_all(["td", "th"])] or [""]
    if not cells:
        return first
    table = row.find_parent("table")
    columns = [_text(each) for each in table.select("thead th")] if table else []
    if len(columns) == len(cells) + 1 > 2:
        cells = [f"{column} {cell}" for column, cell in zip(columns[1:], cells, strict=True)]
        first = first if first[:1].isalpha() else f"{columns[0]} {first}"
    return f"{first}: {' · '.join(filter(None, cells)).rstrip('.')}."


def _names(block: Tag) -> Iterator[str]:
    for named in block.select("td:first-child, strong"):
        if _NAME.fullmatch(name := _text(named).rstrip(".:?")):
            yield name


def _text(element: Tag) -> str:
    return single_spaced(element.get_text())
