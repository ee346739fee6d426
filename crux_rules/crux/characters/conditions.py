"""The conditions that put Penalty dice on every test."""

from collections.abc import Collection

from crux_rules.reading.dice import parse_dice

# For someone who tires past Exhausted.
FAINT_MINUTES = parse_dice("3D6")
PENALTIES = {"wounded": -1, "fatigued": -1, "exhausted": -2}
GRAPPLED_DICE = -1


def penalties_of(conditions: Collection[str]) -> dict[str, int]:
    """Exhausted takes the place of Fatigued, and does not add to it."""
    replaced = "fatigued" if "exhausted" in conditions else ""
    return {key: dice for key, dice in PENALTIES.items() if key in conditions and key != replaced}
