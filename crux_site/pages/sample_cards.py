"""The GM screen's sample, worked out at build time so that it shows before Python starts."""

import json

from calculators.catalogue import load
from calculators.kit.answer.view import figures
from calculators.play.ledger import SavedItem, ledger
from crux_rules.house_rules import HouseRules

_BRIG = {"hull": "brig", "features": "armoured,fast", "weapons": "50"}
_GUARD = {"line": "Human Guard 50 (Shortsword 1D6+1, Leather 2)"}
_ENCHANTER = {"pow": "16", "int": "14", "enchanter": "1"}
_WAND = {
    "kind": "charged",
    "charges": "2",
    "technique": "alter",
    "form": "flesh",
    "intensity": "1",
    "enchanter": "1",
}


def sample_json(house: HouseRules) -> str:
    """Cards as they are exported, but for the group and order. The browser makes the ids unique."""

    def worked(key: str, name: str, calculator: str, inputs: dict[str, str]) -> dict[str, object]:
        answer = load(calculator, house).evaluate(inputs).answer
        return {
            "id": key,
            "kind": "calculator",
            "name": name,
            "calculator": calculator,
            "inputs": inputs,
            "tracked": {},
        } | ({"figures": figures(answer)} if answer else {})

    wand = SavedItem(name="Healing wand", inputs=_WAND, charges=None)
    cards = [
        worked("brig", "The party's brig", "ship", _BRIG)
        | {"note": "Tap − when a storm or a shot hits."},
        worked("guard", "Gate guard", "npc", _GUARD),
        worked("wand", wand["name"], "enchantment", _WAND)
        | {"maker": "enchanter", "note": "Spend a charge, and its maker gets that share back."},
        {
            "id": "enchanter",
            "kind": "maker",
            "name": "The village enchanter",
            "inputs": _ENCHANTER,
            "tracked": {},
            "figures": ledger(_ENCHANTER, [wand], house=house)["card"],
        },
        {
            "id": "storms",
            "kind": "rule",
            "name": "Ships and Sailing: Storms",
            "address": "gm-tools/ships-and-sailing/#storms",
            "game": "fantasy-crux",
            "excerpt": "What to roll for each day out of sight of land.",
        },
    ]
    return json.dumps(cards, default=vars)
