import pytest

from crux_site.pages.page import Page
from crux_site.plugin import build_site
from crux_site.problems import BuildError
from crux_site.publish.links import check_links
from tests.support.checkout import copy_pages, keep_only, replace_in


@pytest.fixture
def check(tmp_path):
    """Checks a site of two pages, given the HTML of one and the code of a calculator."""
    site, code = tmp_path / "site", tmp_path / "calculators"
    for folder in (site / "ships", site / "rulings", code):
        folder.mkdir(parents=True)
    (site / "rulings/index.html").write_text('<h2 id="crew"></h2><p id="café">', "utf-8")

    def check(html="", python="", is_note=False, left_out=()):
        (site / "ships/index.html").write_text(f"<article>{html}</article>", "utf-8")
        (code / "ship.py").write_text(python, "utf-8")
        ships = Page("ships.md", "ships/", "Ships", is_note=is_note)
        check_links(site, [ships, Page("rulings.md", "rulings/", "Rulings")], left_out, code)

    return check


@pytest.mark.parametrize(
    ("good", "bad", "fault"),
    [
        ('<a href="../rulings/">', '<a href="../ruling/">', "leads nowhere"),
        ('<a href="../rulings/?x=1#crew">', '<a href="../rulings/?x=1#crow">', "anchor"),
        ('<a href="../rulings/#caf%C3%A9">', '<a href="../rulings/#cafe">', "anchor"),
        ('<a id="here" href="#here">', '<a href="#here">', "anchor"),
        ('<a href="../rulings/index.html">', '<a href="/rulings/">', "leads nowhere"),
        ('<a href="./">', '<a href="../../rulings/">', "leads nowhere"),
        ('<img src="data:,">', '<img src="map.png">', "leads nowhere"),
        ('<a href="https://a.invalid/">', '<script src="https://a.invalid/">', "another site"),
        ('<a href="mailto:gm@a.invalid">', '<link href="//a.invalid/font">', "another site"),
        ('<p id="a"><p id="b">', '<p id="a"><p id="a">', "Two elements"),
    ],
)
def test_a_fault_is_reported_with_its_page(check, caplog, good, bad, fault):
    check(good)
    with pytest.raises(BuildError, match=rf"ships.md: .*{fault}"):
        check(bad)
    assert caplog.messages == []
    check(bad, is_note=True)
    assert [each for each in caplog.messages if "ships.md: " in each and fault in each]


def test_a_link_to_a_page_that_the_owner_left_out_is_only_a_warning(check, caplog):
    check('<a href="../plunder/#table">', left_out={"plunder/index.html"})
    assert "`plunder/index.html` is excluded, but ships.md links to it" in caplog.text


@pytest.mark.parametrize("cite", ['ruling("%s")', 'rule("rulings/#%s")', 'assumed("rulings/#%s")'])
def test_links_that_only_a_live_answer_shows_are_checked(check, cite):
    check(python=cite % "crew")
    with pytest.raises(BuildError, match=r"calculators/ship\.py:1: `rulings/#crow`"):
        check(python=cite % "crow")


def test_the_real_build_fails_and_lists_every_broken_link(tmp_path):
    project = keep_only(copy_pages(tmp_path), "gm-tools/plunder.md", "rulings.md")
    broken = "[a](gone.md) [b](../rulings.md#gone) Let the story"
    replace_in(project / "docs/gm-tools/plunder.md", "Let the story", broken)
    with pytest.raises(BuildError) as raised:
        build_site(tmp_path / "site", project)
    assert "`gone.md` leads nowhere" in str(raised.value)
    assert "rulings/#gone` names an anchor that is not there" in str(raised.value)
