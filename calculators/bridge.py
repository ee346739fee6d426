"""The browser's one way in: a JSON message {op, args}, and a JSON reply.

An operation is a typed function, which is given the site's house rules as `house`. The browser's
types are generated from these by `make protocol`.
"""

import json
import os
from collections.abc import Callable, Mapping
from importlib import import_module
from typing import TypedDict

from calculators.catalogue import CARD_NAMES, NAMES, load
from calculators.kit.answer.excerpt import Excerpt, Wanted, excerpt
from calculators.kit.answer.view import Figures, View, figures, view
from crux_rules import HouseRules, Roller, parse_dice

# The worker passes these in.
HOUSE = HouseRules(**json.loads(os.environ.get("CRUX_HOUSE_RULES", "{}")))

# By name, so that a page imports only what it asks for.
OPERATIONS = {
    "calculate": "bridge:calculate",
    "card": "bridge:card",
    "example": "bridge:example",
    "fight": "play.fight:fight",
    "ledger": "play.ledger:ledger",
    "question": "questions.card:answer_card",
    "roll": "bridge:roll",
    "warm": "bridge:warm",
}


def operation(name: str) -> Callable[..., object]:
    module, function = OPERATIONS[name].split(":")
    found: Callable[..., object] = getattr(import_module(f"calculators.{module}"), function)
    return found


def handle(message: str) -> str:
    request = json.loads(message)
    return json.dumps(operation(request["op"])(**request["args"], house=HOUSE), default=vars)


def calculate(name: str, inputs: Mapping[str, str], house: HouseRules) -> View:
    return view(load(name, house), inputs)


def example(
    name: str, inputs: Mapping[str, str], wanted: Wanted, root: str, house: HouseRules
) -> Excerpt:
    return excerpt(load(name, house), inputs, wanted, root)


def card(name: str, inputs: Mapping[str, str], house: HouseRules) -> Figures | None:
    answer = load(name, house).evaluate(inputs).answer if name in CARD_NAMES else None
    return figures(answer) if answer else None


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
    view(load(NAMES[step], house), {})
    return True
