"""One fighter's attack on another: its dice, the defences that are open, and what it does."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from enum import Enum
from functools import cached_property
from typing import NamedTuple

from crux_rules.crux.characters import talents as book
from crux_rules.crux.characters.talents import Talent, has
from crux_rules.crux.combat.abilities import further_attacks
from crux_rules.crux.combat.attacks import (
    AttackOdds,
    Blow,
    Defence,
    Guard,
    Hit,
    Strike,
    blow,
    cached_odds,
    hit_rolled,
    rolls_damage,
)
from crux_rules.crux.combat.fight import Event, FailedTest, Fight
from crux_rules.crux.combat.fighters import Body, Effect, Fighter, copied
from crux_rules.crux.combat.harm import (
    require_living,
    result_told,
    rolled_damage,
    rolled_test,
    struck,
)
from crux_rules.crux.combat.supplies import cannot_shoot, having_shot
from crux_rules.crux.combat.swings import (
    ACTIONS,
    EFFECTS,
    MOST_ENGAGING,
    TOO_WEAK,
    Cover,
    Swing,
    Target,
    dice_by_talent,
    gives_cover,
    is_expert_with,
    reaction_dice,
    with_exceptional_skill,
)
from crux_rules.crux.combat.weapons import NO_DICE, Hands, Size, Use, Weapon
from crux_rules.crux.combat.wounds import stabilised
from crux_rules.crux.skill_tests.d100 import Grade, Result, SkillTest, net_dice
from crux_rules.dice import Dice, Pool
from crux_rules.errors import RulesError, require_between

CHARGE_DAMAGE = Dice((Pool(1, 6),))
RAPID_SHOTS = 2
UNSEEN_DICE = -3
AIM_DICE = 1
STOOD_UP = "Stand up"


class Manner(Enum):
    STANDARD = "Standard"
    CHARGE = "Charge"
    OFF_HAND = "Off hand"
    MULTIATTACK = "Multiattack"
    OPPORTUNITY = "Opportunity"


class Reaction(NamedTuple):
    """A way to meet an attack. `barred` says why the rules do not allow it now.

    With a `protector`, that ally makes it in the target's place.
    """

    defence: Defence
    item: Weapon | None = None
    off_hand: bool = False
    barred: str = ""
    protector: str = ""

    @property
    def name(self) -> str:
        if self.item is None:
            return self.defence.value
        if self.protector:
            return f"{self.protector}'s Parry with {self.item.name}"
        return f"{'Off-hand ' * self.off_hand}Parry with {self.item.name}"


class Rolled(NamedTuple):
    """How an attack's dice fell. Those that had no bearing are None."""

    attack: Result | None
    defence: Result | None
    hit: Hit
    damage: int | None


