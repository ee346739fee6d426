"""Making a character on a phone, and improving them."""

from playwright.sync_api import expect

from tests.browser.steps.pages import figure, follow, live
from tests.browser.steps.screen import box, dialog, opened, press, toast


def step(page, button, title):
    press(dialog(page), button)
    expect(dialog(page).get_by_role("heading")).to_contain_text(title)


def choose(page, name):
    dialog(page).get_by_role("radio", name=name).check()


def buy(page, kind, name):
    press(page, "Spend IP")
    choose(page, kind)
    choose(page, name)
    dialog(page).get_by_role("button", name="Buy for").click()
    expect(dialog(page)).to_have_count(0)


def entry(page, source):
    return page.locator(".entries li", has_text=source)


def test_nothing_chosen_is_lost_on_the_way_and_purchases_can_be_undone(page):
    page.goto("basics/characters/")
    follow(page, "sheet/")
    press(page, "Make a character")
    choose(page, "Hunter")
    step(page, "Next", "Race")
    choose(page, "Elf")
    step(page, "Next", "Characteristics")
    box(page, "Strength").fill("13")
    step(page, "Back", "Race")
    page.reload()
    expect(dialog(page).get_by_role("radio", name="Elf")).to_be_checked()
    step(page, "Next", "Characteristics")
    page.go_back()
    expect(dialog(page)).to_have_count(0)
    page.go_back()
    expect(page.locator("h1")).to_have_text("Characters")
    page.go_forward()
    press(page, "Carry on")
    expect(box(page, "Strength")).to_have_value("13")
    for title in ("Skills", "Kit", "Talents", "Name"):
        step(page, "Next", title)
    box(page, "Name").fill("<b>Wren</b>")
    press(page, "Start playing")
    expect(page.locator(".character h2")).to_have_text("<b>Wren</b>")
    expect(entry(page, "Starting kit")).to_contain_text("Arrows +20")

    press(page, "Gain IP")
    box(page, "Amount").fill("5")
    press(dialog(page), "Gain")
    buy(page, "Skills", "Athletics")
    buy(page, "Skills", "Dodge")
    buy(page, "Talents", "Athletics Expertise (climbing)")
    press(page, "Spend IP")
    expect(dialog(page)).to_contain_text("Dodge, Athletics: already raised since")
    press(dialog(page), "Cancel")
    press(entry(page, "Athletics raised to 51%"), "Remove")
    expect(toast(page)).to_contain_text("Athletics Expertise (climbing) needs Athletics 51%")
    press(entry(page, "IP awarded +5"), "Remove")
    expect(toast(page)).to_contain_text("4 IP too few for what has been bought")
    press(entry(page, "Dodge raised"), "Remove")
    expect(page.get_by_role("button", name="IP left")).to_contain_text("2")

    page.get_by_role("link", name="Edit the build").click()
    live(page)
    expect(figure(page, "ip_left")).to_have_text("2")
    expect(figure(page, "legal")).to_have_text("Yes")
    expect(page.locator("[name=raises]")).to_have_value("Athletics")
    expect(page.locator("[name=weapons]")).to_have_value("Longbow, Longspear, Dagger")

    follow(page, "screen/")
    box(opened(page, "<b>Wren</b>"), "IP awarded").fill("2")
    expect(page.locator(".card")).to_contain_text("1 IP too few")
