"""A ship or an army lives on one card, which calculators read, and add to the history of."""

from playwright.sync_api import expect

from calculators import run
from calculators.catalogue import load
from tests.browser.steps.pages import axe_violations, figure, follow, live
from tests.browser.steps.screen import (
    after,
    box,
    brig,
    card,
    changes,
    dialog,
    enter,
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
    page.locator("crux-calculator").evaluate("(it, inputs) => it.edit(inputs)", inputs)
    live(page)


def plays(page):
    return page.locator("[data-part=plays]")


def sail_gull(page, **history):
    open_screen(page, [brig("Gull", history=after(**history))], python=True)
    reopen(page, "Gull")
    live(page)
    page.get_by_role("link", name="Sail this ship").click()
    expect(plays(page)).to_contain_text("Gull")
    live(page)
    set_inputs(page, offshore_days="1")


def roll(page, *dice):
    for die in dice:
        enter(page.locator(".pad input"), str(die))
        live(page)


def storm(page, damage):
    """The captain fails to halve it."""
    roll(page, 1, damage, 95)


def test_a_ship_sails_from_its_present_structure_and_takes_its_damage_home(page, open_browser):
    sail_gull(page, structure=-9)
    expect(page.locator("[name=structure]")).to_have_value("31")
    storm(page, 9)
    expect(figure(page, "structure_left")).to_have_attribute("data-value", "22")

    page.reload()
    offer = plays(page)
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
    expect(plays(stranger)).to_be_empty()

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
    press(plays(page), "Update card")
    press(toast(page), "Open screen")
    expect(titles(page)).to_have_text(["Iron Host"])

    reopen(page, "Iron Host")
    expect(page.locator("[name=a_size]")).to_have_value(str(left))
    page.locator("[name=a_tactics]").fill("70")
    live(page)
    save(page, within=page.locator("crux-slot").first)
    expect(plays(page)).to_contain_text(f"Iron Host: Troops {left}")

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
    sail_gull(page, structure=-9)
    structure, offer = page.locator("[name=structure]"), plays(page)
    expect(structure).to_have_value("31")
    storm(page, 9)
    expect(offer).to_have_text("Gull: Structure 31 → 22Update card")
    press(offer, "Update card")
    press(page, "New voyage")
    expect(structure).to_have_value("22")
    press(toast(page), "Undo")
    expect(structure).to_have_value("31")
    expect(figure(page, "structure_left")).to_have_attribute("data-value", "22")
    expect(offer).to_have_text("Gull: Structure 22On the card")

    save(page, "Crossing")
    follow(page, "screen/")
    press(opened(page, "Gull"), "Lower Structure")
    reopen(page, "Crossing")
    expect(offer).to_have_text("Gull: Structure 21On the card")
    expect(structure).to_have_value("31")
    press(page, "New voyage")
    expect(structure).to_have_value("21")
    expect(offer).to_have_text("Gull: Structure 21Update card")


def test_a_changed_question_is_a_new_voyage_and_a_mended_roll_is_the_same_one(page):
    sail_gull(page)
    storm(page, 9)
    press(plays(page), "Update card")
    page.locator("[name=miles]").fill("700")
    expect(page.locator("[name=structure]")).to_have_value("31")
    live(page)
    storm(page, 4)
    press(plays(page), "Update card")
    expect(plays(page)).to_have_text("Gull: Structure 27On the card")
    page.reload()
    live(page)
    page.locator(".pad dl").get_by_role("button", name="4").click()
    live(page)
    roll(page, 6)
    expect(plays(page)).to_have_text("Gull: Structure 25On the card")
    follow(page, "screen/")
    opened(page, "Gull").get_by_text("History").click()
    expect(card(page, "Gull").get_by_role("listitem")).to_contain_text(["−6", "−9"])
    press(card(page, "Gull").get_by_role("listitem").last, "Remove")
    expect(row(page, "Gull")).to_contain_text("34/40")
    press(toast(page), "Undo")
    expect(row(page, "Gull")).to_contain_text("25/40")


def test_a_storm_and_the_fight_that_it_is_taken_into_both_count_once(page):
    sail_gull(page)
    storm(page, 9)
    for _ in range(2):
        page.get_by_role("link", name="Take it into a fight").click()
        expect(page.locator("[name=a_structure]")).to_have_value("31")
        page.go_back()
        expect(plays(page)).to_have_text("Gull: Structure 31On the card")
        live(page)
    page.go_forward()
    expect(page.locator("[name=a_structure]")).to_have_value("31")
    live(page)
    set_inputs(page, b_masts="2", b_weapons="50", b_features="", a_weapons="")

    def fight_a_round(damage):
        page.get_by_role("button", name="Fight round 1").first.click()
        live(page)
        roll(page, 90, 90, 20, damage)

    fight_a_round(6)
    press(plays(page), "Update card")
    expect(plays(page)).to_have_text("Gull: Structure 25On the card")
    press(page, "Clear")
    live(page)
    fight_a_round(8)
    expect(plays(page)).to_have_text("Gull: Structure 23On the card")
    press(page, "New fight")
    expect(page.locator("[name=a_structure]")).to_have_value("23")
    follow(page, "screen/")
    assert changes(exported(page)[0]) == [{}, {"structure": -9}, {"structure": -8}]


def test_a_new_voyage_keeps_the_last_ones_damage_and_a_saved_one_keeps_up(page):
    sail_gull(page)
    storm(page, 9)
    press(page, "New voyage")
    expect(toast(page)).to_contain_text("Gull: Structure 31")
    expect(page.locator("[name=structure]")).to_have_value("31")
    press(toast(page), "Undo")
    expect(plays(page)).to_have_text("Gull: Structure 40 → 31Update card")

    save(page, "Crossing")
    live(page)
    press(plays(page), "Update card")
    outdated = page.url.partition("#")[0]
    page.locator(".pad dl button:text-is('9')").click()
    live(page)
    roll(page, 12)
    expect(plays(page)).to_have_text("Gull: Structure 28On the card")
    follow(page, "screen/")
    reopen(page, "Crossing")
    expect(figure(page, "structure_left")).to_have_attribute("data-value", "28")

    # An earlier copy of the page takes nothing back unless it is told to.
    page.goto(outdated)
    live(page)
    roll(page, 20)
    expect(plays(page)).to_have_text("Gull: Structure 28 → 31Update card")


def test_someone_saved_is_tested_and_attacked_as_they_now_stand(page):
    orc = dict(load("character").presets["Orc warrior"])
    open_screen(page, [worked("Grak", "character", orc, history=after(hp=-10, wounded=1))], True)
    follow(page, "calculators/test/")
    page.get_by_role("button", name="Use a saved…").first.click()
    dialog(page).get_by_text("Grak").click()
    page.locator("[name=using]").select_option(label="Close Combat")
    expect(figure(page, "succeeds").first).to_have_text("34.9%")

    follow(page, "calculators/attack/")
    press(page.get_by_role("group", name="The target"), "Use a saved…")
    dialog(page).get_by_text("Grak").click()
    expect(page.locator("[name=hp_left]")).to_have_value("4")
    expect(page.locator("[name=hp]")).to_have_value("14")


def test_an_answer_that_comes_after_back_does_not_take_the_earlier_pages_address(page):
    sail_gull(page)
    voyage = page.url
    follow(page, "calculators/naval/")
    live(page)
    waiting = []
    page.route("**/voyage/*", lambda route: waiting.append(route))
    with page.expect_request("**/voyage/*"):
        page.evaluate("history.back()")
    set_inputs(page, a_captain="70")
    waiting[0].continue_()
    expect(plays(page)).to_contain_text("Gull")
    assert page.url == voyage
