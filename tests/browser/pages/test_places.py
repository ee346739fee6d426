"""The reader keeps their place: through the history, a reload, and a poor connection."""

import re
import threading

import pytest
from playwright.sync_api import expect

from tests.browser.steps.pages import follow, live

SHIPS = "gm-tools/ships-and-sailing/"


def scroll(page, to=None):
    return page.evaluate("to => (to === null || scrollTo(0, to), scrollY)", to)


def arrives(page, title, at):
    expect(page.locator("h1")).to_have_text(title)
    page.wait_for_function("at => Math.abs(scrollY - at) < 2", arg=at)


def test_back_forward_and_reload_return_to_the_latest_place(page):
    page.goto("./")
    scroll(page, 300)
    follow(page, SHIPS)
    for place in (2500, 1200):
        scroll(page, place)
        page.go_back()
        arrives(page, "Crux Rules", 300)
        page.go_forward()
        arrives(page, "Ships and Sailing", place)

    follow(page, f"{SHIPS}#sinking")
    further = scroll(page, scroll(page) + 150)
    page.reload()
    arrives(page, "Ships and Sailing", further)
    page.go_back()
    arrives(page, "Ships and Sailing", 1200)
    page.evaluate("new Promise(drawn => requestAnimationFrame(drawn))")
    page.evaluate("location.hash = 'sinking'")
    expect(page.locator("#sinking")).to_be_in_viewport()
    page.go_back()
    arrives(page, "Ships and Sailing", 1200)


def test_back_reopens_the_folds_that_the_place_was_in(page):
    page.goto("calculators/voyage/")
    live(page)
    fold = page.locator(".answer details").last
    fold.locator("summary").first.click()
    place = scroll(page, 100_000)
    follow(page, "./")
    page.go_back()
    arrives(page, "Voyage Calculator", place)
    expect(fold).to_have_attribute("open", "")


def test_back_returns_to_the_same_place_in_the_search_results(page):
    page.goto("./?q=test")
    result = page.locator("[data-search-results] a").nth(9)
    result.scroll_into_view_if_needed()
    box = result.bounding_box()
    result.click()
    expect(page.locator("h1")).not_to_have_text("Crux Rules")
    page.go_back()
    expect(result).to_be_focused()
    assert result.bounding_box() == box


def test_a_stray_percent_sign_in_an_anchor_is_only_a_missing_anchor(page):
    page.goto("./")
    follow(page, f"{SHIPS}#100%")
    expect(page.locator("h1")).to_be_focused()


@pytest.mark.parametrize("opener", ["a[data-term]", "[data-dice]", ".masthead-menu"])
def test_back_closes_whatever_is_over_the_page(page, opener):
    page.goto(SHIPS)
    follow(page, f"{SHIPS}#sinking")
    page.locator(opener).first.click()
    over = page.locator(".pop-up, .menu").filter(visible=True)
    expect(over).to_have_count(1)
    page.go_back()
    expect(over).to_have_count(0)


def test_with_no_signal_the_page_stays_and_the_tap_can_be_tried_again(page, host):
    host.cache_control = "no-store"
    page.goto("./")
    follow(page, SHIPS)
    host.stop()
    page.locator("a[data-term]").first.click()
    sheet = page.get_by_role("dialog")
    expect(sheet).to_contain_text("Check your connection")
    host.start()
    sheet.get_by_role("button", name="Retry").click()
    expect(sheet).to_contain_text("See ")
    page.keyboard.press("Escape")

    host.stop()
    page.evaluate("history.back()")
    expect(page.locator(".toasts")).to_contain_text("Check your connection")
    expect(page).to_have_url(re.compile(f"{SHIPS}$"))
    host.start()
    page.get_by_role("button", name="Retry").click()
    expect(page.locator("h1")).to_have_text("Crux Rules")

    host.stop()
    page.locator(".masthead-screen").click()
    expect(page.locator(".toasts")).to_contain_text("Check your connection")
    expect(page.locator("h1")).to_have_text("Crux Rules")
    host.start()
    page.get_by_role("button", name="Retry").click()
    expect(page.locator("h1")).to_have_text("GM Screen")


def test_a_hanging_connection_shows_that_it_is_loading(page, host):
    page.goto(SHIPS)
    arrive = threading.Event()
    host.intercept = lambda path: not arrive.wait(60) and 504
    page.locator("a[data-term]").first.click()
    expect(page.get_by_role("dialog")).to_contain_text("Loading…")
    page.keyboard.press("Escape")
    page.locator(".brand").click()
    expect(page.locator(".toasts")).to_have_text("Loading…")
    expect(page.locator("h1")).to_have_text("Ships and Sailing")
    arrive.set()
    expect(page.locator("h1")).to_have_text("Crux Rules")
    expect(page.locator(".toasts")).to_be_empty()
    expect(page.get_by_role("dialog")).to_have_count(0)


def test_an_owners_script_hears_of_each_new_page_once(page):
    page.add_init_script(
        """window.seen = [];
        document.addEventListener("crux:page", () => {
            seen.push(document.querySelector("h1").innerText);
        })"""
    )
    page.goto("./")
    follow(page, SHIPS)
    follow(page, f"{SHIPS}#sinking")
    page.evaluate("history.go(-2)")
    expect(page.locator("h1")).to_have_text("Crux Rules")
    assert page.evaluate("seen") == ["Crux Rules", "Ships and Sailing", "Crux Rules"]
