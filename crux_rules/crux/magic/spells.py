"""A spell with a name, as a Shaper keeps it: Firebolt [Unmake·Fire; I2, R1]."""

from dataclasses import dataclass
from functools import cached_property

from crux_rules.crux.magic.cells import Cell
from crux_rules.crux.magic.enchantments import Enchantment
from crux_rules.crux.magic.item_shorthand import Shorthand, effect_text
from crux_rules.crux.magic.outcomes import Effect
from crux_rules.crux.rounding import half
from crux_rules.crux.skill_tests.d100 import Result, SkillTest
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
    def description(self) -> str:
        """What its outcomes with no size do, in its own words if it has any."""
        outcomes, words = self.enchantment.shaping.outcomes, self._read.description
        unsized = [str(each) for each in outcomes if each.effect is Effect.OTHER]
        # Any sizes come first.
        words = words if len(unsized) == len(outcomes) else words.partition("; ")[2]
        words = words.removesuffix(f"; {CONCENTRATION}")
        return words or " + ".join(unsized)

    @property
    def effect(self) -> str:
        """Its size, such as "2D6 damage". With none, it is the spell's own description."""
        outcomes = self.enchantment.shaping.outcomes
        is_sized = any(each.effect is not Effect.OTHER for each in outcomes)
        return effect_text(self.enchantment) if is_sized else self.description

    @property
    def takes_concentration(self) -> bool:
        return CONCENTRATION in self._read.description.lower()


@dataclass(frozen=True)
class HeldItem:
    """An enchanted item in someone's hands. It stores its maker's Shaping `skill` and `roll`.

    One of a kind that has no charges has 1 until it is Dispelled. `card` is for whoever keeps the
    cards. Unless its maker `is_known`, `skill` is a typical one.
    """

    spell: Spell
    skill: int
    roll: int | None = None
    charges: int = 1
    card: str = ""
    is_known: bool = False

    @property
    def result(self) -> Result:
        """If its roll is not known, it was a middling Success."""
        return SkillTest(self.skill).read([self.roll or max(1, half(self.skill))])


@dataclass(frozen=True)
class Shaper:
    """`active` is their active total from the items that they have made.

    With no `cells` or `intelligence`, those limits are not checked.
    """

    skill: int
    cells: tuple[Cell, ...] = ()
    intelligence: int | None = None
    spells: tuple[Spell, ...] = ()
    active: int = 0
