"""Reads a list of names and skills, as people type it or paste it from a spreadsheet."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from crux_rules.crux.skill_tests.d100 import HIGHEST_SKILL
from crux_rules.crux.skill_tests.groups import Member
from crux_rules.errors import RulesError, require_between
from crux_rules.reading.spelling import quote, whole_number
from crux_rules.reading.text import normalised

MOST_MEMBERS = 100
HIGHEST_NUMBER_IN_A_NAME = 20

_SKILL = r"(?P<skill>[-−+]?[0-9]+(?:\.[0-9]+)?) ?%?"
_GAP = r"(?:[ :=(]|[-–—] |(?<=[^\W\d])[-–—](?=[0-9])){1,4}"
_ONLY_SKILL = re.compile(_SKILL)
_NAME_FIRST = re.compile(rf"(?P<name>.*?[^ :=(]){_GAP}{_SKILL}\)?\.?")
_SKILL_FIRST = re.compile(rf"{_SKILL}[ :=–—-]+(?P<name>.+)")
_NUMBER = re.compile(r"(?<![\w#])[0-9]+\b")
_CELL = re.compile(r' *"[^"]*"|[^,;\t|]+')
_BULLET = re.compile(r"^\s*(?:[-*•]|[0-9]+[.)])\s+")
_HEADING = re.compile(r"\b(?:names?|skills?|characters?|players?|who)\b", re.IGNORECASE)
_SUMMARY = re.compile(
    r"\W*(?:(?:party|group|grand) )?(?:average|avg|mean|median|totals?|sum)\b[\W0-9]*$",
    re.IGNORECASE,
)
_MODIFIED = re.compile(
    r"(?<![\w#])[0-9]+ ?%? ?[-−+] ?[0-9]+ ?[%bp]?\)?$|\( ?[-−+][0-9]+.?\)$", re.I
)
_MOST_TITLE_LINES = 5
_DECIMAL_COMMA = re.compile(r"[ :=;\t][0-9]+,[0-9](?![0-9])")
_HOW_TO_WRITE = "Give each a name and a skill, like “Ana 45, Bram 60”."


class Roster(NamedTuple):
    """`left_out` has the lines that name nobody: titles, headings, totals and averages."""

    members: tuple[Member, ...]
    left_out: tuple[str, ...]


def read_roster(text: str) -> Roster:
    entries: list[tuple[str, str]] = []
    lines = normalised(text).splitlines()
    lines = [line for line in lines if any(map(str.isalnum, line))]
    above = _lines_above_the_list(lines)
    left_out = lines[:above]
    for line in lines[above:]:
        if entries and _SUMMARY.match(line):
            left_out.append(line)
        else:
            entries += _entries(_BULLET.sub("", line))
    if not entries:
        raise RulesError(_HOW_TO_WRITE)
    if len(entries) > MOST_MEMBERS:
        raise RulesError(f"List at most {MOST_MEMBERS} people.")
    nameless = [skill for name, skill in entries if not name]
    if 0 < len(nameless) < len(entries):
        raise RulesError(f"{quote(nameless[0])} has no name. {_HOW_TO_WRITE}")
    members = tuple(_member(place, *entry) for place, entry in enumerate(entries, 1))
    return Roster(members, tuple(left_out))


def _lines_above_the_list(lines: Sequence[str]) -> int:
    """A title may hold a number, as in "Session 3", if a heading follows or a colon ends it."""
    above = 0
    for place, line in enumerate(lines[:_MOST_TITLE_LINES]):
        is_bare = not _NUMBER.search(line)
        if is_bare and _HEADING.search(line):
            return place + 1
        if above == place and (is_bare or line.startswith("# ") or line.rstrip().endswith(":")):
            above += 1
    return above


def _entries(line: str) -> Iterator[tuple[str, str]]:
    """A comma may separate one person from the next, or a name from its skill."""
    cells = [" ".join(cell.split()).strip('" ') for cell in _CELL.findall(line)]
    cells = [cell for cell in cells if cell.strip("-: ")]
    if _DECIMAL_COMMA.search(line) and any(map(str.isalpha, line)):
        raise RulesError(
            f"{quote(line)} could hold a decimal. Use whole skills, with a colon after each name."
        )
    for names, skills in ((cells[::2], cells[1::2]), (cells[1::2], cells[::2])):
        paired = len(names) == len(skills) and not any(map(_ONLY_SKILL.fullmatch, names))
        if paired and all(map(_ONLY_SKILL.fullmatch, skills)):
            yield from zip(names, skills, strict=True)
            return
    if len({bool(_ONLY_SKILL.fullmatch(cell)) for cell in cells}) > 1:
        raise RulesError(f"{quote(line)} does not pair each name with one skill. {_HOW_TO_WRITE}")
    yield from map(_entry, cells)


def _entry(cell: str) -> tuple[str, str]:
    if _ONLY_SKILL.fullmatch(cell):
        return "", cell
    if _MODIFIED.search(cell) and not re.search(r"[0-9] - [0-9]", cell):
        raise RulesError(
            f"{quote(cell)} has a skill and a modifier. Give each person one number, "
            "and set Bonus or Penalty dice for the whole group."
        )
    found = _NAME_FIRST.fullmatch(cell) or _SKILL_FIRST.fullmatch(cell)
    if not found:
        raise RulesError(f"{quote(cell)} has no skill. {_HOW_TO_WRITE}")
    return found["name"], found["skill"]


def _member(place: int, name: str, skill: str) -> Member:
    if _holds_a_skill(name, place):
        raise RulesError(
            f"{quote(f'{name} {skill}')} has more than one number. "
            "Put a comma between people, and # before a number in a name."
        )
    name = name or f"No. {place}"
    try:
        value = whole_number(skill)
    except RulesError:
        raise RulesError(f"The skill of {quote(name)} must be a whole number.") from None
    require_between(f"The skill of {quote(name)}", value, 0, HIGHEST_SKILL)
    return Member(name, value)


def _holds_a_skill(name: str, place: int) -> bool:
    """In "Guard 2 45" the 2 numbers the guard, but "Ana 45 60" and "15 60" are two skills each."""
    number = _NUMBER.search(name)
    if not number:
        return False
    if number[0] == name:
        return int(name) != place
    return number.end() < len(name) or int(number[0]) > HIGHEST_NUMBER_IN_A_NAME
