"""The Core Game's roll, written again from the rules one roll at a time, to check odds against."""

from math import ceil

D100 = range(1, 101)
FUMBLE, FAILURE, SUCCESS, CRITICAL = range(4)


def level(skill, roll):
    if roll == 100 or (roll == 99 and skill <= 100):
        return FUMBLE
    if roll >= 96:
        return FAILURE
    if roll <= ceil(skill / 10):
        return CRITICAL
    return SUCCESS if roll <= 5 or roll <= skill else FAILURE


def swapped(roll):
    return int(f"{roll:02}"[-2:][::-1]) or 100


def outcome(skill, roll, vs_skill, vs_roll):
    excess = max(0, skill - 100, vs_skill - 100)
    mine, theirs = level(max(0, skill - excess), roll), level(max(0, vs_skill - excess), vs_roll)
    if max(mine, theirs) < SUCCESS:
        return "both_fail"
    if mine != theirs:
        return "win" if mine > theirs else "lose"
    return "tie" if roll == vs_roll else "win" if roll > vs_roll else "lose"
