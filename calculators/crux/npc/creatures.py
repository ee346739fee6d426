"""The creatures on an NPC's card. Each line has a number, by which the card keeps its wounds."""

from collections.abc import Mapping
from itertools import count, product

from calculators.crux.npc.fields import ADJUSTED, LINE
from calculators.crux.npc.individuals import Individuals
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


def _lines(inputs: Inputs) -> list[Npc | None]:
    """The NPC at each place. There is none at the further places that a stat block spans."""
    npcs = {npc.place: npc for npc in inputs.get(LINE) or ()}
    return [npcs.get(place) for place in range(max(npcs, default=-1) + 1)]


def _numbered(inputs: Inputs) -> list[tuple[int, Npc]]:
    numbers = _numbers(inputs)
    return [(numbers[npc.place], npc) for npc in Individuals(inputs).npcs]


def _numbers(inputs: Inputs) -> list[int]:
    given, lines = inputs[NUMBERS], len(_lines(inputs))
    fresh = count(max(given, default=0) + 1)
    return [*given, *(next(fresh) for _ in range(lines - len(given)))]


def _likeness(old: Npc | None, new: Npc | None) -> int:
    """Above 0 if an edit could have made one from the other. The name counts most."""
    if not (old and new):
        return int(old is new)
    shares_a_word = set(_name(old).lower().split()) & set(_name(new).lower().split())
    has_same_figures = (old.rating, old.items) == (new.rating, new.items)
    return 4 * (_name(old) == _name(new)) + 2 * has_same_figures + bool(shares_a_word)


def renumbered(old: Inputs, new: Inputs) -> Mapping[str, str]:
    """Each line keeps its number as lines are added, deleted, moved or edited."""
    numbers, lines = _numbers(old), _lines(new)
    pairs = list(product(zip(numbers, _lines(old), strict=False), enumerate(lines)))
    found: dict[int, int] = {}
    for (number, was), (place, now) in sorted(pairs, key=lambda p: -_likeness(p[0][1], p[1][1])):
        # A card of one line is that NPC, however much the line changes.
        is_same = _likeness(was, now) or len(pairs) == 1
        if is_same and place not in found and number not in found.values():
            found[place] = number
    fresh = count(max(numbers, default=0) + 1)
    kept = [found.get(place) or next(fresh) for place in range(len(lines))]
    kept += [number for number in numbers if number not in kept]
    is_plain = kept == list(range(1, len(lines) + 1))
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
    if npc.creature:
        return npc.creature.name
    return one_of(npc.description) if npc.count > 1 else npc.description


def _fighter(inputs: Inputs, npc: Npc) -> Fighter:
    is_first = npc.place == inputs[LINE][0].place
    return npc_fighter(npc, ADJUSTED.for_npc(inputs, npc)[0] if is_first else {}, inputs.house)
