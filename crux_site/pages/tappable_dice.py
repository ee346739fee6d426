"""Turns the dice in running text into buttons that roll them."""

import re
from collections.abc import Iterator

from bs4 import BeautifulSoup

from calculators.kit.html.markup import Markup, tag
from crux_rules import RulesError, parse_dice
from crux_rules.reading.dice import find_dice
from crux_site.pages.article import prose, replace_spans

# In an item's shorthand, this is a Duration.
_DURATION = re.compile("D[0-5]")


def make_dice_tappable(article: BeautifulSoup) -> None:
    for text in prose(article):
        replace_spans(text, _buttons(text))


def _buttons(text: str) -> Iterator[tuple[int, int, Markup]]:
    for found in find_dice(text):
        dice, is_in_path = found[0], text.endswith("/", 0, found.start())
        if not (is_in_path or _DURATION.fullmatch(dice)):
            button = tag("button", dice, type="button", data_dice=dice, data_refusal=_refusal(dice))
            yield *found.span(), button


def _refusal(dice: str) -> str | None:
    try:
        parse_dice(dice)
    except RulesError as error:
        return str(error)
    return None
