"""House rules reach everything that is written about ships and battles."""

import pytest

from crux_rules.house_rules import BOOK, HouseRules
from tests.support.own_pages import SOURCES
from tests.support.rendering import render

GALLEON = {"masts": 4, "crew": 60, "cost": 90_000, "manoeuvre": -1, "knots": 4, "structure": 90}
HOUSE = HouseRules(
    {"hulls": {"Brig": {"cost": 20_000}, "Galleon": GALLEON | {"cargo": 50}}},
    {"storm_chance": 11, "rout_losses": 22, "feature_surcharge": 33, "high_capacity": 50},
)


@pytest.mark.parametrize(
    ("page", "changed"),
    [
        ("gm-tools/ships-and-sailing", {"20,000", "Galleon", "33%", "50%", "11%"}),
        ("gm-tools/mass-combat", {"22%"}),
        ("gm-tools/quick-reference", {"20,000", "Galleon", "50%", "11%", "22%"}),
        ("glossary/fantasy-crux", {"22%"}),
        ("rulings", {"12", "22%"}),
    ],
)
def test_changed_values_are_shown_and_marked(page, changed):
    def marked(house):
        article = render({page: SOURCES[f"{page}.md"]}, house)[page]
        return {each.text.removesuffix(" (house rule)") for each in article.select("a.house-rule")}

    assert marked(HOUSE) == changed
    assert marked(BOOK) == set()
