"""From a saved party and a menu of creatures to the odds, a card and a fight, on a phone."""

from playwright.sync_api import expect

from calculators import run
from tests.browser.steps.fight import confirm, fighter, tracker
from tests.browser.steps.pages import figure, follow, live
from tests.browser.steps.screen import after, dialog, open_screen, opened, press, save, worked

ANA = {"name": "Ana", "str": "14", "con": "12", "dex": "12", "siz": "12", "weapons": "Mace"}


def test_an_encounter_is_built_saved_and_fought(page, open_browser):
    open_screen(page, [worked("Ana", "character", ANA, history=after(hp=-2))], python=True)
    follow(page, "calculators/encounter/")
    live(page)
    press(page.get_by_role("group", name="The party"), "Use a saved…")
    press(dialog(page), "Use")
    expect(page.locator("[data-beside]").first).to_contain_text("Ana: 10 of 12 HP")
    expect(page.locator("[name=party]")).to_have_value("")
    page.get_by_label("Add a creature…").select_option("Goblin")
    press(page, "One more Goblin")
    expect(page.locator("[name=foes]")).to_have_value("4 Wolves\n2 Goblins")
    press(page, "Take out 4 Wolves")
    live(page)

    inputs = page.evaluate("Object.fromEntries(new URLSearchParams(location.search))")
    assert inputs["foes"] == "2 Goblins"
    expected = run("encounter", inputs)
    stranger = open_browser()
    stranger.goto(page.url)
    live(stranger)
    for shown in (figure(page, "rounds"), figure(stranger, "rounds")):
        assert float(shown.get_attribute("data-value")) == expected["figures"]["rounds"]

    save(page, "Ambush")
    page.get_by_role("link", name="Start the fight").click()
    expect(fighter(page, "Ana")).to_contain_text("10")
    expect(tracker(page)).to_contain_text("Goblin ×2")
    expect(opened(page, "Ambush")).to_contain_text(expected["headline"])
    opened(page, "Ambush").get_by_role("link", name="Start the fight").click()
    confirm(page, "Add the foes to it")
    expect(tracker(page)).to_contain_text("Goblin ×4")
