"""What the real site must hold."""

import re
from functools import cache

import pytest
from bs4 import BeautifulSoup

from calculators import NAMES
from crux_rules import parse_dice
from tests.support.own_pages import OWN_PAGES

CHAPTER_ALIASES = {
    "plunder": "treasure, hoard, loot",
    "enchanted-items": "magic items, enchanting, identify an item, potions and scrolls",
    "ships-and-sailing": "naval combat, boarding, sea travel, structure points",
    "mass-combat": "battle, armies, rout",
    "calling-for-tests": "when to roll, group test, sorting test",
    "fantasy-races": "playable races, elf character, dwarf character, orc character, "
    "goblin character, lizardfolk character",
    "minor-npcs": "NPC shorthand, improvised NPC",
    "epic-characters": "heroic play, epic hit points",
}
CORE_PAGES = "game-time skill-roll luck fatigue opposed-contests breaking-things at-the-table"
RULES = {
    **{f"gm-tools/{name}": "Fantasy Crux" for name in CHAPTER_ALIASES},
    **{f"basics/{name}": "Fantasy Crux" for name in ("tests", "shaping", "characters")},
    **{f"core-game/{name}": "The Core Game" for name in CORE_PAGES.split()},
}


@pytest.fixture(scope="module")
def article(site):
    @cache
    def article(address):
        html = (site / address / "index.html").read_text("utf-8")
        return BeautifulSoup(html, "html.parser").article

    return article


def links(element):
    return [link["href"].replace("../", "").split("?")[0] for link in element.select("a[href]")]


@pytest.mark.parametrize(("name", "aliases"), CHAPTER_ALIASES.items())
def test_the_chapters_aliases_show_on_their_page(article, name, aliases):
    assert (
        article(f"gm-tools/{name}").select_one(".aliases.of-page").text
        == f"Also known as {aliases}"
    )


@pytest.mark.parametrize(("address", "game"), RULES.items())
def test_each_rule_names_its_game_and_is_one_tap_from_home(article, address, game):
    assert article(address).select_one(".game").text == game
    assert f"{address}/" in links(article(""))


@pytest.mark.parametrize("name", NAMES)
def test_each_calculator_is_one_tap_from_a_rule_and_answers_at_first_paint(article, name):
    rules = (page.address.removesuffix("/") for page in OWN_PAGES if page.is_rule)
    heads = (article(address).select_one(".page-head") for address in rules)
    assert any(f"calculators/{name}/" in links(head) for head in heads)
    calculator = article(f"calculators/{name}").select_one(f'crux-calculator[name="{name}"]')
    assert calculator.select("form [name]")
    assert calculator.select("[data-figure]")


def test_the_sheet_and_the_screen_come_first_at_home_and_in_the_menu(article):
    assert links(article(""))[:2] == ["sheet/", "screen/"]
    menu = article("basics/tests").find_previous("nav", id="__menu")
    assert [link["href"] for link in menu.select(":scope > a")][1:3] == [
        "../../sheet/",
        "../../screen/",
    ]
    assert article("").text.count("Fantasy Crux") == 1


def test_all_tappable_dice_can_be_rolled(article):
    pages = [*RULES, "gm-tools/quick-reference", "core-game/quick-reference"]
    dice = {button["data-dice"] for page in pages for button in article(page).select("[data-dice]")}
    assert {"2D6", "5D20", "1D4 × 1,000,000"} <= dice
    assert all(parse_dice(each).pools for each in dice)


def test_the_a_to_z_lists_titles_aliases_and_terms_of_both_games(article):
    entries = [
        (link.contents[0].strip(), link["href"].replace("../", ""))
        for link in article("glossary/a-z").select(".a-to-z a")
    ]
    for name, aliases in CHAPTER_ALIASES.items():
        assert {(alias, f"gm-tools/{name}/") for alias in aliases.split(", ")} <= set(entries)
    assert ("Mass Combat", "gm-tools/mass-combat/") in entries
    assert ("Critical", "glossary/fantasy-crux/#critical") in entries
    assert ("Critical", "glossary/core-game/#critical") in entries


def test_no_page_shows_like_dice_apart(article):
    apart = re.compile(r"\d+D(\d+)(?:\+\d+D\d+)*\+\d+D\1\b")
    pages = [page.address.removesuffix("/") for page in OWN_PAGES]
    assert {page for page in pages if apart.search(article(page).get_text(" "))} == set()
    assert "3D6" in article("bestiary/monsters").select_one("#troll").find_next("li").text
