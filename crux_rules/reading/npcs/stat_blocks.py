"""Finds and reads stat blocks: a name over characteristics, figures, skills and attacks."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from crux_rules.crux.npcs.items import Item, Sort
from crux_rules.crux.npcs.minor_npc import Npc
from crux_rules.crux.npcs.skills import CLOSE, role_of
from crux_rules.errors import RulesError
from crux_rules.house_rules import HouseRules
from crux_rules.reading.dice import NOTATION
from crux_rules.reading.npcs.brackets import CLOSERS, mask
from crux_rules.reading.npcs.entries import read_entries
from crux_rules.reading.npcs.figures import CHARACTERISTIC, LABEL
from crux_rules.reading.npcs.heading import HIGHEST_NUMBER_IN_A_NAME, read_heading, split_counts
from crux_rules.reading.npcs.items import is_skill_name, read_item
from crux_rules.reading.npcs.known import known
from crux_rules.reading.npcs.quantities import has_figure

_SECTION = re.compile(
    r"(?:(?P<prose>abilities|traits|special(?: abilities)?|notes?)|(?P<talents>talents)"
    r"|characteristics|attributes|stats|derived|(?P<skills>skills)|attacks?|weapons?|tags|gear|equipment)"
    r"(?: ?: ?|$)",
    re.IGNORECASE,
)
_TAG = "living|corporeal|incorporeal|spirit|construct|elemental|undead|soulless|mindless|anchored"
_TAGS = re.compile(rf"(?:tags: ?)?(?:(?:{_TAG})\b[ ,.]*)+", re.IGNORECASE)
_COLUMN_HEADINGS = re.compile(
    r"(?:(?:weapon|attack|skill|chance|damage|size|range|%)\W*){2,}", re.I
)
_CHARACTERISTIC = re.compile(CHARACTERISTIC, re.IGNORECASE)
_SCORE = re.compile(rf"{CHARACTERISTIC}[ :=|\t]*[0-9]", re.IGNORECASE)
_LONGEST_NAME = 6
_SHORTEST_SENTENCE = 5
_FEWEST_SCORES = 3
_LINES_OF_TWO_SCORES = 4


class Block(NamedTuple):
    """Offsets in the text. `body` is `start` if no name stands above the figures."""

    start: int
    body: int
    end: int


class _Line(NamedTuple):
    start: int
    text: str


def find_blocks(text: str, house: HouseRules) -> list[Block]:
    lines = list(_lines(text, house))
    blocks: list[Block] = []
    # `floor` is the first line that could be the next block's name.
    floor, is_open, has_hp, under_skills = 0, False, False, False
    for at, line in enumerate(lines):
        if heading := _SECTION.match(line.text):
            under_skills = heading.lastgroup == "skills" and heading[0] == line.text
        label = _opening_label(line.text, house)
        name = _name_above(lines[floor:at], house) if label else None
        is_score = bool(_CHARACTERISTIC.match(label))
        # One score alone could be a one-line NPC called Dex.
        nearby = " ".join(each.text for each in lines[at : at + _LINES_OF_TWO_SCORES])
        if is_score and len(set(_CHARACTERISTIC.findall(mask(nearby)))) > 1:
            opens = not is_open or bool(name)
        else:
            # Under a one-line NPC, such as Beggar 15, these are its own entries.
            is_line = any(re.search("[^#0-9x×][0-9]", each.text) for each in lines[floor:at])
            opens = bool(name and not is_line) and (
                floor == 0 or (is_open and label == "hp" and has_hp)
            )
        start = name.start if name else line.start
        if is_open and (opens or _is_one_line_npc(line.text, under_skills, house)):
            blocks[-1], is_open = blocks[-1]._replace(end=start), False
        if opens:
            body = name.start + len(name.text) if name else start
            blocks.append(Block(start, body, len(text)))
            is_open, has_hp = True, False
        has_hp = has_hp or label == "hp"
        if label or (
            has_figure(line.text) and not _is_prose(line.text) and not _is_name(line.text, house)
        ):
            floor = at + 1
    return blocks


def _lines(text: str, house: HouseRules) -> Iterator[_Line]:
    """A line break inside brackets is none. A name that runs into its scores is a line too."""
    for found in re.finditer("[^\n]+", mask(text)):
        start, end = found.span()
        scores = list(_SCORE.finditer(found[0]))
        before = found[0][: scores[0].start()] if len(scores) >= _FEWEST_SCORES else ""
        if before and not (_SECTION.fullmatch(before) or re.search("[0-9]", before[2:])):
            yield _Line(start, text[start : start + len(before)])
            start += len(before)
        # So is a one-line NPC that follows a semicolon.
        for part in re.compile("; ([^;%]+)(?=;|$)").finditer(found.string, start, end):
            if _is_one_line_npc(text[part.start(1) : part.end()], True, house):
                yield _Line(start, text[start : part.start(1)])
                start = part.start(1)
        yield _Line(start, text[start:end])


def _opening_label(line: str, house: HouseRules) -> str:
    """The label of the figure that the line starts with, or "attack" for an attack or a skill."""
    if section := _SECTION.match(line):
        line = line[section.end() :]
    found = re.match(rf"({LABEL})(?:[ :=|\t]*(?:[-+0-9—]|$)|[ |\t]+{CHARACTERISTIC})", line, re.I)
    if found := found or re.match(rf"[0-9]+ ?({CHARACTERISTIC})", line, re.IGNORECASE):
        return found[1].lower().replace("hit points", "hp")
    item = read_item(line, house)
    is_attack = item.weapon and item.weapon.chance is not None and not item.doubt
    return "attack" if is_attack or (item.sort is Sort.SKILL and is_skill_name(item.name)) else ""


def _name_above(lines: Sequence[_Line], house: HouseRules) -> _Line | None:
    """The nearest line that could be one. Tags and a description may stand between."""
    names = [line for line in lines if _is_name(line.text, house)]
    # An Elemental's name is also a tag.
    return next(
        reversed([each for each in names if not _TAGS.fullmatch(each.text)] or names[:1]), None
    )


def _is_name(line: str, house: HouseRules) -> bool:
    words = line.rstrip(" :,—–-").split()
    if not 0 < len(words) <= _LONGEST_NAME or _SECTION.match(line) or line.endswith("."):
        return False
    numbers = re.findall(r"[0-9]+", line)
    if numbers and (len(numbers) > 1 or int(numbers[0]) > HIGHEST_NUMBER_IN_A_NAME or "%" in line):
        return False
    has_letters = any(map(str.isalpha, line))
    sort = read_item(" ".join(words), house).sort
    is_plain = sort in (Sort.GEAR, Sort.UNREAD) or bool(role_of(line) and not numbers)
    return has_letters and is_plain and not (is_skill_name(line) or _opening_label(line, house))


def _is_one_line_npc(line: str, under_skills: bool, house: HouseRules) -> bool:
    """Under a heading of "Skills", Stealth 40 is one of them. Elsewhere it is like Old Tom 40."""
    try:
        heading = read_heading(line, house)
    except RulesError:
        return False
    name, has_brackets = heading.description, heading.rest.lstrip()[:1] in CLOSERS
    if ":" in name or _opening_label(line, house) or _is_prose(name):
        return False
    entry = read_item(f"{name} {heading.rating}", house)
    is_rating = heading.rating > HIGHEST_NUMBER_IN_A_NAME
    # A Shield Bearer 50 has too high a number to be a shield.
    is_entry = not (entry.is_loose or (entry.sort is Sort.SHIELD and is_rating))
    if role_of(name) or heading.counts or known(house).creature(name):
        return has_brackets or not is_entry
    is_skill = under_skills or f"{heading.rating}%" in line
    return not is_entry and (has_brackets or (is_rating and not is_skill))


def _is_prose(line: str) -> bool:
    """A sentence, and not a list of figures that happens to end in a full stop."""
    return (
        line.endswith(".")
        and len(re.findall(r"\b[a-z]+\b(?![ :]*[-+0-9])", line)) >= _SHORTEST_SENTENCE - 1
    )


def profile(name: str, items: Sequence[Item]) -> Npc:
    """Its specialty is its best attack, or else its best skill."""
    description, counts, doubts = split_counts(name.strip(" :,—–-\n") or "NPC")
    npc = Npc(description, 0, tuple(items), counts[0] if counts else 1, is_profile=True)
    weapons = [item.weapon for item in items if item.weapon]
    skills = npc.base_skills | npc.stated_skills
    attacks = [
        skills.get(each.use.skill, 0) if each.chance is None else each.chance for each in weapons
    ]
    rating = max(attacks, default=0) or max(npc.stated_skills.values(), default=0)
    if not (rating or npc.stated_skills):
        rating = skills.get(CLOSE, 0)
        doubts.append("No skill is given. Add one, like Close Combat 50%.")
    return replace(npc, rating=rating, doubts=tuple(doubts))


def read_body(body: str, house: HouseRules) -> tuple[list[Item], list[str]]:
    """The entries under a block's name, and its sentences of description."""
    items: list[Item] = []
    remarks: list[str] = []
    section, has_figures = None, False
    for whole in _with_labels_beside_values(body.strip(" :,\n").split("\n")):
        heading = _SECTION.match(whole)
        line = whole[heading.end() :] if heading else whole
        label = _opening_label(line, house)
        if heading or label:
            section = heading.lastgroup if heading else None
        has_figures = has_figures or bool(label)
        if not any(map(str.isalnum, line)) or _COLUMN_HEADINGS.fullmatch(line):
            continue
        if _TAGS.fullmatch(line):
            items += [Item(tag.title(), Sort.TRAIT) for tag in re.findall(r"\w+", line)]
        elif section == "talents" and not _is_prose(line):
            names = filter(None, (name.strip(" .") for name in re.split("[;,]", line)))
            items += [Item(name, Sort.TALENT) for name in names if name.lower() != "none"]
        elif section == "prose" or (_is_prose(line) and not (label or heading)):
            if section == "prose" or ":" in line or has_figure(line):
                items += _ability(line, house)
            else:
                remarks.append(line.rstrip("."))
        elif line.endswith(".") and not (section or re.search("[0-9]", line) or has_figures):
            remarks.append(line.rstrip("."))
        else:
            entries = read_entries(line, house)
            items += (_as_skill(each, house) if section == "skills" else each for each in entries)
    return items, remarks


