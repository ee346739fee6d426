"""An attack and a defence as they are declared, with all that Talents do to them.

The attack calculator, the tracker and a character's card all work out a blow here.
"""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from enum import IntEnum
from functools import cached_property

from crux_rules.crux.characters import talents as book
from crux_rules.crux.characters.talents import Talent, Talents, has
from crux_rules.crux.combat.attacks import Defence, Strike, added, ranged_penalty
from crux_rules.crux.combat.weapons import NO_DICE, UNARMED, Size, Use, Weapon, is_of_type
from crux_rules.crux.skill_tests.d100 import SkillTest, critical_limit, dice_label, net_dice
from crux_rules.dice import Dice
from crux_rules.errors import RulesError
from crux_rules.reading.dice import parse_dice

FLANK_DICE = 1
PRONE_DICE = -1
PRONE_SHOT_DICE = -2
OFF_HAND_DICE = -1
ENGAGED_DICE = -2
MOST_ENGAGING = 8
# The cause of the Penalty die for a weapon's minimums.
TOO_WEAK = "STR or DEX too low"

# An attack is made with one of these at most.
ACTIONS = (book.DISARM, book.TRIP, book.SHIELD_RUSH, book.SUBDUE, book.RAPID_SHOT, book.AMBUSHER)
ONCE_A_ROUND = (book.WEAPON_EXPERTISE, book.DEADLY_PRECISION, book.MIGHTY_SHOT, book.KILLING_ANGLE)
# What a hit does in place of damage.
EFFECTS = {
    book.DISARM: f"loses a held item, which lands {book.DISARM_METRES} m away",
    book.TRIP: "falls prone",
    book.SHIELD_RUSH: f"is pushed {book.RUSH_METRES} m, and must pass Athletics at "
    f"{dice_label(book.RUSH_DICE)} or fall prone",
    book.SUBDUE: "is knocked out",
}
_FISTS = {
    book.MASTER_BRAWLER: (book.BRAWLER_DAMAGE, Size.HEAVY),
    book.IRON_FIST: (book.IRON_FIST_DAMAGE, Size.MEDIUM),
}
_WEAPON_DAMAGE = {
    book.SIGNATURE_WEAPON: book.SIGNATURE_DAMAGE,
    book.FAVOURED_WEAPON: book.FAVOURED_DAMAGE,
}
_REMINDERS = {
    book.STEADY_AIM: (Use.THROWN, Use.MISSILE),
    book.WRESTLER: (Use.UNARMED,),
    book.POISONER: (Use.CLOSE, Use.THROWN, Use.MISSILE),
}
# Every Talent of an attacker's that a Swing looks for.
ATTACKING = {
    *(*ACTIONS, *ONCE_A_ROUND, *_FISTS, *_WEAPON_DAMAGE, *_REMINDERS),
    *(book.MASTER_ASSASSIN, book.OFF_HAND_MASTERY, book.POINT_BLANK_SHOT),
}


class Cover(IntEnum):
    """Each step is one Penalty die on a shot."""

    NONE = 0
    PARTIAL = 1
    SUBSTANTIAL = 2


def has_for(talents: Talents, talent: Talent, weapon: Weapon) -> bool:
    return any(each.name == talent.name and is_of_type(weapon, each.choice) for each in talents)


def is_expert_with(talents: Talents, talent: Talent, weapon: Weapon, skill: int) -> bool:
    """A dagger bought for Close Combat is no better thrown, until that skill is as high."""
    return skill >= talent.rating and has_for(talents, talent, weapon)


def gives_cover(item: Weapon | None) -> bool:
    """A medium or a large shield, which is Heavy or Huge."""
    return item is not None and item.use is Use.SHIELD and item.size >= Size.HEAVY


@dataclass(frozen=True)
class Target:
    """What an attacker is up against. `shielded` is a ready shield that `gives_cover`."""

    talents: Talents = ()
    mwl: int = 1
    shielded: bool = False
    prone: bool = False
    flanked: bool = False
    unaware: bool = False
    cover: Cover = Cover.NONE


