"""Reads a character's subjects, as in "Craft (Mason) 30", and raises, as in "Dodge ×2, STR"."""

import re
from collections import Counter
from collections.abc import Mapping
from dataclasses import replace

from crux_rules.crux.characters.races import Characteristic
from crux_rules.crux.characters.skills import SKILLS, WITH_SUBJECTS, Skill
from crux_rules.crux.skill_tests.d100 import HIGHEST_SKILL
from crux_rules.errors import RulesError, require_between
from crux_rules.reading.spelling import quote
from crux_rules.reading.text import entries, single_spaced

Raises = Mapping[Skill | Characteristic, int]

LONGEST_SUBJECT = 40
MOST_RAISES = 30

_NAMED: dict[str, Skill | Characteristic] = {
    **{each.label.lower(): each for each in SKILLS},
    **{name.lower(): each for each in Characteristic for name in (each.name, each.value)},
}
_SUBJECT = re.compile(rf"(?i)({'|'.join(WITH_SUBJECTS)})\b[ :(\[]*([^()\[\]]*?)[ )\]]*")


def read_subject(text: str) -> str:
    """In one spelling, so that a subject is the same skill wherever it is written."""
    if len(text.strip()) > LONGEST_SUBJECT or re.search(r"[()\[\],;]", text):
        raise RulesError(f"Name one subject, in at most {LONGEST_SUBJECT} characters.")
    # A word starts with a capital, unless it is a small one or follows an apostrophe.
    starts = r"(?<![\w'’])(?!(?:and|of|the)\b)\w"
    return re.sub(starts, lambda found: found[0].upper(), single_spaced(text).lower())


def _read_name(text: str) -> Skill | Characteristic:
    if named := _NAMED.get(text.lower()):
        return named
    found = _SUBJECT.fullmatch(text)
    if not found:
        raise RulesError(f"{quote(text)} is not a skill or a characteristic.")
    name = found[1].title()
    if not found[2]:
        raise RulesError(f"Say which {name}: write {name} (own), or put its subject in brackets.")
    subject = read_subject(found[2])
    return _NAMED.get(f"{name} ({subject})".lower()) or replace(WITH_SUBJECTS[name], scope=subject)


def read_subjects(text: str) -> Mapping[Skill, int]:
    """The skill points put into each."""
    points: dict[Skill, int] = {}
    for entry in entries(text):
        found = re.fullmatch(r"(.*?[^ :+0-9-])[ :+]*([0-9]{1,3})(?: points?)?", entry)
        skill = _read_name(found[1]) if found else None
        if not (found and isinstance(skill, Skill)) or skill in SKILLS:
            raise RulesError(
                f"{quote(entry)} is not a subject and its points, like Craft (Mason) 30."
            )
        if skill in points:
            raise RulesError(f"{skill.label} is listed twice.")
        points[skill] = int(found[2])
        require_between(f"The points for {skill.label}", points[skill], 0, HIGHEST_SKILL)
    return points


def read_raises(text: str) -> Raises:
    """A name that is listed twice is raised twice."""
    raises: Counter[Skill | Characteristic] = Counter()
    for entry in entries(text):
        found = re.fullmatch(r"(?i)(.*?) ?(?:(?<![a-z])x|[×*]) ?([0-9]{1,3})", entry)
        if not found and re.search("[0-9]%?$", entry):
            raise RulesError(f"{quote(entry)}: give the times that it was raised, as in Dodge ×2.")
        raised = _read_name(found[1] if found else entry)
        raises[raised] += int(found[2]) if found else 1
        require_between("The number of raises", raises[raised], 1, MOST_RAISES)
    return raises


def write_raises(raises: Raises) -> str:
    return ", ".join(
        (each.label if isinstance(each, Skill) else each.name) + f" ×{times}" * (times > 1)
        for each, times in raises.items()
    )
