"""Notes read as they do in Obsidian."""

import re

import pytest

from crux_site.markdown.anchors import anchor_for
from crux_site.notes.embeds import MOST_EMBEDS
from crux_site.notes.names import Target
from crux_site.notes.source import read_source
from tests.support.rendering import render

TOWN = """---
aliases: [Port]
---
Top.

## Gate

Guards. ^guards

### Key

Iron, from [[#Market]].[^1]

## Market

### Key

- Fish ^fish
- Rope

^stalls

[^1]: Rusty.
"""
NOTES = {
    "places/Town": TOWN,
    "old/deep/Town": "Ruins.",
    "Luck": "Our own.",
    "Cafe\u0301": "Coffee.",
    "rules/luck": "---\ntitle: Luck\ngame: core-game\n---",
    "rules/mass": "---\ntitle: Mass Combat\ngame: fantasy-crux\naliases: [war]\n---\n## Rout {#r}",
}
FILES = [Target(f"art/{name}", f"art/{name}") for name in ("map.png", "a.mp3", "b.mp4", "c.pdf")]


def note(text, path="note"):
    return render(NOTES | {path: text}, others=FILES)[path]


def html(text):
    return re.sub(r"\s*\n\s*", "", str(note(text)))


@pytest.mark.parametrize(
    ("written", "words", "address"),
    [
        ("[[Town]]", "Town", "places/Town/"),
        ("[[ tOWN.md ]]", "tOWN", "places/Town/"),
        ("[[Town|the *town*]]", "the town", "places/Town/"),
        ("[[deep/Town]]", "Town", "old/deep/Town/"),
        ("[[port]]", "port", "places/Town/"),
        ("[[Town#gate]]", "Town > gate", "places/Town/#gate"),
        ("[[Town#Market#Key|key]]", "key", "places/Town/#key_1"),
        ("[[Town#^guards]]", "Town", "places/Town/#%5Eguards"),
        ("[[Café]]", "Café", "Cafe\u0301/"),
        ("[[Mass Combat#Rout]]", "Mass Combat > Rout", "rules/mass/#r"),
        ("[[War]]", "War", "rules/mass/"),
        ("[[Luck]]", "Luck", "Luck/"),
        ("[[c.pdf#page=3]]", "c.pdf", "art/c.pdf#page=3"),
        ("![[c.pdf]]", "c.pdf", "art/c.pdf"),
        ("[gate](Town.md#Gate)", "gate", "places/Town/#gate"),
        ("| a | b |\n|-|-|\n| [[Town|x]] | `|` |", "x", "places/Town/"),
        ("a | b\n-|-\n[[Town\\|x]] | c", "x", "places/Town/"),
        ("> [!tip] See [[Town]]", "Town", "places/Town/"),
    ],
)
def test_a_link_is_found_by_name(written, words, address):
    (link,) = note(written).select("a")
    assert (link.text, link["href"]) == (words, f"../{address}")


def test_a_note_in_the_same_folder_comes_first():
    assert note("[[Town]]", "old/deep/note").a["href"] == "../../../old/deep/Town/"


def test_links_that_lead_nowhere_are_plain_text_and_one_short_warning(caplog):
    text = "[[Gone|went]] ![[gone.png|20]] " + " ".join(f"[[N{number}]]" for number in range(99))
    assert html(text).startswith("<p>went gone.png N0 N1 ")
    (warning,) = caplog.messages
    assert warning.splitlines()[11:] == ["  and 91 other names"]


@pytest.mark.parametrize(
    ("written", "selector"),
    [
        ("![[map.png]]", 'img[src="../art/map.png"][alt="map.png"]:not([width])'),
        ("![[MAP.png|300]]", 'img[width="300"]:not([height])'),
        ("![[map.png#wide|The coast|30x20]]", 'img[width="30"][height="20"][alt="The coast"]'),
        ("![The coast|30](map.png)", 'img[src="../art/map.png"][width="30"][alt="The coast"]'),
        ("![[a.mp3]]", 'audio[controls][src="../art/a.mp3"]'),
        ("![](a.mp3)", 'audio[controls][src="../art/a.mp3"]'),
        ("![[b.mp4]]", 'video[controls][src="../art/b.mp4"]'),
        ("> [!WARNING] Mind\n> it", "div.admonition.warning > .admonition-title + p"),
        ("Text\n> [!hint]\n> - a\n>   - b", "p + .admonition.tip li li"),
        ("> [!faq]- Why?\n> So.", "details.question:not([open]) > summary + p"),
        ("> [!menu|wide]+\n> So.", 'details[class="note"][open]'),
        ("> [!note]\n> > [!bug]\n> > a", ".note > .bug"),
        ("Text\n| a | b |\n|-|-|\n| c | d |\nMore", "p + * td"),
        ("###### Bio\n |\n ---|---|\n**Race** | Elf |", "td + td"),
        ("- a\n\t> [!note]\n\t> b\n- c", "li:has(.note) + li"),
        ("- a\n\t1. b\n\t- c\n- d", "li:has(ol):has(ul) + li"),
        ("1. a\n\t- b\n\n\tc\n2. d", "ol > li:has(ul) + li"),
        (f"---\nicon: {'a' * 300}\n---\nb", "p"),
        ("- [ ] a\n\t- [x] b", "li li [checked]"),
        ("!!! note\n    Text\n    - a\n      - b", ".note > p + ul li li"),
        ("1. a\n   ```\n   b\n   ```\n2. c", "ol > li:first-child pre"),
        ("See https://example.org/a_b.", 'a[href="https://example.org/a_b"]'),
        ("a\n{: .lead }", "p.lead:not(:has(br))"),
        ("## The [[Town]]", "h2#the-town > a"),
    ],
)
def test_it_is_drawn(written, selector):
    assert note(written).select(selector)


