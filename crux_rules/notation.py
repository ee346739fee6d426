"""Reads dice as people write them: 2D6, d100, 2d6 + 1, 1D8-1D4, 1D6 × 1,000, 4D6 drop lowest."""

import re

from crux_rules.dice import LIMIT_MESSAGE, Dice, Pool
from crux_rules.errors import RulesError

LONGEST_NOTATION = 2_000
LARGEST_NUMBER = 1_000_000

_TERM = re.compile(
    r" ?(?P<sign>[+-]?) ?(?:(?P<count>[0-9]*) ?d ?(?P<sides>[0-9]+|%)(?P<drop> ?drop lowest)?"
    r"|(?P<flat>[0-9]+))"
)
_MULTIPLIER = re.compile(r" ?[x×*] ?([0-9]{1,3}(?:[, ][0-9]{3})+|[0-9]+)$")
_HOW_TO_WRITE = "Write dice like 2D6, 1D8+1 or 1D6+1D4."


def parse_dice(notation: str) -> Dice:
    """Read a dice expression, or raise RulesError saying what is wrong with it."""
    if len(notation) > LONGEST_NOTATION:
        raise RulesError(f"Dice can be at most {LONGEST_NOTATION:,} characters long.")
    text = " ".join(notation.lower().replace("−", "-").replace("–", "-").split())
    times = 1
    if multiplier := _MULTIPLIER.search(text):
        times = _number(re.sub("[, ]", "", multiplier[1]))
        text = re.sub(r"^\((.*)\)$", r"\1", text[: multiplier.start()]).strip()
    if not text:
        raise RulesError(_HOW_TO_WRITE)

    pools, modifier, position = [], 0, 0
    while position < len(text):
        term = _TERM.match(text, position)
        if not term or (position and not term["sign"]):
            raise RulesError(_HOW_TO_WRITE)
        sign = -1 if term["sign"] == "-" else 1
        if term["flat"]:
            modifier += sign * _number(term["flat"])
        else:
            count = _number(term["count"] or "1", LIMIT_MESSAGE)
            sides = 100 if term["sides"] == "%" else _number(term["sides"], LIMIT_MESSAGE)
            pools.append(Pool(count, sides, sign, bool(term["drop"])))
        position = term.end()
    return Dice(tuple(pools), modifier, times)


def _number(digits: str, too_large: str = f"Use numbers of at most {LARGEST_NUMBER:,}.") -> int:
    if int(digits) > LARGEST_NUMBER:
        raise RulesError(too_large)
    return int(digits)
