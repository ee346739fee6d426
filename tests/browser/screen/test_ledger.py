"""A maker's ledger, as a GM uses it. tests/calculators/play/test_ledger.py has its sums."""

import json

from playwright.sync_api import expect

from tests.browser.steps.pages import follow, live
from tests.browser.steps.screen import (
    CARD_KEY,
    after,
    box,
    card,
    dialog,
    enter,
    line,
    open_screen,
    opened,
    press,
    record,
    reopen,
    row,
    save,
    stored,
    toast,
    worked,
)

POTION = {"kind": "one-use", "technique": "alter", "form": "flesh", "intensity": "1"}
ASH = record("Ash", kind="maker", inputs={"pow": "16", "int": "9", "enchanter": "1"}, history=[])


def potion(number, **fields):
    return worked(f"Potion {number}", "enchantment", POTION, order=number, **fields)


def menu(page, number):
    return card(page, f"Potion {number}").get_by_label("Maker")


def test_pow_16_holds_eight_potions_until_one_is_drunk_or_pow_falls(page):
    open_screen(page, [potion(number) for number in range(1, 11)], python=True)
    menu(page, 1).select_option(label="New maker…")
    box(dialog(page), "POW").fill("lots")
    press(dialog(page), "Add maker")
    expect(dialog(page).locator("[aria-invalid]")).to_have_count(3)
    box(dialog(page), "Name").fill("Ash")
    box(dialog(page), "POW").fill("16")
    dialog(page).get_by_label("Has Enchanter").check()
    enter(box(dialog(page), "INT"), "9")

    ash = opened(page, "Ash")
    capacity = line(ash, "Enchantment Capacity")
    expect(capacity).to_have_text("2 of POW 16")
    for number in range(2, 10):
        menu(page, number).select_option(label="Ash")
    expect(menu(page, 9)).to_have_accessible_description(
        "“Ash” cannot make this. Over capacity: 18 is needed, and POW gives 16."
    )
    expect(menu(page, 9)).to_have_value("")
    expect(capacity).to_have_text("16 of POW 16")

    press(card(page, "Potion 1"), "Lower Charges")
    expect(capacity).to_have_text("14 of POW 16")
    expect(menu(page, 9)).to_have_accessible_description("")
    menu(page, 9).select_option(label="Ash")
    expect(capacity).to_have_text("16 of POW 16")

    press(ash, "Lower POW")
    expect(capacity).to_have_text("16 of POW 15")
    expect(ash).to_contain_text("Too low")
    expect(line(ash, "Potion 9")).to_have_text("Magnitude 2")
    menu(page, 10).select_option(label="Ash")
    expect(card(page, "Potion 10")).to_contain_text("POW gives 15")
    press(ash, "Raise POW")
    expect(capacity).to_have_text("16 of POW 16")
    menu(page, 9).select_option(label="Nobody")
    expect(capacity).to_have_text("14 of POW 16")


def test_without_enchanter_items_commit_pp_and_a_deleted_maker_returns_with_them(page):
    potions = [potion(number, maker="Ash") for number in range(1, 5)]
    ash = card(open_screen(page, [ASH, *potions, potion(5)], python=True), "Ash")
    press(ash, "Edit")
    ash.get_by_label("Has Enchanter").uncheck()
    expect(line(ash, "Committed PP")).to_have_text("8 of 16")
    expect(line(ash, "Active total")).to_have_text("8 of INT 9")
    menu(page, 5).select_option(label="Ash")
    expect(card(page, "Potion 5")).to_contain_text("The active total, 10, is over INT 9.")

    press(ash, "Delete")
    expect(menu(page, 1)).to_have_value("")
    press(toast(page), "Undo")
    expect(menu(page, 1)).to_have_value("Ash")


