"""Takes a few sources to finished articles, without the rest of a build."""

from bs4 import BeautifulSoup
from markdown import markdown

from crux_rules.house_rules import BOOK
from crux_site.markdown.extension import CruxExtension, Rendering
from crux_site.pages.front_matter import read_front_matter, without_front_matter
from crux_site.pages.page import read_page
from crux_site.pages.postprocess import finish_articles
from crux_site.problems import Problems
from tests.support.own_pages import address_of

EXTENSIONS = ["admonition", "attr_list", "md_in_html", "pymdownx.superfences", "tables", "toc"]


def render(sources, house=BOOK):
    """`sources` and the result are by path, without `.md`."""
    problems, pages, html = Problems(), {}, {}
    for name, source in sources.items():
        path = f"{name}.md"
        pages[path] = read_page(path, address_of(path), read_front_matter(source))
        rendering = Rendering(pages[path], source, house, problems)
        extension = CruxExtension(lambda rendering=rendering: rendering)
        html[path] = markdown(without_front_matter(source), extensions=[*EXTENSIONS, extension])
    problems.raise_any()
    articles = finish_articles(pages, html).articles
    return {path[:-3]: BeautifulSoup(text, "html.parser") for path, text in articles.items()}
