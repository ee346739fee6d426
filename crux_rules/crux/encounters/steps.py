"""Each step of a fight, worked out once by the combat rules and then looked up.

A fighter is kept as two states, so that there are few of each. Their `health` has the HP, and
their `stance` has all that bears on an attack, such as a spent Reaction.
"""

from dataclasses import replace
from functools import lru_cache
from itertools import accumulate
from typing import NamedTuple, TypeVarTuple

from crux_rules.crux.combat import wounds
from crux_rules.crux.combat.attacks import Hit
from crux_rules.crux.combat.exchanges import Attack, having_reacted
from crux_rules.crux.combat.fighters import Fighter
from crux_rules.crux.combat.rounds import refreshed
from crux_rules.crux.encounters.tactics import ATTACKER, exchange_between, takes_part

Odds = TypeVarTuple("Odds")

# These bound the memory that is used. Whatever is forgotten is worked out again.
_MOST_STATES = 1_024
_MOST_STEPS = 4_096
_MOST_ATTACKS = 16_384


class State:
    """A Fighter that is hashed by identity, which is a hundred times quicker than by value."""

    __slots__ = ("fighter", "is_up", "wounded")

    def __init__(self, fighter: Fighter) -> None:
        self.fighter, self.is_up, self.wounded = fighter, takes_part(fighter), fighter.wounded


_state = lru_cache(maxsize=_MOST_STATES)(State)
_step = lru_cache(maxsize=_MOST_STEPS)


def health_of(fighter: Fighter) -> State:
    """Without their skills and gear, so that all who have the same HP share their steps."""
    kept = (
        "max_hp body lost reserve wounded bleeding dying dead effects max_pp spent_pp regeneration"
    )
    return _state(Fighter(ATTACKER, **{name: getattr(fighter, name) for name in kept.split()}))


def stance_of(fighter: Fighter) -> State:
    unhurt = replace(fighter, lost=0, reserve=0, bleeding=False, dying=0, dead=False)
    return _state(replace(unhurt, name=ATTACKER, card="", card_name="", creature=""))


class Move:
    """An attack of a fighter's turn, hashed by identity as a State is."""

    def __init__(self, attack: Attack, is_last: bool) -> None:
        self.attack, self.is_last = attack, is_last


@lru_cache(maxsize=256)
def moves_of(attacks: tuple[Attack, ...]) -> list[Move]:
    return [Move(each, place == len(attacks)) for place, each in enumerate(attacks, 1)]


class Outcomes(NamedTuple):
    """An attack's exact odds, laid along 0 to 1. Below `miss` the defender spends nothing.

    From there, each of `harms` runs up to its place in `bounds`.
    """

    attacker: State
    defender: State
    miss: float
    bounds: tuple[float, ...]
    harms: tuple[int, ...]


@lru_cache(maxsize=_MOST_ATTACKS)
def outcomes(attacker: State, target: State, move: Move) -> Outcomes:
    exchange = exchange_between(attacker.fighter, target.fighter, move.attack)
    if exchange.doubt:
        return Outcomes(_after(exchange.attacker, move), target, 1, (), ())
    odds = exchange.odds(reaction := exchange.best_defence)
    if exchange.guard(reaction).test:
        reacted = having_reacted(target.fighter, reaction, exchange.counted_in(reaction))
        target = _state(reacted)
    bounds = tuple(accumulate(map(float, odds.harm.values())))[:-1]
    after = _after(exchange.having_attacked(), move)
    return Outcomes(after, target, *_shared(float(odds.hits[Hit.MISS]), bounds, tuple(odds.harm)))


@lru_cache(maxsize=_MOST_STEPS)
def _shared(*odds: *Odds) -> tuple[*Odds]:
    """Many attacks have the same odds, and one copy serves them all."""
    return odds


def _after(attacker: Fighter, move: Move) -> State:
    """Once their turn is over, it no longer matters that they have attacked."""
    done = replace(attacker, attacked=False, swung=False, further=(), led_with="")
    return _state(done if move.is_last else attacker)


@_step
def hurt(health: State, harm: int) -> State:
    return _state(wounds.hurt(health.fighter, harm))


@_step
def healed(health: State, hp: int) -> State:
    return _state(wounds.healed(health.fighter, hp))


@_step
def at_rounds_end(health: State) -> State:
    return _state(wounds.at_rounds_end(health.fighter))


@_step
def wounded(stance: State) -> State:
    return _state(replace(stance.fighter, wounded=True))


@_step
def at_rounds_start(stance: State) -> State:
    return _state(refreshed(stance.fighter))
