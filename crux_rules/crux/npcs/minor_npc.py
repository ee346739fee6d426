"""A minor NPC: a description, one specialty skill, and a few items and abilities."""

from dataclasses import dataclass
from functools import cached_property

from crux_rules.crux.characters.attributes import combat_order, damage_modifier, hit_points
from crux_rules.crux.characters.races import CON, DEX, HIGHEST_SCORE, INT, SIZ, STR, Characteristic
from crux_rules.crux.characters.skills import SHAPING, SKILLS
from crux_rules.crux.characters.talents import (
    QUICK_REFLEXES,
    QUICK_REFLEXES_ORDER,
    Talent,
    Talents,
    has,
)
from crux_rules.crux.combat.weapons import Use
from crux_rules.crux.creatures.profiles import Creature
from crux_rules.crux.magic.cells import Cell
from crux_rules.crux.magic.enchantments import Enchantment, Kind
from crux_rules.crux.npcs.items import Item, Sort
from crux_rules.crux.npcs.usual import USUAL_COMBAT_ORDER, USUAL_HP
from crux_rules.crux.skill_tests.d100 import HIGHEST_SKILL
from crux_rules.dice import Dice
from crux_rules.errors import require_between
from crux_rules.reading.dice import parse_dice

MOST_ALIKE = 1_000


def always_on(enchantment: Enchantment) -> bool:
    """A Continuous item works with no Action, and so does a spell left running."""
    running = enchantment.kind is Kind.SPELL and enchantment.shaping.indefinite
    return running or enchantment.kind is Kind.CONTINUOUS


@dataclass(frozen=True)
class Npc:
    """One NPC, or `count` of them alike. Where entries disagree, the first stands.

    `remark` is any prose after the brackets, `doubts` say where the line could mean something
    else, and `line` is the text that all this was read from. `place` counts from 0 along the
    text of several. A stat block has no `rating` of its own, so `is_profile` has its best attack.
    `creature` is set if the line only named one from the bestiary.
    """

    description: str
    rating: int
    items: tuple[Item, ...] = ()
    count: int = 1
    remark: str = ""
    doubts: tuple[str, ...] = ()
    line: str = ""
    place: int = 0
    is_profile: bool = False
    creature: Creature | None = None

    def __post_init__(self) -> None:
        require_between("The specialty skill", self.rating, 0, HIGHEST_SKILL)
        require_between("How many there are", self.count, 1, MOST_ALIKE)

    def all(self, *sorts: Sort) -> list[Item]:
        return [item for item in self.items if item.sort in sorts]

    def has_talent(self, talent: Talent) -> bool:
        return has(self.talents, talent)

    @property
    def talents(self) -> Talents:
        return tuple(dict.fromkeys(each for item in self.items for each in item.talents))

    @property
    def is_incorporeal(self) -> bool:
        """If so, `hp` counts its PP."""
        return bool(self.creature and self.creature.is_incorporeal)

    @cached_property
    def scores(self) -> dict[Characteristic, int]:
        """Whichever characteristics are given. Figures that are not given follow from them."""
        given = {each: self.statistics.get(each.name, 0) for each in Characteristic}
        return {each: score for each, score in given.items() if 0 < score <= HIGHEST_SCORE}

    @property
    def hp(self) -> int:
        scores = self.scores
        usual = hit_points(scores) if {SIZ, CON} <= scores.keys() else USUAL_HP
        return next((item.number for item in self.all(Sort.HP)), usual)

    @property
    def current_hp(self) -> int:
        return next((item.current_hp for item in self.all(Sort.HP)), self.hp)

    @property
    def combat_order(self) -> int:
        """Armour lowers one that follows from DEX and INT, but not the usual one."""
        scores, usual = self.scores, USUAL_COMBAT_ORDER
        if {DEX, INT} <= scores.keys():
            worn = (item.armour for item in self.items if item.armour)
            enc = (each.enc_for(scores[SIZ]) if SIZ in scores else each.enc for each in worn)
            usual = combat_order(scores, max(enc, default=0))
        return next((item.number for item in self.all(Sort.ORDER)), usual + self.order_bonus)

    @property
    def order_bonus(self) -> int:
        """For Quick Reflexes. An Order that the line gives is taken to count it already."""
        return QUICK_REFLEXES_ORDER * (self.has_talent(QUICK_REFLEXES) and not self.all(Sort.ORDER))

    @cached_property
    def stated_skills(self) -> dict[str, int]:
        """A weapon's percentage states the combat skill that it uses, unless the line does."""
        weapons = [item.weapon for item in reversed(self.items) if item.weapon]
        weapons.sort(key=lambda each: each.use is not Use.SHIELD)
        by_weapon = {each.use.skill: each.chance for each in weapons if each.chance is not None}
        return by_weapon | {item.name: item.number for item in reversed(self.all(Sort.SKILL))}

    @cached_property
    def base_skills(self) -> dict[str, int]:
        """A skill that a profile does not list has its base, if the characteristics give one."""
        scores = self.scores if self.is_profile else {}
        if self.creature:
            scores = dict(zip(Characteristic, self.creature.scores, strict=True))
        return {
            skill.name: min(skill.base(scores), HIGHEST_SKILL)
            for skill in reversed(SKILLS)
            if skill is not SHAPING and set(skill.characteristics) <= scores.keys()
        }

    @cached_property
    def statistics(self) -> dict[str, int]:
        """Any characteristics, PP, Hero Points and Move that the line gives."""
        return {item.name: item.number for item in reversed(self.all(Sort.STATISTIC))}

    @property
    def damage_modifier(self) -> Dice | None:
        scores, usual = self.scores, None
        if {STR, SIZ} <= scores.keys():
            usual = parse_dice(damage_modifier(scores[STR] + scores[SIZ]))
        return next((item.damage for item in self.all(Sort.DAMAGE_MODIFIER)), usual)

    @property
    def cells(self) -> list[Cell]:
        return list(dict.fromkeys(cell for item in self.items for cell in item.cells))

    @property
    def worn_ap(self) -> int:
        """Worn armour cannot be layered."""
        return self._highest(Sort.ARMOUR)

    @property
    def natural_ap(self) -> int:
        return self._highest(Sort.NATURAL_ARMOUR)

    @property
    def ward_ap(self) -> int:
        """The best Ward against physical harm that is always on."""
        enchantments = (item.shorthand.enchantment for item in self.items if item.shorthand)
        wards = (each.shaping.physical_ap for each in enchantments if always_on(each))
        return max([self._highest(Sort.WARD), *wards])

    @property
    def ap(self) -> int:
        """Against physical harm: the Ward or all physical armour, whichever is higher."""
        return max(self.ward_ap, self.worn_ap + self.natural_ap)

    def _highest(self, sort: Sort) -> int:
        return max((item.number for item in self.all(sort)), default=0)
