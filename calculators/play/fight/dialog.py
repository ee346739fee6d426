"""A dialog about the fight in hand."""

from collections.abc import Callable
from dataclasses import dataclass

from calculators.play.dialog import Dialog
from calculators.play.fight.cards import Cards
from crux_rules.crux.combat.fight import Fight
from crux_rules.crux.combat.log import Log


@dataclass(kw_only=True)
class FightDialog(Dialog):
    fight: Fight
    cards: Cards
    log: Log
    # Gives this fight's name in the cards' histories.
    play: Callable[[], str]
