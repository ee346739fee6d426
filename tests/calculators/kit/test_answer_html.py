import json
from urllib.parse import parse_qsl

import pytest
from bs4 import BeautifulSoup

from calculators.kit import answer as parts
from calculators.kit.html.answer import blocks_html, query


def every_block(text):
    """One of each kind of block and cell, with this text wherever text can go."""
    source = parts.ruling(text)
    button = parts.Button(text, {text: text}, text, text)
    link = parts.Link(text, text, {text: text})
    cells = [text, parts.Figure(text, text, text), button, link]
    lines = [parts.Line(text, cell, each) for cell in cells for each in (source, None)]
    blocks = [
        parts.Tiles(lines),
        parts.Working(lines),
        parts.Bars([parts.Bar(text, 0.5, text, source=source)]),
        parts.Table([text] * len(cells), [cells]),
        parts.Chart(text, text, [text], {text: [0.5], "other": [0.25]}),
        parts.Note(text, source),
        parts.Copyable(text, text),
        parts.Actions([button, link]),
    ]
    return [parts.Section(text, blocks, style) for style in ("open", "folded", "card")]


def drawn(text):
    return BeautifulSoup(blocks_html(every_block(text)), "html.parser")


@pytest.mark.parametrize("text", ['"><img src=x>', '" onclick="x()', "</dl><b>&amp;"])
def test_text_stays_text_in_every_part_of_an_answer(text):
    stand_in = "@" * len(text)
    hostile, harmless = drawn(text), drawn(stand_in)
    assert [(tag.name, list(tag.attrs)) for tag in hostile.find_all()] == [
        (tag.name, list(tag.attrs)) for tag in harmless.find_all()
    ]
    assert hostile.get_text() == harmless.get_text().replace(stand_in, text)
    assert json.loads(hostile.button["data-sets"]) == {text: text}


def test_a_query_carries_any_text():
    inputs = {"line": "".join(map(chr, range(1, 400))) + "−·🎲", "seed": "1"}
    assert dict(parse_qsl(query({**inputs, "empty": ""})[1:])) == inputs
    assert query(inputs).isascii()
