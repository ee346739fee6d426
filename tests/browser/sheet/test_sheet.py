"""The sheet's page. Its numbers are tested in tests/calculators/play/test_sheet.py."""

import json
import re

from playwright.sync_api import expect

from tests.browser.steps.pages import SMALLEST_PHONE, axe_violations, scrolls_sideways
from tests.browser.steps.screen import (
    CARD_KEY,
    FORMAT_2,
    after,
    block_python,
    dialog,
    double_tap,
    plant,
    press,
    toast,
)
from tests.browser.steps.sheet import entry, open_sheet, result, take_hit, tile, type_dice, vital


def test_rolls_are_rerolled_mended_and_kept_over_a_reload(page):
    open_sheet(page)
    press(page, "-1P")
    double_tap(tile(page, "Perception"))
    expect(result(page)).to_contain_text("Perception 44% at -1P")
    expect(page.get_by_role("button", name="-1P", exact=True)).to_have_attribute(
        "aria-pressed", "false"
    )

    press(page, "Real dice")
    page.reload()
    tile(page, "Great Axe").click()
    type_dice(page, 77)
    press(page, "Reroll for a Hero Point")
    type_dice(page, 12, 15)
    expect(result(page)).to_contain_text("Success: 12 · 15 damage")
    expect(vital(page, "hero_points")).to_contain_text("1")

    # The first roll was really 17, so the Hero Point comes back.
    page.reload()
    press(page, "Change")
    dialog(page).get_by_text("Earlier rolls").click()
    dialog(page).get_by_role("button", name="Change 77").click()
    expect(dialog(page).locator(".asking")).to_contain_text("Change 77")
    type_dice(page, 17)
    expect(result(page)).to_contain_text("Success: 17 · 15 damage")
    expect(vital(page, "hero_points")).to_contain_text("2")
    expect(page.locator(".entries li")).to_have_count(0)


def test_any_entry_is_mended_or_undone_and_the_sheet_shows_without_python(page):
    open_sheet(page, history=after(coins=3000))
    take_hit(page, 9)
    for name, price in (("hatchet", 20), ("dagger", 20)):
        press(page, "Buy or add")
        dialog(page).get_by_label("What", exact=True).fill(name)
        press(dialog(page), f"Buy for {price} SP")
        expect(tile(page, f"Thrown {name}")).to_be_visible()
    expect(vital(page, "conditions")).to_contain_text("Bleeding, Wounded")

    press(entry(page, "A hit for 9"), "Mend")
    dialog(page).get_by_label("Damage rolled").fill("6")
    press(dialog(page), "Take it")
    expect(vital(page, "conditions")).to_contain_text("None")
    press(entry(page, "Hatchet"), "Remove")
    expect(tile(page, "Hatchet")).to_have_count(0)
    press(entry(page, "Earlier"), "Mend")
    dialog(page).get_by_label("Coins gained").fill("1 GP")
    press(dialog(page), "Save")
    expect(dialog(page)).to_contain_text("not leave enough Coins for “Bought Dagger”")
    dialog(page).get_by_label("Coins gained").fill("5 GP")
    press(dialog(page), "Save")
    expect(tile(page, "Coins")).to_contain_text("30 SP")

    block_python(page)
    page.reload()
    expect(vital(page, "hp")).to_contain_text("10/14")
    expect(tile(page, "Dagger")).to_contain_text("59%")
    assert len(re.findall(rb"/Type\s*/Page\b", page.pdf())) in (1, 2)


def test_it_works_by_keyboard_and_is_accessible_on_the_smallest_phone(open_browser):
    page = open_sheet(
        open_browser(viewport=SMALLEST_PHONE), history=after(hp=-9, wounded=1, bleeding=1)
    )
    tile(page, "Dodge").press("Enter")
    expect(result(page)).to_contain_text("Dodge 42% at -1P (Wounded -1P)")
    vital(page, "hp").press("Enter")
    expect(dialog(page).get_by_label("Damage rolled")).to_be_focused()
    assert axe_violations(page) == []
    page.keyboard.type("4\n")
    expect(vital(page, "hp")).to_contain_text("3/14")
    expect(vital(page, "hp")).to_be_focused()
    for scheme in ("light", "dark"):
        page.emulate_media(color_scheme=scheme)
        # Links fade to their new colour.
        page.wait_for_function("!document.getAnimations().length")
        assert (axe_violations(page), scrolls_sideways(page)) == ([], False)


def test_a_character_from_the_released_site_opens_whole(page):
    cards = json.loads(FORMAT_2.read_text("utf-8"))["cards"]
    [card] = [each for each in cards if each.get("calculator") == "character"]
    card |= {"tracked": {"hp": 9, "pp": 4}, "note": "Owes the ferryman"}
    plant(page, {CARD_KEY + card["id"]: json.dumps({"version": 2, "card": card})})
    page.goto("sheet/")
    expect(tile(page, "Armour")).to_contain_text("2 AP")
    expect(page.get_by_label("Notes")).to_have_value("Owes the ferryman")
    take_hit(page, 5)
    expect(page.locator("[data-vital] b")).to_have_text(["6/14", "4/10", "2"])


def test_later_hits_follow_from_a_mended_one(page):
    open_sheet(page)
    for damage in (8, 10):
        take_hit(page, damage)
    expect(vital(page, "conditions")).to_contain_text("Dying")
    press(entry(page, "A hit for 8"), "Mend")
    dialog(page).get_by_label("Damage rolled").fill("9")
    press(dialog(page), "Take it")
    expect(result(page)).to_contain_text(re.compile(r"At the time:\s*9 damage"))
    expect(entry(page, "A hit for 10")).to_contain_text("HP −7")
    press(page, "Undo")
    expect(entry(page, "A hit for 8")).to_contain_text("HP −6")
    press(entry(page, "A hit for 8"), "Remove")
    expect(vital(page, "conditions")).to_have_text("Conditions Bleeding, Wounded")
    expect(vital(page, "hp")).to_contain_text("6/14")
    press(toast(page), "Undo")
    expect(vital(page, "conditions")).to_contain_text("Dying")
    press(page, "End the round")
    expect(result(page)).to_contain_text("The round in which you drop")
