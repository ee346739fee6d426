"""The form of the attack calculator, and the strike and guards that it describes."""

import re
from dataclasses import replace
from functools import partial
from typing import Any

from calculators.crux.common import BonusDice, Conditions, Skill
from calculators.crux.talents import talents_field
from calculators.kit.calculator import Group, errors_on
from calculators.kit.fields import (
    Choice,
    Field,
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
from crux_rules.crux.characters import talents as book
from crux_rules.crux.combat.attacks import Defence, Guard
from crux_rules.crux.combat.fighters import MOST_HP, MOST_POINTS, Fighter
from crux_rules.crux.combat.swings import (
    ACTIONS,
    FLANK_DICE,
    MOST_ENGAGING,
    OFF_HAND_DICE,
    ONCE_A_ROUND,
    TOO_WEAK,
    Cover,
    Swing,
    Target,
    gives_cover,
    reaction_dice,
    with_exceptional_skill,
)
from crux_rules.crux.combat.weapons import (
    NO_DICE,
    TWO_HANDED_DAMAGE,
    TWO_HANDED_STR,
    WEAPON_TABLE,
    Hands,
    Size,
    Use,
    Weapon,
    require_damage,
)
from crux_rules.crux.creatures.profiles import HIGHEST_RANK
from crux_rules.crux.npcs.usual import USUAL_HP
from crux_rules.crux.skill_tests.d100 import SkillTest, dice_label, net_dice
from crux_rules.dice import Dice
from crux_rules.errors import RulesError
from crux_rules.house_rules import HouseRules
from crux_rules.reading.dice import parse_dice
from crux_rules.reading.text import tidy
from crux_rules.reading.weapon_lists import read_weapons

_SIZES = {size: size.label for size in Size}


def read_damage(text: str) -> Dice:
    return require_damage(parse_dice(text))


def _read_arms(text: str, house: HouseRules) -> Dice | Weapon:
    """Dice alone, or one weapon as a card would list it: Rusty Longsword 1D8+1."""
    try:
        return read_damage(text)
    except RulesError:
        if not re.search(r"[^\W\d]{3}", text):
            raise
    # A dagger is followed by its thrown use.
    weapons = read_weapons(text, house)
    if not weapons or any(each.use is not Use.THROWN for each in weapons[1:]):
        raise RulesError("Give one weapon, or its dice.")
    if weapons[0].chance is not None:
        raise RulesError("Give the percentage under Skill.")
    return weapons[0]


def read_modifier(text: str) -> Dice:
    return NO_DICE if tidy(text) in ("none", "-") else read_damage(text)


def signed(dice: Dice) -> str:
    return str(dice) if str(dice).startswith("-") else f"+{dice}"


def _is_unlisted(inputs: Inputs) -> bool:
    return not inputs.given(WEAPON)


def _is_nameless(inputs: Inputs) -> bool:
    return _is_unlisted(inputs) and not isinstance(inputs.get(DAMAGE), Weapon)


def _is_named(inputs: Inputs) -> bool:
    return not _is_nameless(inputs)


def _use(inputs: Inputs) -> Use:
    return Use.CLOSE if _is_nameless(inputs) else weapon_of(inputs).use


def _is_ranged(inputs: Inputs) -> bool:
    return _use(inputs).is_ranged


def _takes_modifier(inputs: Inputs) -> bool:
    return _use(inputs) is not Use.MISSILE or book.has(inputs[TALENTS], book.MIGHTY_SHOT)


def _is_close(inputs: Inputs) -> bool:
    return not _is_ranged(inputs)


def _may_be_flex(inputs: Inputs) -> bool:
    return _is_nameless(inputs) or weapon_of(inputs).hands is Hands.FLEX


def _is_two_handed(inputs: Inputs) -> bool:
    return inputs[TWO_HANDS] and _may_be_flex(inputs)


def _parrying(inputs: Inputs) -> Weapon | None:
    return inputs.house.rows(WEAPON_TABLE).get(inputs.get(PARRIES_WITH) or "")


def _may_parry_with_flex(inputs: Inputs) -> bool:
    item = _parrying(inputs)
    return item is None or item.hands is Hands.FLEX


def _has_a_spare_hand(inputs: Inputs) -> bool:
    """The target has none for a shield or an off-hand Parry while both are on their weapon."""
    return not (inputs[VS_TWO_HANDS] and _may_parry_with_flex(inputs))


def _parries_with_shield(inputs: Inputs) -> bool:
    item = _parrying(inputs)
    return item.use is Use.SHIELD if item else inputs[VS_SHIELD] and _has_a_spare_hand(inputs)


def _has_a_small_shield(inputs: Inputs) -> bool:
    item = _parrying(inputs)
    return item is not None and item.use is Use.SHIELD and not gives_cover(item)


def can_parry(inputs: Inputs) -> bool:
    """Only a shield stops a missile. One is taken for granted, unless the form rules it out."""
    has_shield = _parries_with_shield(inputs) if _parrying(inputs) else _has_a_spare_hand(inputs)
    return has_shield or _use(inputs) is not Use.MISSILE


def is_braced(inputs: Inputs) -> bool:
    return inputs[VS_STANCE] and _has_a_spare_hand(inputs)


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
DAMAGE = by_house(
    lambda house: Text(
        "damage", "Damage", partial(_read_arms, house=house), placeholder="1D8", when=_is_unlisted
    )
)
SIZE = Choice("size", "Size", _SIZES, Size.MEDIUM, when=_is_nameless)
MODIFIER = Text(
    "damage_modifier",
    "Damage Modifier",
    read_modifier,
    NO_DICE,
    placeholder="None",
    when=_takes_modifier,
)
DEFENCE = Choice("defence", "Defence", members(Defence), Defence.NONE)
VS_SKILL = Skill("vs_skill", "Defence skill")
VS_DICE = BonusDice("vs_dice", "Defence dice")
VS_SIZE = Choice(
    "vs_size", "Parrying Size", _SIZES, Size.MEDIUM, when=lambda inputs: not _parrying(inputs)
)
VS_SHIELD = Switch(
    "vs_shield",
    "The Parry is with a shield",
    when=lambda inputs: (
        _use(inputs) is Use.THROWN and _has_a_spare_hand(inputs) and not _parrying(inputs)
    ),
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
RESERVE = Number("reserve", "Vitality reserve", 0, MOST_POINTS, 0)
IMMUNE = Switch("immune", "This weapon cannot hurt them, as with a Werewolf and no silver")
TALENTS = talents_field("talents", "The attacker's Talents", "Favoured Weapon (Longsword)")
VS_TALENTS = talents_field(
    "vs_talents",
    "The target's Talents",
    "Shield Cover",
    help="List those that they hold the weapon or shield for.",
)
ACTION = Choice("action", "Attack with a Talent", {each.name: each.name for each in ACTIONS})
SPENT = Switch(
    "spent",
    "Once-a-round Talents are used up",
    when=lambda inputs: any(each.talent in ONCE_A_ROUND for each in inputs[TALENTS]),
)
VS_STANCE = Switch(
    "vs_stance", f"The target is in Defensive Stance (+{book.STANCE_AP} AP)", when=_has_a_spare_hand
)
FLANKING = Switch("flanking", f"Flank or rear ({dice_label(FLANK_DICE)})", when=_is_close)
UNAWARE = Switch("unaware", "Target unaware")
OFF_HAND = Switch(
    "off_hand",
    f"Off-hand attack ({dice_label(OFF_HAND_DICE)})",
    when=lambda inputs: _is_close(inputs) and not _is_two_handed(inputs),
)
VS_OFF_HAND = Switch(
    "vs_off_hand", f"Off-hand Parry ({dice_label(OFF_HAND_DICE)})", when=_has_a_spare_hand
)
COVER = Choice(
    "cover", "Cover", {each: each.name.title() for each in Cover}, Cover.NONE, when=_is_ranged
)
ENGAGED = Number("engaged", "Foes on the shooter", 0, MOST_ENGAGING, 0, when=_is_ranged)
PRONE = Switch("prone", "Attacker prone")
VS_PRONE = Switch("vs_prone", "Target prone")
TWO_HANDS = Switch(
    "two_hands",
    f"Flex weapon in two hands (+{TWO_HANDED_DAMAGE} damage, needs {TWO_HANDED_STR} less STR)",
    when=_may_be_flex,
)
STR = Number("str", "Attacker's STR", 0, MOST_POINTS, when=_is_named)
DEX = Number("dex", "Attacker's DEX", 0, MOST_POINTS, when=_is_named)
PARRIES_WITH = by_house(
    lambda house: Choice(
        "parries_with",
        "The target Parries with",
        {
            key: each.name
            for key, each in house.rows(WEAPON_TABLE).items()
            if each.use in (Use.CLOSE, Use.SHIELD)
        },
        blank="Anything of that Size",
    )
)
VS_TWO_HANDS = Switch(
    "vs_two_hands",
    f"Parrying weapon in two hands (no shield, needs {TWO_HANDED_STR} less STR)",
    when=_may_parry_with_flex,
)
VS_STR = Number(
    "vs_str", "Target's STR", 0, MOST_POINTS, when=lambda inputs: inputs.given(PARRIES_WITH)
)
VS_DEX = Number(
    "vs_dex", "Target's DEX", 0, MOST_POINTS, when=lambda inputs: inputs.given(PARRIES_WITH)
)
_GRIP: list[Field[Any]] = [TWO_HANDS, STR, DEX, PARRIES_WITH, VS_TWO_HANDS, VS_STR, VS_DEX]
_POSITION: list[Field[Any]] = [
    *(FLANKING, UNAWARE, PRONE, VS_PRONE),
    *(OFF_HAND, VS_OFF_HAND, COVER, ENGAGED),
]
RANK = Number("rank", "Exceptional Skill in the attack", 0, HIGHEST_RANK, 0)
VS_RANKS = {
    each: Number(
        f"vs_{each.name.lower()}_rank", f"Exceptional Skill in the {each.value}", 0, HIGHEST_RANK, 0
    )
    for each in (Defence.DODGE, Defence.PARRY)
}
_RANKS = [RANK, *VS_RANKS.values()]
_TALENTS: list[Field[Any]] = [TALENTS, ACTION, SPENT, VS_TALENTS, VS_STANCE, *_RANKS]
SEED = Seed()
# The defender chooses a Reaction after seeing the attack roll, so changing it keeps the rolls.
ROLLS = Rolls(
    [
        SKILL,
        DICE,
        WEAPON,
        DAMAGE,
        MODIFIER,
        VS_SKILL,
        VS_DICE,
        HINDERED,
        VS_HINDERED,
        *_POSITION,
        *_TALENTS,
        *(TWO_HANDS, STR, DEX),
    ],
    SEED,
)

GROUPS: list[Group] = [
    Compact("The attack", [SKILL, DICE, WEAPON, DAMAGE, SIZE, MODIFIER, HINDERED, *ROLLS.fields]),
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
    Group("Position", _POSITION, folded=True),
    Group("Two hands, STR and DEX", _GRIP, folded=True),
    Group("Talents and abilities", [*_TALENTS, RESERVE, IMMUNE], folded=True),
]


def _by_name(*fields: Field[Any]) -> dict[str, Field[Any]]:
    return {each.name: each for each in fields}


SLOTS = [
    Slot(
        "attacker",
        ["character", "npc"],
        _by_name(WEAPON, DAMAGE, SIZE, MODIFIER)
        | {
            f"attack_{name}": each
            for name, each in _by_name(SKILL, STR, DEX, TALENTS, RANK).items()
        }
        | {CONDITIONS: HINDERED},
        {"prone": PRONE},
        clears=[DICE],
    ),
    Slot(
        "target",
        ["character", "npc"],
        _by_name(DEFENCE, VS_SKILL, VS_SIZE, OTHER_SKILL, HP, WARD, VS_TALENTS)
        | _by_name(PARRIES_WITH, VS_STR, VS_DEX, *VS_RANKS.values(), IMMUNE)
        | {"worn_ap": AP, CONDITIONS: VS_HINDERED},
        {"hp": HP_LEFT, "reserve": RESERVE, "prone": VS_PRONE},
        clears=[VS_DICE, VS_SHIELD],
    ),
]


def target_of(inputs: Inputs) -> Fighter:
    most, left = inputs[HP], inputs.get(HP_LEFT)
    if left is not None and left > most:
        raise InputError(HP_LEFT, f"This is more than their maximum of {most}.")
    lost = 0 if left is None else most - left
    return Fighter("The target", most, lost=lost, reserve=inputs[RESERVE])


def weapon_of(inputs: Inputs) -> Weapon:
    if _is_unlisted(inputs):
        typed = inputs[DAMAGE]
        return typed if isinstance(typed, Weapon) else Weapon(str(typed), typed, inputs[SIZE])
    return inputs.house.rows(WEAPON_TABLE)[inputs[WEAPON]]


def is_too_weak(inputs: Inputs) -> bool:
    scores = inputs.get(STR), inputs.get(DEX)
    return weapon_of(inputs).is_beyond(*scores, two_hands=_is_two_handed(inputs))


def is_too_weak_to_parry(inputs: Inputs) -> bool:
    item, scores = _parrying(inputs), (inputs.get(VS_STR), inputs.get(VS_DEX))
    return item is not None and item.is_beyond(*scores, two_hands=not _has_a_spare_hand(inputs))


def swing_of(inputs: Inputs) -> Swing:
    weapon, talents = weapon_of(inputs), inputs[TALENTS]
    chosen = [each.choice for each in talents if each.talent.choice == book.WEAPON]
    if chosen and _is_nameless(inputs):
        weapon = replace(weapon, name=chosen[0])
    target = Target(
        inputs[VS_TALENTS],
        target_of(inputs).mwl,
        shielded=_has_a_spare_hand(inputs) and not _has_a_small_shield(inputs),
        prone=inputs[VS_PRONE],
        flanked=inputs[FLANKING],
        unaware=inputs[UNAWARE],
        cover=inputs[COVER],
    )
    action, two_hands = inputs.get(ACTION), _is_two_handed(inputs)
    with errors_on(ACTION):
        return Swing(
            weapon.in_two_hands if two_hands else weapon,
            inputs[SKILL],
            inputs[MODIFIER],
            # Choosing an action says that the attacker has that Talent.
            (*talents, book.Taken(action)) if action else talents,
            target,
            {
                "situation": inputs[DICE],
                "conditions": HINDERED.dice(inputs),
                TOO_WEAK: -is_too_weak(inputs),
            },
            off_hand=inputs[OFF_HAND] and not (weapon.use.is_ranged or two_hands),
            engaged=inputs[ENGAGED],
            action=book.TALENTS[action] if action else None,
            declared=() if inputs[SPENT] else ONCE_A_ROUND,
            rank=inputs[RANK],
            prone=inputs[PRONE],
        )


def defence_of(inputs: Inputs) -> Defence:
    return Defence.NONE if inputs[UNAWARE] else inputs[DEFENCE]


def defence_dice(inputs: Inputs, defence: Defence, skill: int) -> dict[str, int]:
    talents, parries = inputs[VS_TALENTS], defence is Defence.PARRY
    dice = reaction_dice(
        defence,
        _use(inputs),
        talents,
        {
            "situation": inputs[VS_DICE],
            "conditions": VS_HINDERED.dice(inputs),
            TOO_WEAK: -(parries and is_too_weak_to_parry(inputs)),
        },
        shield=_parries_with_shield(inputs),
        off_hand=inputs[VS_OFF_HAND] and parries and _has_a_spare_hand(inputs),
        expert=book.has(talents, book.WEAPON_EXPERTISE) and skill >= book.WEAPON_EXPERTISE.rating,
        prone=inputs[VS_PRONE],
    )
    return with_exceptional_skill(inputs[VS_RANKS[defence]], dice)


def guards_of(inputs: Inputs) -> dict[Defence, Guard]:
    """Each defence that can be worked out. The one not chosen has the same skill, unless given."""
    chosen = defence_of(inputs)
    armour = inputs[AP] + book.STANCE_AP * is_braced(inputs), inputs[WARD], inputs[IMMUNE]
    size = item.size if (item := _parrying(inputs)) else inputs[VS_SIZE]
    guards = {Defence.NONE: Guard(Defence.NONE, None, size, *armour)}
    if inputs[UNAWARE] or (chosen is Defence.NONE and not inputs.given(VS_SKILL)):
        return guards
    if chosen is Defence.PARRY and not can_parry(inputs):
        raise InputError(DEFENCE, "Only a shield parries a missile. Choose Dodge.")
    for defence in (Defence.DODGE, Defence.PARRY) if can_parry(inputs) else (Defence.DODGE,):
        is_other = chosen not in (defence, Defence.NONE) and inputs.given(OTHER_SKILL)
        skill = inputs[OTHER_SKILL if is_other else VS_SKILL]
        test = SkillTest(skill, net_dice(*defence_dice(inputs, defence, skill).values()))
        guards[defence] = Guard(defence, test, size, *armour)
    return guards