def _as_skill(item: Item, house: HouseRules) -> Item:
    """Under "Skills", a rating needs no per cent sign."""
    rated = read_item(f"{item.text}%", house)
    return rated if item.sort is Sort.UNREAD and rated.sort is Sort.SKILL else item


def _ability(line: str, house: HouseRules) -> Iterator[Item]:
    """Its name counts if it is a Talent. The rest is for the GM to apply."""
    named = read_item(line.partition(":")[0].rstrip("."), house)
    if named.sort in (Sort.TALENT, Sort.CELLS):
        yield named
    if named.sort is not Sort.LACK and (":" in line or named.sort not in (Sort.TALENT, Sort.CELLS)):
        yield Item(line.rstrip("."), Sort.TRAIT)


def _with_labels_beside_values(lines: Sequence[str]) -> list[str]:
    """A table has a row of labels over a row of values. A copied web page has one to a line."""
    paired: list[str] = []
    for line in lines:
        if re.fullmatch(r"[-:| ]*", line) and "-" in line:
            continue
        above = paired[-1] if paired else ""
        labels = re.findall(rf"\b{LABEL}\b", above, re.IGNORECASE)
        only_labels = labels and re.fullmatch(rf"(?:{LABEL}\b[ :|\t]*)+", above, re.IGNORECASE)
        cells = re.split(r" *[|\t] *" if re.search(r"[|\t]", line) else " ", line)
        values = [line] if len(labels) == 1 else cells
        if only_labels and len(values) == len(labels) and re.match(r"[-+−0-9—]", line):
            paired[-1:] = (f"{label} {value}" for label, value in zip(labels, values, strict=True))
        elif re.fullmatch(NOTATION, line, re.IGNORECASE) and _SCORE.match(above):
            paired[-1] += f" ({line})"
        else:
            paired.append(re.sub(rf"\b({LABEL}) ?[|\t] ?(?=[-+0-9])", r"\1 ", line, flags=re.I))
    return paired
