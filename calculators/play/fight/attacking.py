"""The sheets for an attack, for stabilising, and for a Hero Point's reroll of either."""

from contextlib import suppress
from dataclasses import replace
from functools import lru_cache

from calculators.crux.common import skill_text
from calculators.kit.formats import percent
from calculators.play.fight.dice import ask_damage, ask_net_dice, ask_test, causes_text
from calculators.play.fight.sheet import Option, Remark, Sheet, named
from crux_rules.crux.combat.attacks import Hit, attack_odds, hit_rolled, rolls_damage
from crux_rules.crux.combat.exchanges import (
    TWO_HANDED_DAMAGE,
    Attack,
    Exchange,
    Manner,
    Reaction,
    likely_manner,
    manners,
)
from crux_rules.crux.combat.fight import Event, apply
from crux_rules.crux.combat.harm import NO_KIT_DICE, Stabilise
from crux_rules.crux.combat.heroics import Reroll
from crux_rules.crux.combat.weapons import Hands
from crux_rules.crux.skill_tests.d100 import dice_label
from crux_rules.errors import RulesError

_EMPTY_DICE = Remark("The site rolls any die that you leave empty.")
_odds = lru_cache(maxsize=64)(attack_odds)


def attack(sheet: Sheet) -> Event:
    fight, attacker = sheet.fight, sheet.fight[sheet.value("by")]
    weapon = attacker.weapon(sheet.value("weapon"))
    planned = Attack(attacker.name, sheet.value("at"), weapon.name, seed=sheet.seed)
    sheet.title, sheet.confirms = f"{planned.by} attacks {planned.at}", ["Attack"]

    # These bear on the defences and the dice, so they are read first, but shown last.
    planned = replace(planned, dice=ask_net_dice(sheet, "dice", "The attacker's situation"))
    with sheet.folded("Charge, extra attacks and overruling"):
        kinds = named({each: each.value for each in manners(weapon)})
        manner = sheet.choose("manner", "Kind", kinds, likely_manner(fight, attacker, weapon))
        both = f"In two hands (+{TWO_HANDED_DAMAGE} damage)"
        planned = replace(
            planned,
            manner=manner,
            two_hands=weapon.hands is Hands.FLEX and sheet.switch("two_hands", both),
            defence_dice=ask_net_dice(sheet, "defence_dice", "The defender's situation"),
            overruled=sheet.switch("overruled", "Overrule: allow any defence and any damage"),
        )
    situation, sheet.controls = sheet.controls, []

    exchange = Exchange(fight, planned)
    planned = replace(planned, defence=_ask_defence(sheet, exchange).name)
    planned = _ask_dice(sheet, planned, Exchange(fight, planned))
    sheet.controls += situation
    sheet.intro.append(Remark(_described(exchange), "basics/combat/#defence"))
    if exchange.doubt and not planned.overruled:
        sheet.intro.append(Remark(f"Against the rules: {exchange.doubt}.", "basics/combat/#round"))
    _foretell(sheet, replace(planned, seed=None))
    return planned


def _described(exchange: Exchange) -> str:
    manner, target = exchange.attack.manner, exchange.target
    kind = "" if manner is Manner.STANDARD else f"{manner.value}: "
    causes = (
        "helpless, so a Critical" if exchange.is_automatic else causes_text(exchange.attack_dice)
    )
    weapon = f"{exchange.weapon.name}, {exchange.weapon.size.label}"
    against = f"{target.hp} HP and {max(target.ap, target.ward)} AP"
    return f"{kind}{weapon}, against {against}{f' ({causes})' if causes else ''}."


