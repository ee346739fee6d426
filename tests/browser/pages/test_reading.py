"""Reading on a phone: tables, headings, and knowing which game this is."""

from playwright.sync_api import expect

from tests.browser.steps.pages import DESKTOP, SMALLEST_PHONE, addresses, follow

SHIPS = "gm-tools/ships-and-sailing/"
# Tables that scroll sideways, and cells whose words run over the edge.
CUT_OFF = """() => [...document.querySelectorAll(".table-box, .table-box td")]
    .filter(each => each.scrollWidth > each.clientWidth + 1)
    .map(each => each.innerText.slice(0, 40))"""
LINES = """cell => {
    const words = document.createRange();
    words.selectNodeContents(cell);
    return new Set([...words.getClientRects()].map(line => line.top)).size;
}"""
IS_STACKED = "table => getComputedStyle(table).display === 'block'"


def test_no_table_hides_a_column(page, site):
    page.route("**/assets/app/worker-*", lambda route: route.abort())
    page.goto("./")
    found = {}
    for address in addresses(site):
        if "table-box" in (site / address / "index.html").read_text("utf-8"):
            follow(page, address)
            page.evaluate("document.querySelectorAll('details').forEach(fold => fold.open = true)")
            for width in (320, 390, 600):
                page.set_viewport_size({"width": width, "height": 800})
                found[address, width] = page.evaluate(CUT_OFF)
    assert (f"./{SHIPS}", 320) in found
    assert {case: cut for case, cut in found.items() if cut} == {}


def test_a_wide_table_stacks_only_where_it_must_with_each_value_labelled(page):
    page.goto(SHIPS)
    table = page.locator("table", has_text="Cargo (tons)").first
    assert table.evaluate(IS_STACKED)
    label = "cell => getComputedStyle(cell, '::before').content"
    assert table.locator("td").last.evaluate(label) == '"Cargo (tons)"'
    page.set_viewport_size(DESKTOP)
    assert not table.evaluate(IS_STACKED)


def test_a_pinned_table_keeps_its_words_whole_on_screen_and_on_paper(page):
    page.goto(SHIPS)
    page.locator(".pinnable:has(~ .table-box) .pin").first.click()
    page.get_by_role("button", name="Open screen").click()
    sloop = page.locator(".card td", has_text="Sloop")
    page.get_by_text("Read it here").click()
    expect(sloop).to_be_visible()
    for media, width in (("screen", 320), ("print", 720)):
        page.set_viewport_size({"width": width, "height": 800})
        page.emulate_media(media=media)
        assert page.evaluate(CUT_OFF) == []
        for cell in (sloop, page.locator(".card td", has_text="5,000").first):
            assert cell.evaluate(LINES) == 1


def test_a_heading_copies_its_link_or_on_a_phone_shares_it(open_browser, host):
    laptop = open_browser(permissions=["clipboard-read"])
    laptop.goto(f"{SHIPS}?utm_source=chat#crew")
    laptop.get_by_role("button", name="Share or copy link: Sinking").click()
    expect(laptop.locator(".toasts")).to_have_text("Link copied")
    assert laptop.evaluate("navigator.clipboard.readText()") == f"{host.url}{SHIPS}#sinking"

    phone = open_browser(is_mobile=True, has_touch=True)
    phone.add_init_script("navigator.share = async what => window.shared = what")
    phone.goto("rulings/")
    phone.locator("[data-share=own-item]").tap()
    assert phone.evaluate("shared.url") == f"{host.url}rulings/#own-item"


def test_a_linked_section_and_a_terms_sheet_name_their_game(open_browser):
    page = open_browser(viewport=SMALLEST_PHONE)
    page.goto(f"{SHIPS}#sinking")
    expect(page.locator(".brand small")).to_have_text("Fantasy Crux")
    follow(page, "core-game/fatigue/")
    page.locator("a[data-term]").last.click()
    expect(page.locator(".brand small")).to_have_text("The Core Game")
    expect(page.locator(".brand small")).to_be_in_viewport(ratio=1)
    expect(page.get_by_role("dialog")).to_contain_text("Core Game")
    follow(page, "rulings/#own-item")
    expect(page.locator("#own-item")).to_have_attribute("data-game-name", "Fantasy Crux")


def test_a_glossarys_letters_stay_to_hand(page):
    page.goto("glossary/fantasy-crux/")
    letters = page.get_by_role("navigation", name="Letters")
    for letter, term in (("S", "#safe-magnitude"), ("B", "#backlash")):
        letters.get_by_role("link", name=letter).click()
        expect(letters).to_be_in_viewport()
        strip = letters.bounding_box()
        assert 0 <= page.locator(term).bounding_box()["y"] - strip["y"] - strip["height"] < 200


def test_two_sites_on_one_origin_have_their_own_themes(open_browser, host):
    page = open_browser(viewport=DESKTOP)
    page.goto(SHIPS)
    page.get_by_role("button", name="Light or dark").click()
    page.goto("./")
    expect(page.locator("html")).to_have_attribute("data-theme", "dark")
    host.subpath = "/another/"
    page.goto(host.url)
    expect(page.locator("html")).to_have_attribute("data-theme", "")

    page.evaluate("localStorage.setItem('crux-theme', 'dark')")
    page.reload()
    expect(page.locator("html")).to_have_attribute("data-theme", "dark")
