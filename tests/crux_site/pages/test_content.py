"""Small sites, from their sources to finished articles."""

from textwrap import indent

import pytest

from crux_site.problems import BuildError
from tests.support.rendering import render


def source(title, body="", game="fantasy-crux", extra=None):
    extra = extra or f"aliases: [{title} too]"
    return f"---\ntitle: {title}\nsummary: A line.\ngame: {game}\n{extra}\n---\n\n{body}\n"


@pytest.fixture
def build():
    return lambda **sources: render(sources)


def test_every_problem_is_listed_with_its_file_and_line(build):
    body = (
        "Text.\n\n```crux\ntabel: plunder\n```\n\n!!! note\n\n    ```crux\n    table: nope\n    ```"
    )
    with pytest.raises(BuildError) as raised:
        build(odd=source("Odd", body), note="One.\n\nCosts {=no_such_thing} SP.")
    expected = [
        "There are 3 problems.",
        "note.md:3: There is no value called `no_such_thing`",
        "odd.md:10: `tabel` is not a directive",
        "odd.md:16: There is no table called `nope`",
    ]
    lines = str(raised.value).splitlines()
    assert [line[: len(start)] for start, line in zip(expected, lines, strict=True)] == expected


@pytest.mark.parametrize(
    ("opening", "margin", "within"),
    [("!!! note\n", "    ", ".admonition"), ("- Ships\n", "    ", "li"), ("", "> ", "blockquote")],
)
def test_a_directive_works_wherever_markdown_does(build, opening, margin, within):
    fences = "```crux\ntable: ship-types\n```\n\n```crux\nshortcuts: [page]\n```"
    page = build(page=f"{opening}\n{indent(fences, margin, bool)}")["page"]
    assert page.select_one(f"{within} table td").text == "Sloop"
    assert page.select_one(f"{within} .page-links a")["href"] == "../page/"
    assert page.select("pre") == []


def test_a_directive_or_value_shown_as_code_is_left_alone(build):
    page = build(page="````\n```crux\ntable: nope\n```\n````\n\n`{=nope}` and \\{=nope}")["page"]
    assert page.text.split() == ["```crux", "table:", "nope", "```", "{=nope}", "and", "{=nope}"]


def test_a_section_alias_without_its_heading_is_pointed_out(build, caplog):
    build(page=source("War", extra="aliases: [battle]\nsection_aliases: {rout: [panic]}"))
    assert "page.md: `section_aliases` names `rout`, but no heading" in caplog.text


def test_an_example_with_bad_inputs_fails_the_build(build):
    with pytest.raises(BuildError, match="masts"):
        build(page=source("Ships", "```crux\ntry: ship\nlabel: Go\ninputs: {masts: 9}\n```"))


def test_a_table_comes_from_the_rules(build):
    page = build(page=source("Ships", "```crux\ntable: ship-types\n```"))["page"]
    brig = [cell.get_text() for cell in page.select(".table-box tbody tr")[1].select("td")]
    assert brig == ["Brig", "2", "20", "15,000", "none", "5", "40", "15"]


def test_dice_become_buttons_but_a_duration_does_not(build):
    text = "2D6, +1D4, 1D6+1, 1D6 × 1,000 SP, 3D6 drop lowest +6, D100, [I1, D4, M5], `5D20`"
    buttons = build(page=source("Dice", text))["page"].select("[data-dice]")
    rolls = ["2D6", "+1D4", "1D6+1", "1D6 × 1,000", "3D6 drop lowest +6", "D100"]
    assert [button["data-dice"] for button in buttons] == rolls


def test_a_term_is_linked_once_a_section_to_its_own_game(build):
    terms = "## Power Points {#pp}\n\nFuel.\n\n## Tell {#tell}\n\nA sign."
    glossary = "layout: glossary\nsection_aliases: {pp: [PP]}"
    body = (
        "Spend PP, then Power Points. Tell the GM.\n\n## Next {#next}\n\nIts Tell costs PP & <PP."
    )
    pages = build(
        terms=source("Terms", terms, extra=glossary),
        rule=source("Rule", body),
        other=source("Other", body, game="core-game"),
    )
    links = [(link.get_text(), link["href"]) for link in pages["rule"].select("[data-term]")]
    assert links == [("PP", "../terms/#pp"), ("Tell", "../terms/#tell"), ("PP", "../terms/#pp")]
    assert "Its Tell costs PP & <PP." in pages["rule"].get_text()
    assert pages["other"].select("[data-term]") == []


def test_a_term_with_two_meanings_links_only_where_it_has_the_glossarys(build):
    rule = "See [Magic](../magic/#dials)."
    terms = f"## Range {{#range}}\n\n{rule}\n\n## Intensity {{#intensity}}\n\n{rule}"
    pages = build(
        terms=source("Terms", terms, extra="layout: glossary"),
        magic=source("Magic", "## Dials {#dials}\n\nSet the Range."),
        bows=source("Bows", "Mind the weapon's Range.\n\nAdd a spell's Intensity and Range."),
    )
    linked = {
        name: [link.parent.get_text() for link in page.select("[data-term][href$=range]")]
        for name, page in pages.items()
    }
    assert linked["magic"] == ["Set the Range."]
    assert linked["bows"] == ["Add a spell's Intensity and Range."]
