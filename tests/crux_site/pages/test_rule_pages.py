"""What the rule pages print from the rules, held to the author's figures."""

from urllib.parse import parse_qsl, urlsplit

import pytest

import calculators
from tests.support.own_pages import SOURCES
from tests.support.rendering import render


def page(name):
    return render({name: SOURCES[f"{name}.md"]})[name]


def rows(name):
    return [[cell.get_text() for cell in row.select("td")] for row in page(name).select("tr")]


def test_the_dice_on_a_casting_roll():
    table = rows("basics/shaping")
    start = table.index(["Up to Safe", "No dice", "+1B"])
    assert table[start + 1 : start + 4] == [
        ["One above", "-1P", "No dice"],
        ["Two above", "-2P", "No dice"],
        ["Three or more above", "Not allowed", "-1P"],
    ]


@pytest.mark.parametrize(
    ("name", "row"),
    [
        ("skills", ["Climb, where there are holds", "At quarter Movement", "At half Movement"]),
        ("poison", ["An antidote", "+2B to resist"]),
        ("combat", ["You are in close combat", "-2P for each enemy"]),
    ],
)
def test_a_constant_reads_as_the_game_writes_it(name, row):
    assert row in rows(f"basics/{name}")


def test_a_blessing_on_a_later_test_pays_for_its_trigger():
    link = page("basics/shaping-effects").find("a", string="open a blessing on your next test")
    inputs = dict(parse_qsl(urlsplit(link["href"]).query))
    assert calculators.run("enchantment", inputs)["figures"]["magnitude"] == 4
