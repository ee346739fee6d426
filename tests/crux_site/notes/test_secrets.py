"""What a note hides. X marks what must go."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from crux_site.notes.left_out import is_raw_note, named_in
from crux_site.notes.source import read_source
from tests.support.rendering import render


@pytest.mark.parametrize(
    ("written", "shown"),
    [
        ("a %%X%% b <!-- X --> c", "a  b  c"),
        ("a\n%%\nX\n\n# X\n%%\nb", "a\nb"),
        ("a %%X\n\nX%% b", "a  b"),
        ("a\n<!--\nX\n\nX\n-->\nb", "a\nb"),
        ("- a\n- %%X%%\n> b\n> %%X%%\n> c", "- a\n> b\n> c"),
        ("a\r\n%%\r\nX\r\n%%\r\nb\rc", "a\nb\nc"),
        ("50%%%X%% b", "50 b"),
        ("a C:\\%%X%% b", "a C:\\ b"),
        # Never closed.
        ("a %%X\n\nX", "a "),
        ("a <!-- X\n\nX", "a "),
        ("a %%X\nX %%X%% X", "a "),
        ("a %%X X %%X%% X", "a "),
        ("a %%X%%\nb %%X", "a \nb "),
        # One inside another.
        ("%%\nX %%X%% X\n%%\nb", "b"),
        ("%%\nX `%%` X\n%%\nb", "b"),
        ("a <!-- X <!-- X --> X --> b", "a  b"),
        ("a <!-- X <!-- X --> b", "a  b"),
        ("a <!-- X %% X --> b %%X%% c", "a  b  c"),
        ("a %% X <!-- X %% b", "a  b"),
        # What only looks like code.
        ("it`s\n%%X%%\nGM`s", "it`s\nGM`s"),
        ("\\`a %%X%% b`", "\\`a  b`"),
        ("```\na %%X%%", "```\na "),
        ("%%\n```\n%%\na %%X%%\n```\nb\n```", "a \n```\nb\n```"),
        ("> ```\n> a\n\nb %%X%%\n\n```\nc\n```", "> ```\n> a\n\nb \n\n```\nc\n```"),
        ("- ```\n  a\n  ```\n  b %%X%%\n  ```\n  ```", "- ```\n  a\n  ```\n  b \n  ```\n  ```"),
        ("- a\n\n      b %%X%%", "- a\n\n      b "),
        ("a\n\tb %%X%%", "a\n\tb "),
        ("!!! note\n\n    a\n\n    b %%X%%", "!!! note\n\n    a\n\n    b "),
        ('=== "Tab"\n\n    a %%X%%', '=== "Tab"\n\n    a '),
        ("[^1]: a\n\n    b %%X%%", "[^1]: a\n\n    b "),
        ("<div>\nz\n\nz\n\n    a %%X%%\n\n</div>", "<div>\nz\n\nz\n\n    a \n\n</div>"),
        ("```ad-note\na %%X%%\n```", "```ad-note\na \n```"),
        ("```crux\nsays: a %%X%%\n```", "```crux\nsays: a \n```"),
    ],
)
def test_comments_are_taken_out(written, shown):
    assert read_source(written).body == shown


@pytest.mark.parametrize(
    "written",
    [
        "`%%a%%` and ``<!-- ` -->``",
        "```\n%%a\n\n<!-- b\n```\nc",
        "~~~md\n```\n%%\n```\n~~~",
        "> [!note]\n> ```\n> %%a%%\n> ```",
        "- a\n\t```\n\t%%a%%\n\t```",
        "!!! note\n    ```\n    %%a%%\n    ```",
        "a\n\n    %%b%%\n\nc",
        "\\%\\%a\\%\\% and \\<!-- b --\\>",
    ],
)
def test_in_code_the_marks_are_text(written):
    assert read_source(written).body == written
    assert any(mark in render({"note": written})["note"].text for mark in ("%%", "<!--"))


PIECES = [
    "a",
    "\n",
    "\n\n",
    "- ",
    "> ",
    "## ",
    "| a | b |\n",
    "**",
    "[[A]]",
    "`%%`",
    "\n```\n%%\n```\n",
]
HIDDEN = st.lists(st.sampled_from(["X", "\n", "\n\n", "\n```\n", "- ", "[[X]]", "    "])).map(
    "".join
)
COMMENTS = st.builds(str.format, st.sampled_from([" %% X{} %%\n", " <!-- X{} -->\n"]), HIDDEN)


@given(st.lists(st.sampled_from(PIECES) | COMMENTS))
def test_no_mix_of_markdown_lets_a_comment_through(pieces):
    text = render({"note": "".join(pieces) + " %%X%%\n\nend"})["note"]
    assert "X" not in str(text)
    assert "end" in text.text


@pytest.mark.parametrize(
    "head",
    [
        *(f"---\npublish: {no}\n---" for no in ("false", "False", '"false"', "'no'", "off", "0")),
        *(f"---\ndraft: {yes}\n---" for yes in ("true", "TRUE", '"true"', "yes # for now")),
        "\ufeff---\r\nPublish: false\r\n---",
        "--- \npublish:false\n...",
        "---\npublish:\n  - false\n---",
        "---\n{title: A, publish: false}\n---",
        "---\ntitle: not: yaml\n\tpublish: false\n---",
        "---\ntitle: a %% b\npublish: false\n---",
        "---\npublish: false\npublish: true\n---",
        "---\npublish: true\ndraft: true\n---",
        "---\npublish: flase\n---",
        "---\ntitle: not: yaml\npublish: flase\n---",
        "---\npublished: false\n---",
        "---\ndg-publish: false\n---",
        "---\nexcalidraw-plugin: parsed\n---",
        "\n\n---\npublish: false\n---",
        "%%a%%\n\n---\npublish: false\n---",
        "---\ntitle: Never closed\n\npublish: false",
        "Date: today\npublish: false",
    ],
)
def test_a_note_is_hidden(head):
    source = read_source(f"{head}\n\nX")
    assert source.is_hidden
    assert "X" not in source.text


@pytest.mark.parametrize(
    "written",
    [
        "---\npublish: true\ndraft: false\n---",
        "---\npublish:\ndraft:\n---",
        "---\npublished: 2024-01-01\n---",
        "---\ntitle: A\n---\ndraft: true",
        "Draft: 3 horses",
        "Write this:\n\n    publish: false",
    ],
)
def test_a_note_is_not_hidden(written):
    assert not read_source(written).is_hidden


def test_front_matter_loses_its_comments():
    written = "---\ntitle: A %%X%%\naliases:\n  - B\n  - <!-- X -->\nsummary: C # X\n---\n"
    assert read_source(written).meta == {"title": "A", "aliases": ["B"], "summary": "C"}


@pytest.mark.parametrize(
    "text",
    [
        "![[Old Café.png|300]]",
        "![](../art/old%20caf%C3%A9.PNG)",
        '<img src="Old Caf&eacute;.png">',
        "_Old Cafe\u0301.png_",
    ],
)
def test_a_file_is_known_by_its_name_however_it_is_written(text):
    assert named_in([text], ["art/Old Café.png", "é.png", "other.png"]) == {"art/Old Café.png"}


def test_a_note_in_a_form_that_is_not_rendered_is_never_copied():
    assert all(map(is_raw_note, ["a.MD", "a.md~", "a.md.bak", "a.canvas", "a.base"]))
    assert not any(map(is_raw_note, ["a.md.png", "canvas.png", "base"]))
