"""Two ships' companies, for a fight on deck."""

from collections.abc import Sequence

from crux_rules.crux.ships.hulls import Ship

# The tracker holds 100, and the party needs room.
MOST_ON_DECK = 90


def crew_lines(ships: Sequence[Ship]) -> list[str]:
    """Each ship's NPC lines. The rules give a crew no figures, so these are for the GM to edit.

    Companies that are too large are cut down in proportion.
    """
    everyone = max(MOST_ON_DECK, sum(each.marines + each.crew for each in ships))

    def lines(ship: Ship) -> str:
        counts = {
            "Marines 50 (Shortsword, Leather 2)": ship.marines,
            "Sailors 40 (Club)": ship.crew,
        }
        return "\n".join(
            f"{max(1, count * MOST_ON_DECK // everyone)} {line}"
            for line, count in counts.items()
            if count
        )

    return list(map(lines, ships))
