"""A campaign goes between two browsers. tests/screen/ has the merge's own property test."""

from playwright.sync_api import expect

from tests.browser.steps.pages import axe_violations
from tests.browser.steps.screen import (
    KEPT,
    box,
    brig,
    card,
    choose_file,
    dialog,
    download,
    exported,
    file_of,
    open_screen,
    opened,
    press,
    row,
    stored,
    titles,
    toast,
)


def edit(page, name, **texts):
    press(opened(page, name), "Edit")
    for label, text in texts.items():
        page.get_by_label(label, exact=True).fill(text)
    press(page, "Done")


def delete(page, name):
    press(opened(page, name), "Edit")
    press(page, "Delete")


def carry(source, target):
    choose_file(target, download(source, "Export"))
    return dialog(target)


def test_play_on_a_phone_comes_back_to_a_desktop_that_has_moved_on(open_browser):
    desk = open_screen(open_browser(), KEPT, shut=True)
    phone = open_screen(open_browser(), exported(desk), shut=True)
    # Its clock is years behind.
    phone.clock.set_fixed_time("2001-01-01")
    press(opened(phone, "Sea Wolf"), "Lower Structure by 5")
    press(opened(phone, "Wand of firebolts"), "Lower Charges")
    delete(phone, "Orc hoard")
    press(opened(phone, "Oak door"), "Edit")
    press(phone, "Move up")
    press(phone, "Done")
    edit(desk, "Sea Wolf", Note="Paid.")
    before, names = stored(desk), titles(desk).all_text_contents()

    expect(carry(phone, desk).get_by_role("listitem")).to_have_text(
        [
            "Sea Wolf: structure 35 → 30",
            "Orc hoard: moved to the bin",
            "Wand of firebolts: charges 1 → 0",
            "Oak door: moved",
        ]
    )
    press(dialog(desk), "Cancel")
    assert stored(desk) == before
    press(carry(phone, desk), "Import")
    expect(titles(desk)).to_have_text(titles(phone).all_text_contents())
    expect(card(desk, "Sea Wolf")).to_contain_text("Paid.")
    expect(opened(desk, "Wand of firebolts").locator("option:checked")).to_have_text("Mother Ash")
    expect(carry(phone, desk)).to_contain_text("Nothing to import")

    # Undo outlasts a reload, and spares what was done since.
    desk.reload()
    edit(desk, "Sea Wolf", Note="Paid twice.")
    press(desk, "Undo the last import")
    expect(titles(desk)).to_have_text(names)
    expect(row(desk, "Sea Wolf")).to_contain_text("35/40")
    press(carry(phone, desk), "Import")
    expect(carry(desk, phone)).to_contain_text("Sea Wolf: note Owes 200")
    press(dialog(phone), "Import")
    expect(card(phone, "Sea Wolf")).to_contain_text("Paid twice.")
    assert exported(phone) == exported(desk)


def test_where_both_changed_a_thing_the_gm_sees_both_and_chooses_once(open_browser):
    cards = [brig("Gull"), brig("Tern", order=2)]
    desk, phone = open_screen(open_browser(), cards), open_screen(open_browser(), cards)
    for page, structure, note in [(desk, "31", "Leaky"), (phone, "21", "Cursed")]:
        box(card(page, "Gull"), "Structure").fill(structure)
        edit(page, "Gull", Note=note)
    edit(desk, "Tern", Note="For sale")
    delete(phone, "Tern")

    preview = carry(phone, desk)
    press(preview, "Import")
    expect(preview.get_by_role("alert")).to_contain_text("3 to go")
    assert axe_violations(desk) == []
    expect(preview.get_by_label("Here: 31")).to_be_visible()
    expect(preview.get_by_label("In the file: deleted")).to_be_visible()
    for choice in ["In the file: 21", "Keep both", "Here: kept; note none → For sale"]:
        preview.get_by_label(choice).check()
    press(preview, "Import")
    expect(row(desk, "Gull")).to_contain_text("21/40")

    expect(carry(desk, phone).get_by_role("radio")).to_have_count(0)
    press(dialog(phone), "Import")
    assert [each["note"] for each in exported(phone)] == ["Leaky\n\nCursed", "For sale"]


def test_copies_that_parted_in_format_1_are_compared_and_never_doubled(page):
    open_screen(page, [brig(tracked={"structure": 30}, order=5)])
    saturday = file_of([brig(tracked={"structure": 12}, note="Holed", order=9)])
    choose_file(page, saturday)
    dialog(page).get_by_label("In the file: 12").check()
    press(dialog(page), "Import")
    expect(card(page, "Brig")).to_contain_text("Holed")
    press(toast(page), "Undo")
    expect(box(page, "Structure")).to_have_value("30")
    choose_file(page, saturday)
    dialog(page).get_by_label("Here: 30").check()
    press(dialog(page), "Import")
    choose_file(page, saturday)
    expect(dialog(page)).to_contain_text("Nothing to import")
