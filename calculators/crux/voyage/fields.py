"""The voyage's fields."""

from collections.abc import Mapping
from typing import Any

from calculators.crux.ship.parts import SHIP, SailingFields, damage_totals
from calculators.kit.calculator import Group
from calculators.kit.crux_parts import USUAL_SKILL, BonusDice, Skill
from calculators.kit.fields import Choice, Field, Inputs, Number, Seed, Switch, Text
from calculators.kit.spelling import d100_rolls
from crux_rules.crux.ships.voyages import LONGEST_VOYAGE, STORM_DAMAGE, VoyageRoll, Wind

# Further than the fastest ship can go: the real limit is in days.
MOST_MILES = 10_000_000


def _has_lookout(inputs: Inputs) -> bool:
    return inputs[LOOKOUT] > 0


SAILING = SailingFields()
MILES = Number("miles", "Distance", 0, MOST_MILES, unit="miles", required=True)
WIND = Choice(
    "wind",
    "Wind",
    {Wind.NORMAL: "Normal", Wind.STRONG: "Strong, favourable", Wind.CALM: "Becalmed"},
    Wind.NORMAL,
    chips=True,
)
OFFSHORE_DAYS = Number(
    "offshore_days",
    "Days out of sight of land",
    0,
    LONGEST_VOYAGE,
    unit="days",
    help="Leave this empty to count every day begun.",
)
ROWING = Switch("rowing_critical", "The rowers rolled a Critical")
ROWING_DICE = BonusDice("rowing_dice", "Situational dice on rowing")
LOOKOUT = Skill(
    "lookout",
    "Lookout's Perception",
    0,
    help="To see a storm in time to sail round it. 0 for none.",
)
LOOKOUT_DICE = BonusDice("lookout_dice", "Situational dice on Perception", when=_has_lookout)
DODGE = Skill("dodge", "Dodge", USUAL_SKILL)
DODGE_DICE = BonusDice("dodge_dice", "Situational dice on Dodge")
ATHLETICS = Skill("athletics", "Athletics", USUAL_SKILL)
ATHLETICS_DICE = BonusDice("athletics_dice", "Situational dice on Athletics")

SEED = Seed()
_KEPT = "The roll that was kept, for each storm in turn."
REAL_DICE: Mapping[VoyageRoll, Text[tuple[int, ...]]] = {
    VoyageRoll.WEATHER: Text(
        "storm_rolls", "Storm checks", d100_rolls, placeholder="62 03 88", help="One D100 a day."
    ),
    VoyageRoll.LOOKOUT: Text(
        "lookout_rolls", "Lookout's tests", d100_rolls, help=_KEPT, when=_has_lookout
    ),
    VoyageRoll.DAMAGE: Text(
        "damage_rolls",
        "Storm damage",
        damage_totals,
        help=f"The total of {STORM_DAMAGE}, for each storm in turn.",
    ),
    VoyageRoll.SAILING: Text("captain_rolls", "Captain's tests", d100_rolls, help=_KEPT),
}
DICE: list[Field[Any]] = [*REAL_DICE.values(), SEED]

GROUPS = [
    Group("The voyage", [MILES, WIND, OFFSHORE_DAYS]),
    Group("The ship", [*SHIP.all, SAILING.structure]),
    Group("Captain and crew", [SAILING.captain, SAILING.crew_skill, SAILING.situation]),
    Group("Rowers and lookout", [ROWING, ROWING_DICE, LOOKOUT, LOOKOUT_DICE], folded=True),
    Group("A sailor on deck", [DODGE, DODGE_DICE, ATHLETICS, ATHLETICS_DICE], folded=True),
    Group("Real dice", DICE, folded=True),
]
