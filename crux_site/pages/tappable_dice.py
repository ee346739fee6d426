"""Finds dice in running text. The dice parser decides how far each expression goes."""

import re
from collections.abc import Iterator

from bs4 import BeautifulSoup

from calculators.kit.html.markup import Markup, tag
from crux_rules import RulesError, parse_dice
from crux_site.pages.article import prose, replace_spans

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
        replace_spans(text, _buttons(text))


def _buttons(text: str) -> Iterator[tuple[int, int, Markup]]:
    position = 0
    while found := _START.search(text, position):
        if end := _end_of_dice(text, found):
            dice, position = text[found.start() : end], end
            error = _parse_error(dice)
            button = tag("button", dice, type="button", data_dice=dice, data_refusal=error)
            yield found.start(), end, button
        else:
            # Unlike in (2D6+1) × 10, this bracket is the sentence's own, so look inside it.
            position = found.end("bracket") if found["bracket"] else found.end()


def _end_of_dice(text: str, found: re.Match[str]) -> int | None:
    """Where the longest expression that starts at `found` ends."""
    start = found.start()
    # The parser takes a long dash for a minus sign, but in a sentence it is punctuation.
    reach = text[start : start + _LONGEST].partition("—")[0]
    ends = range(start + len(reach), found.end() - 1, -1)
    return next((end for end in ends if _END.match(text, end) and _is_dice(text[start:end])), None)


def _is_dice(words: str) -> bool:
    """Dice that are too large to roll count too, so try again with every number made small."""
    return not _parse_error(words) or not _parse_error(re.sub(r"\d+(,\d{3})*", "2", words))


def _parse_error(dice: str) -> str | None:
    try:
        parse_dice(dice)
    except RulesError as error:
        return str(error)
    return None
