"""The browser's one way in: a JSON message {op, args}, and a JSON reply."""

import json
import os
from collections.abc import Callable, Mapping
from functools import cache
from typing import Any

from calculators.catalogue import CARD_NAMES, NAMES, load
from calculators.kit.answer.excerpt import Excerpt, Wanted, excerpt
from calculators.kit.answer.view import Card, View, card, view
from crux_rules import HouseRules, Roller, parse_dice

# The site's house rules, which the worker passes in.
HOUSE = HouseRules(**json.loads(os.environ.get("CRUX_HOUSE_RULES", "{}")))


def handle(message: str) -> str:
    request = json.loads(message)
    return json.dumps(_OPERATIONS[request["op"]](**request["args"]))


def _calculate(name: str, inputs: Mapping[str, str]) -> View:
    return view(load(name, HOUSE), inputs)


def _excerpt(name: str, inputs: Mapping[str, str], wanted: Wanted, root: str) -> Excerpt:
    return excerpt(load(name, HOUSE), inputs, wanted, root)


def _card(name: str, inputs: Mapping[str, str]) -> Card | None:
    answer = load(name, HOUSE).evaluate(inputs).answer if name in CARD_NAMES else None
    return card(answer) if answer else None


def _ledger(**arguments: Any) -> object:
    from calculators.play.ledger import ledger

    return ledger(**arguments, house=HOUSE)


def _question(**arguments: Any) -> object:
    from calculators.questions.card import answer_card

    return answer_card(**arguments, house=HOUSE)


@cache
def _tracker() -> Callable[..., object]:
    from calculators.play.fight import Tracker

    return Tracker(HOUSE).answer


def _roll(dice: str, seed: int) -> dict[str, object]:
    roll = parse_dice(dice).roll(Roller(seed))
    return {"total": f"{roll.total:,}", "working": str(roll)}


def _warm(place: int) -> bool:
    """Get a calculator ready before it is wanted, or last of all search. Says if more is to do."""
    if place == len(NAMES):
        _question(query="60 vs 45", game="", given={}, seed=0)
        return False
    _calculate(NAMES[place], {})
    return True


_OPERATIONS: dict[str, Callable[..., object]] = {
    "calculate": _calculate,
    "card": _card,
    "excerpt": _excerpt,
    "fight": lambda **arguments: _tracker()(**arguments),
    "ledger": _ledger,
    "question": _question,
    "roll": _roll,
    "warm": _warm,
}
