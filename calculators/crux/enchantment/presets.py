"""Builds to start from."""

_VETERAN = {"shaping": "60", "pow": "14", "int": "13"}
_EXPERT = {"shaping": "80", "pow": "16", "int": "15"}
_FIREBOLT = {"technique": "unmake", "form": "fire", "intensity": "2", "range": "1"}

AMULET = {"kind": "continuous", "technique": "ward", "form": "force", "intensity": "1", **_VETERAN}

PRESETS = {
    "Healing potion": {
        "kind": "one-use",
        "technique": "alter",
        "form": "flesh",
        "intensity": "1",
        **_VETERAN,
    },
    "Warding amulet": AMULET,
    "Firebolt": {"kind": "spell", **_FIREBOLT, **_VETERAN, "shaping": "50"},
    "Wand of firebolts": {
        "kind": "charged",
        "charges": "2",
        **_FIREBOLT,
        **_EXPERT,
        "enchanter": "1",
    },
    "Ring of vitality": {
        "kind": "activated",
        "technique": "alter",
        "form": "flesh",
        "intensity": "2",
        "depletable": "1",
        **_VETERAN,
    },
    "Burn on the next hit": {
        "kind": "spell",
        **_FIREBOLT,
        "direct": "1",
        "trigger": "1",
        "wait": "1",
        **_EXPERT,
    },
}
