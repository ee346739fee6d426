"""Calculators as a GM meets them."""

import pytest
from playwright.sync_api import expect

from calculators import run
from tests.browser.steps.pages import DESKTOP, PHONE, figure, follow, live

BATTLE = "calculators/battle/?a_size=1000&a_tactics=60&b_size=800&b_tactics=55"


def clipboard(page):
    return page.evaluate("navigator.clipboard.readText()")


@pytest.mark.parametrize("viewport", [PHONE, DESKTOP], ids=["phone", "desktop"])
def test_from_three_rules_to_three_live_answers(open_browser, viewport):
    page = open_browser(viewport=viewport)
    page.goto("gm-tools/enchanted-items/")
    page.get_by_role("link", name="Enchantment Calculator").click()
    live(page)
    page.get_by_role("link", name="Healing potion").click()
    expect(figure(page, "ritual_hours")).to_have_text("2 hours")
    page.get_by_label("Intensity", exact=True).select_option("3")
    expect(figure(page, "magnitude")).to_have_text("4")

    page.get_by_role("link", name="Crux Rules").click()
    page.get_by_role("link", name="Ships and Sailing").click()
    page.get_by_role("group", name="Fit out a ship").get_by_role("link", name="in full").click()
    live(page)
    page.get_by_role("checkbox", name="Ram").check()
    expect(figure(page, "cost")).to_have_text("37,500 SP")
    assert page.url.endswith("?hull=brig&features=armoured,fast,high-capacity,ram&weapons=50")

    page.get_by_role("link", name="Crux Rules").click()
    page.get_by_role("link", name="Mass Combat").click()
    page.get_by_role("link", name="Battle Calculator").click()
    page.get_by_role("button", name="Roll", exact=True).click()
    expect(page.get_by_role("heading", name="The battle")).to_be_in_viewport()
    expect(page.locator("[data-part=headline]")).to_be_in_viewport()

    fought = page.locator("[data-part=answer]").inner_text()
    page.reload()
    live(page)
    assert page.locator("[data-part=answer]").inner_text() == fought


def test_bad_input_is_explained_beside_its_field_and_nothing_is_lost(page):
    page.goto(BATTLE)
    page.locator("[name=b_tactics]").fill("70%")
    page.locator("[name=a_size]").fill("1,5")
    expect(page.locator("[data-field=a_size] .error")).to_contain_text("could be a decimal")
    expect(page.locator("[name=a_size]")).to_have_attribute("aria-invalid", "true")
    expect(page.locator("[name=a_size]")).to_have_value("1,5")
    expect(page.locator("[name=b_tactics]")).to_have_value("70%")
    expect(page.locator("[data-figure]")).to_have_count(0)

    page.locator("[name=a_size]").fill("1,600")
    expect(figure(page, "a_dice")).to_have_text("+1B")
    expect(page.locator("[data-field=a_size] .error")).to_be_hidden()


def test_a_link_is_read_as_people_spell_it_and_its_faults_can_be_mended(page):
    page.goto("calculators/ship/?Masts=3&features=ARMORED,%20Ram&weapons=55&sails=2&fbclid=x")
    expect(page.locator("[data-field=weapons] .error")).to_contain_text("“55” is not a choice")
    expect(page.locator("[name=features][value=armoured]")).to_be_checked()
    page.locator("[name=weapons]").select_option("60")
    expect(page.get_by_text("Ignored in the link: “sails”.")).to_be_visible()
    expect(figure(page, "cost")).to_have_text("75,000 SP")
    assert page.url.endswith("?masts=3&features=armoured,ram&weapons=60")


def test_a_link_that_an_app_has_rewritten_is_answered_and_says_what_it_ignored(page):
    page.goto("calculators/test/?skill=50&amp;dice=1&amp%3Bigshid=x&mc_cid=y&utm_source=z")
    expect(figure(page, "succeeds")).to_have_text("75%")
    expect(page.get_by_text("Ignored in the link: “igshid”, “mc_cid”.")).to_be_in_viewport()
    link = page.get_by_role("button", name="Copy link").get_attribute("data-copy")
    assert link.endswith("?skill=50&dice=1")

    follow(page, "calculators/test/?si=only")
    expect(figure(page, "succeeds")).to_have_text("84%")
    expect(page.locator("[name=skill]")).to_have_value("60")


def test_the_preset_that_the_form_holds_is_marked(page):
    page.goto("calculators/battle/")
    page.get_by_role("link", name="Siege", exact=True).click()
    marked, size = page.locator(".presets [aria-current]"), page.locator("[name=a_size]")
    expect(marked).to_have_text("Siege")
    troops = size.input_value()
    size.fill("7")
    expect(marked).to_have_count(0)
    size.fill(troops)
    expect(marked).to_have_text("Siege")


