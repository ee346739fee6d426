"""Small sites, from their sources to finished articles."""

import pytest
from bs4 import BeautifulSoup
from markdown import markdown

from crux_site.content import finish_articles, read_sources
from crux_site.problems import BuildError


def source(title, body="", game="fantasy-crux", extra=None):
    extra = extra or f"aliases: [{title} too]"
    return f"---\ntitle: {title}\nsummary: A line.\ngame: {game}\n{extra}\n---\n\n{body}\n"


@pytest.fixture
def build(tmp_path):
    def build(**sources):
        for name, text in sources.items():
            (tmp_path / f"{name}.md").write_text(text, "utf-8")
        pages, expanded = read_sources(tmp_path, [])
        html = {
            path: markdown(text, extensions=["attr_list", "tables"])
            for path, text in expanded.items()
        }
        articles = finish_articles(pages, html)
        return {path[:-3]: BeautifulSoup(text, "html.parser") for path, text in articles.items()}

    return build


def test_every_problem_is_listed_by_file(build):
    with pytest.raises(BuildError) as raised:
        build(
            bare="No front matter.",
            broken="---\ntitle: [\n---\n",
            muddled="---\ntitle: 3\ngame: chess\naliases: loot\ncolour: red\n---\n",
            nameless=source("Nameless", extra="aliases: []"),
            odd=source("Odd", "Text.\n\n```crux\ntabel: plunder\n```\n\n```crux\ntable: nope\n```"),
        )
    expected = [
        *("bare.md:", "needs front matter", "broken.md:", "not valid YAML"),
        *("muddled.md:", "`colour`", "`title`", "`summary`", "`game`", "`aliases`"),
        *("nameless.md:", "at least one of `aliases`"),
        *("odd.md:", "line 10: `tabel` is not a directive", "line 14: There is no table called"),
    ]
    lines = str(raised.value).splitlines()[1:]
    assert len(lines) == len(expected)
    assert [part for part, line in zip(expected, lines, strict=True) if part not in line] == []


@pytest.mark.parametrize("extra", ["aliases: [LOOT]", "aliases: [plunder]"])
def test_a_repeated_alias_or_title_fails_the_build(build, extra):
    with pytest.raises(BuildError, match=r"is already the \w+ of first\.md"):
        build(first=source("Plunder", extra="aliases: [loot]"), second=source("Other", extra=extra))


def test_a_section_alias_needs_its_heading(build):
    with pytest.raises(BuildError, match="`rout`, but no heading"):
        build(page=source("War", extra="aliases: [battle]\nsection_aliases: {rout: [panic]}"))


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
