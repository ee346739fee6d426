"""The GM screen's Markdown, published as a note, reads as it was typed."""

from tests.browser.steps.screen import brig, download, open_screen, record
from tests.support.rendering import render

TYPED = [
    "50%% off, or 100%%% <!-- not hidden --> <b>bold?</b>",
    "Tom & Jerry &amp; co owe $5 | ~10 ~~SP~~ ==now== *or* _else_ `x` C:\\new\\",
    "# One #tag [[Town]] ![[map.png]] [a](b) [^1] {=storm_chance} ^name",
    "- dash",
    "1) one",
    "> [!note]",
    "!!! note",
    "??? note",
    '=== "Tab"',
    ": colon",
    "---",
    "```",
    "https://example.org/a_b?c=1&d=2#e",
    "{: .odd }",
]
TITLE = "Night #3 %%at%% the <inn> {#x}"


def test_every_line_of_a_note_comes_back(page):
    open_screen(page, [record(TITLE, id="typed", kind="note", note="\n".join(TYPED)), brig()])
    published = render({"screen": download(page, "Markdown")})["screen"]
    title = published.find("h3", string=TITLE)
    assert title.find_next("p").text.split("\n") == TYPED
    assert published.text.count("\\") == "".join(TYPED).count("\\")
