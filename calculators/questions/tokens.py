"""Cuts a query into words, numbers and dice.

The browser cuts it in the same way, to tell whether Python is worth starting, so the patterns here
must mean the same in JavaScript.
"""

import re
from functools import lru_cache
from typing import NamedTuple

from calculators.kit.phrases import BONUS, DICE
from crux_rules.reading.text import tidy

NUMBER = "#number"
LONGEST_QUERY = 200

_SIGN = "[-+−–]"
_POOL = r"(?:\d+|\d )?d(?:\d+|%)(?: ?drop lowest|kh\d+)?"
_TERM = rf" ?{_SIGN} ?(?:{_POOL}|\d+(?![\dbp]))"
# These find only where each one ends. The field that takes it does the reading.
KINDS = {
    DICE: rf"\(?(?:\d+\+|\d+ \+ )?{_POOL}(?:{_TERM}|\)? ?[x×*] ?\d[\d,]*)*",
    BONUS: rf"(?:{_SIGN} ?)?\d(?:[bp]| ?bonus| ?penalty)\b",
    NUMBER: rf"{_SIGN}?\.?\d+(?:[.,]\d+| 000)*(?:k\b| ?%)?",
}
WORD = r"[^\s!-@\[-`{-~·’“”−–—…]+"
# Brings a word together with its plural and its US spelling. The result need not be a word.
FOLDS = {
    "men$": "man",
    r"\B[eisuy]+$": "",
    r"\Bv$": "f",
    "our": "or",
    "oeu": "eu",
    "vr": "ver",
    "fenc$": "fen",
}

_TOKEN = re.compile("|".join(f"({each})" for each in [*KINDS.values(), WORD]), re.ASCII)


class Token(NamedTuple):
    """`key` is a folded word, or the kind of thing that `text` is."""

    key: str
    text: str


def tokens_of(query: str) -> list[Token]:
    return [
        Token([*KINDS, _folded(found[0])][(found.lastindex or 0) - 1], found[0])
        for found in _TOKEN.finditer(tidy(query))
    ]


def key_of(words: str) -> str:
    return words if words.startswith("#") else " ".join(each.key for each in tokens_of(words))


@lru_cache(maxsize=1024)
def _folded(word: str) -> str:
    for pattern, replacement in FOLDS.items():
        word = re.sub(pattern, replacement, word, flags=re.ASCII)
    return word
