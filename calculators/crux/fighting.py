"""What a character's or an NPC's card tells the attack calculator."""

from dataclasses import replace

from calculators.kit.fields import option_key
from crux_rules.crux.characters.fighting import guarding_talents, parry_size, plain_strike
from crux_rules.crux.characters.talents import MIGHTY_SHOT, has
from crux_rules.crux.combat.fighters import Fighter
from crux_rules.crux.combat.swings import ATTACKING
from crux_rules.crux.combat.weapons import NO_DICE, WEAPON_TABLE, Size, Use
from crux_rules.house_rules import HouseRules, row_key
from crux_rules.reading.talents import write_talents
from crux_rules.reading.weapons import in_table, write_weapon


def attack_facts(fighter: Fighter, house: HouseRules) -> dict[str, str]:
    """With the weapon in hand. They Parry if they hold anything to Parry with, or else Dodge."""
    weapon, key = fighter.main_hand, row_key(fighter.main_hand.name)
    facts: dict[str, object] = {"attack_skill": fighter.skill_with(weapon)}
    talents = tuple(each for each in fighter.talents if each.talent in ATTACKING)
    if house.rows(WEAPON_TABLE).get(key) == replace(weapon, chance=None):
        facts["weapon"] = key
    else:
        facts["damage"] = write_weapon(replace(weapon, chance=None), house)
    facts |= {"attack_str": fighter.strength, "attack_dex": fighter.known_dex}
    ranks = {"attack": weapon.use.skill, "vs_dodge": "Dodge", "vs_parry": Use.CLOSE.skill}
    facts |= {f"{key}_rank": fighter.exceptional.count(it) or None for key, it in ranks.items()}
    facts["attack_talents"] = write_talents(talents)
    facts["vs_talents"] = write_talents(guarding_talents(fighter))
    if plain_strike(fighter, weapon).modifier != NO_DICE or has(talents, MIGHTY_SHOT):
        facts["damage_modifier"] = fighter.modifier
    if size := parry_size(fighter):
        facts |= {"defence": "parry", "vs_size": option_key(size)}
        facts |= {"vs_skill": fighter.close, "other_skill": fighter.dodge}
        facts |= _too_weak_to_parry(fighter, size, house)
    else:
        facts |= {"defence": "dodge", "vs_skill": fighter.dodge, "other_skill": 0}
    facts |= {"hp": fighter.max_hp, "worn_ap": fighter.ap, "ward": fighter.ward}
    facts["immune"] = 1 if fighter.needs_silver else None
    return {name: str(fact) for name, fact in facts.items() if fact is not None}


def _too_weak_to_parry(fighter: Fighter, size: Size, house: HouseRules) -> dict[str, object]:
    """A Size says all that is needed, unless every such item in their hands is beyond them."""
    held = [each for each in (fighter.main_hand, fighter.off_hand) if each and each.size == size]
    held = [each for each in held if each.use in (Use.CLOSE, Use.SHIELD)]
    row = in_table(held[0].name, house)
    if not (row and row.size == size and all(map(fighter.is_too_weak_for, held))):
        return {}
    return {
        "parries_with": row_key(row.name),
        "vs_str": fighter.strength,
        "vs_dex": fighter.known_dex,
    }
