"""Arranging cards, tracking play on them, and how they look."""

import pytest
from markdown_it import MarkdownIt
from playwright.sync_api import expect

from tests.browser.steps.pages import SMALLEST_PHONE, axe_violations, scrolls_sideways
from tests.browser.steps.screen import (
    KEPT,
    block_python,
    box,
    brig,
    card,
    choose_file,
    dialog,
    double_tap,
    download,
    enter,
    exported,
    file_of,
    from_menu,
    in_format_1,
    line,
    open_screen,
    opened,
    press,
    record,
    row,
    titles,
    toast,
    visit_screen,
    worked,
)

WAND = {"kind": "charged", "charges": "2", "technique": "alter", "form": "flesh", "intensity": "1"}


def fleet(*names):
    return [brig(name, order=place) for place, name in enumerate(names)]


def test_an_empty_screen_explains_itself_and_offers_a_sample_that_needs_no_python(page):
    block_python(page)
    expect(visit_screen(page).get_by_text("Nothing here yet")).to_be_visible()
    press(page, "Add a sample")
    expect(line(opened(page, "The village enchanter"), "Enchantment Capacity")).to_have_text(
        "10 of POW 16"
    )
    expect(row(page, "Gate guard")).to_contain_text("HP 10/10")
    opened(page, "Ships and Sailing: Storms").get_by_text("Read it here").click()
    expect(page.locator(".card-passage")).to_contain_text("2D6")
    expect(page.locator(".banner")).to_have_count(0)

    press(page, "Remove the sample")
    expect(page.get_by_text("Nothing here yet")).to_be_visible()
    press(toast(page), "Undo")
    expect(titles(page)).to_have_count(5)

    press(opened(page, "Healing wand"), "Lower Charges")
    press(page, "Remove the sample")
    expect(titles(page)).to_have_text(["Healing wand", "The village enchanter"])


def test_eighteen_cards_fit_two_screens_and_are_folded_filtered_and_found(open_browser):
    page = open_browser(viewport={"width": 390, "height": 844})
    cards = [*KEPT, record("Rumours", kind="note", note="A café", group="at  SEA", order=2e12)]
    open_screen(page, cards, shut=True)
    assert len(cards) == 18
    rows = page.locator(".card-groups").bounding_box()
    assert rows["y"] + page.evaluate("scrollY") + rows["height"] < 2 * 844
    groups = page.locator(".card-group h2")
    expect(groups).to_have_text(["Cards", "At sea", "Core", "Magic", "The keep"])
    expect(row(page, "Sea Wolf")).to_have_text("Sea WolfStructure 35/40")

    groups.nth(1).click()
    expect(card(page, "Sea Wolf")).to_be_hidden()
    page.wait_for_function("Object.values(localStorage).join().includes('group at sea')")
    page.reload()
    expect(card(page, "Sea Wolf")).to_be_hidden()
    shown = page.locator(".card:visible h3")
    for words, names in [("CAFE", ["Rumours"]), ("spy mate", ["Sea Wolf"]), ("kraken", [])]:
        page.get_by_label("Filter").fill(words)
        expect(shown).to_have_text(names)
    page.get_by_label("Filter").fill("")
    expect(shown).to_have_count(14)

    # A link to some words reveals them as the browser's Find does.
    page.goto("about:blank")
    page.goto("screen/#:~:text=harbour%20dues")
    expect(page.get_by_text("harbour dues")).to_be_visible()


def test_a_note_is_a_card(page):
    press(visit_screen(page), "New note")
    expect(box(page, "Name")).to_be_focused()
    page.keyboard.type("The inn")
    box(page, "Note").fill("Cellar door")
    page.reload()
    expect(card(page, "The inn").locator(".card-note")).to_be_visible()
    assert "### The inn\n\nCellar door\n" in download(page, "Markdown")


def test_edits_are_kept_as_they_are_typed(page):
    open_screen(page, fleet("A", "B"))
    press(card(page, "A"), "Edit")
    page.get_by_label("Name").fill("Sea Wolf")
    page.get_by_label("Note").press_sequentially("Two words\nand a line")
    page.get_by_label("Group", exact=True).press_sequentially("At sea")
    expect(titles(page)).to_have_text(["Sea Wolf", "B"])
    page.reload()
    expect(page.locator(".card-groups :is(h2, h3)")).to_have_text(
        ["Cards", "B", "At sea", "Sea Wolf"]
    )
    assert card(page, "Sea Wolf").locator(".card-note").inner_text() == "Two words\nand a line"


def test_a_regrouped_card_moves_when_done_and_stays_in_view(page):
    open_screen(page, fleet(*"ABCDEF"))
    press(card(page, "A"), "Edit")
    page.get_by_label("Group", exact=True).fill("Pirates")
    press(page, "Done")
    expect(titles(page)).to_have_text(list("BCDEFA"))
    expect(card(page, "A").get_by_role("button", name="Edit")).to_be_focused()
    expect(card(page, "A")).to_be_in_viewport()


