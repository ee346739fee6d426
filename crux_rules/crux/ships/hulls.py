"""Ships: hulls, special features, weapons and crews."""

from dataclasses import dataclass
from enum import Enum
from fractions import Fraction
from functools import cached_property

from crux_rules.crux.rounding import divide, half
from crux_rules.crux.skill_tests.d100 import HIGHEST_SKILL, MOST_NET_DICE, SkillTest, net_dice
from crux_rules.dice import Dice, Pool
from crux_rules.errors import Breach, RulesError, require_between
from crux_rules.house_rules import BOOK, Column, HouseNumber, HouseRules, HouseTable, row_key
from crux_rules.reading.dice import parse_dice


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

    @property
    def key(self) -> str:
        return row_key(self.name)

    @property
    def mast_choices(self) -> range:
        """The Ship hull may have extra masts, which count only when it rams."""
        return range(self.masts, (MOST_MASTS if self.key == SHIP.key else self.masts) + 1)


SLOOP = Hull(1, "Sloop", crew=10, cost=5_000, manoeuvre=1, knots=6, structure=20, cargo=8)
BRIG = Hull(2, "Brig", crew=20, cost=15_000, manoeuvre=0, knots=5, structure=40, cargo=15)
SHIP = Hull(3, "Ship", crew=30, cost=50_000, manoeuvre=-1, knots=4, structure=60, cargo=30)
MOST_MASTS = 7
MOST_STRUCTURE = 300

_RULE = "gm-tools/ships-and-sailing/"
_COLUMNS = {
    "masts": Column("Masts", low=1, high=MOST_MASTS),
    "crew": Column("Crew", low=1, high=10_000),
    "cost": Column("Cost", high=100_000_000, unit="SP"),
    "manoeuvre": Column("Manoeuvrability", "bonus", -MOST_NET_DICE, MOST_NET_DICE),
    "knots": Column("Speed", low=1, high=100, unit="knots"),
    "structure": Column("Structure", low=10, high=MOST_STRUCTURE),
    "cargo": Column("Cargo", high=100_000, unit="tons"),
}
HULLS = HouseTable(
    "hulls",
    "hull",
    f"{_RULE}#ship-types",
    _COLUMNS,
    {hull.name: hull for hull in (SLOOP, BRIG, SHIP)},
    cells=lambda hull: {column: getattr(hull, column) for column in _COLUMNS},
    row=lambda name, cells: Hull(name=_BOOK_NAMES.get(row_key(name), name), **cells),
)
_BOOK_NAMES: dict[str, str] = {hull.key: hull.name for hull in HULLS.book.values()}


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

FEATURE_SURCHARGE = HouseNumber(
    "feature_surcharge", 50, Column("Cost of each extra feature", unit="%"), f"{_RULE}#features"
)
# A hit must be able to do something, so armour stays under the highest roll of a weapon.
ARMOURED_AP = HouseNumber(
    "armoured_ap", 2, Column("Armour of an Armoured ship", high=7, unit="AP"), f"{_RULE}#features"
)
HIGH_CAPACITY = HouseNumber(
    "high_capacity", 40, Column("Extra cargo for High capacity", unit="%"), f"{_RULE}#features"
)
MILES_A_KNOT = HouseNumber(
    "miles_a_knot", 20, Column("Miles a day for each knot", low=5, high=100), f"{_RULE}#travel"
)
FAST_KNOTS = 1
BEST_MANOEUVRE = 1
WEAPON_DAMAGE = parse_dice("1D8")
HEAVY_WEAPON_DAMAGE = parse_dice("1D12")
RAM_DIE = 6
WEAPONS_STEP = 10
MOST_WEAPONS = 100
TONS_A_STEP = 2
GUNNERS_A_STEP = 2


def crew_quality(average_sailing: int) -> CrewQuality:
    require_between("A crew's Sailing", average_sailing, 0, HIGHEST_SKILL)
    return next(quality for quality in CREW_QUALITIES if average_sailing in quality.skills)


