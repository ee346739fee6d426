"""The voyage's fields."""

from typing import Any

from calculators.crux.common import USUAL_SKILL, BonusDice, Skill
from calculators.crux.ship.parts import SHIP, SailingFields
from calculators.kit.calculator import Group
from calculators.kit.fields import Choice, Field, Inputs, Number, Seed, Switch
from calculators.kit.fields.layout import Compact
from calculators.kit.rolls.log import PLAY, Rolls
from crux_rules.crux.ships.voyages import LONGEST_VOYAGE, Wind

# Further than the fastest ship can go: the real limit is in days.
MOST_MILES = 10_000_000
MOST_ON_DECK = 10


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
)
ROWERS = Switch("rowers", "Roll for the rowers")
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
ON_DECK = Number("on_deck", "Sailors to roll for", 0, MOST_ON_DECK, 1, step=1)

_COURSE: list[Field[Any]] = [MILES, OFFSHORE_DAYS, WIND, ROWERS]
_VESSEL: list[Field[Any]] = [SAILING.structure, *SHIP.all]
_CREW: list[Field[Any]] = [SAILING.captain, SAILING.crew_skill, SAILING.conditions]
_WATCH: list[Field[Any]] = [LOOKOUT, LOOKOUT_DICE, SAILING.situation, ROWING_DICE, ROWING]
_DECK: list[Field[Any]] = [DODGE, DODGE_DICE, ATHLETICS, ATHLETICS_DICE]
# The sailors' own rolls decide nothing for the ship, so adding one sets no dice aside.
ROLLS = Rolls([*_COURSE, *_VESSEL, *_CREW, *_WATCH], Seed(), [PLAY])

GROUPS = [
    Compact("The voyage", _COURSE),
    Compact("The ship", [SAILING.name, *_VESSEL]),
    Compact("Captain and crew", _CREW),
    Compact("Lookout and situational dice", _WATCH, folded=True),
    Compact("Sailors on deck", [*_DECK, ON_DECK], folded=True),
    Group("Rolls", ROLLS.fields),
]
