"""Search queries such as "1000 vs 400 fortified"."""

from dataclasses import replace

from calculators.crux.battle.fields import SIDES
from calculators.kit.fields import Inputs
from calculators.kit.phrases import Phrase, Side

# With no word about armies, a smaller number could be a skill in one game or the other.
_SURELY_TROOPS = 200
_CUES = ["battle", "mass combat", "army", "troops", "men", "soldiers"]
_POSITIONS = {
    **dict.fromkeys(["fort", "fortress", "fortification", "castle", "siege"], "fortified"),
    "defensive position": "defensive",
}


def _army(side: str, title: str, *named: str, **also: str) -> Side:
    own = [f"{side}_{name}" for name in ("tactics", "trained", "equipped", "tactician")]
    words = {"lore": "tactics", "skill": "tactics"}
    words |= dict.fromkeys(["cavalry", "artillery"], "special=1")
    also |= {word: f"{side}_{sets}" for word, sets in words.items()}
    return Side([*own, *named], [f"{side}_size", f"{side}_tactics"], also, title)


def _are_troops(inputs: Inputs) -> bool:
    return any(inputs[armies[1].size] >= _SURELY_TROOPS for armies in SIDES.values())


_BATTLE = Phrase(
    "battle",
    "gm-tools/mass-combat/#resolving",
    [
        _army("a", "Attacker"),
        _army(
            "b",
            "Defender",
            "b_position",
            **{word: f"b_position={position}" for word, position in _POSITIONS.items()},
        ),
    ],
    needs=[["a_size"], ["vs"], ["b_size"]],
    cues=[*_CUES, "odds", "behind"],
    asks=["a_tactics", "b_tactics"],
    meanwhile="Attacker's dice: {a_dice}. Defender's dice: {b_dice}",
)
_ABOUT_ARMIES = [
    *_CUES,
    "b_position",
    *(f"{side}_{name}" for side in SIDES for name in ("trained", "equipped", "special")),
]
PHRASES = [
    replace(_BATTLE, needs=[*_BATTLE.needs, _ABOUT_ARMIES]),
    replace(_BATTLE, is_sure=_are_troops),
]
