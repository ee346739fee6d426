"""Nothing is lost: to an update, a second tab, failing storage or a lost connection."""

import json
import shutil

import pytest
from playwright.sync_api import expect

from tests.browser.steps.pages import live
from tests.browser.steps.screen import (
    CARD_KEY,
    after,
    block_python,
    box,
    brig,
    card,
    choose_file,
    dialog,
    download,
    exported,
    file_of,
    fill_storage,
    line,
    open_screen,
    opened,
    plant,
    press,
    reopen,
    stored,
    titles,
    toast,
    visit_screen,
)

WARNING = "storage is full or blocked"
BLOCK_STORAGE = """Object.defineProperty(window, "localStorage", {
    get() { throw new DOMException("Access is denied", "SecurityError"); }
})"""


def test_after_a_site_update_old_figures_show_at_once_and_one_worker_renews_them(
    page, host, site, tmp_path
):
    open_screen(
        page, [brig("A", note="Leaky", history=after(structure=-31)), brig("B")], python=True
    )
    page.wait_for_function("Object.values(localStorage).join().split('stamp').length === 3")
    # What an earlier release might have said. Its stamp stands until the Python changes.
    old = {key: text.replace("15,000 SP", "1 SP") for key, text in stored(page).items()}
    plant(page, old)
    costs = line(page, "Cost")
    expect(costs).to_have_text(["1 SP"] * 2)

    host.site = shutil.copytree(site, tmp_path / "update")
    (worker,) = (host.site / "assets/app").glob("worker-*.js")
    worker.rename(worker.with_name("worker-NEXT.js"))
    for script in worker.parent.glob("*.js"):
        script.write_bytes(script.read_bytes().replace(worker.name.encode(), b"worker-NEXT.js"))
    waiting, workers = [], []
    page.context.route("**/worker-NEXT.js", lambda route: waiting.append(route))
    page.on("worker", lambda worker: workers.append(worker))
    with page.expect_request("**/worker-NEXT.js"):
        page.reload()
    expect(costs).to_have_text(["1 SP"] * 2)
    press(card(page, "A"), "Lower Structure")
    waiting[0].continue_()

    expect(costs).to_have_text(["15,000 SP"] * 2)
    expect(box(card(page, "A"), "Structure")).to_have_value("8")
    expect(card(page, "A")).to_contain_text("Leaky")
    assert len(workers) == 1


def test_two_tabs_edit_the_same_card_and_others(page):
    open_screen(page, [brig("A"), brig("B")])
    other = visit_screen(page.context.new_page())
    expect(other.get_by_text("Some figures may be out of date")).to_be_visible()
    for tab in (page, other):
        press(card(tab, "A"), "Edit")
    page.get_by_label("Note").fill("From the")
    expect(other.get_by_label("Note")).to_have_value("From the")
    other.get_by_label("Name").fill("Wolf")
    press(card(other, "Wolf"), "Lower Structure by 5")
    expect(box(card(page, "Wolf"), "Structure")).to_have_value("35")
    page.keyboard.type(" first tab")
    press(card(other, "B"), "Edit")
    press(card(other, "B"), "Delete")
    press(card(page, "Wolf"), "Lower Structure")

    for tab in (page, other):
        expect(titles(tab)).to_have_text(["Wolf"])
        expect(tab.locator(".card-note")).to_have_text("From the first tab")
        expect(box(tab, "Structure")).to_have_value("34")


def test_a_refresh_never_writes_a_card_and_so_cannot_undo_another_tabs_edit(page):
    unanswered = {key: value for key, value in brig().items() if key != "figures"}
    records = {CARD_KEY + "Brig": json.dumps({"version": 3, "card": unanswered}, indent=1)}
    plant(page, records)
    expect(line(page, "Cost")).to_have_text("15,000 SP")
    assert records.items() <= stored(page).items()


def test_full_storage_says_so_offers_the_export_and_catches_up_later(page):
    fill_storage(open_screen(page, [brig()]))
    press(page, "Edit")
    page.get_by_label("Note").fill("No room for this")
    expect(page.get_by_text(WARNING)).to_be_in_viewport()
    assert exported(page, "Export now")[0]["note"] == "No room for this"

    page.evaluate("delete localStorage.filler")
    press(page, "Lower Structure")
    expect(page.get_by_text(WARNING)).to_be_hidden()
    page.reload()
    expect(page.locator(".card-note")).to_have_text("No room for this")


