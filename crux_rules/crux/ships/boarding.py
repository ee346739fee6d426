"""A ship's company, for a fight on deck."""

from crux_rules.crux.ships.hulls import Ship


def crew_lines(ship: Ship) -> list[str]:
    """NPC lines. The rules give a crew no figures, so these are a start for the GM to edit."""
    marines = [f"{ship.marines} Marines 50 (Shortsword, Leather 2)"] if ship.marines else []
    return [*marines, f"{ship.crew} Sailors 40 (Club)"]
