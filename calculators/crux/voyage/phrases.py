"""Search queries such as "fast brig 600 miles" and "brig for 3 days"."""

from calculators.crux.ship.parts import SHIP
from calculators.crux.ship.phrases import ship_side
from calculators.crux.voyage.fields import WIND
from calculators.kit.fields import InputError, Inputs, Number
from calculators.kit.phrases import Phrase
from crux_rules.crux.ships.voyages import LONGEST_VOYAGE, miles_a_day

_CUES = ["voyage", "sail", "travel", "crossing", "trip", "go", "wind", "favourable"]
_WEEK = 7
_DAYS = Number("days", "Days", 1, LONGEST_VOYAGE, 0)
_WEEKS = Number("weeks", "Weeks", 1, LONGEST_VOYAGE // _WEEK, 0)


def _distance(inputs: Inputs) -> list[dict[str, str]]:
    try:
        daily = miles_a_day(SHIP.ship(inputs), inputs[WIND])
    except InputError:
        return []
    return [{"miles": str(daily * (inputs[_DAYS] + _WEEK * inputs[_WEEKS]))}] * bool(daily)


PHRASES = [
    Phrase(
        "voyage",
        "gm-tools/ships-and-sailing/#travel",
        # A percentage could be the weapons or the captain.
        [ship_side("", "miles", "wind", "captain", percent="")],
        needs=[["hull", "masts"], ["miles"]],
        cues=[*_CUES, "days", "take", "time"],
    ),
    Phrase(
        "voyage",
        "gm-tools/ships-and-sailing/#travel",
        [ship_side("", "days", "weeks", "wind", percent="")],
        needs=[["hull", "masts"], ["days", "weeks"]],
        cues=[*_CUES, "distance", "how many miles", "cover", "get"],
        extra=[_DAYS, _WEEKS],
        complete=_distance,
        says="{miles} miles, at {miles_a_day} a day",
    ),
]
