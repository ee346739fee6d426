"""Search queries such as "armoured brig 50% vs sloop 40%"."""

from calculators.crux.ship.phrases import ship_side
from calculators.kit.phrases import Phrase

PHRASES = [
    Phrase(
        "naval",
        "gm-tools/ships-and-sailing/#naval-combat",
        [ship_side("a_", "captain", title="Ship A"), ship_side("b_", "captain", title="Ship B")],
        needs=[["a_hull", "a_masts"], ["vs"], ["b_hull", "b_masts"]],
        cues=["duel", "fight", "odds", "naval", "battle", "who wins"],
        asks=["a_weapons", "b_weapons"],
        meanwhile="Who wins rests on their weapons",
    )
]
