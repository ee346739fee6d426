"""Changes how many there are of one line's NPCs, and leaves the rest of the text as it was."""

import re
from collections.abc import Sequence
from functools import lru_cache

from crux_rules.crux.combat.minor_npcs import one_of
from crux_rules.crux.npcs.minor_npc import Npc
from crux_rules.errors import RulesError
from crux_rules.house_rules import HouseRules
from crux_rules.reading.npcs.line import read_npcs


def counted_name(npc: Npc, count: int) -> str:
    """Such as "3 Wolves", or "3× Old Tom" where the plural is not known."""
    if npc.creature:
        return f"{count} {npc.creature.plural}" if count > 1 else npc.creature.name
    one = one_of(npc.description) if npc.count > 1 else npc.description
    return f"{count}{'×' * (one == npc.description)} {npc.description}" if count > 1 else one


def recounted(
    text: str, npcs: Sequence[Npc], place: int, count: int, house: HouseRules
) -> str | None:
    """A count of 0 takes the line out. None means that it cannot be written another way."""
    npc = npcs[place]
    line = _line(npc.line, counted_name(npc, count), count, house) if count else ""
    if line is None:
        return None
    lines = [each.line for each in npcs]
    typed = [each.strip() for each in text.splitlines() if each.strip()]
    # A line may have been tidied as it was read, or share its row with another.
    rows = typed if len(typed) == len(lines) and all(map(str.__contains__, typed, lines)) else lines
    return "\n".join(filter(None, [*rows[:place], line, *rows[place + 1 :]]))


@lru_cache(maxsize=128)
def _line(line: str, name: str, count: int, house: HouseRules) -> str | None:
    try:
        old = read_npcs(line, house)[0]
        named = re.search(r"[^(\[]*" if old.creature else re.escape(old.description), line)
        rest = line[len(named[0].rstrip()) + named.start() :] if named else ""
        if old.count > 1:
            rest = re.sub(
                rf" ?(?:\([x×]?{old.count}\)|(?<!\w)[x×] ?{old.count}\b)", "", rest, count=1
            )
        [new] = read_npcs(name + rest, house)
    except (RulesError, ValueError):
        return None
    return (
        name + rest
        if (new.count, new.rating, new.items) == (count, old.rating, old.items)
        else None
    )
