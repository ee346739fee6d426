"""Works on a page's headings: its title, their buttons, aliases and games, and letter links."""

from collections.abc import Mapping

from bs4 import BeautifulSoup
from bs4.element import Tag

from calculators.kit.html.markup import Markup, tag
from crux_rules.reading.text import single_spaced
from crux_site.pages.article import parse
from crux_site.pages.icons import icon
from crux_site.pages.page import GAMES, TOP, Page
from crux_site.problems import warn

_PINNED_LEVELS = ("h2", "h3")


def take_title(article: BeautifulSoup, given: str) -> str:
    """The template draws the title, so an opening h1 is removed, and any other becomes an h2."""
    first = article.find(["h1", "h2", "h3", "h4", "h5", "h6"])
    title = given
    if first and first.name == "h1" and given in ("", words := single_spaced(first.text)):
        title = words
        # Links to the heading still need somewhere to land.
        first.replace_with(article.new_tag("span", id=str(first.get("id", ""))))
    for heading in article.select("h1"):
        heading.name = "h2"
    return title


def add_buttons(article: BeautifulSoup, *, pins: bool) -> None:
    """A button to share each section, and with `pins`, one to pin it to the GM screen."""
    for heading in article.select(":is(h2, h3, h4, h5, h6)[id]"):
        if heading.find_parent(["crux-calculator", "crux-try"]):
            continue
        anchor, words = str(heading["id"]), heading.get_text()
        box = heading.wrap(article.new_tag("div", attrs={"class": "pinnable"}))
        if pins and heading.name in _PINNED_LEVELS:
            box.append(_button("pin", f"Pin {words} to the screen", data_pin=anchor))
        box.append(_button("share", f"Share or copy link: {words}", data_share=anchor))


def _button(kind: str, label: str, **data: str) -> Tag:
    picture = Markup(icon(f"material/{'pin' if kind == 'pin' else 'share-variant'}-outline"))
    style = f"{kind} needs-script"
    return parse(tag("button", picture, type="button", class_=style, aria_label=label, **data))


def add_section_aliases(article: BeautifulSoup, page: Page) -> None:
    for anchor, aliases in page.section_aliases.items():
        heading = article.find(["h2", "h3", "h4"], id=anchor)
        if heading is None:
            warn(page.path, f"`section_aliases` names `{anchor}`, but no heading has it.")
        elif page.layout != "glossary":
            line = tag("p", f"Also known as {', '.join(aliases)}", class_="aliases")
            heading.insert_after(parse(line))


def check_asked_as(article: BeautifulSoup, page: Page) -> None:
    for anchor in page.asked_as:
        if anchor != TOP and not article.find(id=anchor):
            warn(page.path, f"`asked_as` names `{anchor}`, but no heading has it.")


def label_games(article: BeautifulSoup) -> None:
    """Label each h3 under a heading such as `## Ships {game=fantasy-crux}` with that game."""
    game = ""
    for heading in article.select("h2, h3"):
        if heading.name == "h2":
            game = str(heading.attrs.pop("game", ""))
        elif game in GAMES:
            heading["data-game"], heading["data-game-name"] = game, GAMES[game]


def add_letters(glossary: BeautifulSoup) -> None:
    firsts: dict[str, str] = {}
    for term in glossary.select("h2[id]"):
        firsts.setdefault(term.get_text()[:1].upper(), str(term["id"]))
    glossary.insert(0, parse(letter_links(firsts)))


def letter_links(anchors: Mapping[str, str]) -> Markup:
    """A row of letters, each linked to its anchor."""
    links = (tag("a", letter, href=f"#{anchor}") for letter, anchor in sorted(anchors.items()))
    return tag("nav", *links, class_="letters", aria_label="Letters")
