"""Tells an everyday number, as in 2 torches or 10 m of rope, from a figure of the game."""

import re

from crux_rules.reading.npcs.figures import LABEL

_SUPPLIES = "arrows|bolts|bullets|stones|torches|candles|rations|provisions|keys|gems|spikes"
_QUANTITY = re.compile(
    rf"^[0-9]{{1,3}} ?[x×]? (?!(?:{LABEL}|damage|dmg|points?|bonus|penalty)\b)(?=[^\W\d]{{2}})"
    r"|(?<!\w)[x×] ?[0-9]+\b"
    r"|\b[0-9]+[ -]?(?:m|metres?|meters?|ft|foot|feet|kg|lbs?|uses?|charges?|doses?|shots?|days?"
    rf"|years?|yrs?|{_SUPPLIES})\b"
    rf"|\b(?:{_SUPPLIES}|aged?|level|rank|room)[ :(]+[0-9]+\b(?!%)"
    r"|\b(?:worth|costs?) [0-9][0-9,]* ?[csg]p\b|#[0-9]+",
    re.IGNORECASE,
)


def has_figure(text: str) -> bool:
    return bool(re.search("[0-9]", _QUANTITY.sub("", text)))
