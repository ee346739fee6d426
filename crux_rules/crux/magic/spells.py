"""A spell with a name, as a Shaper keeps it: Firebolt [Unmake·Fire; I2, R1]."""

from dataclasses import dataclass
from functools import cached_property

from crux_rules.crux.magic.enchantments import Enchantment
from crux_rules.crux.magic.item_shorthand import Shorthand, effect_text
from crux_rules.crux.magic.outcomes import Effect
from crux_rules.reading.item_shorthand import read_shorthand

# In a spell's description, this word says that it takes concentration or active control.
CONCENTRATION = "concentration"


@dataclass(frozen=True)
class Spell:
    """`build` is its shorthand, brackets and all. An enchanted item's magic is one too."""

    name: str
    build: str

    def __str__(self) -> str:
        return f"{self.name} {self.build}"

    @cached_property
    def _read(self) -> Shorthand:
        return read_shorthand(self.build)

    @property
    def enchantment(self) -> Enchantment:
        return self._read.enchantment

    @property
    def effect(self) -> str:
        """Its size, such as "2D6 damage". With none, it is the spell's own description."""
        outcomes = self.enchantment.shaping.outcomes
        is_sized = any(each.effect is not Effect.OTHER for each in outcomes)
        return (not is_sized and self._read.description) or effect_text(self.enchantment)

    @property
    def takes_concentration(self) -> bool:
        return CONCENTRATION in self._read.description.lower()


@dataclass(frozen=True)
class HeldItem:
    """An enchanted item in someone's hands. It stores its maker's Shaping `skill` and `roll`.

    `card` is for whoever keeps the cards. One of a kind that has no charges always has 1.
    """

    spell: Spell
    skill: int
    roll: int | None = None
    charges: int = 1
    card: str = ""
