"""A fight's events as JSON, one to a line, and the log that can undo them."""

import json
from collections.abc import Mapping
from dataclasses import MISSING, dataclass, fields, is_dataclass
from enum import Enum
from functools import cache
from types import NoneType, UnionType
from typing import Any, get_args, get_origin, get_type_hints

from crux_rules.crux.combat.aftermath import End, NewFight
from crux_rules.crux.combat.casts import Cast
from crux_rules.crux.combat.dispelling import Dispel
from crux_rules.crux.combat.exchanges import Attack, DefensiveStance
from crux_rules.crux.combat.fight import Event, Fight, apply
from crux_rules.crux.combat.harm import Damage, Heal, Stabilise
from crux_rules.crux.combat.heroics import AdrenalineSurge, CheatDeath, Overrule, Reroll, ShrugOff
from crux_rules.crux.combat.lasting import FromCards
from crux_rules.crux.combat.mending import Skipped, taken
from crux_rules.crux.combat.readying import Aim, Rally, StandUp
from crux_rules.crux.combat.rolling import RollAgain
from crux_rules.crux.combat.rounds import Begin, Delay, Join, Leave, NextTurn, SetInitiative
from crux_rules.crux.combat.sustaining import Concentrate, Dismiss
from crux_rules.crux.combat.uncorrected import UncorrectedAttack, UncorrectedDelay, UncorrectedEnd
from crux_rules.dice import Dice
from crux_rules.errors import RulesError
from crux_rules.reading.dice import parse_dice

# Saved fights hold these names, and those of the events' and fighters' fields.
EVENTS: dict[str, type[Event]] = {
    "join": Join,
    "leave": Leave,
    "begin": Begin,
    "initiative": SetInitiative,
    "delay-2": Delay,
    "next": NextTurn,
    "end-2": End,
    "new-fight": NewFight,
    "attack-2": Attack,
    "stance": DefensiveStance,
    "aim": Aim,
    "rally": Rally,
    "stand": StandUp,
    "damage": Damage,
    "heal": Heal,
    "stabilise": Stabilise,
    "reroll": Reroll,
    "shrug-off": ShrugOff,
    "cheat-death": CheatDeath,
    "surge": AdrenalineSurge,
    "overrule": Overrule,
    "from-cards": FromCards,
    "cast": Cast,
    "dismiss": Dismiss,
    "dispel": Dispel,
    "concentrate": Concentrate,
    "roll-again": RollAgain,
}
_KINDS = EVENTS | {"attack": UncorrectedAttack, "delay": UncorrectedDelay, "end": UncorrectedEnd}
_NAMES = {kind: name for name, kind in _KINDS.items()}


@dataclass(frozen=True)
class Unreadable(Event):
    """Holds the place of a line that was damaged, so that the rest of the fight is not lost."""

    follows_the_end = True
    line: str

    def happen(self, fight: Fight) -> Fight:
        return fight.telling("A step of the log was skipped, as it cannot be read.")


class Log:
    """Every event so far, and the fight after each. The fights share all that did not change."""

    def __init__(self) -> None:
        self.events: list[Event] = []
        self.fights = [Fight()]

    @property
    def fight(self) -> Fight:
        return self.fights[-1]

    def add(self, event: Event) -> Fight:
        self.fights.append(apply(self.fight, event))
        self.events.append(event)
        return self.fight

    def add_or_skip(self, event: Event) -> None:
        event, fight = taken(self.fight, event)
        self.events.append(event)
        self.fights.append(fight)

    def first(self, steps: int) -> "Log":
        log = Log()
        log.events, log.fights = self.events[:steps], self.fights[: steps + 1]
        return log

    def undo(self) -> Fight:
        if not self.events:
            raise RulesError("There is nothing to undo.")
        del self.events[-1], self.fights[-1]
        return self.fight


def write_event(event: Event) -> str:
    if isinstance(event, Skipped):
        return write_event(event.event)
    if isinstance(event, Unreadable):
        return event.line
    record = {"do": _NAMES[type(event)], **_plain(event)}
    return json.dumps(record, ensure_ascii=False, separators=(",", ":"))


def read_event(line: str) -> Event:
    try:
        record = json.loads(line)
        # An End of format 2 held its cards' numbers, for an undo. Their histories now do that.
        record.pop("cards", None)
        event: Event = _typed(_KINDS[record.pop("do")], record)
    except (ValueError, TypeError, KeyError, AttributeError, RecursionError) as error:
        raise RulesError("This is not a step of a fight.") from error
    return event


def _plain(value: Any) -> Any:
    """Fields that are at their default are left out."""
    if isinstance(value, Dice):
        return value.notation
    if isinstance(value, Enum):
        return value.name.lower()
    if is_dataclass(value):
        given = ((each, getattr(value, each.name)) for each in fields(value))
        return {
            each.name: _plain(held)
            for each, held in given
            if each.default is MISSING or held != each.default
        }
    return list(map(_plain, value)) if isinstance(value, tuple) else value


_hints = cache(get_type_hints)


def _typed(kind: Any, value: Any) -> Any:
    """Raises one of the errors that `read_event` catches, if the value is not of this kind."""
    if type(value) is kind:
        return value
    origin, parts = get_origin(kind), get_args(kind)
    if origin is UnionType and NoneType in parts:
        return None if value is None else _typed(parts[0], value)
    if origin is tuple and isinstance(value, list):
        return tuple(_typed(parts[0], each) for each in value)
    if origin is Mapping:
        return {key: _typed(parts[1], each) for key, each in value.items()}
    if kind is Dice:
        return parse_dice(value)
    if issubclass(kind, Enum):
        return kind[value.upper()]
    if is_dataclass(kind) and isinstance(kind, type):
        return kind(**{name: _typed(_hints(kind)[name], each) for name, each in value.items()})
    raise TypeError(f"{value!r} is not {kind}")
