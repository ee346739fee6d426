"""One attack against one defence: what gets through, and its exact odds."""

from collections import Counter
from dataclasses import dataclass
from enum import Enum
from fractions import Fraction
from functools import cached_property, lru_cache
from typing import NamedTuple

from crux_rules.crux.combat.weapons import NO_DICE, Size, Use, require_damage
from crux_rules.crux.rounding import half
from crux_rules.crux.skill_tests.d100 import Grade, Result, SkillTest, opposed_odds
from crux_rules.dice import Dice
from crux_rules.errors import RulesError


class Defence(Enum):
    NONE = "No defence"
    DODGE = "Dodge"
    PARRY = "Parry"


class Hit(Enum):
    MISS = "Miss"
    STOPPED = "Stopped"
    PARRIED = "Parried"
    ORDINARY = "Ordinary hit"
    CRITICAL = "Critical hit"


def added(*parts: Dice) -> Dice:
    pools = tuple(pool for part in parts for pool in part.pools)
    return Dice(pools, sum(part.modifier for part in parts))


@dataclass(frozen=True)
class Strike:
    """An attack about to be made.

    `modifier` is the Damage Modifier, and `extra` is the damage from a Charge or from Talents. A
    `harmless` hit has an effect in place of damage. One that reaches `subdues_at` knocks out.
    """

    test: SkillTest
    damage: Dice
    size: Size = Size.MEDIUM
    modifier: Dice = NO_DICE
    extra: Dice = NO_DICE
    harmless: bool = False
    subdues_at: int | None = None

    def __post_init__(self) -> None:
        for dice in (self.damage, self.modifier, self.extra):
            require_damage(dice)

    @cached_property
    def dice(self) -> Dice:
        """All that an ordinary hit rolls."""
        return added(self.damage, self.modifier, self.extra)

    def counts_as(self, hit: Hit) -> Hit:
        """A Critical adds nothing to a Talent that takes the place of damage."""
        is_replaced = self.harmless or self.subdues_at is not None
        return Hit.ORDINARY if is_replaced and hit is Hit.CRITICAL else hit

    @property
    def critical_damage(self) -> int:
        """The most that the weapon and a positive Damage Modifier can roll, with no extras."""
        # Dice that are taken off, as in Bite 1D6-1D4, are a negative Damage Modifier.
        pools = tuple(pool for pool in self.damage.pools if pool.sign > 0)
        return max(0, Dice(pools, self.damage.modifier).highest) + max(0, self.modifier.highest)


@dataclass(frozen=True)
class Guard:
    """What meets an attack: a Reaction with its `test` and Size, then armour or a Ward.

    Someone who is `immune` takes no damage from it.
    """

    defence: Defence = Defence.NONE
    test: SkillTest | None = None
    size: Size = Size.MEDIUM
    ap: int = 0
    ward: int = 0
    immune: bool = False

    def __post_init__(self) -> None:
        if (self.test is None) != (self.defence is Defence.NONE):
            raise RulesError("A Dodge or a Parry has a test, and no defence has none.")

    def protection(self, hit: Hit) -> int:
        """The higher of armour and Ward. A critical hit passes armour."""
        return self.ward if hit is Hit.CRITICAL else max(self.ap, self.ward)


class Blow(NamedTuple):
    """A hit's damage, less what the Parry `blocked` and the armour `absorbed`.

    One that `takes_effect` trips, disarms, pushes or knocks out instead.
    """

    hit: Hit
    damage: int = 0
    blocked: int = 0
    absorbed: int = 0
    takes_effect: bool = False

    @property
    def harm(self) -> int:
        return self.damage - self.blocked - self.absorbed


def ranged_penalty(use: Use, defence: Defence, *, shield: bool) -> int:
    """Every defence against a ranged attack is at -1P, but for a shield against a throw."""
    if not use.is_ranged or (defence is Defence.PARRY and shield and use is Use.THROWN):
        return 0
    return -1


def hit_for(attack: Grade, defence: Defence, grade: Grade, *, attacker_wins: bool) -> Hit:
    """The table of attack against defence. `grade` is the defender's."""
    if not attack.succeeded:
        return Hit.MISS
    if attack is Grade.CRITICAL and grade is Grade.SUCCESS:
        return Hit.ORDINARY
    if attacker_wins:
        return Hit.CRITICAL if attack is Grade.CRITICAL else Hit.ORDINARY
    return Hit.PARRIED if defence is Defence.PARRY and grade is Grade.SUCCESS else Hit.STOPPED


