"""Links each glossary term, where a section first uses it, to its meaning."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property

from bs4 import BeautifulSoup
from bs4.element import NavigableString, Tag

from calculators.kit.html.markup import join, tag
from crux_site.pages.article import parse, prose
from crux_site.pages.page import Page

# At the start of a sentence, a capital does not show that these are meant as the game's terms.
_ORDINARY_WORDS = {
    *("Board", "Contact", "Easy", "Form", "Hard", "Master", "Range", "Reach", "Round"),
    *("Safe", "Standard", "Tell", "Turn"),
}
_SENTENCE_START = re.compile(r"(^|[.:?!])\s*$")


@dataclass(frozen=True)
class Term:
    name: str
    anchor: str
    forms: Sequence[str]


@dataclass(frozen=True)
class Glossary:
    page: Page
    terms: Sequence[Term]

    @cached_property
    def by_form(self) -> dict[str, Term]:
        others = {form: term for term in self.terms for form in term.forms}
        return others | {term.name: term for term in self.terms}

    @cached_property
    def pattern(self) -> re.Pattern[str]:
        forms = "|".join(map(re.escape, sorted(self.by_form, key=len, reverse=True)))
        return re.compile(rf"(?<![\w·-])({forms})s?(?![\w·-])")


def read_glossary(page: Page, article: BeautifulSoup) -> Glossary:
    terms = [
        Term(heading.get_text(), anchor, page.section_aliases.get(anchor, ()))
        for heading in article.select("h2[id]")
        for anchor in [str(heading["id"])]
    ]
    return Glossary(page, terms)


def link_terms(article: BeautifulSoup, page: Page, glossary: Glossary) -> None:
    # What a page or section is about needs no pointing out there.
    seen = _named_in(page.title, glossary)
    for block in article.find_all(recursive=False):
        heading = block if block.name in ("h2", "h3") else None
        if heading:
            seen = _named_in(f"{page.title}. {heading.get_text()}", glossary)
            continue
        for text in _linkable(block):
            _link_first_uses(text, page, glossary, seen)


def _named_in(words: str, glossary: Glossary) -> set[str]:
    return {glossary.by_form[form].anchor for form in glossary.pattern.findall(words)}


def _linkable(block: Tag) -> Iterable[NavigableString]:
    return () if "aliases" in block.get_attribute_list("class") else prose(block)


def _link_first_uses(text: NavigableString, page: Page, glossary: Glossary, seen: set[str]) -> None:
    parts, done = [], 0
    for found in glossary.pattern.finditer(text):
        term = glossary.by_form[found[1]]
        doubtful = found[1] in _ORDINARY_WORDS and _SENTENCE_START.search(text[: found.start()])
        if term.anchor in seen or doubtful:
            continue
        seen.add(term.anchor)
        address = page.link_to(f"{glossary.page.address}#{term.anchor}")
        parts += [text[done : found.start()], tag("a", found[0], href=address, data_term=True)]
        done = found.end()
    if parts:
        text.replace_with(parse(join([*parts, text[done:]])))
