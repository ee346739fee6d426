"""An Obsidian vault, built from a folder of its own and from docs/."""

import gzip
import json

import pytest
import yaml
from bs4 import BeautifulSoup

from crux_site.assets.tools import CHECKOUT
from crux_site.plugin import build_site
from crux_site.publish.offline import LARGEST_SAVED, MOST_SAVED, write_service_worker
from tests.support.checkout import contents, copy_pages, keep_only, replace_in
from tests.support.logs import logged_warnings
from tests.support.owner_site import write
from tests.support.vault import SECRET, VAULT, built_vault

SETTINGS = """site_url: https://karth.invalid/
hooks: [hook.py]
draft_docs: Drafts/
extra_css: [ours.css]
strict:"""
HOOK = """
from mkdocs.structure.files import File
def on_files(files, config):
    names = " ".join(file.src_uri for file in files.documentation_pages())
    files.append(File.generated(config, "Places/All.md", content=names + " %%xyzzy%%"))
"""
IN_DOCS = {
    "Drafts/Xyzzy draft.md": "![[xyzzy-draft.png]] ![[paper.png]] ours.css",
    "xyzzy-draft.png": "xyzzy",
    "ours.css": "body { background: url('paper.png') }",
    "paper.png": "paper",
    "Places/Rule.md": "---\ngame: fantasy-crux\n---\n[One](../GM/Xyzzy%20Plot.md) %%xyzzy%%",
    "Places/Embeds a draft.md": "![[Xyzzy draft]]",
    "Places/README.md": "---\npublish: no\n---\nxyzzy",
    "Places/index.md": "Places.",
}


@pytest.fixture(scope="module")
def vault(tmp_path_factory):
    return built_vault(tmp_path_factory)


@pytest.fixture(scope="module")
def in_docs(tmp_path_factory):
    project = copy_pages(tmp_path_factory.mktemp("project"))
    keep_only(project, "Places/*", "People/*", "Sessions/*", "GM/**", "Drafts/*", "gm-tools/mass-*")
    write(project / "docs", VAULT | IN_DOCS)
    write(project, {"hook.py": HOOK})
    replace_in(project / "mkdocs.yml", "strict:", SETTINGS)
    replace_in(project / "mkdocs.yml", "  - screen.md\n", "  - Xyzzy: [Xyzzy: GM/Xyzzy Plot.md]\n")
    with logged_warnings():
        build_site(project / "site", project)
    return project


def article(vault, address):
    html = (vault / "site/campaign" / address / "index.html").read_text("utf-8")
    return BeautifulSoup(html, "html.parser").article


def offline_list(site):
    listing = (site / "sw.js").read_text("utf-8").split(";\n")[0].partition("=")[2]
    return {file["url"]: file.get("owners") for file in json.loads(listing)}


@pytest.mark.parametrize("build", ["vault", "in_docs"])
def test_no_built_byte_or_name_has_a_secret(request, build):
    files = contents(request.getfixturevalue(build) / "site")
    assert any(b"keeps the peace" in content for content in files.values())
    for name, content in files.items():
        content = gzip.decompress(content) if name.endswith(".gz") else content
        before, secret, _ = (name.encode() + content).lower().partition(SECRET.encode())
        assert not secret, (name, before[-80:])


def test_a_file_stays_if_anything_published_uses_it_or_nothing_hidden_names_it(vault, in_docs):
    files = sorted(file.name for file in (vault / "site/campaign/Files").iterdir())
    assert files == ["Tom's (unused) handout.txt", "ballad.wav", "bell.wav", "map.png"]
    for name in ("ours.css", "paper.png", "sitemap.xml.gz", "Places/All/index.html"):
        assert (in_docs / "site" / name).is_file()