@dataclass(frozen=True)
class Swing:
    """An attack, before its dice are rolled.

    `other_dice` are the Bonus and Penalty dice that no Talent bears on, by cause. `extra` is a
    Charge's damage, and `engaged` counts the enemies in close combat with a shooter. `action` is
    one of ACTIONS, and `declared` has those of ONCE_A_ROUND to use if they can be.
    """

    weapon: Weapon
    skill: int
    modifier: Dice = NO_DICE
    talents: Talents = ()
    target: Target = field(default_factory=Target)
    other_dice: Mapping[str, int] = field(default_factory=dict)
    extra: Dice = NO_DICE
    off_hand: bool = False
    engaged: int = 0
    action: Talent | None = None
    declared: Collection[Talent] = ()
    # A creature's rank of Exceptional Skill, in the skill that it attacks with.
    rank: int = 0
    prone: bool = False

    def __post_init__(self) -> None:
        if self.action and (needs := self.lacks_for(self.action)):
            raise RulesError(f"{self.action.name} needs {needs}.")

    def lacks_for(self, action: Talent) -> str:
        """What this attack would need, to be made with one of ACTIONS."""
        use = self.weapon.use
        suits, needs = {
            book.DISARM: (use in (Use.CLOSE, Use.SHIELD), "a Close Combat weapon"),
            book.SHIELD_RUSH: (use is Use.SHIELD, "a shield"),
            book.RAPID_SHOT: (self._is_bow_or_sling, "a bow or a sling"),
            book.AMBUSHER: (self.target.unaware, "a target who is unaware"),
        }.get(action, (not use.is_ranged, "a close or unarmed attack"))
        if not has(self.talents, action):
            return "someone who has that Talent"
        if self.off_hand or self.extra != NO_DICE:
            return "a Combat Action of its own"
        return "" if suits else needs

    @property
    def _is_bow_or_sling(self) -> bool:
        name = self.weapon.name.lower()
        is_drawn = "sling" in name or ("bow" in name and "crossbow" not in name)
        return self.weapon.use is Use.MISSILE and is_drawn

    def _has(self, talent: Talent) -> bool:
        return bool(self.talents) and has(self.talents, talent)

    @cached_property
    def _dice_before_expertise(self) -> dict[str, int]:
        target, dice = self.target, dict(self.other_dice)
        if self.off_hand:
            dice["off hand"] = OFF_HAND_DICE
            dice[book.OFF_HAND_MASTERY.name] = -OFF_HAND_DICE * self._has(book.OFF_HAND_MASTERY)
        is_ranged = self.weapon.use.is_ranged
        dice["prone"] = self.prone * (PRONE_SHOT_DICE if is_ranged else PRONE_DICE)
        dice["target prone"] = target.prone * (PRONE_DICE if is_ranged else FLANK_DICE)
        if is_ranged:
            dice["in close combat"] = ENGAGED_DICE * self.engaged
            if self.engaged and self._has(book.POINT_BLANK_SHOT):
                dice[book.POINT_BLANK_SHOT.name] = -ENGAGED_DICE
            dice["cover"] = -target.cover
            is_raised = target.shielded and not target.unaware and not target.cover
            if is_raised and has(target.talents, book.SHIELD_COVER):
                dice[book.SHIELD_COVER.name] = book.SHIELD_COVER_DICE
            dice[book.RAPID_SHOT.name] = book.RAPID_SHOT_DICE * (self.action is book.RAPID_SHOT)
        elif target.flanked and not target.prone:
            dice["flank or rear"] = FLANK_DICE
            if has(target.talents, book.BATTLE_AWARENESS) and not target.unaware:
                dice[book.BATTLE_AWARENESS.name] = -FLANK_DICE
        return {cause: count for cause, count in dice.items() if count}

    @cached_property
    def useful(self) -> list[Talent]:
        """Those of ONCE_A_ROUND that the attacker has, and that would change this attack."""
        if not self.talents:
            return []
        weapon, target, damages = self.weapon, self.target, self.action not in EFFECTS
        helps = {
            book.WEAPON_EXPERTISE: sum(self._dice_before_expertise.values()) < 0
            and not (self.off_hand or self.action is book.RAPID_SHOT)
            and is_expert_with(self.talents, book.WEAPON_EXPERTISE, weapon, self.skill),
            book.DEADLY_PRECISION: damages
            and self.action is not book.AMBUSHER
            and is_expert_with(self.talents, book.DEADLY_PRECISION, weapon, self.skill),
            book.MIGHTY_SHOT: self._is_bow_or_sling and self.modifier.lowest > 0,
            book.KILLING_ANGLE: damages
            and not weapon.use.is_ranged
            and (target.flanked or target.unaware),
        }
        return [each for each in ONCE_A_ROUND if helps[each] and self._has(each)]

    @cached_property
    def spends(self) -> list[Talent]:
        return [each for each in self.useful if each in self.declared]

    @property
    def dice(self) -> dict[str, int]:
        """Every Bonus and Penalty die, by cause. A Talent that removes one counts as +1."""
        dropped = {book.WEAPON_EXPERTISE.name: 1} if book.WEAPON_EXPERTISE in self.spends else {}
        return with_exceptional_skill(self.rank, self._dice_before_expertise | dropped)

    @property
    def _fists(self) -> Talent | None:
        is_bare = self.weapon.use is Use.UNARMED and self.weapon.name == UNARMED.name
        return next(filter(self._has, _FISTS), None) if is_bare else None

    @cached_property
    def bonuses(self) -> dict[Talent, Dice]:
        """The damage that Talents add to an ordinary hit."""
        if not self.talents or self.action in EFFECTS:
            return {}
        favoured = [each for each in _WEAPON_DAMAGE if has_for(self.talents, each, self.weapon)]
        bonuses = {each: Dice((), _WEAPON_DAMAGE[each]) for each in favoured[:1]}
        if book.KILLING_ANGLE in self.spends and self._has(book.MASTER_ASSASSIN):
            bonuses[book.MASTER_ASSASSIN] = parse_dice(book.ASSASSIN_DAMAGE)
        elif book.KILLING_ANGLE in self.spends:
            bonuses[book.KILLING_ANGLE] = parse_dice(book.ANGLE_DAMAGE)
        return bonuses

    @cached_property
    def strike(self) -> Strike:
        weapon, critical = self.weapon, None
        damage, size = weapon.damage, weapon.size
        if fists := self._fists:
            damage, size = parse_dice(_FISTS[fists][0]), _FISTS[fists][1]
        if self.action is book.AMBUSHER:
            critical = self.skill
        elif book.DEADLY_PRECISION in self.spends:
            critical = book.PRECISION_TIMES * critical_limit(self.skill)
        # The Damage Modifier adds to every weapon but a missile.
        is_modified = weapon.use is not Use.MISSILE or book.MIGHTY_SHOT in self.spends
        return Strike(
            SkillTest(self.skill, net_dice(*self.dice.values()), critical),
            damage,
            size,
            self.modifier if is_modified else NO_DICE,
            added(self.extra, *self.bonuses.values()),
            harmless=self.action in EFFECTS and self.action is not book.SUBDUE,
            subdues_at=self.target.mwl if self.action is book.SUBDUE else None,
        )

    @property
    def counted(self) -> dict[Talent, str]:
        """Each Talent, on either side, that changes this attack, and how."""
        strike, counted = self.strike, dice_by_talent(self.dice)
        if fists := self._fists:
            counted[fists] = f"{strike.damage}, {strike.size.label}"
        counted |= {each: f"+{dice} damage" for each, dice in self.bonuses.items()}
        if book.MIGHTY_SHOT in self.spends:
            counted[book.MIGHTY_SHOT] = f"+{self.modifier} damage"
        if strike.test.critical_to:
            widens = book.AMBUSHER if self.action is book.AMBUSHER else book.DEADLY_PRECISION
            counted[widens] = f"a Critical on 01–{strike.test.highest_critical:02}"
        if self.action is book.SUBDUE:
            counted[book.SUBDUE] = f"knocks out on {self.target.mwl} or more"
        elif self.action and strike.harmless:
            counted[self.action] = "no damage"
        return counted

    @property
    def reminders(self) -> list[Talent]:
        """The attacker's Talents that may bear on this attack, but are left to the table."""
        use = self.weapon.use
        return [each for each, uses in _REMINDERS.items() if use in uses and self._has(each)]


