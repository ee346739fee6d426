"""Lists of links to pages. A directive leaves a placeholder, filled once every title is known."""

import json
from collections.abc import Mapping

from bs4 import BeautifulSoup

from calculators.kit.html.markup import Markup, tag
from crux_site.pages.article import parse
from crux_site.pages.icons import icon
from crux_site.pages.page import Page
from crux_site.problems import warn


def list_placeholder(wanted: object, *, summarised: bool) -> Markup:
    """`wanted` is a folder, or a list of paths without their `.md`."""
    kind = "page-links summarised" if summarised else "page-links"
    return tag("div", class_=kind, data_pages=json.dumps(wanted))


def fill_lists(article: BeautifulSoup, page: Page, pages: Mapping[str, Page]) -> None:
    for box in article.select(".page-links[data-pages]"):
        targets = _listed(json.loads(str(box.attrs.pop("data-pages"))), page, pages)
        summarised = "summarised" in box.get_attribute_list("class")
        box.append(parse(tag("ul", *(_item(each, page, summarised) for each in targets))))


def _listed(wanted: object, page: Page, pages: Mapping[str, Page]) -> list[Page]:
    if not isinstance(wanted, list):
        found = [each for each in pages.values() if each.path.startswith(f"{wanted}/")]
        if not found:
            warn(page.path, f"There are no pages in `{wanted}` to list.")
        return [each for each in found if each is not page]
    paths = [f"{name}.md" for name in wanted]
    if missing := [path for path in paths if path not in pages]:
        warn(page.path, f"A list leaves out what is not in the site: {', '.join(missing)}.")
    return [pages[path] for path in paths if path in pages]


def _item(target: Page, page: Page, summarised: bool) -> Markup:
    picture = Markup(icon(target.icon)) if target.icon else ""
    in_full = tag("b", target.title), " ", tag("small", target.summary)
    words = tag("span", *in_full) if summarised else tag("span", target.short_title)
    link = tag("a", picture, words, href=page.link_to(target.address))
    return tag("li", link, data_game=target.game)
