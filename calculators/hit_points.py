"""Tracks the Hit Points of a character or an NPC."""

from calculators.kit.answer import Tracker


def hp_tracker(current: int, maximum: int) -> Tracker:
    return Tracker("hp", "HP", current, 0, max(current, maximum), [(0, "Dying")])
