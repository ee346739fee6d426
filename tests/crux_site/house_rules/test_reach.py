"""A house rule reaches every page and calculator, is marked there, and stays text."""

import pytest

from calculators import NAMES
from calculators.catalogue import load
from calculators.house_rules import declared
from calculators.house_rules.parser import parse_house_rules
from calculators.kit.answer.view import view
from crux_site.house_rules.page import house_markdown
from tests.support.own_pages import SOURCES
from tests.support.rendering import render

ODD_NAME = "<i>Jolly</i> *B* | {=x} &amp;"
HULL = {"masts": 2, "crew": 5, "cost": 9, "manoeuvre": 0, "knots": 3, "structure": 10, "cargo": 4}
HOUSE = parse_house_rules(
    {
        "hulls": {"brig": {"cost": 21_000, "structure": 11}, ODD_NAME: HULL},
        "races": {ODD_NAME: {"abilities": {ODD_NAME: {"ip": 1, "text": ODD_NAME}}}},
        "creatures": {ODD_NAME: {"plunder": 1, "pow": 5}},
        "weapons": {ODD_NAME: {"damage": "1D4", "size": "light"}},
        "armour": {ODD_NAME: {"ap": 1, "enc": 1}},
        "plunder": {1: {"hoard": ODD_NAME}},
        "numbers": {name: each.book + 3 for name, each in declared.numbers().items()},
    }
)


@pytest.fixture(scope="module")
def pages():
    sources = {path[:-3]: text for path, text in SOURCES.items() if not path.startswith("manual/")}
    return render(sources | {"house-rules": house_markdown(HOUSE)}, HOUSE)


def marks(page):
    return {
        (each.contents[0].strip(), each["href"].split("#")[1])
        for each in page.select("a.house-rule")
    }


@pytest.mark.parametrize(
    ("address", "mark"),
    [
        ("gm-tools/ships-and-sailing", ("21,000", "hulls-brig")),
        ("gm-tools/ships-and-sailing", ("8%", "storm-chance")),
        ("gm-tools/mass-combat", ("13%", "rout-losses")),
        ("gm-tools/quick-reference", ("13%", "rout-losses")),
        ("glossary/fantasy-crux", ("13%", "rout-losses")),
    ],
)
def test_a_changed_value_is_shown_and_marked(pages, address, mark):
    assert mark in marks(pages[address])


def test_every_change_is_marked_in_some_rule_and_every_mark_has_its_section(pages):
    listed = {heading["id"] for heading in pages["house-rules"].select("h3")}
    assert {"hulls-brig", "storm-chance"} < listed
    assert {anchor for page in pages.values() for _, anchor in marks(page)} == listed


def test_the_house_rules_page_gives_the_books_value(pages):
    text = " ".join(pages["house-rules"].get_text(" ").split())
    assert "Cost 21,000 SP 15,000 SP" in text
    assert "House rule: 8% . The book has 5%." in text


@pytest.mark.parametrize("table", declared.tables().values(), ids=declared.tables())
def test_a_name_is_text_in_its_rules_page(pages, table):
    page = pages[table.rule.partition("/#")[0]]
    assert ODD_NAME in page.text
    assert page.select("i") == []


@pytest.mark.parametrize("name", NAMES)
def test_every_preset_still_answers(name):
    calculator = load(name, HOUSE)
    for inputs in (calculator.example, *calculator.presets.values()):
        shown = view(calculator, inputs)
        assert shown["errors"] == []
        assert "<i>" not in shown["answer"]
