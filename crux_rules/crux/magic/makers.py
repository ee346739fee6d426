"""The maker's ledger: what their enchantments tie up, and whether they can make one more."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass, field, replace
from functools import reduce
from operator import add, gt
from typing import NamedTuple

from crux_rules.crux.characters.talents import Talent
from crux_rules.crux.magic.casting import EXPERTISES, Casting, expertise
from crux_rules.crux.magic.cells import Cell
from crux_rules.crux.magic.enchantments import ENCHANTER_SHAPING, Enchantment, Kind
from crux_rules.crux.magic.shaping import VEILED_DICE
from crux_rules.crux.skill_tests.d100 import SkillTest, net_dice
from crux_rules.crux.skill_tests.knacks import casting_dice
from crux_rules.errors import Breach, require_between

# Commitments must leave this much maximum PP.
LEAST_MAXIMUM_PP = 1
# However much helpers pledge, the leader of a ritual gives this much.
LEADERS_PLEDGE = 1


@dataclass(frozen=True)
class Maker:
    """A number can be None, or `cells` empty. The limits that rest on it are then not checked."""

    pow: int | None = None
    intelligence: int | None = None
    enchanter: bool = False
    shaping: int | None = None
    cells: tuple[Cell, ...] = ()


class Burden(NamedTuple):
    """Maximum PP committed, Magnitude in the active total, and Enchantment Capacity used."""

    committed: int = 0
    active: int = 0
    capacity: int = 0

    def plus(self, other: "Burden") -> "Burden":
        return Burden(*map(add, self, other))

    def exceeds(self, other: "Burden") -> bool:
        return any(map(gt, self, other))


@dataclass(frozen=True)
class MadeItem:
    """Something that the maker has made. For a kind without charges, 0 left means it has ended."""

    item: Enchantment
    charges_left: int

    def __post_init__(self) -> None:
        require_between("Charges left", self.charges_left, 0, self.item.charges)

    @classmethod
    def new(cls, item: Enchantment) -> "MadeItem":
        return cls(item, item.charges)

    @property
    def cost(self) -> int:
        return self.item.magnitude * self.charges_left

    def burden(self, enchanter: bool) -> Burden:
        """Each unused charge weighs its full Magnitude."""
        weight, shaping = self.cost, self.item.shaping
        if not self.item.has_anchor:
            return Burden(committed=weight * shaping.indefinite, active=weight * shaping.ongoing)
        return Burden(capacity=weight) if enchanter else Burden(committed=weight, active=weight)


@dataclass(frozen=True)
class Ledger:
    """A maker's `entries`, and any burden that they carry `besides`.

    Entries stay when POW or INT falls below what they need, but nothing can be added to them.
    """

    maker: Maker
    entries: tuple[MadeItem, ...] = ()
    besides: Burden = field(default_factory=Burden)

    @property
    def burden(self) -> Burden:
        burdens = (entry.burden(self.maker.enchanter) for entry in self.entries)
        return reduce(Burden.plus, burdens, self.besides)

    @property
    def maximum_pp(self) -> int | None:
        return None if self.maker.pow is None else self.maker.pow - self.burden.committed

    @property
    def least_pow(self) -> int:
        """The lowest POW that bears the burden."""
        burden = self.burden
        return max(burden.capacity, burden.committed and burden.committed + LEAST_MAXIMUM_PP)

    def adding(self, item: Enchantment) -> "Ledger":
        return replace(self, entries=(*self.entries, MadeItem.new(item)))

    def overdrawn(self) -> list[Breach]:
        """The limits that the maker is past as things stand."""
        return list(_over_limits(self.maker, self.burden))

    def refusals(self, item: Enchantment, ritual_by_choice: bool = False) -> list[Breach]:
        """Every reason why this maker cannot make the item too. With none, they can."""
        return self.refusals_of(MadeItem.new(item), ritual_by_choice)

    def refusals_of(self, entry: MadeItem, ritual_by_choice: bool = False) -> list[Breach]:
        """The same for an item that may have spent some of its charges already."""
        item, added = entry.item, entry.burden(self.maker.enchanter)
        after = self.burden.plus(added)
        # A limit that is already broken matters only if this item adds to that total.
        raised = Burden(*(total if more else 0 for more, total in zip(added, after, strict=True)))
        limits = list(_over_limits(self.maker, raised)) or self._too_costly(entry, ritual_by_choice)
        return [*item.breaches(), *_beyond_skill(self.maker, item), *limits]

    def refusals_of_change(self, was: MadeItem, entry: MadeItem) -> list[Breach]:
        """Why one of the maker's items, left out of `entries`, cannot change like this.

        Spending charges is always allowed. So is a lighter build that the maker has the skill for,
        even if it leaves them past a limit that they were past before.
        """
        before, after = (each.burden(self.maker.enchanter) for each in (was, entry))
        if after.exceeds(before):
            return self.refusals_of(entry)
        item = entry.item
        return [] if item == was.item else [*item.breaches(), *_beyond_skill(self.maker, item)]

    def shortfall(self, entry: MadeItem) -> int:
        """How far its cost is over the most PP that the maker can have."""
        most = self.maximum_pp
        return 0 if most is None else max(0, entry.cost - max(0, most))

    def _too_costly(self, entry: MadeItem, ritual_by_choice: bool) -> list[Breach]:
        short, item = self.shortfall(entry), entry.item
        if not short:
            return []
        most, skill = entry.cost - short, self.maker.shaping or least_shaping(item)
        can_be_helped = item.takes_pledges and most >= LEADERS_PLEDGE
        if can_be_helped and casting(item, skill, ritual_by_choice).ritual:
            return []
        problem = f"It costs {entry.cost} PP, and the maker can have only {most}."
        other = "hold a ritual with helpers" if can_be_helped else "end a commitment"
        return [Breach("cost", problem, f"Lower the Magnitude, or {other}.")]


@dataclass(frozen=True)
class Attempt:
    """One maker's try at one item. They are `hampered` if they are Wounded or in a grapple."""

    item: Enchantment
    skill: int
    situation: int
    ritual_by_choice: bool
    enchanter: bool = False
    talents: Collection[Talent] = field(default=(), kw_only=True)
    hampered: bool = field(default=False, kw_only=True)

    @property
    def casting(self) -> Casting:
        cast = casting(self.item, self.skill, self.ritual_by_choice)
        return replace(cast, commits=self.item.commits_in_full(self.enchanter))

    @property
    def _dice(self) -> int:
        return self.casting.dice + VEILED_DICE * self.item.shaping.veiled + self.situation

    @property
    def talent_dice(self) -> dict[Talent, int]:
        overreach = min(0, self.casting.dice)
        return casting_dice(self._dice, overreach, self.talents, hampered=self.hampered)

    @property
    def test(self) -> SkillTest:
        return SkillTest(self.skill, net_dice(self._dice, *self.talent_dice.values()))