NESTED = "<ul><li>a<ul><li>b<ul><li>c</li></ul></li></ul></li><li>d</li></ul>"


@pytest.mark.parametrize(
    ("written", "expected"),
    [
        *((f"- a\n{by}- b\n{by * 2}- c\n- d", NESTED) for by in ("  ", "   ", "    ", "\t")),
        ("Loot:\n- a\n- b", "<p>Loot:</p><ul><li>a</li><li>b</li></ul>"),
        ("Do:\n1) a\n   - b\n2) c", "<p>Do:</p><ol><li>a<ul><li>b</li></ul></li><li>c</li></ol>"),
        ("1. a\n- b", "<ol><li>a</li></ol><ul><li>b</li></ul>"),
        ("- a\n\n  b\n\nc", "<ul><li><p>a</p><p>b</p></li></ul><p>c</p>"),
        ("- a\n  b\n- c", "<ul><li>a<br/>b</li><li>c</li></ul>"),
        ("- a\n---\nb", "<ul><li>a</li></ul><hr/><p>b</p>"),
        ("It was\n1984. Then", "<p>It was<br/>1984. Then</p>"),
        ("`[[Town]]` \\[[Town]]", "<p><code>[[Town]]</code> [[Town]]</p>"),
        ("C:\\Users \\& \\<b\\> \\$5", "<p>C:\\Users &amp; &lt;b&gt; $5</p>"),
        ("#3 and a#b", "<p>#3 and a#b</p>"),
    ],
)
def test_text_and_lists_are_laid_out_as_they_look(written, expected):
    assert html(written) == expected


def test_a_tag_is_no_heading_and_opens_search():
    page = note("#quest/main and #город, `#code`\n\n## Head { #id }")
    assert [heading["id"] for heading in page.select("h1, h2")] == ["id"]
    assert [tag.text for tag in page.select("a.tag")] == ["#quest/main", "#город"]
    assert page.a["href"] == "?q=%23quest/main"


@pytest.mark.parametrize(
    ("written", "words"),
    [
        ("![[Luck]]", "Our own. Luck"),
        ("![](Luck.md)", "Our own. Luck"),
        ("Before ![[Luck]] after", "Before Our own. Luck after"),
        ("![[Town#Gate]]", "Gate Guards. Key Iron, from Market . 1 Town > Gate"),
        ("![[Town#Market#Key]]", "Key Fish Rope Town > Market > Key"),
        ("![[Town#^guards]]", "Guards. Town"),
        ("![[Town#^fish]]", "Fish Town"),
        ("![[Town#^stalls]]", "Fish Rope Town"),
    ],
)
def test_a_note_a_section_or_a_block_is_embedded(written, words):
    page = note(written)
    assert page.get_text(" ", strip=True) == words
    assert page.select(".embed")
    assert not page.select("p .embed, p:empty")


def test_an_embeds_links_lead_where_they_did_and_its_ids_are_its_own():
    page = note("![[Town]]\n![[Town]]\n\n## Gate")
    ids = [each["id"] for each in page.select("[id]")]
    assert len(ids) == len(set(ids))
    assert page.find("a", string="Market")["href"] == "../places/Town/#market"


def test_a_loop_of_embeds_ends_in_a_link():
    page = render({"a": "A ![[b]]", "b": "B ![[a]] ![[b]]"})["a"]
    assert page.get_text(" ", strip=True) == "A B a b b"


def test_embeds_that_multiply_are_cut_short():
    notes = {f"n{number}": f"![[n{number + 1}]]\n\n" * 7 for number in range(3)} | {"n3": "End."}
    assert len(render(notes)["n0"].select(".embed")) == MOST_EMBEDS


@pytest.mark.parametrize(
    ("heading", "anchor"),
    [
        ("Город Дыма!", "город-дыма"),
        ("東の門", "東の門"),
        ("नगर द्वार", "नगर-द्वार"),
        ("Größe", "größe"),
        ("⚔️ Café – Bar", "cafe-bar"),
    ],
)
def test_an_anchor_is_made_from_a_heading_in_any_script(heading, anchor):
    assert anchor_for(heading) == anchor


def test_a_link_to_an_accented_heading_lands():
    assert note("[a](#café)\n\n## Café").a["href"] == "#cafe"


@pytest.mark.parametrize(
    ("line", "title"),
    [
        ("Night #3 at the inn", "Night #3 at the inn"),
        ('"Night #3" #x', "Night #3"),
        ("#1 fan # a comment", "#1 fan"),
        ("Night # a comment", "Night"),
    ],
)
def test_a_title_keeps_its_number(line, title):
    source = read_source(f"---\ntitle: {line}\n---\n")
    assert (source.meta["title"], source.warnings) == (title, [])


def test_any_other_hash_in_a_title_gets_a_warning_with_its_line():
    (warning,) = read_source("---\nid: a #b\ntitle: Night #three\n---\n").warnings
    assert warning.startswith("Line 3 is read only as far as its #, so `#three` is lost.")
