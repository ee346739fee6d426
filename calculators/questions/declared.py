"""Where each calculator's phrases are. Where two of its phrases fit a query, the first is used."""

from importlib import import_module

from calculators.catalogue import load
from calculators.kit.calculator import Calculator
from calculators.kit.phrases import Phrase
from crux_rules.house_rules import HouseRules

# Importing a module of phrases imports its calculator, so each waits until it is needed.
_MODULES = {
    "test": "crux.skill_test.phrases",
    "attack": "crux.attack.phrases",
    "enchantment": "crux.enchantment.phrases",
    "plunder": "crux.plunder.phrases",
    "ship": "crux.ship.phrases",
    "voyage": "crux.voyage.phrases",
    "naval": "crux.naval.phrases",
    "battle": "crux.battle.phrases",
    "character": "crux.character.phrases",
    "npc": "crux.npc.phrases",
    "encounter": "crux.encounter.phrases",
    "adventure": "crux.adventure.phrases",
    "core-roll": "core.phrases",
    "core-fatigue": "core.phrases",
    "core-luck": "core.phrases",
    "core-break": "core.phrases",
}
WITH_PHRASES = tuple(_MODULES)
# These have no page. Each module declares its calculator too.
CARDS_ONLY = {"dice": "questions.dice", "blow": "crux.attack.blow"}


def calculator_of(name: str, house: HouseRules) -> Calculator:
    if name not in CARDS_ONLY:
        return load(name, house)
    calculator: Calculator = import_module(f"calculators.{CARDS_ONLY[name]}").CALCULATOR
    return calculator.under(house)


def phrases_of(calculator: str) -> list[Phrase]:
    module = (_MODULES | CARDS_ONLY)[calculator]
    phrases: list[Phrase] = import_module(f"calculators.{module}").PHRASES
    return [phrase for phrase in phrases if phrase.calculator == calculator]
