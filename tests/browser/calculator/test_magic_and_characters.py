"""The enchantment, plunder and character calculators, used a second time."""

import re

from playwright.sync_api import expect

from calculators.catalogue import load
from calculators.kit.html.answer import query
from tests.browser.steps import screen
from tests.browser.steps.pages import figure, follow, live


def test_one_tap_takes_a_dial_to_its_limit_and_leaves_the_roll_behind(page):
    page.goto(f"calculators/enchantment/{query({**load('enchantment').example, 'roll': '47'})}")
    live(page)
    expect(figure(page, "roll")).to_have_text("47, Success")
    page.get_by_text("How far the maker can go").click()
    page.get_by_role("button", name="Intensity: Up to 2").click()
    expect(figure(page, "magnitude")).to_have_text("6")
    expect(page.locator("[name=intensity]")).to_have_value("2")
    expect(figure(page, "roll")).to_have_count(0)

    page.select_option("[name=intensity]", "3")
    expect(figure(page, "legal")).to_have_text("No")
    expect(page.get_by_role("button", name=re.compile("^Roll"))).to_have_count(0)

    follow(page, "calculators/plunder/?creature=dragon&seed=1")
    live(page)
    item = page.get_by_role("heading", name="Major 6")
    page.get_by_role("button", name="Reroll Major 6").click()
    expect(item).to_contain_text("Circlet of the Quiet Mind")
    page.locator(".toasts").get_by_role("button", name="Undo").click()
    expect(item).to_contain_text("Wayfarer's Key")


def test_a_swap_does_not_outlive_new_totals_or_a_new_race(page):
    page.goto("calculators/character/?race=orc&rolled=14+9+10+12+8+9+11&swap=str,siz")
    live(page)
    swapped = page.locator("[name=swap]:checked")
    expect(figure(page, "str")).to_have_text("12")
    page.fill("[name=rolled]", "15 9 10 12 8 9 11")
    expect(figure(page, "str")).to_have_text("15")
    expect(swapped).to_have_count(0)

    for name in ("str", "siz"):
        page.check(f"[name=swap][value={name}]")
    expect(figure(page, "str")).to_have_text("12")
    page.select_option("[name=race]", "human")
    expect(figure(page, "str")).to_have_text("15")
    expect(swapped).to_have_count(0)


def test_the_fullest_card_prints_on_one_letter_page_and_owns_up_to_its_faults(page):
    build = {**load("character").presets["Starting Shaper"], "race": "lizardfolk", "str": "30"}
    page.goto(f"calculators/character/{query(build | {'enchanter': '1', 'quick_reflexes': '1'})}")
    live(page)
    page.emulate_media(media="print")
    expect(page.get_by_text("This is not a legal character")).to_be_visible()
    assert len(re.findall(rb"/Type\s*/Page\b", page.pdf(format="Letter"))) == 1


def test_the_talents_list_narrows_to_a_character_who_then_buys_one(page):
    page.goto("basics/talents/")
    rows = page.locator("table tbody tr:visible")
    expect(rows).to_have_count(56)
    page.get_by_label("Show what a character can buy").select_option("Epic Elf")
    expect(page.get_by_text("11 IP to spend")).to_be_visible()
    expect(rows.filter(has_text="Quick Reflexes")).to_have_count(1)
    expect(rows.filter(has_text="Trip")).to_have_count(0)

    page.get_by_role("link", name="Open the character").click()
    live(page)
    page.locator("summary", has_text="Spend IP").click()
    page.get_by_role("button", name="Buy Tracker").click()
    expect(figure(page, "ip_left")).to_have_text("9")
    expect(page.locator("[name=talents]")).to_have_value("Tracker")
    page.go_back()
    expect(page.get_by_text("11 IP to spend")).to_be_visible()


def test_awarded_ip_are_the_same_on_the_card_in_the_calculator_and_among_the_talents(page):
    orc = {**load("character").presets["Orc warrior"], "talents": "Trip", "raises": "STR"}
    screen.open_screen(
        page, [screen.worked("Grak", "character", orc, history=screen.after(ip=7))], True
    )
    expect(screen.line(screen.opened(page, "Grak"), "IP left")).to_have_text("5")
    screen.reopen(page, "Grak")
    live(page)
    expect(figure(page, "ip_left")).to_have_text("5")
    page.fill("[name=raises]", "STR, Dodge")
    expect(figure(page, "legal")).to_have_text("Yes")
    screen.save(page)
    page.reload()
    live(page)
    expect(figure(page, "ip_left")).to_have_text("4")

    follow(page, "basics/talents/")
    page.get_by_label("Show what a character can buy").select_option(label="Grak")
    expect(page.locator("crux-talents [role=status]")).to_contain_text("4 IP to spend")
    follow(page, "screen/")
    expect(screen.line(screen.opened(page, "Grak"), "IP left")).to_have_text("4")
