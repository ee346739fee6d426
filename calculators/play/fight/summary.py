"""A fight in a few words, for choosing between two copies of it."""

from collections.abc import Sequence

from calculators.play.fight.board import board
from crux_rules.crux.combat import read_event, replay
from crux_rules.errors import RulesError
from crux_rules.house_rules import HouseRules

_MOST_NAMED = 8


def summary(log: Sequence[str], house: HouseRules) -> str:
    """Nothing, for a log that is damaged."""
    try:
        shown = board(replay(map(read_event, log)), house)
    except RulesError:
        return ""
    rows = [
        f"{it['name']} {it['hp']} {it['points']}" for of in shown["groups"] for it in of["rows"]
    ]
    more = f" and {len(rows) - _MOST_NAMED} more" * (len(rows) > _MOST_NAMED)
    return f"{shown['title']}: {', '.join(rows[:_MOST_NAMED]) or 'nobody'}{more}. {shown['told']}"
