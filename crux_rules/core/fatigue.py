"""The ten levels of Fatigue, and the rest that clears them."""

from dataclasses import dataclass
from enum import Enum, IntEnum
from fractions import Fraction

from crux_rules.core.grades import Grade, Scaling
from crux_rules.core.rounding import divide_up
from crux_rules.core.skill_rolls import SkillRoll
from crux_rules.errors import RulesError, require_between

__all__ = ["Cause", "Fatigue", "Recovery"]

HOUR = 60
DAY = 24 * HOUR


class Fatigue(IntEnum):
    FRESH = 0
    WINDED = 1
    TIRED = 2
    WEARIED = 3
    EXHAUSTED = 4
    DEBILITATED = 5
    INCAPACITATED = 6
    SEMI_CONSCIOUS = 7
    COMATOSE = 8
    DEAD = 9

    @property
    def label(self) -> str:
        return self.name.replace("_", "-").title()

    @property
    def can_act(self) -> bool:
        return self <= Fatigue.INCAPACITATED

    def harden(self, task: Grade) -> Grade:
        """Only the harder of the task's grade and this level's counts."""
        own = EFFECTS[self].grade if self.can_act else Grade.HOPELESS
        return task if own is None else max(task, own)

    def attempt(self, skill: int, task: Grade, scaling: Scaling) -> SkillRoll:
        """The roll for a task of this grade, at this level of Fatigue."""
        return SkillRoll(scaling.modify(skill, self.harden(task)))

    def initiative(self, base: int) -> int:
        return base + EFFECTS[self].initiative

    def movement(self, metres: int) -> int:
        change = EFFECTS[self].movement
        if not self.can_act or change is Pace.IMMOBILE:
            return 0
        return divide_up(metres, 2) if change is Pace.HALVED else max(0, metres + change)

    def action_points(self, points: int) -> int:
        return max(0, points + EFFECTS[self].action_points) if self.can_act else 0


class Pace(Enum):
    HALVED = "Halved"
    IMMOBILE = "Immobile"


@dataclass(frozen=True)
class Effects:
    """One level's row. `period` is in minutes, before dividing by Healing Rate."""

    grade: Grade | None = None
    movement: int | Pace = 0
    initiative: int = 0
    action_points: int = 0
    period: int = 0


# Past Incapacitated no activity is possible, so those rows have no penalties to give.
EFFECTS = {
    Fatigue.FRESH: Effects(),
    Fatigue.WINDED: Effects(Grade.HARD, period=15),
    Fatigue.TIRED: Effects(Grade.HARD, -1, period=3 * HOUR),
    Fatigue.WEARIED: Effects(Grade.FORMIDABLE, -2, -2, period=6 * HOUR),
    Fatigue.EXHAUSTED: Effects(Grade.FORMIDABLE, Pace.HALVED, -4, -1, period=12 * HOUR),
    Fatigue.DEBILITATED: Effects(Grade.HERCULEAN, Pace.HALVED, -6, -2, period=18 * HOUR),
    Fatigue.INCAPACITATED: Effects(Grade.HERCULEAN, Pace.IMMOBILE, -8, -3, period=24 * HOUR),
    Fatigue.SEMI_CONSCIOUS: Effects(Grade.HOPELESS, period=36 * HOUR),
    Fatigue.COMATOSE: Effects(period=48 * HOUR),
    Fatigue.DEAD: Effects(),
}


class Cause(Enum):
    EXERTION = "Exertion"
    ASPHYXIATION = "Asphyxiation"
    BLOOD_LOSS = "Blood loss"


MINUTES_A_LEVEL = {Cause.ASPHYXIATION: 1, Cause.BLOOD_LOSS: DAY}
CON_A_HEALING_POINT = 6
HIGHEST_CON = 100
HUMAN_MOVEMENT = 6
BASE_ACTION_POINTS = 2


def healing_rate(con: int) -> int:
    require_between("CON", con, 1, HIGHEST_CON)
    return divide_up(con, CON_A_HEALING_POINT)


@dataclass(frozen=True)
class Recovery:
    """The way back to Fresh. Dead has none."""

    level: Fatigue
    con: int
    cause: Cause = Cause.EXERTION

    def __post_init__(self) -> None:
        if self.level is Fatigue.DEAD:
            raise RulesError("Dead never recovers.")

    def steps(self) -> dict[Fatigue, Fraction]:
        """The minutes of rest that clear each level, in the order in which they clear."""
        return {level: self._minutes(level) for level in map(Fatigue, range(self.level, 0, -1))}

    def minutes_for_one_level(self) -> Fraction:
        return self._minutes(self.level) if self.level > Fatigue.FRESH else Fraction(0)

    def minutes_to_fresh(self) -> Fraction:
        return sum(self.steps().values(), Fraction(0))

    def after(self, minutes: int) -> tuple[Fatigue, Fraction]:
        """The level reached by resting this long, and the further minutes that would clear it."""
        if minutes < 0:
            raise RulesError("A rest lasts 0 minutes or more.")
        needed = Fraction(0)
        for level, step in self.steps().items():
            needed += step
            if needed > minutes:
                return level, needed - minutes
        return Fatigue.FRESH, Fraction(0)

    def minutes_left(self, rested: int) -> Fraction:
        return max(Fraction(0), self.minutes_to_fresh() - rested)

    def carried_over(self, rested: int) -> int:
        """The minutes of this rest that count towards the level that it ends on, rounded down."""
        reached, further = self.after(rested)
        return int(self._minutes(reached) - further) if further else 0

    def _minutes(self, level: Fatigue) -> Fraction:
        if self.cause is Cause.EXERTION:
            return Fraction(EFFECTS[level].period, healing_rate(self.con))
        return Fraction(MINUTES_A_LEVEL[self.cause])
