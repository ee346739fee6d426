"""Worn armour."""

from dataclasses import dataclass

from crux_rules.crux.characters.talents import CRAFTED_ENC
from crux_rules.crux.rounding import half
from crux_rules.house_rules import Column, HouseTable

SMALL_SIZ = 5
LARGE_SIZ = 21


@dataclass(frozen=True)
class Armour:
    name: str
    ap: int
    enc: int
    cost: int

    def enc_for(self, siz: int, *, crafted: bool = False) -> int:
        """ENC halves for a very small wearer, and doubles for a very large one.

        It is less if the armour was `crafted` by a Master Craftsman, but not less than 1.
        """
        if crafted:
            enc = self.enc_for(siz)
            return max(min(enc, 1), enc - CRAFTED_ENC)
        return _to_fit(self.enc, siz)

    def cost_for(self, siz: int) -> int:
        return _to_fit(self.cost, siz)


def _to_fit(usual: int, siz: int) -> int:
    if siz <= SMALL_SIZ:
        return half(usual)
    return usual * 2 if siz >= LARGE_SIZ else usual


ARMOURS = {
    armour.name: armour
    for armour in (
        Armour("Leather", ap=2, enc=3, cost=500),
        Armour("Ringmail", ap=3, enc=4, cost=1_000),
        Armour("Scalemail", ap=4, enc=6, cost=1_500),
        Armour("Chainmail", ap=5, enc=7, cost=3_000),
        Armour("Platemail", ap=6, enc=9, cost=9_000),
    )
}

ARMOUR_TABLE = HouseTable(
    "armour",
    "armour",
    "basics/characters/#armour",
    {
        "ap": Column("Armour Points", high=50, unit="AP"),
        "enc": Column("ENC", high=50),
        "cost": Column("Cost", high=10_000_000, unit="SP", default=0),
    },
    ARMOURS,
    cells=lambda armour: {"ap": armour.ap, "enc": armour.enc, "cost": armour.cost},
    row=lambda name, cells: Armour(name, cells["ap"], cells["enc"], cells["cost"]),
)
