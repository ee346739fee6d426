"""The plunder form."""

import re
from collections.abc import Mapping

from calculators.crux.beings import BeingChoice
from calculators.kit.calculator import Group
from calculators.kit.fields import Choice, InputError, Inputs, Number, Seed, Switch, Text, by_house
from calculators.kit.rolls.log import Rolls
from calculators.kit.saved import SHARE
from crux_rules.crux.creatures.profiles import Creature
from crux_rules.crux.creatures.table import CREATURE_TABLE, HIGHEST_POW
from crux_rules.crux.plunder.hauls import MOST_REROLLS
from crux_rules.crux.plunder.house_rows import PLUNDER_TABLE
from crux_rules.crux.plunder.table import Plunder
from crux_rules.errors import RulesError
from crux_rules.house_rules import HouseRules
from crux_rules.reading.spelling import quote
from crux_rules.reading.text import tidy

LARGEST_GROUP = 10_000_000

_REROLL = r"((?:cp|sp|gp|minor|major|unique)(?:-[0-9]{1,2})?)\.([0-9]{1,3})"


class CreatureChoice(BeingChoice):
    """There are too many choices to list in a message."""

    def otherwise(self) -> str:
        return "Give its rating instead."

    def accepts(self) -> str:
        return "a creature's name, such as orc or sea-serpent"


class YesOrNo(Choice[int]):
    """A switch that can also be left unsaid."""

    def read(self, text: str) -> int:
        return int(Switch(self.name, self.label).read(text))


def read_rerolls(text: str) -> Mapping[str, int]:
    """How often each line was rolled again, written like sp.1,minor-2.3."""
    rerolls = {}
    for word in tidy(text).split(","):
        found = re.fullmatch(_REROLL, word.strip())
        if not found or found[1] in rerolls:
            raise RulesError(
                f"{quote(word)} is not a reroll. Give each line once, with a count of at most "
                f"{MOST_REROLLS}, like sp.1,minor-2.3."
            )
        rerolls[found[1]] = int(found[2])
    return rerolls


def write_rerolls(rerolls: Mapping[str, int]) -> str:
    return ",".join(f"{name}.{times}" for name, times in rerolls.items() if times)


def _creature_field(house: HouseRules) -> CreatureChoice:
    listed = sorted(house.rows(CREATURE_TABLE).items())
    labels = {key: f"{each.name} · rating {each.rating}" for key, each in listed}
    return CreatureChoice("creature", "Creature", labels, blank="Any other: choose a rating")


def _rating_field(house: HouseRules) -> Choice[int]:
    rows = sorted((int(rating), hoard.name) for rating, hoard in house.rows(PLUNDER_TABLE).items())
    return Choice(
        "rating",
        "Plunder Rating",
        {rating: f"{rating} · {name}" for rating, name in rows},
        blank="Choose one",
        when=lambda inputs: not inputs.given(CREATURE),
    )


CREATURE = by_house(_creature_field)
RATING = by_house(_rating_field)
GROUP = Number("group", "How many", 1, LARGEST_GROUP, 1, step=1)
POW = Number("pow", "POW", 0, HIGHEST_POW)
SUPERNATURAL = YesOrNo(
    "supernatural", "Supernatural abilities", {1: "Yes", 0: "No"}, blank="As its profile"
)
NO_SHAPING = Switch("no_shaping", "No Shaping in this campaign")
REROLLS = Text[Mapping[str, int]]("rerolls", "Rerolls", read_rerolls, {}, control="none")
# POW and the like change what the dice mean, but it is still the same hoard.
ROLLS = Rolls([CREATURE, RATING, GROUP], Seed(), [REROLLS, SHARE])

GROUPS = [
    Group("Whose hoard", [CREATURE, RATING, GROUP, POW, SUPERNATURAL, NO_SHAPING, *ROLLS.fields])
]


def creature_from(inputs: Inputs) -> Creature | None:
    return inputs.house.rows(CREATURE_TABLE).get(inputs.get(CREATURE) or "")


def plunder_from(inputs: Inputs) -> Plunder:
    creature = creature_from(inputs)
    if creature is None:
        if not inputs.given(RATING):
            raise InputError(RATING, "Choose a creature or a rating.")
        creature = Creature("", rating=inputs[RATING])
    return Plunder(
        creature.rating,
        inputs[GROUP],
        inputs[POW] if inputs.given(POW) else creature.pow,
        bool(inputs[SUPERNATURAL]) if inputs.given(SUPERNATURAL) else creature.supernatural,
        inputs[NO_SHAPING],
        inputs.house,
    )