def test_two_items_chosen_while_python_starts_cannot_share_the_last_place(page):
    potions = [potion(number, maker="Ash") for number in range(1, 8)]
    open_screen(page, [ASH, *potions, potion(8), potion(9)])
    menu(page, 8).select_option(label="Ash")
    expect(card(page, "Potion 8")).to_contain_text("could not be loaded to check")

    waiting = []
    page.context.route("**/assets/app/worker-*", lambda route: waiting.append(route))
    with page.expect_request("**/assets/app/worker-*"):
        menu(page, 8).select_option(label="Ash")
    menu(page, 9).select_option(label="Ash")
    waiting[0].continue_()
    expect(card(page, "Potion 9")).to_contain_text("Over capacity")
    expect(menu(page, 8)).to_have_value("Ash")


def test_every_way_to_change_an_item_meets_its_makers_limits(page):
    inputs = POTION | {"kind": "charged", "charges": "2", "enchanter": "1"}
    wand = worked("Wand", "enchantment", inputs, maker="Ash", history=after(charges=-1))
    potions = [potion(number, maker="Ash") for number in range(1, 5)]
    instant = worked("Bolt", "enchantment", POTION | {"kind": "spell"})
    open_screen(page, [ASH, wand, instant, *potions], python=True)
    capacity = line(card(page, "Ash"), "Enchantment Capacity")
    expect(capacity).to_have_text("13 of POW 16")
    expect(card(page, "Bolt").get_by_label("Maker")).to_have_count(0)

    charges = box(card(page, "Wand"), "Charges")
    press(card(page, "Wand"), "Raise Charges")
    expect(card(page, "Wand")).to_contain_text("18 is needed")
    enter(charges, "2")
    expect(charges).to_have_value("1")

    def update_to(count):
        reopen(page, "Wand")
        page.locator("[name=charges]").fill(count)
        live(page)
        press(page, "Save to screen")
        press(dialog(page), "Save")

    update_to("3")
    expect(dialog(page)).to_contain_text("“Ash” cannot make this.")
    press(dialog(page), "Cancel")
    page.go_back()
    press(card(page, "Potion 1"), "Edit")
    press(page, "Delete")
    update_to("3")
    press(toast(page), "Open screen")
    expect(row(page, "Wand")).to_contain_text("Charges 2/3")
    expect(capacity).to_have_text("16 of POW 16")

    page.get_by_text("Bin: 1 card").click()
    press(page, "Restore")
    expect(toast(page)).to_contain_text("“Potion 1” is back, with no maker.")
    expect(capacity).to_have_text("16 of POW 16")


def test_a_saved_shaper_is_a_maker_with_no_retyping(page):
    shaper = {"race": "human", "pow": "15", "int": "14", "shaper": "1", "shaping_points": "30"}
    open_screen(page, [worked("Ysolde", "character", shaper)], python=True)
    follow(page, "calculators/enchantment/?kind=one-use&technique=alter&form=flesh&intensity=1")
    for fold in page.locator("form details:has(crux-slot):not([open]) > summary").all():
        fold.click()
    press(page, "Use a saved…")
    dialog(page).get_by_text("Ysolde").click()
    expect(page.locator("[name=pow]")).to_have_value("15")
    live(page)
    save(page, "Salve")
    press(toast(page), "Open screen")
    expect(card(page, "Salve").get_by_label("Maker").locator("option:checked")).to_have_text(
        "Ysolde"
    )
    expect(line(card(page, "Ysolde"), "Committed PP")).to_have_text("2 of 15")
    expect(row(page, "Ysolde")).to_contain_text("PP 13/13")


def test_an_items_maker_is_on_its_card_and_outlasts_saving_from_an_earlier_page(page):
    open_screen(page, [ASH, ASH | {"id": "Elm", "name": "Elm"}], python=True)
    follow(page, "calculators/enchantment/?kind=continuous&technique=ward&form=force&intensity=1")
    live(page)
    save(page, "Amulet")
    for maker in ("Ash", "Elm"):
        press(toast(page), "Open screen")
        opened(page, "Amulet").get_by_label("Maker").select_option(label=maker)
        expect(line(card(page, maker), "Amulet")).to_have_text("Magnitude 5")
        page.go_back()
        live(page)
        save(page)
        expect(toast(page)).to_contain_text("Updated “Amulet”")
        amulet = json.loads(stored(page)[CARD_KEY + page.url.split("card=")[1]])["card"]
        assert amulet["maker"] == maker
