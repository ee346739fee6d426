"""Writes the search index. web/search/sections.ts reads it."""

import json
from collections.abc import Iterable, Mapping
from dataclasses import asdict
from pathlib import Path
from urllib.parse import urljoin

from calculators.questions.card import triggers
from crux_rules.house_rules import BOOK, HouseRules
from crux_site.pages.article import parse
from crux_site.pages.glossary import read_glossary
from crux_site.pages.page import GAMES, Page
from crux_site.search.sections import Section, read_sections

# The name has no hash in it. Pages would have to hold that, so any edit would change them all.
INDEX = "search.json"
# Offered when nothing here covers a query.
FULL_RULES = "https://github.com/karask/fantasy-crux-2.0"


def write_search_index(
    site: Path, pages: Mapping[str, Page], articles: Mapping[str, str], house: HouseRules = BOOK
) -> None:
    sections = {
        section.address: section
        for path, page in pages.items()
        for section in read_sections(page, articles[path])
    }
    glossaries = [page for page in pages.values() if page.layout == "glossary"]
    for page in glossaries:
        _add_glossary_terms(page, articles[page.path], sections)
    # "Sailing" is a row in the table of skills, but whoever types it wants Ships and Sailing.
    title_words = {word for page in pages.values() if page.is_rule for word in page.title.split()}
    for section in sections.values():
        section.terms = [term for term in section.terms if term not in title_words]
    index = {
        "games": GAMES,
        "abbreviations": _abbreviations(sections.values()),
        "sections": [_without_blanks(section) for section in sections.values()],
        "calculations": triggers(house),
        "fullRules": FULL_RULES,
    }
    text = json.dumps(index, ensure_ascii=False, separators=(",", ":"))
    (site / INDEX).write_bytes(text.encode())


def _without_blanks(section: Section) -> dict[str, object]:
    fields = asdict(section).items()
    return {name: value for name, value in fields if value or name in ("address", "lines")}


def _add_glossary_terms(glossary: Page, html: str, sections: Mapping[str, Section]) -> None:
    """Index each term under its rule, which is the last link in the term's definition."""
    article = parse(html)
    for term in read_glossary(glossary, article).terms:
        heading = article.find(id=term.anchor)
        definition = heading.find_next("p") if heading else None
        for link in definition.select("a[href]")[-1:] if definition else ():
            address = urljoin(f"/{glossary.address}", str(link["href"])).removeprefix("/")
            if rule := sections.get(address):
                rule.defines += [term.name, *term.forms]


def _abbreviations(sections: Iterable[Section]) -> dict[str, str]:
    """Each glossary alias that is its term's initials, such as MWL, with the term."""
    return {
        initials: entry.heading
        for entry in sections
        if entry.kind == "glossary"
        and (initials := "".join(word[0] for word in entry.heading.split())) in entry.aliases
    }
