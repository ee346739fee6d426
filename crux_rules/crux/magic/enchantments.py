"""Enchantments: a Shaping bound to an anchor, as one of the kinds of item."""

from dataclasses import dataclass
from enum import Enum
from functools import cached_property

from crux_rules.crux.characters.talents import ENCHANTER
from crux_rules.crux.magic.casting import EXPERTISES, Expertise
from crux_rules.crux.magic.outcomes import ONCE_ONLY, Effect
from crux_rules.crux.magic.shaping import LEAST_TELL_METRES, TALENT_SHAPING, TELL_METRES, Shaping
from crux_rules.crux.skill_tests.d100 import HIGHEST_SKILL
from crux_rules.errors import Breach, RulesError, require_between

BINDING_MAGNITUDE = 1
MAJOR_MAGNITUDE = 5
ENCHANTER_SHAPING = ENCHANTER.rating
MOST_CHARGES = 100
# The Intensities of Scry that tell what an item does, and what its maker hid.
SCRY_FOR_USE = 2
SCRY_FOR_SECRETS = 3
# What a Dispel must beat for each point of Magnitude, when the maker's Shaping is unknown.
UNKNOWN_MAKERS_SHAPING = 10


class Kind(Enum):
    """A spell is a Shaping left unbound. It is here because it is priced in the same way."""

    SPELL = "Spell"
    ONE_USE = "One-use"
    CONTINUOUS = "Continuous"
    ACTIVATED = "Activated"
    CHARGED = "Charged"

    @property
    def lasting(self) -> bool:
        return self not in (Kind.SPELL, Kind.ONE_USE)

    @property
    def has_charges(self) -> bool:
        return self in (Kind.ONE_USE, Kind.CHARGED)

    def holding(self, charges: int) -> "Kind":
        """A Charged item with one charge is a one-use item."""
        return Kind.ONE_USE if self is Kind.CHARGED and charges == 1 else self


class Route(Enum):
    """The ways to make a lasting item, by the Duration that replaces the effect's own."""

    EVERYDAY = 4
    LEGENDARY = 5


class ItemGrade(Enum):
    MINOR = "minor"
    MAJOR = "major"


@dataclass(frozen=True)
class Enchantment:
    """A lasting item's Shaping has the Duration of its Route. `charges` is as it was made."""

    kind: Kind
    shaping: Shaping
    charges: int = 1

    def __post_init__(self) -> None:
        require_between("Charges", self.charges, 1, MOST_CHARGES)
        if (self.charges > 1) != (self.kind is Kind.CHARGED):
            raise RulesError("A Charged item has two or more charges, and no other kind does.")

    @cached_property
    def magnitude(self) -> int:
        """The number of charges adds nothing."""
        return self.shaping.magnitude + BINDING_MAGNITUDE * (self.kind is Kind.ONE_USE)

    @property
    def grade(self) -> ItemGrade | None:
        """A minor item has one effect, so a small one with several has neither grade."""
        if self.magnitude >= MAJOR_MAGNITUDE:
            return ItemGrade.MAJOR
        several = self.kind is not Kind.SPELL and len(self.shaping.outcomes) > 1
        return None if several else ItemGrade.MINOR

    @property
    def lingers(self) -> bool:
        """An item or an ongoing spell stays with its maker. Any other spell is over once cast."""
        return self.kind is not Kind.SPELL or self.shaping.ongoing

    @property
    def has_anchor(self) -> bool:
        """An item, or a permanent spell that stays active. Enchanter covers these and no others."""
        return self.kind is not Kind.SPELL or self.shaping.anchored

    def commits_in_full(self, enchanter: bool) -> bool:
        """Whether even a Critical takes the whole Magnitude from its maker's current PP."""
        if enchanter and self.has_anchor:
            return False
        return self.kind.lasting or (self.kind is Kind.SPELL and self.shaping.indefinite)

    def against_dispel(self, makers_shaping: int | None) -> int:
        """The skill that opposes a Dispel."""
        return unknown_makers_shaping(self.magnitude) if makers_shaping is None else makers_shaping

    @property
    def takes_pledges(self) -> bool:
        """Whether helpers at its ritual can pay. A maker pays for an item, or what they commit."""
        return self.kind is Kind.SPELL and not self.shaping.indefinite

    @property
    def tell_metres(self) -> int:
        """How far off its working is noticed, unless it is Veiled."""
        return max(LEAST_TELL_METRES, TELL_METRES * self.magnitude)

    @property
    def bearer_pp(self) -> int:
        """Committed while a Continuous item is worn, or paid for each use of an Activated one."""
        return self.magnitude if self.kind in (Kind.CONTINUOUS, Kind.ACTIVATED) else 0

    @property
    def talents(self) -> dict[str, int]:
        """The Talents that its maker must have, each with the Shaping that it needs."""
        taken = self.shaping.adjustments
        talents = {each.value: skill for each, skill in TALENT_SHAPING.items() if each in taken}
        return talents | ({"Enchanter": ENCHANTER_SHAPING} if self.charges > 1 else {})

    @property
    def least_expertise(self) -> Expertise | None:
        """None if it is beyond a Master."""
        skill = max(self.talents.values(), default=0)
        able = (
            each
            for each in EXPERTISES
            if each.ritual_maximum >= self.magnitude
            and each.safe >= self.shaping.highest_intensity
            and each.skills[0] >= skill
        )
        return next(able, None)

    def breaches(self) -> list[Breach]:
        """The rules that it breaks, whoever makes it."""
        shaping, found = self.shaping, list(self.shaping.breaches())
        if self.kind.lasting and shaping.duration < Route.EVERYDAY.value:
            problem = f"A lasting item cannot have Duration {shaping.duration}."
            mend = f"Use {Route.EVERYDAY.value}, or {Route.LEGENDARY.value} for legendary work."
            found.append(Breach("lasting", problem, mend))
        if self.kind is Kind.CONTINUOUS and shaping.wait is not None:
            problem = "A Continuous item cannot have a Trigger."
            found.append(Breach("continuous", problem, "Make it Activated or Charged, or drop it."))
        if self.kind is Kind.CONTINUOUS and (shaping.depletable or shaping.does(Effect.RESERVE)):
            problem = "A depletable outcome, such as a vitality reserve, cannot be Continuous."
            found.append(Breach("continuous", problem, "Make it Activated or Charged."))
        if self.kind is Kind.CONTINUOUS:
            for effect in filter(shaping.does, ONCE_ONLY):
                problem = f"{effect.value.title()} happens once, so it cannot be Continuous."
                mend = "Make it Activated or Charged, or change what it does."
                found.append(Breach("continuous", problem, mend))
        return found


def unknown_makers_shaping(magnitude: int) -> int:
    return min(HIGHEST_SKILL, UNKNOWN_MAKERS_SHAPING * magnitude)
