"""Prints cards with random histories, and where Python has them, for the browser's sum to match."""

import json
import random

from calculators.play.things import Thing
from crux_rules.house_rules import BOOK
from tests.support.campaign import ask, change, saved

BUILDS = [
    ("npc", {"line": "Guard 50"}),
    ("npc", {"line": "2 Pirates 45\nCaptain 60 (HP 6/14)"}),
    ("ship", {"hull": "sloop"}),
    ("core-fatigue", {"con": "14", "level": "tired"}),
    ("character", {"race": "dwarf"}),
]
NAMES = ["hp", "wounded", "dying", "structure", "fatigue", "note:On fire", "note:1.2/hp", "unknown"]
NAMES += ["coins", "gear:Rope, 10 m", "gear:A map: torn", "hp:x"]


def any_thing(seed):
    rng, card = random.Random(seed), saved("", *BUILDS[seed % len(BUILDS)])
    for _ in range(rng.randint(0, 40)):
        names = [rng.choice(["", "", "1.2/", "2.1/", "3.1/"]) + n for n in rng.sample(NAMES, 3)]
        change(card, **{name: rng.randint(-15, 12) for name in names})
    figures = ask("card", card=card)["figures"]
    return {"figures": figures, "history": card["history"], "moved": Thing(card, BOOK).state.moved}


if __name__ == "__main__":
    print(json.dumps([any_thing(seed) for seed in range(80)]))
