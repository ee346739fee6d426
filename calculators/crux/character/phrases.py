"""Search queries such as "str 15 siz 14", which give what follows from those characteristics."""

from calculators.kit.phrases import Phrase, Side

_ATTRIBUTES = "basics/characters/#attributes"

PHRASES = [
    Phrase(
        "character",
        "basics/characters/#damage-modifier",
        [Side(["race", "str", "siz"], also={"strength": "str", "size": "siz"})],
        needs=[["str"], ["siz"]],
        cues=["damage modifier", "damage bonus", "damage mod", "dm"],
        says="Damage Modifier {damage_modifier}",
    ),
    Phrase(
        "character",
        _ATTRIBUTES,
        [Side(["race", "con", "siz"], also={"size": "siz", "epic": "epic_hp=1"})],
        needs=[["con"], ["siz"]],
        cues=["hp", "hit points", "mwl", "major wound level"],
        says="{hp} HP, Major Wound Level {mwl}",
    ),
    Phrase(
        "character",
        _ATTRIBUTES,
        [Side(["race", "str", "con", "siz"], also={"strength": "str", "size": "siz"})],
        needs=[["str"], ["con"], ["siz"]],
        says="{hp} HP, Major Wound Level {mwl}, Damage Modifier {damage_modifier}",
    ),
    Phrase(
        "character",
        _ATTRIBUTES,
        [Side(["race", "dex", "int", "armour"])],
        needs=[["dex"], ["int"]],
        cues=["combat order", "order", "armour"],
        says="Combat Order {combat_order}",
    ),
]
