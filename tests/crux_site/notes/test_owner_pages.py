"""One build of a checkout that its owner has made their own, in every way at once."""

import json
from types import SimpleNamespace
from urllib.parse import quote

import pytest
from bs4 import BeautifulSoup

from crux_site.plugin import build_site
from crux_site.problems import BuildError
from tests.support.checkout import copy_pages, keep_only, replace_in
from tests.support.logs import logged_warnings
from tests.support.owner_site import NOTES, write

SETTINGS = """
site_name: Tom's <Salt> & Steel
site_url: https://tom.invalid/salt/
extra_css: [assets/ours.css]
extra_javascript: [assets/javascripts/ours.js]
exclude_docs: |
  secrets.md
  core-game/luck.md
draft_docs: drafts/
hooks: [hook.py]
"""
MENU = """
  - Elsewhere:
      - Deeper:
          - Named in nav: places/deep/errata-1.2.md
      - The forum: https://forum.invalid/
  - secrets.md
"""
HOOK = """
from mkdocs.structure.files import File
def on_files(files, config):
    files.append(File.generated(config, "made.md", content="# Made by a plugin"))
def on_page_markdown(markdown, **_):
    return markdown.replace("Let the story", "Let the hook")
"""
EXTRAS = {
    "assets/ours.css": "p{}",
    "assets/javascripts/ours.js": "1",
    "assets/images/ours.png": "png",
    "secrets.md": "Hidden.",
    "drafts/soon.md": "Hidden.",
    "gm-tools/our-ships.md": "# Our ships",
}


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    project = copy_pages(tmp_path_factory.mktemp("project"))
    notes = {name.replace("index.md", "coast.md"): text for name, text in NOTES.items()}
    notes["spell-index.md"] = notes.pop("spell-coast.md")
    write(project / "docs", notes | EXTRAS)
    write(project, {"hook.py": HOOK})
    replace_in(project / "mkdocs.yml", "site_name: Crux Rules\n", SETTINGS)
    replace_in(project / "mkdocs.yml", "  - screen.md\n", f"  - screen.md{MENU}")
    with logged_warnings() as warnings:
        build_site(project / "site", project)
    site = project / "site"

    def page(address):
        return BeautifulSoup((site / address / "index.html").read_text("utf-8"), "html.parser")

    return SimpleNamespace(site=site, page=page, warnings=warnings)


@pytest.mark.parametrize(
    ("address", "title"),
    [
        ("coast", "The Salt Coast"),
        ("README", "About these notes"),
        ("House Rules", "House Rules"),
        ("règles", "Les règles"),
        ("spell-index", "Spell index"),
        ("sessions/session-2", "Session 2"),
        ("sessions/session-10", "1066"),
        ("places/deep/errata-1.2", "1.10"),
        ("gm-tools/our-ships", "Our ships"),
        ("made", "Made by a plugin"),
    ],
)
def test_any_page_is_titled_pinnable_in_the_menu_searched_and_kept_offline(built, address, title):
    page = built.page(address)
    assert [heading.text for heading in page.select("h1")] == [title]
    assert page.select_one(".page-head [data-pin]")
    assert page.select("article hr") == page.select(".footnote hr")
    assert built.page("").select_one(f'.menu a[href="{quote(address)}/"]')
    assert f'"{quote(address)}/"' in (built.site / "search.json").read_text("utf-8")
    assert f'"{quote(address)}/index.html"' in (built.site / "sw.js").read_text("utf-8")


def test_the_menu_follows_nav_and_then_folders(built):
    menu = built.page("").select_one(".menu")

    def section(title):
        (found,) = (each for each in menu.select("details") if each.summary.text.startswith(title))
        return [link.text for link in found.select("a")]

    assert section("Sessions") == ["Session 2", "1066"]
    assert section("Elsewhere") == ["Named in nav", "The forum"]
    assert section("GM Tools")[-1] == "Our ships"
    assert "secrets" not in str(menu)


def test_front_matter_is_read_as_it_was_meant(built):
    page = built.page("sessions/session-10")
    assert page.select_one(".summary").text == "Two lines."
    assert page.select_one(".aliases").text == "Also known as the big year"
    assert built.page("places/deep/errata-1.2").select_one(".summary").text == "Fixes."
    assert "title:" not in built.page("sessions/session-2").article.text


@pytest.mark.parametrize(
    "selector",
    [".footnote", ".tabbed-set", "details.tip", ".task-list-item", "del", ".warning table", "img"],
)
def test_materials_markdown_is_rendered(built, selector):
    assert built.page("coast").article.select(selector)


def test_what_is_hidden_excluded_or_a_draft_is_left_out(built):
    for name in ("secrets", "drafts", ".trash", "._page", "core-game/luck", "partials"):
        assert not (built.site / name).exists()


def test_the_owners_settings_and_files_are_kept(built):
    page = built.page("gm-tools/plunder")
    name = "Tom's <Salt> & Steel"
    assert page.select_one(".brand").text == f"{name} Fantasy Crux"
    assert built.page("").h1.text == name
    assert json.loads((built.site / "manifest.webmanifest").read_bytes())["name"] == name
    lost = BeautifulSoup((built.site / "404.html").read_text("utf-8"), "html.parser")
    assert lost.select_one("script")["data-name"] == name
    address = "https://tom.invalid/salt/gm-tools/plunder/"
    assert page.select_one("link[rel=canonical]")["href"] == address
    assert address in (built.site / "sitemap.xml").read_text("utf-8")
    assert page.select('link[href="../../assets/ours.css"]')
    assert page.select('script[src="../../assets/javascripts/ours.js"]')
    assert [file.name for file in (built.site / "assets/javascripts").iterdir()] == ["ours.js"]
    assert (built.site / "assets/images/ours.png").is_file()
    assert "Let the hook" in page.article.text


def test_an_owners_slips_are_warnings_that_name_the_page(built):
    about_luck = [each for each in built.warnings if "core-game/luck" in each]
    assert len(about_luck) == 2
    first, second = (each for each in built.warnings if each not in about_luck)
    assert first.startswith("Warning: sessions/session-2.md: Line 2 of the front matter")
    assert second == "Warning: coast.md: `gone.md` leads nowhere."


def test_the_book_alone_builds_without_a_warning(book, site):
    assert (book / "warnings.txt").read_text("utf-8") == ""
    assert not (site / "house-rules").exists()


def test_a_page_that_is_not_utf8_gets_one_line(tmp_path):
    notes = write(tmp_path / "notes", {"café.md": "Crème".encode("cp1252")})
    project = keep_only(copy_pages(tmp_path), "campaign/*")
    with pytest.raises(BuildError) as raised:
        build_site(tmp_path / "site", project, pages=notes)
    assert str(raised.value) == "campaign/café.md: This is not UTF-8 text. Save it as UTF-8."


def test_an_option_that_cannot_work_stops_the_build_with_one_sentence(tmp_path):
    project = copy_pages(tmp_path)
    replace_in(project / "mkdocs.yml", "strict:", "use_directory_urls: false\nstrict:")
    with pytest.raises(BuildError, match=r"^`use_directory_urls: false` cannot work here[^.]*\.$"):
        build_site(tmp_path / "site", project)
