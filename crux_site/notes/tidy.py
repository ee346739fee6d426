"""Small repairs to a rendered page, so that it shows what Obsidian would."""

import re

from bs4 import BeautifulSoup
from bs4.element import Comment, Tag

from calculators.kit.html.markup import tag
from crux_site.markdown.obsidian import tag_address
from crux_site.pages.article import parse
from crux_site.pages.page import Page

_SIZE = re.compile(r"(?:^|\|)\s*(?P<width>\d+)(?:x(?P<height>\d+))?\s*$")


def tidy_article(article: BeautifulSoup, page: Page) -> None:
    # Another plugin may have brought in text that was never searched for comments.
    for comment in [each for each in article.descendants if isinstance(each, Comment)]:
        comment.extract()
    _drop_unused_footnotes(article)
    for picture in article.find_all("img"):
        if "|" in (label := str(picture.get("alt", ""))):
            picture["alt"] = take_size(picture, label)
    if page.tags:
        links = (tag("a", f"#{name}", class_="tag", href=tag_address(name)) for name in page.tags)
        article.append(parse(f"<p>{' '.join(links)}</p>"))


def take_size(element: Tag, label: str) -> str:
    """Gives the element the 300 or 300x200 that its label ends with. Returns the rest."""
    size = _SIZE.search(label)
    if size:
        element.attrs.update({name: pixels for name, pixels in size.groupdict().items() if pixels})
    return label[: size.start()] if size else label


def _drop_unused_footnotes(article: BeautifulSoup) -> None:
    """All that referred to one may have been in a comment."""
    if box := article.find("div", class_="footnote"):
        used = {link["href"] for link in article.find_all("a", class_="footnote-ref")}
        for number, footnote in enumerate(box.select(":scope > ol > li"), 1):
            footnote["value"] = str(number)
            if f"#{footnote.get('id')}" not in used:
                footnote.decompose()
        if not box.li:
            box.decompose()
