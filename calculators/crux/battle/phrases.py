"""Search queries such as "1000 vs 400 fortified"."""

from dataclasses import replace

from calculators.crux.battle.fields import SIDES
from calculators.kit.fields import Inputs
from calculators.kit.phrases import Phrase, Side, only_if

# With no word about armies, a smaller number could be a skill in one game or the other.
_SURELY_TROOPS = 200
# Fewer than this are a skirmish.
_FEWEST_TROOPS = 20
_TROOPS = ["army", "troops", "men", "soldiers", "infantry", "warriors"]
_CUES = ["battle", "mass combat", *_TROOPS]
_POSITIONS = {
    **dict.fromkeys(["fort", "fortress", "fortification", "castle", "siege"], "fortified"),
    "defensive position": "defensive",
}


def _army(side: str, title: str, *named: str, **also: str) -> Side:
    own = [f"{side}_{name}" for name in ("tactics", "trained", "equipped", "tactician")]
    words = dict.fromkeys(["lore", "skill", "general", "commander"], "tactics")
    words |= dict.fromkeys([*_TROOPS, title], "size")
    words |= dict.fromkeys(["cavalry", "artillery"], "special=1")
    also |= {word: f"{side}_{sets}" for word, sets in words.items()}
    return Side(
        [*own, *named], also, subject=f"{side}_size", percent=f"{side}_tactics", title=title
    )


def _sizes(inputs: Inputs) -> list[int]:
    return [inputs[armies[1].size] for armies in SIDES.values()]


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
    cues=[*_CUES, "odds", "behind", "attacker", "defender", "who wins"],
    unlikely=lambda inputs: _sizes(inputs) != sorted(_sizes(inputs), reverse=True),
    asks=["a_tactics", "b_tactics"],
    meanwhile="Attacker's dice: {a_dice}. Defender's dice: {b_dice}",
)
_ABOUT_ARMIES = [
    *_CUES,
    "b_position",
    *(f"{side}_{name}" for side in SIDES for name in ("trained", "equipped", "special")),
]
PHRASES = [
    replace(
        _BATTLE,
        needs=[*_BATTLE.needs, _ABOUT_ARMIES],
        complete=only_if(lambda inputs: max(_sizes(inputs)) >= _FEWEST_TROOPS),
    ),
    replace(_BATTLE, complete=only_if(lambda inputs: max(_sizes(inputs)) >= _SURELY_TROOPS)),
]
