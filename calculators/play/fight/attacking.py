"""The dialogs for an attack, for stabilising, and for a Hero Point's reroll of either."""

from contextlib import suppress
from dataclasses import replace
from functools import lru_cache

from calculators.crux.common import skill_text
from calculators.kit.formats import percent
from calculators.play.fight.dialog import Dialog, Option, Remark, named
from calculators.play.fight.dice import DicePad, ask_net_dice, causes_text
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
from crux_rules.crux.skill_tests.d100 import SkillTest, dice_label
from crux_rules.errors import RulesError

_MISSING_DICE = Remark("The site rolls any die that you do not give.")
_odds = lru_cache(maxsize=64)(attack_odds)


def attack(dialog: Dialog) -> Event:
    fight, attacker = dialog.fight, dialog.fight[dialog.value("by")]
    weapon = attacker.weapon(dialog.value("weapon"))
    planned = Attack(attacker.name, dialog.value("at"), weapon.name, seed=dialog.seed)
    dialog.title, dialog.confirms = f"{planned.by} attacks {planned.at}", {"ok": "Attack"}

    # These bear on the defences and the dice, so they are read first, but shown last.
    planned = replace(planned, dice=ask_net_dice(dialog, "dice", "The attacker's situation"))
    with dialog.folded("Charge, extra attacks and overruling"):
        kinds = named({each: each.value for each in manners(weapon)})
        manner = dialog.choose("manner", "Kind", kinds, likely_manner(fight, attacker, weapon))
        both = f"In two hands (+{TWO_HANDED_DAMAGE} damage)"
        planned = replace(
            planned,
            manner=manner,
            two_hands=weapon.hands is Hands.FLEX and dialog.switch("two_hands", both),
            defence_dice=ask_net_dice(dialog, "defence_dice", "The defender's situation"),
            overruled=dialog.switch("overruled", "Overrule: allow any defence and any damage"),
        )
    situation, dialog.controls = dialog.controls, []

    exchange = Exchange(fight, planned)
    planned = replace(planned, defence=_ask_defence(dialog, exchange).name)
    planned = _ask_dice(dialog, planned, Exchange(fight, planned))
    dialog.controls += situation
    dialog.intro.append(Remark(_described(exchange), "basics/combat/#defence"))
    if exchange.doubt and not planned.overruled:
        dialog.intro.append(Remark(f"Against the rules: {exchange.doubt}.", "basics/combat/#round"))
    _preview(dialog, replace(planned, seed=None))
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


def _ask_defence(dialog: Dialog, exchange: Exchange) -> Reaction:
    """It starts on whichever allowed defence lets the least through."""
    strike, options, means = exchange.strike(), {}, {}
    # The chances are those from before the attack roll.
    is_rolled = exchange.is_automatic or dialog.value("rolls")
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
    return dialog.choose("reaction", f"{exchange.target.name}'s defence", options, best, "list")


def _ask_dice(dialog: Dialog, planned: Attack, exchange: Exchange) -> Attack:
    """Asks for the rolls that the attack lacks, but for any that can no longer matter."""
    if exchange.is_automatic:
        return planned
    strike, guard = exchange.strike(), exchange.guard(exchange.reaction)
    pad = DicePad(dialog)
    if planned.roll is None:
        rolled = pad.test("attack", "Attack", strike.test)
    else:
        rolled = strike.test.read([planned.roll])
    reaction = None
    if guard.test and (rolled is None or rolled.succeeded):
        reaction = pad.test("defence", guard.defence.value, guard.test)
    hit = rolled and hit_rolled(rolled, guard.defence, reaction)
    is_settled = hit is Hit.MISS or reaction or not guard.test
    total = planned.damage_roll
    if total is None and not (hit and is_settled and not rolls_damage(hit, strike, guard)):
        total = pad.damage(strike.dice, overruled=planned.overruled)
    pad.show()
    return replace(
        planned,
        roll=rolled.roll if rolled else None,
        defence_roll=reaction.roll if reaction else None,
        damage_roll=total,
    )


def _preview(dialog: Dialog, unseeded: Event) -> None:
    """What will happen, once the table's own dice settle it."""
    dialog.remarks.append(_MISSING_DICE)
    with suppress(RulesError):
        dialog.remarks[-1] = Remark(" ".join(apply(dialog.fight, unseeded).told))


def stabilise(dialog: Dialog) -> Event:
    fight, patient = dialog.fight, dialog.fight[dialog.value("who")]
    dialog.title, dialog.confirms = f"Stabilise {patient.name}", {"ok": "Test Healing"}
    dialog.intro.append(Remark("It takes the helper's whole round.", "basics/combat/#stabilising"))
    able = [each for each in fight.fighters if each.is_up and each is not patient]
    if not able:
        raise RulesError("No one is standing who could help.")
    likely = max(
        able, key=lambda each: (each.party == patient.party, each.name == fight.turn, each.healing)
    )
    helpers = {each.name: Option(each.name, f"{each.name}, {each.healing}%") for each in able}
    planned = Stabilise(
        dialog.choose("by", "Helper", helpers, likely.name, "menu"),
        patient.name,
        kit=dialog.switch(
            "kit", f"Has a kit or supplies ({dice_label(NO_KIT_DICE)} without)", True
        ),
        dice=ask_net_dice(dialog, "dice", "The situation"),
        seed=dialog.seed,
    )
    dialog.remarks.append(_MISSING_DICE)
    return replace(planned, roll=_ask_healing(dialog, planned.test(fight)))


def _ask_healing(dialog: Dialog, test: SkillTest) -> int | None:
    pad = DicePad(dialog)
    result = pad.test("healing", "Healing", test)
    pad.show()
    return result.roll if result else None


def reroll(dialog: Dialog) -> Event:
    before, again = Reroll().again(dialog.fight)
    dialog.title, dialog.confirms = "Reroll with a Hero Point", {"ok": "Reroll"}
    dialog.intro.append(Remark("The new roll stands.", "basics/combat/#hero-points"))
    if isinstance(again, Stabilise):
        event = Reroll(_ask_healing(dialog, again.test(before)))
    else:
        again = _ask_dice(dialog, again, Exchange(before, again))
        event = Reroll(again.roll, again.defence_roll, again.damage_roll)
    _preview(dialog, event)
    return replace(event, seed=dialog.seed)
