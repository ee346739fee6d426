"""Export and import."""

import json
import os

import pytest
from playwright.sync_api import expect

from tests.browser.steps.screen import (
    KEPT,
    after,
    box,
    brig,
    card,
    changes,
    choose_file,
    dialog,
    download,
    exported,
    file_of,
    from_menu,
    in_format_1,
    line,
    open_screen,
    press,
    record,
    stored,
    titles,
    toast,
    visit_screen,
)

GOOD = file_of([brig("Zoë", id="new")]).replace("\\u00eb", "ë")
RULE = record("Rule", kind="rule", address="core-game/luck/", game="", excerpt="")
NESTED = "[" * 100_000 + "]" * 100_000


def second(faulty):
    return file_of([brig("Fine"), faulty])


BAD_FILES = [
    ("", "is empty"),
    ("# GM screen", "is Markdown"),
    ("Dear GM", "not an export"),
    (GOOD.replace(",", ";", 1), "not valid JSON"),
    (b"\x89PNG\r\n\x1a\n\xff\xfe", "not UTF-8"),
    (GOOD.encode("cp1252"), "not UTF-8"),
    (GOOD[:-1], "truncated"),
    (GOOD[: len(GOOD) // 2], "truncated"),
    (GOOD.encode()[: GOOD.index("ë") + 1], "truncated"),
    ('{"cards": [{"note": "}]}' + '\\"' * 2_600_000, "truncated"),
    (file_of([], version=4), "newer version"),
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
    (file_of([in_format_1(brig(), structure=1.5)]), "“tracked”"),
    (second(brig(history=after(structure=1.5))), "“history”"),
    (second(brig(history=after(structure=-1) * 2)), "“history”"),
    (second(brig(edits={"name": {"a": "1"}})), "“edits”"),
    (second(brig(figures={"lines": []})), "“figures”"),
    (second(brig(figures=brig()["figures"] | {"lines": [["", ""]] * 200_000})), "“figures”"),
    (second(brig() | {"calculator": "../manual"}), "“calculator”"),
    (second(RULE | {"address": "../other-site/"}), "“address”"),
    (second(RULE | {"address": "a/" * 2_400_000}), "“address”"),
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
    odd |= {"history": after(__proto__=1, structure=999), "inputs": {"__proto__": "x"}}
    open_screen(page, [odd])
    expect(box(card(page, "Untitled"), "Structure")).to_have_value("40")
    assert exported(page) == [odd]


def test_the_largest_campaign_that_a_browser_holds_can_be_imported(open_browser, tmp_path):
    notes = [record(f"N{n}", kind="note", note="Ж" * 19_000, order=n) for n in range(150)]
    laptop, file = visit_screen(open_browser()), tmp_path / "campaign.json"

    # From disk, since Playwright is slow to send megabytes.
    def pick():
        press(laptop, "More")
        dialog(laptop).get_by_label("File to import").set_input_files(file)

    def choose(text):
        file.write_text(text, "utf-8")
        pick()

    choose(json.dumps(json.loads(file_of(notes)), ensure_ascii=False))
    press(dialog(laptop), "Import")
    text = download(laptop, "Export")
    assert len(text.encode()) > 5.5e6
    choose(text)
    expect(dialog(laptop)).to_contain_text("Everything in the file is here already")

    # Twice as much does not fit, which it must say.
    press(dialog(laptop), "Close")
    choose(text.replace('"id":"N', '"id":"M'))
    press(dialog(laptop), "Import")
    expect(dialog(laptop).get_by_role("alert")).to_contain_text("no room for all of it")
    press(dialog(laptop), "Cancel")
    expect(titles(laptop)).to_have_count(150)

    os.truncate(file, 101 * 2**20)
    pick()
    expect(dialog(laptop)).to_contain_text("over the limit of 100 MB")


HOME_SCREEN_APP = """
    navigator.standalone = true;
    navigator.canShare = () => true;
    navigator.share = async ({ files: [file] }) => {
        if (window.refusal) throw new DOMException("", refusal);
        window.shared = [file.name, await file.text()];
    };
    window.print = () => {};
"""


def test_a_home_screen_app_exports_by_the_share_sheet_and_counts_only_a_success(page):
    page.add_init_script(HOME_SCREEN_APP)
    press(open_screen(page, [brig()]), "Lower Structure")
    reminder = page.get_by_text("Changes not exported")
    for refusal, said in [("AbortError", "Nothing was exported."), ("NotAllowedError", "Try a")]:
        page.evaluate("name => window.refusal = name", refusal)
        from_menu(page, "Export")
        expect(toast(page)).to_contain_text(said)
        expect(reminder).to_be_visible()
    page.evaluate("window.refusal = null")
    from_menu(page, "Export")
    expect(reminder).to_be_hidden()
    name, text = page.evaluate("shared")
    assert name.endswith(".json")
    assert changes(json.loads(text)["cards"][0]) == [{"structure": -1}]

    from_menu(page, "Print")
    press(toast(page), "Save page")
    page.wait_for_function("shared[0] === 'GM Screen.html'")
    paper = page.context.new_page()
    paper.set_content(page.evaluate("shared[1]"))
    paper.emulate_media(media="print")
    expect(line(paper, "Cost")).to_be_visible()
    expect(paper.locator("button:visible")).to_have_count(0)


def test_markdown_has_the_figures_the_state_of_play_and_the_notes(page, host):
    text = download(open_screen(page, KEPT), "Markdown")
    assert text.startswith("# GM screen\n\n## Cards\n\n### Brannoc\n")
    assert "## At sea\n\n### Sea Wolf\n\nBrig\n\n- Cost: 30,000 SP\n" in text
    assert "- Structure now: 35\n\nOwes 200 SP in harbour dues.  \nThe mate is a spy.\n" in text
    assert "- Fatigue now: 4 (Exhausted)\n" in text
    assert f"[Open](<{host.url}gm-tools/ships-and-sailing/#storms>)" in text
