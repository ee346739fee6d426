"""Finds the lines that name a creature and give no skill: Troll, 3 Wolves, Ogre (HP 30)."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from crux_rules.crux.creatures.profiles import TAGS, Creature
from crux_rules.errors import RulesError
from crux_rules.house_rules import HouseRules
from crux_rules.reading.npcs.brackets import mask
from crux_rules.reading.npcs.heading import Heading, read_heading, split_counts
from crux_rules.reading.npcs.known import known
from crux_rules.reading.npcs.stat_blocks import Block

_BETWEEN = re.compile(r" ?[,;] ?(?:and )?| (?:and|&|\+) ")
# A minor NPC's skill or brackets may be on the line under its name.
_CARRIES_ON = re.compile(r"[,;]?\n(?:[0-9]+ ?%? ?(?:$|[\n(\[])|[(\[])")
# The line under a name on the bestiary's own pages.
_DESCRIPTOR = re.compile(r"Threat Intensity [0-9] · ")


class Named(NamedTuple):
    creature: Creature
    heading: Heading
    text: str


def check_not_from_bestiary(text: str, house: HouseRules) -> None:
    """A copy of its page has the abilities only as prose, which a fight could not count."""
    if found := _DESCRIPTOR.search(text):
        above = map(known(house).profile, reversed(text[: found.start()].split("\n")[:-1]))
        creature = next(filter(None, above), None)
        raise RulesError(
            "This is copied from the bestiary. Write the creature's name alone instead, with any "
            f"changes in brackets: {creature.name if creature else 'Troll'} (HP 30)."
        )


def creature_lines(
    text: str, blocks: Sequence[Block], house: HouseRules
) -> Iterator[tuple[slice, list[Named]]]:
    """Each such line, with its line break, and the one or more creatures that it names."""
    for line in re.finditer("([^\n]+?)[,;]?(?:\n|$)", mask(text)):
        start, end = line.span(1)
        cuts = [start + at for each in _BETWEEN.finditer(line[1]) for at in each.span()]
        edges = iter([start, *cuts, end])
        named = [_named(text[left:right], house) for left, right in zip(edges, edges, strict=True)]
        if not all(named) or _CARRIES_ON.match(text, end):
            continue
        is_tag = text[start:end].lower() in TAGS
        if any(at.start == start or (is_tag and at.start < start < at.end) for at in blocks):
            continue
        found = list(filter(None, named))
        if not (end < len(text) and _is_title(found)):
            yield slice(*line.span()), found


def _is_title(named: Sequence[Named]) -> bool:
    """A plural with no count, such as "Goblins", may stand over a list of them."""
    return all(
        each.heading.doubts and not (each.heading.counts or each.heading.rest) for each in named
    )


def _named(text: str, house: HouseRules) -> Named | None:
    whole = re.sub(r"^(?:an?|one|the) ", "", text.rstrip("."), flags=re.IGNORECASE)
    # In "Wolves (3)" the brackets hold a count.
    for head in (whole, re.split(r" ?[(\[]", whole)[0]):
        name, counts, _ = split_counts(head)
        if (creature := known(house).profile(name)) and not _has_skill(text, house):
            rest = whole[len(head) :].strip()
            is_plural = name.lower() == creature.plural.lower() != creature.name.lower()
            is_uncounted = is_plural and not (counts or re.search("[x×] ?[0-9]+$", rest))
            doubts = [f"This is one {creature.name}. For more, write 3 {name}."] * is_uncounted
            return Named(creature, Heading(creature.name, 0, rest, counts, doubts), text)
    return None


def _has_skill(text: str, house: HouseRules) -> bool:
    try:
        read_heading(text, house)
    except RulesError:
        return False
    return True
