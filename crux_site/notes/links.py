"""Turns each [[link]] into a link, a picture or plain text, and cuts links to what is hidden."""

import json
import posixpath
import re
from collections.abc import Mapping, Sequence
from urllib.parse import quote, unquote, urlsplit

from bs4 import BeautifulSoup
from bs4.element import Tag

from crux_site.markdown.anchors import anchor_for
from crux_site.notes.names import Names, Target
from crux_site.notes.tidy import take_size
from crux_site.notes.wikilink import Wikilink
from crux_site.pages.article import HEADINGS, site_address
from crux_site.pages.page import Page
from crux_site.problems import warn_of_many

_ELSEWHERE = re.compile(r"\s*([a-zA-Z][\w+.-]*:|//)")
_PLAYERS = {
    "img": (".avif", ".bmp", ".gif", ".jpeg", ".jpg", ".png", ".svg", ".webp"),
    "audio": (".3gp", ".flac", ".m4a", ".mp3", ".ogg", ".opus", ".wav"),
    "video": (".mkv", ".mov", ".mp4", ".ogv", ".webm"),
}


def resolve_links(
    pages: Mapping[str, Page], articles: Mapping[str, BeautifulSoup], names: Names
) -> None:
    linker = _Linker(articles, names)
    for path, page in pages.items():
        for element in articles[path].find_all(True):
            if element.has_attr("data-link") or element.has_attr("data-embed"):
                linker.fill(element, page)
            elif attribute := next(filter(element.has_attr, ("href", "src")), None):
                linker.mend(element, attribute, page)
    warn_of_many("These links lead nowhere", linker.broken)
    warn_of_many("These links are to what is left out, and only their words show", linker.cut)


class _Linker:
    def __init__(self, articles: Mapping[str, BeautifulSoup], names: Names) -> None:
        self.articles, self.names = articles, names
        # Each name, with the pages that use it.
        self.broken: dict[str, list[str]] = {}
        self.cut: dict[str, list[str]] = {}
        self._anchors: dict[str, list[tuple[str, str]]] = {}

    def fill(self, element: Tag, page: Page) -> None:
        is_embed = element.has_attr("data-embed")
        written = element.attrs.pop("data-embed" if is_embed else "data-link")
        link = Wikilink(*json.loads(unquote(str(written))))
        itself = Target(page.path, page.address, page)
        target = self.names.find(link.name, page) if link.name else itself
        if not target:
            self.broken.setdefault(link.name, []).append(page.path)
            if is_embed:
                element.string = Wikilink(link.name, (), "").words
            element.unwrap()
        elif target.is_left_out:
            if not is_embed:
                self.cut.setdefault(target.path, []).append(page.path)
            element.unwrap()
        elif target.page:
            self._link_to_page(element, link, page, target.page, is_embed)
        else:
            _link_to_file(element, link, page.link_to(target.address), is_embed)

    def _link_to_page(
        self, element: Tag, link: Wikilink, page: Page, target: Page, is_embed: bool
    ) -> None:
        anchor = self._anchor(target, link.headings)
        if anchor is None:
            self.broken.setdefault("#".join([link.name, *link.headings]), []).append(page.path)
        # A heading that is not there may be in a comment, so it is not named.
        headings = [each for each in link.headings if anchor and not each.startswith("^")]
        if is_embed or not link.label:
            words = " > ".join(filter(None, [link.words, *headings]))
            element.string = link.label or words or target.title
        element.name = "a"
        element["href"] = _with_anchor(page.link_to(target.address) or "./", anchor)
        if is_embed and anchor is not None and not (target.layout or target.is_calculator):
            element["data-embeds"], element["data-anchor"] = target.path, anchor

    def mend(self, element: Tag, attribute: str, page: Page) -> None:
        """An ordinary link may name a note or a heading as a [[link]] does."""
        written = str(element[attribute])
        if written.startswith("obsidian:"):
            # It names a note, and opens only on the author's own computer.
            element.unwrap()
            return
        if _ELSEWHERE.match(written):
            return
        parts = urlsplit(written)
        address = site_address(page.address, written)
        target = None if address is None else self.names.at(address)
        if not target and page.is_note:
            target = self.names.find(unquote(parts.path).rstrip("/"), page)
            if target:
                element[attribute] = parts._replace(path=page.link_to(target.address)).geturl()
        if not target:
            return
        # check_links tells an owner of the book's own links to a page that they excluded.
        if target.is_left_out and (page.is_note or not target.is_excluded):
            self.cut.setdefault(target.path, []).append(page.path)
            element.unwrap()
        elif target.page and element.name == "img":
            link = Wikilink(target.page.title, tuple(filter(None, [unquote(parts.fragment)])), "")
            element.attrs, element.can_be_empty_element = {}, False
            self._link_to_page(element, link, page, target.page, is_embed=True)
        elif target.page and page.is_note and parts.fragment:
            fragment = unquote(parts.fragment)
            anchor = self._anchor(target.page, [fragment])
            if anchor is None and target.page.is_note:
                self.broken.setdefault(written, []).append(page.path)
            if anchor != fragment and (anchor or target.page.is_note):
                element[attribute] = _with_anchor(str(element[attribute]).split("#")[0], anchor)
        elif element.name == "img" and (player := _player(target.path)) in ("audio", "video"):
            _play(element, player, str(element[attribute]), str(element.attrs.pop("alt", "")))

    def _anchor(self, page: Page, headings: Sequence[str]) -> str | None:
        """The id of the last heading, each being looked for after the one before it."""
        if page.path not in self._anchors:
            self._anchors[page.path] = [
                (str(each["id"]), anchor_for(each.get_text()) if each.name in HEADINGS else "")
                for each in self.articles[page.path].find_all(id=True)
            ]
        anchors, anchor = self._anchors[page.path], ""
        for heading in headings:
            slug = anchor_for(heading) or heading
            exact = [at for at, (name, _) in enumerate(anchors) if name == heading]
            alike = [at for at, names in enumerate(anchors) if slug in names]
            if not (exact or alike):
                return "" if slug == anchor_for(page.title) else None
            at = (exact or alike)[0]
            anchor, anchors = anchors[at][0], anchors[at + 1 :]
        return anchor


def _with_anchor(address: str, anchor: str | None) -> str:
    return f"{address}#{quote(anchor, safe=':')}" if anchor else address or "./"


def _player(path: str) -> str:
    ending = posixpath.splitext(path)[1].lower()
    return next((name for name, endings in _PLAYERS.items() if ending in endings), "")


def _link_to_file(element: Tag, link: Wikilink, address: str, is_embed: bool) -> None:
    if is_embed and (player := _player(address)):
        label = take_size(element, link.label) or posixpath.basename(link.name)
        _play(element, player, address, label)
    else:
        # A PDF opens at #page=3.
        element.name, element["href"] = "a", "#".join([address, *link.headings[:1]])
        if is_embed:
            element.string = link.words


def _play(element: Tag, player: str, address: str, label: str) -> None:
    """Nothing is fetched before it is wanted, since the file may be a large one."""
    element.name, element["src"] = player, address
    element.can_be_empty_element = player == "img"
    if player == "img":
        element.attrs.update(alt=label, loading="lazy")
    else:
        element.attrs.update({"aria-label": label, "controls": "", "preload": "none"})
