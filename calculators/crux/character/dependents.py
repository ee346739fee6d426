"""What else in a build rests on a purchase that is about to be undone."""

from collections.abc import Mapping

from calculators.catalogue import load
from calculators.crux.character import fields
from calculators.crux.character.building import built
from crux_rules.crux.characters.buying import Buyer
from crux_rules.house_rules import HouseRules


def dependents(now: Mapping[str, str], without: Mapping[str, str], house: HouseRules) -> str:
    """Empty if the build breaks no more rules `without` it than it does `now`."""
    known = _problems(now, house)
    new = [each for each in _problems(without, house) if each not in known]
    return " ".join([*new, "Undo that first."]) if new else ""


def _problems(texts: Mapping[str, str], house: HouseRules) -> list[str]:
    outcome = load("character", house).evaluate(texts)
    if not (training := outcome.answer and built(outcome.inputs)):
        return []
    # Undoing gives IP back, so any shortfall only changes its wording.
    breaches = (each for each in Buyer(training).breaches() if not each.code.endswith("-ip"))
    problems = [each.problem for each in breaches]
    if not training.shaper:
        problems += [f"{cell} needs Shaping." for cell in outcome.inputs[fields.CELLS]]
    return problems
