"""Runs the steps that need a page's rendered HTML, or the other pages, to be ready."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from pathlib import PurePosixPath

from bs4 import BeautifulSoup

from crux_site.notes.embeds import fill_embeds
from crux_site.notes.links import resolve_links
from crux_site.notes.names import Names, Target
from crux_site.notes.tidy import tidy_article
from crux_site.pages import article, headings
from crux_site.pages.a_to_z import a_to_z_html
from crux_site.pages.glossary import link_terms, read_glossary
from crux_site.pages.page import Page, title_from_name
from crux_site.pages.page_lists import fill_lists
from crux_site.pages.table_fit import fit_tables
from crux_site.pages.tappable_dice import make_dice_tappable

_FEWEST_SECTIONS_TO_LIST = 3


@dataclass(frozen=True)
class Content:
    """Each is keyed by path. `contents` is a page's table of contents, as anchor: heading."""

    pages: Mapping[str, Page]
    articles: Mapping[str, str]
    contents: Mapping[str, Mapping[str, str]]


def finish_articles(
    untitled: Mapping[str, Page], rendered: Mapping[str, str], others: Iterable[Target] = ()
) -> Content:
    """`others` are what else a link could name: files, and pages that are left out."""
    articles = {path: article.parse(rendered[path]) for path in untitled}
    for path, page in untitled.items():
        tidy_article(articles[path], page)
    pages = {path: _titled(page, articles[path]) for path, page in untitled.items()}
    for path, page in pages.items():
        fill_lists(articles[path], page, pages)
    resolve_links(pages, articles, Names(pages.values(), others))
    fill_embeds(pages, articles)
    glossaries = {
        page.game: read_glossary(page, articles[path])
        for path, page in pages.items()
        if page.layout == "glossary"
    }
    contents = {path: _contents(page, articles[path]) for path, page in pages.items()}
    for path, page in pages.items():
        body = articles[path]
        headings.add_section_aliases(body, page)
        headings.check_asked_as(body, page)
        if page.can_be_pinned:
            make_dice_tappable(body)
            if page.game in glossaries:
                link_terms(body, page, glossaries[page.game])
        fit_tables(body)
        # A task list's checkbox has no label, so a screen reader would give only its state.
        for box in body.select(".task-list-control input"):
            box["aria-label"] = "Done"
        if page.layout == "glossary":
            headings.add_letters(body)
        if page.game == "site":
            headings.label_games(body)
        if page.layout not in ("home", "a-to-z"):
            headings.add_buttons(body, pins=page.is_rule or page.is_note)
        if page.layout == "a-to-z":
            body.append(article.parse(a_to_z_html(page, pages.values(), glossaries.values())))
    return Content(pages, {path: str(body) for path, body in articles.items()}, contents)


def _titled(page: Page, body: BeautifulSoup) -> Page:
    file = PurePosixPath(page.path)
    name = (file.parent.name or "Home") if page.is_index else file.stem
    title = headings.take_title(body, page.title) or page.label or title_from_name(name)
    return replace(page, title=title)


def _contents(page: Page, body: BeautifulSoup) -> dict[str, str]:
    sections = {str(each["id"]): each.get_text() for each in body.select("h2[id]")}
    is_prose = page.lists_sections and not (page.layout or page.is_calculator)
    return sections if is_prose and len(sections) >= _FEWEST_SECTIONS_TO_LIST else {}
