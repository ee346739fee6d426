"""Reads and writes a one-line NPC: Human Guard 50 (Shortsword 1D6+1, Leather 2)"""

import re
from collections.abc import Iterator
from dataclasses import replace

from crux_rules.crux.npcs.items import (
    Item,
    Sort,
    is_not_always_on,
    is_points,
    is_qualifier,
    read_item,
)
from crux_rules.crux.npcs.minor_npc import Npc
from crux_rules.errors import RulesError

LONGEST_LINE = 2_000

_CLOSERS = {"(": ")", "[": "]"}
_THINGS = (Sort.GEAR, Sort.WEAPON)
_CONTEXT = 24
_MASK = "\0"
# The skill is the first number that ends a phrase, so "Guard 2: 50" is a numbered guard.
_RATING = re.compile(
    r"(?<![^ :,—–])([0-9]{1,9}) ?%?(?= ?(?:$|[(\[;]|[.,](?![0-9])|[:—–-](?! ?[0-9])))"
)
# A comma inside a number such as 1,200 parts nothing.
_SEPARATOR = re.compile(r";|(?<![0-9]),|,(?![0-9]{3}(?![0-9]))")
_MARKDOWN = re.compile(r"[*_`]+")
_HOW_TO_WRITE = (
    "Write a role, its skill as a number, then gear in brackets: Human Guard 50 (Spear 1D8)."
)


def read_npc(line: str) -> Npc:
    """Read a line, or raise RulesError saying what is wrong with it."""
    if len(line) > LONGEST_LINE:
        raise RulesError(f"A line can be at most {LONGEST_LINE:,} characters long.")
    _check_brackets(line)
    text = " ".join(_MARKDOWN.sub(_unformatted, line).split()).lstrip("-•>#\ufeff ")
    masked = _mask(text)
    for rating in _RATING.finditer(masked):
        description = text[: rating.start()].rstrip(" :,—–-")
        if any(map(str.isalpha, description)):
            break
    else:
        if re.search(r"[^\W\d] [0-9]+%? [^\W\d]", masked):
            raise RulesError(f"Put what follows the skill in brackets. {_HOW_TO_WRITE}")
        raise RulesError(f"There is no role followed by a skill. {_HOW_TO_WRITE}")
    if re.search("[0-9][dD][0-9]", masked[: rating.start()]):
        raise RulesError(f"The skill comes before the gear. {_HOW_TO_WRITE}")
    listed, remark = _list_and_remark(text[rating.end() :].strip())
    return Npc(description, int(rating[1]), tuple(_items(listed)), remark.strip(" .,;"))


def write_npc(npc: Npc) -> str:
    """The line again, tidied and without Markdown. Every entry stands as it was written."""
    listed = "".join(f"{item.separator} {item.text}" for item in npc.items).strip()
    line = f"{npc.description} {npc.rating}" + (f" ({listed})" if listed else "")
    return f"{line}. {npc.remark}." if npc.remark else line


def _unformatted(marks: re.Match[str]) -> str:
    """Emphasis and code marks go, but Bend*Mind keeps its star."""
    line, (start, end) = marks.string, marks.span()
    if line[start - 1 : start].isalnum() and line[end : end + 1].isalnum():
        return marks[0] if marks[0] in "*_" else " "
    return ""


def _check_brackets(line: str) -> None:
    opened: list[int] = []
    for place, character in enumerate(line):
        if character in _CLOSERS:
            opened.append(place)
        elif character in _CLOSERS.values():
            if not any(_CLOSERS[line[each]] == character for each in opened):
                before = line[max(0, place - _CONTEXT) : place + 1]
                raise RulesError(
                    f"The “{character}” at character {place + 1} closes nothing: “…{before}”. "
                    "Remove it, or open its bracket."
                )
            if _CLOSERS[line[opened[-1]]] != character:
                break
            opened.pop()
    if opened:
        place = opened[-1]
        raise RulesError(
            f"The “{line[place]}” at character {place + 1} is never closed: "
            f"“{line[place : place + _CONTEXT]}…”. Add its “{_CLOSERS[line[place]]}”."
        )


def _mask(text: str) -> str:
    """The same length of text, with everything inside its outermost brackets blotted out."""
    masked, depth = [], 0
    for character in text:
        depth -= character in ")]"
        masked.append(_MASK if depth else character)
        depth += character in _CLOSERS
    return "".join(masked)


def _list_and_remark(rest: str) -> tuple[str, str]:
    if rest[:1] in _CLOSERS:
        end = _mask(rest).index(_CLOSERS[rest[0]])
        return rest[1:end], rest[end + 1 :]
    return ("", rest) if rest.startswith(".") else (rest.lstrip(":—–-"), "")


def _items(listed: str) -> list[Item]:
    items: list[Item] = []
    entries = list(_entries(listed))
    # Where semicolons part the items, a comma more often adds to the one before.
    by_semicolons = any(separator == ";" for separator, _ in entries[1:])
    for separator, text in entries:
        before = items[-1] if items and separator == "," else None
        if before and is_qualifier(text):
            number = 0 if before.sort is Sort.WARD and is_not_always_on(text) else before.number
            items[-1] = replace(before, text=f"{before.text}, {text}", number=number)
        elif before and by_semicolons and before.sort in _THINGS and is_points(text):
            doubt = f"“{text}” is taken to describe it. If it is the NPC's own, use a semicolon."
            items[-1] = replace(before, text=f"{before.text}, {text}", doubt=doubt)
        else:
            items.append(replace(read_item(text), separator=separator if items else ""))
    return items


def _entries(listed: str) -> Iterator[tuple[str, str]]:
    """Each entry, with the comma or semicolon before it."""
    separator, start = "", 0
    for found in _SEPARATOR.finditer(f"{_mask(listed)};"):
        if text := listed[start : found.start()].strip():
            yield separator, text
        separator, start = found[0], found.end()
