"""What people came for is first, and nothing is cut off, covered or in rivalry."""

from playwright.sync_api import expect

from calculators import NAMES
from calculators.catalogue import load
from calculators.kit.html.answer import query
from tests.browser.steps.pages import follow, live
from tests.browser.steps.screen import KEPT, open_screen
from tests.support.own_pages import OWN_PAGES

TALL_PHONE = {"width": 390, "height": 844}

FIRST_LINE_ENDS = """() => {
    const article = document.querySelector("article");
    const texts = document.createTreeWalker(article, NodeFilter.SHOW_TEXT);
    while (texts.nextNode()) {
        const { currentNode: text } = texts;
        if (!text.data.trim() || text.parentElement.closest(".page-head, .pinnable")) continue;
        const range = new Range();
        range.selectNode(text);
        const [line] = range.getClientRects();
        if (line) return line.bottom;
    }
}"""
# Every option of every drop-down, as if its field were on show.
CUT_OFF = """() => {
    for (const fold of document.querySelectorAll("article details")) fold.open = true;
    for (const part of document.querySelectorAll("article form [hidden]")) part.hidden = false;
    const pen = document.createElement("canvas").getContext("2d");
    return [...document.querySelectorAll("article .field select")].flatMap((menu) => {
        const { font, paddingLeft, paddingRight } = getComputedStyle(menu);
        const room = menu.clientWidth - parseFloat(paddingLeft) - parseFloat(paddingRight);
        pen.font = font;
        return [...menu.options].map(({ text }) => text)
            .filter((text) => pen.measureText(text).width > room);
    });
}"""
FILLED_BUTTONS = """() => {
    const accent = getComputedStyle(document.querySelector(".jump")).color;
    return [...document.querySelectorAll("crux-calculator .button:not([aria-pressed])")]
        .filter((button) => getComputedStyle(button).backgroundColor === accent)
        .map((button) => button.textContent);
}"""
COVERED_BY_THE_TAG = """() => {
    const tag = document.querySelector("[data-part=progress]").getBoundingClientRect();
    const parts = ".headline :is(.words, .jump, .button), form :is(legend, label, .side-title)";
    return [...document.querySelectorAll(parts)].filter((part) => {
        const { top, bottom, left, right } = part.getBoundingClientRect();
        return top < tag.bottom && bottom > tag.top && left < tag.right && right > tag.left;
    }).map((part) => part.textContent);
}"""


def faults(page, addresses, find):
    page.goto("./")
    found = {}
    for address in addresses:
        follow(page, address)
        found[address] = find()
    assert found
    return {address: each for address, each in found.items() if each}


def test_a_rules_first_line_is_in_the_top_300_px(open_browser):
    page = open_browser(viewport=TALL_PHONE)
    rules = [each.address for each in OWN_PAGES if each.is_rule]
    assert faults(page, rules, lambda: max(0, page.evaluate(FIRST_LINE_ENDS) - 300)) == {}


def test_no_drop_down_cuts_off_any_of_its_choices(page):
    forms = [each.address for each in OWN_PAGES if each.is_rule or each.is_calculator]
    assert faults(page, forms, lambda: page.evaluate(CUT_OFF)) == {}


def test_only_the_button_by_the_headline_is_filled(page):
    def rivals():
        live(page)
        return page.evaluate(FILLED_BUTTONS) != page.locator(".headline .button").all_inner_texts()

    states = [
        f"calculators/{name}/{query({**load(name).example, **more})}"
        for name in NAMES
        for more in ({}, {"seed": "3"})
        if more.keys() <= load(name).fields.keys()
    ]
    assert faults(page, states, rivals) == {}


def test_getting_ready_covers_nothing(page, host):
    def covered():
        expect(page.locator("[data-part=progress]")).to_be_visible()
        return page.evaluate(COVERED_BY_THE_TAG)

    release = host.hold_back(".wasm")
    found = faults(page, [f"calculators/{name}/" for name in NAMES], covered)
    release.set()
    assert found == {}


def test_the_screens_cards_come_first(open_browser):
    page = open_screen(open_browser(viewport=TALL_PHONE), KEPT, python=True, shut=True)
    expect(page.get_by_text("Some figures may be out of date")).to_have_count(0)
    assert page.locator(".card").first.bounding_box()["y"] <= 240
