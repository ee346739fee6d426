"""Reads the name of a piece of gear, and finds it in the price list."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from crux_rules.crux.adventuring.belongings import MOST_ENC, MOST_PIECES
from crux_rules.crux.adventuring.prices import SMALL, Goods
from crux_rules.crux.combat.fighters import LONGEST_NAME
from crux_rules.errors import RulesError, require_between
from crux_rules.reading.spelling import NUMBER_WORDS, whole_number
from crux_rules.reading.text import normalised, single_spaced, singulars

_AMOUNT = r"[0-9]*[.,/\N{FRACTION SLASH}]?[0-9]+"
_ENC = re.compile(rf",? ?\(?(?<![\w.])(?:({_AMOUNT}) ?enc|enc:? ?({_AMOUNT}))\)?$", re.IGNORECASE)
_NUMBER = "[0-9]+(?:,[0-9]{3})*"
_IN_WORDS = {**NUMBER_WORDS, "one": 1, "a dozen": 12}
# A length is no count: "10 m rope" is one rope.
_COUNT = re.compile(
    rf"^({_NUMBER}|(?:{'|'.join(_IN_WORDS)})(?! hand))(?: ?[x×])? (?!m\b)(?:days?'? (?:of )?)?"
    rf"| [x×] ?({_NUMBER})$| \([x×]?({_NUMBER})\)$",
    re.IGNORECASE,
)
_MONEY = re.compile(r"[0-9., ]+(?:[gsc]p|gold|silver|copper)(?: pieces?| coins?)?", re.IGNORECASE)
# One comma may only qualify a name, as in "Rope, 10 m" or "Sack, large".
_LIST = re.compile(r";|,[^(),]*(?:\([^()]*\))?,|^[0-9]+ [^,]*,|, [0-9]+ (?!m\b)")
_IGNORED = {"a", "an", "the", "of", "some", "armour", "armor"}
_ALSO_CALLED = {"provisions": "rations", "lockpicks": "lock picks", "tinderbox": "tinder"}


class TypedGear(NamedTuple):
    """`pieces` is 0 if none was given."""

    name: str
    pieces: int
    enc: int


def read_gear_name(text: str) -> TypedGear:
    """Such as "3 torches", "Arrows ×20" or "Jade idol (2 ENC)"."""
    name = single_spaced(normalised(text))
    if _LIST.search(_ENC.sub("", name)):
        raise RulesError("Give one thing at a time.")
    if _MONEY.fullmatch(name):
        raise RulesError("That is money. Put it under Coins.")
    enc = _ENC.search(name)
    name = _ENC.sub("", name)
    count = _COUNT.search(name)
    name = _COUNT.sub("", name, count=1).strip()
    if not 0 < len(name) <= LONGEST_NAME:
        raise RulesError(f"Give a name of 1 to {LONGEST_NAME} characters.")
    pieces, each = 0, SMALL
    if count:
        text = count[1] or count[2] or count[3]
        pieces = _IN_WORDS.get(text.lower()) or whole_number(text)
        require_between("The count", pieces, 1, MOST_PIECES)
    if enc:
        each = whole_number(enc[1] or enc[2])
        require_between("ENC", each, 0, MOST_ENC)
    return TypedGear(name, pieces, each)


def goods_matching(name: str, listed: Iterable[Goods]) -> list[Goods]:
    """Those with a word that starts with each word typed, the closest first."""
    wanted = _words(name)
    joined = singulars("".join(wanted))

    def matches(goods: Goods) -> bool:
        words = _words(goods.name)
        has_each = all(
            any(word.startswith(each) for word in words for each in singulars(typed) if each)
            for typed in wanted
        )
        return has_each or any(len(each) > 2 and each in "".join(words) for each in joined)

    def distance(goods: Goods) -> tuple[bool, int]:
        return "".join(_words(goods.name.partition(",")[0])) not in joined, len(goods.name)

    return sorted(filter(matches, listed), key=distance) if wanted else []


def _words(name: str) -> list[str]:
    words = re.findall(r"[^\W\d]+|[0-9]+", name.lower())
    return " ".join(_ALSO_CALLED.get(each, each) for each in words if each not in _IGNORED).split()
