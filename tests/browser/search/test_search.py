import re

import pytest
from playwright.sync_api import expect

from tests.browser.steps.pages import (
    DESKTOP,
    SMALLEST_PHONE,
    axe_violations,
    live,
    scrolls_sideways,
)
from tests.browser.steps.screen import brig, open_screen, opened, press, visit_screen
from tests.browser.steps.search import box, follow, panel, results, status


def test_on_the_smallest_phone_one_tap_focuses_the_box_and_a_result_can_be_tapped(open_browser):
    page = open_browser(viewport=SMALLEST_PHONE, has_touch=True, is_mobile=True)
    page.goto("gm-tools/mass-combat/#rout")
    # iOS shows its keyboard only if the focus moves during the tap itself.
    page.evaluate("addEventListener('click', () => { window.focused = document.activeElement })")
    page.get_by_role("button", name="Search").tap()
    assert page.evaluate("focused.type") == "search"
    page.keyboard.type("tresure")
    expect(results(page).first).to_contain_text("Also known as treasure")
    assert panel(page).bounding_box() == {"x": 0, "y": 0, **SMALLEST_PHONE}
    assert not scrolls_sideways(page)
    controls = panel(page).locator("input, button").all()
    assert len(controls) > 3
    for control in controls:
        size = control.bounding_box()
        assert min(size["width"], size["height"]) >= 44
        assert size["x"] + size["width"] <= SMALLEST_PHONE["width"]
    results(page).first.tap()
    expect(page.locator("h1")).to_have_text("Plunder Rating")


def test_search_loads_on_first_use_and_keeps_what_is_typed_meanwhile(page, host):
    released = host.hold_back("search.json")
    page.goto("./")
    assert not [path for path in host.requests if "engine" in path]
    page.get_by_role("button", name="Find a rule").click()
    page.keyboard.type("cheat fate")
    page.keyboard.press("Enter")
    expect(status(page)).to_have_text("Loading search…")
    released.set()
    expect(page).to_have_url(f"{host.url}core-game/luck/#cheat-fate")


def test_a_failed_load_says_so_and_can_be_retried(page, host):
    host.intercept = lambda path: 503 if "search.json" in path else None
    page.goto("./?q=sto")
    expect(panel(page).get_by_role("alert")).to_contain_text("Search could not load")
    box(page).fill("storms")
    host.intercept = lambda path: None
    panel(page).get_by_role("button", name="Retry").click()
    expect(results(page).first).to_contain_text("Storms")
    expect(box(page)).to_have_value("storms")


def test_a_script_that_failed_to_load_can_be_retried(page):
    page.route("**/engine-*.js", lambda route: route.abort(), times=1)
    page.goto("./")
    page.get_by_role("button", name="Find a rule").click()
    box(page).fill("storms")
    panel(page).get_by_role("button", name="Retry").click()
    expect(results(page).first).to_contain_text("Storms")


def test_a_result_shows_its_game_rule_alias_and_snippet(page, host):
    page.goto("basics/?q=shipwreck")
    first = results(page).first
    expect(first).to_have_attribute("href", f"{host.url}gm-tools/ships-and-sailing/#sinking")
    expect(first).to_contain_text(
        "Sinking Fantasy Crux Ships and Sailing Also known as shipwreck At 0 structure"
    )
    expect(first.locator("mark")).to_have_text(["shipwreck"])


def test_a_result_lands_highlighted_and_back_keeps_the_query(page, host):
    page.goto("core-game/")
    follow(page, "maneuver")
    expect(page).to_have_url(f"{host.url}gm-tools/ships-and-sailing/#manoeuvres")
    expect(page.locator("#manoeuvres")).to_be_focused()
    expect(page.locator("article mark").first).to_have_text("Manoeuvres")
    expect(page.locator("article mark").first).to_be_in_viewport()
    page.go_back()
    expect(box(page)).to_have_value("maneuver")
    page.go_forward()
    expect(panel(page)).to_be_hidden()


def test_a_named_row_is_scrolled_to_even_on_the_same_page(open_browser):
    page = open_browser(viewport=SMALLEST_PHONE)
    page.goto("basics/weapons/")
    for query, name in [("quarterstaff", "Quarterstaff"), ("sling", "Sling")]:
        follow(page, query)
        expect(page.locator("article mark")).to_have_text([name])
        expect(page.locator("article mark")).to_be_in_viewport(ratio=1)
    page.get_by_role("navigation", name="On this page").get_by_role("link", name="armour").click()
    expect(page.locator("article mark")).to_have_count(0)


