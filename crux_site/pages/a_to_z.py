"""The A–Z index of every title, alias and glossary term."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import groupby

from calculators.kit.html.markup import Markup, join, tag
from crux_site.pages.glossary import Glossary
from crux_site.pages.page import GAMES, Page


@dataclass(frozen=True)
class Entry:
    name: str
    page: Page
    anchor: str = ""

    @property
    def filed_as(self) -> str:
        return self.name.upper().removeprefix("THE ")

    @property
    def letter(self) -> str:
        return self.filed_as[0] if self.filed_as[0].isalpha() else "#"


def a_to_z_html(index: Page, pages: Iterable[Page], glossaries: Iterable[Glossary]) -> Markup:
    entries = sorted(_entries(pages, glossaries), key=lambda each: (each.letter, each.filed_as))
    jumps, lists = [], []
    for letter, filed in groupby(entries, key=lambda each: each.letter):
        anchor = letter.lower() if letter.isalpha() else "signs"
        jumps.append(tag("a", letter, href=f"#{anchor}"))
        items = (_item(each, index) for each in filed)
        lists += [tag("h2", letter, id=anchor), tag("div", tag("ul", *items), class_="a-to-z")]
    return join([tag("nav", *jumps, class_="letters", aria_label="Letters"), *lists])


def _entries(pages: Iterable[Page], glossaries: Iterable[Glossary]) -> Iterator[Entry]:
    for page in pages:
        yield from (Entry(name, page) for name in (page.title, *page.aliases))
        if page.layout != "glossary":
            for anchor, aliases in page.section_aliases.items():
                yield from (Entry(alias, page, anchor) for alias in aliases)
    for glossary in glossaries:
        for term in glossary.terms:
            abbreviations = filter(str.isupper, term.forms)
            yield from (Entry(n, glossary.page, term.anchor) for n in (term.name, *abbreviations))


def _item(entry: Entry, index: Page) -> Markup:
    page = entry.page
    where = ["" if entry.name == page.title else page.short_title, GAMES[page.game]]
    address = index.link_to(page.address + (f"#{entry.anchor}" if entry.anchor else ""))
    link = tag("a", entry.name, " ", tag("small", " · ".join(filter(None, where))), href=address)
    return tag("li", link, data_game=page.game)
