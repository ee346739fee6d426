"""A site built with an owner's notes and house rules, as their table uses it."""

import pytest
from playwright.sync_api import expect

from crux_site import cli
from tests.browser.steps import search
from tests.browser.steps.offline import come_back, go_offline, ready, tap
from tests.browser.steps.pages import (
    axe_violations,
    figure,
    live,
    restored,
    scrolls_sideways,
    snapshot_saved,
)
from tests.browser.steps.screen import card, dialog, opened, press, toast, visit_screen
from tests.support.house_rules import EXAMPLES
from tests.support.owner_site import NOTES, write


def build(folder, house_rules):
    write(folder / "notes", NOTES)
    write(folder, {"ours.yml": house_rules})
    options = ["--pages", folder / "notes", "--house-rules", folder / "ours.yml"]
    assert cli.main(["build", str(folder / "site"), *map(str, options)]) == 0
    return folder / "site"


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    return build(tmp_path_factory.mktemp("owner"), EXAMPLES)


def save_ship(page, query, name):
    page.goto(f"calculators/ship/?{query}")
    live(page)
    press(page, "Save to screen")
    dialog(page).get_by_role("textbox", name="Name", exact=True).fill(name)
    page.keyboard.press("Enter")
    expect(dialog(page)).to_have_count(0)


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_materials_markdown_can_be_read_and_worked(open_browser, scheme):
    page = open_browser(color_scheme=scheme)
    for address in ("campaign/boxes/", "house-rules/", "campaign/"):
        page.goto(address)
        assert axe_violations(page) == []
        assert not scrolls_sideways(page)
    for control, hidden in (("By land", "A week."), ("The secret", "doppelganger")):
        expect(page.get_by_text(hidden)).to_be_hidden()
        page.get_by_text(control).click()
        expect(page.get_by_text(hidden)).to_be_visible()


def test_notes_are_found_read_and_pinned_with_no_connection(open_browser, host):
    page = open_browser(service_workers="allow")
    page.goto("./")
    ready(page)
    go_offline(page, host)
    search.follow(page, "doppelganger")
    expect(page.locator("article").get_by_text("The innkeeper is a")).to_be_visible()
    page.wait_for_function("document.querySelector('article img').naturalWidth")
    pins = {
        "campaign/House Rules/": ("House Rules: Rule 1.2", "No takebacks."),
        "campaign/règles/": ("Les règles", "On ne triche pas."),
        "campaign/": ("The Salt Coast: Größe", "Galleon"),
    }
    for address, (name, _) in pins.items():
        page.goto(address)
        press(page, f"Pin {name.rpartition(': ')[2]} to the screen")
        expect(toast(page)).to_contain_text("Pinned")
    visit_screen(page)
    for name, text in pins.values():
        pinned = opened(page, name)
        pinned.get_by_text("Read it here").click()
        expect(pinned.locator(".card-passage")).to_contain_text(text)


def test_house_rules_answer_offline_and_a_change_renews_everything(open_browser, host, tmp_path):
    page = open_browser(service_workers="allow")
    page.goto("gm-tools/ships-and-sailing/")
    ready(page)
    go_offline(page, host)

    page.locator("table a.house-rule", has_text="20,000").click()
    expect(dialog(page)).to_contain_text("15,000 SP")
    page.keyboard.press("Escape")
    example = page.locator('crux-try[name="ship"]').first
    example.locator('[name="hull"]').select_option("galleon")
    expect(example).to_have_attribute("data-state", "live")
    expect(figure(example, "cost")).to_have_text("135,000 SP")
    page.goto("./?q=galleon")
    expect(search.results(page).first).to_contain_text("Galleon")
    page.goto("./?q=fast armoured galleon")
    expect(page.locator("[data-search-answer]")).to_contain_text("112,500 SP")
    save_ship(page, "hull=galleon", "Goliath")
    save_ship(page, "masts=2", "Gull")
    expect(figure(page, "cost").first).to_have_text("20,000 SP")
    expect(page.locator("crux-calculator")).to_contain_text("house rule")
    # The old rules must leave a snapshot, or the update would have none to replace.
    if not restored(page):
        snapshot_saved(page)

    host.site = build(tmp_path, "hulls: {brig: {cost: 18000}}")
    host.start()
    come_back(page)
    with page.expect_event("load"):
        tap(page, "Update")
    go_offline(page, host)
    live(page)
    page.locator('[name="features"][value="fast"]').check()
    page.locator('[name="features"][value="ram"]').check()
    expect(figure(page, "cost").first).to_have_text("27,000 SP")
    snapshot_saved(page)
    visit_screen(page)
    expect(opened(page, "Gull")).to_contain_text("18,000 SP")
    expect(opened(page, "Goliath")).to_contain_text("no hull called “galleon”")
    expect(card(page, "Goliath")).to_contain_text("90,000 SP")
