"""Reads NPCs, each a stat block or a line: Human Guard 50 (Shortsword 1D6+1, Leather 2)"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import chain, count, islice

from crux_rules.crux.npcs.from_profile import with_profile
from crux_rules.crux.npcs.items import Item, Sort
from crux_rules.crux.npcs.minor_npc import Npc
from crux_rules.crux.npcs.skills import role_of
from crux_rules.errors import RulesError
from crux_rules.house_rules import BOOK, HouseRules
from crux_rules.reading.npcs.brackets import CLOSERS, check_brackets, first_bracket, mask
from crux_rules.reading.npcs.creature_lines import check_not_from_bestiary, creature_lines
from crux_rules.reading.npcs.entries import read_entries
from crux_rules.reading.npcs.heading import (
    HIGHEST_NUMBER_IN_A_NAME,
    Heading,
    is_unclaimed,
    read_heading,
)
from crux_rules.reading.npcs.items import read_item
from crux_rules.reading.npcs.modifier import with_modifier_once
from crux_rules.reading.npcs.quantities import has_figure
from crux_rules.reading.npcs.stat_blocks import Block, find_blocks, profile, read_body
from crux_rules.reading.spelling import quote
from crux_rules.reading.text import normalised

LONGEST_LINE = 2_000
MOST_NPCS = 30

_MARKDOWN = re.compile(r"[*_`]+")
_NUMBERED = re.compile(r"^ *[0-9]{1,2}[.)](?=\s)", re.MULTILINE)
_BULLET = re.compile(r"^(?:[-•>|\t ]|#(?![0-9]))+", re.MULTILINE)
# Where one NPC may end and the next begin.
_BREAK = re.compile(r"\n|[;,.] ?|(?<=[)\]]) ")
_DEFENCES = (Sort.SHIELD, Sort.ARMOUR, Sort.NATURAL_ARMOUR)
_BEFORE_A_LIST = (Sort.GEAR, Sort.UNREAD, Sort.SKILL, Sort.HP)
_TIMES = re.compile(r"[x×] ?([0-9]{1,9})|([0-9]{1,9}) ?[x×]", re.IGNORECASE)


def read_npcs(text: str, house: HouseRules = BOOK) -> list[Npc]:
    """Read one NPC or several, or raise RulesError saying what is wrong."""
    if len(text) > LONGEST_LINE:
        raise RulesError(f"A line can be at most {LONGEST_LINE:,} characters long.")
    text = _NUMBERED.sub(lambda number: " " * len(number[0]), "\n".join(text.splitlines()))
    text = normalised(text)
    check_brackets(text)
    text = _tidy(text)
    check_not_from_bestiary(text, house)
    text, creatures = _without_creatures(text, house)
    is_title = creatures and re.fullmatch("(?:[^0-9\n]+:)?", text)
    others = [] if is_title else _placed(text, house)
    if is_title and text:
        at, first = creatures[0]
        creatures[0] = at, replace(first, doubts=(f"“{text}” is taken as a title.", *first.doubts))
    if len(creatures) + len(others) > MOST_NPCS:
        raise RulesError(f"Give at most {MOST_NPCS} NPCs. For several alike, write Pirate 45 x6.")
    # Creatures take the last places, so that naming one moves no one else's wounds on a card.
    places = count(max((npc.place for _, npc in others), default=-1) + 1)
    found = [*((at, replace(npc, place=next(places))) for at, npc in creatures), *others]
    found.sort(key=lambda each: each[0])
    return [with_modifier_once(npc, house) for _, npc in found]


def _without_creatures(text: str, house: HouseRules) -> tuple[str, list[tuple[int, Npc]]]:
    """The text less its creatures' lines, and each creature with its offset in what is left."""
    rest, done, found = "", 0, []
    for span, named in creature_lines(text, find_blocks(text, house), house):
        rest, done = rest + text[done : span.start], span.stop
        for creature, heading, line in named:
            npc = _with_entries(heading, house)
            name = creature.plural if npc.count > 1 else creature.name
            npc = with_profile(replace(npc, description=name, line=line), creature, house)
            found.append((len(rest), npc))
    return (rest + text[done:]).rstrip("\n"), found


