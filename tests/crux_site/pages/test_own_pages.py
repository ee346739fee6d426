"""The build asks nothing of an owner's pages. Ours are held to more."""

import re
from collections import Counter

import pytest
from markdown_it import MarkdownIt

from calculators import NAMES
from crux_site.assets.tools import CHECKOUT
from crux_site.pages.front_matter import read_front_matter, without_front_matter
from crux_site.pages.icons import has_icon
from crux_site.pages.page import GAMES, LAYOUTS, read_page
from tests.support.own_pages import OWN_PAGES, SOURCES, address_of

LONGEST_SUMMARY = 140
SOUND = {
    "title": lambda title: isinstance(title, str) and title,
    "summary": lambda summary: isinstance(summary, str) and 0 < len(summary) <= LONGEST_SUMMARY,
    "game": lambda game: game in GAMES,
    "layout": lambda layout: layout in LAYOUTS,
    "audience": lambda audience: audience == "developers",
    "icon": has_icon,
    "aliases": lambda aliases: isinstance(aliases, list),
    "section_aliases": lambda sections: all(isinstance(each, list) for each in sections.values()),
    "asked_as": lambda sections: all(isinstance(each, str) for each in sections.values()),
    "calculators": lambda names: set(names) <= set(NAMES),
}


def faults(path, source):
    meta = read_front_matter(source)
    for key in ("title", "summary", "game"):
        if key not in meta:
            yield f"{path}:1: `{key}` is missing"
    for key, value in meta.items():
        if not (key in SOUND and SOUND[key](value)):
            yield f"{path}:1: `{key}` is unknown or unsound"
    page = read_page(path, address_of(path), meta)
    if page.is_rule and not page.aliases:
        yield f"{path}:1: a rule needs an alias"
    body = without_front_matter(source)
    for token in MarkdownIt().disable("inline").parse(body):
        if token.type == "heading_open":
            line = token.map[0] + source.removesuffix(body).count("\n")
            if not re.search(r"\{#[a-z0-9-]+[ }]", source.split("\n")[line]):
                yield f"{path}:{line + 1}: a heading needs an id, so that links outlast its words"


def test_every_page_is_sound():
    assert len(SOURCES) > 50
    assert [fault for path, source in SOURCES.items() for fault in faults(path, source)] == []


@pytest.mark.parametrize(
    ("old", "new", "fault"),
    [
        ("title:", "titel:", "`title` is missing"),
        ("game: fantasy-crux", "game: chess", "`game` is unknown or unsound"),
        ("\naliases:", "\nicon:", "a rule needs an alias"),
        ("\n## ", "\n## No id\n\n## ", "a heading needs an id"),
    ],
)
def test_an_unsound_page_is_noticed(old, new, fault):
    path = "gm-tools/plunder.md"
    source = SOURCES[path].replace(old, new, 1).replace("icon: [", "x: [")
    assert any(fault in each for each in faults(path, source))


def test_no_two_pages_share_a_title_or_alias():
    """Search can put a page first for its name only if no other page has it."""
    names = [name for page in OWN_PAGES for name in (page.title, *page.aliases)]
    # A glossary's aliases are other forms of its terms, which both games may use.
    for page in (page for page in OWN_PAGES if page.layout != "glossary"):
        names += [alias for aliases in page.section_aliases.values() for alias in aliases]
    assert [name for name, count in Counter(map(str.lower, names)).items() if count > 1] == []


def test_every_ruling_is_linked_from_a_rule_or_a_calculator():
    rulings = set(re.findall(r"^### .*\{#([a-z0-9-]+)", SOURCES["rulings.md"], re.MULTILINE))
    pages = [source for path, source in SOURCES.items() if not path.startswith("manual/")]
    code = [path.read_text("utf-8") for path in (CHECKOUT / "calculators").rglob("*.py")]
    links = re.findall(r'(?:rulings(?:\.md|/)#|ruling\(")([a-z0-9-]+)', "\n".join(pages + code))
    assert len(rulings) > 90
    assert rulings - set(links) == set()
