"""The creatures on an NPC's card. Each line has a number, by which the card keeps its wounds."""

from collections.abc import Mapping
from itertools import count

from calculators.crux.npc.fields import ADJUSTED, LINE
from calculators.kit.fields import Inputs, Text
from crux_rules.crux.combat.fighters import Fighter
from crux_rules.crux.combat.lasting import lasting_trackers
from crux_rules.crux.combat.minor_npcs import npc_fighter, one_of
from crux_rules.crux.npcs.minor_npc import Npc
from crux_rules.errors import RulesError
from crux_rules.history import Creatures
from crux_rules.reading.spelling import whole_number, words


def _parse_numbers(text: str) -> tuple[int, ...]:
    numbers = tuple(map(whole_number, words(text)))
    if len(set(numbers)) < len(numbers) or min(numbers, default=0) < 1:
        raise RulesError("Give each line a different number, from 1 up.")
    return numbers


# Any that are left over are those of deleted lines, and are never given out again.
NUMBERS = Text[tuple[int, ...]](
    "line_numbers", "Each line's number on its card", _parse_numbers, (), control="none"
)


def _names(inputs: Inputs) -> list[str]:
    """The name at each place. It is empty at the further places that a stat block spans."""
    names = {npc.place: _name(npc) for npc in inputs.get(LINE) or ()}
    return [names.get(place, "") for place in range(max(names, default=-1) + 1)]


def _numbered(inputs: Inputs) -> list[tuple[int, Npc]]:
    numbers = _numbers(inputs)
    return [(numbers[npc.place], npc) for npc in inputs[LINE]]


def _numbers(inputs: Inputs) -> list[int]:
    given, lines = inputs[NUMBERS], len(_names(inputs))
    fresh = count(max(given, default=0) + 1)
    return [*given, *(next(fresh) for _ in range(lines - len(given)))]


def renumbered(old: Inputs, new: Inputs) -> Mapping[str, str]:
    """Each line keeps its number when lines are added, deleted or moved, or one is renamed."""
    numbers = _numbers(old)
    free = dict(zip(numbers, _names(old), strict=False))
    found: list[int | None] = []
    for name in _names(new):
        found.append(next((number for number in free if free[number] == name), None))
        free.pop(found[-1] or 0, None)
    spare = iter(
        [*free, *range(max(numbers, default=0) + 1, max(numbers, default=0) + 1 + len(found))]
    )
    kept = [number or next(spare) for number in found]
    kept += [number for number in numbers if number not in kept]
    is_plain = kept == list(range(1, len(found) + 1))
    return {NUMBERS.name: "" if is_plain else ",".join(map(str, kept))}


def fighters_on(inputs: Inputs) -> list[tuple[int, int, Fighter]]:
    """Each line's number, its count, and one of them. Raises RulesError if one cannot fight."""
    return [(number, npc.count, _fighter(inputs, npc)) for number, npc in _numbered(inputs)]


def creatures_of(inputs: Inputs) -> list[Creatures]:
    creatures = []
    for number, npc in _numbered(inputs):
        try:
            fighter = _fighter(inputs, npc)
        except RulesError:
            # The card stands even if a weapon is past what a fight can take.
            fighter = Fighter(npc.description, npc.hp, lost=max(0, npc.hp - npc.current_hp))
        creatures.append(Creatures(number, _name(npc), npc.count, lasting_trackers(fighter)))
    return creatures


def _name(npc: Npc) -> str:
    return one_of(npc.description) if npc.count > 1 else npc.description


def _fighter(inputs: Inputs, npc: Npc) -> Fighter:
    is_first = npc is inputs[LINE][0]
    return npc_fighter(npc, ADJUSTED.for_npc(inputs, npc)[0] if is_first else {}, inputs.house)
