"""A campaign goes between two browsers. tests/web/campaign/ has the merge's own property test."""

from playwright.sync_api import expect

from tests.browser.steps.pages import axe_violations, live
from tests.browser.steps.screen import (
    KEPT,
    box,
    brig,
    card,
    carry,
    choose_file,
    delete,
    dialog,
    edit,
    exported,
    file_of,
    in_format_1,
    open_screen,
    opened,
    press,
    reopen,
    row,
    save,
    stored,
    titles,
    toast,
)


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
    expect(carry(phone, desk)).to_contain_text("It has nothing new")

    # Undo outlasts a reload, and spares what was done since.
    desk.reload()
    edit(desk, "Sea Wolf", Note="Paid twice.")
    press(desk, "Undo the last import")
    press(dialog(desk), "Undo it")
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
    expect(preview.get_by_label("Keep both: 12")).to_be_visible()
    expect(preview.get_by_label("In the file: deleted")).to_be_visible()
    for choice in ["In the file: 21", "Here: kept; note none → For sale"]:
        preview.get_by_label(choice).check()
    preview.get_by_role("group", name="Gull: note").get_by_label("Keep both").check()
    press(preview, "Import")
    expect(row(desk, "Gull")).to_contain_text("21/40")

    expect(carry(desk, phone).get_by_role("radio")).to_have_count(0)
    press(dialog(phone), "Import")
    assert [each["note"] for each in exported(phone)] == ["Leaky\n\nCursed", "For sale"]


def test_copies_that_parted_in_format_1_are_compared_and_never_doubled(page):
    open_screen(page, [in_format_1(brig(order=5), structure=30)], python=True)
    expect(box(page, "Structure")).to_have_value("30")
    saturday = file_of([in_format_1(brig(note="Holed", order=9), structure=12)])
    choose_file(page, saturday)
    dialog(page).get_by_label("In the file: 12").check()
    press(dialog(page), "Import")
    expect(card(page, "Brig")).to_contain_text("Holed")
    press(toast(page), "Undo")
    press(dialog(page), "Undo it")
    expect(box(page, "Structure")).to_have_value("30")
    choose_file(page, saturday)
    dialog(page).get_by_label("Here: 30").check()
    press(dialog(page), "Import")
    choose_file(page, saturday)
    expect(dialog(page)).to_contain_text("It has nothing new")


def test_a_refit_on_one_device_and_damage_on_another_both_stand(open_browser):
    desk, phone = (open_screen(open_browser(), [brig("Gull")], python=True) for _ in range(2))
    reopen(desk, "Gull")
    desk.get_by_role("radio", name="Ship", exact=True).check()
    live(desk)
    save(desk)
    press(toast(desk), "Open screen")
    press(card(phone, "Gull"), "Lower Structure by 5")
    for source, target in [(phone, desk), (desk, phone)]:
        press(carry(source, target), "Import")
        expect(row(target, "Gull")).to_contain_text("55/60")


def test_a_rule_that_was_pinned_on_both_devices_is_one_card(open_browser):
    desk, phone = open_browser(), open_browser()
    for page in (desk, phone):
        page.goto("gm-tools/ships-and-sailing/")
        press(page, "Pin Storms to the screen")
        press(toast(page), "Open screen")
    edit(phone, "Ships and Sailing: Storms", Note="Twice in winter")
    press(carry(phone, desk), "Import")
    # At most its place differs, and if not there is nothing to import.
    carry(desk, phone).get_by_role("button").last.click()
    assert {each["id"] for each in exported(phone)} == {each["id"] for each in exported(desk)}
    for page in (desk, phone):
        expect(titles(page)).to_have_count(1)
        expect(page.locator(".card-note")).to_have_text("Twice in winter")
