"""The GM screen's sample, worked out at build time so that it shows before Python starts."""

import json

from calculators.play.cards import work_out
from calculators.play.things import SavedThing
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

    def saved(key: str, name: str, calculator: str, inputs: dict[str, str]) -> SavedThing:
        return SavedThing(id=key, name=name, calculator=calculator, inputs=inputs, history=[])

    def worked(thing: SavedThing, **more: str) -> dict[str, object]:
        answer = work_out(thing, house)["figures"]
        card = {"kind": "calculator", **thing, **more, **({"figures": answer} if answer else {})}
        unwanted = ("made", "calculator") if card["kind"] == "maker" else ()
        return {key: value for key, value in card.items() if key not in unwanted}

    wand = saved("wand", "Healing wand", "enchantment", _WAND)
    maker = saved("enchanter", "The village enchanter", "maker", _ENCHANTER)
    maker["made"] = [wand]
    cards = [
        worked(
            saved("brig", "The party's brig", "ship", _BRIG),
            note="Tap − when a storm or a shot hits.",
        ),
        worked(saved("guard", "Gate guard", "npc", _GUARD)),
        worked(wand, maker="enchanter", note="Spend a charge, and its maker gets that share back."),
        worked(maker, kind="maker"),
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