def _placed(text: str, house: HouseRules) -> list[tuple[int, Npc]]:
    """Each NPC that has figures of its own, with its offset in the text."""
    blocks = find_blocks(text, house)
    found = list(_npcs(text, blocks, house))
    spans = [span for span, _ in found]
    places = _places(spans, list(_lines(text, house))) if blocks else range(len(found))
    return [
        (span.start, replace(npc, line=text[span].strip(), place=place))
        for (span, npc), place in zip(found, places, strict=True)
    ]


def _npcs(text: str, blocks: Sequence[Block], house: HouseRules) -> Iterator[tuple[slice, Npc]]:
    done = 0
    for start, body, end in blocks:
        try:
            above, doubts = _one_line_npcs(text, done, start, house), []
        except RulesError:
            unread = text[done:start].strip()
            above, doubts = [], [f"{quote(unread)} is taken as a title."] * bool(unread)
        items, remarks = read_body(text[body:end], house)
        if above and body == start:
            # With no name of their own, the figures are those of the NPC above them.
            span, npc = above.pop()
            start, npc = span.start, replace(npc, items=(*npc.items, *items))
        else:
            npc = profile(text[start:body], items)
        yield from above
        remark = ". ".join(filter(None, [npc.remark, *remarks]))
        yield slice(start, end), replace(npc, remark=remark, doubts=(*doubts, *npc.doubts))
        done = end
    if done < len(text) or not blocks:
        yield from _one_line_npcs(text, done, len(text), house)


def _one_line_npcs(text: str, start: int, end: int, house: HouseRules) -> list[tuple[slice, Npc]]:
    title, rest = _split_title(text[start:end].rstrip(), house)
    start += len(text[start:end].rstrip()) - len(rest)
    found = [
        (slice(start + span.start, start + span.stop), _read_npc(rest[span], house))
        for span in islice(_lines(rest, house), MOST_NPCS + 1)
    ]
    if title:
        span, first = found[0]
        found[0] = span, replace(first, doubts=(f"“{title}” is taken as a title.", *first.doubts))
    return found


def _places(npcs: Sequence[slice], lines: Sequence[slice]) -> Iterator[int]:
    """Where each NPC comes if all the text is split as one-line NPCs.

    A saved card keeps wounds by place, so a stat block that spans several places, or none, must
    not move the NPCs after it.
    """
    free, spare = dict(enumerate(lines)), count(len(lines))
    for npc in npcs:
        starts_inside = (at for at, line in free.items() if npc.start <= line.start < npc.stop)
        covers = (at for at, line in free.items() if line.start <= npc.start < line.stop)
        place = next(chain(covers, starts_inside, spare))
        free.pop(place, None)
        yield place


def _tidy(text: str) -> str:
    """Without Markdown, bullets, empty lines, quotes round a line or runs of spaces."""
    text = _BULLET.sub("", _MARKDOWN.sub(_strip_markdown, text))
    lines = (re.sub(r"[^\S\t]+", " ", line).strip(" \t|") for line in text.split("\n"))
    return "\n".join(filter(None, (re.sub(r'^["“]([^"“”]*)["”]$', r"\1", line) for line in lines)))


def _strip_markdown(marks: re.Match[str]) -> str:
    """Remove emphasis and code marks, but keep one inside a word, as in Bend*Mind."""
    line, (start, end) = marks.string, marks.span()
    if line[start - 1 : start].isalnum() and line[end : end + 1].isalnum():
        return marks[0] if marks[0] in "*_" else " "
    return ""


def _split_title(text: str, house: HouseRules) -> tuple[str, str]:
    """A title is the lines with no number that stand above several NPCs, or end in a colon."""
    found = re.match(r"(?:[^0-9\n(\[]+\n)+(?=[^\n]*[^\W\d])", text)
    if not found:
        return "", text
    title, rest = " ".join(found[0].split()), text[found.end() :]
    is_title = title.endswith(":") or len(list(_lines(rest, house))) > 1
    return (title, rest) if is_title else ("", text)


def _lines(text: str, house: HouseRules) -> Iterator[slice]:
    """Where each one-line NPC is."""
    masked, start = mask(text), 0
    for found in _BREAK.finditer(masked):
        so_far, starts_line = text[start : found.start()], found[0] == "\n"
        is_closed = found[0][0] == ";" or so_far.endswith((")", "]"))
        ends = "\n" if starts_line else "[\n;.]" if is_closed else "[\n;.,]"
        following = text[found.end() :][: len(re.split(ends, masked[found.end() :], maxsplit=1)[0])]
        if _starts_an_npc(following, starts_line, is_closed or "(" in so_far, so_far, house):
            yield slice(start, found.start())
            start = found.end()
    yield slice(start, len(text))


