"""The fight tracker, on a phone."""

import json

import pytest
from playwright.sync_api import expect

from calculators.catalogue import load
from crux_rules.crux.combat import (
    Begin,
    Fighter,
    Join,
    read_event,
    read_weapons,
    replay,
    write_event,
)
from tests.browser.steps.fight import (
    TALL_PHONE,
    attack,
    choose,
    confirm,
    fight_file,
    fighter,
    fill,
    give_dice,
    sheet,
    start_small_fight,
    told,
    tracker,
)
from tests.browser.steps.pages import axe_violations, figure, live, scrolls_sideways
from tests.browser.steps.screen import (
    choose_file,
    dialog,
    download,
    exported,
    press,
    visit_screen,
    worked,
)

PARTY = [
    Fighter(name, 12, party=True, weapons=read_weapons("Mace"))
    for name in ("Ana", "Bram", "Cora", "Dov")
]
PIRATE = Fighter("Pirate", weapons=read_weapons("Cutlass 1D6+1"))
ORDER = {each.name: 30 - at for at, each in enumerate(PARTY)}
BOARDING = [write_event(each) for each in (Join((*PARTY, *[PIRATE] * 7)), Begin(ORDER))]


@pytest.fixture
def page(open_browser):
    return open_browser(viewport=TALL_PHONE)


def resume(page, content):
    choose_file(visit_screen(page), content)
    press(dialog(page), "Import")
    press(page, "Back to the fight")


def state(page, name, words):
    expect(fighter(page, name)).to_have_accessible_name(f"{name}, {words}")


def test_a_fight_from_nothing_survives_a_reload_a_second_tab_and_an_export(page, open_browser):
    start_small_fight(visit_screen(page))
    attack(page, "Mace", "Pirate 2", 30, 80, 8)
    wounded = "4 of 10 HP, Bleeding, Wounded, Reaction spent"
    state(page, "Pirate 2", wounded)
    page.reload()
    other = visit_screen(page.context.new_page())
    state(other, "Pirate 2", wounded)
    press(tracker(other), "Undo")
    state(page, "Pirate 2", "10 of 10 HP")
    press(tracker(other), "Redo")
    state(page, "Pirate 2", wounded)
    other.close()

    file = download(page, "Export")
    [card] = json.loads(file)["cards"]
    assert replay(map(read_event, card["log"]))["Pirate 2"].hp == 4
    elsewhere = open_browser()
    resume(elsewhere, file)
    state(elsewhere, "Pirate 2", wounded)


def test_a_boarding_fits_one_screen_and_an_attack_is_three_taps(page):
    resume(page, fight_file(BOARDING))
    press(tracker(page), "Mace")
    fighter(page, "Pirate 7").click()
    expect(sheet(page)).to_be_visible()
    assert axe_violations(page) == []
    sheet(page).get_by_role("button", name="Attack", exact=True).dblclick(delay=100)
    expect(told(page)).to_contain_text("Ana attacks Pirate 7 with Mace")

    # Playwright would scroll to get round the cover that the last tap left.
    expect(page.locator(".tap-shield")).to_have_count(0)
    next_turn = tracker(page).get_by_role("button", name="Next turn")
    next_turn.dblclick()
    expect(told(page)).to_have_text("It is Bram's turn.")
    assert axe_violations(page) == []
    tracker(page).get_by_role("button", name="Pirate ×7").click()
    expect(tracker(page).locator(".fighter")).to_have_count(11)
    last, dock = fighter(page, "Pirate 7").bounding_box(), page.locator(".dock").bounding_box()
    assert page.evaluate("scrollY") == 0
    assert last["y"] + last["height"] <= dock["y"]
    assert 750 < next_turn.bounding_box()["y"] < 800
    assert not scrolls_sideways(page)
    assert len(exported(page)[0]["log"]) == len(BOARDING) + 2


def test_what_was_typed_is_kept_and_stays_text(page):
    resume(page, fight_file(BOARDING))
    press(tracker(page), "Mace")
    fighter(page, "Pirate 1").click()
    give_dice(page, 31, 90)
    # It counts without its OK.
    sheet(page).locator(".pad input").fill("99")
    press(sheet(page), "Attack")
    expect(sheet(page).get_by_role("alert")).to_contain_text("1D8 cannot roll 99.")
    confirm(page, "Cancel")
    press(tracker(page), "Mace")
    fighter(page, "Pirate 1").click()
    expect(sheet(page).locator(".pad")).to_contain_text("31, Success")
    confirm(page, "Cancel")

    fighter(page, "Dov").click()
    press(sheet(page), "Conditions")
    fill(page, notes="<img src=x> on fire")
    confirm(page, "Save")
    expect(fighter(page, "Dov")).to_contain_text("<img src=x> on fire")


def test_a_naval_boarding_ends_in_wounds_on_the_cards_and_plunder(page):
    grak = worked("Grak", "character", dict(load("character").presets["Orc warrior"]))
    choose_file(visit_screen(page), fight_file([], grak))
    press(dialog(page), "Import")
    page.goto("calculators/naval/?a_hull=brig&b_hull=sloop&log=gg")
    page.get_by_role("link", name="Start a fight").last.click()
    expect(sheet(page).get_by_label("Grak")).to_be_checked()
    expect(sheet(page).locator("[name=lines]")).to_have_value("10 Sailors 40 (Club)")
    fill(page, lines="2 Goblins 40 (Club)")
    confirm(page, "Add")
    press(tracker(page), "± HP")
    choose(page, "The party")
    choose(page, "All foes")
    fill(page, amount=10)
    confirm(page, "Damage")
    press(tracker(page), "End")
    confirm(page, "End the fight")

    def tracked():
        return next(card["tracked"] for card in exported(page) if card["name"] == "Grak")

    assert tracked() == {"hp": 4, "wounded": 1}
    press(tracker(page), "Undo")
    expect(told(page)).to_contain_text("Undone")
    assert tracked() == {"hp": 14, "wounded": 0}
    press(tracker(page), "Redo")
    tracker(page).get_by_role("link", name="Plunder Goblin ×2").click()
    live(page)
    expect(figure(page, "rating")).to_have_attribute("data-value", "2")
    page.go_back()
    press(tracker(page), "Next fight")
    expect(tracker(page).locator("[data-fighter]")).to_have_count(1)
    state(page, "Grak", "4 of 14 HP, Bleeding, Wounded")
