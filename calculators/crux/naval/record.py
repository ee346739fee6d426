"""A whole fight, written short enough for a link.

Rounds are set apart by dots. Each is two letters for the ships' manoeuvres, then any real dice:
"bb.re-as34-bh27" is two Broadsides, then A ramming on a 34 while B evades and shoots a 27.
The link's seed rolls the rest of a round, unless it ends in "-t": then the table is asked.
Links keep these letters for ever.
"""

import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from calculators.kit.fields.spelling import quote, tidy
from crux_rules.crux.ships.duel_odds import MOST_ROUNDS
from crux_rules.crux.ships.fight_log import FightRoll, Manoeuvre
from crux_rules.errors import RulesError


class Orders(NamedTuple):
    """One ship's manoeuvre for a round, and any real dice that came with it."""

    manoeuvre: Manoeuvre
    real_dice: Mapping[FightRoll, Sequence[int]]


class Logged(NamedTuple):
    orders: Sequence[Orders]
    is_seeded: bool


Record = Sequence[Logged]

SIDES = "ab"
_MANOEUVRES = {
    "b": Manoeuvre.BROADSIDE,
    "e": Manoeuvre.EVADE,
    "f": Manoeuvre.BREAK_OFF,
    "r": Manoeuvre.RAM,
    "g": Manoeuvre.BOARD,
}
_ROLLS = {
    "s": FightRoll.SAILING,
    "o": FightRoll.OFFICER,
    "h": FightRoll.SHOT,
    "d": FightRoll.HIT,
    "r": FightRoll.RAM,
    "g": FightRoll.BOARDING,
}
LETTERS = {value: letter for letter, value in (*_MANOEUVRES.items(), *_ROLLS.items())}
_ASKED = "-t"
_ROUND = re.compile(
    f"[{''.join(_MANOEUVRES)}]{{2}}(-[{SIDES}][{''.join(_ROLLS)}](100|[1-9][0-9]?))*({_ASKED})?"
)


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


def add_round(text: str, orders: Sequence[Orders], *, has_seed: bool) -> str:
    manoeuvres = "".join(LETTERS[each.manoeuvre] for each in orders)
    dice = "".join(
        f"-{side}{LETTERS[purpose]}{roll}"
        for side, each in zip(SIDES, orders, strict=True)
        for purpose, rolls in each.real_dice.items()
        for roll in rolls
    )
    return ".".join(filter(None, [text, manoeuvres + dice + _ASKED * has_seed]))


def first_rounds(text: str, count: int) -> str:
    return ".".join(_split(text)[:count])


def _split(text: str) -> list[str]:
    return tidy(text).replace(" ", "").split(".")


def _read_round(text: str) -> Logged:
    if not _ROUND.fullmatch(text):
        raise RulesError(
            f"{quote(text)} is not a round. Give a letter for each ship, as in bb.re: "
            f"{', '.join(f'{letter} for {each.value}' for letter, each in _MANOEUVRES.items())}."
        )
    manoeuvres, *dice = text.removesuffix(_ASKED).split("-")
    real: dict[str, dict[FightRoll, list[int]]] = {side: {} for side in SIDES}
    for die in dice:
        real[die[0]].setdefault(_ROLLS[die[1]], []).append(int(die[2:]))
    pairs = zip(manoeuvres, real.values(), strict=True)
    orders = [Orders(_MANOEUVRES[letter], rolls) for letter, rolls in pairs]
    return Logged(orders, not text.endswith(_ASKED))