def test_a_calculator_keeps_its_inputs_and_its_python_through_search(page, host):
    workers = []
    page.on("worker", lambda worker: workers.append(worker))
    start = "calculators/ship/?masts=3&features=fast,ram"
    page.goto(start)
    live(page)
    page.evaluate("window.unreloaded = true")
    follow(page, "voyage planner")
    expect(page.locator("h1")).to_have_text("Voyage Calculator")
    live(page)
    page.go_back()
    expect(box(page)).to_have_value("voyage planner")
    page.keyboard.press("Escape")
    expect(page).to_have_url(host.url + start)
    live(page)
    page.go_forward()
    expect(page.locator("h1")).to_have_text("Voyage Calculator")
    live(page)
    assert page.evaluate("window.unreloaded")
    assert len(workers) == 1


def test_a_link_with_a_query_opens_search_through_the_router(page):
    page.goto("./")
    page.evaluate("window.unreloaded = true")
    link = page.get_by_role("contentinfo").get_by_role("link", name="Credits")
    link.evaluate("link => { link.search = '?q=%2B1B' }")
    link.click()
    expect(box(page)).to_have_value("+1B")
    expect(results(page).first).to_contain_text("Bonus and Penalty dice")
    assert page.evaluate("window.unreloaded")


def test_narrowing_to_one_game(page):
    page.goto("./?q=critical")
    games = page.locator("[data-search-results] small > span")
    expect(games.filter(has_text="Fantasy Crux").first).to_be_visible()
    panel(page).get_by_role("button", name="The Core Game").click()
    expect(panel(page).get_by_role("button", pressed=True)).to_have_text("The Core Game")
    assert set(games.all_text_contents()) == {"The Core Game"}

    box(page).fill("sloop")
    expect(status(page)).to_contain_text("No results for “sloop” in The Core Game")
    panel(page).get_by_role("button", name="Search both games").click()
    expect(results(page).first).to_contain_text("Ship types")


def test_a_choice_of_game_ends_on_a_page_of_the_other(page):
    def chosen():
        return panel(page).locator(".search-games [aria-pressed=true]")

    page.goto("credits/?q=luck")
    panel(page).get_by_role("button", name="The Core Game").click()
    results(page).first.click()
    expect(page).to_have_url(re.compile("core-game/"))
    page.keyboard.press("Control+k")
    expect(chosen()).to_have_text("The Core Game")
    box(page).fill("parry size")
    panel(page).locator(".search-other a[href*='basics/combat']").first.click()
    expect(page.locator(".page")).to_have_attribute("data-game", "fantasy-crux")
    page.keyboard.press("Control+k")
    box(page).fill("dodge")
    expect(chosen()).to_have_text("Both")
    expect(results(page).first).to_contain_text("Fantasy Crux")


def test_sample_cards_come_below_the_rules(page):
    press(visit_screen(page), "Add a sample")
    page.keyboard.press("Control+k")
    box(page).fill("healing")
    expect(results(page).last).to_contain_text("On your screen")
    is_card = ["On your screen" in text for text in results(page).all_text_contents()]
    assert is_card == sorted(is_card)
    assert not is_card[0]


def test_the_other_games_hits_are_offered_and_the_developers_manual_is_not(page):
    page.goto("./?q=rout")
    panel(page).get_by_role("button", name="The Core Game").click()
    other = panel(page).get_by_role("list", name="Fantasy Crux").get_by_role("link")
    expect(other.first).to_contain_text("Rout test")
    expect(results(page)).to_have_count(0)
    box(page).fill("fumble")
    expect(results(page).first).to_contain_text("The Core Game")
    expect(other.first).to_contain_text("Fantasy Crux")

    box(page).fill("icepool")
    expect(results(page)).to_have_count(0)
    panel(page).get_by_role("button", name="in the developers’ manual").click()
    expect(results(page).first).to_contain_text("For developers")


def test_what_nothing_covers_is_said_with_a_link_to_the_author(page):
    page.goto("./?q=barnacles")
    author = panel(page).get_by_role("link", name="full Fantasy Crux rules")
    expect(status(page)).to_contain_text("Nothing here covers it")
    expect(author).to_have_attribute("href", "https://github.com/karask/fantasy-crux-2.0")
    expect(results(page)).to_have_count(0)
    box(page).fill("ship barnacles")
    expect(status(page)).to_have_text("Nothing here covers “barnacles”. The nearest:")
    expect(author).to_be_visible()
    box(page).fill("cavalry")
    expect(results(page).first).to_contain_text("Mass Combat")
    expect(author).to_be_hidden()


