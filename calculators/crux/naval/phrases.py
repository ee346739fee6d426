"""Search queries such as "armoured brig 50% vs sloop 40%"."""

from calculators.crux.ship.phrases import ship_side
from calculators.kit.phrases import Phrase

PHRASES = [
    Phrase(
        "naval",
        "gm-tools/ships-and-sailing/#naval-combat",
        [ship_side("a_", "captain", title="Ship A"), ship_side("b_", "captain", title="Ship B")],
        needs=[["a_hull"], ["vs"], ["b_hull"]],
        cues=["duel", "fight", "odds"],
        asks=["a_weapons", "b_weapons"],
        meanwhile="Who wins rests on their weapons",
    )
]
