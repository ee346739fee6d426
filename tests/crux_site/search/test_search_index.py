import json

import pytest

from calculators.questions.declared import WITH_PHRASES, phrases_of
from crux_rules.crux.characters.talents import TALENTS
from crux_rules.crux.creatures.table import CREATURES
from crux_site.pages.page import Page
from crux_site.search import INDEX, write_search_index
from tests.support.own_pages import address_of


def page(path, title, game="fantasy-crux", **more):
    return Page(path, address_of(path), title, "A summary.", game, **more)


@pytest.fixture
def index_of(tmp_path):
    def index_of(*written):
        pages = {each.path: each for each, _ in written}
        write_search_index(tmp_path, pages, {each.path: html for each, html in written})
        index = json.loads((tmp_path / INDEX).read_bytes())
        sections = {each["address"]: each for each in index["sections"] if each["address"]}
        return index | {"sections": sections}

    return index_of


def test_a_page_is_cut_at_its_headings(index_of):
    ships = page("ships.md", "Ships", aliases=["boats"], section_aliases={"ram": ["ramming"]})
    html = """<p>Opening.</p>
        <div class="pinnable"><h3 id="ram">Ram</h3><button class="pin">Pin</button></div>
        <p class="aliases">Also known as ramming</p>
        <ul><li><p><strong>Free attempt.</strong> Roll <button>1D6</button>.</p></li></ul>
        <div class="admonition example"><p><strong>Brig</strong> rams.</p></div>"""
    top, ram = index_of((ships, html))["sections"].values()
    assert (top["aliases"], top["lines"]) == (["boats"], ["A summary.", "Opening."])
    assert (ram["address"], ram["heading"], ram["aliases"]) == ("ships/#ram", "Ram", ["ramming"])
    assert ram["lines"] == ["Free attempt. Roll 1D6."]
    assert (ram["terms"], ram["examples"]) == (["Free attempt"], ["Brig rams."])


def test_a_section_has_what_it_is_asked_as_and_nothing_empty(index_of):
    asked = {"top": ["put to sea"], "ram": ["crash into"]}
    ships = page("ships.md", "Ships", asked_as=asked), '<h2 id="ram">Ram</h2>'
    top, ram = index_of(ships)["sections"].values()
    assert (top["asked"], ram["asked"]) == (["put to sea"], ["crash into"])
    assert "aliases" not in ram


def test_creatures_and_talents_are_kinds_of_their_own(site):
    sections = json.loads((site / INDEX).read_bytes())["sections"]
    for kind, names in (("creature", CREATURES), ("talent", TALENTS)):
        found = [each["heading"] for each in sections if each["kind"] == kind]
        assert {heading.removesuffix(" Talent") for heading in found} == set(names)


def test_a_row_names_its_first_cell_and_carries_its_columns(index_of):
    html = """<table><thead><tr><th>Type</th><th>Masts</th><th>Crew</th></tr></thead>
        <tr><td>Sloop</td><td>1</td><td>10</td></tr><tr><td>2</td><td>2</td><td>20</td></tr>
        <tr><td>Sailing</td><td>3</td><td>30</td></tr></table>"""
    top = index_of((page("ships.md", "Ships and Sailing"), html))["sections"]["ships/"]
    assert top["lines"][1:3] == ["Sloop: Masts 1 · Crew 10.", "Type 2: Masts 2 · Crew 20."]
    assert top["terms"] == ["Sloop"]


def test_a_glossary_lends_each_term_to_its_rule(index_of):
    forms = {"level": ["MWL", "STR"]}
    glossary = page("glossary/crux.md", "Glossary", layout="glossary", section_aliases=forms)
    entry = """<h2 id="level">Major Wound Level</h2>
        <p>Half your <a href="#hp">HP</a>. See <a href="../../body/#wounds">Body</a>.</p>"""
    index = index_of((page("body.md", "Body"), '<h2 id="wounds">Wounds</h2>'), (glossary, entry))
    assert index["sections"]["body/#wounds"]["defines"] == ["Major Wound Level", "MWL", "STR"]
    assert index["abbreviations"] == {"MWL": "Major Wound Level"}


def test_a_ruling_belongs_to_the_game_that_it_is_filed_under(index_of):
    html = """<h2 id="crux">Fantasy Crux: ships</h2>
        <h3 id="cargo" data-game="fantasy-crux">Cargo</h3><p>One.</p>
        <h2 id="core">The Core Game</h2>
        <h3 id="swap" data-game="core-game">Swapping</h3><p>Two.</p>"""
    sections = index_of((page("rulings.md", "Rulings", "site"), html))["sections"]
    assert {address: each["game"] for address, each in sections.items()} == {
        "rulings/": "site",
        "rulings/#cargo": "fantasy-crux",
        "rulings/#swap": "core-game",
    }


def test_calculators_and_lists_of_links_are_not_body_text(site):
    sections = json.loads((site / INDEX).read_bytes())["sections"]
    text = {each["address"]: " ".join(each["lines"]) for each in sections}
    for address, shown in [
        ("calculators/ship/", "This is a worked example"),
        ("glossary/a-z/", "Scaled Hide"),
        ("gm-tools/", "Mass Combat"),
    ]:
        assert shown in (site / address / "index.html").read_text("utf-8")
        assert shown not in " ".join(text[each] for each in text if each.split("#")[0] == address)


def test_every_section_is_an_anchor_in_the_site_and_the_index_is_kept_offline(site):
    sections = json.loads((site / INDEX).read_bytes())["sections"]
    assert len(sections) > 100
    for section in sections:
        address, _, anchor = section["address"].partition("#")
        html = (site / address / "index.html").read_text("utf-8")
        assert f'id="{anchor or "top-of-page"}"' in html
    assert f'"url":"{INDEX}"' in (site / "sw.js").read_text("utf-8")


def test_the_real_glossaries_lend_their_terms(site):
    sections = json.loads((site / INDEX).read_bytes())["sections"]
    defines = {each["address"]: each.get("defines") for each in sections}
    assert "Critical" in defines["basics/tests/#grades"]
    assert "Critical" in defines["core-game/skill-roll/#results"]


def test_every_phrase_names_a_section_as_its_rule(site):
    addresses = {each["address"] for each in json.loads((site / INDEX).read_bytes())["sections"]}
    rules = {phrase.rule for name in WITH_PHRASES for phrase in phrases_of(name)}
    assert rules
    assert rules <= addresses - {""}


def test_text_is_found_wherever_an_owner_puts_it(index_of):
    html = """<h1 id="notes">Notes</h1>Bare.<div>Raw <b>bold</b>, on.<p>Inner.</p>After<br>it.</div>
        <details><summary>Secret</summary>Folded.<h5 id="größe">Deep</h5><p>Down.</p></details>
        <div class="tabbed-set"><div><label>One</label><label>Two</label></div><p>Tabbed.</p></div>
        <dl><dt>Term</dt><dd>Meaning.</dd></dl><table><tr></tr><tr><td>Cell</td></tr></table>
        <h6>No id</h6><!-- Not this. --><script>nor(this)</script><h2 id="empty">Only a name</h2>"""
    notes = Page("notes.md", "notes/", "Notes", is_note=True)
    sections = index_of((notes, html))["sections"]
    assert {address: each["lines"] for address, each in sections.items()} == {
        "notes/": ["Bare.", "Raw bold, on.", "Inner.", "After", "it.", "Secret", "Folded."],
        "notes/#größe": ["Down.", "One", "Two", "Tabbed.", "Term", "Meaning.", "Cell", "No id"],
        "notes/#empty": [],
    }
