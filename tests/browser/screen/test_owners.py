"""The screen on a site that has an owner's pages and house rules, and once they have changed."""

import pytest
from playwright.sync_api import expect

from crux_site.plugin import build_site
from tests.browser.steps.pages import follow, live
from tests.browser.steps.screen import (
    box,
    brig,
    card,
    exported,
    line,
    open_screen,
    opened,
    press,
    reopen,
    row,
    save,
    titles,
    visit_screen,
)

HOUSE_RULES = """
hulls:
  brig: {cost: 20000}
  galleon: {masts: 4, crew: 60, cost: 90000, manoeuvre: -1P, knots: 4, structure: 90, cargo: 50}
"""
PAGES = {
    "House Rules.md": "# Our table\n\nNo *phones* at the table.\n\n![A map](map.svg)\n",
    "règles.md": "# Règles\n\n## Größe {#größe}\n\nRiesen sind groß.\n\n## Next\n\nNot this.\n",
    "errata-1.2.md": "# Errata\n\n## Reach {#rule-1.2}\n\n- Spears strike first.\n",
    "map.svg": '<svg xmlns="http://www.w3.org/2000/svg" width="900" height="90"/>',
}
PINS = [
    ("House Rules", "Our table", "Our table", "No phones at the table."),
    ("règles", "Größe", "Règles: Größe", "Riesen sind groß."),
    ("errata-1.2", "Reach", "Errata: Reach", "Spears strike first."),
]


@pytest.fixture(scope="module")
def owners_site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("owner")
    (folder / "notes").mkdir()
    for name, text in PAGES.items():
        (folder / "notes" / name).write_text(text, "utf-8")
    (folder / "house-rules.yml").write_text(HOUSE_RULES, "utf-8")
    build_site(folder / "site", pages=folder / "notes", house_rules=folder / "house-rules.yml")
    return folder / "site"


def test_pages_and_headings_of_any_name_are_pinned_and_read(page, host, owners_site):
    host.site = owners_site
    for file, heading, _, _ in PINS:
        page.goto(f"campaign/{file}/")
        press(page, f"Pin {heading} to the screen")
    expect(titles(visit_screen(page))).to_have_text([name for _, _, name, _ in PINS])
    for _, _, name, words in PINS:
        pinned = opened(page, name)
        expect(pinned.locator(".card-caption")).to_have_text(words)
        pinned.get_by_text("Read it here").click()
        expect(pinned.locator(".card-passage")).to_have_text(words)
    page.wait_for_function("document.querySelector('.card img').naturalWidth === 900")
    assert page.get_by_alt_text("A map").bounding_box()["width"] < 360
    reopen(page, "Règles: Größe")
    expect(page.locator("#größe")).to_be_focused()


def test_figures_follow_the_house_rules_and_a_lost_hull_loses_nothing(
    page, host, site, owners_site
):
    host.site = owners_site
    open_screen(page, [brig()], python=True)
    expect(line(card(page, "Brig"), "Cost")).to_have_text("20,000 SP")
    follow(page, "calculators/ship/?hull=galleon")
    live(page)
    save(page, "Leviathan")
    press(opened(visit_screen(page), "Leviathan"), "Lower Structure")

    host.site = site
    page.reload()
    expect(line(card(page, "Brig"), "Cost")).to_have_text("15,000 SP")
    lost = card(page, "Leviathan")
    expect(lost.locator(".card-caption")).to_contain_text("“galleon”")
    expect(line(lost, "Cost")).to_have_text("90,000 SP")
    expect(box(lost, "Structure")).to_have_value("89")
    assert exported(page)[1]["inputs"] == {"hull": "galleon"}

    host.site = owners_site
    page.reload()
    expect(row(page, "Leviathan")).to_contain_text("Structure 89/90")
