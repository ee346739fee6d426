"""The answer card above the search results."""

import json
import re

from playwright.sync_api import expect

from calculators.questions.card import triggers
from crux_rules.house_rules import BOOK
from crux_site.search import INDEX
from tests.browser.steps.pages import SMALLEST_PHONE, axe_violations, figure, live, scrolls_sideways
from tests.browser.steps.screen import block_python
from tests.browser.steps.search import box, panel, results, status
from tests.support.questions import CALCULATIONS, NOT_CALCULATIONS


def answer(page):
    return page.locator("[data-search-answer]:not([aria-busy])")


def test_a_card_answers_asks_rolls_and_opens_its_calculator(open_browser):
    page = open_browser(viewport=SMALLEST_PHONE)
    page.goto("basics/?q=1000+vs+400+fortified")
    expect(answer(page)).to_contain_text(re.compile("Fantasy Crux Read as.*Fortified.*-1P"))
    attacker, defender = answer(page).get_by_role("textbox").all()
    attacker.press_sequentially("600")
    expect(answer(page)).to_contain_text("Use a number from 0 to 100.")
    assert axe_violations(page) == []
    attacker.press("Backspace")
    defender.press_sequentially("55")
    expect(answer(page).get_by_role("heading")).to_contain_text("24")
    assert not scrolls_sideways(page)
    answer(page).get_by_role("link", name="Open calculator").click()
    live(page)
    expect(figure(page, "a_wins").first).to_contain_text("24")
    page.go_back()
    expect(defender).to_have_value("55")

    box(page).fill("plunder for 12 goblins")
    answer(page).get_by_role("button", name="Roll").click()
    expect(answer(page).get_by_role("button", name="Roll again")).to_be_focused()
    hoard = answer(page).get_by_role("heading").text_content()
    box(page).press("Enter")
    expect(page).to_have_url(re.compile(r"plunder/\?creature=goblin&group=12&seed=\d+"))
    live(page)
    expect(page.locator("crux-calculator")).to_contain_text(hoard)

    page.keyboard.press("Control+k")
    box(page).fill("100d1000")
    expect(answer(page)).to_contain_text("100 to 100,000")
    rolled = answer(page).text_content()
    answer(page).get_by_role("button", name="Roll again").click()
    expect(answer(page)).not_to_have_text(rolled)

    box(page).fill("longsword 60 vs 45")
    expect(answer(page).get_by_role("heading")).to_contain_text("Parry 45%")
    answer(page).get_by_role("button", name="Dodge").click()
    expect(answer(page).get_by_role("heading")).to_contain_text("Dodge 45%")
    expect(answer(page).get_by_role("button", name="Dodge", pressed=True)).to_be_focused()

    box(page).fill("60 vs 45")
    expect(results(page).first).to_contain_text("Opposed tests")
    expect(answer(page)).to_contain_text("58.6%")
    panel(page).get_by_role("button", name="The Core Game").click()
    expect(answer(page)).to_contain_text("The Core Game Read as")
    box(page).fill("60 vs 45 vs 30")
    expect(page.locator(".search-answer")).to_be_hidden()


def test_only_a_calculation_starts_python_and_results_never_wait_for_it(page, site):
    assert json.loads((site / INDEX).read_bytes())["calculations"] == triggers(BOOK)
    workers = []
    page.on("request", lambda request: "/worker-" in request.url and workers.append(request))
    block_python(page)
    page.goto("credits/?q=storm")
    expect(results(page).first).to_contain_text("Storms")
    offers_a_card = """(box, queries) => queries.filter((query) => {
        box.value = query;
        box.dispatchEvent(new Event("input"));
        return !document.querySelector(".search-answer").hidden;
    })"""
    assert box(page).evaluate(offers_a_card, NOT_CALCULATIONS) == []
    assert workers == []
    asked = [*CALCULATIONS, "２ｄ６ × 10", "FAST Brigs?"]  # noqa: RUF001
    assert box(page).evaluate(offers_a_card, asked) == asked

    box(page).fill("plunder for 12 goblins")
    expect(results(page).first).to_contain_text("Plunder table")
    expect(status(page)).to_contain_text("results")
    retry = panel(page).get_by_role("button", name="Retry")
    expect(retry).to_be_visible()
    page.context.unroute("**/assets/app/worker-*")
    retry.click()
    expect(answer(page)).to_contain_text("Rating 2")
