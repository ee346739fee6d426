"""Moving about, and reading: with and without JavaScript."""

import re

from playwright.sync_api import expect

from tests.browser.steps.pages import DESKTOP, addresses, figure, live


def test_links_search_back_and_forward_share_one_page_and_one_worker(page):
    workers = []
    page.on("worker", workers.append)
    page.goto("gm-tools/ships-and-sailing/")
    page.evaluate("window.notReloaded = true")
    in_full = page.get_by_role("group", name="Fit out a ship").get_by_role("link", name="in full")
    in_full.click()
    live(page)
    marines = page.locator("[name=features][value=marines]")
    marines.check()
    expect(figure(page, "marines")).to_have_text("30")
    page.get_by_role("link", name="Sail this ship").click()
    expect(page).to_have_title("Voyage Calculator · Crux Rules")
    expect(page.get_by_role("heading", level=1)).to_be_focused()
    expect(marines).to_be_checked()

    page.go_back()
    live(page)
    expect(figure(page, "marines")).to_have_text("30")
    page.go_back()
    expect(in_full).to_be_in_viewport()
    page.go_forward()
    live(page)
    marines.uncheck()
    expect(figure(page, "marines")).to_have_text("0")

    page.get_by_role("button", name="Search").click()
    page.keyboard.type("battle calculator")
    page.locator("[data-search-results] a", has_text="Battle Calculator").first.click()
    expect(figure(page, "a_wins")).to_be_visible()
    live(page)
    assert page.evaluate("window.notReloaded")
    assert len(workers) == 1


def test_the_menu_and_anchors_work_from_any_depth(page):
    page.goto("./")
    page.get_by_role("link", name="Plunder Rating").click()
    expect(page).to_have_title("Plunder Rating · Crux Rules")
    page.get_by_role("button", name="Menu").click()
    page.locator("#__menu").get_by_role("link", name="Mass Combat").click()
    expect(page).to_have_title("Mass Combat · Crux Rules")
    expect(page.locator("#__menu")).to_be_hidden()
    page.locator(".contents a[href='#rout']").click()
    expect(page.locator("#rout")).to_be_in_viewport()
    page.get_by_role("link", name="GM Screen").click()
    expect(page).to_have_url(re.compile("/table/crux/screen/$"))


def test_every_page_reads_and_is_in_the_menu_without_javascript(open_browser, host, site):
    page = open_browser(java_script_enabled=False)
    page.goto("calculators/ship/?masts=1")
    expect(page.get_by_text("This is a worked example")).to_be_visible()
    page.get_by_role("button", name="Menu").click()
    page.locator("#__menu summary", has_text="The Basics").click()
    page.get_by_role("link", name="Shaping").click()
    expect(page.get_by_role("heading", level=1)).to_have_text("Shaping")
    page.locator("a[data-term]").first.click()
    expect(page.locator(":target")).to_be_in_viewport()

    menu = page.locator("#__menu a").evaluate_all("links => links.map(link => link.href)")
    assert sorted(url.replace(host.url, "./") for url in menu) == addresses(site)


def test_a_term_shows_its_meaning_without_moving_the_page(page):
    page.goto("gm-tools/enchanted-items/#identifying")
    term = page.locator(".pinnable:has(#identifying) ~ * a[data-term]").first
    term.scroll_into_view_if_needed()
    place = (page.url, page.evaluate("scrollY"))
    term.click()
    expect(page.get_by_role("dialog").locator("p")).to_contain_text("See ")
    page.keyboard.press("Escape")
    expect(page.get_by_role("dialog")).to_have_count(0)
    expect(term).to_be_focused()
    assert (page.url, page.evaluate("scrollY")) == place


def test_python_starts_only_when_dice_are_tapped(page, host):
    page.goto("gm-tools/plunder/", wait_until="networkidle")
    assert not [path for path in host.requests if re.search("worker|pyodide", path)]
    page.get_by_role("button", name="5D20").first.click()
    working = page.get_by_role("dialog").locator("small").inner_text()
    *faces, total = map(int, re.findall(r"\d+", working))
    assert len(faces) == 5
    assert max(faces) <= 20
    assert sum(faces) == total == int(page.locator(".rolled").inner_text())


def test_the_theme_follows_the_device_until_it_is_chosen(open_browser):
    page = open_browser(viewport=DESKTOP, color_scheme="dark")
    page.goto("./")
    expect(page.locator("body")).to_have_css("background-color", "rgb(25, 21, 18)")
    page.get_by_role("button", name="Light or dark").click()
    page.reload()
    expect(page.locator("body")).to_have_css("background-color", "rgb(248, 243, 232)")


def test_back_returns_to_a_place_that_only_the_answer_reaches(page):
    page.goto("calculators/plunder/?rating=6&seed=7")
    live(page)
    last_item = page.get_by_role("link", name="Open the build").last
    last_item.click()
    expect(page).to_have_title("Enchantment Calculator · Crux Rules")
    page.go_back()
    expect(last_item).to_be_in_viewport()
