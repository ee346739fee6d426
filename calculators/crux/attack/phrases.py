"""Search queries such as "longsword 60 vs parry 45 ap 2"."""

from calculators.crux.attack import fields
from calculators.crux.words import CONDITION_WORDS, dice_words
from calculators.kit.fields import Choice, Inputs, by_house, option_key
from calculators.kit.phrases import Phrase, Side
from crux_rules.crux.characters.armour import ARMOUR_TABLE
from crux_rules.crux.combat.attacks import Defence
from crux_rules.crux.combat.weapons import WEAPON_TABLE, Use
from crux_rules.dice import Dice
from crux_rules.reading.questions import LEAST_UNMARKED_PERCENTAGE
from crux_rules.reading.tokens import DICE, SIGNED_DICE

ARMOUR = by_house(
    lambda house: Choice(
        "armour", "Armour", {key: each.name for key, each in house.rows(ARMOUR_TABLE).items()}
    )
)
ARMOUR_WORDS = {"armour": "ap", "plate": "armour=platemail", "chain mail": "armour=chainmail"}
_VS_WEAPON = by_house(
    lambda house: Choice(
        "vs_weapon", "Weapon", {key: each.name for key, each in house.rows(WEAPON_TABLE).items()}
    )
)
_MODIFIER = ["dm", "damage modifier", "damage bonus"]
_CUES = ["attack", "hit"]


def armour_points(inputs: Inputs) -> dict[str, str]:
    """Those of the armour that is named, unless the question gives its own."""
    if inputs.given(fields.AP) or not inputs.given(ARMOUR):
        return {}
    return {"ap": str(inputs.house.rows(ARMOUR_TABLE)[inputs[ARMOUR]].ap)}


def _use(inputs: Inputs) -> Use:
    return fields.weapon_of(inputs).use


def _defences(inputs: Inputs) -> list[dict[str, str]]:
    """A weapon in the target's hand parries. A skill alone may be a Parry or a Dodge."""
    if not inputs.given(_VS_WEAPON):
        is_open = inputs.given(fields.VS_SKILL) and not inputs.given(fields.DEFENCE)
        if inputs.given(fields.VS_SIZE):
            return [{"defence": "parry"}] * (is_open or inputs[fields.DEFENCE] is Defence.PARRY)
        return [{"defence": "parry"}, {"defence": "dodge"}] if is_open else [{}]
    held = inputs.house.rows(WEAPON_TABLE)[inputs[_VS_WEAPON]]
    is_shield = held.use is Use.SHIELD
    can_parry = is_shield or not (held.use.is_ranged or _use(inputs) is Use.MISSILE)
    if not can_parry or inputs[fields.DEFENCE] is Defence.DODGE or inputs.given(fields.VS_SIZE):
        return []
    shield = "1" * (is_shield and _use(inputs) is Use.THROWN)
    return [{"defence": "parry", "vs_size": option_key(held.size), "vs_shield": shield}]


def _complete(inputs: Inputs) -> list[dict[str, str]]:
    known = armour_points(inputs)
    if inputs.given(fields.WEAPON) and inputs.given(fields.DAMAGE):
        # Other dice than the weapon's might be a modifier. A ranged weapon's cannot be changed.
        own, typed = fields.weapon_of(inputs).damage.pools, inputs[fields.DAMAGE]
        if _use(inputs).is_ranged or not isinstance(typed, Dice) or typed.pools[: len(own)] != own:
            return []
        size = inputs[fields.SIZE] if inputs.given(fields.SIZE) else fields.weapon_of(inputs).size
        known |= {"weapon": "", "size": option_key(size)}
    if inputs.given(ARMOUR) and inputs[fields.AP] >= LEAST_UNMARKED_PERCENTAGE:
        # In "vs leather 45", that is more likely the wearer's skill.
        return []
    if inputs.given(fields.VS_DICE) and not inputs.given(fields.VS_SKILL):
        return []
    return [known | defence for defence in _defences(inputs)]


PHRASES = [
    Phrase(
        "attack",
        "basics/combat/#defence",
        [
            Side(
                ["skill", "weapon", "size"],
                {
                    DICE: "damage",
                    SIGNED_DICE: "damage_modifier",
                    **{
                        f"{word} {kind}": "damage_modifier"
                        for word in _MODIFIER
                        for kind in (DICE, SIGNED_DICE)
                    },
                    "damage": "damage",
                    "staff": "weapon=quarterstaff",
                    **dice_words("dice"),
                    **{word: f"conditions={word}" for word in CONDITION_WORDS},
                },
                leads=dict.fromkeys(["weapon", "close combat", *_CUES], "skill"),
                subject="skill",
                percent="skill",
                title="Attack",
            ),
            Side(
                ["defence", "vs_weapon", "vs_size", "armour", "ap", "ward", "hp"],
                {
                    "skill": "vs_skill",
                    "shield": "vs_weapon=medium-shield",
                    **ARMOUR_WORDS,
                    **dice_words("vs_dice"),
                    **{word: f"vs_conditions={word}" for word in CONDITION_WORDS},
                },
                leads={"defence": "vs_skill", "vs_weapon": "vs_skill", "armour": "ap"},
                follows={"defence": "vs_skill"},
                subject="vs_skill",
                percent="vs_skill",
                title="Target",
            ),
        ],
        needs=[["skill"], ["weapon", "damage"], [*_CUES, "weapon", "defence", "vs"]],
        cues=[
            *_CUES,
            "odds",
            "chance",
            "damage",
            "average",
            "armour",
            "major wound",
        ],
        weak=["damage"],
        extra=[_VS_WEAPON, ARMOUR],
        complete=_complete,
        # Only a shield parries a missile.
        unlikely=lambda inputs: (
            _use(inputs) is Use.MISSILE and inputs[fields.DEFENCE] is Defence.PARRY
        ),
    )
]
