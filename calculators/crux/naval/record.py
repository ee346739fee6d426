"""The `log` input: the manoeuvres of a whole fight, short enough for a link.

Rounds are separated by dots, and each has a letter for each ship: "bb.re" is two Broadsides, then
A ramming while B evades. The link's seed rolls a round, unless it ends in "-t": then the pad asks
for its dice. Links keep these letters for ever.
"""

import re
from collections.abc import Sequence
from typing import NamedTuple

from crux_rules.crux.ships.duel_odds import MOST_ROUNDS
from crux_rules.crux.ships.fight_log import Manoeuvre
from crux_rules.errors import RulesError
from crux_rules.reading.spelling import quote
from crux_rules.reading.text import tidy


class LoggedRound(NamedTuple):
    manoeuvres: Sequence[Manoeuvre]
    is_seeded: bool


Record = Sequence[LoggedRound]

SIDES = "ab"
_MANOEUVRES = {
    "b": Manoeuvre.BROADSIDE,
    "e": Manoeuvre.EVADE,
    "f": Manoeuvre.BREAK_OFF,
    "r": Manoeuvre.RAM,
    "g": Manoeuvre.BOARD,
}
_LETTERS = {manoeuvre: letter for letter, manoeuvre in _MANOEUVRES.items()}
_ASKED = "-t"
_ROUND = re.compile(f"[{''.join(_MANOEUVRES)}]{{2}}({_ASKED})?")


class Kept(NamedTuple):
    """A ship's structure when its fight began, and when the log was cleared."""

    began: int
    left: int

    def __str__(self) -> str:
        return f"{self.began}-{self.left}"


def read_kept(text: str) -> Kept:
    if found := re.fullmatch("([0-9]{1,4})-([0-9]{1,4})", tidy(text)):
        return Kept(int(found[1]), int(found[2]))
    raise RulesError(f"{quote(text)} is not a ship's structure before and after, as in 40-31.")


def read_record(text: str) -> Record:
    rounds = _split(text)
    if len(rounds) > MOST_ROUNDS:
        raise RulesError(f"A fight can last at most {MOST_ROUNDS} rounds.")
    return tuple(map(_read_round, rounds))


def add_round(text: str, manoeuvres: Sequence[Manoeuvre], *, has_seed: bool) -> str:
    letters = "".join(_LETTERS[each] for each in manoeuvres)
    return ".".join(filter(None, [text, letters + _ASKED * has_seed]))


def first_rounds(text: str, count: int) -> str:
    return ".".join(_split(text)[:count])


def _split(text: str) -> list[str]:
    return tidy(text).replace(" ", "").split(".")


def _read_round(text: str) -> LoggedRound:
    if not _ROUND.fullmatch(text):
        raise RulesError(
            f"{quote(text)} is not a round. Give a letter for each ship, as in bb.re: "
            f"{', '.join(f'{letter} for {each.value}' for letter, each in _MANOEUVRES.items())}."
        )
    return LoggedRound([_MANOEUVRES[letter] for letter in text[:2]], not text.endswith(_ASKED))
