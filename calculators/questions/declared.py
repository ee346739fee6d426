"""Where each calculator's phrases are. Where two of its phrases fit a query, the first is used."""

from importlib import import_module

from calculators.kit.phrases import Phrase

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
    "core-roll": "core.phrases",
    "core-fatigue": "core.phrases",
    "core-luck": "core.phrases",
    "core-break": "core.phrases",
}
WITH_PHRASES = tuple(_MODULES)


def phrases_of(calculator: str) -> list[Phrase]:
    phrases: list[Phrase] = import_module(f"calculators.{_MODULES[calculator]}").PHRASES
    return [phrase for phrase in phrases if phrase.calculator == calculator]
