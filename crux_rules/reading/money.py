"""Reads a sum of money: 12 SP 5 CP, 3 gold, 1.5 sp."""

import re
from decimal import Decimal

from crux_rules.crux.adventuring.belongings import MOST_CP
from crux_rules.crux.adventuring.prices import CP, GP, SP
from crux_rules.errors import RulesError
from crux_rules.reading.spelling import quote, whole_number
from crux_rules.reading.text import tidy

_COINS = {"g": GP, "s": SP, "c": CP}
_PART = re.compile(
    r"([0-9]{1,3}(?:[, ][0-9]{3})+(?![0-9])|[0-9]{0,12}[.,][0-9]{1,2}|[0-9]{1,12}) ?"
    r"(?:(?:([gsc])p?s?|(gold|silver|copper)s?(?: pieces?| coins?)?)(?![a-z])|$)"
    r"[.,;]? ?(?:and |\+ ?)?"
)


def read_money(text: str) -> int:
    """In CP. A number alone is in SP."""
    rest, total = tidy(text).removeprefix("+"), Decimal(0)
    while found := _PART.match(rest):
        number, coin = found[1], found[2] or found[3]
        if not coin and total:
            raise RulesError(f"Say which coin {quote(number)} is: GP, SP or CP.")
        is_decimal = re.search("[.,][0-9]{1,2}$", number)
        count = Decimal(number.replace(",", ".")) if is_decimal else whole_number(number)
        total += count * _COINS[(coin or "s")[0]]
        if not (rest := rest[found.end() :]):
            break
    if rest or not found:
        raise RulesError(f"{quote(text)} is not a sum of money. Write it like 12 SP 5 CP.")
    if total % 1 or total > MOST_CP:
        raise RulesError(f"Give whole copper pieces, up to {MOST_CP // SP:,} SP.")
    return int(total)