def _ask_defence(sheet: Sheet, exchange: Exchange) -> Reaction:
    """It starts on whichever allowed defence lets the least through."""
    strike, options, means = exchange.strike(), {}, {}
    # The chances are those from before the attack roll.
    is_rolled = exchange.is_automatic or sheet.value("attack").strip()
    for reaction in exchange.reactions:
        if reaction.barred and not exchange.attack.overruled:
            continue
        guard = exchange.guard(reaction)
        odds = _odds(strike, guard)
        label = f"{reaction.name} {skill_text(guard.test)}" if guard.test else reaction.name
        chance = (
            "" if is_rolled else f"hurt {percent(odds.at_least(1))}, mean {float(odds.mean):.1f} HP"
        )
        options[reaction] = Option(reaction.name, label, reaction.barred or chance)
        if not reaction.barred:
            means[reaction] = odds.mean
    best = min(means, key=means.__getitem__)
    return sheet.choose("reaction", f"{exchange.target.name}'s defence", options, best, "list")


def _ask_dice(sheet: Sheet, planned: Attack, exchange: Exchange) -> Attack:
    """Asks for the rolls that the attack lacks. One that cannot matter stays, but says so."""
    if exchange.is_automatic:
        return planned
    strike, guard = exchange.strike(), exchange.guard(exchange.reaction)
    if planned.roll is None:
        rolled = ask_test(sheet, "attack", "Attack", strike.test)
    else:
        rolled = strike.test.read([planned.roll])
    reaction = ask_test(sheet, "defence", guard.defence.value, guard.test) if guard.test else None
    if rolled and guard.test and not rolled.succeeded:
        sheet.controls[-1].help = "Not needed"
    total = planned.damage_roll
    if total is None:
        total = ask_damage(sheet, strike.dice, overruled=planned.overruled)
        hit = rolled and hit_rolled(rolled, guard.defence, reaction)
        is_settled = hit is Hit.MISS or reaction or not guard.test
        if hit and is_settled and not rolls_damage(hit, strike, guard):
            sheet.controls[-1].help = "Not needed"
    return replace(
        planned,
        roll=rolled.roll if rolled else None,
        defence_roll=reaction.roll if reaction else None,
        damage_roll=total,
    )


def _foretell(sheet: Sheet, unseeded: Event) -> None:
    """What will happen, once the table's own dice settle it."""
    sheet.remarks.append(_EMPTY_DICE)
    with suppress(RulesError):
        told = apply(sheet.fight, unseeded).told
        sheet.remarks[-1] = Remark(" ".join(each for each in told if "%" not in each))


def stabilise(sheet: Sheet) -> Event:
    fight, patient = sheet.fight, sheet.fight[sheet.value("who")]
    sheet.title, sheet.confirms = f"Stabilise {patient.name}", ["Test Healing"]
    sheet.intro.append(Remark("It takes the helper's whole round.", "basics/combat/#stabilising"))
    able = [each for each in fight.fighters if each.is_up and each is not patient]
    if not able:
        raise RulesError("No one is standing who could help.")
    likely = max(
        able, key=lambda each: (each.party == patient.party, each.name == fight.turn, each.healing)
    )
    helpers = {each.name: Option(each.name, f"{each.name}, {each.healing}%") for each in able}
    planned = Stabilise(
        sheet.choose("by", "Helper", helpers, likely.name, "menu"),
        patient.name,
        kit=sheet.switch("kit", f"Has a kit or supplies ({dice_label(NO_KIT_DICE)} without)", True),
        dice=ask_net_dice(sheet, "dice", "The situation"),
        seed=sheet.seed,
    )
    result = ask_test(sheet, "Healing", "Healing", planned.test(fight))
    sheet.remarks.append(_EMPTY_DICE)
    return replace(planned, roll=result.roll if result else None)


def reroll(sheet: Sheet) -> Event:
    before, again = Reroll().again(sheet.fight)
    sheet.title, sheet.confirms = "Reroll with a Hero Point", ["Reroll"]
    sheet.intro.append(Remark("The new roll stands.", "basics/combat/#hero-points"))
    if isinstance(again, Stabilise):
        result = ask_test(sheet, "Healing", "Healing", again.test(before))
        event = Reroll(result.roll if result else None)
    else:
        again = _ask_dice(sheet, again, Exchange(before, again))
        event = Reroll(again.roll, again.defence_roll, again.damage_roll)
    _foretell(sheet, event)
    return replace(event, seed=sheet.seed)
