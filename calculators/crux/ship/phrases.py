"""Search queries such as "fast armoured brig" and "best ship for 40000"."""

from calculators.crux.ship.buying import BUDGET
from calculators.kit.phrases import Phrase, Side, only_if


def ship_side(prefix: str = "", *named: str, percent: str = "weapons", title: str = "") -> Side:
    own = [prefix + name for name in ("hull", "masts", "features", "weapons", *named)]
    weapons = f"{prefix}weapons"
    also = {"masted": f"{prefix}masts", "armament": weapons}
    # "20 guns" would count them, so only a number after the word is their percentage.
    return Side(
        own, also, leads={"guns": weapons}, percent=percent and prefix + percent, title=title
    )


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
                {"silver": "budget", **{word: f"goal={goal}" for word, goal in _GOALS.items()}},
                subject="budget",
            )
        ],
        needs=[["budget"], [*_SHIPS, "get"]],
        cues=[*_SHIPS, "best", "buy", "afford", "under", "can", "get", "most"],
        complete=only_if(lambda inputs: inputs[BUDGET] >= _SURELY_SILVER),
    ),
    Phrase(
        "ship",
        "gm-tools/ships-and-sailing/#features",
        [ship_side()],
        needs=[["hull", "masts"], ["features", "weapons", "with"]],
        cues=["cost", "price", "build", "with"],
        # "ram a ship" is a manoeuvre, and "ship weapons" a rule.
        weak=["ram", "weapons", "armament", "guns"],
    ),
]
