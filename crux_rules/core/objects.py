"""Inanimate objects: their Armor Points and Hit Points."""

from dataclasses import dataclass

from crux_rules.errors import require_between

MOST_AP = 1_000
MOST_HP = 1_000


@dataclass(frozen=True)
class Thing:
    """Its AP come off each blow, and it breaks at 0 HP."""

    ap: int
    hp: int

    def __post_init__(self) -> None:
        require_between("Armor Points", self.ap, 0, MOST_AP)
        require_between("Hit Points", self.hp, 1, MOST_HP)

    def harms(self, weapon_ap: int) -> bool:
        """Something as hard as the weapon, or harder, damages it too."""
        return self.ap >= weapon_ap


OBJECTS = {
    "Glass window": Thing(ap=1, hp=4),
    "Wooden chair": Thing(ap=4, hp=15),
    "Wooden door": Thing(ap=4, hp=25),
    "Rope": Thing(ap=6, hp=3),
    "Brick wall": Thing(ap=6, hp=30),
    "Tree trunk": Thing(ap=6, hp=50),
    "Chain": Thing(ap=8, hp=8),
    "Iron post": Thing(ap=8, hp=15),
    "Castle gate": Thing(ap=8, hp=150),
    "Castle wall": Thing(ap=10, hp=500),
    "Iron door": Thing(ap=12, hp=30),
}
