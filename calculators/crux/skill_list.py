"""A saved character's or NPC's skills, as the one fact `skills`."""

import re
from collections.abc import Mapping

from calculators.kit.fields import option_key
from crux_rules.crux.skill_tests.d100 import HIGHEST_SKILL
from crux_rules.errors import RulesError, require_between
from crux_rules.reading.spelling import quote
from crux_rules.reading.text import tidy


def write_skills(ratings: Mapping[str, int]) -> str:
    return ",".join(f"{option_key(name)}.{rating}" for name, rating in ratings.items())


def read_skills(text: str) -> Mapping[str, int]:
    ratings = {}
    for entry in tidy(text).split(","):
        found = re.fullmatch(r" ?([a-z-]+)\.([0-9]{1,3})", entry)
        if not found:
            raise RulesError(f"{quote(entry)} is not a skill and its rating, like dodge.45.")
        ratings[found[1]] = int(found[2])
        require_between("A skill", int(found[2]), 0, HIGHEST_SKILL)
    return ratings
