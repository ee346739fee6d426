"""Reads numbers and names as people spell them."""

import re
from fractions import Fraction

from crux_rules.errors import RulesError
from crux_rules.reading.text import single_spaced, tidy

_TWO_TO_TWELVE = "two three four five six seven eight nine ten eleven twelve"
NUMBER_WORDS = {word: count for count, word in enumerate(_TWO_TO_TWELVE.split(), 2)}
_WHOLE = re.compile(r"([+-]?) ?([0-9]{1,3}(?:[, ][0-9]{3})+|[0-9]+)(?:\.00?)?")
_AMBIGUOUS = re.compile(r"[+-]? ?[0-9]*[.,][0-9., ]*[0-9]")
_BONUS_DICE = re.compile(r"([+-]?) ?([0-9]{1,3}) ?(b|p|bonus|penalty)(?: dic?e)?")
_LONGEST_QUOTE = 40


def words(text: str) -> list[str]:
    """The entries of a list separated by spaces, commas, semicolons or slashes."""
    return re.findall(r"[^\s,;/]+", tidy(text))


def name_key(text: str) -> str:
    """The same for any case, spacing or punctuation, and for US and British spellings."""
    letters = "".join(filter(str.isalnum, tidy(text)))
    return (
        letters.replace("our", "or").replace("oeu", "eu").replace("vre", "vr").replace("vr", "ver")
    )


def quote(text: str) -> str:
    """Someone's input, short enough to repeat in a message."""
    text = single_spaced(text)
    return f"“{text[:_LONGEST_QUOTE]}{'…' * (len(text) > _LONGEST_QUOTE)}”"


def whole_number(text: str, unit: str = "") -> int:
    if text.isascii() and text.isdigit():
        return int(text)
    digits = tidy(text).removesuffix(unit.lower()).removesuffix("%").strip()
    if found := _WHOLE.fullmatch(digits):
        return int(found[1] + re.sub("[, ]", "", found[2]))
    if _AMBIGUOUS.fullmatch(digits):
        advice = " Write thousands like 1,200 or 1200." * bool(re.search("[.,][0-9]{3}", digits))
        raise RulesError(
            f"{quote(text)} could be a decimal, and this needs a whole number.{advice}"
        )
    raise RulesError(f"{quote(text)} is not a whole number.")


def hours(text: str) -> Fraction:
    """Whole or not, as in 2, 1.5 h, 1½ or 1:30."""
    text = re.sub(r" ?(?:h|hrs?|hours?)$", "", tidy(text.replace("½", ".5"))).replace(" .", ".")
    if found := re.fullmatch(r"([0-9]{1,3})(?::| ?h ?)([0-5][0-9])(?: ?m(?:in)?)?", text):
        return int(found[1]) + Fraction(int(found[2]), 60)
    if re.fullmatch(r"[0-9]{0,3}(?:\.[0-9]{1,9}|,[0-9]{1,2})", text):
        return Fraction(text.replace(",", "."))
    return Fraction(whole_number(text))


def bonus_dice(text: str) -> int:
    """Net dice from 2, +2, 2B, -1 or -1P."""
    if tidy(text) == "none":
        return 0
    found = _BONUS_DICE.fullmatch(tidy(text))
    if not found:
        try:
            return whole_number(text)
        except RulesError:
            raise RulesError(f"{quote(text)} is not a number of dice. Write +1B or -2P.") from None
    penalty = found[3].startswith("p")
    if found[1] == ("+" if penalty else "-"):
        raise RulesError(f"{quote(text)} could mean either kind of dice. Write +1B or -1P.")
    return -int(found[2]) if penalty else int(found[2])


def d100_rolls(text: str) -> tuple[int, ...]:
    """One or more rolls, separated by spaces or commas. 00 is 100."""
    rolls = words(text)
    if not rolls:
        raise RulesError("Give a roll from 01 to 100 (00 is 100).")
    for roll in rolls:
        if not re.fullmatch("[1-9]|[0-9][0-9]|100", roll):
            raise RulesError(f"{quote(roll)} is not a roll from 01 to 100 (00 is 100).")
    return tuple(int(roll) or 100 for roll in rolls)


def d100_candidates(text: str) -> tuple[int, ...]:
    """A number pad has no space bar, so 2565 means 25 and 65."""
    run_together = re.fullmatch("([0-9]{2}){2,}", text)
    return d100_rolls(" ".join(re.findall("..", text)) if run_together else text)


def one_d100(text: str) -> int:
    roll, *others = d100_rolls(text)
    if others:
        raise RulesError("Give one roll, from 01 to 100 (00 is 100).")
    return roll
