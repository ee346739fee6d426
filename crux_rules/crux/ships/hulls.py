"""Ships: hulls, special features, weapons and crews."""

from dataclasses import dataclass
from enum import Enum
from fractions import Fraction
from functools import cached_property

from crux_rules.crux.rounding import half
from crux_rules.crux.skill_tests.d100 import HIGHEST_SKILL, SkillTest, net_dice
from crux_rules.dice import Dice, Pool
from crux_rules.errors import Breach, RulesError, require_between
from crux_rules.notation import parse_dice


@dataclass(frozen=True)
class Hull:
    masts: int
    name: str
    crew: int
    cost: int
    manoeuvre: int
    knots: int
    structure: int
    cargo: int


HULLS = {
    1: Hull(1, "Sloop", crew=10, cost=5_000, manoeuvre=1, knots=6, structure=20, cargo=8),
    2: Hull(2, "Brig", crew=20, cost=15_000, manoeuvre=0, knots=5, structure=40, cargo=15),
    3: Hull(3, "Ship", crew=30, cost=50_000, manoeuvre=-1, knots=4, structure=60, cargo=30),
}


class Feature(Enum):
    ARMOURED = "Armoured"
    FAST = "Fast"
    HEAVY_WEAPONS = "Heavy weapons"
    HIGH_CAPACITY = "High capacity"
    MANOEUVRABLE = "Manoeuvrable"
    MARINES = "Marines"
    RAM = "Ram"
    REDUCED_CREW = "Reduced crew"


class Condition(Enum):
    AFLOAT = "Afloat"
    SINKING = "Sinking"
    GONE = "Gone"


@dataclass(frozen=True)
class CrewQuality:
    name: str
    skills: range
    dice: int


CREW_QUALITIES = (
    CrewQuality("Clueless", range(26), -1),
    CrewQuality("Competent", range(26, 51), 0),
    CrewQuality("Veteran", range(51, 76), 1),
    CrewQuality("Expert", range(76, HIGHEST_SKILL + 1), 2),
)

EXTRA_FEATURE_PERCENT = 50
ARMOURED_AP = 2
FAST_KNOTS = 1
HIGH_CAPACITY_PERCENT = 40
BEST_MANOEUVRE = 1
WEAPON_DAMAGE = parse_dice("1D8")
HEAVY_WEAPON_DAMAGE = parse_dice("1D12")
RAM_DIE = 6
WEAPONS_STEP = 10
MOST_WEAPONS = 100
TONS_A_STEP = 2
GUNNERS_A_STEP = 2
MILES_A_KNOT = 20


def crew_quality(average_sailing: int) -> CrewQuality:
    require_between("A crew's Sailing", average_sailing, 0, HIGHEST_SKILL)
    return next(quality for quality in CREW_QUALITIES if average_sailing in quality.skills)


@dataclass(frozen=True)
class Ship:
    """A hull, its special features, and its weapons as a percentage chance to hit."""

    masts: int
    features: frozenset[Feature] = frozenset()
    weapons: int = 0

    def __post_init__(self) -> None:
        require_between("Masts", self.masts, min(HULLS), max(HULLS))
        require_between("Weapons", self.weapons, 0, MOST_WEAPONS)
        if self.weapons % WEAPONS_STEP:
            raise RulesError(f"Weapons come in steps of {WEAPONS_STEP}%.")

    @property
    def hull(self) -> Hull:
        return HULLS[self.masts]

    @property
    def extra_feature_cost(self) -> int:
        return self.hull.cost * EXTRA_FEATURE_PERCENT // 100

    @property
    def cost(self) -> int:
        """In SP. The first feature is free."""
        return self.hull.cost + self.extra_feature_cost * max(0, len(self.features) - 1)

    @property
    def sailors(self) -> int:
        return half(self.hull.crew) if Feature.REDUCED_CREW in self.features else self.hull.crew

    @property
    def gunners(self) -> int:
        return self.weapons // WEAPONS_STEP * GUNNERS_A_STEP

    @property
    def crew(self) -> int:
        return self.sailors + self.gunners

    @property
    def marines(self) -> int:
        return self.crew if Feature.MARINES in self.features else 0

    @property
    def hold(self) -> Fraction:
        """Tons of cargo space before the weapons take their share."""
        extra = HIGH_CAPACITY_PERCENT if Feature.HIGH_CAPACITY in self.features else 0
        return Fraction(self.hull.cargo * (100 + extra), 100)

    @property
    def weapon_tons(self) -> int:
        return self.weapons // WEAPONS_STEP * TONS_A_STEP

    @property
    def cargo(self) -> Fraction:
        """Tons left for cargo. Below 0, the ship is overloaded."""
        return self.hold - self.weapon_tons

    @property
    def knots(self) -> int:
        return self.hull.knots + (FAST_KNOTS if Feature.FAST in self.features else 0)

    @property
    def miles_a_day(self) -> int:
        return self.knots * MILES_A_KNOT

    @property
    def structure(self) -> int:
        return self.hull.structure

    @property
    def manoeuvre(self) -> int:
        """Net dice on every Sailing test made aboard."""
        return min(BEST_MANOEUVRE, self.hull.manoeuvre + (Feature.MANOEUVRABLE in self.features))

    @cached_property
    def armour(self) -> int:
        return ARMOURED_AP if Feature.ARMOURED in self.features else 0

    @property
    def weapon_damage(self) -> Dice:
        return HEAVY_WEAPON_DAMAGE if Feature.HEAVY_WEAPONS in self.features else WEAPON_DAMAGE

    @property
    def ram_damage(self) -> Dice:
        return Dice((Pool(self.masts, RAM_DIE),))

    def sailing_test(self, captain: int, crew_skill: int, situation: int = 0) -> SkillTest:
        """The captain's Sailing, with the dice of the ship, the crew and the situation."""
        dice = net_dice(self.manoeuvre, crew_quality(crew_skill).dice, situation)
        return SkillTest(captain, dice)

    @property
    def gone_at(self) -> int:
        """Past the negative of its original structure, a ship sinks almost at once."""
        return -self.structure - 1

    def condition(self, structure: int) -> Condition:
        if structure > 0:
            return Condition.AFLOAT
        return Condition.GONE if structure <= self.gone_at else Condition.SINKING

    def after_armour(self, damage: int) -> int:
        return max(0, damage - self.armour)

    def breaches(self) -> list[Breach]:
        if self.cargo >= 0:
            return []
        most = self.hold // TONS_A_STEP * WEAPONS_STEP
        problem = (
            f"Overloaded: the weapons need {self.weapon_tons} tons, "
            f"and the hold has {float(self.hold):g}."
        )
        return [Breach("overloaded", problem, f"Cut the weapons to {most}%, or find more cargo.")]

    def wasted_features(self) -> dict[Feature, str]:
        """The features that do nothing for this ship, each with the reason."""
        wasted = {}
        if Feature.HEAVY_WEAPONS in self.features and not self.weapons:
            wasted[Feature.HEAVY_WEAPONS] = "the ship has no weapons"
        if Feature.MANOEUVRABLE in self.features and self.manoeuvre == self.hull.manoeuvre:
            wasted[Feature.MANOEUVRABLE] = f"this hull already has the best, +{BEST_MANOEUVRE}B"
        return wasted