def least_shaping(item: Enchantment, enchanter: bool = False) -> int:
    """The lowest skill with any chance of making it. Beyond a Master, a Master's."""
    least = item.least_expertise or EXPERTISES[-1]
    return max(1, least.skills[0], ENCHANTER_SHAPING * enchanter)


def typical_shaping(item: Enchantment) -> int:
    """The top of the least expertise that can make it. The very least skill would often fail."""
    return expertise(least_shaping(item)).skills[-1]


def ritual_reasons(item: Enchantment, skill: int) -> list[str]:
    """Why it takes a ritual. With none, it can be cast on the spot."""
    if item.kind is not Kind.SPELL:
        return ["binding an item"]
    reasons = [f"{dial} {rating}" for dial, rating in item.shaping.ritual_dials.items()]
    most = expertise(skill).cast_maximum
    return reasons + [f"Magnitude over {most}"] * (item.magnitude > most)


def casting(item: Enchantment, skill: int, ritual_by_choice: bool = False) -> Casting:
    ritual = ritual_by_choice or bool(ritual_reasons(item, skill))
    return Casting(item.magnitude, expertise(skill), ritual, item.charges)


def _over_limits(maker: Maker, burden: Burden) -> Iterator[Breach]:
    if maker.pow is not None and burden.capacity > maker.pow:
        problem = f"Over capacity: {burden.capacity} is needed, and POW gives {maker.pow}."
        mend = f"Save {burden.capacity - maker.pow}: fewer charges, less Magnitude or fewer items."
        yield Breach("capacity", problem, mend)
    if maker.pow is not None and burden.committed > (most := max(0, maker.pow - LEAST_MAXIMUM_PP)):
        problem = f"Too many PP committed: {burden.committed}, and POW {maker.pow} allows {most}."
        yield Breach("limit", problem, _lighten(burden.committed - most))
    if maker.intelligence is not None and burden.active > maker.intelligence:
        problem = f"The active total, {burden.active}, is over INT {maker.intelligence}."
        yield Breach("limit", problem, _lighten(burden.active - maker.intelligence))


def _lighten(excess: int) -> str:
    return f"Save {excess}: lower the Magnitude, or end other magic."


def _beyond_skill(maker: Maker, item: Enchantment) -> Iterator[Breach]:
    if item.charges > 1 and not maker.enchanter:
        problem = "Two or more charges need Enchanter."
        yield Breach("charges", problem, "Take the Talent, or make a one-use item.")
    for cell in item.shaping.cells if maker.cells else ():
        if not any(map(cell.allows, maker.cells)):
            known = ", ".join(map(str, maker.cells))
            what = cell if cell.complete else f"any {cell} cell"
            yield Breach("cell", f"The maker does not know {what}.", f"Use one of {known}.")
    if maker.shaping is None:
        return
    able, intensity = expertise(maker.shaping), item.shaping.highest_intensity
    least = item.least_expertise
    better = f", or find a maker with Shaping {least.skills[0]}%" if least else ""
    if item.magnitude > able.ritual_maximum:
        problem = f"Magnitude {item.magnitude} is over the {able.name}'s ritual maximum."
        yield Breach("expertise", problem, f"Lower it to {able.ritual_maximum}{better}.")
    if intensity > able.safe:
        problem = f"Intensity {intensity} is over the {able.name}'s highest."
        yield Breach("expertise", problem, f"Lower it to {able.safe}{better}.")
    needs = {talent: ("adjustment", skill) for talent, skill in item.talents.items()}
    if maker.enchanter or item.charges > 1:
        needs["Enchanter"] = ("capacity", ENCHANTER_SHAPING)
    for talent, (code, skill) in needs.items():
        if maker.shaping < skill:
            problem = f"{talent} needs Shaping {skill}%."
            yield Breach(code, problem, "Do without it, or find a more skilled maker.")
