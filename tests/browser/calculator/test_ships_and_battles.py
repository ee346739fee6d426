"""Fitting out a ship, a fight at sea and a battle, each as it is tapped through."""

from playwright.sync_api import expect

from tests.browser.steps.pages import axe_violations, figure, follow, live


def press(page, name, nth=0):
    page.get_by_role("button", name=name, exact=True).nth(nth).click()
    live(page)


def roll(page, *rolls):
    for each in rolls:
        page.locator(".pad input").fill(str(each))
        page.locator(".pad input").press("Enter")
        live(page)


def test_hull_and_masts_follow_each_other_and_a_budget_refits_the_ship(page):
    def chip(name, value):
        return page.locator(f"label:has([name={name}][value='{value}'])")

    page.goto("calculators/ship/")
    live(page)
    expect(chip("hull", "brig").locator("input")).to_be_checked()
    expect(page.locator(".answer")).not_to_contain_text("Not used")
    chip("masts", 5).click()
    expect(figure(page, "ram_damage")).to_have_text("5D6")
    expect(chip("hull", "ship").locator("input")).to_be_checked()
    chip("hull", "sloop").click()
    expect(figure(page, "structure")).to_have_text("20")
    expect(chip("masts", 1).locator("input")).to_be_checked()

    page.fill("[name=budget]", "40,000")
    expect(figure(page, "best_cost")).to_have_text("15,000 SP")
    page.evaluate("scrollTo(0, 0)")
    assert axe_violations(page) == []
    press(page, "Use Brig (High capacity)")
    expect(figure(page, "cargo")).to_have_text("11 tons")
    expect(chip("hull", "brig").locator("input")).to_be_checked()


def test_a_round_at_sea_is_ordered_rolled_and_mended(page):
    page.goto("calculators/naval/?a_name=Gull&a_hull=brig&a_weapons=50&b_hull=brig")
    live(page)
    places = "all => all.map(each => [each.offsetLeft, each.offsetTop, each.offsetWidth])"
    before = page.locator(".picker button").evaluate_all(places)
    assert before
    press(page, "Evade", nth=1)
    expect(page.locator(".picker [aria-pressed=true]")).to_have_text(["Broadside", "Evade"])
    assert page.locator(".picker button").evaluate_all(places) == before

    press(page, "Fight round 1")
    expect(page.locator(".pad .asking")).to_have_text("Round 1. Gull's captain: Sailing 50%")
    roll(page, 34, 10, 27, 6)
    expect(figure(page, "b_structure")).to_have_text("34 of 40")
    page.evaluate("scrollTo(0, 0)")
    assert axe_violations(page) == []
    press(page, "Undo the last roll")
    roll(page, 8)
    expect(figure(page, "b_structure")).to_have_text("32 of 40")


def test_a_double_tap_on_roll_the_rest_keeps_a_typed_die(page):
    page.goto("calculators/battle/?a_size=1000&a_tactics=60&b_size=800")
    live(page)
    roll(page, 47)
    page.get_by_role("button", name="Roll the rest").dblclick(delay=100)
    expect(figure(page, "b_fate")).to_be_attached()
    live(page)
    expect(page.locator(".answer")).to_contain_text("47, Success")


def save_as(page, button, name):
    button.click()
    dialog = page.get_by_role("dialog")
    dialog.get_by_label("Name").fill(name)
    dialog.get_by_role("button", name="Save", exact=True).click()
    live(page)


def test_a_saved_ship_takes_a_storms_damage_back_to_its_card_and_on_to_a_fight(page):
    page.goto("calculators/ship/?hull=brig&weapons=50")
    live(page)
    save_as(page, page.get_by_role("button", name="Save to screen"), "Gull")
    page.get_by_role("link", name="Sail this ship").click()
    expect(page.locator("[name=name]")).to_have_value("Gull")
    live(page)
    roll(page, 3, 9, 99)
    expect(page.locator("[data-part=plays]")).to_contain_text("Gull: Structure 40 → 31")
    press(page, "Update card")
    expect(figure(page, "structure_left")).to_have_text("31 of 40")

    follow(page, "calculators/naval/")
    live(page)
    page.get_by_role("button", name="Use a saved").nth(1).click()
    page.get_by_role("dialog").get_by_role("button", name="Gull").click()
    expect(figure(page, "b_structure")).to_have_text("31 of 40")
    expect(page.locator(".picker").nth(1)).to_contain_text("Gull's manoeuvre")


def test_a_saved_army_takes_its_losses_into_the_next_battle(page):
    page.goto("calculators/battle/?a_size=1000&a_tactics=60&b_size=800")
    live(page)
    save_as(page, page.locator("crux-slot").first.get_by_role("button").last, "Red Host")
    expect(page.locator(".pad .asking")).to_have_text("Red Host's commander: Lore 60%")
    roll(page, 47, 31, 72)
    expect(page.locator("[data-part=plays]")).to_contain_text("Red Host: Troops 1,000 → 600")
    press(page, "Update card")

    follow(page, "calculators/battle/?a_size=5&b_size=5")
    live(page)
    page.get_by_role("button", name="Use a saved").nth(1).click()
    page.get_by_role("dialog").get_by_role("button", name="Red Host").click()
    expect(page.locator("[name=b_size]")).to_have_value("600")
    expect(page.locator("[name=b_tactics]")).to_have_value("60")