def test_blocked_storage_says_so_and_keeps_cards_until_the_page_closes(page):
    block_python(page)
    page.add_init_script(BLOCK_STORAGE)
    expect(visit_screen(page).get_by_text(WARNING)).to_be_visible()
    page.goto("calculators/ship/")
    press(page, "Save to screen")
    page.keyboard.press("Enter")
    expect(toast(page)).to_contain_text("Storage is full or blocked")
    assert [each["name"] for each in exported(page)] == ["Brig"]

    page.locator('.masthead a[href$="screen/"]').click()
    expect(page.get_by_text("saved in this browser")).to_be_hidden()
    press(opened(page, "Brig"), "Edit")
    page.get_by_label("Note").fill("Since the export")
    with page.expect_event("dialog") as asked:
        page.close(run_before_unload=True)
    assert asked.value.type == "beforeunload"
    asked.value.dismiss()


def test_unreadable_data_is_kept_and_offered_and_other_sites_are_left_alone(page):
    block_python(page)
    unreadable = {
        CARD_KEY + "Brig": '{"version":1,"card":{"id":"Brig","note":"half a not',
        CARD_KEY + "Later": json.dumps({"version": 4, "card": brig("Later")}),
    }
    neighbour = {
        "crux-screen:/other/:card:Theirs": json.dumps({"version": 1, "card": brig("Theirs")})
    }
    plant(page, unreadable | neighbour)
    expect(page.get_by_text("cannot be read")).to_be_visible()
    text = download(page, "Download it")
    assert all(record in text for record in unreadable.values())
    assert "Theirs" not in text

    # A backup brings the card back, beside the record that went bad.
    open_screen(page, [brig()])
    press(page, "Lower Structure")
    page.reload()
    expect(box(page, "Structure")).to_have_value("39")
    press(page, "Edit")
    press(page, "Delete")
    expect(titles(page)).to_have_count(0)
    assert (unreadable | neighbour).items() <= stored(page).items()


def test_the_reminder_shows_from_a_change_until_the_next_export(page):
    reminder = open_screen(page, [brig()]).get_by_text("Changes not exported")
    expect(reminder).to_be_hidden()
    press(page, "Lower Structure")
    page.reload()
    download(page, "Markdown")
    expect(reminder).to_be_visible()
    download(page, "Export")
    expect(reminder).to_be_hidden()


def test_it_all_works_with_the_server_stopped(open_browser, host):
    page = open_browser(service_workers="allow")
    page.goto("./")
    expect(page.locator("html")).to_have_attribute("data-offline", "ready", timeout=120_000)
    host.stop()
    with pytest.raises(Exception, match="ERR_CONNECTION_REFUSED"):
        open_browser().goto("screen/")

    press(visit_screen(page), "Add a sample")
    press(opened(page, "Healing wand"), "Lower Charges")
    expect(line(page, "Enchantment Capacity")).to_have_text("5 of POW 16")
    opened(page, "Ships and Sailing: Storms").get_by_text("Read it here").click()
    expect(page.locator(".card-passage")).to_contain_text("2D6")
    reopen(page, "Gate guard")
    live(page)
    press(page, "Save to screen")
    page.keyboard.press("Enter")
    choose_file(visit_screen(page), file_of([brig()]))
    press(dialog(page), "Import")
    assert len(exported(page)) == 6


def test_lasting_storage_is_asked_for_only_when_a_card_is_saved(page):
    block_python(page)
    page.add_init_script("asked = 0; navigator.storage.persist = async () => ++asked")
    assert visit_screen(page).evaluate("asked") == 0
    for _ in range(2):
        press(page, "New note")
    assert page.evaluate("asked") == 1


def test_opened_as_a_file_the_screen_says_why_it_cannot_run(page, site):
    notice = page.get_by_text("cannot run in a page opened as a file")
    visit_screen(page)
    expect(notice).to_be_hidden()
    page.goto((site / "screen/index.html").as_uri())
    expect(notice).to_be_visible()
