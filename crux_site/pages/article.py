"""A rendered page as a tree: its running text, and its sections' aliases."""

from collections.abc import Iterator

from bs4 import BeautifulSoup
from bs4.element import NavigableString, Tag

from calculators.kit.html.markup import tag
from crux_site.pages.page import Page
from crux_site.problems import warn

_NOT_PROSE = {"a", "button", "code", "crux-calculator", "h2", "h3", "h4", "summary", "thead"}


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


def add_section_aliases(article: BeautifulSoup, page: Page) -> None:
    for anchor, aliases in page.section_aliases.items():
        heading = article.find(["h2", "h3", "h4"], id=anchor)
        if heading is None:
            warn(page.path, f"`section_aliases` names `{anchor}`, but no heading has it.")
        elif page.layout != "glossary":
            line = tag("p", f"Also known as {', '.join(aliases)}", class_="aliases")
            heading.insert_after(parse(line))
