"""What in a build rests on a purchase or an award of IP that is about to be taken back."""

from calculators.crux.character import fields
from calculators.crux.character.building import built
from calculators.play.things import SavedThing, Thing
from crux_rules.crux.characters.buying import Buyer
from crux_rules.house_rules import HouseRules


def dependents(now: SavedThing, after: SavedThing, house: HouseRules) -> str:
    """Empty if the character breaks no more rules `after` the change than they do `now`."""
    (known, had), (problems, left) = _standing(now, house), _standing(after, house)
    if new := [each for each in problems if each not in known]:
        return " ".join([*new, "Undo that first."])
    if left >= min(0, had):
        return ""
    bought = [it["source"] for it in after["history"] if it.get("asked", ("",))[0] == "spend"]
    first = (
        f"Remove a purchase first, such as “{bought[-1]}”." if bought else "Edit the build first."
    )
    return f"That would leave {-left} IP too few for what has been bought. {first}"


def _standing(card: SavedThing, house: HouseRules) -> tuple[list[str], int]:
    """The rules that they break, other than by overspending, and the IP that they have left."""
    outcome = Thing(card, house).outcome
    if not (training := outcome.answer and built(outcome.inputs)):
        return [], 0
    breaches = (each for each in Buyer(training).breaches() if not each.code.endswith("-ip"))
    problems = [each.problem for each in breaches]
    if not training.shaper:
        problems += [f"{cell} needs Shaping." for cell in outcome.inputs[fields.CELLS]]
    return problems, min(training.ip_left, training.skill_ip_left)
