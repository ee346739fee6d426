"""Ships: hulls, voyages, manoeuvres, the odds of a duel, and a fight's log."""

from crux_rules.crux.ships.hulls import Feature, Ship

__all__ = ["Feature", "Ship"]
