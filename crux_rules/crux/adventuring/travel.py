"""Overland travel: a day's distance by pace, terrain and navigation."""

from dataclasses import dataclass
from enum import Enum
from fractions import Fraction

from crux_rules.crux.skill_tests.d100 import Grade, SkillTest

HOURS_A_DAY = 10


class Pace(Enum):
    MARCH = "March"
    HIKE = "Hike"
    RIDE_SLOWLY = "Ride slowly"
    RIDE = "Ride"
    RIDE_FAST = "Ride fast"


class Terrain(Enum):
    ROAD = "Road or path"
    BRUSH = "Light brush"
    HILLS = "Hills or light woods"
    FOREST = "Heavy woodland"


KM_A_DAY = {Pace.MARCH: 30, Pace.HIKE: 50, Pace.RIDE_SLOWLY: 30, Pace.RIDE: 50, Pace.RIDE_FAST: 90}
# Who makes a Fatigue test as the day ends.
TIRES = {Pace.HIKE: "Each walker", Pace.RIDE_FAST: "Rider and mount"}
TERRAIN_PERCENT = {Terrain.ROAD: 100, Terrain.BRUSH: 80, Terrain.HILLS: 70, Terrain.FOREST: 50}
# The share of the day's distance that a navigation test leaves. A Fumble is also lost.
NAVIGATION = {
    Grade.CRITICAL: Fraction(1),
    Grade.SUCCESS: Fraction(1),
    Grade.FAILURE: Fraction(3, 4),
    Grade.FUMBLE: Fraction(0),
}


@dataclass(frozen=True)
class Journey:
    """With `wayfinder`, a Fumble in navigation is only a Failure."""

    pace: Pace
    terrain: Terrain
    wayfinder: bool = False

    @property
    def km_a_day(self) -> Fraction:
        return Fraction(KM_A_DAY[self.pace] * TERRAIN_PERCENT[self.terrain], 100)

    def km_after(self, navigation: Grade) -> Fraction:
        grade = max(navigation, Grade.FAILURE) if self.wayfinder else navigation
        return self.km_a_day * NAVIGATION[grade]

    def mean_km(self, navigation: SkillTest) -> Fraction:
        odds = navigation.odds().items()
        return sum((chance * self.km_after(grade) for grade, chance in odds), Fraction(0))

    def days(self, km: int) -> int:
        """Days begun, on a known route."""
        return -(-km // self.km_a_day)
