"""A ship or an army lives on one card, which calculators read from and write back to."""

from playwright.sync_api import expect

from calculators import run
from tests.browser.steps.pages import axe_violations, figure, follow, live
from tests.browser.steps.screen import (
    box,
    brig,
    card,
    dialog,
    exported,
    open_screen,
    opened,
    press,
    reopen,
    row,
    save,
    titles,
    toast,
    worked,
)


def set_inputs(page, **inputs):
    apply = "(it, inputs) => it.apply({...it.inputs, ...inputs})"
    page.locator("crux-calculator").evaluate(apply, inputs)
    live(page)


def test_a_ship_sails_from_its_present_structure_and_takes_its_damage_home(page, open_browser):
    open_screen(page, [brig("Gull", tracked={"structure": 31})], python=True)
    reopen(page, "Gull")
    live(page)
    page.get_by_role("link", name="Sail this ship").click()
    expect(page.locator("[name=structure]")).to_have_value("31")
    # One storm of 9, which the captain fails to halve.
    set_inputs(page, offshore_days="1", rolls="d1.1,d1damage.9,d1captain.95")
    expect(figure(page, "structure_left")).to_have_attribute("data-value", "22")

    page.reload()
    offer = page.locator("crux-write-back")
    expect(offer).to_contain_text("Gull: Structure 31 → 22")
    press(offer, "Update card")
    expect(offer.get_by_role("button")).to_be_disabled()
    press(toast(page), "Undo")
    expect(offer).to_contain_text("31 → 22")
    press(offer, "Update card")
    page.evaluate("scrollTo(0, 0)")
    assert axe_violations(page) == []

    stranger = open_browser()
    stranger.goto(page.locator("[data-part=copy-link]").get_attribute("data-copy"))
    expect(figure(stranger, "structure_left")).to_have_attribute("data-value", "22")
    expect(stranger.locator("[name=name]")).to_have_value("Gull")
    expect(stranger.locator("crux-write-back")).to_be_empty()

    save(page, "To the isles")
    page.get_by_role("link", name="Take it into a fight").click()
    expect(offer).to_have_text("Gull: Structure 22Update card")
    page.locator("[name=a_name]").fill("Tern")
    expect(offer).to_be_empty()

    follow(page, "screen/")
    press(opened(page, "To the isles"), "Lower Gull: Structure")
    expect(row(page, "Gull")).to_contain_text("21/40")
    expect(card(page, "To the isles").get_by_role("textbox")).to_have_count(1)


def test_an_army_is_saved_from_a_battle_and_fights_on_with_its_losses(page):
    inputs = {"a_size": "1000", "a_tactics": "65", "b_size": "800", "seed": "1"}
    left = run("battle", inputs)["figures"]["a_survivors"]
    assert 0 < left < 1000
    page.goto("calculators/battle/?a_size=1000&a_tactics=65&b_size=800&a_name=Iron+Host")
    live(page)
    save(page, within=page.locator("crux-slot").first)
    set_inputs(page, seed="1")
    press(page.locator("crux-write-back"), "Update card")
    press(toast(page), "Open screen")
    expect(titles(page)).to_have_text(["Iron Host"])

    reopen(page, "Iron Host")
    expect(page.locator("[name=a_size]")).to_have_value(str(left))
    page.locator("[name=a_tactics]").fill("70")
    live(page)
    save(page, within=page.locator("crux-slot").first)
    expect(page.locator("crux-write-back")).to_contain_text(f"Iron Host: Troops {left}")

    follow(page, "calculators/battle/?a_size=5&b_size=7")
    press(page.get_by_role("group", name="Defender", exact=True), "Use a saved…")
    dialog(page).get_by_text("Iron Host").click()
    expect(page.locator("[name=b_tactics]")).to_have_value("70")
    expect(page.locator("[name=b_size]")).to_have_value(str(left))
    press(toast(page), "Undo")
    expect(page.locator("[name=b_size]")).to_have_value("7")

    follow(page, "screen/")
    expect(box(card(page, "Iron Host"), "Troops")).to_have_value(str(left))
    assert [each["inputs"]["size"] for each in exported(page)] == ["1000"]


def test_a_voyage_never_sails_on_with_an_old_copy_of_its_ship(page):
    open_screen(page, [brig("Gull", tracked={"structure": 31})], python=True)
    reopen(page, "Gull")
    live(page)
    page.get_by_role("link", name="Sail this ship").click()
    structure, offer = page.locator("[name=structure]"), page.locator("crux-write-back")
    expect(structure).to_have_value("31")
    set_inputs(page, offshore_days="1", rolls="d1.1,d1damage.9,d1captain.95")
    expect(offer).to_have_text("Gull: Structure 31 → 22Update card")
    press(offer, "Update card")
    press(page, "New voyage")
    expect(structure).to_have_value("22")
    press(toast(page), "Undo")
    expect(structure).to_have_value("31")
    expect(figure(page, "structure_left")).to_have_attribute("data-value", "22")
    expect(offer).to_have_text("Gull: Structure 22Update card")

    save(page, "Crossing")
    follow(page, "screen/")
    press(opened(page, "Gull"), "Lower Structure")
    reopen(page, "Crossing")
    expect(offer).to_contain_text("differs from the one on its card")
    press(offer, "Start from card")
    expect(structure).to_have_value("21")
    expect(offer).to_have_text("Gull: Structure 21Update card")


def test_a_slot_says_which_of_a_cards_steppers_it_cannot_count(page):
    guard = worked("Guard", "npc", {"line": "Guard 50 (Mace)"}, tracked={"hp": 4, "wounded": 1})
    open_screen(page, [guard], python=True)
    follow(page, "calculators/attack/")
    press(page.get_by_role("group", name="The target"), "Use a saved…")
    dialog(page).get_by_text("Guard").click()
    expect(toast(page)).to_contain_text("Not counted here: HP 4, Wounded")
