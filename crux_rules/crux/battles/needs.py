"""A clash worked backwards: what the attacker needs, to win as often as it wants."""

from bisect import bisect_left
from collections.abc import Iterator
from dataclasses import replace
from fractions import Fraction
from functools import lru_cache
from itertools import combinations, count
from typing import NamedTuple

from crux_rules.crux.battles.mass_combat import (
    LARGEST_ARMY,
    MOST_SPECIAL_FORCES,
    Clash,
    Heroics,
    Modifier,
)
from crux_rules.crux.skill_tests.d100 import HIGHEST_SKILL, SkillTest, contest


class Need(NamedTuple):
    """A number of troops or a skill, and the attacker's chance of winning with it."""

    amount: int
    wins: Fraction


class Bonuses(NamedTuple):
    """Advantages for the attacker to gain, and further kinds of special forces."""

    gained: tuple[Modifier, ...]
    special: int

    def applied(self, clash: Clash) -> Clash:
        """To become the better equipped or trained is to take that from the defender."""
        attacker, defender = clash.armies
        attacker = replace(attacker, special=attacker.special + self.special)
        if Modifier.EQUIPPED in self.gained:
            attacker, defender = replace(attacker, equipped=True), replace(defender, equipped=False)
        if Modifier.TRAINED in self.gained:
            attacker, defender = replace(attacker, trained=True), replace(defender, trained=False)
        if Modifier.HEROICS in self.gained:
            attacker = replace(attacker, heroics=Heroics.SUCCESS)
        return Clash(attacker, defender)


def attacker_wins(clash: Clash) -> Fraction:
    return _wins(clash.test(clash.attacker), clash.test(clash.defender))


def fewest_troops(clash: Clash, want: Fraction) -> Need | None:
    return next((step for step in _troop_steps(clash) if step.wins >= want), None)


def troops_ceiling(clash: Clash) -> Need:
    """The best that numbers alone can do, and the fewest troops that do it."""
    return max(_troop_steps(clash), key=lambda step: step.wins)


def with_skill(clash: Clash, tactics: int) -> Need:
    commander = SkillTest(tactics, clash.test(clash.attacker).dice)
    return Need(tactics, _wins(commander, clash.test(clash.defender)))


def least_skill(clash: Clash, want: Fraction) -> Need | None:
    # No roll ranks lower for a higher skill, so the chance only rises.
    skills = range(HIGHEST_SKILL + 1)
    least = bisect_left(skills, want, key=lambda skill: with_skill(clash, skill).wins)
    return with_skill(clash, least) if least in skills else None


def fewest_bonuses(clash: Clash, want: Fraction) -> list[Bonuses]:
    """Every smallest set that is enough. Each kind of special force counts as one bonus."""
    for size in count():
        sets = list(_bonus_sets(clash, size))
        enough = [each for each in sets if attacker_wins(each.applied(clash)) >= want]
        if enough or not sets:
            break
    return enough


def bonuses_ceiling(clash: Clash) -> Fraction:
    everything = Bonuses(_lacking(clash), MOST_SPECIAL_FORCES - clash.attacker.special)
    return attacker_wins(everything.applied(clash))


def _troop_steps(clash: Clash) -> Iterator[Need]:
    """Numbers count only through the dice for two to one and four to one, on either side."""
    enemy = clash.defender.size
    for size in sorted({1, enemy // 4 + 1, enemy // 2 + 1, 2 * enemy, 4 * enemy}):
        if size <= LARGEST_ARMY:
            mustered = Clash(replace(clash.attacker, size=size), clash.defender)
            yield Need(size, attacker_wins(mustered))


def _lacking(clash: Clash) -> tuple[Modifier, ...]:
    held = clash.attacker.modifiers(clash.defender)
    gainable = (Modifier.EQUIPPED, Modifier.TRAINED, Modifier.HEROICS)
    return tuple(each for each in gainable if each not in held)


def _bonus_sets(clash: Clash, size: int) -> Iterator[Bonuses]:
    """Those with the fewest special forces come first."""
    lacking = _lacking(clash)
    for gained in reversed(range(min(size, len(lacking)) + 1)):
        if clash.attacker.special + size - gained <= MOST_SPECIAL_FORCES:
            yield from (Bonuses(each, size - gained) for each in combinations(lacking, gained))


@lru_cache(maxsize=64)
def _wins(attacker: SkillTest, defender: SkillTest) -> Fraction:
    """When both commanders fail nobody wins, so the winner is always one who succeeded."""
    return contest(attacker, defender).succeeds_and_wins
