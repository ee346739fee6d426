"""Helpers for reading and changing a rendered page's HTML tree."""

from collections.abc import Iterable, Iterator

from bs4 import BeautifulSoup
from bs4.element import NavigableString, Tag

from calculators.kit.html.markup import Markup, join

_NOT_PROSE = {"a", "button", "code", "crux-calculator", "h2", "h3", "h4", "summary", "thead"}


def parse(html: str) -> BeautifulSoup:
    return BeautifulSoup(html, "html.parser")


def prose(root: Tag) -> Iterator[NavigableString]:
    """The text nodes in which a word may be turned into a link or a button."""
    for child in list(root.children):
        if type(child) is NavigableString:
            yield child
        elif isinstance(child, Tag) and child.name not in _NOT_PROSE and not _is_live(child):
            yield from prose(child)


def replace_spans(text: NavigableString, spans: Iterable[tuple[int, int, Markup]]) -> None:
    """Replace each text[start:end] with its HTML. The spans must be in order."""
    parts, done = [], 0
    for start, end, html in spans:
        parts += [text[done:start], html]
        done = end
    if parts:
        text.replace_with(parse(join([*parts, text[done:]])))


def _is_live(element: Tag) -> bool:
    """Whether it is a part of an example that the browser rewrites."""
    return any(map(element.has_attr, ("data-field", "data-part", "data-result")))
