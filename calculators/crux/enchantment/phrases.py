"""Search queries such as "unmake fire intensity 2 range 1"."""

from dataclasses import replace

from calculators.kit.phrases import Phrase, Side

_DIALS = ["intensity", "range", "duration", "reach"]
_ADJUSTMENTS = ["direct", "selective", "veiled"]
_MAKER = ["shaping", "pow", "int", "enchanter"]
_ALSO = {"potion": "kind=one-use", "scroll": "kind=one-use"}

_BUILD = ["kind", "charges", "technique", "form", *_DIALS, *_ADJUSTMENTS]

_PRICE = Phrase(
    "enchantment",
    "basics/shaping/#magnitude",
    [Side(_BUILD, also=_ALSO)],
    needs=[["intensity"]],
    cues=["magnitude", "cost", "item", "cast"],
    says="Magnitude {magnitude}",
)
# The chance to cast is worth giving only for a caster whom the query describes.
_CASTING = replace(
    _PRICE,
    sides=[Side([*_BUILD, *_MAKER], _ALSO)],
    needs=[["intensity"], ["shaping"]],
    cues=[*_PRICE.cues, "chance"],
    says="",
)
PHRASES = [_CASTING, _PRICE]
