"""A character as a fighter, and what any fighter does by default outside a tracked fight."""

from collections.abc import Mapping

from crux_rules.crux.characters import talents as book
from crux_rules.crux.characters.attributes import HERO_POINTS
from crux_rules.crux.characters.races import ADRENALINE_SURGE, DEX, INT, STR
from crux_rules.crux.characters.skills import SHAPING, SKILLS
from crux_rules.crux.characters.talents import Taken, Talents
from crux_rules.crux.characters.training import Training
from crux_rules.crux.combat.attacks import AttackOdds, Defence, Strike
from crux_rules.crux.combat.fighters import Fighter, Surge
from crux_rules.crux.combat.swings import TOO_WEAK, Swing, gives_cover
from crux_rules.crux.combat.weapons import Size, Use, Weapon, is_of_type
from crux_rules.crux.magic.spells import Shaper, Spell
from crux_rules.crux.skill_tests.d100 import HIGHEST_SKILL
from crux_rules.reading.dice import parse_dice


def character_fighter(
    name: str, training: Training, weapons: tuple[Weapon, ...], spells: tuple[Spell, ...] = ()
) -> Fighter:
    character = training.character
    skills = {each.name: min(training.rating(each), HIGHEST_SKILL) for each in SKILLS}
    surges = any(each.name == ADRENALINE_SURGE.name for each in character.race.abilities)
    shaper = Shaper(skills[SHAPING.name], tuple(training.cells), character.scores[INT], spells)
    return Fighter(
        name or character.race.name,
        character.hp,
        party=True,
        order=training.combat_order,
        dex=character.scores[DEX],
        strength=character.scores[STR],
        close=skills["Close Combat"],
        ranged=skills["Ranged Combat"],
        unarmed=skills["Unarmed Combat"],
        dodge=skills["Dodge"],
        healing=skills["Healing"],
        resilience=skills["Resilience"],
        persistence=skills["Persistence"],
        max_pp=character.pp,
        shaper=shaper if training.shaper else None,
        modifier=parse_dice(character.damage_modifier),
        weapons=weapons,
        ap=character.ap,
        talents=training.all_talents,
        hero_points=HERO_POINTS,
        surge=Surge.READY if surges else Surge.NONE,
    )


def plain_swing(fighter: Fighter, weapon: Weapon) -> Swing:
    """An attack with no situational dice, and with the Talents that count every time."""
    weak = {TOO_WEAK: -fighter.is_too_weak_for(weapon)}
    skill = fighter.skill_with(weapon)
    return Swing(weapon, skill, fighter.modifier, fighter.talents, other_dice=weak)


def plain_strike(fighter: Fighter, weapon: Weapon) -> Strike:
    return plain_swing(fighter, weapon).strike


def parry_size(fighter: Fighter) -> Size | None:
    """That of the biggest close weapon or shield in their hands, if they hold one."""
    held = filter(None, (fighter.main_hand, fighter.off_hand))
    return max((each.size for each in held if each.use in (Use.CLOSE, Use.SHIELD)), default=None)


def guarding_talents(fighter: Fighter) -> Talents:
    """Those that bear on an attack against them, with what they now hold."""
    size, shield = parry_size(fighter), fighter.shield
    held = filter(None, (fighter.main_hand, fighter.off_hand))
    parrying = [each for each in held if each.size == size and not each.use.is_ranged]

    def bears(taken: Taken) -> bool:
        return {
            book.BATTLE_AWARENESS: True,
            book.OFF_HAND_MASTERY: True,
            book.SHIELD_COVER: gives_cover(shield),
            book.MISSILE_GUARD: shield is not None,
            book.DEFENSIVE_STANCE: shield is not None,
            book.WEAPON_EXPERTISE: any(is_of_type(each, taken.choice) for each in parrying),
        }.get(taken.talent, False)

    return tuple(filter(bears, fighter.talents))


def better_defence(odds: Mapping[Defence, AttackOdds]) -> Defence | None:
    """Whichever of Dodge and Parry lets less damage through on average. None for a tie."""
    dodge, parry = odds[Defence.DODGE].mean, odds[Defence.PARRY].mean
    return None if dodge == parry else Defence.DODGE if dodge < parry else Defence.PARRY
