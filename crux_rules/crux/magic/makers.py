"""The maker's ledger: what their enchantments tie up, and whether they can make one more."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from crux_rules.crux.magic.casting import EXPERTISES, Casting, expertise
from crux_rules.crux.magic.enchantments import ENCHANTER_SHAPING, Enchantment, Kind
from crux_rules.errors import Breach, require_between

# Commitments must leave this much maximum PP.
LEAST_MAXIMUM_PP = 1


@dataclass(frozen=True)
class Maker:
    """Any number can be None, and then the limits that rest on it are not checked."""

    pow: int | None = None
    intelligence: int | None = None
    enchanter: bool = False
    shaping: int | None = None


@dataclass(frozen=True)
class Burden:
    """Maximum PP committed, Magnitude in the active total, and Enchantment Capacity used."""

    committed: int = 0
    active: int = 0
    capacity: int = 0

    def __add__(self, other: "Burden") -> "Burden":
        return Burden(
            self.committed + other.committed,
            self.active + other.active,
            self.capacity + other.capacity,
        )


@dataclass(frozen=True)
class Entry:
    """Something that the maker has made. For a kind without charges, 0 left means it has ended."""

    item: Enchantment
    charges_left: int

    def __post_init__(self) -> None:
        require_between("Charges left", self.charges_left, 0, self.item.charges)

    @classmethod
    def new(cls, item: Enchantment) -> "Entry":
        return cls(item, item.charges)

    def burden(self, enchanter: bool) -> Burden:
        """Each unused charge weighs its full Magnitude. Enchanter is no help with a spell."""
        weight, shaping = self.item.magnitude * self.charges_left, self.item.shaping
        if self.item.kind is Kind.SPELL:
            return Burden(committed=weight * shaping.indefinite, active=weight * shaping.ongoing)
        return Burden(capacity=weight) if enchanter else Burden(committed=weight, active=weight)


@dataclass(frozen=True)
class Ledger:
    """A maker's `entries`, and any burden that they carry `besides`.

    Entries stay when POW or INT falls below what they need, but nothing can be added to them.
    """

    maker: Maker
    entries: tuple[Entry, ...] = ()
    besides: Burden = field(default_factory=Burden)

    @property
    def burden(self) -> Burden:
        return sum((entry.burden(self.maker.enchanter) for entry in self.entries), self.besides)

    @property
    def maximum_pp(self) -> int | None:
        return None if self.maker.pow is None else self.maker.pow - self.burden.committed

    @property
    def least_pow(self) -> int:
        """The lowest POW that bears the burden."""
        burden = self.burden
        return max(burden.capacity, burden.committed and burden.committed + LEAST_MAXIMUM_PP)

    def adding(self, item: Enchantment) -> "Ledger":
        return replace(self, entries=(*self.entries, Entry.new(item)))

    def overdrawn(self) -> list[Breach]:
        """The limits that the maker is past as things stand."""
        return list(_over_limits(self.maker, self.burden))

    def refusals(self, item: Enchantment) -> list[Breach]:
        """Every reason why this maker cannot make the item too. With none, they can."""
        return self.refusals_of(Entry.new(item))

    def refusals_of(self, entry: Entry) -> list[Breach]:
        """The same for an item that may have spent some of its charges already."""
        item, added = entry.item, entry.burden(self.maker.enchanter)
        after = self.burden + added
        # Being past a limit bars only what would add to it.
        raised = Burden(
            committed=added.committed and after.committed,
            active=added.active and after.active,
            capacity=added.capacity and after.capacity,
        )
        limits = list(_over_limits(self.maker, raised)) or list(self._too_costly(entry))
        return [*item.breaches(), *_beyond_skill(self.maker, item), *limits]

    def _too_costly(self, entry: Entry) -> Iterator[Breach]:
        cost, most = entry.item.magnitude * entry.charges_left, self.maximum_pp
        if most is not None and cost > max(0, most):
            problem = f"It costs {cost} PP, and the maker can have only {max(0, most)}."
            yield Breach("cost", problem, "Lower the Magnitude, or end a commitment.")


def least_shaping(item: Enchantment, enchanter: bool = False) -> int:
    """The lowest skill with any chance of making it. Beyond a Master, a Master's."""
    least = item.least_expertise or EXPERTISES[-1]
    return max(1, least.skills[0], ENCHANTER_SHAPING * enchanter)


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
    talents = item.talents | ({"Enchanter": ENCHANTER_SHAPING} if maker.enchanter else {})
    for talent, skill in talents.items():
        if maker.shaping < skill:
            problem = f"{talent} needs Shaping {skill}%."
            code = "capacity" if talent == "Enchanter" else "adjustment"
            yield Breach(code, problem, "Do without it, or find a more skilled maker.")
