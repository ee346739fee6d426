"""A character goes to the GM, and comes back with gifts."""

import re

from playwright.sync_api import expect

from calculators.catalogue import load
from tests.browser.steps.pages import live
from tests.browser.steps.screen import (
    box,
    changes,
    choose_file,
    dialog,
    download,
    enter,
    exported,
    open_screen,
    opened,
    press,
    row,
    titles,
    toast,
    visit_screen,
    worked,
)
from tests.browser.steps.sheet import entry, open_sheet, take_hit, vital

NAME = "<i>Ayla</i>"
ORC = dict(load("character").presets["Orc warrior"])


def link_from(page, button):
    press(page, button)
    expect(dialog(page).get_by_role("img")).to_be_visible()
    link = dialog(page).locator("[data-copy]").get_attribute("data-copy")
    assert download(page, "Save file").strip() == link
    page.keyboard.press("Escape")
    return link


def test_a_link_is_offered_until_it_is_dealt_with_and_each_gift_counts_once(open_browser):
    player, gm = open_browser(), open_browser()
    open_screen(player, [worked(NAME, "character", ORC, id="ayla")], python=True, shut=True)
    open_screen(gm, [worked("Brom", "character", ORC)], python=True, shut=True)
    player.goto("sheet/")
    link = link_from(player, "Hand to GM")

    gm.goto(link[:-40])
    expect(dialog(gm)).to_contain_text("damaged or cut off")
    gm.goto(link)
    gm.reload()
    expect(dialog(gm)).to_contain_text(f"{NAME}, from the player")
    expect(dialog(gm)).to_contain_text("Great Axe")
    press(dialog(gm), "Accept")
    expect(gm).to_have_url(link.partition("#")[0])
    choose_file(gm, link)
    expect(dialog(gm)).to_contain_text("Nothing new")
    press(dialog(gm), "Close")
    expect(titles(gm)).to_have_text(["Brom", NAME])

    press(opened(gm, NAME), "Give")
    box(dialog(gm), "IP").fill("3")
    press(dialog(gm), "Give")
    expect(dialog(gm)).to_have_count(0)
    for _ in range(2):
        gm.goto("calculators/plunder/?rating=3&rolls=sp.51,gp.3")
        press(gm, "Share")
        expect(dialog(gm)).to_contain_text("Brom: 40 SP 5 CP")
        press(dialog(gm), "Share")
        expect(gm.locator("[data-part=plays]")).to_contain_text("2 shares of 40 SP 5 CP")
        gm.wait_for_url("**share=*")
    gm.reload()
    gm.get_by_role("button", name="Change 51.").click()
    gm.locator(".pad input").fill("50")
    gm.keyboard.press("Enter")
    expect(gm.locator("[data-part=plays]")).to_contain_text(re.compile(r"of 40 SP(?! 5)"))
    back = link_from(opened(visit_screen(gm), NAME).page, "Send to player")

    press(player, "Paste link")
    dialog(player).get_by_role("textbox").fill(f"Loot: {back[:200]}\n{back[200:]}.")
    press(dialog(player), "Open")
    news = player.locator("dialog li")
    expect(news).to_have_text(["40 SP, Rating 3 hoard", "3 IP, GM's award"])
    press(player, "Accept")
    player.goto(back)
    expect(dialog(player)).to_contain_text("Nothing new")
    player.go_back()
    expect(dialog(player)).to_have_count(0)
    (ayla,) = exported(visit_screen(player))
    assert changes(ayla) == [{"ip": 3}, {"coins": 400}]


def accept(page, link):
    page.goto(link)
    press(dialog(page), "Accept")
    expect(dialog(page)).to_have_count(0)


def rest_a_day(page):
    press(page, "Rest")
    dialog(page).get_by_label("1 day").check()
    press(dialog(page), "Rest")
    expect(dialog(page)).to_have_count(0)


def test_a_hit_that_the_gm_removes_is_followed_on_both_devices_and_loot_is_handed_out(open_browser):
    player, gm = open_sheet(open_browser()), open_browser()
    for damage in (8, 7):
        take_hit(player, damage)
    rest_a_day(player)
    accept(gm, link_from(player, "Hand to GM"))
    rest_a_day(player)
    take_hit(player, 8)
    take_hit(player, 5)
    expect(vital(player, "conditions")).to_contain_text("Dying")

    opened(gm, "Grum").get_by_text("History").click()
    press(entry(gm, "A hit for 7"), "Remove")
    expect(toast(gm)).to_contain_text("Removed")
    gm.goto("calculators/plunder/?rating=5&pow=0")
    for die in "117":
        live(gm)
        enter(gm.locator(".pad input"), die)
    expect(gm).to_have_url(re.compile(r"share=\d+"))
    press(gm, "Share")
    dialog(gm).get_by_role("combobox").select_option("Grum")
    press(dialog(gm), "Share")
    expect(gm.locator("[data-part=plays]")).to_contain_text("Goods worth 1,000 SP, 1 item")
    heading = gm.get_by_role("heading", name="Minor 1")
    first = heading.text_content()
    press(gm, "Reroll Minor 1")
    expect(heading).not_to_have_text(first)
    item = heading.inner_text().partition(": ")[2]
    expect(player.locator("[data-roll-result]")).to_be_visible()
    accept(player, link_from(gm, "Send"))
    expect(player.locator("[data-roll-result]")).to_be_hidden()
    # The two days' rest heal the first hit, and the last two take 6 and 3.
    expect(player.locator("#sheet-magic")).to_contain_text(item, ignore_case=True)
    expect(vital(player, "hp")).to_contain_text("5/14")
    expect(vital(player, "conditions")).to_contain_text("None")
    accept(gm, link_from(player, "Hand to GM"))
    expect(row(gm, "Grum")).to_contain_text("5/14")
    expect(row(gm, "Grum")).not_to_contain_text("Dying")