def test_the_gms_cards_and_notes_are_found_as_they_now_are(page):
    gull = brig("The Gull", note="Captain Vexley owes the harbourmaster.\n<b>Storm</b> damage.")
    open_screen(page, [gull, brig("Shearwater"), brig("Black Gannet")], shut=True)
    page.keyboard.press("Control+k")
    box(page).fill("vexly")
    expect(results(page)).to_have_text([re.compile("The Gull On your screen .*Captain Vexley")])
    box(page).fill("gannet")
    expect(results(page).first).to_contain_text("Black Gannet")
    box(page).fill("storm")
    expect(results(page).first).to_contain_text("Storms")
    expect(results(page).filter(has_text="<b>Storm</b>")).to_have_count(1)
    box(page).fill("shearwater")
    box(page).press("Enter")
    expect(page).to_have_url(re.compile("screen/#card-Shearwater$"))
    press(opened(page, "Shearwater"), "Edit")
    press(page, "Delete")
    page.keyboard.press("Control+k")
    expect(status(page)).to_contain_text("No results for “shearwater”")


def test_back_finds_the_results_as_they_were_left(page):
    page.goto("./?q=damage")
    panel(page).get_by_role("button", name="Fantasy Crux").click()
    last, body = results(page).last, page.locator(".search-body")
    last.scroll_into_view_if_needed()
    scroll = body.evaluate("body => body.scrollTop")
    assert scroll > 200
    last.click()
    expect(page).not_to_have_url(re.compile("q=damage"))
    page.reload()
    page.go_back()
    expect(last).to_be_focused()
    expect(panel(page).get_by_role("button", pressed=True)).to_have_text("Fantasy Crux")
    assert body.evaluate("body => body.scrollTop") == scroll


def test_a_tap_outside_closes_the_panel_and_presses_nothing(open_browser, host):
    page = open_browser(viewport=DESKTOP, has_touch=True)
    page.goto("gm-tools/")
    under = page.get_by_role("banner").get_by_role("link", name="GM Screen").bounding_box()
    page.keyboard.press("/")
    page.evaluate("addEventListener('click', (event) => { window.hit = event.target.className })")
    page.touchscreen.tap(under["x"] + under["width"] / 2, under["y"] + under["height"] / 2)
    expect(panel(page)).to_be_hidden()
    assert (page.evaluate("hit"), page.url) == ("search", f"{host.url}gm-tools/")


def test_no_results_gives_suggestions_and_the_query_stays_text(page):
    page.goto("./?q=<img/src/onerror=plndrng>")
    expect(status(page)).to_contain_text("No results for “<img/src/onerror=plndrng>”")
    box(page).fill("brdsidez xx boardxyz")
    suggestion = panel(page).get_by_role("button", name="boarding")
    expect(suggestion).to_be_visible()
    expect(results(page)).to_have_count(0)
    suggestion.click()
    expect(box(page)).to_have_value("boarding")
    expect(results(page).first).to_contain_text("Board")


def test_by_keyboard_with_the_count_announced(open_browser, host):
    page = open_browser(viewport=DESKTOP)
    page.goto("gm-tools/")
    opener = page.get_by_role("banner").get_by_role("link", name="GM Screen")
    opener.focus()
    page.keyboard.press("/")
    page.keyboard.type("fumbl")
    expect(status(page)).to_have_text(re.compile(r"\d+ results"))
    assert status(page).text_content() == f"{results(page).count()} results"
    for key, focused in [
        ("ArrowDown", results(page).first),
        ("ArrowDown", results(page).nth(1)),
        ("ArrowUp", results(page).first),
        ("e", box(page)),
        ("/", box(page)),
        ("Escape", opener),
        ("Control+k", box(page)),
    ]:
        page.keyboard.press(key)
        expect(focused).to_be_focused()
    expect(box(page)).to_have_value("fumble/")
    page.mouse.click(5, 400)
    expect(opener).to_be_focused()
    page.keyboard.press("Meta+k")
    page.keyboard.type("backlash")
    page.keyboard.press("Enter")
    expect(page).to_have_url(f"{host.url}basics/shaping/#backlash")


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_no_axe_violations(open_browser, scheme):
    page = open_browser(color_scheme=scheme)
    page.goto("core-game/luck/?q=")
    for query, said in [("", "Type a rule"), ("xyzzy", "No results"), ("fatigue", "results")]:
        box(page).fill(query)
        expect(status(page)).to_contain_text(said)
        assert axe_violations(page) == []
    results(page).first.click()
    expect(page.locator("article mark").first).to_be_visible()
    assert axe_violations(page) == []
