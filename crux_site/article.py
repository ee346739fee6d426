"""Finishes a rendered page: boxes for tables, section aliases and pins, and dice to tap."""

import re
from collections.abc import Iterator

from bs4 import BeautifulSoup
from bs4.element import NavigableString, Tag

from calculators.kit.markup import Markup, join, tag
from crux_site.icons import icon
from crux_site.pages import Page
from crux_site.problems import warn

# A count is required: in an item's shorthand, a bare D4 is a Duration.
_DICE = re.compile(
    r"(?<![\w+-])(?:[+-](?=\d))?(?:\d+D\d+|D100)\b"
    r"(?: drop lowest(?: \+\d+)?|[+-]\d+\b)?(?: × [\d,]*\d)?"
)
_NOT_PROSE = {"a", "button", "code", "crux-calculator", "h2", "h3", "h4", "summary", "thead"}
_WIDEST_NARROW_TABLE = 3
_LONGEST_TERSE_CELL = 24


def parse(html: str) -> BeautifulSoup:
    return BeautifulSoup(html, "html.parser")


def prose(root: Tag) -> Iterator[NavigableString]:
    """The running text, in which a word may be made into something to tap."""
    for child in list(root.children):
        if type(child) is NavigableString:
            yield child
        elif isinstance(child, Tag) and child.name not in _NOT_PROSE and not _is_live(child):
            yield from prose(child)


def _is_live(element: Tag) -> bool:
    """Whether it is a part of an example that the browser rewrites."""
    return any(map(element.has_attr, ("data-field", "data-part", "data-result")))


def box_tables(article: BeautifulSoup) -> None:
    """A wide table scrolls in its own box, which takes focus so that a keyboard can scroll it."""
    for table in article.select("table:not([class])"):
        wide = len(table.select("thead th")) > _WIDEST_NARROW_TABLE
        table["class"] = "ruled wide" if wide else "ruled"
        for cell in table.select("td") if wide else ():
            if len(cell.get_text()) > _LONGEST_TERSE_CELL:
                cell["class"] = "wordy"
        table.wrap(article.new_tag("div", attrs={"class": "table-box", "tabindex": "0"}))


def add_section_aliases(article: BeautifulSoup, page: Page) -> None:
    for anchor, aliases in page.section_aliases.items():
        heading = article.find(["h2", "h3", "h4"], id=anchor)
        if heading is None:
            warn(page.path, f"`section_aliases` names `{anchor}`, but no heading has it.")
        elif page.layout != "glossary":
            line = tag("p", f"Also known as {', '.join(aliases)}", class_="aliases")
            heading.insert_after(parse(line))


def add_pins(article: BeautifulSoup) -> None:
    picture = Markup(icon("material/pin-outline"))
    for heading in article.select("h2[id], h3[id]"):
        pin = tag(
            "button",
            picture,
            type="button",
            class_="pin needs-script",
            data_pin=str(heading["id"]),
            aria_label=f"Pin {heading.get_text()} to the screen",
        )
        heading.wrap(article.new_tag("div", attrs={"class": "pinnable"})).append(parse(pin))


def make_dice_tappable(article: BeautifulSoup) -> None:
    for text in prose(article):
        if rolls := _DICE.findall(text):
            first, *between = _DICE.split(text)
            parts = [first]
            for dice, after in zip(rolls, between, strict=True):
                parts += [tag("button", dice, type="button", data_dice=dice), after]
            text.replace_with(parse(join(parts)))
