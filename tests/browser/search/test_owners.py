"""Search on a site that has an owner's own pages and house rules."""

import pytest
from playwright.sync_api import expect

from crux_site.plugin import build_site
from tests.browser.steps.search import box, follow, panel, results

NOTES = """\
Nothing but ==Ansgar== knows the way. Falling into the cistern costs 1D6.

??? note "For the GM"

    The abbot is a doppelganger.

<div>Raw <b>zinnober</b> pigment</div>

=== "By day"

    The market is open.

=== "By night"

    Smugglers use the culvert.

##### The oubliette {#größe}

Deep down.
"""
HOUSE_RULES = """\
hulls:
  galleon: {masts: 4, crew: 60, cost: 90000, manoeuvre: -1P, knots: 4, structure: 90, cargo: 50}
creatures:
  bog witch: {plunder: 2, pow: 10}
races:
  halfling: {start: {siz: 4, dex: 12}}
weapons:
  zweihänder: {damage: 2D8, size: heavy, hands: 2h, enc: 3, cost: 400}
"""


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("owners")
    (folder / "notes").mkdir()
    (folder / "notes/Old Town.md").write_text(NOTES, "utf-8")
    (folder / "house.yml").write_text(HOUSE_RULES, "utf-8")
    build_site(folder / "site", pages=folder / "notes", house_rules=folder / "house.yml")
    return folder / "site"


def test_an_owners_text_is_found_and_shown_wherever_it_is(page):
    for word in ["doppelganger", "zinnober", "culvert", "oubliette", "cistern"]:
        page.goto("credits/")
        follow(page, word)
        expect(page.locator("h1")).to_have_text("Old Town")
        expect(page.locator("article mark.found")).to_have_text([word])
        expect(page.locator("article mark.found")).to_be_in_viewport()
    follow(page, "zinnober")
    expect(page.locator("article mark")).to_have_text(["Ansgar", "zinnober"])


def test_what_house_rules_add_is_found_by_name_and_answers_in_a_phrase(page, host):
    page.goto("credits/?q=")
    for name, address in [
        ("galleon", "gm-tools/ships-and-sailing/#ship-types"),
        ("bog witches", "gm-tools/plunder/#creatures"),
        ("halflings", "gm-tools/fantasy-races/#race-halfling"),
        ("zweihander", "basics/weapons/#close"),
    ]:
        box(page).fill(name)
        expect(results(page).first).to_contain_text(name[:4], ignore_case=True)
        expect(page.locator(f'[data-search-results] a[href="{host.url}{address}"]')).to_be_visible()
    box(page).fill("fast armoured galleon")
    expect(page.locator("[data-search-answer]")).to_contain_text("135,000 SP")
    box(page).fill("plunder for 12 bog witches")
    expect(page.locator("[data-search-answer]")).to_contain_text("Rating 3")
    expect(panel(page).get_by_role("link", name="Uses a house rule")).to_be_visible()
