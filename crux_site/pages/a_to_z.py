"""The A–Z index of every title, alias and glossary term."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import groupby

from calculators.kit.html.markup import Markup, join, tag
from crux_site.pages.glossary import Glossary
from crux_site.pages.headings import letter_links
from crux_site.pages.page import GAMES, Page


@dataclass(frozen=True)
class Headword:
    name: str
    page: Page
    anchor: str = ""

    @property
    def sort_key(self) -> str:
        return self.name.upper().removeprefix("THE ")

    @property
    def letter(self) -> str:
        return self.sort_key[0] if self.sort_key[0].isalpha() else "#"


def a_to_z_html(index: Page, pages: Iterable[Page], glossaries: Iterable[Glossary]) -> Markup:
    words = sorted(_headwords(pages, glossaries), key=lambda each: (each.letter, each.sort_key))
    anchors, lists = {}, []
    for letter, group in groupby(words, key=lambda each: each.letter):
        anchor = anchors[letter] = letter.lower() if letter.isalpha() else "signs"
        items = (_item(each, index) for each in group)
        lists += [tag("h2", letter, id=anchor), tag("div", tag("ul", *items), class_="a-to-z")]
    return join([letter_links(anchors), *lists])


def _headwords(pages: Iterable[Page], glossaries: Iterable[Glossary]) -> Iterator[Headword]:
    for page in pages:
        yield from (Headword(name, page) for name in (page.title, *page.aliases))
        if page.layout != "glossary":
            for anchor, aliases in page.section_aliases.items():
                yield from (Headword(alias, page, anchor) for alias in aliases)
    for glossary in glossaries:
        for term in glossary.terms:
            # A form that is all capitals is an abbreviation.
            names = (term.name, *filter(str.isupper, term.forms))
            yield from (Headword(name, glossary.page, term.anchor) for name in names)


def _item(word: Headword, index: Page) -> Markup:
    page = word.page
    where = ["" if word.name == page.title else page.short_title, GAMES[page.game]]
    address = index.link_to(page.address + (f"#{word.anchor}" if word.anchor else ""))
    link = tag("a", word.name, " ", tag("small", " · ".join(filter(None, where))), href=address)
    return tag("li", link, data_game=page.game)
