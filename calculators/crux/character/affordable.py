"""The Talents that a character can buy now, for the filter on the Talents page."""

from collections.abc import Mapping
from typing import TypedDict

from calculators.catalogue import load
from calculators.crux.character.building import built
from calculators.kit.formats import counted
from crux_rules.crux.characters.buying import Buyer
from crux_rules.crux.characters.talents import TALENTS
from crux_rules.house_rules import HouseRules


class Affordable(TypedDict):
    """`talents` has their names, or is None if the character cannot be worked out."""

    talents: list[str] | None
    says: str


def affordable(inputs: Mapping[str, str], house: HouseRules) -> Affordable:
    outcome = load("character", house).evaluate(inputs)
    if not (training := outcome.answer and built(outcome.inputs)):
        return Affordable(talents=None, says="This character is not finished.")
    buyer, ip = Buyer(training), max(0, training.ip_left)
    open_ = [each for each in TALENTS.values() if buyer.qualifies_for(each)]
    names = [each.name for each in open_ if each.ip <= ip]
    says = (
        f"{ip} IP to spend, and {counted(len(names), 'Talent') if names else 'no Talent'} to buy."
    )
    if dearer := [each.name for each in open_ if each.ip > ip]:
        says += f" More IP would buy {', '.join(dearer)}."
    return Affordable(talents=names, says=says)
