"""The browser's one way in: a JSON message {op, args}, and a JSON reply.

An operation is a typed function, which is given the site's house rules as `house`. The browser's
types are generated from these by `make protocol`.
"""

import json
import os
from collections.abc import Callable, Mapping
from importlib import import_module
from typing import TypedDict

from calculators.catalogue import NAMES, load
from calculators.kit.answer.excerpt import Excerpt, Wanted, excerpt
from crux_rules import HouseRules, Roller, parse_dice

# The worker passes these in.
HOUSE = HouseRules(**json.loads(os.environ.get("CRUX_HOUSE_RULES", "{}")))

# By name, so that a page imports only what it asks for.
OPERATIONS = {
    "act": "play.sheet:act",
    "calculate": "play.link:calculate",
    "card": "play.cards:work_out",
    "dependents": "play.sheet.dependents:dependents",
    "draft": "play.cards:draft",
    "example": "bridge:example",
    "fight": "play.fight:fight",
    "fight_summary": "play.fight.summary:summary",
    "give": "play.gifts:give",
    "making": "play.making:making",
    "question": "questions.card:answer_card",
    "refusals": "play.ledger:refusals",
    "roll": "bridge:roll",
    "sheet": "play.sheet:sheet",
    "talents": "crux.character.affordable:affordable",
    "warm": "bridge:warm",
}


def operation(name: str) -> Callable[..., object]:
    module, function = OPERATIONS[name].split(":")
    found: Callable[..., object] = getattr(import_module(f"calculators.{module}"), function)
    return found


def handle(message: str) -> str:
    request = json.loads(message)
    return json.dumps(operation(request["op"])(**request["args"], house=HOUSE), default=vars)


def example(
    name: str, inputs: Mapping[str, str], wanted: Wanted, root: str, house: HouseRules
) -> Excerpt:
    return excerpt(load(name, house), inputs, wanted, root)


class Rolled(TypedDict):
    total: str
    working: str


def roll(dice: str, seed: int, house: HouseRules) -> Rolled:
    rolled = parse_dice(dice).roll(Roller(seed))
    return Rolled(total=f"{rolled.total:,}", working=str(rolled))


def warm(step: int, house: HouseRules) -> bool:
    """Load one calculator ahead of need, or search after the last. Says if more steps remain."""
    if step == len(NAMES):
        operation("question")(query="60 vs 45", game="", given={}, seed=0, house=house)
        return False
    if NAMES[step] == "encounter":
        # Its sampled fights would fill memory that every later visit restores.
        load(NAMES[step], house)
    else:
        operation("calculate")(name=NAMES[step], inputs={}, house=house)
    return True
