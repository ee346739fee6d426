"""Normalises typed and pasted text before it is parsed."""

import unicodedata

_INVISIBLE = dict.fromkeys(map(ord, "\N{ZERO WIDTH NO-BREAK SPACE}\N{ZERO WIDTH SPACE}"))
_MINUS_SIGNS = str.maketrans("−–—\N{HYPHEN}", "----")


def normalised(text: str) -> str:
    """With plain letters, digits and spaces, and without the invisible characters of a paste."""
    return unicodedata.normalize("NFKC", text).translate(_INVISIBLE)


def single_spaced(text: str) -> str:
    return " ".join(text.split())


def tidy(text: str) -> str:
    """Lower case, single plain spaces, plain digits and one kind of minus.

    The hash in a link's rolls is made from this, so what it returns must never change.
    """
    if not text.isascii():
        text = unicodedata.normalize("NFKC", text).translate(_MINUS_SIGNS)
    return single_spaced(text.lower())
