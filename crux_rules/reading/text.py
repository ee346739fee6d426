"""Normalises typed and pasted text before it is parsed."""

import re
import unicodedata

_INVISIBLE = dict.fromkeys(map(ord, "\N{ZERO WIDTH NO-BREAK SPACE}\N{ZERO WIDTH SPACE}"))
_MINUS_SIGNS = str.maketrans("−–—\N{HYPHEN}", "----")
_PLURALS = (("s", ""), ("es", ""), ("ies", "y"), ("men", "man"), ("ves", "f"))


def normalised(text: str) -> str:
    """With plain letters, digits and spaces, and without the invisible characters of a paste."""
    return unicodedata.normalize("NFKC", text).translate(_INVISIBLE)


def single_spaced(text: str) -> str:
    return " ".join(text.split())


def entries(text: str) -> list[str]:
    """The entries of a list. A comma inside brackets does not end one, and "none" is no entry."""
    parts = re.split(r"[,;\r\n\t](?![^()\[\]]*[)\]])", normalised(text))
    trimmed = (re.sub(r"^[0-9]+\. ", "", single_spaced(each)).strip(' -•*."') for each in parts)
    return [each for each in trimmed if each.lower() not in ("", "none")]


def tidy(text: str) -> str:
    """Lower case, single plain spaces, plain digits and one kind of minus.

    The hash in a link's rolls is made from this, so what it returns must never change.
    """
    if not text.isascii():
        text = unicodedata.normalize("NFKC", text).translate(_MINUS_SIGNS)
    return single_spaced(text.lower())


def letters(name: str) -> str:
    """A name's letters alone, less anything in brackets."""
    spelt = re.split(r"[(\[]", name.lower().replace("armor", "armour"))[0]
    return "".join(filter(str.isalpha, spelt))


def singulars(word: str) -> list[str]:
    """The word, and whatever it could be the plural of."""
    return [word, *(word.removesuffix(end) + one for end, one in _PLURALS if word.endswith(end))]
