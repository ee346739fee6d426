"""What everyone is taken to do in a sampled fight. These are the site's ruling."""

from dataclasses import replace
from fractions import Fraction
from functools import lru_cache

from crux_rules.crux.adventuring.prices import AMMUNITION_BUNDLE
from crux_rules.crux.characters import talents as book
from crux_rules.crux.combat.abilities import further_attacks
from crux_rules.crux.combat.attacks import Guard, cached_odds
from crux_rules.crux.combat.exchanges import Attack, Exchange, Manner
from crux_rules.crux.combat.fight import Fight
from crux_rules.crux.combat.fighters import Body, Fighter, Surge
from crux_rules.crux.combat.supplies import carried
from crux_rules.crux.combat.swings import ONCE_A_ROUND
from crux_rules.crux.combat.weapons import Hands, Use, Weapon, ammunition_for
from crux_rules.crux.creatures.table import CREATURE_TABLE
from crux_rules.house_rules import HouseRules, row_key

# An attack is planned between these two names, whoever makes it.
ATTACKER, TARGET = "Attacker", "Target"

_COUNTED_TALENTS = {
    *(book.FAVOURED_WEAPON, book.SIGNATURE_WEAPON, book.WEAPON_EXPERTISE, book.DEADLY_PRECISION),
    *(book.QUICK_REFLEXES, book.OFF_HAND_MASTERY, book.SHIELD_COVER, book.MISSILE_GUARD),
    *(book.IRON_FIST, book.MASTER_BRAWLER, book.MIGHTY_SHOT),
}
_UNCOUNTED_TALENTS = {
    *(each for each in book.FAMILIES[book.Family.COMBAT] if each not in _COUNTED_TALENTS),
    book.POISONER,
}


def takes_part(fighter: Fighter) -> bool:
    """No weapon touches a spirit, so the fight goes on without it."""
    return fighter.can_act and fighter.body is not Body.INCORPOREAL


def exchange_between(attacker: Fighter, target: Fighter, attack: Attack) -> Exchange:
    """As it is once the attacker is on their feet."""
    standing = replace(attacker, name=ATTACKER, prone=False, lost=0, dead=False)
    standing = standing if standing.can_act else replace(standing, effects=(), spent_pp=0)
    pair = standing, replace(target, name=TARGET)
    return Exchange(Fight(pair, round=1, turn=ATTACKER), attack)


@lru_cache(maxsize=128)
def armed(fighter: Fighter, against_ap: int) -> tuple[Fighter, tuple[Attack, ...]]:
    """Holding their weapon, and with the attacks that they make in each turn.

    A ranged weapon is used only if it is in hand. Otherwise it is the one that does most damage.
    """

    def mean_damage(choice: tuple[Fighter, tuple[Attack, ...]]) -> Fraction:
        swings = (exchange_between(choice[0], Fighter(TARGET), each) for each in choice[1])
        guard = Guard(ap=against_ap)
        return sum((cached_odds(each.strike(), guard).mean for each in swings), Fraction())

    if not fighter.uses_weapons:
        return fighter, ()
    if fighter.main_hand.use.is_ranged:
        return _turn_with(fighter, fighter.main_hand)
    close = [each for each in fighter.weapons if each.use in (Use.CLOSE, Use.UNARMED)]
    if not close or book.has(fighter.talents, book.IRON_FIST):
        close += [each for each in fighter.attacks if each.use is Use.UNARMED]
    return max((_turn_with(fighter, each) for each in close), key=mean_damage)


def _turn_with(fighter: Fighter, weapon: Weapon) -> tuple[Fighter, tuple[Attack, ...]]:
    if weapon.use is not Use.UNARMED:
        fighter = replace(fighter, wielding=weapon.name)
    talents = tuple(each.name for each in ONCE_A_ROUND if book.has(fighter.talents, each))
    first = Attack(ATTACKER, TARGET, weapon.name, talents=talents, expert_parry=True)
    later = [(name, Manner.MULTIATTACK) for name in further_attacks(fighter, weapon.name)]
    other = fighter.off_hand
    if other and not later and weapon.use is Use.CLOSE:
        if other.use is Use.CLOSE and not fighter.profile:
            later = [(other.name, Manner.OFF_HAND)]
        # An NPC's line or profile gives its damage as it is dealt.
        elif other.use is Use.UNARMED and weapon.hands is Hands.FLEX and fighter.is_character:
            fighter, first = replace(fighter, two_hands=True), replace(first, two_hands=True)
    return fighter, (first, *(replace(first, weapon=name, manner=how) for name, how in later))


def uncounted(fighter: Fighter) -> list[str]:
    """What they have that could change a fight, and that these tactics never use."""
    talents = [each.name for each in fighter.talents if each.talent in _UNCOUNTED_TALENTS]
    held = fighter.main_hand
    left = carried(fighter, shot := ammunition_for(held))
    has = {
        "Shaping": fighter.shaper,
        "enchanted items": fighter.items,
        "Hero Points": fighter.hero_points,
        "Adrenaline Surge": fighter.surge is not Surge.NONE,
        "reloading": "crossbow" in held.name.lower(),
        "running out of things to throw": held.use is Use.THROWN,
        f"having only {left} {shot}": held.use is Use.MISSILE and left in range(AMMUNITION_BUNDLE),
    }
    others = [name for name, holds in has.items() if holds]
    counted = {each.value.lower() for each in fighter.effects}
    notes = [each for each in fighter.notes if each.lower() not in counted]
    return list(dict.fromkeys([*fighter.reminders, *talents, *notes, *others]))


def uncounted_threats(fighter: Fighter, house: HouseRules) -> list[str]:
    """Those of the above that could turn the fight: its only attack, magic, or a deadly ability."""
    if not fighter.uses_weapons:
        return [f"the attacks of {fighter.name}"]
    creature = house.rows(CREATURE_TABLE).get(row_key(fighter.profile))
    deadly = {each.name for each in creature.abilities if each.threat} if creature else set()
    return [each for each in uncounted(fighter) if each in (*deadly, "Shaping")]
