"""Personal combat: weapons, an attack's odds, and a fight as a series of events."""

from crux_rules.crux.combat.aftermath import End, NewFight
from crux_rules.crux.combat.arms import read_weapons
from crux_rules.crux.combat.exchanges import Attack, Manner
from crux_rules.crux.combat.fight import Fight, apply, replay
from crux_rules.crux.combat.fighters import Body, Fatigue, Fighter, Surge
from crux_rules.crux.combat.harm import Damage, Heal, Stabilise
from crux_rules.crux.combat.heroics import AdrenalineSurge, CheatDeath, Overrule, Reroll, ShrugOff
from crux_rules.crux.combat.log import Log, read_event, write_event
from crux_rules.crux.combat.rounds import Begin, Delay, Join, Leave, NextTurn, SetInitiative

__all__ = [
    "AdrenalineSurge",
    "Attack",
    "Begin",
    "Body",
    "CheatDeath",
    "Damage",
    "Delay",
    "End",
    "Fatigue",
    "Fight",
    "Fighter",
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
