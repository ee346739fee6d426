"""Links each glossary term, where a section first uses it, to its meaning."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from urllib.parse import urljoin

from bs4 import BeautifulSoup
from bs4.element import NavigableString, Tag

from calculators.kit.html.markup import Markup, tag
from crux_site.pages.article import prose, replace_spans
from crux_site.pages.page import Page

# At the start of a sentence, a capital does not show that these are meant as the game's terms.
_ORDINARY_WORDS = {
    *("Board", "Contact", "Easy", "Form", "Hard", "Master", "Range", "Reach", "Round"),
    *("Safe", "Standard", "Tell", "Turn"),
}
# The game uses these for other things too: a weapon's Range, a Veteran crew, the Ram on a bow.
_TWO_MEANINGS = {"Delay", "Duration", "Expert", "Ram", "Range", "Reach", "Veteran"}
_SENTENCE_START = re.compile(r"(^|[.:?!])\s*$")


@dataclass(frozen=True)
class Term:
    """`rule` is the address that its entry links to first."""

    name: str
    anchor: str
    forms: Sequence[str]
    rule: str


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
        Term(heading.get_text(), anchor, page.section_aliases.get(anchor, ()), _rule(page, heading))
        for heading in article.select("h2[id]")
        for anchor in [str(heading["id"])]
    ]
    return Glossary(page, terms)


def _rule(page: Page, heading: Tag) -> str:
    link = heading.find_next("a", class_=False, href=True)
    return urljoin(page.address, str(link["href"])) if isinstance(link, Tag) else ""


def link_terms(article: BeautifulSoup, page: Page, glossary: Glossary) -> None:
    # A term that is in the page's title or the section's heading is not linked there.
    seen, section = _named_in(page.title, glossary), page.address
    for block in article.find_all(recursive=False):
        if block.name in ("h2", "h3"):
            seen = _named_in(f"{page.title}. {block.get_text()}", glossary)
            section = f"{page.address}#{block.get('id')}"
        elif "aliases" not in block.get_attribute_list("class"):
            for text in prose(block):
                replace_spans(text, _first_uses(text, page, section, glossary, seen))


def _named_in(words: str, glossary: Glossary) -> set[str]:
    return {glossary.by_form[form].anchor for form in glossary.pattern.findall(words)}


def _first_uses(
    text: NavigableString, page: Page, section: str, glossary: Glossary, seen: set[str]
) -> Iterator[tuple[int, int, Markup]]:
    """The span and link of each term that is not yet in `seen`, to which it is then added."""
    for found in glossary.pattern.finditer(text):
        term = glossary.by_form[found[1]]
        doubtful = found[1] in _ORDINARY_WORDS and bool(
            _SENTENCE_START.search(text[: found.start()])
        )
        if found[1] in _TWO_MEANINGS and section != term.rule:
            doubtful = doubtful or not _is_among_its_kind(term, text, glossary)
        if term.anchor not in seen and not doubtful:
            seen.add(term.anchor)
            address = page.link_to(f"{glossary.page.address}#{term.anchor}")
            yield *found.span(), tag("a", found[0], href=address, data_term=True)


def _is_among_its_kind(term: Term, text: NavigableString, glossary: Glossary) -> bool:
    """Whether its paragraph, item or cell has another term from the same page of rules."""
    block = text.find_parent(["p", "li", "td"]) or text
    others = (glossary.by_form[form] for form in glossary.pattern.findall(block.get_text()))
    home = term.rule.partition("#")[0]
    return any(each is not term and each.rule.partition("#")[0] == home for each in others)
