"""Takes a boarding to the fight tracker."""

from collections.abc import Sequence

from calculators.kit.answer import Line, PageLink, Working
from crux_rules.crux.ships.hulls import Ship


def boarding_links(names: Sequence[str], ships: Sequence[Ship]) -> Working:
    """The rules give a crew no figures, so these lines are only a start for the GM to edit."""
    lines = []
    for name, ship in zip(names, ships, strict=True):
        marines = [f"{ship.marines} Marines 50 (Shortsword, Leather 2)"] if ship.marines else []
        crew = "\n".join([*marines, f"{ship.crew} Sailors 40 (Club)"])
        lines.append(
            Line(f"Against {name}'s crew", PageLink("Start a fight", "screen/", {"fight": crew}))
        )
    return Working(lines)
