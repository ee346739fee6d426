"""Cuts a query into words, numbers and dice.

The browser cuts it in the same way, to tell whether Python is worth starting, so the patterns here
must mean the same in JavaScript.
"""

import re
from functools import lru_cache
from typing import NamedTuple

from crux_rules.reading.dice import NOTATION
from crux_rules.reading.text import tidy

# These stand where a word can: for D100, +1D4, 2D6+1, +1B or -2P, and 60%.
D100 = "#percentile"
SIGNED_DICE = "#signed"
DICE = "#dice"
BONUS = "#bonus"
NUMBER = "#number"
LONGEST_QUERY = 200

_SIGN = "[-+−–]"
# These find only where each one ends. The field that takes it does the reading.
KINDS = {
    D100: rf"1?d(?:100|%)(?![\w%]| ?[x×*]| ?{_SIGN} ?(?!\d[bp]\b))",
    SIGNED_DICE: rf"(?={_SIGN}){NOTATION}",
    DICE: NOTATION,
    BONUS: rf"(?:{_SIGN} ?)?\d(?:[bp]| ?bonus| ?penalty)\b(?: dic?e\b)?",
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
    """A kind may come last, as in "dm #dice"."""
    plain, mark, kind = words.partition("#")
    return " ".join(filter(None, [*(each.key for each in tokens_of(plain)), mark + kind]))


@lru_cache(maxsize=1024)
def _folded(word: str) -> str:
    for pattern, replacement in FOLDS.items():
        word = re.sub(pattern, replacement, word, flags=re.ASCII)
    return word