@dataclass(frozen=True)
class Attack(Event):
    """`defence` is the name of one of the target's `reactions`.

    `dice` and `defence_dice` are situational. Whichever rolls are left out come from the seed.
    `overruled` allows any defence, and any damage roll.

    `talents` names those that the attacker declares: any that work once a round, and one action
    such as Trip. With `expert_parry`, a Parry uses Weapon Expertise if that would help.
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
    fire: bool = False
    roll: int | None = None
    defence_roll: int | None = None
    damage_roll: int | None = None
    seed: int | None = None
    talents: tuple[str, ...] = ()
    expert_parry: bool = False
    flanking: bool = False
    unaware: bool = False
    cover: Cover = Cover.NONE
    engaged: int = 0
    # It is silver or magical, whatever its name.
    silver: bool = False

    def exchange(self, fight: Fight) -> "Exchange":
        return Exchange(fight, self)

    def objection(self, fight: Fight) -> str:
        exchange = self.exchange(fight)
        reaction, dice = exchange.reaction, exchange.strike().dice
        if doubt := exchange.doubt or cannot_shoot(exchange.attacker, exchange.weapon, fight.round):
            return doubt
        if reaction.barred:
            return f"there is no {reaction.name}, as {reaction.barred}"
        total = self.damage_roll
        is_possible = total is None or max(0, dice.lowest) <= total <= max(0, dice.highest)
        return "" if is_possible else f"{dice} cannot roll {total}"

    def happen(self, fight: Fight) -> Fight:
        exchange = self.exchange(fight)
        reaction, counted = exchange.reaction, exchange.swing.counted
        defender = exchange.defender(reaction)
        if reaction.barred and not self.overruled:
            raise RulesError(f"{reaction.name} is not allowed: {reaction.barred}.")
        strike, guard = exchange.strike(), exchange.guard(reaction)
        attack, defence, hit, total = exchange.rolled(guard)
        if strike.counts_as(hit) is Hit.CRITICAL:
            counted = {it: how for it, how in counted.items() if it not in exchange.swing.bonuses}
        told = [f"{self.by} {_VERBS[self.manner]} {self.at} with {self.weapon}{_named(counted)}"]
        told[0] += f": {result_told(attack)}." if attack else ", and cannot miss."
        if attack and defence:
            helped = exchange.counted_in(reaction)
            defender = having_reacted(defender, reaction, helped)
            result = f"{result_told(defence)}{_why_not(attack, defence)}"
            told.append(f"{reaction.name}{_named(helped)}: {result}.")
        dealt = blow(hit, strike, guard, total or 0)
        action = exchange.swing.action
        if action and dealt.takes_effect:
            told.append(f"{self.at} {EFFECTS[action]}.")
        elif guard.immune and dealt.absorbed:
            told.append("A hit, but only silver, fire or magic does any damage.")
        elif action is book.SUBDUE and total is not None:
            told += [f"{total} is too little to knock out.", _blow_told(dealt, guard.defence)]
        else:
            told.append(_blow_told(dealt, guard.defence))
        if any(each and each.grade is Grade.FUMBLE for each in (attack, defence)):
            told.append("The GM picks a setback for the Fumble.")

        attacker, left = having_shot(exchange.having_attacked(), exchange.weapon, fight.round)
        weapon = (
            attacker.last_weapon if attacker.attacked == fight[self.by].attacked else self.weapon
        )
        if (attacker.last_target, attacker.last_weapon) != (self.at, weapon):
            attacker = replace(attacker, last_target=self.at, last_weapon=weapon)
        after = fight.having(attacker, defender).telling(*told)
        target = after[self.at]
        if dealt.harm:
            after = struck(after, target, dealt.harm, fire=self.fire)
        elif dealt.takes_effect and action is book.TRIP:
            after = after.having(replace(target, prone=True))
        elif dealt.takes_effect and action is book.SUBDUE:
            after = after.having(replace(stabilised(target), knocked_out=bool(target.hp)))
        before = copied(fight, failed_test=None)
        failed = self._failed(before, defender.name, attack, defence, total)
        return copied(after, failed_test=failed, told=(*after.told, *left))

    def _failed(
        self,
        before: Fight,
        defender: str,
        attack: Result | None,
        defence: Result | None,
        total: int | None,
    ) -> FailedTest | None:
        if attack and not attack.succeeded:
            return FailedTest(self.by, before, replace(self, roll=None))
        if attack and defence and not defence.succeeded:
            again = replace(self, roll=attack.roll, defence_roll=None, damage_roll=total)
            return FailedTest(defender, before, again)
        return None


@dataclass(frozen=True)
class DefensiveStance(Event):
    who: str

    def objection(self, fight: Fight) -> str:
        return action_objection(fight, fight[self.who])

    def happen(self, fight: Fight) -> Fight:
        fighter = fight.able(self.who)
        if not (has(fighter.talents, book.DEFENSIVE_STANCE) and fighter.shield):
            raise RulesError("Defensive Stance needs the Talent and a ready shield.")
        told = f"{self.who} takes a Defensive Stance: +{book.STANCE_AP} AP until their next turn."
        return fight.having(replace(fighter, braced=True, aims_at="")).telling(told)


def can_brace(fighter: Fighter) -> bool:
    is_free = fighter.can_act and not (fighter.attacked or fighter.braced)
    return has(fighter.talents, book.DEFENSIVE_STANCE) and is_free and bool(fighter.shield)


def action_objection(fight: Fight, fighter: Fighter) -> str:
    """Why they cannot take a Combat Action now."""
    if not fighter.can_act:
        return f"{fighter.name} cannot act"
    if fight.turn not in (None, fighter.name):
        return f"it is not {fighter.name}'s turn"
    return "the Combat Action is spent" if fighter.attacked or fighter.braced else ""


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
        require_between("The number of enemies", attack.engaged, 0, MOST_ENGAGING)
        self.attack, self._fight = attack, fight
        self.attacker, self.target = fight.able(attack.by), require_living(fight[attack.at])
        for fighter in (self.attacker, self.target):
            if fighter.body is Body.INCORPOREAL:
                raise RulesError(
                    f"{fighter.name} is Incorporeal, so weapons play no part. "
                    "After Spirit Combat or a spell, tap it to take off its PP."
                )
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
    def is_harmless(self) -> bool:
        is_silver = self.attack.silver or "silver" in self.weapon.name.lower()
        return self.target.needs_silver and not (is_silver or self.attack.fire)

    @property
    def doubt(self) -> str:
        """Why the rules forbid this attack now, whatever the defence."""
        return next(filter(None, self._doubts()), "")

    def _doubts(self) -> Iterator[str]:
        attacker, weapon, manner = self.attacker, self.weapon, self.attack.manner
        action, has_reacted = self.swing.action, attacker.reacted or attacker.used_off_hand
        if not (attacker.can_react if manner is Manner.OPPORTUNITY else attacker.can_act):
            yield f"{attacker.name} cannot act"
        if weapon.use.is_ranged and cannot_see(attacker, self.target):
            yield "a shot needs a target that can be seen"
        yield too_big_for_a_grapple(attacker, weapon)
        if action is book.RAPID_SHOT and has_second_shot(attacker):
            return
        if weapon.use.is_ranged and attacker.used.count(book.RAPID_SHOT.name) >= RAPID_SHOTS:
            yield "both shots of Rapid Shot are spent"
        if action is book.AMBUSHER and attacker.last_target:
            yield "Ambusher is for the first attack of a scene"
        if attacker.braced:
            yield "Defensive Stance allows no attack"
        if action and manner is not Manner.STANDARD:
            yield f"{action.name} takes a Combat Action of its own"
        if action is book.RAPID_SHOT and has_reacted:
            yield "Rapid Shot costs every Reaction, and one is spent"
        if manner is Manner.CHARGE and has_reacted:
            yield "a Charge costs every Reaction, and one is spent"
        if manner is Manner.CHARGE and STOOD_UP in attacker.used:
            yield "a Charge takes the Movement Action, which went on standing up"
        if self._is_off_hand:
            yield self._off_hand_doubt()
        elif manner is Manner.OPPORTUNITY:
            is_held = weapon in (attacker.main_hand, attacker.off_hand) or weapon.use is Use.UNARMED
            yield "" if is_held else f"the {weapon.name} is not in hand"
        elif manner is not Manner.MULTIATTACK:
            yield action_objection(self._fight, attacker)
        elif not attacker.multiattack:
            yield f"{attacker.name} has one attack a round, and no Multiattack"
        elif weapon.name not in attacker.further:
            yield "this is no part of its Multiattack now"
        if self.attack.two_hands and attacker.used_off_hand and not attacker.two_hands:
            yield "the off hand is used"

    def _off_hand_doubt(self) -> str:
        attacker, weapon, other = self.attacker, self.weapon, self.attacker.off_hand
        follows = self.attack.manner is Manner.OFF_HAND
        if other is None or self.attack.two_hands:
            return "an extra attack needs two one-handed items"
        if attacker.used_off_hand:
            return "the off hand is used"
        if follows and any(each.name in attacker.used for each in ACTIONS):
            return "an attack with a Talent earns no off-hand attack"
        if follows and not attacker.led_with:
            return "an off-hand attack follows a standard close attack"
        return (
            "" if is_other_hand(attacker, weapon) else f"the {weapon.name} is not in the other hand"
        )

    @property
    def _is_off_hand(self) -> bool:
        manner = self.attack.manner
        return manner is Manner.OFF_HAND or (manner is Manner.OPPORTUNITY and self.attacker.reacted)

    def _other_dice(self) -> dict[str, int]:
        attacker, target, manner = self.attacker, self.target, self.attack.manner
        unseen = Effect.BLINDED.value if Effect.BLINDED in attacker.effects else "target Unseen"
        return {
            **attacker.physical_penalties,
            TOO_WEAK: -attacker.is_too_weak_for(self.weapon, two_hands=self.attack.two_hands),
            "further attack": -(manner is Manner.MULTIATTACK),
            unseen: UNSEEN_DICE * cannot_see(attacker, target),
            "aimed": AIM_DICE * (attacker.aims_at == target.name and self.weapon.use.is_ranged),
            "target helpless": 0 if target.is_up else 2,
            "situation": self.attack.dice,
        }

    @cached_property
    def swing(self) -> Swing:
        attacker, target, attack, weapon = self.attacker, self.target, self.attack, self.weapon
        declared = [book.Taken(name).talent for name in attack.talents]
        actions = [each for each in declared if each in ACTIONS]
        if actions[1:]:
            raise RulesError("An attack is made with one action Talent at most.")
        return Swing(
            weapon.in_two_hands if attack.two_hands else weapon,
            attacker.skill_with(weapon),
            attacker.modifier,
            attacker.talents,
            Target(
                target.talents,
                target.mwl,
                shielded=bool(target.talents) and target.can_act and gives_cover(target.shield),
                prone=target.prone and target.is_up,
                flanked=attack.flanking,
                unaware=attack.unaware or not target.is_up or Effect.UNAWARE in target.effects,
                cover=attack.cover,
            ),
            self._other_dice(),
            CHARGE_DAMAGE if attack.manner is Manner.CHARGE else NO_DICE,
            self._is_off_hand,
            attack.engaged,
            next(iter(actions), None),
            [each for each in declared if each.name not in attacker.used],
            attacker.exceptional.count(weapon.use.skill),
            attacker.prone,
        )

    def strike(self) -> Strike:
        return self.swing.strike

    @property
    def reactions(self) -> list[Reaction]:
        """Every way in which the target might meet this attack, allowed or not."""
        target = self.target
        spent = "the Reaction is spent" * target.reacted
        options = [Reaction(Defence.DODGE, barred=spent)]
        held = (target.main_hand, target.off_hand)
        for item in {each.name: each for each in target.attacks}.values():
            is_held = item in held or item.use is Use.UNARMED
            barred = self.cannot_parry(item) or ("it is not in hand" * (not is_held)) or spent
            if not item.use.is_ranged:
                options.append(Reaction(Defence.PARRY, item, barred=barred))
        if other := target.off_hand:
            barred = self.cannot_parry(other) or "the off hand is used" * target.used_off_hand
            options.append(Reaction(Defence.PARRY, other, off_hand=True, barred=barred))
        if not target.can_react or self.attack.unaware:
            options = []
        return [*options, *self._protections(), Reaction(Defence.NONE)]

    def _protections(self) -> list[Reaction]:
        """The tracker has no map, so whether the ally is near enough is left to the GM."""
        return [
            Reaction(
                Defence.PARRY, each.shield, False, "the Reaction is spent" * each.reacted, each.name
            )
            for each in self._fight.fighters
            if each.talents and has(each.talents, book.PROTECTOR) and each.can_react and each.shield
            if each.party == self.target.party and each.name not in (self.attack.at, self.attack.by)
            if not self.is_automatic
        ]

    @property
    def reaction(self) -> Reaction:
        for each in self.reactions:
            if each.name == self.attack.defence:
                return each
        raise RulesError(f"{self.target.name} cannot choose {self.attack.defence}.")

    def cannot_parry(self, item: Weapon) -> str:
        if self.weapon.use is Use.MISSILE and item.use is not Use.SHIELD:
            return "only a shield parries a missile"
        if item.use is Use.UNARMED and self.weapon.use is not Use.UNARMED:
            return "it parries only unarmed attacks"
        return too_big_for_a_grapple(self.target, item)

    def defender(self, reaction: Reaction) -> Fighter:
        return self._fight[reaction.protector] if reaction.protector else self.target

    def defence_dice(self, reaction: Reaction) -> dict[str, int]:
        attack, defender = self.attack, self.defender(reaction)
        return dice_on(
            reaction, defender, self.weapon.use, attack.defence_dice, attack.expert_parry
        )

    def counted_in(self, reaction: Reaction) -> dict[Talent, str]:
        """Each Talent that changes this Reaction, and how."""
        protects = {book.PROTECTOR: f"for {self.target.name}"} if reaction.protector else {}
        return protects | dice_by_talent(self.defence_dice(reaction))

    def guard(self, reaction: Reaction) -> Guard:
        defender, item = self.defender(reaction), reaction.item
        ap, ward = self.target.present_ap, self.target.present_ward
        if reaction.defence is Defence.NONE:
            return Guard(ap=ap, ward=ward, immune=self.is_harmless)
        skill = defender.skill_with(item) if item else defender.dodge
        test = SkillTest(skill, net_dice(*self.defence_dice(reaction).values()))
        return Guard(reaction.defence, test, (item or self.weapon).size, ap, ward, self.is_harmless)

    def odds(self, reaction: Reaction) -> AttackOdds:
        return cached_odds(self.strike(), self.guard(reaction))

    @property
    def best_defence(self) -> Reaction:
        """The allowed one that lets least through. Only the GM knows if a Protector is near."""
        allowed = (each for each in self.reactions if not (each.barred or each.protector))
        return min(allowed, key=lambda each: ((odds := self.odds(each)).effect, odds.mean))

    def rolled(self, guard: Guard) -> Rolled:
        given, strike = self.attack, self.strike()
        attack = defence = total = None
        hit = Hit.CRITICAL
        if not self.is_automatic:
            attack = rolled_test(strike.test, given.roll, given.seed, "attack")
            if attack.succeeded and guard.test:
                defence = rolled_test(guard.test, given.defence_roll, given.seed, "defence")
            hit = hit_rolled(attack, guard.defence, defence)
        if rolls_damage(hit, strike, guard):
            total = rolled_damage(
                strike.dice, given.damage_roll, given.seed, overruled=given.overruled
            )
        return Rolled(attack, defence, hit, total)

    def having_attacked(self) -> Fighter:
        """Both hands stay on a Flex weapon, so no shield is ready, until they attack with one."""
        attacker, weapon, attack, swing = self.attacker, self.weapon, self.attack, self.swing
        manner, is_held = attack.manner, weapon.use is not Use.UNARMED
        opportunity = manner is Manner.OPPORTUNITY
        all_out = manner is Manner.CHARGE or swing.action is book.RAPID_SHOT
        off_hand = all_out or attack.two_hands or self._is_off_hand
        is_drawn = is_held and weapon.use is not Use.THROWN and weapon != attacker.off_hand
        goes_on = manner in (Manner.STANDARD, Manner.MULTIATTACK)
        leads = manner is Manner.STANDARD and not (weapon.use.is_ranged or swing.action)
        return copied(
            attacker,
            aims_at=aim_after_reacting(attacker) if opportunity else "",
            rallied=attacker.rallied and self.is_automatic,
            led_with=weapon.name if leads else "",
            further=further_attacks(attacker, weapon.name) if goes_on else (),
            attacked=attacker.attacked or not opportunity,
            swung=attacker.swung or not opportunity,
            reacted=attacker.reacted or opportunity or all_out,
            used_off_hand=attacker.used_off_hand or off_hand,
            wielding=weapon.name if is_drawn or attack.two_hands else attacker.wielding,
            two_hands=attack.two_hands if is_held else attacker.two_hands,
            used=(*attacker.used, *(each.name for each in (swing.action, *swing.spends) if each)),
        )


def dice_on(
    reaction: Reaction, defender: Fighter, against: Use, situation: int = 0, expert: bool = False
) -> dict[str, int]:
    """Every die on a Dodge or Parry, by cause. With `expert`, Weapon Expertise may be spent."""
    item = reaction.item
    is_expert = (
        item is not None
        and expert
        and book.WEAPON_EXPERTISE.name not in defender.used
        and is_expert_with(defender.talents, book.WEAPON_EXPERTISE, item, defender.close)
    )
    is_weak = item is not None and defender.is_too_weak_for(
        item, two_hands=defender.has_both_hands_on(item)
    )
    others = {TOO_WEAK: -is_weak, **blindness(defender), "situation": situation}
    dice = reaction_dice(
        reaction.defence,
        against,
        defender.talents,
        defender.physical_penalties | others,
        shield=item is not None and item.use is Use.SHIELD,
        off_hand=reaction.off_hand,
        expert=is_expert,
        prone=defender.prone,
    )
    rank = defender.exceptional.count(item.use.skill if item else "Dodge")
    return with_exceptional_skill(rank, dice)


def reaction_test(defender: Fighter, item: Weapon | None, against: Use) -> SkillTest:
    """A plain Parry with this item. With none, it is a Dodge."""
    dice = dice_on(Reaction(Defence.PARRY if item else Defence.DODGE, item), defender, against)
    skill = defender.skill_with(item) if item else defender.dodge
    return SkillTest(skill, net_dice(*dice.values()))


def blindness(fighter: Fighter) -> dict[str, int]:
    return {Effect.BLINDED.value: UNSEEN_DICE} if Effect.BLINDED in fighter.effects else {}


def manners(weapon: Weapon) -> list[Manner]:
    return [Manner.STANDARD, Manner.MULTIATTACK] if weapon.use.is_ranged else list(Manner)


def likely_manner(fight: Fight, attacker: Fighter, weapon: Weapon) -> Manner:
    """What an attack most likely is, from whose turn it is and what they have done."""
    if fight.turn not in (None, attacker.name):
        likely = Manner.OPPORTUNITY
    elif not attacker.swung or book.RAPID_SHOT.name in attacker.used:
        likely = Manner.STANDARD
    elif weapon.name not in attacker.further and is_other_hand(attacker, weapon):
        likely = Manner.OFF_HAND
    else:
        likely = Manner.MULTIATTACK
    return likely if likely in manners(weapon) else Manner.STANDARD


def is_other_hand(attacker: Fighter, weapon: Weapon) -> bool:
    """Whether this is the item that they did not lead with. A free hand can punch or kick."""
    other = attacker.off_hand
    if (
        other
        and other.use is Use.UNARMED
        and (weapon.use, weapon.size) == (Use.UNARMED, Size.LIGHT)
    ):
        return True
    led = attacker.led_with or attacker.main_hand.name
    return other is not None and weapon in (attacker.main_hand, other) and weapon.name != led


def has_second_shot(attacker: Fighter) -> bool:
    return 0 < attacker.used.count(book.RAPID_SHOT.name) < RAPID_SHOTS


def cannot_see(fighter: Fighter, other: Fighter) -> bool:
    return Effect.BLINDED in fighter.effects or Effect.UNSEEN in other.effects


def too_big_for_a_grapple(fighter: Fighter, weapon: Weapon) -> str:
    is_small = weapon.size is Size.LIGHT and weapon.hands is not Hands.TWO
    if Effect.GRAPPLED not in fighter.effects or is_small or weapon.use is Use.UNARMED:
        return ""
    return "a grapple allows only a Light one-handed weapon"


def _named(counted: Mapping[Talent, str]) -> str:
    named = "; ".join(f"{each.name}: {how}" for each, how in counted.items())
    return f" ({named})" if named else ""


def having_reacted(defender: Fighter, reaction: Reaction, helped: Mapping[Talent, str]) -> Fighter:
    return copied(
        defender,
        aims_at=aim_after_reacting(defender),
        rallied=False,
        reacted=defender.reacted or not reaction.off_hand,
        used_off_hand=defender.used_off_hand or reaction.off_hand,
        used=defender.used + (book.WEAPON_EXPERTISE.name,) * (book.WEAPON_EXPERTISE in helped),
    )


def aim_after_reacting(fighter: Fighter) -> str:
    return fighter.aims_at if fighter.aims_at and has(fighter.talents, book.STEADY_AIM) else ""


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