def _starts_an_npc(
    text: str, starts_line: bool, is_closed: bool, so_far: str, house: HouseRules
) -> bool:
    try:
        heading, last = read_heading(text, house), read_heading(so_far, house)
    except RulesError:
        return False
    has_brackets = heading.rest.lstrip(" \t")[:1] in CLOSERS
    has_role = bool(role_of(heading.description))
    as_entry = read_item(f"{heading.description} {heading.rating}", house)
    # In "Shield Bearer 40", 40 is too high to be AP, so this is an NPC and not a shield.
    is_role_name = as_entry.sort in _DEFENCES and heading.rating > HIGHEST_NUMBER_IN_A_NAME
    if not (is_unclaimed(as_entry) or is_role_name or (has_role and has_brackets)):
        return False
    if starts_line:
        is_skill = text.rstrip(".").endswith("%") and f"{last.rating}%" not in so_far
        return has_brackets or has_role or not is_skill
    if is_closed:
        return has_brackets or has_role
    # "Guard 50, Thief 60" is two, but "Old Tom, 70, Sailor 40" and "Guard 2, Archer 50" are one.
    return has_role and bool(role_of(last.description)) and last.rating > HIGHEST_NUMBER_IN_A_NAME


def _read_npc(line: str, house: HouseRules) -> Npc:
    return _with_entries(read_heading(re.sub(r"^(?:and|&) ", "", line), house), house)


def _with_entries(heading: Heading, house: HouseRules) -> Npc:
    listed, after = _list_and_after(heading.rest, house)
    counts, items, remarks = heading.counts, [], []
    for is_listed, part in ((True, listed), *_trailing_parts(after)):
        for item in read_entries(part, house):
            times = _TIMES.fullmatch(item.text.rstrip("."))
            if times:
                counts.append(int(times[1] or times[2]))
            elif is_listed or _is_entry_not_prose(item):
                items.append(item)
            elif has_figure(item.text):
                items.append(Item(item.text, Sort.UNREAD, doubt="Its figures are not counted."))
            else:
                remarks.append(item.text.strip("."))
    if len(set(counts)) > 1:
        raise RulesError(f"“{heading.description}” has two counts. Give one, as in Pirate 45 x6.")
    return Npc(
        heading.description,
        heading.rating,
        tuple(items),
        count=counts[0] if counts else 1,
        remark=", ".join(filter(None, remarks)),
        doubts=tuple(heading.doubts),
    )


def _list_and_after(rest: str, house: HouseRules) -> tuple[str, str]:
    if rest.lstrip().startswith("."):
        return "", rest
    rest = rest.lstrip(" \t\n|,:—–-")
    before, inside, after = first_bracket(rest)
    if inside and not before:
        return inside, after
    # In "veteran (Sword 1D8)" the brackets are the list, but in "Sword (1D8)" they are not.
    if inside[:1].isalpha() and read_item(before, house).sort in _BEFORE_A_LIST:
        sorts = {item.sort for item in read_entries(inside, house)}
        if sorts & {Sort.WEAPON, Sort.ARMOUR}:
            return f"{before}; {inside}" if ";" in inside else f"{before}, {inside}", after
    return rest, ""


def _trailing_parts(after: str) -> Iterator[tuple[bool, str]]:
    """Each later bracket or sentence, and whether it is a bracket, which continues the list."""
    after = after.lstrip(" .,;:\n\t|—–-")
    while after[:1] in CLOSERS:
        _, inside, after = first_bracket(after)
        yield True, inside
        after = after.lstrip(" .,;:\n\t|—–-")
    for sentence in re.split(r"(?<=[^\W\d]{2})\. (?![^(\[]*[)\]])", after):
        yield False, sentence


def _is_entry_not_prose(item: Item) -> bool:
    """Prose may mention a weapon or coin, as in "Owes the innkeeper 5 GP"."""
    is_short = len(item.text.split()) <= 3
    if item.weapon and item.weapon.chance is not None:
        return True
    if item.sort in (Sort.WEAPON, Sort.COIN):
        return is_short and item.text[-1] in "0123456789P"
    if item.sort in (Sort.SKILL, *_DEFENCES):
        return is_short or item.text.endswith(")")
    return item.sort not in (Sort.GEAR, Sort.LACK)
