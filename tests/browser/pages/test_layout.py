"""Every page, checked for access, fit, weight and steadiness."""

import gzip
import re

import pytest
from playwright.sync_api import expect

from calculators import NAMES
from calculators.catalogue import load
from calculators.kit.html.answer import query
from tests.browser.steps.pages import (
    DESKTOP,
    SMALLEST_PHONE,
    addresses,
    axe_violations,
    follow,
    live,
    scrolls_sideways,
)

both_schemes = pytest.mark.parametrize("scheme", ["light", "dark"])
UNFOLD = "document.querySelectorAll('article details').forEach(fold => fold.open = true)"


def faults(page):
    return axe_violations(page) + ["scrolls sideways"] * scrolls_sideways(page)


@both_schemes
def test_every_page_is_accessible_and_fits_the_smallest_phone(open_browser, site, scheme):
    page = open_browser(viewport=SMALLEST_PHONE, color_scheme=scheme)
    page.goto("404.html")
    found = {"404": faults(page)}
    page.goto("./")
    for address in addresses(site):
        follow(page, address)
        if page.locator("crux-calculator").count():
            live(page)
        found[address] = faults(page)
    assert {address: each for address, each in found.items() if each} == {}


@both_schemes
def test_calculators_are_accessible_unfolded_with_rolls_and_with_errors(open_browser, scheme):
    page = open_browser(viewport=SMALLEST_PHONE, color_scheme=scheme)
    page.goto("./")
    found = {}
    for name in NAMES:
        calculator = load(name)
        *_, preset = calculator.presets.values()
        rolled = {**preset, "seed": "3"} if "seed" in calculator.fields else preset
        for state, inputs in (("rolled", rolled), ("wrong", dict.fromkeys(preset, "?" * 60))):
            follow(page, f"calculators/{name}/{query(inputs)}")
            live(page)
            assert page.locator("crux-calculator[data-errors]").count() == (state == "wrong")
            if state == "rolled":
                page.evaluate(UNFOLD)
            cut_off = not page.evaluate(HEADLINE_IS_WHOLE)
            found[name, state] = faults(page) + ["the headline is cut off"] * cut_off
    assert {case: each for case, each in found.items() if each} == {}


@both_schemes
def test_the_menu_pop_ups_and_wide_layout_are_accessible(open_browser, scheme):
    page = open_browser(color_scheme=scheme)
    page.goto("gm-tools/plunder/")
    for opener, opened in (("a[data-term]", ".pop-up"), (".masthead-menu", "#__menu")):
        page.locator(opener).first.click()
        expect(page.locator(opened)).to_be_visible()
        assert faults(page) == []
        page.keyboard.press("Escape")
    page.set_viewport_size(DESKTOP)
    for address in ("./", "core-game/fatigue/", "calculators/ship/"):
        follow(page, address)
        assert faults(page) == []


def test_as_opened_a_calculator_is_at_most_three_screens_tall(open_browser):
    page = open_browser(viewport={"width": 390, "height": 844})
    page.goto("./")
    too_tall = {}
    for name in NAMES:
        follow(page, f"calculators/{name}/")
        live(page)
        height = page.evaluate("document.documentElement.scrollHeight")
        if height > 844 * (4 if name == "character" else 3):
            too_tall[name] = height
    assert too_tall == {}


HEADLINE_IS_WHOLE = """() => {
    const words = new Range();
    words.selectNodeContents(document.querySelector("[data-part=headline]"));
    const text = words.getBoundingClientRect();
    const bar = document.querySelector(".headline").getBoundingClientRect();
    const jump = document.querySelector(".jump").getBoundingClientRect();
    return text.top >= bar.top && text.bottom <= bar.bottom && text.right <= jump.left;
}"""
SHIFTS = """() => {
    const observer = new PerformanceObserver(() => {});
    observer.observe({ type: "layout-shift", buffered: true });
    return observer.takeRecords().map(shift => shift.value);
}"""


def test_the_heaviest_rules_pages_are_light_and_do_not_shift(open_browser, host, site):
    host.trickles = True
    pages = [each for each in addresses(site) if re.match(r"./(gm-tools|basics|core-game)/", each)]
    assert len(pages) > 20
    for address in sorted(pages, key=lambda each: (site / each / "index.html").stat().st_size)[-3:]:
        page = open_browser()
        # The budget leaves out Python, which an example near the top would start.
        page.route("**/worker-*", lambda route: route.abort())
        host.requests.clear()
        page.goto(address, wait_until="networkidle")
        files = [site / re.sub("/$", "/index.html", path) for path in host.requests]
        assert {".html", ".css", ".js"} <= {file.suffix for file in files}
        assert sum(len(gzip.compress(file.read_bytes())) for file in files) <= 150_000
        assert page.evaluate(SHIFTS) == []


@pytest.mark.parametrize("paper", ["A4", "Letter"])
@pytest.mark.parametrize(
    "address",
    ["gm-tools/quick-reference/", "core-game/quick-reference/", "calculators/character/"],
)
def test_quick_references_and_a_character_card_print_on_one_sheet(page, address, paper):
    page.goto(address)
    assert len(re.findall(rb"/Type\s*/Page\b", page.pdf(format=paper))) == 1
