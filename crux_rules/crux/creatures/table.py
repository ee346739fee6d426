"""The one list of creatures, as house rules change and extend it."""

import re
from collections.abc import Mapping

from crux_rules.crux.creatures.animals import ANIMALS
from crux_rules.crux.creatures.monsters import MONSTERS
from crux_rules.crux.creatures.nymphs import NYMPHS
from crux_rules.crux.creatures.profiles import (
    HIGHEST_RANK,
    KINDS,
    SCORES,
    TAGS,
    Creature,
    CreatureAbility,
    CreatureAttack,
)
from crux_rules.crux.creatures.spirits import SPIRITS
from crux_rules.crux.creatures.undead import UNDEAD
from crux_rules.crux.plunder.house_rows import MOST_HOUSE_RATING, highest_rating
from crux_rules.crux.skill_tests.d100 import HIGHEST_SKILL
from crux_rules.errors import RulesError
from crux_rules.house_rules import Cells, Column, HouseRules, HouseTable, row_key

HIGHEST_POW = 1_000

CREATURES = {each.name: each for each in (*ANIMALS, *MONSTERS, *NYMPHS, *SPIRITS, *UNDEAD)}

_KEYS = [name.lower() for name in SCORES]
_USUAL = Creature("")
_AS_THEY_ARE = (
    *("kind", "supernatural", "movement", "hp", "order", "ap", "hide", "armour"),
    *("regeneration", "shaping"),
)


def creature_address(creature: Creature) -> str:
    """Where its stat block is, under the site's root."""
    return f"bestiary/{KINDS[creature.kind]}/#{row_key(creature.name)}"


def _cells(creature: Creature) -> Cells:
    return {
        "plunder": creature.rating,
        **dict(zip(_KEYS, creature.scores, strict=True)),
        **{f"dice.{key}": dice for key, dice in zip(_KEYS, creature.dice, strict=True)},
        **{name: getattr(creature, name) for name in _AS_THEY_ARE},
        "tags": ", ".join(creature.tags),
        "skills": _written(creature.skills),
        "exceptional": _written(creature.exceptional),
        "multiattack": ", ".join(creature.multiattack),
        "attacks": {each.name: _entry(each._asdict()) for each in creature.attacks},
        "abilities": {each.name: _entry(each._asdict()) for each in creature.abilities},
    }


def _entry(fields: Cells) -> Cells:
    return {key: value for key, value in fields.items() if key != "name"}


def _written(numbers: Mapping[str, int]) -> str:
    return ", ".join(f"{name} {number}" for name, number in numbers.items())


def _row(name: str, cells: Cells) -> Creature:
    book = CREATURES.get(name, _USUAL)
    tags = tuple(_listed(cells["tags"].lower()))
    if unknown := [tag for tag in tags if tag not in TAGS]:
        raise RulesError(f"“{unknown[0]}” is not a tag. Use {', '.join(TAGS)}.")
    return book._replace(
        name=name,
        rating=cells["plunder"],
        scores=tuple(cells[key] for key in _KEYS),
        dice=tuple(cells[f"dice.{key}"] for key in _KEYS),
        tags=tags,
        skills=_changed(book.skills, cells["skills"], HIGHEST_SKILL),
        exceptional=_changed(book.exceptional, cells["exceptional"], HIGHEST_RANK),
        multiattack=tuple(_listed(cells["multiattack"])),
        attacks=tuple(CreatureAttack(key, **each) for key, each in cells["attacks"].items()),
        abilities=tuple(CreatureAbility(key, **each) for key, each in cells["abilities"].items()),
        **{key: cells[key] for key in _AS_THEY_ARE},
    )


def _listed(text: str) -> list[str]:
    return [each.strip() for each in text.split(",") if each.strip()]


def _changed(book: Mapping[str, int], text: str, highest: int) -> dict[str, int]:
    """The book's numbers by skill, with those in the text in their place."""
    numbers, spelt = dict(book), {name.lower(): name for name in book}
    for entry in _listed(text):
        found = re.fullmatch(r"([^0-9]+?):? ([0-9]{1,3})%?", entry)
        if not found or int(found[2]) > highest:
            raise RulesError(f"“{entry}” is not a skill and a number up to {highest}.")
        numbers[spelt.get(found[1].lower(), found[1].title())] = int(found[2])
    return numbers


def _check(creature: Creature, house: HouseRules) -> None:
    # Only the build checks house rules. The plunder calculator starts sooner without combat's.
    from crux_rules.crux.creatures.checks import check_figures

    if creature.rating > (highest := highest_rating(house)):
        raise RulesError(
            f"The plunder table stops at {highest}. Lower the rating, or add rows to the table."
        )
    check_figures(creature, house)


_USES = ("close", "shield", "unarmed", "thrown", "missile", "spirit", "area")
_ATTACK_COLUMNS = {
    "damage": Column("Its own dice, without the Damage Modifier", "dice", default=""),
    "size": Column("Size", "choice", default="", options=("light", "medium", "heavy", "huge")),
    "use": Column("Use", "choice", default="", options=_USES),
    "range": Column("Range", "text", default=""),
}
_ABILITY_COLUMNS = {
    "text": Column("What it does", "text", default=""),
    "threat": Column("Adds to Threat Intensity", "switch", default=False),
}
CREATURE_TABLE = HouseTable(
    "creatures",
    "creature",
    "gm-tools/plunder/#creatures",
    {
        "plunder": Column("Plunder Rating", high=MOST_HOUSE_RATING),
        "pow": Column("Typical POW", high=HIGHEST_POW),
        "supernatural": Column("Has supernatural abilities", "switch", default=False),
        "kind": Column("Kind", "choice", default=_USUAL.kind, options=tuple(KINDS)),
        "tags": Column("Tags, with commas between", "text", default=", ".join(_USUAL.tags)),
        **{name.lower(): Column(name, high=100, default=0) for name in SCORES if name != "POW"},
        **{f"dice.{key}": Column(f"Dice for {key.upper()}", "dice", default="") for key in _KEYS},
        "hp": Column("HP, if not from SIZ and CON", default=0),
        "order": Column("Combat Order, if not from DEX and INT", high=100, default=0),
        "movement": Column("Movement", "text", default=_USUAL.movement),
        "ap": Column("Natural armour", high=50, unit="AP", default=0),
        "hide": Column("What its natural armour is", "text", default=""),
        "armour": Column("Worn armour, from the armour table", "text", default=""),
        "skills": Column("Skills, like Dodge 40, Perception 55", "text", default=""),
        "exceptional": Column("Ranks of Exceptional Skill, like Dodge 1", "text", default=""),
        "attacks": Column("Attacks", "entries", default={}, columns=_ATTACK_COLUMNS),
        "multiattack": Column("Multiattack, like Bite, Claw, Claw", "text", default=""),
        "regeneration": Column("Regeneration", "dice", default=""),
        "shaping": Column("Shaping cells", "text", default=""),
        "abilities": Column("Abilities", "entries", default={}, columns=_ABILITY_COLUMNS),
    },
    CREATURES,
    _cells,
    _row,
    check=_check,
    marks_new=("plunder", "pow"),
)
