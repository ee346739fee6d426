"""What goes with a page's headings: their buttons, their game, and letters to jump by."""

from bs4 import BeautifulSoup
from bs4.element import Tag

from calculators.kit.html.markup import Markup, tag
from crux_site.pages.article import parse
from crux_site.pages.icons import icon
from crux_site.pages.page import GAMES

_PINNED_LEVELS = ("h2", "h3")


def take_title(article: BeautifulSoup, given: str) -> str:
    """The template draws the title, so an opening h1 is removed, and any other becomes an h2."""
    first = article.find(["h1", "h2", "h3", "h4", "h5", "h6"])
    title = given
    if first and first.name == "h1" and given in ("", words := " ".join(first.text.split())):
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


def name_games(article: BeautifulSoup) -> None:
    """On a page about both games, a section under "Fantasy Crux: ships" says whose it is."""
    game = None
    for heading in article.select("h2, h3"):
        if heading.name == "h2":
            opening = heading.get_text().partition(":")[0]
            game = next((key for key, name in GAMES.items() if name == opening), None)
        elif game:
            heading["data-game"], heading["data-game-name"] = game, GAMES[game]


def add_letters(glossary: BeautifulSoup) -> None:
    firsts: dict[str, str] = {}
    for term in glossary.select("h2[id]"):
        firsts.setdefault(term.get_text()[:1].upper(), str(term["id"]))
    jumps = (tag("a", letter, href=f"#{anchor}") for letter, anchor in sorted(firsts.items()))
    glossary.insert(0, parse(tag("nav", *jumps, class_="letters", aria_label="Letters")))
