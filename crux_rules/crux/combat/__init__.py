"""Personal combat: weapons, an attack's odds, and a fight as a series of events."""

from importlib import import_module
from typing import TYPE_CHECKING

from crux_rules.crux.combat.aftermath import End, NewFight
from crux_rules.crux.combat.exchanges import Attack, DefensiveStance, Manner
from crux_rules.crux.combat.fight import Fight, apply, replay
from crux_rules.crux.combat.fighters import Body, Fatigue, Fighter, Surge
from crux_rules.crux.combat.harm import Damage, Heal, Stabilise
from crux_rules.crux.combat.heroics import AdrenalineSurge, CheatDeath, Overrule, Reroll, ShrugOff
from crux_rules.crux.combat.lasting import FromCards
from crux_rules.crux.combat.rounds import Begin, Delay, Join, Leave, NextTurn, SetInitiative
from crux_rules.crux.combat.weapons import Weapon
from crux_rules.house_rules import BOOK, HouseRules

if TYPE_CHECKING:
    from crux_rules.crux.combat.log import Log, read_event, write_event

__all__ = [
    "AdrenalineSurge",
    "Attack",
    "Begin",
    "Body",
    "CheatDeath",
    "Damage",
    "DefensiveStance",
    "Delay",
    "End",
    "Fatigue",
    "Fight",
    "Fighter",
    "FromCards",
    "Heal",
    "Join",
    "Leave",
    "Log",
    "Manner",
    "NewFight",
    "NextTurn",
    "Overrule",
    "Reroll",
    "SetInitiative",
    "ShrugOff",
    "Stabilise",
    "Surge",
    "apply",
    "read_event",
    "read_weapons",
    "replay",
    "write_event",
]


def __getattr__(name: str) -> object:
    """The log imports every event, casting included, which most calculators have no use for."""
    if name not in ("Log", "read_event", "write_event"):
        raise AttributeError(name)
    return getattr(import_module(f"{__name__}.log"), name)


def read_weapons(text: str, house: HouseRules = BOOK) -> tuple[Weapon, ...]:
    """Parse a list of weapons. Each is in the table, or is any name with its damage."""
    # The parser imports this package for the weapon table, so it cannot be imported above.
    from crux_rules.reading import weapon_lists

    return weapon_lists.read_weapons(text, house)
