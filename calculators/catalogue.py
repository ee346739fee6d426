"""The calculators that exist. Each is imported only when it is first asked for."""

from functools import lru_cache
from importlib import import_module

from calculators.kit.calculator import Calculator
from crux_rules.house_rules import BOOK, HouseRules

_MODULES = {
    "test": "crux.skill_test",
    "enchantment": "crux.enchantment",
    "plunder": "crux.plunder",
    "ship": "crux.ship",
    "voyage": "crux.voyage",
    "naval": "crux.naval",
    "battle": "crux.battle",
    "character": "crux.character",
    "npc": "crux.npc",
    "attack": "crux.attack",
    "encounter": "crux.encounter",
    "adventure": "crux.adventure",
    "core-roll": "core.skill_roll",
    "core-fatigue": "core.fatigue",
    "core-luck": "core.luck",
    "core-break": "core.breaking",
}
NAMES = tuple(_MODULES)
# These work out a card on the GM screen, and have no page.
_CARDS_ONLY = {
    "army": "crux.battle.army",
    "maker": "play.maker",
}
CARD_NAMES = (*NAMES, *_CARDS_ONLY)


@lru_cache(maxsize=64)
def load(name: str, house: HouseRules = BOOK) -> Calculator:
    module = (_MODULES | _CARDS_ONLY)[name]
    calculator: Calculator = import_module(f"calculators.{module}").CALCULATOR
    return calculator.under(house) if house else calculator
