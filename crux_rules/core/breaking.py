"""Breaking things: a successful roll deals damage, less Armor Points."""

from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property

from crux_rules.core.attrition import Attrition
from crux_rules.core.objects import Thing
from crux_rules.core.skill_rolls import ROLLS, SkillRoll
from crux_rules.dice import Dice
from crux_rules.errors import RulesError

# Totals are counted from the lowest up, so this bounds the work.
LOWEST_DAMAGE = -1_000


@dataclass(frozen=True)
class Blows:
    """Attempt after attempt on one target. A Critical adds no damage."""

    attempt: SkillRoll
    damage: Dice
    target: Thing

    def __post_init__(self) -> None:
        if self.damage.lowest < LOWEST_DAMAGE:
            raise RulesError(f"Use dice whose lowest total is {LOWEST_DAMAGE:,} or more.")
        if any(pool.drop_lowest for pool in self.damage.pools):
            raise RulesError("Damage keeps every die. Write it like 1D8+1D4.")

    def can_hurt(self, ap: int) -> bool:
        return self.attempt.possible and self.damage.highest > ap

    def mean_through(self, ap: int) -> Fraction:
        """The mean damage of a successful roll, once these Armor Points have come off."""
        stopped = sum((ap - total) * ways for total, ways in self._weights_below(ap).items())
        return self.damage.mean - ap + Fraction(stopped, self.damage.ways)

    def mean_wear(self, weapon_ap: int, attempts: float) -> float:
        """The mean damage to a weapon that suffers too, over this many attempts."""
        return self.mean_through(weapon_ap) * self.attempt.chance() * attempts

    def wear_on(self, thing: Thing) -> Attrition | None:
        """How the target, or a weapon that suffers too, wears down. None if it never does."""
        if not self.can_hurt(thing.ap):
            return None
        landing = [0] * thing.hp
        for total, ways in self._weights_below(thing.ap + thing.hp).items():
            landing[max(0, total - thing.ap)] += ways
        landing.append(self.damage.ways - sum(landing))

        successes = len(self.attempt.successes)
        results = [ways * successes for ways in landing]
        results[0] += (len(ROLLS) - successes) * self.damage.ways
        return Attrition(tuple(results))

    def _weights_below(self, limit: int) -> dict[int, int]:
        if limit > self.target.ap + self.target.hp:
            return self.damage.weights(limit - 1)
        return {total: ways for total, ways in self._target_weights.items() if total < limit}

    @cached_property
    def _target_weights(self) -> dict[int, int]:
        """Every higher total breaks the target outright, so those are not counted one by one."""
        return self.damage.weights(self.target.ap + self.target.hp - 1)
