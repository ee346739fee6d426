"""Reads a list of Talents: Trip, Favoured Weapon (Longsword), Athletics Expertise: climbing."""

import re

from crux_rules.crux.characters.talents import TALENTS, USE, WEAPON, Taken, Talent, Talents
from crux_rules.errors import RulesError
from crux_rules.house_rules import BOOK, HouseRules
from crux_rules.reading.spelling import name_key, quote
from crux_rules.reading.text import entries, normalised

LONGEST_CHOICE = 40


def _key(text: str) -> str:
    return name_key(text).replace("practiced", "practised")


_BY_KEY = {_key(name): talent for name, talent in TALENTS.items()}


def read_talents(text: str, house: HouseRules = BOOK) -> Talents:
    """Each is listed once. One that takes a choice may have several: Terrain Expertise (a, b)."""
    talents: list[Taken] = []
    for entry in entries(text):
        talent, rest = split_talent(entry)
        if talent is None:
            raise RulesError(_not_found(entry))
        for choice in _choices(talent, rest):
            taken = take(talent, choice, house)
            if taken in talents:
                raise RulesError(f"{taken} is listed twice. It can be taken only once.")
            talents.append(taken)
    return tuple(talents)


def _choices(talent: Talent, text: str) -> list[str]:
    """A "Shield, large" is one weapon, and so is a Ball and Chain."""
    if talent.choice == WEAPON:
        return re.split(r"(?i)[,;/&](?! ?(?:small|medium|large|light|heavy)$)|(?<!ball) and ", text)
    return re.split(r"[,;/&]| and ", text)


def write_talents(talents: Talents) -> str:
    return ", ".join(map(str, talents))


def split_talent(entry: str) -> tuple[Talent | None, str]:
    """The Talent that the entry starts with, and the rest of it."""
    entry = re.sub(r"(?i)^\W*talents? ?:|\btalent\b", "", normalised(entry))
    for word in reversed(list(re.finditer(r"[^\W_]+", entry))[:4]):
        if talent := _BY_KEY.get(_key(entry[: word.end()])):
            return talent, entry[word.end() :].strip(" ()[]:.-–—\"'")
    return None, entry


def take(talent: Talent, choice: str, house: HouseRules = BOOK) -> Taken:
    choice = " ".join(choice.split())
    if not talent.choice:
        if choice:
            raise _run_on(talent, choice)
        return Taken(talent.name)
    if not choice:
        example = Taken(talent.name, talent.options[0] if talent.options else "Longsword")
        raise RulesError(f"{talent.name} needs its {talent.choice}, as in {example}.")
    if len(choice) > LONGEST_CHOICE:
        raise RulesError(f"Name the {talent.choice} in at most {LONGEST_CHOICE} characters.")
    words = choice.split()
    if re.search(r"[()\[\]]", choice) or any(
        split_talent(" ".join(words[at:]))[0] for at in range(len(words))
    ):
        raise _run_on(talent, choice)
    if talent.choice == WEAPON:
        return Taken(talent.name, _weapon_type(talent, choice, house))
    spelt = _key(choice).removesuffix("s")
    listed = [each for each in talent.options if _key(each).removesuffix("s") == spelt]
    if talent.choice == USE and not listed:
        raise RulesError(f"{talent.name} is for one of these: {', '.join(talent.options)}.")
    return Taken(talent.name, listed[0] if listed else choice.lower())


def _run_on(talent: Talent, text: str) -> RulesError:
    return RulesError(f"{quote(text)} follows {talent.name}. Is a comma missing?")


def _weapon_type(talent: Talent, choice: str, house: HouseRules) -> str:
    # These bring in all of combat, which a list with no weapon in it can do without.
    from crux_rules.crux.combat.weapons import weapon_types
    from crux_rules.reading.weapons import in_table

    row = in_table(choice, house)
    if not (types := weapon_types([row] if row else [])):
        raise RulesError(
            f"{talent.name} is for a weapon or shield in the table, and not for “{choice}”."
        )
    return types[0]


def _not_found(entry: str) -> str:
    words = [_key(each)[:5] for each in entry.split() if len(each) > 3]
    shared = {name: sum(each in _key(name) for each in words if each) for name in TALENTS}
    near = [name for name, count in shared.items() if 0 < count == max(shared.values())]
    advice = f"Did you mean {' or '.join(near[:3])}?" if near else "The Talents page lists them."
    return f"{quote(entry)} is not a Talent. {advice}"
