"""The plunder form."""

import re
from collections.abc import Mapping

from calculators.kit.calculator import Group
from calculators.kit.fields import Choice, InputError, Inputs, Number, Seed, Switch, Text
from calculators.kit.spelling import name_key, quote, tidy
from crux_rules.crux.plunder.creatures import CREATURES
from crux_rules.crux.plunder.table import HOARDS, Plunder
from crux_rules.errors import RulesError

LARGEST_GROUP = 10_000_000
HIGHEST_POW = 1_000
MOST_REROLLS = 999

# Endings that make a plural or a variant, each with the ending in the list.
_ENDINGS = {
    "": "",
    "s": "",
    "es": "",
    "ves": "f",
    "ies": "y",
    "men": "man",
    "pi": "pus",
    "gryphon": "griffin",
    "griffon": "griffin",
    "rhino": "rhinoceros",
    "ork": "orc",
}
_REROLL = r"((?:cp|sp|gp|minor|major|unique)(?:-[0-9]{1,2})?)\.([0-9]{1,3})"


class CreatureChoice(Choice[str]):
    """Takes plurals too. There are too many choices to list in a message."""

    def read(self, text: str) -> str:
        key = name_key(text)
        names = {name_key(name): name for name in self.options}
        for ending, listed in _ENDINGS.items():
            if key.endswith(ending) and (name := names.get(key.removesuffix(ending) + listed)):
                return name
        near = [name for each, name in names.items() if len(key) > 2 and key[:4] in each]
        hint = f"Did you mean {' or '.join(near[:3])}?" if near else "Give its rating instead."
        raise RulesError(f"{quote(text)} is not one of the {len(names)} creatures. {hint}")

    def accepts(self) -> str:
        return "a creature's name, such as orc or sea-serpent"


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


def one_more_reroll(rerolls: Mapping[str, int], line: str) -> str:
    after = {**rerolls, line: rerolls.get(line, 0) % MOST_REROLLS + 1}
    return ",".join(f"{name}.{times}" for name, times in after.items())


CREATURE = CreatureChoice(
    "creature",
    "Creature",
    {name: f"{name} · rating {CREATURES[name].rating}" for name in sorted(CREATURES)},
    blank="Any other: choose a rating",
)
RATING = Choice(
    "rating",
    "Plunder Rating",
    {rating: f"{rating} · {hoard.name}" for rating, hoard in HOARDS.items()},
    blank="Choose one",
    when=lambda inputs: not inputs.given(CREATURE),
)
GROUP = Number("group", "How many", 1, LARGEST_GROUP, 1, step=1)
POW = Number("pow", "POW", 0, HIGHEST_POW, help="Leave empty for the creature's typical POW.")
SUPERNATURAL = Switch("supernatural", "Supernatural", help="It matters at ratings 2 and 3.")
NO_SHAPING = Switch("no_shaping", "No Shaping in this campaign", help="Coin only.")
SEED = Seed()
REROLLS = Text[Mapping[str, int]]("rerolls", "Rerolls", read_rerolls, {}, control="none")

GROUPS = [
    Group("Whose hoard", [CREATURE, RATING, GROUP, POW, SUPERNATURAL, NO_SHAPING, SEED, REROLLS])
]


def plunder_from(inputs: Inputs) -> Plunder:
    if inputs.given(CREATURE):
        creature = CREATURES[inputs[CREATURE]]
        rating, typical_pow = creature.rating, creature.pow
    elif inputs.given(RATING):
        rating, typical_pow = inputs[RATING], 0
    else:
        raise InputError(RATING, "Choose a creature or a rating.")
    power = inputs[POW] if inputs.given(POW) else typical_pow
    return Plunder(rating, inputs[GROUP], power, inputs[SUPERNATURAL], inputs[NO_SHAPING])
