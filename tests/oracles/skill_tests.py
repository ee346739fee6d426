"""The Fantasy Crux test, written again from the rules in icepool, to check odds against."""

from functools import cache

import icepool

FUMBLE, FAILURE, SUCCESS, CRITICAL = range(4)


def ranked(skill, roll):
    """(grade, tie-break), which sorts worst first."""
    if roll >= (100 if skill == 100 else 99):
        return FUMBLE, -roll
    if skill > 0 and roll <= max(1, skill // 10):
        return CRITICAL, roll
    return (SUCCESS, roll) if roll <= skill else (FAILURE, -roll)


@cache
def skill_die(skill, dice=0):
    """An icepool die of the kept candidate's (grade, tie-break)."""

    def given_units(units):
        candidate = icepool.Die([ranked(skill, tens * 10 + units or 100) for tens in range(10)])
        keep = max if dice > 0 else min
        return icepool.reduce(lambda a, b: keep(a, b), [candidate] * (1 + abs(dice)))

    return icepool.Die(range(10)).map(given_units)


def opposed_die(skill, dice, vs_skill, vs_dice):
    """An icepool die of (attacker's grade, defender's grade, attacker wins)."""
    return icepool.map(
        lambda mine, theirs: (mine[0], theirs[0], (mine, skill) > (theirs, vs_skill)),
        skill_die(skill, dice),
        skill_die(vs_skill, vs_dice),
        star=False,
    )
