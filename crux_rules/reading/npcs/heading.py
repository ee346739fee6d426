"""The start of an NPC's line: how many there are, who they are, and their specialty skill."""

import re
from typing import NamedTuple

from crux_rules.crux.npcs.items import Item, Sort
from crux_rules.errors import RulesError
from crux_rules.house_rules import HouseRules
from crux_rules.reading.dice import find_dice
from crux_rules.reading.npcs.brackets import mask
from crux_rules.reading.npcs.figures import LABEL
from crux_rules.reading.npcs.items import read_item
from crux_rules.reading.npcs.known import known
from crux_rules.reading.spelling import NUMBER_WORDS

HOW_TO_WRITE = (
    "Write a role, its skill as a number, then gear in brackets: Human Guard 50 (Spear 1D8)."
)
HIGHEST_NUMBER_IN_A_NAME = 20

_TIMES = r"[x×] ?([0-9]{1,9})\b"
# A number that ends a phrase, so that "Guard 2: 50" is a numbered guard.
_RATING = re.compile(
    r"(?<![^\s:,;|—–=])([0-9]{1,9}) ?%?"
    rf"(?= ?(?:$|[(\[;|\t\n]|[.,](?![0-9])|[:—–-](?! ?[0-9])|{_TIMES}))",
    re.IGNORECASE,
)
_LABEL = r"\b(?:aged?|level|lvl|lv|rank|number|no|room)[ .:]*"
_STATISTIC = r"\b(?:hp|ap|order)[ :]*"
_LEADING_COUNT = re.compile(
    rf"(?:{_TIMES}|([0-9]{{1,9}}) ?[x×]|([0-9]{{1,9}})(?! ?(?:years?|yrs?|foot|feet|ft)\b)) ",
    re.IGNORECASE,
)
_OTHER_COUNT = re.compile(rf" ?(?:[(\[](?:[x×] ?)?([0-9]{{1,9}})[x×]?[)\]]|(?<!\w){_TIMES})", re.I)


class Heading(NamedTuple):
    """`rest` is what follows the skill. `counts` has every count that was given."""

    description: str
    rating: int
    rest: str
    counts: list[int]
    doubts: list[str]


def read_heading(text: str, house: HouseRules) -> Heading:
    rating = _rating(text, house)
    description = " ".join(text[: rating.start()].split()).rstrip(" :,;|=—–-")
    dice = find_dice(mask(description))
    if dice and dice[0].start() == 0:
        raise RulesError("Roll for how many there are, and write that: 4 Pirates 45.")
    if any(each[0].lstrip("+-−")[0].isdigit() for each in dice):
        raise RulesError(f"The skill comes before the gear. {HOW_TO_WRITE}")
    description, counts, doubts = split_counts(description)
    rest = text[rating.end() :].strip(" ")
    if times := re.match(_TIMES, rest, re.IGNORECASE):
        counts.append(int(times[1]))
        rest = rest[times.end() :]
    doubts += _other_numbers(description, rating[1])
    return Heading(description, int(rating[1]), rest, counts, doubts)


def is_unclaimed(entry: Item) -> bool:
    """Whether an entry such as "Old Tom 40" or "The Whip 55" has no use for its number."""
    return entry.is_loose or (entry.sort is Sort.WEAPON and entry.from_table and bool(entry.doubt))


def _rating(text: str, house: HouseRules) -> re.Match[str]:
    """The first number that could be a skill, unless a later one is just before the brackets."""
    masked, chosen = mask(text), None
    for found in _RATING.finditer(masked):
        before = masked[: found.start()].lower()
        if re.search(f"(?:{_LABEL}|{_STATISTIC}|\\b[x×] )$", before[-12:]):
            continue
        if chosen is None:
            chosen = found if any(map(str.isalpha, text[: found.start()])) else None
            continue
        between = text[chosen.end() : found.end()].strip(" ,;:|\t\n")
        precedes_list = (
            masked[found.end() :].lstrip()[:1] in ("(", "[") or between == found[0].strip()
        )
        is_plain = is_unclaimed(read_item(between.rstrip("%"), house))
        closed = "%" in chosen[0] or re.search(r"[(\[]", between) or find_dice(between)
        if closed or not (precedes_list and is_plain):
            break
        chosen = found
    if chosen:
        return chosen
    if re.search(r"[^\W\d] [0-9]+%? [^\W\d]", masked):
        raise RulesError(f"Put what follows the skill in brackets. {HOW_TO_WRITE}")
    creature = known(house).creature(masked)
    if creature and creature.has_figures:
        raise RulesError(
            f"For the bestiary's {creature.name}, write that name alone on its line, with any "
            f"count before it and changes in brackets: 2 {creature.plural} (HP 30). "
            f"Anyone else needs a skill. {HOW_TO_WRITE}"
        )
    name = split_counts(re.split(r" ?[(\[\n]", text.strip())[0])[0]
    if meant := known(house).misspelt(name):
        spelt = meant.plural if _is_plural(name) else meant.name
        raise RulesError(f"Did you mean {spelt}? Anyone else needs a skill. {HOW_TO_WRITE}")
    raise RulesError(f"There is no role followed by a skill. {HOW_TO_WRITE}")


def split_counts(description: str) -> tuple[str, list[int], list[str]]:
    """The description less its counts, those counts, and any doubt about them."""
    counts, doubts = [], []
    first, _, others = description.partition(" ")
    if (found := _LEADING_COUNT.match(description)) and any(map(str.isalpha, others)):
        counts.append(int(found[1] or found[2] or found[3]))
        description = description[found.end() :]
        if found[3] and counts != [1] and not _is_plural(description):
            doubts.append(f"{first} is taken as how many there are. In a name, write #{first}.")
    elif first.lower() in NUMBER_WORDS and _is_plural(others):
        counts.append(NUMBER_WORDS[first.lower()])
        description = others
    uncounted = _OTHER_COUNT.sub("", description).strip(" ,")
    found = _OTHER_COUNT.search(description)
    # A number in brackets is a count only after a plural: "Old Tom (70)" is one man.
    if found and (_is_plural(uncounted) or re.search("[xX×]", found[0])) and uncounted:
        counts += [int(each[1] or each[2]) for each in _OTHER_COUNT.finditer(description)]
        description = uncounted
    return description, counts, doubts


def _is_plural(description: str) -> bool:
    return bool(re.search(r"(?:[^s]s|men|folk|people)(?:$| of |,| \()", description.lower()))


def _other_numbers(description: str, rating: str) -> list[str]:
    words = re.sub(rf"{_LABEL}[0-9]+|#[0-9]+|[0-9]+[ -]?(?:year|yr)", "", description.lower())
    if find_dice(words) or re.search(rf"\b{LABEL}[ :]*[0-9]|[0-9] ?(?:%|{LABEL}\b)", words):
        return ["Dice and figures count only after the skill. Move them into the brackets."]
    return [
        f"{rating} is taken as the skill, and {number} as part of the description."
        for number in re.findall(r"\b[0-9]{1,9}\b", words)
        if int(number) > HIGHEST_NUMBER_IN_A_NAME
    ][:1]
