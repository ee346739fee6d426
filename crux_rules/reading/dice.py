"""Reads dice as people write them: 2D6, d100, 2d6 + 1, 1D8-1D4, 1D6 × 1,000, 4D6 drop lowest."""

import re
from collections.abc import Iterator
from dataclasses import replace

from crux_rules.dice import LIMIT_MESSAGE, Dice, Pool
from crux_rules.errors import RulesError
from crux_rules.reading.text import normalised, tidy

LONGEST_NOTATION = 2_000
LARGEST_NUMBER = 1_000_000

_NUMBER = r"[0-9]{1,3}(?:[, ][0-9]{3})+(?![0-9])|[0-9]+"
_TERM = re.compile(
    rf" ?(?P<sign>(?:[+-] ?){{0,2}})(?:(?P<before>{_NUMBER}) ?[x×*] ?(?=\(|[0-9]* ?d))?"
    r"(?:\((?P<sum>[^()]*)\)"
    r"|(?P<count>[0-9]*) ?d ?(?P<sides>[0-9]+|%)"
    r"(?:,? ?(?:(?P<drop>drop (?:the )?lowest|dl) ?(?P<dropped>[0-9]*)"
    r"|(?P<keep>keep (?:the )?(?:highest|best)|kh?) ?(?P<kept>[0-9]*)))?"
    rf"|(?P<flat>{_NUMBER}))"
    rf"(?: ?[x×*] ?(?P<after>{_NUMBER}))?"
)
_HOW_TO_WRITE = "Write dice like 2D6, 1D8+1 or 1D6+1D4."

# In running text, a space parts two numbers, and a long dash is punctuation.
_FLAT = r"(?:\d{1,3}(?:,\d{3})+|\d+)(?![\w%]|\.\d)"
_SIGN = r" ?[-+−–] ?(?:[-+−–](?=\d))?"
_POOL = (
    r"(?:\d+|\d )?d(?:\d+|%)"
    r"(?:,? ?drop (?:the )?lowest| ?(?:keep (?:the )?(?:highest|best) ?|kh?|dl)\d+| ?dl)?"
)
_TIMES = r" ?[x×*] ?"
_SUM = rf"\( ?(?:\d+ ?\+ ?|[-−])?{_POOL}(?:{_SIGN}(?:{_POOL}|\d+))* ?\)"
_ROLLED = (
    rf"(?:\d+{_TIMES}(?:{_SUM}|{_POOL}(?![\w%]))|(?:{_SUM}|{_POOL}){_TIMES}{_FLAT}"
    rf"|{_POOL}(?![\w%]))"
)
# How far an expression reaches. Search uses it in the browser too, so it must be valid JavaScript.
NOTATION = (
    rf"(?:\d+\+|\d+ \+ |[-+−](?=\d))?{_ROLLED}"
    rf"(?:{_SIGN}(?:{_ROLLED}|\d+{_TIMES}{_FLAT}|{_FLAT}))*"
)
DICE_MARK = "⚄"
_SCANNER = re.compile(rf"(?<![\w#])(?<!\d\.){NOTATION}", re.IGNORECASE)


def find_dice(text: str) -> list[re.Match[str]]:
    """Each whole dice expression in the text. `parse_dice` refuses one only if it is too large."""
    return list(_SCANNER.finditer(text))


def mark_dice(text: str) -> str:
    """With DICE_MARK in place of each expression, for a pattern about the words round dice."""
    return _SCANNER.sub(DICE_MARK, text)


def parse_dice(notation: str) -> Dice:
    """Read a dice expression, or raise RulesError saying what is wrong with it.

    A multiplier applies to the term beside it: 1D8+1D2×2 doubles only the D2.
    """
    if len(notation) > LONGEST_NOTATION:
        raise RulesError(f"Dice can be at most {LONGEST_NOTATION:,} characters long.")
    return _sum(tidy(normalised(notation)))


def _sum(text: str) -> Dice:
    terms = list(_terms(text.strip()))
    if not terms:
        raise RulesError(_HOW_TO_WRITE)
    if len(terms) == 1:
        return terms[0]
    pools = [replace(pool, times=pool.times * term.times) for term in terms for pool in term.pools]
    modifier = _limited(sum(term.modifier * term.times for term in terms))
    if len(pools) == 1 and not modifier:
        return Dice((replace(pools[0], times=1),), 0, pools[0].times)
    return Dice(tuple(pools), modifier)


def _terms(text: str) -> Iterator[Dice]:
    position = 0
    while position < len(text):
        term = _TERM.match(text, position)
        if not term or (position and not term["sign"]):
            raise RulesError(_HOW_TO_WRITE)
        if term["flat"]:
            dice = Dice((), _number(term["flat"]))
        else:
            dice = Dice((_pool(term),)) if term["sides"] else _sum(term["sum"])
        sign = (-1) ** term["sign"].count("-")
        times = dice.times * _number(term["before"] or "1") * _number(term["after"] or "1")
        pools = tuple(replace(pool, sign=pool.sign * sign) for pool in dice.pools)
        yield Dice(pools, dice.modifier * sign, _limited(times))
        position = term.end()


def _pool(term: re.Match[str]) -> Pool:
    count = _number(term["count"] or "1", LIMIT_MESSAGE)
    sides = 100 if term["sides"] in ("%", "00") else _number(term["sides"], LIMIT_MESSAGE)
    dropped = 0
    if term["drop"]:
        dropped = _number(term["dropped"] or "1")
    elif term["keep"]:
        dropped = count - _number(term["kept"] or "1")
    if dropped not in (0, 1):
        raise RulesError("Only the one lowest die can be dropped, as in 4D6kh3.")
    return Pool(count, sides, drop_lowest=bool(dropped))


def _number(digits: str, too_large: str = "") -> int:
    return _limited(int(re.sub("[, ]", "", digits)), too_large)


def _limited(number: int, too_large: str = "") -> int:
    if abs(number) > LARGEST_NUMBER:
        raise RulesError(too_large or f"Use numbers of at most {LARGEST_NUMBER:,}.")
    return number
