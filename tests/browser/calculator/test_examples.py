"""Worked examples in the rules, as a reader changes them."""

import threading

import pytest
from playwright.sync_api import expect

from calculators import run
from tests.browser.offline.test_offline import SAVE_DATA
from tests.browser.pages.test_layout import SHIFTS
from tests.browser.steps.offline import go_offline, ready, tap
from tests.browser.steps.pages import axe_violations, figure, follow, live
from tests.browser.steps.screen import opened, toast, visit_screen

ITEMS = "gm-tools/enchanted-items/"
NOTE_WORKER = """window.Worker = class extends Worker {
    constructor(...given) { super(...given); window.madeWorker = true }
}"""
# An example starts Python once it is in view and the page is idle. These come after its own turn.
SEEN_AND_IDLE = """example => new Promise(resolve => {
    const seen = () => requestIdleCallback(() => requestIdleCallback(() => resolve()));
    new IntersectionObserver(seen).observe(example);
})"""


def example(page, label):
    return page.get_by_role("group", name=label)


def awake(example):
    example.scroll_into_view_if_needed()
    expect(example).to_have_attribute("data-state", "live")
    return example


def test_an_edit_is_answered_in_place_carried_to_the_calculator_kept_and_reset(page):
    page.goto(ITEMS)
    address = page.url
    potion, amulet = awake(example(page, "healing potion")), example(page, "a warding amulet")
    assert page.evaluate(SHIFTS) == []
    potion.get_by_label("Intensity").select_option("3")
    expect(figure(potion, "magnitude")).to_have_text("4")
    expect(figure(amulet, "magnitude")).to_have_text("5")
    assert page.url == address

    potion.get_by_role("link", name="Open in full").click()
    live(page)
    expect(figure(page, "magnitude")).to_have_text("4")
    for come_back in (page.go_back, page.reload):
        come_back()
        expect(potion.get_by_label("Intensity")).to_have_value("3")
        expect(figure(potion, "magnitude")).to_have_text("4")
        expect(potion).to_be_in_viewport()

    potion.get_by_role("button", name="Reset").click()
    expect(figure(potion, "magnitude")).to_have_text("2")
    expect(potion.get_by_label("Intensity")).to_have_value("1")
    page.reload()
    expect(figure(awake(potion), "magnitude")).to_have_text("2")

    potion.locator("[name=shaping]").fill("lots")
    expect(potion.locator("[data-field=shaping] .error")).to_contain_text("“lots”")
    expect(potion.locator("[data-figure]")).to_have_count(0)
    assert axe_violations(page) == []
    potion.locator("[name=shaping]").fill("10")
    expect(potion.locator("[data-field=shaping] .error")).to_be_hidden()
    potion.get_by_label("Intensity").select_option("5")
    expect(potion).to_contain_text("Breaks a rule")


def test_modifiers_and_features_are_ticked_in_their_own_tables(page):
    page.goto("gm-tools/mass-combat/")
    table = example(page, "Tick what applies")
    for modifier in ("Better trained", "Enemy in a defensive", "Enemy behind"):
        table.get_by_label(f"Attacker: {modifier}").check()
    expect(table.get_by_label("Attacker: Enemy in a defensive")).not_to_be_checked()
    expect(figure(table, "a_dice")).to_have_text("-1P")
    table.locator("[name=a_size]").fill("3,200")
    expect(figure(table, "a_four_to_one_dice")).to_have_text("+2B")
    expect(figure(table, "a_dice")).to_have_text("+1B")
    inputs = {"a_size": 3200, "a_tactics": 60, "b_size": 800, "b_tactics": 55}
    odds = run("battle", inputs | {"a_trained": 1, "b_position": "fortified"})["figures"]["a_wins"]
    assert float(figure(table, "a_wins").get_attribute("data-value")) == pytest.approx(odds)
    table.get_by_label("Attacker: Enemy behind").uncheck()
    expect(figure(table, "a_dice")).to_have_text("+3B")

    follow(page, "gm-tools/ships-and-sailing/")
    ship = example(page, "Fit out a ship")
    ship.get_by_label("Fitted: Ram").check()
    expect(figure(ship, "cost")).to_have_text("37,500 SP")
    ship.locator("[name=hull]").select_option("ship")
    ship.get_by_role("button", name="Reset").click()
    expect(figure(ship, "cost")).to_have_text("30,000 SP")
    expect(ship.get_by_label("Fitted: Ram")).not_to_be_checked()


def test_an_edit_made_before_python_hides_the_old_answer_and_survives_a_failure(page, host):
    host.intercept = lambda path: ".wasm" in path and 503
    page.goto(ITEMS)
    potion = example(page, "healing potion")
    potion.scroll_into_view_if_needed()
    expect(potion).to_have_attribute("data-state", "failed")
    expect(figure(potion, "magnitude")).to_be_visible()
    expect(potion.get_by_role("status")).to_be_empty()

    potion.get_by_label("Intensity").select_option("2")
    retry = potion.get_by_role("button", name="Retry")
    expect(retry).to_be_visible()
    released = threading.Event()
    host.intercept = lambda path: ".wasm" in path and not released.wait(60) and 500
    retry.click()
    potion.get_by_label("Intensity").select_option("3")
    expect(figure(potion, "magnitude")).to_be_hidden()
    released.set()
    expect(figure(potion, "magnitude")).to_have_text("4")
    expect(figure(potion, "magnitude")).to_be_visible()


def test_data_saver_holds_python_back_until_the_site_is_saved_and_then_it_works_offline(
    open_browser, host
):
    page = open_browser(service_workers="allow")
    page.add_init_script(SAVE_DATA)
    page.add_init_script(NOTE_WORKER)
    page.goto(ITEMS)
    potion = example(page, "healing potion")
    potion.scroll_into_view_if_needed()
    potion.evaluate(SEEN_AND_IDLE)
    assert not page.evaluate("window.madeWorker")
    assert not [path for path in host.requests if "worker-" in path]

    tap(page, "Save for offline")
    ready(page)
    expect(potion).to_have_attribute("data-state", "live")
    assert page.evaluate("window.madeWorker")
    go_offline(page, host)
    page.goto("core-game/skill-roll/")
    climb = example(page, "a Hard climb")
    climb.locator("[name=skill]").fill("90")
    expect(figure(climb, "skill").first).to_have_text("60%")


def test_a_pinned_example_is_live_on_the_screen(page, host):
    page.goto(ITEMS)
    page.get_by_role("button", name="Pin One-use items").click()
    expect(toast(page)).to_contain_text("Pinned")
    pinned = opened(visit_screen(page), "Enchanted Items: One-use items")
    pinned.get_by_text("Read it here").click()
    potion = example(pinned, "healing potion")
    potion.get_by_label("Intensity").select_option("2")
    expect(figure(potion, "magnitude")).to_have_text("3")
    potion.get_by_role("link", name="Open in full").click()
    page.wait_for_url(f"{host.url}calculators/enchantment/?*intensity=2*")


def test_without_javascript_an_example_reads_as_text(open_browser):
    page = open_browser(java_script_enabled=False)
    page.goto(ITEMS)
    text = " ".join(example(page, "healing potion").inner_text().split())
    assert "Alter·Flesh at Intensity 1 and Duration 0" in text
    assert "Magnitude 2" in text
