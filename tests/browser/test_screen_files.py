"""Export and import."""

import json

import pytest
from playwright.sync_api import expect

from calculators.catalogue import NAMES
from tests.browser.screen import (
    FORMAT_1,
    KEPT,
    block_python,
    box,
    brig,
    card,
    choose_file,
    dialog,
    download,
    exported,
    figures_for,
    file_of,
    line,
    open_screen,
    press,
    record,
    stored,
    titles,
    visit_screen,
)

GOOD = file_of([brig("Zoë", id="new")]).replace("\\u00eb", "ë")
RULE = record("Rule", kind="rule", address="core-game/luck/", game="", excerpt="")
NESTED = "[" * 100_000 + "]" * 100_000


def second(faulty):
    return file_of([brig("Fine"), faulty])


BAD_FILES = [
    ("", "is empty"),
    ("# GM screen", "not valid JSON"),
    (GOOD.replace(",", ";", 1), "not valid JSON"),
    (b"\x89PNG\r\n\x1a\n\xff\xfe", "not UTF-8"),
    (GOOD.encode("cp1252"), "not UTF-8"),
    (GOOD[:-1], "truncated"),
    (GOOD[: len(GOOD) // 2], "truncated"),
    (GOOD.encode()[: GOOD.index("ë") + 1], "truncated"),
    ('{"cards": [{"note": "}]}' + '\\"' * 2_600_000, "truncated"),
    (GOOD + " " * 5 * 1024 * 1024, "over the limit of 5 MB"),
    (file_of([], version=2), "newer version"),
    (file_of([], version="1"), "version is missing or wrong"),
    ("null", "not an export"),
    (NESTED, "not an export"),
    (file_of([], format="other"), "not an export"),
    (file_of({"length": 1}), "no list of cards"),
    (second(None), "Card 2 has a missing or unreadable “kind”"),
    (second(brig(kind="constructor")), "“kind”"),
    (second(brig("Fine")), "Card 2 has the id of an earlier card"),
    (second(brig(id="")), "“id”"),
    (second(brig(note=7)), "“note”"),
    (second(brig(order=0.25)).replace("0.25", "1e999"), "“order”"),
    (second(brig() | {"inputs": {"masts": 2}}), "“inputs”"),
    (second(brig(tracked={"structure": 1.5})), "“tracked”"),
    (second(brig(figures={"lines": []})), "“figures”"),
    (second(brig(figures=brig()["figures"] | {"lines": [["", ""]] * 200_000})), "“figures”"),
    (second(brig() | {"calculator": "../manual"}), "“calculator”"),
    (second(RULE | {"address": "../other-site/"}), "“address”"),
    (second(RULE | {"address": "a/" * 2_400_000 + "!"}), "“address”"),
    (second(brig(extra="deep")).replace('"deep"', NESTED), "“extra”"),
]


def test_a_bad_file_has_its_cause_named_and_changes_nothing(page):
    before = stored(open_screen(page, [brig("Mine")]))
    for content, cause in BAD_FILES:
        choose_file(page, content)
        expect(dialog(page).get_by_role("alert")).to_contain_text(cause)
        press(dialog(page), "Close")
        assert stored(page) == before, cause
    expect(titles(page)).to_have_text(["Mine"])


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be"])
def test_a_file_saved_again_on_windows_is_read(page, encoding):
    text = json.dumps(json.loads(GOOD), indent=2, ensure_ascii=False).replace("\n", "\r\n")
    choose_file(visit_screen(page), text.encode(encoding))
    expect(dialog(page).get_by_role("listitem")).to_have_text(["Zoë"])


def test_odd_but_readable_cards_come_back_out_unchanged(page):
    odd = brig("", id="__proto__", group="constructor", note="\ud800 \0 🐉", later=[1])
    odd |= {"tracked": {"__proto__": 1, "structure": 999}, "inputs": {"__proto__": "x"}}
    open_screen(page, [odd])
    expect(box(card(page, "Untitled"), "Structure")).to_have_value("40")
    assert exported(page) == [odd]


def test_format_1_opens_and_is_brought_up_to_date(page):
    assert {each["kind"] for each in KEPT} == {"calculator", "maker", "rule"}
    block_python(page)
    choose_file(visit_screen(page), FORMAT_1.read_bytes())
    press(dialog(page), "Import")
    expect(titles(page)).to_have_count(len(KEPT))
    wolf = card(page, "Sea Wolf")
    expect(line(wolf, "Cost")).to_have_text("30,000 SP")
    expect(box(wolf, "Structure")).to_have_value("35")
    expect(wolf).to_contain_text("The mate is a spy.")

    page.context.unroute_all()
    page.evaluate(
        "for (const key in localStorage) key.includes(':answer:') && delete localStorage[key]"
    )
    page.reload()
    expect(line(card(page, "Mother Ash"), "Enchantment Capacity")).to_have_text("7 of POW 16")
    for each in KEPT:
        if each.get("calculator") in NAMES:
            lines = figures_for(each["calculator"], each["inputs"])["lines"]
            expect(card(page, each["name"]).locator("dd")).to_have_text([t for _, t in lines])
    expect(page.locator(".refused")).to_have_count(0)


def test_a_second_browser_previews_and_merges_an_export(open_browser):
    laptop = open_screen(open_browser(), KEPT)
    phone = open_screen(open_browser(), [brig("Mine")])
    thursday, before = download(laptop, "Export"), stored(phone)

    choose_file(phone, thursday)
    expect(dialog(phone).get_by_role("listitem")).to_have_text([each["name"] for each in KEPT])
    press(dialog(phone), "Cancel")
    assert stored(phone) == before
    choose_file(phone, thursday)
    expect(dialog(phone)).to_contain_text(f"This will add {len(KEPT)} cards")
    phone.keyboard.press("Enter")
    expect(titles(phone)).to_have_count(len(KEPT) + 1)
    mine, *merged = exported(phone)
    assert mine["name"] == "Mine"
    assert [each | {"order": 0} for each in merged] == [each | {"order": 0} for each in KEPT]

    choose_file(phone, thursday)
    expect(dialog(phone)).to_contain_text(f"Nothing to importAlready here: {len(KEPT)} cards")


@pytest.mark.parametrize("replace", [False, True])
def test_a_card_that_differs_is_kept_beside_mine_unless_i_say_otherwise(page, replace):
    open_screen(page, [brig(tracked={"structure": 30})])
    saturday = file_of([brig(tracked={"structure": 12})])
    choose_file(page, saturday)
    dialog(page).get_by_label("Replace mine").set_checked(replace)
    press(dialog(page), "Import")
    kept = {each["name"]: each["tracked"]["structure"] for each in exported(page)}
    assert kept == ({"Brig": 12} if replace else {"Brig": 30, "Brig (imported)": 12})
    choose_file(page, saturday)
    expect(dialog(page)).to_contain_text("Nothing to import")


def test_markdown_has_the_figures_the_state_of_play_and_the_notes(page, host):
    text = download(open_screen(page, KEPT), "Markdown")
    assert text.startswith("# GM screen\n\n## Cards\n\n### Brannoc\n")
    assert "## At sea\n\n### Sea Wolf\n\nBrig\n\n- Cost: 30,000 SP\n" in text
    assert "- Structure now: 35\n\nOwes 200 SP in harbour dues.  \nThe mate is a spy.\n" in text
    assert "- Fatigue now: 4 (Exhausted)\n" in text
    assert f"[Open](<{host.url}gm-tools/ships-and-sailing/#storms>)" in text