def test_the_build_says_what_it_left_out_and_lists_bad_links_once(vault):
    night = "campaign/Sessions/Night"
    assert (vault / "warnings.txt").read_text("utf-8").splitlines() == [
        f"Warning: {night} 4.md: The comment on line 11 is never closed, "
        "so it hides all that follows.",
        "Warning: These links lead nowhere:",
        f"  `Karth#Xyzzy cellar` in {night} 3.md",
        f"  `Nowhere` in {night} 3.md",
        "Warning: These links are to what is left out, and only their words show:",
        f"  `campaign/GM/Xyzzy Plot.md` in {night} 3.md",
        f"  `campaign/GM/Xyzzy lair/Old Tam.md` in {night} 3.md",
        "Left out 3 notes and 9 files.",
        "The offline copy saves 1 file only when opened or asked for. It takes files of up to "
        "2 MB, and 20 MB of them in all.",
    ]


def test_links_lead_to_notes_sections_and_rules(vault):
    night = article(vault, "Sessions/Night 3")
    assert night.h1.text == "Night #3 at the inn"
    assert [(link.text, link["href"]) for link in night.p.select("a")] == [
        ("karth", "../../../campaign/Places/Karth/"),
        ("The Salt Port", "../../../campaign/Places/Karth/"),
        ("Karth > Gate", "../../../campaign/Places/Karth/#gate"),
        ("Mass Combat", "../../../gm-tools/mass-combat/"),
        ("Karth", "../../../campaign/Places/Karth/"),
    ]
    words = "Nowhere is next. We heard of a plot, a plan, a scheme and a ruse. One two three."
    assert f"{words} Ask Old Tam about Karth." in " ".join(night.p.text.split())


def test_what_surrounds_a_secret_is_kept(vault):
    karth = article(vault, "Places/Karth")
    assert karth.select_one(".summary").text == "A port on the grey sea."
    assert "The mayor  keeps the peace." in karth.text
    assert karth.code.text == "%%this%%"
    assert [row.td.text for row in karth.select("tbody tr")] == ["The mayor", "Pike"]
    assert "Or a bottle." in karth.text


def test_opening_lines_with_colons_show_and_anchors_are_in_any_script(vault):
    night = article(vault, "Sessions/Night 4")
    assert list(night.p.stripped_strings) == ["Date: 3 Frostmoon", "Place: Karth"]
    assert night.h2["id"] == "город"
    assert night.find("a", string="Туда")["href"] == "#город"
    assert night.img["src"] == "../../../campaign/Files/map.png"


def test_other_tools_keys_are_ignored(vault):
    odd = article(vault, "Odd keys")
    assert odd.text.split() == ["Odd", "keys", "ABC", "A", "B", "C"]


def test_search_has_both_kinds_of_tag(vault):
    sections = json.loads((vault / "site/search.json").read_bytes())["sections"]
    text = " ".join(line for each in sections if each["title"] == "Karth" for line in each["lines"])
    assert "#smugglers" in text
    assert "#harbourtown" in text


def test_the_offline_list_tells_the_owners_files_from_the_rules(vault, in_docs):
    files = offline_list(vault / "site")
    assert files["gm-tools/plunder/index.html"] is files["search.json"] is None
    assert (
        files["campaign/Places/Karth/index.html"] == files["campaign/Files/bell.wav"] == "at-once"
    )
    assert files["campaign/Files/ballad.wav"] == "on-request"
    assert (in_docs / "site/_redirects").is_file()
    assert "_redirects" not in offline_list(in_docs / "site")


def test_many_files_under_the_limit_are_not_all_downloaded_but_a_long_note_is(tmp_path):
    fit = MOST_SAVED // LARGEST_SAVED
    files = {f"{number:02}.jpg": bytes(LARGEST_SAVED) for number in range(fit + 2)}
    files["long/index.html"] = bytes(LARGEST_SAVED + 1)
    write_service_worker(write(tmp_path, files | {"sw.js": ""}), files, authoring=False)
    later = [name for name, when in offline_list(tmp_path).items() if when == "on-request"]
    assert later == [f"{fit}.jpg", f"{fit + 1}.jpg"]


def test_a_push_cancels_the_whole_of_an_earlier_run():
    workflow = yaml.safe_load((CHECKOUT / ".github/workflows/pages.yml").read_bytes())
    assert "github.ref" in workflow["concurrency"]["group"]
    assert workflow["concurrency"]["cancel-in-progress"] is True
