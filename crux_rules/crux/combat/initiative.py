"""Turn order: 1D10 + Combat Order, then DEX, then a roll-off."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import groupby, pairwise

from crux_rules.crux.combat.fighters import MOST_POINTS, ORDER_LOST_TO_FATIGUE, Fighter
from crux_rules.crux.combat.wounds import listed
from crux_rules.errors import require_between
from crux_rules.roller import Roller

INITIATIVE_DIE = 10
# Each fighter's roll-offs are rolled beforehand. Six in a row tie once in a million.
ROLL_OFFS = 6


def slowing(fighter: Fighter) -> int:
    return ORDER_LOST_TO_FATIGUE * fighter.felt_fatigue


def present_order(fighter: Fighter) -> int:
    return fighter.order - slowing(fighter)


def with_initiative(
    fighters: Sequence[Fighter], totals: Mapping[str, int], seed: int, *, together: bool
) -> list[Fighter]:
    """`totals` were rolled at the table. With `together`, like creatures share their dice."""
    rolled = []
    for fighter in fighters:
        roller = Roller(seed, f"initiative {(together and fighter.kind) or fighter.name}")
        die, *roll_off = (roller.die(INITIATIVE_DIE) for _ in range(1 + ROLL_OFFS))
        total = totals.get(fighter.name, die + present_order(fighter))
        require_between("Initiative", total, -2 * MOST_POINTS, 2 * MOST_POINTS)
        rolled.append(
            replace(fighter, initiative=total, roll_off=tuple(roll_off), slowed=slowing(fighter))
        )
    return rolled


def placed(order: Sequence[Fighter], arrivals: Sequence[Fighter]) -> list[Fighter]:
    """Each arrival goes before the first whom they beat, so that no one else moves."""
    fighters = list(order)
    for arrival in arrivals:
        standing = _standing(arrival)
        beaten = (at for at, each in enumerate(fighters) if standing > _standing(each))
        fighters.insert(next(beaten, len(fighters)), arrival)
    return fighters


def back_from_delay(order: Sequence[Fighter]) -> list[Fighter]:
    """The order for a new round: a Delay lasts only for its own."""
    fighters = [each for each in order if each.usual_initiative is None]
    for late in (each for each in order if each.usual_initiative is not None):
        back = replace(late, initiative=late.usual_initiative, usual_initiative=None)
        behind = (at for at, each in enumerate(fighters) if _goes_before(back, each))
        fighters.insert(next(behind, len(fighters)), back)
    return fighters


def _goes_before(one: Fighter, other: Fighter) -> bool:
    """Like creatures who share a roll go by their numbers."""
    if _standing(one) == _standing(other):
        return (len(one.name), one.name) < (len(other.name), other.name)
    return _standing(one) > _standing(other)


def slowed_by_fatigue(order: Sequence[Fighter]) -> list[Fighter]:
    """The order for a new round, once Fatigue gained or lost has moved those whom it affects."""
    moved = [
        replace(each, initiative=(each.initiative or 0) + each.slowed - now, slowed=now)
        for each in order
        if (now := slowing(each)) != each.slowed
    ]
    names = {each.name for each in moved}
    return placed([each for each in order if each.name not in names], moved)


def behind_shapers(order: Sequence[Fighter]) -> list[Fighter]:
    """A summon has no initiative of its own. It acts straight after its Shaper."""
    fighters = list(order)
    for being in (each for each in order if each.summoner):
        if shaper := next((each for each in fighters if each.name == being.summoner), None):
            fighters.remove(being)
            follows = replace(
                being, initiative=shaper.initiative, dex=shaper.dex, roll_off=shaper.roll_off
            )
            fighters.insert(fighters.index(shaper) + 1, follows)
    return fighters


def order_told(order: Sequence[Fighter]) -> list[str]:
    """Everyone's initiative, and how each tie was settled."""
    runs = [list(run) for _, run in groupby(order, lambda each: (each.kind, _standing(each)))]
    entries = [f"{names_told(run)} on {run[0].initiative}" for run in runs]
    told = [f"Initiative: {'; '.join(entries)}."]
    for ahead, behind in pairwise(runs):
        first, second = ahead[0], behind[0]
        tie = f"{names_told(ahead)} before {names_told(behind)}"
        if first.initiative != second.initiative:
            continue
        if first.dex != second.dex:
            told.append(f"{tie} on DEX, {first.dex} to {second.dex}.")
        else:
            rolls = zip(first.roll_off, second.roll_off, strict=True)
            told += [f"{tie} on a roll-off, {a} to {b}." for a, b in rolls if a != b][:1]
    return told


def names_told(fighters: Sequence[Fighter]) -> str:
    """Their names, with a run of like creatures as "Pirate ×6"."""
    runs = (list(run) for _, run in groupby(fighters, lambda each: each.kind or each.name))
    return listed([f"{run[0].kind} ×{len(run)}" if run[1:] else run[0].name for run in runs])


def _standing(fighter: Fighter) -> tuple[int, int, tuple[int, ...]]:
    return fighter.initiative or 0, fighter.dex, fighter.roll_off
