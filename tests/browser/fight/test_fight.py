"""The fight tracker, on a phone."""

import json
import re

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
    box,
    card,
    changes,
    choose_file,
    delete,
    dialog,
    download,
    enter,
    exported,
    fill_storage,
    open_screen,
    opened,
    press,
    row,
    visit_screen,
    worked,
)

PARTY = [
    Fighter(name, 12, party=True, weapons=read_weapons("Mace"))
    for name in ("Ana", "Bram", "Cora", "Dov")
]
GRAK = worked("Grak", "character", dict(load("character").presets["Orc warrior"]))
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


def test_a_group_attacks_in_two_taps_and_a_step_is_mended_on_the_card(page):
    choose_file(visit_screen(page), fight_file(BOARDING, GRAK))
    press(dialog(page), "Import")
    press(page, "Back to the fight")
    press(tracker(page), "Add")
    choose(page, "Grak")
    fill(page, initiative=0)
    confirm(page, "Add")
    fighter(page, "Grak").click()
    fill(page, amount=3)
    confirm(page, "Damage")
    for following in ("Bram", "Cora", "Dov", "Pirate 1"):
        press(tracker(page), "Next turn")
        expect(told(page)).to_have_text(f"It is {following}'s turn.")
    press(tracker(page), "All 7 attack")
    sheet(page).get_by_role("checkbox", name="Grak").uncheck()
    confirm(page, "Attack")
    expect(told(page)).to_contain_text("Pirate ×7 attacked")

    press(tracker(page), "Log")
    expect(sheet(page)).to_be_visible()
    assert axe_violations(page) == []
    page.go_back()
    expect(sheet(page)).to_have_count(0)
    press(tracker(page), "Log")
    sheet(page).get_by_role("button", name="3 damage to Grak").click()
    fill(page, amount=9)
    confirm(page, "Cancel")
    press(tracker(page), "Log")
    sheet(page).get_by_role("button", name="3 damage to Grak").click()
    expect(sheet(page).get_by_label("Amount")).to_have_value("3")
    fill(page, amount=5)
    confirm(page, "Mend")
    expect(told(page)).to_have_text("Mended. Grak is on 9 HP, not 11 HP.")
    assert [changes(each) for each in exported(page) if each["name"] == "Grak"] == [[{"hp": -5}]]
    page.reload()
    expect(told(page)).to_have_text("Mended. Grak is on 9 HP, not 11 HP.")
    press(tracker(page), "Next turn")
    for button, hp in (("Undo", 9), ("Undo", 11), ("Redo", 9), ("Undo", 11)):
        press(tracker(page), button)
        expect(told(page)).to_contain_text("Undone: the mend." if hp == 11 else "Undone: It is")
        state(page, "Grak", f"{hp} of 14 HP")
    press(tracker(page), "Undo")
    expect(told(page)).to_contain_text("Undone: Pirate ×7 attacked")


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
    choose_file(visit_screen(page), fight_file([], GRAK))
    press(dialog(page), "Import")
    page.goto("calculators/naval/?a_hull=brig&b_hull=sloop&log=gg")
    page.get_by_role("link", name="Start a fight").first.click()
    expect(sheet(page).get_by_label("Grak")).to_be_checked()
    expect(sheet(page).locator("[name=lines]")).to_have_value("10 Sailors 40 (Club)")
    expect(sheet(page).locator("[name=allies]")).to_have_value("20 Sailors 40 (Club)")
    fill(page, lines="2 Goblins 40 (Club)", allies="")
    confirm(page, "Add")
    press(tracker(page), "± HP")
    choose(page, "The party")
    choose(page, "All foes")
    fill(page, amount=10)
    confirm(page, "Damage")
    press(tracker(page), "End")
    confirm(page, "End the fight")

    def history():
        return next(changes(card) for card in exported(page) if card["name"] == "Grak")

    assert history() == [{"hp": -10, "bleeding": 1, "wounded": 1}]
    for undone in ("The fight ends", "Grak is on 4 HP"):
        press(tracker(page), "Undo")
        expect(told(page)).to_contain_text(undone)
    assert history() == []
    press(tracker(page), "Redo")
    state(page, "Grak", "4 of 14 HP, Bleeding, Wounded")
    press(tracker(page), "Redo")
    tracker(page).get_by_role("link", name="Plunder Sloop B Goblin ×2").click()
    live(page)
    expect(figure(page, "rating")).to_have_attribute("data-value", "2")
    page.go_back()
    press(tracker(page), "Next fight")
    expect(tracker(page).locator("[data-fighter]")).to_have_count(1)
    state(page, "Grak", "4 of 14 HP, Bleeding, Wounded")