def test_folded_text_prints_and_is_folded_again_afterwards(page):
    page.goto(BATTLE)
    folded = page.locator("[data-part=answer] details:not([open], .chart + *)")
    live(page)
    words = folded.last.locator("dt").first.text_content()
    assert words not in page.locator("[data-part=answer]").inner_text()
    before = folded.count()
    page.evaluate("""() => addEventListener("beforeprint", () => {
        window.printed = document.querySelector("[data-part=answer]").innerText;
    })""")
    page.pdf()
    assert words in page.evaluate("printed")
    assert folded.count() == before


def test_copying_spells_out_the_example_and_matches_the_command_line(open_browser, host):
    page = open_browser(permissions=["clipboard-read", "clipboard-write"])
    page.goto("calculators/ship/")
    live(page)
    page.get_by_role("button", name="Copy link").click()
    expect(page.get_by_text("Copied")).to_be_visible()
    query = "?masts=2&features=armoured,fast,high-capacity&weapons=50"
    assert clipboard(page) == f"{host.url}calculators/ship/{query}"
    page.get_by_role("button", name="Copy as text").click()
    assert clipboard(page) == run("ship", {})["text"]


def test_the_answer_always_matches_the_last_of_a_burst_of_edits(page):
    page.goto("calculators/test/")
    live(page)
    page.locator("[name=skill]").evaluate("""box => {
        for (let edit = 0; edit <= 237; edit++) {
            box.value = edit % 100;
            box.dispatchEvent(new Event("input", { bubbles: true }));
        }
    }""")
    live(page)
    expect(page.locator("[data-part=headline]")).to_contain_text("37% at +1B")
    page.wait_for_url("**/?skill=37&dice=1")


def test_steppers_go_below_zero_and_start_from_the_races_value(page):
    page.goto("calculators/core-fatigue/?level=fresh&con=12&initiative=0")
    page.get_by_role("button", name="Lower Initiative").click()
    expect(page.locator("[name=initiative]")).to_have_value("-1")

    page.get_by_role("link", name="Crux Rules").click()
    page.get_by_role("link", name="Character", exact=True).click()
    page.get_by_label("Race").select_option("dwarf")
    page.get_by_role("button", name="Reset to Dwarf").click()
    expect(figure(page, "points_left")).to_have_text("30")
    page.get_by_role("button", name="Raise CON").click()
    expect(page.get_by_label("CON", exact=True).first).to_have_value("13")
    expect(figure(page, "points_left")).to_have_text("29")


def test_fields_come_and_go_with_the_choices_that_need_them(page):
    page.goto("calculators/enchantment/")
    expect(page.locator("[name=charges]")).to_be_hidden()
    page.get_by_label("Charged").check()
    expect(page.locator("[name=charges]")).to_be_visible()


def test_a_button_in_the_answer_keeps_the_focus_and_its_fold_stays_open(page):
    page.goto("calculators/npc/")
    live(page)
    page.get_by_text("Adjust or roll a skill").click()
    stepper = page.locator("[data-part=answer] button[aria-label*=Dodge]").first
    before = page.locator(".print-card").inner_text()
    stepper.press("Enter")
    expect(page.locator(".print-card")).not_to_have_text(before, use_inner_text=True)
    expect(stepper).to_be_focused()


def test_the_headline_jumps_between_the_form_and_the_answer(page):
    page.goto(BATTLE)
    live(page)
    page.locator(".headline").get_by_text("Answer", exact=True).click()
    expect(figure(page, "a_wins")).to_be_in_viewport()
    page.locator(".headline").get_by_text("Inputs", exact=True).click()
    expect(page.locator("[name=a_size]")).to_be_in_viewport()


def test_a_hoard_rolled_over_can_be_brought_back_until_the_next_edit(page):
    page.goto("calculators/plunder/?creature=dragon&seed=7")
    live(page)
    hoard = page.locator("[data-part=answer]").inner_text()
    page.get_by_role("button", name="Roll again").click()
    expect(page.locator("[data-part=answer]")).not_to_have_text(hoard, use_inner_text=True)
    save, headline = (page.locator(each).bounding_box() for each in ("[data-save]", ".headline"))
    assert headline["y"] + headline["height"] <= save["y"] < PHONE["height"] / 2
    undo = page.locator(".toasts").get_by_role("button", name="Undo")
    undo.click()
    expect(page.locator("[data-part=answer]")).to_have_text(hoard, use_inner_text=True)
    page.wait_for_url("**/?creature=dragon&seed=7&rolls=*")

    page.get_by_role("button", name="Roll again").click()
    expect(undo).to_have_count(1)
    page.locator("[name=group]").fill("3")
    assert undo.count() == 0
