"""The calculators that exist. Each is imported only when it is first asked for."""

from importlib import import_module

from calculators.kit.calculator import Calculator

NAMES = (
    "test",
    "enchantment",
    "plunder",
    "ship",
    "voyage",
    "naval",
    "battle",
    "character",
    "npc",
    "core-roll",
    "core-fatigue",
    "core-luck",
    "core-break",
)


def load(name: str) -> Calculator:
    if name not in NAMES:
        raise KeyError(name)
    calculator: Calculator = import_module(f"calculators.{name.replace('-', '_')}").CALCULATOR
    return calculator
