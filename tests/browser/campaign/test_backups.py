"""A backup restores, and an import is all or nothing."""

from playwright.sync_api import expect

from tests.browser.steps.pages import axe_violations
from tests.browser.steps.screen import (
    brig,
    carry,
    choose_file,
    delete,
    dialog,
    download,
    edit,
    file_of,
    fill_storage,
    open_screen,
    opened,
    press,
    record,
    row,
    stored,
    titles,
    toast,
)

FLEET = [brig(name, order=place) for place, name in enumerate(["Gull", "Tern", "Skua"])]


def test_an_older_file_restores_chosen_cards_or_all_and_the_restore_travels(open_browser):
    desk, phone = open_screen(open_browser(), FLEET), open_screen(open_browser(), FLEET)
    backup = download(desk, "Export")
    press(opened(desk, "Gull"), "Lower Structure by 5")
    edit(desk, "Skua", Note="Sunk")
    delete(desk, "Tern")
    desk.get_by_text("Bin: 1 card").click()
    press(desk, "Empty the bin")
    press(dialog(desk), "Empty it")
    press(carry(desk, phone), "Import")
    expect(titles(phone)).to_have_text(["Gull", "Skua"])

    choose_file(desk, backup)
    expect(dialog(desk)).to_contain_text("This file is older")
    assert set(dialog(desk).locator("label").all_inner_texts()) == {
        "Gull: structure 35 → 40",
        "Tern: restored",
        "Skua: note Sunk → none",
    }
    assert axe_violations(desk) == []
    press(dialog(desk), "Restore")
    expect(dialog(desk).get_by_role("alert")).to_have_text("Tick the cards to restore.")
    dialog(desk).get_by_label("Tern").check()
    press(dialog(desk), "Restore")
    expect(titles(desk)).to_have_text(["Gull", "Tern", "Skua"])
    expect(row(desk, "Gull")).to_contain_text("35/40")

    choose_file(desk, backup)
    press(dialog(desk), "Tick all")
    press(dialog(desk), "Restore")
    # The phone's copies are now the older ones, and take nothing back.
    expect(carry(phone, desk)).to_contain_text("This file is older")
    press(dialog(desk), "Cancel")
    press(carry(desk, phone), "Import")
    for page in (desk, phone):
        expect(titles(page)).to_have_text(["Gull", "Tern", "Skua"])
        expect(row(page, "Gull")).to_contain_text("40/40")
        expect(page.get_by_text("Sunk", exact=True)).to_have_count(0)


def test_an_import_that_does_not_fit_changes_nothing(page):
    fill_storage(open_screen(page, FLEET[:1]), leaving=5000)
    before = stored(page)
    choose_file(page, file_of([record(f"N{n}", kind="note", note="x" * 1000) for n in range(10)]))
    press(dialog(page), "Import")
    expect(dialog(page).get_by_role("alert")).to_contain_text("nothing has been changed")
    assert stored(page) == before
    press(dialog(page), "Cancel")
    expect(titles(page)).to_have_text(["Gull"])
    expect(page.get_by_text("storage is full")).to_be_hidden()


def test_undoing_an_import_shows_what_it_will_do_and_can_be_undone(page):
    open_screen(page, FLEET[:1])
    choose_file(page, file_of(FLEET))
    press(dialog(page), "Import")
    press(page, "Undo the last import")
    expect(dialog(page).get_by_role("listitem")).to_contain_text(["Tern", "Skua"])
    press(dialog(page), "Undo it")
    expect(titles(page)).to_have_text(["Gull"])
    page.reload()
    press(page, "Redo the last import")
    press(dialog(page), "Redo it")
    expect(titles(page)).to_have_text(["Gull", "Tern", "Skua"])
    expect(toast(page)).to_contain_text("redone")