def test_a_fighter_and_their_card_stand_alike_during_the_fight_and_after_it(page):
    crew = worked("Pirates", "npc", {"line": "3 Pirates 45"})
    open_screen(page, [GRAK, crew], python=True)
    press(tracker(page), "Start a fight")
    choose(page, "Grak")
    choose(page, "Pirates")
    confirm(page, "Add")
    for who, amount in [("Grak", 2), ("Pirate 1", 4), ("Pirate 2", 7), ("Pirate 3", 10)]:
        fighter(page, who).click()
        fill(page, amount=amount)
        confirm(page, "Damage")
    other = visit_screen(page.context.new_page())
    expect(box(opened(other, "Grak"), "HP")).to_have_value("12")
    enter(box(card(other, "Grak"), "HP"), "5")
    card(other, "Grak").get_by_label("Fatigued").check()
    other.close()
    state(page, "Grak", "5 of 14 HP, Fatigued")

    press(tracker(page), "End")
    confirm(page, "End the fight")
    press(tracker(page), "Put it away")
    expect(row(page, "Grak")).to_have_text(re.compile("Fatigued HP 5/14"))
    expect(opened(page, "Pirates").locator(".creature summary")).to_have_text(
        [
            "Pirate 1 HP 6/10",
            "Pirate 2 Wounded Bleeding HP 3/10",
            "Pirate 3 Dying Wounded HP 0/10",
        ]
    )


def test_undo_and_redo_and_a_spell_in_the_bin_lose_no_wound_or_healing(page):
    def hurt(amount):
        fighter(page, "Grak").click()
        fill(page, amount=amount)
        confirm(page, "Damage")

    open_screen(page, [GRAK], python=True)
    press(tracker(page), "Start a fight")
    choose(page, "Grak")
    confirm(page, "Add")
    hurt(4)
    enter(box(card(page, "Grak"), "HP"), "14")
    hurt(3)
    for button, told_of in [("Undo", "Undone"), ("Undo", "10 HP"), ("Redo", "Undone")]:
        press(tracker(page), button)
        expect(told(page)).to_contain_text(told_of)
        state(page, "Grak", "14 of 14 HP")
    press(tracker(page), "Redo")
    state(page, "Grak", "11 of 14 HP")

    delete(page, "Grak")
    hurt(2)
    page.get_by_text("Bin: 1 card").click()
    press(page, "Restore")
    expect(row(page, "Grak")).to_contain_text("HP 9/14")
    state(page, "Grak", "9 of 14 HP")


def test_with_storage_full_the_fight_says_so_under_the_thumb(page):
    resume(page, fight_file(BOARDING))
    press(tracker(page), "Next turn")
    expect(told(page)).to_have_text("It is Bram's turn.")
    fill_storage(page)
    press(tracker(page), "Next turn")
    expect(page.locator(".dock").get_by_text("storage is full")).to_be_in_viewport(ratio=1)
    with page.expect_download() as rescue:
        press(tracker(page), "Export now")
    [fight] = json.loads(rescue.value.path().read_bytes())["cards"]
    assert len(fight["log"]) == len(BOARDING) + 2
