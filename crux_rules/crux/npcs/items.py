"""The entries in a minor NPC's brackets: its gear, abilities and numbers."""

from dataclasses import dataclass
from enum import Enum, auto

from crux_rules.crux.characters.armour import Armour
from crux_rules.crux.characters.talents import Talents
from crux_rules.crux.combat.weapons import Weapon
from crux_rules.crux.magic.cells import Cell
from crux_rules.crux.magic.item_shorthand import Shorthand
from crux_rules.dice import Dice


class Sort(Enum):
    WEAPON = auto()
    ARMOUR = auto()
    NATURAL_ARMOUR = auto()
    SHIELD = auto()
    WARD = auto()
    ENCHANTMENT = auto()
    COIN = auto()
    TALENT = auto()
    SKILL = auto()
    CELLS = auto()
    HP = auto()
    ORDER = auto()
    STATISTIC = auto()
    DAMAGE_MODIFIER = auto()
    CONDITION = auto()
    LACK = auto()
    # Something that the NPC is or does, which the GM applies.
    TRAIT = auto()
    GEAR = auto()
    UNREAD = auto()


@dataclass(frozen=True)
class Item:
    """`text` is as written, and `doubt` says what could not be read.

    `number` is the AP, maximum HP, Combat Order, skill or statistic. `name` is that of a weapon,
    armour, skill or statistic, and `damage` the dice of a Damage Modifier.
    `from_table` means that the text gave no dice or AP, so the weapon or armour table did.
    `from_profile` means that it is not in the line at all, but in a creature's profile.
    """

    text: str
    sort: Sort = Sort.GEAR
    number: int = 0
    current_hp: int = 0
    name: str = ""
    damage: Dice | None = None
    weapon: Weapon | None = None
    armour: Armour | None = None
    cells: tuple[Cell, ...] = ()
    shorthand: Shorthand | None = None
    doubt: str = ""
    from_table: bool = False
    talents: Talents = ()
    from_profile: bool = False

    @property
    def is_loose(self) -> bool:
        """Whether it is only words, which set none of the NPC's figures."""
        return self.sort in (Sort.TRAIT, Sort.GEAR, Sort.UNREAD)
