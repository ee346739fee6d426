"""One fighter's attack on another: its dice, the defences that are open, and what it does."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from enum import Enum
from typing import NamedTuple

from crux_rules.crux.combat.attacks import (
    Blow,
    Defence,
    Guard,
    Hit,
    Strike,
    blow,
    hit_rolled,
    ranged_penalty,
    rolls_damage,
)
from crux_rules.crux.combat.fight import Event, FailedTest, Fight
from crux_rules.crux.combat.fighters import Fighter
from crux_rules.crux.combat.harm import (
    require_living,
    result_told,
    rolled_damage,
    rolled_test,
    struck,
)
from crux_rules.crux.combat.weapons import NO_DICE, Hands, Use, Weapon
from crux_rules.crux.skill_tests.d100 import Grade, Result, SkillTest, net_dice
from crux_rules.dice import Dice, Pool
from crux_rules.errors import RulesError

CHARGE_DAMAGE = Dice((Pool(1, 6),))
TWO_HANDED_DAMAGE = 2


class Manner(Enum):
    STANDARD = "Standard"
    CHARGE = "Charge"
    OFF_HAND = "Off hand"
    MULTIATTACK = "Multiattack"
    OPPORTUNITY = "Opportunity"


class Reaction(NamedTuple):
    """A way to meet an attack. `barred` says why the rules do not allow it now."""

    defence: Defence
    item: Weapon | None = None
    off_hand: bool = False
    barred: str = ""

    @property
    def name(self) -> str:
        if self.item is None:
            return self.defence.value
        return f"{'Off-hand ' * self.off_hand}Parry with {self.item.name}"


@dataclass(frozen=True)
class Attack(Event):
    """`defence` is the name of one of the target's `reactions`.

    `dice` and `defence_dice` are situational. Whichever rolls are left out come from the seed.
    `overruled` allows any defence, and any damage roll.
    """

    by: str
    at: str
    weapon: str
    defence: str = Defence.NONE.value
    manner: Manner = Manner.STANDARD
    two_hands: bool = False
    dice: int = 0
    defence_dice: int = 0
    overruled: bool = False
    roll: int | None = None
    defence_roll: int | None = None
    damage_roll: int | None = None
    seed: int | None = None

    def happen(self, fight: Fight) -> Fight:
        exchange = Exchange(fight, self)
        attacker, target, reaction = exchange.attacker, exchange.target, exchange.reaction
        if reaction.barred and not self.overruled:
            raise RulesError(f"{reaction.name} is not allowed: {reaction.barred}.")
        strike, guard = exchange.strike(), exchange.guard(reaction)
        told = [f"{self.by} {_VERBS[self.manner]} {self.at} with {self.weapon}"]
        attack = defence = None
        if exchange.is_automatic:
            hit = Hit.CRITICAL
            told[0] += ", and cannot miss."
        else:
            attack = rolled_test(strike.test, self.roll, self.seed, "attack")
            told[0] += f": {result_told(attack)}."
            if attack.succeeded and guard.test:
                defence = rolled_test(guard.test, self.defence_roll, self.seed, "defence")
                target = _having_reacted(target, reaction)
                told.append(f"{reaction.name}: {result_told(defence)}{_why_not(attack, defence)}.")
            hit = hit_rolled(attack, guard.defence, defence)
        total = None
        if rolls_damage(hit, strike, guard):
            total = rolled_damage(
                strike.dice, self.damage_roll, self.seed, overruled=self.overruled
            )
        dealt = blow(hit, strike, guard, total or 0)
        told.append(_blow_told(dealt, guard.defence))
        if any(each and each.grade is Grade.FUMBLE for each in (attack, defence)):
            told.append("The GM picks a setback for the Fumble.")

        after = fight.having(_having_attacked(attacker, exchange.weapon, self), target)
        after = after.telling(*told)
        if dealt.harm:
            after = struck(after, target, dealt.harm)
        failed = self._failed(replace(fight, failed_test=None), attack, defence, total)
        return replace(after, failed_test=failed)

    def _failed(
        self, before: Fight, attack: Result | None, defence: Result | None, total: int | None
    ) -> FailedTest | None:
        if attack and not attack.succeeded:
            return FailedTest(self.by, before, replace(self, roll=None))
        if attack and defence and not defence.succeeded:
            again = replace(self, roll=attack.roll, defence_roll=None, damage_roll=total)
            return FailedTest(self.at, before, again)
        return None


_VERBS = {
    Manner.STANDARD: "attacks",
    Manner.CHARGE: "charges",
    Manner.OFF_HAND: "makes an off-hand attack on",
    Manner.MULTIATTACK: "makes a further attack on",
    Manner.OPPORTUNITY: "makes an Opportunity Attack on",
}


class Exchange:
    """An attack before its dice are rolled."""

    def __init__(self, fight: Fight, attack: Attack) -> None:
        if attack.by == attack.at:
            raise RulesError("Choose someone else to attack.")
        self.attack = attack
        self.attacker, self.target = fight.able(attack.by), require_living(fight[attack.at])
        self.weapon = self.attacker.weapon(attack.weapon)
        if attack.two_hands and self.weapon.hands is not Hands.FLEX:
            raise RulesError("Only a Flex weapon gains from a second hand.")
        if attack.manner not in manners(self.weapon):
            raise RulesError(f"A ranged weapon makes no {attack.manner.value} attack.")

    @property
    def is_automatic(self) -> bool:
        """A close attack on a helpless target is a Critical, with no roll."""
        return not (self.target.is_up or self.weapon.use.is_ranged)

    @property
    def doubt(self) -> str:
        """Why this kind of attack is not open now. Talents can allow it, so it is not refused."""
        attacker, manner = self.attacker, self.attack.manner
        if manner is Manner.CHARGE and (attacker.reacted or attacker.used_off_hand):
            return "a Charge costs every Reaction, and one is spent"
        if self._is_off_hand and not attacker.off_hand:
            return "an extra attack needs two one-handed items"
        return "the off hand is used" if self._is_off_hand and attacker.used_off_hand else ""

    @property
    def _is_off_hand(self) -> bool:
        manner = self.attack.manner
        return manner is Manner.OFF_HAND or (manner is Manner.OPPORTUNITY and self.attacker.reacted)

    @property
    def attack_dice(self) -> dict[str, int]:
        """Every Bonus and Penalty die on the attack, by cause."""
        attacker, target, manner = self.attacker, self.target, self.attack.manner
        ranged = self.weapon.use.is_ranged
        return _those_that_count(
            {
                **attacker.penalties,
                "STR or DEX too low": -attacker.is_too_weak_for(
                    self.weapon, two_hands=self.attack.two_hands
                ),
                "off hand": -self._is_off_hand,
                "further attack": -(manner is Manner.MULTIATTACK),
                "prone": -attacker.prone * (2 if ranged else 1),
                "target prone": (target.prone and target.is_up) * (-1 if ranged else 1),
                "target helpless": 0 if target.is_up else 2,
                "situation": self.attack.dice,
            }
        )

    def strike(self) -> Strike:
        weapon, attack = self.weapon, self.attack
        bonus = TWO_HANDED_DAMAGE * attack.two_hands
        return Strike(
            SkillTest(self.attacker.skill_with(weapon), net_dice(*self.attack_dice.values())),
            replace(weapon.damage, modifier=weapon.damage.modifier + bonus),
            weapon.size,
            weapon.adds(self.attacker.modifier),
            CHARGE_DAMAGE if attack.manner is Manner.CHARGE else NO_DICE,
        )

    @property
    def reactions(self) -> list[Reaction]:
        """Every way in which the target might meet this attack, allowed or not."""
        target = self.target
        spent = "the Reaction is spent" * target.reacted
        options = [Reaction(Defence.DODGE, barred=spent)]
        held = (target.main_hand, target.off_hand)
        for item in {each.name: each for each in target.attacks}.values():
            is_held = item in held or item.use is Use.UNARMED
            barred = self._cannot_parry(item) or ("it is not in hand" * (not is_held)) or spent
            if not item.use.is_ranged:
                options.append(Reaction(Defence.PARRY, item, barred=barred))
        if (other := target.off_hand) and target.reacted:
            barred = self._cannot_parry(other) or "the off hand is used" * target.used_off_hand
            options.append(Reaction(Defence.PARRY, other, off_hand=True, barred=barred))
        if not target.is_up:
            options = []
        return [*options, Reaction(Defence.NONE)]

    @property
    def reaction(self) -> Reaction:
        for each in self.reactions:
            if each.name == self.attack.defence:
                return each
        raise RulesError(f"{self.target.name} cannot choose {self.attack.defence}.")

    def _cannot_parry(self, item: Weapon) -> str:
        if self.weapon.use is Use.MISSILE and item.use is not Use.SHIELD:
            return "only a shield parries a missile"
        if item.use is Use.UNARMED and self.weapon.use is not Use.UNARMED:
            return "it parries only unarmed attacks"
        return ""

    def defence_dice(self, reaction: Reaction) -> dict[str, int]:
        item = reaction.item
        shield = item is not None and item.use is Use.SHIELD
        return _those_that_count(
            {
                **self.target.penalties,
                "STR or DEX too low": -(item is not None and self.target.is_too_weak_for(item)),
                "off hand": -reaction.off_hand,
                "ranged attack": ranged_penalty(self.weapon.use, reaction.defence, shield=shield),
                "situation": self.attack.defence_dice,
            }
        )

    def guard(self, reaction: Reaction) -> Guard:
        target, item = self.target, reaction.item
        if reaction.defence is Defence.NONE:
            return Guard(ap=target.ap, ward=target.ward)
        skill = target.skill_with(item) if item else target.dodge
        test = SkillTest(skill, net_dice(*self.defence_dice(reaction).values()))
        return Guard(reaction.defence, test, (item or self.weapon).size, target.ap, target.ward)


def manners(weapon: Weapon) -> list[Manner]:
    return [Manner.STANDARD, Manner.MULTIATTACK] if weapon.use.is_ranged else list(Manner)


def likely_manner(fight: Fight, attacker: Fighter, weapon: Weapon) -> Manner:
    """What an attack most likely is, from whose turn it is and what they have done."""
    if fight.turn not in (None, attacker.name):
        likely = Manner.OPPORTUNITY
    elif not attacker.attacked:
        likely = Manner.STANDARD
    elif weapon == attacker.off_hand and not attacker.used_off_hand:
        likely = Manner.OFF_HAND
    else:
        likely = Manner.MULTIATTACK
    return likely if likely in manners(weapon) else Manner.STANDARD


def _those_that_count(dice: Mapping[str, int]) -> dict[str, int]:
    return {cause: count for cause, count in dice.items() if count}


def _having_attacked(attacker: Fighter, weapon: Weapon, attack: Attack) -> Fighter:
    manner = attack.manner
    opportunity, charge = manner is Manner.OPPORTUNITY, manner is Manner.CHARGE
    off_hand = charge or attack.two_hands or manner is Manner.OFF_HAND
    is_drawn = weapon.use not in (Use.UNARMED, Use.THROWN) and weapon != attacker.off_hand
    return replace(
        attacker,
        attacked=attacker.attacked or not opportunity,
        reacted=attacker.reacted or opportunity or charge,
        used_off_hand=attacker.used_off_hand or off_hand or (opportunity and attacker.reacted),
        wielding=weapon.name if is_drawn else attacker.wielding,
    )


def _having_reacted(target: Fighter, reaction: Reaction) -> Fighter:
    return replace(target, reacted=True, used_off_hand=target.used_off_hand or reaction.off_hand)


def _why_not(attack: Result, defence: Result) -> str:
    """Why a defence that succeeded has not stopped the attack."""
    if not (defence.succeeded and attack.beats(defence)):
        return ""
    if attack.grade is not defence.grade:
        return ", which makes the Critical an ordinary hit"
    return f", but the higher {'skill' if attack.roll == defence.roll else 'roll'} wins"


def _blow_told(dealt: Blow, defence: Defence) -> str:
    if dealt.hit is Hit.MISS:
        return "A miss."
    if dealt.hit is Hit.STOPPED or (dealt.hit is Hit.PARRIED and dealt.blocked == dealt.damage):
        return "Dodged." if defence is Defence.DODGE else "Parried."
    told = f"A {'critical ' * (dealt.hit is Hit.CRITICAL)}hit for {dealt.damage}"
    if dealt.hit is Hit.PARRIED:
        told += f", less {dealt.blocked} parried" if dealt.blocked else ", too big to parry"
    told += f", less {dealt.absorbed} AP" * bool(dealt.absorbed)
    return told + (f": {dealt.harm or 'no'} damage." if dealt.harm != dealt.damage else ".")