def test_cards_are_reordered_and_duplicated(page):
    # Neighbours with no number between them.
    open_screen(page, [brig(name, order=1) for name in "ABC"])
    press(card(page, "A"), "Edit")
    moves = [("up", "ABC"), ("down", "BAC"), ("down", "BCA"), ("down", "BCA"), ("up", "BAC")]
    for direction, order in [*moves, ("up", "ABC")]:
        press(page, f"Move {direction}")
        expect(titles(page)).to_have_text(list(order))
        expect(page.get_by_role("button", name=f"Move {direction}")).to_be_focused()
        expect(page.get_by_role("button", name=f"Move {direction}")).to_be_in_viewport()
    for _ in range(3):
        press(page, "Duplicate")
    press(opened(page, "A 2"), "Lower Structure")
    page.reload()
    expect(titles(page)).to_have_text(["A", "A 2", "A 3", "A 4", "B", "C"])
    expect(box(card(page, "A"), "Structure")).to_have_value("40")


def test_a_card_moves_through_a_long_group_with_its_button_under_the_thumb(page):
    first = brig("0")
    open_screen(
        page, [first | {"id": str(n), "name": str(n), "order": n} for n in range(60)], shut=True
    )
    press(opened(page, "38"), "Edit")
    down = page.get_by_role("button", name="Move down")
    down.hover()
    top = down.bounding_box()["y"]
    for place in (39, 40, 41):
        down.click()
        expect(titles(page).nth(place)).to_have_text("38")
        expect(down).to_be_focused()
    page.evaluate("new Promise(requestAnimationFrame)")
    assert down.bounding_box()["y"] == pytest.approx(top, abs=3)


def test_deleted_cards_wait_in_the_bin_and_a_double_tap_does_one_thing(page):
    open_screen(page, fleet(*"ABCDEFGHIJKLMN"), shut=True)
    press(opened(page, "B"), "Lower Structure")
    for name in "BA":
        press(opened(page, name), "Edit")
        double_tap(page.get_by_role("button", name="Delete"))
    expect(titles(page)).to_have_count(12)
    double_tap(toast(page).get_by_role("button", name="Undo"))
    expect(page.locator(".card > [open] h3")).to_have_text(["A"])
    expect(titles(page)).to_have_count(13)

    page.reload()
    page.get_by_text("Bin: 1 card").click()
    press(page, "Restore")
    expect(row(page, "B")).to_contain_text("39")
    press(opened(page, "B"), "Edit")
    press(page, "Delete")
    page.get_by_text("Bin: 1 card").click()
    press(page, "Empty the bin")
    press(dialog(page), "Empty it")
    expect(page.locator(".bin")).to_have_count(0)
    (trace,) = (each for each in exported(page) if each["id"] == "B")
    assert trace.keys() == {"id", "kind", "deleted", "edits"}


def test_a_number_is_kept_as_it_is_typed_unless_it_turns_out_wrong(page):
    open_screen(page, [brig()])
    for typed in ("27", "99"):
        box(page, "Structure").click()
        page.keyboard.type(typed)
        page.reload()
        expect(box(page, "Structure")).to_have_value("27")


@pytest.mark.parametrize(
    ("calculator", "inputs", "label", "typed", "taps"),
    [
        ("ship", {"masts": "2"}, "Structure", "2", [(1, ""), (0, "Sinking")]),
        ("ship", {"masts": "2"}, "Structure", "−39", [(-40, "Sinking"), *[(-41, "Gone")] * 2]),
        ("enchantment", WAND, "Charges", "2", [(1, ""), (0, "Spent"), (0, "Spent")]),
        ("core-luck", {"pow": "13"}, "Luck Points", "2", [(1, ""), (0, "Out of Luck")]),
        ("core-fatigue", {"con": "14"}, "Fatigue", "2", [(1, "Winded"), (0, "Fresh")]),
    ],
)
def test_a_stepper_passes_its_thresholds_without_python(
    page, calculator, inputs, label, typed, taps
):
    open_screen(page, [worked("It", calculator, inputs)])
    enter(box(page, label), typed)
    state = page.locator(".tracked-state").first
    for value, words in taps:
        press(page, f"Lower {label}")
        expect(box(page, label)).to_have_value(str(value))
        expect(state).to_contain_text(words) if words else expect(state).to_be_empty()


def test_someone_stepped_down_to_0_hp_is_dying_until_they_are_healed(page):
    open_screen(page, [worked("Guard", "npc", {"line": "Guard 50"})])
    for button, dying in [("Lower HP by 5", False), ("Lower HP by 5", True), ("Raise HP", False)]:
        press(page, button)
        expect(page.get_by_label("Dying")).to_be_checked(checked=dying)


