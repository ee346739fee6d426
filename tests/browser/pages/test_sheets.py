"""What opens over a page: terms, dice, passages and the menu."""

import pytest
from playwright.sync_api import expect

from tests.browser.steps.pages import axe_violations, live

SHIPS = "gm-tools/ships-and-sailing/"
LANDSCAPE = {"width": 844, "height": 390}
UNFOLD = "document.querySelectorAll('article details').forEach(fold => fold.open = true)"
COUNT_PRESSES = """() => {
    window.presses = 0;
    const trap = document.createElement("button");
    trap.style.cssText = "position: fixed; inset: 60px 0 0";
    trap.onclick = () => presses++;
    document.querySelector("article").append(trap);
}"""


def test_an_answers_ruling_and_its_rule_open_without_leaving_the_answer(page):
    page.goto("calculators/enchantment/?kind=continuous&technique=ward&form=force&intensity=1")
    live(page)
    page.evaluate(UNFOLD)
    link = page.locator(".answer a[href$='rulings/#lasting-duration']").first
    link.scroll_into_view_if_needed()
    place = (page.url, page.evaluate("[scrollY, history.length]"))
    link.click()
    ruling = page.get_by_role("dialog", name="The Duration of a lasting item")
    expect(ruling).to_contain_text("Our reading:")
    expect(ruling).not_to_contain_text("Items with several charges")

    ruling.get_by_role("link", name="lasting enchantment").click()
    rule = page.get_by_role("dialog").last
    expect(rule.locator(".origin")).to_have_text("Fantasy Crux · Enchanted Items")
    rule.get_by_role("button", name="Back").click()
    ruling.get_by_role("button", name="Close").click()
    expect(page.get_by_role("dialog")).to_have_count(0)
    expect(link).to_be_focused()
    assert (page.url, page.evaluate("[scrollY, history.length]")) == place

    link.click()
    ruling.get_by_role("link", name="Open the page").click()
    expect(page.locator("#lasting-duration")).to_be_in_viewport()
    expect(page.get_by_role("dialog")).to_have_count(0)


def test_a_passage_is_accessible(page):
    page.goto("calculators/ship/")
    live(page)
    page.evaluate(UNFOLD)
    page.locator(".answer a[href*='ships-and-sailing']").first.click()
    expect(page.get_by_role("dialog").locator(".origin")).to_contain_text("Ships and Sailing")
    assert axe_violations(page) == []


@pytest.mark.parametrize(
    "opener", ["a[data-term]", "[data-dice]", ".masthead-menu", ".masthead-search"]
)
def test_a_tap_outside_closes_and_presses_nothing(open_browser, opener):
    page = open_browser(has_touch=True, is_mobile=True, viewport={"width": 760, "height": 900})
    page.goto(SHIPS)
    page.locator(opener).first.tap()
    over = page.locator("dialog, .menu").filter(visible=True)
    expect(over).to_have_count(1)
    page.evaluate(COUNT_PRESSES)
    page.touchscreen.tap(755, 450)
    expect(over).to_have_count(0)
    assert page.evaluate("presses") == 0
    page.touchscreen.tap(755, 200)
    page.wait_for_function("presses === 1")


def test_a_double_tap_on_a_term_leaves_it_open(page):
    page.goto(SHIPS)
    page.locator("a[data-term]").first.dblclick()
    expect(page.get_by_role("dialog")).to_contain_text("See ")


@pytest.mark.parametrize("block", ["start", "center", "end"])
def test_in_landscape_dice_leave_their_sentence_in_view(open_browser, block):
    page = open_browser(viewport=LANDSCAPE)
    page.route("**/assets/app/worker-*", lambda route: route.abort())
    page.goto(SHIPS)
    dice = page.locator("article > p [data-dice]").first
    dice.evaluate("(dice, block) => dice.closest('p').scrollIntoView({block})", block)
    dice.click()
    expect(page.get_by_role("button", name="Retry")).to_be_attached()
    sheet, sentence = page.get_by_role("dialog").bounding_box(), dice.locator("..").bounding_box()
    upper, lower = sorted([sheet, sentence], key=lambda box: box["y"])
    assert upper["y"] + upper["height"] <= lower["y"]


def test_a_double_tap_that_closes_a_sheet_presses_nothing_beneath(page):
    page.goto(SHIPS)
    page.locator("article a[data-term]").first.click()
    close = page.get_by_role("dialog").get_by_role("button", name="Close")
    expect(close).to_be_visible()
    page.evaluate(COUNT_PRESSES)
    close.dblclick()
    expect(page.get_by_role("dialog")).to_have_count(0)
    assert page.evaluate("presses") == 0