def dice_by_talent(dice: Mapping[str, int]) -> dict[Talent, str]:
    """The causes that are Talents, each with what it does."""
    talents = {book.TALENTS[name]: count for name, count in dice.items() if name in book.TALENTS}
    return {
        each: f"cancels {dice_label(-count)}"
        if count > 0 or each is book.BATTLE_AWARENESS
        else dice_label(count)
        for each, count in talents.items()
    }


def reaction_dice(
    defence: Defence,
    against: Use,
    talents: Talents,
    other_dice: Mapping[str, int],
    *,
    shield: bool,
    off_hand: bool = False,
    expert: bool = False,
    prone: bool = False,
) -> dict[str, int]:
    """Every die on a Dodge or Parry, by cause. `expert` is Weapon Expertise, if it can be used."""
    parries, dice = defence is Defence.PARRY, {**other_dice, "prone": PRONE_DICE * prone}
    if off_hand:
        dice["off hand"] = OFF_HAND_DICE
        dice[book.OFF_HAND_MASTERY.name] = -OFF_HAND_DICE * has(talents, book.OFF_HAND_MASTERY)
    dice["ranged attack"] = ranged_penalty(against, defence, shield=shield)
    if parries and against is Use.MISSILE and has(talents, book.MISSILE_GUARD):
        dice[book.MISSILE_GUARD.name] = -dice["ranged attack"]
    if parries and expert and not off_hand and sum(dice.values()) < 0:
        dice[book.WEAPON_EXPERTISE.name] = 1
    return {cause: count for cause, count in dice.items() if count}


def with_exceptional_skill(rank: int, dice: dict[str, int]) -> dict[str, int]:
    """Each rank drops one of the Penalty dice that no Bonus die has cancelled."""
    dropped = min(rank, -sum(dice.values()))
    return dice | {"Exceptional Skill": dropped} if dropped > 0 else dice