def test_an_army_is_stepped_in_strides_or_typed(page):
    (siege,) = (each for each in KEPT if each.get("calculator") == "battle")
    attacker = box(open_screen(page, [siege]), "Attacker")
    press(page, "Lower Attacker by 100")
    expect(attacker).to_have_value("400")
    for wrong in ["1001", "-1", "1,5", "many", ""]:
        enter(attacker, wrong)
        expect(attacker).to_have_accessible_description("Use a whole number from 0 to 1,000.")
    enter(attacker, "1,000")
    press(page, "Raise Attacker")
    expect(attacker).to_have_value("1000")
    expect(attacker).to_have_accessible_description("")
    enter(attacker, "0")
    expect(page.get_by_text("Destroyed")).to_be_visible()


def test_names_and_notes_stay_text(page):
    text = "<img src=x> *a* [b](c) &amp;"
    note = f"{text}\n# d\n- e\n1. f\n===\n\n    g\n> `h` \\"
    words = {"name": text, "note": note, "group": text}
    maker = record(
        "M", kind="maker", inputs={"pow": "16", "int": "9", "enchanter": "1"}, history=[]
    )
    wand = worked("W", "enchantment", WAND, maker="M") | words
    rule = record("R", kind="rule", address="core-game/luck/", game=text, excerpt=text, order=2)
    choose_file(visit_screen(page), file_of([maker | words, wand, rule | words]))
    expect(dialog(page).get_by_role("listitem")).to_have_text([text] * 3)
    press(dialog(page), "Import")

    expect(titles(page)).to_have_text([text] * 3)
    expect(page.locator(".card-note")).to_have_text([note] * 3)
    expect(page.locator("#card-M dt").last).to_have_text(text)
    page.locator("#card-W summary").click()
    expect(page.locator("#card-W option:checked")).to_have_text(text)
    tokens = MarkdownIt().parse(download(page, "Markdown"))
    inlines = [token.children for token in tokens if token.children]
    assert {part.type for parts in inlines for part in parts} == {
        "text",
        "hardbreak",
        "link_open",
        "link_close",
    }
    texts = [part.content for parts in inlines for part in parts]
    assert texts.count("Open") == sum(p.type == "link_open" for ps in inlines for p in ps) == 2
    assert {text, "# d", "- e", "1. f", "===", "g", "> `h` \\"} <= set(texts)

    page.locator("#card-R summary").click()
    press(page.locator("#card-R"), "Edit")
    press(page, "Delete")
    expect(toast(page)).to_contain_text(f"Moved “{text}” to the bin")
    expect(page.locator("img[src=x]")).to_have_count(0)
    page.locator("#card-W .card-actions a").click()
    press(page, "Save to screen")
    expect(dialog(page).get_by_label(f"Update “{text}”")).to_be_checked()


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_everything_is_accessible_on_the_smallest_phone(open_browser, scheme):
    # Tall, so that every card is laid out, and none is half under the masthead or a toast.
    page = open_browser(viewport=SMALLEST_PHONE | {"height": 14_000}, color_scheme=scheme)

    def check():
        assert axe_violations(page) == []
        assert not scrolls_sideways(page)
        assert page.evaluate(cramped) == []

    cramped = """
        [...document.querySelectorAll('.card, dialog[open], .tracker input, .stepper button')]
        .filter(part => part.scrollWidth > part.clientWidth + 1 || part.offsetWidth < 44)
        .map(part => part.outerHTML.slice(0, 120))"""
    visit_screen(page)
    check()
    long = "W" * 120
    open_screen(page, [*KEPT, in_format_1(brig(long, id="long", note=long, group=long))])
    press(card(page, "Mother Ash"), "Edit")
    enter(box(card(page, "Sea Wolf"), "Structure"), "99")
    card(page, "Ships and Sailing: Storms").get_by_text("Read it here").click()
    expect(page.locator(".card-passage [data-dice]").first).to_be_visible()
    press(page.locator("#card-long"), "Edit")
    press(page.locator("#card-long"), "Duplicate")
    check()
    for content in ["[", file_of([brig(long, id="long"), brig(long, id="other")])]:
        choose_file(page, content)
        expect(dialog(page)).to_be_visible()
        check()
        page.keyboard.press("Escape")
    from_menu(page, "New maker")
    check()
    page.keyboard.press("Escape")
    page.locator("#card-long .card-actions a").click()
    press(page, "Save to screen")
    check()


def test_print_has_the_cards_and_none_of_the_controls(page):
    open_screen(page, KEPT, shut=True)
    wolf = opened(page, "Sea Wolf")
    press(wolf, "Edit")
    page.emulate_media(media="print")
    page.evaluate("dispatchEvent(new Event('beforeprint'))")
    expect(line(card(page, "Brannoc"), "MWL")).to_be_visible()
    expect(page.locator(":is(button, textarea, nav, .banner):visible")).to_have_count(0)
    expect(page.locator(".card:visible")).to_have_count(len(KEPT))
    expect(box(wolf, "Structure now")).to_have_value("35")
    expect(wolf.locator(".card-note")).to_be_visible()
