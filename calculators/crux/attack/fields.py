"""The form of the attack calculator, and the strike and guards that it describes."""

from calculators.crux.common import BonusDice, Conditions, Skill
from calculators.kit.calculator import Group
from calculators.kit.fields import (
    Choice,
    InputError,
    Inputs,
    Number,
    Seed,
    Switch,
    Text,
    by_house,
    members,
)
from calculators.kit.fields.layout import Compact
from calculators.kit.rolls.log import Rolls
from calculators.kit.saved import CONDITIONS, Slot
from crux_rules.crux.combat.attacks import Defence, Guard, Strike, ranged_penalty
from crux_rules.crux.combat.fighters import MOST_HP, MOST_POINTS, Fighter
from crux_rules.crux.combat.weapons import NO_DICE, WEAPON_TABLE, Size, Use, Weapon, require_damage
from crux_rules.crux.npcs.usual import USUAL_HP
from crux_rules.crux.skill_tests.d100 import SkillTest, net_dice
from crux_rules.dice import Dice
from crux_rules.reading.dice import parse_dice
from crux_rules.reading.text import tidy

_SIZES = {size: size.label for size in Size}


def read_damage(text: str) -> Dice:
    return require_damage(parse_dice(text))


def read_modifier(text: str) -> Dice:
    return NO_DICE if tidy(text) in ("none", "-") else read_damage(text)


def signed(dice: Dice) -> str:
    return str(dice) if str(dice).startswith("-") else f"+{dice}"


def _is_unlisted(inputs: Inputs) -> bool:
    return not inputs.given(WEAPON)


def _use(inputs: Inputs) -> Use:
    return Use.CLOSE if _is_unlisted(inputs) else weapon_of(inputs).use


SKILL = Skill("skill", "Skill", required=True)
DICE = BonusDice("dice", "Dice")
WEAPON = by_house(
    lambda house: Choice(
        "weapon",
        "Weapon",
        {key: each.name for key, each in house.rows(WEAPON_TABLE).items()},
        blank="Any other",
    )
)
DAMAGE = Text("damage", "Damage", read_damage, placeholder="1D8", when=_is_unlisted)
SIZE = Choice("size", "Size", _SIZES, Size.MEDIUM, when=_is_unlisted)
MODIFIER = Text(
    "damage_modifier",
    "Damage Modifier",
    read_modifier,
    NO_DICE,
    placeholder="None",
    when=lambda inputs: _use(inputs) is not Use.MISSILE,
)
DEFENCE = Choice("defence", "Defence", members(Defence), Defence.NONE)
VS_SKILL = Skill("vs_skill", "Defence skill")
VS_DICE = BonusDice("vs_dice", "Defence dice")
VS_SIZE = Choice("vs_size", "Parrying Size", _SIZES, Size.MEDIUM)
VS_SHIELD = Switch(
    "vs_shield", "The Parry is with a shield", when=lambda inputs: _use(inputs) is Use.THROWN
)
OTHER_SKILL = Skill(
    "other_skill", "Other defence's skill", when=lambda inputs: inputs[DEFENCE] is not Defence.NONE
)
AP = Number("ap", "Armour Points", 0, MOST_POINTS, 0)
HP = Number("hp", "Maximum HP", 1, MOST_HP, USUAL_HP)
HP_LEFT = Number("hp_left", "HP left", 0, MOST_HP)
HINDERED = Conditions("conditions", "The attacker is")
VS_HINDERED = Conditions("vs_conditions", "The target is")
WARD = Number("ward", "Ward AP", 0, MOST_POINTS, 0)
SEED = Seed()
# The defender chooses a Reaction after seeing the attack roll, so changing it keeps the rolls.
ROLLS = Rolls(
    [SKILL, DICE, WEAPON, DAMAGE, MODIFIER, VS_SKILL, VS_DICE, HINDERED, VS_HINDERED], SEED
)

GROUPS: list[Group] = [
    Compact("The attack", [SKILL, DICE, WEAPON, MODIFIER, DAMAGE, SIZE, HINDERED, *ROLLS.fields]),
    Compact(
        "The target",
        [
            DEFENCE,
            VS_SKILL,
            VS_DICE,
            VS_SIZE,
            HP,
            HP_LEFT,
            AP,
            WARD,
            OTHER_SKILL,
            VS_SHIELD,
            VS_HINDERED,
        ],
    ),
]

SLOTS = [
    Slot(
        "attacker",
        ["character", "npc"],
        {"attack_skill": SKILL, **{each.name: each for each in (WEAPON, DAMAGE, SIZE, MODIFIER)}}
        | {CONDITIONS: HINDERED},
        clears=[DICE],
    ),
    Slot(
        "target",
        ["character", "npc"],
        {each.name: each for each in (DEFENCE, VS_SKILL, VS_SIZE, OTHER_SKILL, HP, WARD)}
        | {"worn_ap": AP, CONDITIONS: VS_HINDERED},
        {"hp": HP_LEFT},
        clears=[VS_DICE, VS_SHIELD],
    ),
]


def target_of(inputs: Inputs) -> Fighter:
    most, left = inputs[HP], inputs.get(HP_LEFT)
    if left is not None and left > most:
        raise InputError(HP_LEFT, f"This is more than their maximum of {most}.")
    return Fighter("The target", most, lost=0 if left is None else most - left)


def weapon_of(inputs: Inputs) -> Weapon:
    if _is_unlisted(inputs):
        return Weapon(str(inputs[DAMAGE]), inputs[DAMAGE], inputs[SIZE])
    return inputs.house.rows(WEAPON_TABLE)[inputs[WEAPON]]


def strike_of(inputs: Inputs) -> Strike:
    weapon = weapon_of(inputs)
    test = SkillTest(inputs[SKILL], net_dice(inputs[DICE], HINDERED.dice(inputs)))
    return Strike(test, weapon.damage, weapon.size, weapon.adds(inputs[MODIFIER]))


def guards_of(inputs: Inputs) -> dict[Defence, Guard]:
    """Each defence that can be worked out. The one not chosen has the same skill, unless given."""
    chosen, armour = inputs[DEFENCE], (inputs[AP], inputs[WARD])
    guards = {Defence.NONE: Guard(Defence.NONE, None, inputs[VS_SIZE], *armour)}
    if chosen is Defence.NONE and not inputs.given(VS_SKILL):
        return guards
    for defence in (Defence.DODGE, Defence.PARRY):
        is_other = chosen not in (defence, Defence.NONE) and inputs.given(OTHER_SKILL)
        penalty = ranged_penalty(_use(inputs), defence, shield=inputs[VS_SHIELD])
        skill = inputs[OTHER_SKILL if is_other else VS_SKILL]
        test = SkillTest(skill, net_dice(inputs[VS_DICE], penalty, VS_HINDERED.dice(inputs)))
        guards[defence] = Guard(defence, test, inputs[VS_SIZE], *armour)
    return guards
