"""The pad that asks for a roll, used a second time."""

import re

from playwright.sync_api import expect

from tests.browser.steps.pages import axe_violations, figure, follow, live
from tests.browser.steps.screen import box as textbox
from tests.browser.steps.screen import dialog, enter


def press(page, *labels):
    for label in labels:
        page.locator(".pad button", has_text=label).first.click()
        live(page)


def test_real_dice_are_tapped_in_mended_and_kept_with_their_question(page):
    page.goto("calculators/test/?skill=60&vs_skill=45")
    live(page)
    asking = page.locator(".pad .asking")
    press(page, "4", "9", "⌫", "0", "OK")
    expect(figure(page, "roll")).to_have_text("40")
    expect(asking).to_have_text("Defender: 45%")

    box = page.locator(".pad input")
    box.fill("360")
    box.press("Enter")
    expect(page.locator(".pad .error")).to_contain_text("“360” is not a roll")
    assert axe_violations(page) == []
    live(page)
    box.fill("36")
    box.press("Enter")
    expect(figure(page, "vs_roll")).to_have_text("36")

    press(page, "40, Success", "4", "OK")
    expect(figure(page, "roll")).to_have_text("04")
    page.wait_for_url("**rolled.4")
    page.reload()
    live(page)
    expect(figure(page, "vs_roll")).to_have_text("36")

    page.fill("[name=skill]", "70")
    expect(asking).to_have_text("Attacker: 70%")
    press(page, "Use them here")
    expect(figure(page, "roll")).to_have_text("04")


def test_a_double_tap_rolls_one_die_and_not_the_next(page):
    page.clock.install()
    page.goto("calculators/test/?skill=60&vs_skill=45")
    live(page)
    button = page.get_by_role("button", name="Roll this one")
    button.scroll_into_view_if_needed()
    spot = button.bounding_box()
    # The clock stands still, so that the second tap is quick however busy the machine is.
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 60)
    for _ in range(2):
        page.mouse.click(spot["x"] + 20, spot["y"] + 20)
        live(page)
    expect(page.locator(".pad .asking")).to_have_text("Defender: 45%")
    page.clock.resume()
    press(page, "Roll this one")
    expect(figure(page, "vs_roll")).to_be_visible()


def test_the_action_that_was_just_pressed_says_what_it_now_does(page):
    page.goto("calculators/test/?skill=60&vs_skill=45&rolled=40")
    live(page)
    action = page.locator("[data-part=action] button")
    action.click()
    expect(action).to_have_text("See the rolls")
    expect(figure(page, "roll")).to_have_text("40")


def test_an_old_links_roll_does_not_decide_a_new_question(page):
    page.goto("calculators/test/?skill=60&dice=2&vs_skill=45&vs_dice=-1&seed=3")
    expect(figure(page, "roll")).to_have_text("52")
    live(page)
    page.fill("[name=vs_skill]", "50")
    expect(figure(page, "roll")).to_have_count(0)


def test_a_saved_character_takes_a_test_under_their_own_name(page):
    page.goto("calculators/character/")
    live(page)
    page.get_by_role("button", name="Save to screen").click()
    enter(textbox(dialog(page), "Name"), "Ana")
    expect(dialog(page)).to_have_count(0)
    follow(page, "calculators/test/?kind=best&members=Bo+30")
    live(page)
    page.get_by_role("button", name="Use a saved").first.click()
    dialog(page).get_by_role("button", name="Ana").click()
    page.select_option("[name=using]", "dodge")
    expect(page.locator(".pad .asking")).to_have_text(re.compile(r"Ana: Dodge \d+%"))


def test_a_number_left_in_the_box_survives_an_edit_and_is_taken_by_roll(page):
    page.goto("calculators/core-roll/?skill=60&vs_skill=50")
    live(page)
    press(page, "4", "0")
    page.fill("[name=vs_skill]", "55")
    live(page)
    expect(page.locator(".pad input")).to_have_value("40")
    page.locator("[data-part=action] button").click()
    expect(page.locator(".pad .asking")).to_have_text("All rolled.")
    expect(figure(page, "roll")).to_have_text("40")


def test_a_die_entered_before_python_is_ready_stays_in_view_and_is_taken(page, host):
    released = host.hold_back(".wasm")
    page.goto("calculators/core-roll/")
    for label in ("4", "0", "OK"):
        page.locator(".pad button", has_text=label).first.click()
    expect(page.locator(".pad input")).to_be_visible()
    expect(page.locator(".pad input")).to_have_value("40")
    released.set()
    expect(figure(page, "roll")).to_have_text("40")
