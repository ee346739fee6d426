"""How the calculators take Talents, name them in their working, and remind of the rest."""

from collections.abc import Iterable, Mapping
from functools import cache
from typing import Literal, Unpack

from calculators.kit.answer import Line, Note, Source, rule
from calculators.kit.fields import Extras, Text, by_house
from crux_rules.crux.characters.talents import TACTICIAN, WAYFINDER, Taken, Talent, Talents, has
from crux_rules.crux.skill_tests.d100 import dice_label
from crux_rules.crux.skill_tests.knacks import CASTING_TALENTS
from crux_rules.house_rules import row_key
from crux_rules.reading.talents import read_talents


def talent_key(talent: Talent) -> str:
    """Its anchor on the Talents page."""
    return row_key(talent.name.replace("'", ""))


@cache
def talent_rule(talent: Talent) -> Source:
    return rule(f"basics/talents/#{talent_key(talent)}")


def talents_field(
    name: str,
    label: str,
    placeholder: str = "",
    control: Literal["line", "box", "none"] = "line",
    **extras: Unpack[Extras],
) -> Text[Talents]:
    return by_house(
        lambda house: Text[Talents](
            name,
            label,
            lambda text: read_talents(text, house),
            (),
            control=control,
            placeholder=placeholder,
            **extras,
        )
    )


def casting_fact(talents: Talents) -> str:
    """A maker's Talents, as the enchantment form spells them."""
    return ",".join(talent_key(each) for each in CASTING_TALENTS if has(talents, each))


def leader_facts(talents: Talents, tactics: int, skills: Mapping[str, int]) -> dict[str, str]:
    """What someone brings to an army that they command, or to a party that they guide."""
    facts = {
        "tactics": tactics,
        "morale": max(skills["Influence"], skills["Performance"]),
        "tactician": "1" * has(talents, TACTICIAN),
        "wayfinder": "1" * has(talents, WAYFINDER),
    }
    return {name: str(fact) for name, fact in facts.items()}


def counted_lines(counted: Mapping[Talent, str], whose: str = "") -> list[Line]:
    return [Line(f"{whose}{each.name}", how, talent_rule(each)) for each, how in counted.items()]


def dropped(dice: Mapping[Talent, int]) -> dict[Talent, str]:
    """What each Talent did, from the dice that it added to a test."""
    words = {1: "drops a Penalty die", 0: "has no die to drop"}
    return {each: words.get(count) or dice_label(count) for each, count in dice.items()}


def reminders(talents: Iterable[Taken | Talent]) -> list[Note]:
    notes = []
    for each in talents:
        name, talent = (str(each), each.talent) if isinstance(each, Taken) else (each.name, each)
        notes.append(Note(f"{name}: {talent.does}", talent_rule(talent)))
    return notes
