"""Builds to start from."""

from calculators.kit.calculator import preset

_VETERAN = "shaping=60 pow=14 int=13"
_EXPERT = "shaping=80 pow=16 int=15"
_FIREBOLT = "technique=unmake form=fire intensity=2 range=1"

AMULET = preset(f"kind=continuous technique=ward form=force intensity=1 {_VETERAN}")

PRESETS = {
    "Healing potion": preset(f"kind=one-use technique=alter form=flesh intensity=1 {_VETERAN}"),
    "Warding amulet": AMULET,
    "Firebolt": preset(f"kind=spell {_FIREBOLT} shaping=50 pow=14 int=13"),
    "Wand of firebolts": preset(f"kind=charged charges=2 {_FIREBOLT} {_EXPERT} enchanter=1"),
    "Ring of vitality": preset(
        f"kind=activated technique=alter form=flesh intensity=2 depletable=1 {_VETERAN}"
    ),
    "Burn on the next hit": preset(f"kind=spell {_FIREBOLT} direct=1 trigger=1 wait=1 {_EXPERT}"),
}
