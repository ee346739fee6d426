"""Finds dice in running text. The dice parser decides how far each expression goes."""

import re
from collections.abc import Iterator

from bs4 import BeautifulSoup

from calculators.kit.html.markup import join, tag
from crux_rules import RulesError, parse_dice
from crux_site.pages.article import parse, prose

# Where dice may begin. In an item's shorthand, a bare D0 to D5 is a Duration.
_START = re.compile(
    r"(?<![\w/#])(?<!\d[.,])(?P<bracket>\()?(?:\d+ ?\+ ?|[+−-](?=\d))?"
    r"(?!D[0-5]\b)\d*[dD](?:\d+|%)"
)
# Where they may end: not part-way through a word, a number or a percentage.
_END = re.compile(r"(?<=[\w%])(?![\w%]|[.,]\d)")
_LONGEST = 60


def make_dice_tappable(article: BeautifulSoup) -> None:
    for text in prose(article):
        parts, done = [], 0
        for start, end in _spans(text):
            dice = text[start:end]
            button = tag("button", dice, type="button", data_dice=dice, data_refusal=_refusal(dice))
            parts += [text[done:start], button]
            done = end
        if parts:
            text.replace_with(parse(join([*parts, text[done:]])))


def _spans(text: str) -> Iterator[tuple[int, int]]:
    position = 0
    while found := _START.search(text, position):
        span = _longest(text, found)
        # A bracket belongs to the dice only in the likes of (2D6+1) × 10.
        position = span[1] if span else found.end("bracket") if found["bracket"] else found.end()
        if span:
            yield span


def _longest(text: str, found: re.Match[str]) -> tuple[int, int] | None:
    start = found.start()
    # The parser takes a long dash for a minus sign, but in a sentence it is punctuation.
    reach = text[start : start + _LONGEST].partition("—")[0]
    ends = range(start + len(reach), found.end() - 1, -1)
    end = next((end for end in ends if _END.match(text, end) and _is_dice(text[start:end])), None)
    return None if end is None else (start, end)


def _is_dice(words: str) -> bool:
    """Dice past the limits count too: they are those that read once their numbers are small."""
    return not _refusal(words) or not _refusal(re.sub(r"\d+(,\d{3})*", "2", words))


def _refusal(dice: str) -> str | None:
    try:
        parse_dice(dice)
    except RulesError as error:
        return str(error)
    return None
