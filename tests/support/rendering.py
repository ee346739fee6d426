"""Takes a few sources to finished articles, without the rest of a build."""

import yaml
from bs4 import BeautifulSoup
from markdown import markdown

from crux_rules.house_rules import BOOK
from crux_site.assets.tools import CHECKOUT
from crux_site.markdown.anchors import anchor_for
from crux_site.markdown.extension import CruxExtension, Rendering
from crux_site.notes.source import read_source
from crux_site.pages.page import read_page
from crux_site.pages.postprocess import finish_articles
from crux_site.problems import Problems
from tests.support.own_pages import address_of

_LISTED = yaml.safe_load((CHECKOUT / "mkdocs.yml").read_bytes())["markdown_extensions"]
EXTENSIONS = {"tables": {}, "toc": {"slugify": anchor_for}}
for _each in _LISTED:
    EXTENSIONS |= _each if isinstance(_each, dict) else {_each: {}}


def render(sources, house=BOOK, others=()):
    """`sources` and the result are by path, without `.md`."""
    problems, pages, html = Problems(), {}, {}
    for name, source in sources.items():
        path = f"{name}.md"
        read = read_source(source)
        pages[path] = read_page(path, address_of(path), read.meta)
        rendering = Rendering(pages[path], source, house, problems)
        extension = CruxExtension(lambda rendering=rendering: rendering)
        html[path] = markdown(
            read.body, extensions=[*EXTENSIONS, extension], extension_configs=EXTENSIONS
        )
    problems.raise_any()
    articles = finish_articles(pages, html, others).articles
    return {path[:-3]: BeautifulSoup(text, "html.parser") for path, text in articles.items()}