def hit_rolled(attack: Result, defence: Defence, reaction: Result | None) -> Hit:
    if reaction is None:
        return hit_for(attack.grade, Defence.NONE, Grade.FAILURE, attacker_wins=True)
    return hit_for(attack.grade, defence, reaction.grade, attacker_wins=attack.beats(reaction))


def blocked_by_parry(damage: int, weapon: int, parrying: Size) -> int:
    """All by an item as big as the weapon, half by one a step smaller, and none by less."""
    if parrying >= weapon:
        return damage
    return half(damage) if parrying == weapon - 1 else 0


def rolls_damage(hit: Hit, strike: Strike, guard: Guard) -> bool:
    """Whether the damage dice have any bearing on this hit."""
    return not strike.harmless and _lands(strike.counts_as(hit), strike, guard)


def _lands(hit: Hit, strike: Strike, guard: Guard) -> bool:
    """Whether it is an ordinary hit, or one that the Parry is too small to stop."""
    return hit is Hit.ORDINARY or (hit is Hit.PARRIED and guard.size < strike.size)


def blow(hit: Hit, strike: Strike, guard: Guard, rolled: int = 0) -> Blow:
    """What a hit does, when the strike's dice total `rolled`."""
    if hit in (Hit.MISS, Hit.STOPPED):
        return Blow(hit)
    hit = strike.counts_as(hit)
    if strike.harmless:
        return Blow(hit, takes_effect=_lands(hit, strike, guard))
    damage = strike.critical_damage if hit is Hit.CRITICAL else max(0, rolled)
    dealt = _past_guard(hit, strike, guard, damage)
    if strike.subdues_at is None:
        return dealt
    if dealt.harm >= strike.subdues_at:
        return Blow(hit, takes_effect=True)
    return _past_guard(hit, strike, guard, max(0, strike.damage.lowest))


def _past_guard(hit: Hit, strike: Strike, guard: Guard, damage: int) -> Blow:
    blocked = blocked_by_parry(damage, strike.size, guard.size) if hit is Hit.PARRIED else 0
    protection = damage if guard.immune else guard.protection(hit)
    return Blow(hit, damage, blocked, min(damage - blocked, protection))


@dataclass(frozen=True)
class AttackOdds:
    """The chance of each kind of hit, of each number of HP that it takes, and of its effect."""

    hits: dict[Hit, Fraction]
    harm: dict[int, Fraction]
    effect: Fraction = Fraction()

    def at_least(self, hp: int) -> Fraction:
        return sum((chance for harm, chance in self.harm.items() if harm >= hp), Fraction())

    def past_reserve(self, reserve: int) -> "AttackOdds":
        """In HP, for a target whose vitality reserve takes the first of any harm."""
        lost: dict[int, Fraction] = {}
        for harm, chance in self.harm.items():
            lost[max(0, harm - reserve)] = lost.get(max(0, harm - reserve), 0) + chance
        return AttackOdds(self.hits, lost, self.effect)

    @cached_property
    def mean(self) -> Fraction:
        return sum((harm * chance for harm, chance in self.harm.items()), Fraction())


def attack_odds(strike: Strike, guard: Guard) -> AttackOdds:
    hits = _hit_odds(strike.test, guard)
    weights, all_ways = strike.dice.weights(), strike.dice.ways
    harm: dict[int, Fraction] = {}
    effect = Fraction()
    for hit, chance in hits.items():
        ways: Counter[int] = Counter()
        totals = weights if rolls_damage(hit, strike, guard) else {0: all_ways}
        for total, count in totals.items():
            dealt = blow(hit, strike, guard, total)
            ways[dealt.harm] += count
            if dealt.takes_effect:
                effect += chance * Fraction(count, all_ways)
        for amount, count in ways.items():
            harm[amount] = harm.get(amount, 0) + chance * Fraction(count, all_ways)
    return AttackOdds(
        hits, {amount: harm[amount] for amount in sorted(harm) if harm[amount]}, effect
    )


cached_odds = lru_cache(maxsize=512)(attack_odds)


def _hit_odds(attack: SkillTest, guard: Guard) -> dict[Hit, Fraction]:
    hits = dict.fromkeys(Hit, Fraction())
    if guard.test is None:
        for grade, chance in attack.odds().items():
            hits[hit_for(grade, guard.defence, Grade.FAILURE, attacker_wins=True)] += chance
    else:
        for (grade, theirs, wins), chance in opposed_odds(attack, guard.test).items():
            hits[hit_for(grade, guard.defence, theirs, attacker_wins=wins)] += chance
    return hits
