"""Worn armour."""

from dataclasses import dataclass

from crux_rules.crux.rounding import half

SMALL_SIZ = 5
LARGE_SIZ = 21


@dataclass(frozen=True)
class Armour:
    name: str
    ap: int
    enc: int

    def enc_for(self, siz: int) -> int:
        """ENC halves for a very small wearer, and doubles for a very large one."""
        if siz <= SMALL_SIZ:
            return half(self.enc)
        return self.enc * 2 if siz >= LARGE_SIZ else self.enc


ARMOURS = {
    armour.name: armour
    for armour in (
        Armour("Leather", ap=2, enc=3),
        Armour("Ringmail", ap=3, enc=4),
        Armour("Scalemail", ap=4, enc=6),
        Armour("Chainmail", ap=5, enc=7),
        Armour("Platemail", ap=6, enc=9),
    )
}
