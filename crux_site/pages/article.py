"""Helpers for reading and changing a rendered page's HTML tree."""

from collections.abc import Iterable, Iterator
from urllib.parse import urljoin, urlsplit

from bs4 import BeautifulSoup
from bs4.element import NavigableString, Tag

from calculators.kit.html.markup import Markup, join

HEADINGS = ("h1", "h2", "h3", "h4", "h5", "h6")
# Addresses are resolved as if under a subpath, so that an absolute or escaping one shows up.
_ROOT = "https://host.invalid/subpath/"
_NOT_PROSE = {"a", "button", "code", "crux-calculator", "h2", "h3", "h4", "summary", "thead"}


def parse(html: str) -> BeautifulSoup:
    return BeautifulSoup(html, "html.parser")


def site_address(base: str, written: str) -> str | None:
    """Where a link on the page at `base` leads, under the site's root. None if it is elsewhere."""
    try:
        whole = urlsplit(urljoin(_ROOT + base, written))._replace(query="", fragment="").geturl()
    except ValueError:
        return None
    return whole.removeprefix(_ROOT) if whole.startswith(_ROOT) else None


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
