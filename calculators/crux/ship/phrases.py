"""Search queries such as "fast armoured brig" and "best ship for 40000"."""

from calculators.crux.ship.buying import BUDGET
from calculators.kit.phrases import Phrase, Side


def ship_side(prefix: str = "", *named: str, bare: str = "weapons", title: str = "") -> Side:
    own = [prefix + name for name in ("hull", "masts", "features", "weapons", *named)]
    words = {"masted": "masts", "armament": "weapons", "guns": "weapons"}
    also = {word: prefix + name for word, name in words.items()}
    return Side(own, [prefix + bare], also, title)


# A smaller number beside "ship" could be its masts, its crew or its weapons.
_SURELY_SILVER = 1_000
_SHIPS = ["ship", "boat", "vessel", "warship"]
_GOALS = {"fastest": "speed", "fast": "speed", "trade": "cargo", "warship": "fight"}

PHRASES = [
    Phrase(
        "ship",
        "gm-tools/ships-and-sailing/#ship-types",
        [
            Side(
                ["budget", "goal", "weapons"],
                ["budget"],
                {"silver": "budget", **{word: f"goal={goal}" for word, goal in _GOALS.items()}},
            )
        ],
        needs=[["budget"], [*_SHIPS, "get"]],
        cues=[*_SHIPS, "best", "buy", "afford", "under", "can", "get", "most"],
        is_sure=lambda inputs: inputs[BUDGET] >= _SURELY_SILVER,
    ),
    Phrase(
        "ship",
        "gm-tools/ships-and-sailing/#features",
        [ship_side()],
        needs=[["hull"], ["features", "weapons", "with"]],
        cues=["cost", "price", "build", "with"],
        # "ram a ship" is a manoeuvre, and "ship weapons" a rule.
        weak=["ram", "weapons", "armament", "guns", "masts"],
    ),
]
