"""An item's card and its maker follow what is done on its holder's sheet."""

from playwright.sync_api import expect

from tests.browser.steps.screen import (
    after,
    delete,
    dialog,
    open_screen,
    opened,
    press,
    row,
    worked,
)
from tests.browser.steps.sheet import entry, result, tile, type_dice, vital
from tests.support.campaign import SHAPER

POTION = "kind=one-use&technique=alter&form=flesh&intensity=1"


def test_a_potion_is_given_drunk_mended_and_taken_back(page):
    open_screen(page, [worked("Ana", "character", SHAPER, history=after(hp=-5))], python=True)
    page.goto(f"calculators/enchantment/?{POTION}")
    press(page, "Save to screen")
    dialog(page).get_by_label("Name").fill("Potion")
    dialog(page).get_by_label("Carried by").select_option("Ana")
    press(dialog(page), "Save")
    expect(dialog(page)).to_have_count(0)
    page.goto("screen/")
    page.get_by_role("heading", name="Potion").click()
    for maker, pp in (("Ana", "PP 12/12"), ("Nobody", "PP 14/14")):
        page.get_by_label("Maker").select_option(maker)
        expect(page.get_by_role("article", name="Ana")).to_contain_text(pp)
    page.get_by_label("Maker").select_option("Ana")
    expect(page.get_by_role("article", name="Ana")).to_contain_text("PP 12/12")

    page.goto("sheet/")
    expect(vital(page, "pp")).to_have_text("PP 12/12")
    vital(page, "pp").click()
    dialog(page).get_by_label("Amount").fill("13")
    expect(dialog(page)).to_contain_text("You have only 12 PP")
    press(dialog(page), "Cancel")
    press(page, "Real dice")
    tile(page, "Potion").click()
    type_dice(page, 3)
    expect(vital(page, "hp")).to_have_text("HP 10/12")
    expect(vital(page, "pp")).to_have_text("PP 12/14")
    expect(tile(page, "Potion")).to_have_count(0)

    press(page, "Change")
    dialog(page).get_by_label("Someone or something else").check()
    press(dialog(page), "Use")
    expect(result(page)).to_contain_text("1D4 healing: 3")
    expect(vital(page, "hp")).to_have_text("HP 7/12")
    expect(entry(page, "Used Potion")).to_contain_text("Charges −1")

    page.reload()
    press(page, "Undo")
    expect(tile(page, "Potion")).to_be_visible()
    expect(vital(page, "pp")).to_have_text("PP 12/12")

    page.goto("screen/")
    press(opened(page, "Potion"), "Lower Charges")
    expect(row(page, "Ana")).to_contain_text("PP 12/14")
    delete(page, "Potion")
    expect(row(page, "Ana")).to_contain_text("PP 12/14")
