"""What the tests and the benchmark do with a character sheet."""

from playwright.sync_api import expect

from tests.browser.steps.screen import dialog, enter, open_screen, press, worked
from tests.support.sheet import ORC


def open_sheet(page, inputs=ORC, **fields):
    open_screen(page, [worked("Grum", "character", inputs, **fields)], python=True, shut=True)
    page.goto("sheet/")
    expect(tile(page, "Perception")).to_be_visible()
    return page


def tile(page, name):
    return page.locator(".sections").get_by_role("button", name=name).first


def vital(page, name):
    return page.locator(f"[data-vital={name}]")


def result(page):
    return page.locator("[data-roll-result]")


def type_dice(page, *dice):
    """Each real die in turn. The dialog closes after the last."""
    for die in dice:
        asking = dialog(page).locator(".asking")
        before = asking.inner_text()
        enter(dialog(page).locator(".pad input"), str(die))
        expect(asking.filter(has_text=before)).to_have_count(0)
    expect(dialog(page)).to_have_count(0)


def take_hit(page, damage):
    vital(page, "hp").click()
    dialog(page).get_by_label("Damage rolled").fill(str(damage))
    press(dialog(page), "Take it")
    expect(dialog(page)).to_have_count(0)


def entry(page, words):
    return page.locator(".entries li").filter(has_text=words)
