"""Copies a note, a section or a block into the place of each ![[embed]] of it."""

from collections.abc import Mapping
from copy import copy
from itertools import count, takewhile
from urllib.parse import urlsplit

from bs4 import BeautifulSoup
from bs4.element import PageElement, Tag

from crux_site.pages.article import HEADINGS, site_address
from crux_site.pages.page import Page

# Past either limit, an embed stays a link. Notes that embed each other would otherwise multiply.
MOST_EMBEDS = 200
DEEPEST = 5
_NAMES_AN_ID = ("id", "for", "aria-describedby", "aria-labelledby")

# A page's path, and an anchor in it or "".
_Place = tuple[str, str]


def fill_embeds(pages: Mapping[str, Page], articles: Mapping[str, BeautifulSoup]) -> None:
    hosts = [path for path, article in articles.items() if _embeds_in(article)]
    # Copy from pages as they were written, so that the order of the work does not matter.
    originals = {**articles, **{path: copy(articles[path]) for path in hosts}}
    for path in hosts:
        waiting = [(link, [(path, "")]) for link in _embeds_in(articles[path])]
        numbers = count(1)
        for link, trail in waiting:
            place = str(link.attrs.pop("data-embeds")), str(link.attrs.pop("data-anchor"))
            if place in trail or len(trail) > DEEPEST or (number := next(numbers)) > MOST_EMBEDS:
                continue
            box = articles[path].new_tag("div", attrs={"class": "embed"})
            box.extend([copy(each) for each in _part(originals[place[0]], place[1])])
            _rehome(box, pages[place[0]], pages[path], f"embed{number}-")
            waiting += [(inner, [*trail, place]) for inner in _embeds_in(box)]
            _put_in_place_of(link, box)
            link["class"] = "embed-source"
            box.append(link)


def _embeds_in(root: Tag) -> list[Tag]:
    return list(root.find_all("a", attrs={"data-embeds": True}))


def _part(article: BeautifulSoup, anchor: str) -> list[PageElement]:
    start = article.find(id=anchor) if anchor else None
    if start and start.name in HEADINGS:
        ends = HEADINGS[: HEADINGS.index(start.name) + 1]

        def is_inside(node: PageElement) -> bool:
            if not isinstance(node, Tag):
                return True
            return node.name not in ends and "footnote" not in node.get_attribute_list("class")

        return [start, *takewhile(is_inside, start.next_siblings)]
    # An anchor outside any block is that of the page's title.
    if not start or not (block := start.parent) or block is article:
        return list(article.children)
    if block.name == "li":
        return list(block.children)
    # A name on a line of its own belongs to the list, table or quotation above it.
    return [block if len(block.contents) > 1 else block.find_previous_sibling() or block]


def _rehome(box: Tag, source: Page, host: Page, prefix: str) -> None:
    """Keeps the copy's links leading where they did, and its ids apart from the host's."""
    for element in box.find_all(True):
        if element.name in HEADINGS:
            # Its section is found, pinned and linked to in the note that it comes from.
            element.attrs.pop("id", None)
        for name in filter(element.has_attr, _NAMES_AN_ID):
            element[name] = " ".join(prefix + each for each in str(element[name]).split())
        if str(element.get("name", "")).startswith("__tabbed"):
            element["name"] = f"{prefix}{element['name']}"
        for name in filter(element.has_attr, ("href", "src", "poster")):
            written = str(element[name])
            if (address := site_address(source.address, written)) is not None:
                element[name] = urlsplit(written)._replace(path=host.link_to(address)).geturl()


def _put_in_place_of(link: Tag, box: Tag) -> None:
    """A paragraph cannot hold a box, so it is split round it."""
    paragraph = link.find_parent("p")
    link.replace_with(box)
    if paragraph:
        holder = next(each for each in (box, *box.parents) if each.parent is paragraph)
        rest = Tag(name="p")
        rest.extend(list(holder.next_siblings))
        paragraph.insert_after(box, rest)
        for half, edge in ((paragraph, -1), (rest, 0)):
            parts = [each for each in half.contents if str(each).strip()]
            if parts and isinstance(parts[edge], Tag) and str(parts[edge]) == "<br/>":
                parts.pop(edge).extract()
            if not parts:
                half.decompose()