def hull_by_masts(masts: int) -> Hull:
    """The book's hull for this many masts, whatever hulls a table has added."""
    require_between("Masts", masts, 1, MOST_MASTS)
    return {SLOOP.masts: SLOOP, BRIG.masts: BRIG}.get(masts, SHIP)


@dataclass(frozen=True)
class Ship:
    """A hull, its special features, and its weapons as a percentage chance to hit.

    The masts say which hull it is, unless `hull_name` does.
    """

    masts: int
    features: frozenset[Feature] = frozenset()
    weapons: int = 0
    hull_name: str = ""
    house: HouseRules = BOOK

    def __post_init__(self) -> None:
        require_between("Masts", self.masts, 1, MOST_MASTS)
        require_between("Weapons", self.weapons, 0, MOST_WEAPONS)
        if self.weapons % WEAPONS_STEP:
            raise RulesError(f"Weapons come in steps of {WEAPONS_STEP}%.")
        if self.hull_name and self.masts not in (choices := self.hull.mast_choices):
            span = f"{choices[0]} to {choices[-1]}" if len(choices) > 1 else choices[0]
            masts = "mast" if choices[-1] == 1 else "masts"
            raise RulesError(f"The {self.hull.name} hull has {span} {masts}, not {self.masts}.")

    @cached_property
    def hull(self) -> Hull:
        name = self.hull_name or hull_by_masts(self.masts).name
        if hull := self.house.rows(HULLS).get(row_key(name)):
            return hull
        raise RulesError(f"There is no hull called {name}.")

    @property
    def extra_feature_cost(self) -> int:
        return divide(self.hull.cost * self.house.number(FEATURE_SURCHARGE), 100)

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
        extra = self.house.number(HIGH_CAPACITY) if Feature.HIGH_CAPACITY in self.features else 0
        return Fraction(self.hull.cargo * (100 + extra), 100)

    @property
    def weapon_tons(self) -> int:
        return self.weapons // WEAPONS_STEP * TONS_A_STEP

    @property
    def cargo(self) -> Fraction:
        """Tons left for cargo. Below 0, the ship is overloaded."""
        return self.hold - self.weapon_tons

    @property
    def most_weapons(self) -> int:
        """The heaviest armament that the hold has room for."""
        return min(MOST_WEAPONS, self.hold // TONS_A_STEP * WEAPONS_STEP)

    @property
    def knots(self) -> int:
        return self.hull.knots + (FAST_KNOTS if Feature.FAST in self.features else 0)

    @property
    def miles_a_day(self) -> int:
        return self.knots * self.house.number(MILES_A_KNOT)

    @property
    def structure(self) -> int:
        return self.hull.structure

    @property
    def manoeuvre(self) -> int:
        """Net dice on every Sailing test made aboard."""
        improves = Feature.MANOEUVRABLE in self.features and self.hull.manoeuvre < BEST_MANOEUVRE
        return self.hull.manoeuvre + improves

    @cached_property
    def armour(self) -> int:
        return self.house.number(ARMOURED_AP) if Feature.ARMOURED in self.features else 0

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
        problem = (
            f"Overloaded: the weapons need {self.weapon_tons} tons, "
            f"and the hold has {float(self.hold):g}."
        )
        mend = f"Cut the weapons to {self.most_weapons}%, or find more cargo."
        return [Breach("overloaded", problem, mend)]

    def wasted_features(self) -> dict[Feature, str]:
        """The features that do nothing for this ship, each with the reason."""
        wasted = {}
        if Feature.HEAVY_WEAPONS in self.features and not self.weapons:
            wasted[Feature.HEAVY_WEAPONS] = "the ship has no weapons"
        if Feature.MANOEUVRABLE in self.features and self.manoeuvre == self.hull.manoeuvre:
            wasted[Feature.MANOEUVRABLE] = f"it cannot take a hull past +{BEST_MANOEUVRE}B"
        return wasted
