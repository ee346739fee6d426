"""Takes the sources to finished articles. The caller supplies Markdown rendering in between."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from bs4 import BeautifulSoup

from crux_site import article
from crux_site.a_to_z import a_to_z_html
from crux_site.directives import expand
from crux_site.glossary import link_terms, read_glossary
from crux_site.pages import Page, read_pages
from crux_site.problems import Problems


def read_sources(docs: Path, menu: Sequence[str]) -> tuple[dict[str, Page], dict[str, str]]:
    """Every page, in the order of the menu, and its Markdown with directives expanded."""
    problems = Problems()
    found = read_pages(docs, problems)
    pages = {path: found[path] for path in menu if path in found} | found
    markdown = {path: expand(page, pages, problems) for path, page in pages.items()}
    problems.raise_any()
    return pages, markdown


def finish_articles(pages: Mapping[str, Page], rendered: Mapping[str, str]) -> dict[str, str]:
    """Add what needs the whole site, or a page's rendered HTML, to work out."""
    problems = Problems()
    articles: dict[str, BeautifulSoup] = {path: article.parse(rendered[path]) for path in pages}
    glossaries = {
        page.game: read_glossary(page, articles[path])
        for path, page in pages.items()
        if page.layout == "glossary"
    }
    for path, page in pages.items():
        body = articles[path]
        article.box_tables(body)
        article.add_section_aliases(body, page, problems)
        if page.is_rule or page.layout == "sheet":
            article.make_dice_tappable(body)
            if page.game in glossaries:
                link_terms(body, page, glossaries[page.game])
        if page.is_rule:
            article.add_pins(body)
        if page.layout == "a-to-z":
            body.append(article.parse(a_to_z_html(page, pages.values(), glossaries.values())))
    problems.raise_any()
    return {path: str(body) for path, body in articles.items()}
