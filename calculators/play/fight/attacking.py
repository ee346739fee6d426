"""The dialogs for an attack, for stabilising, and for a Hero Point's reroll of either."""

from contextlib import suppress
from dataclasses import replace

from calculators.crux.common import skill_text
from calculators.crux.talents import talent_key
from calculators.kit.fields import Number
from calculators.kit.formats import percent
from calculators.play.dialog import Option, Remark, named
from calculators.play.dice import DicePad, ask_net_dice, causes_text
from calculators.play.fight.dialog import FightDialog
from calculators.play.fight.overruling import OVERRULE
from calculators.play.fight.reminders import reminder_names
from calculators.play.fight.talents import reminders
from crux_rules.crux.adventuring.belongings import KIT_USES_LEFT
from crux_rules.crux.adventuring.recovery import HEALING_KIT, NO_KIT_DICE
from crux_rules.crux.characters.talents import (
    RAPID_SHOT,
    STEADY_AIM,
    TALENTS,
    WEAPON_EXPERTISE,
    has,
)
from crux_rules.crux.combat.attacks import Hit, hit_rolled, rolls_damage
from crux_rules.crux.combat.exchanges import (
    Attack,
    Exchange,
    Manner,
    Reaction,
    has_second_shot,
    likely_manner,
    manners,
)
from crux_rules.crux.combat.fight import Event, apply
from crux_rules.crux.combat.fighters import Fighter
from crux_rules.crux.combat.harm import Stabilise
from crux_rules.crux.combat.heroics import Reroll
from crux_rules.crux.combat.supplies import cannot_shoot, carried
from crux_rules.crux.combat.swings import ACTIONS, EFFECTS, FLANK_DICE, MOST_ENGAGING, Cover
from crux_rules.crux.combat.weapons import TWO_HANDED_DAMAGE, Hands, Use, Weapon
from crux_rules.crux.skill_tests.d100 import SkillTest, dice_label
from crux_rules.errors import RulesError

MISSING_DICE = Remark("The site rolls any die that you do not give.")
COVER = named({each: each.name.title() for each in Cover})
_ENGAGED = Number("engaged", "Enemies in close combat with the shooter", 0, MOST_ENGAGING)
_KINDS = "Charge, extra attacks and overruling"


def attack(dialog: FightDialog) -> Event:
    fight, attacker = dialog.fight, dialog.fight[dialog.value("by")]
    weapon = attacker.weapon(dialog.value("weapon"))
    planned = Attack(attacker.name, dialog.value("at"), weapon.name, seed=dialog.seed)
    dialog.title, dialog.confirms = f"{planned.by} attacks {planned.at}", {"ok": "Attack"}

    # These bear on the defences and the dice, so they are read first, but shown last.
    planned = replace(planned, dice=ask_net_dice(dialog, "dice", "The attacker's situation"))
    if fight[planned.at].regenerates:
        planned = replace(planned, fire=dialog.switch("fire", "Fire, which stops Regeneration"))
    if Exchange(fight, planned).is_harmless:
        label = f"Silver, fire or magic: nothing else harms {planned.at}"
        planned = replace(planned, silver=dialog.switch("silver", label))
    with dialog.folded(_KINDS):
        kinds = named({each: each.value for each in manners(weapon)})
        manner = dialog.choose("manner", "Kind", kinds, likely_manner(fight, attacker, weapon))
        planned = replace(
            planned,
            manner=manner,
            two_hands=weapon.hands is Hands.FLEX and _ask_grip(dialog, attacker, weapon),
            defence_dice=ask_net_dice(dialog, "defence_dice", "The defender's situation"),
        )
    planned = _ask_position(dialog, planned, weapon.use.is_ranged)
    situation, dialog.controls = dialog.controls, []

    planned = _ask_talents(dialog, planned)
    if Exchange(fight, planned).doubt or cannot_shoot(attacker, weapon, fight.round):
        overruled = dialog.switch(OVERRULE, "Overrule: allow it anyway")
    else:
        with dialog.folded(_KINDS):
            overruled = dialog.switch(OVERRULE, "Overrule: allow any defence and any damage")
        situation.append(dialog.controls.pop())
    planned = replace(planned, overruled=overruled)
    exchange = Exchange(fight, planned)
    planned = replace(planned, defence=ask_defence(dialog, exchange).name)
    planned = _ask_dice(dialog, planned, Exchange(fight, planned))
    dialog.controls += situation
    dialog.intro.append(Remark(_described(exchange), "basics/combat/#defence"))
    dialog.intro += reminders(each for each in exchange.swing.reminders if each is not STEADY_AIM)
    for fighter in (attacker, exchange.target):
        dialog.intro += reminder_names(fighter, dialog.house)
    _preview(dialog, replace(planned, seed=None))
    return planned


def _ask_grip(dialog: FightDialog, attacker: Fighter, weapon: Weapon) -> bool:
    other = replace(attacker, wielding=weapon.name, two_hands=False).off_hand
    label = f"In two hands (+{TWO_HANDED_DAMAGE} damage)"
    is_free = other is not None and other.use is Use.UNARMED
    if other and not is_free:
        label += f", putting the {other.name} away"
    # A character starts with a free hand on it, as their sheet and the odds have them.
    is_first = attacker.is_character and not (attacker.last_weapon or attacker.used_off_hand)
    starts = attacker.has_both_hands_on(weapon) or (is_free and is_first)
    return dialog.switch("two_hands", label, starts)


def _ask_position(dialog: FightDialog, planned: Attack, is_ranged: bool) -> Attack:
    with dialog.folded("Cover and position" if is_ranged else "Flanking and surprise"):
        planned = replace(planned, unaware=dialog.switch("unaware", "The target is unaware"))
        if not is_ranged:
            flank = f"From the flank or rear ({dice_label(FLANK_DICE)})"
            return replace(planned, flanking=dialog.switch("flanking", flank))
        cover = dialog.choose("cover", "Cover", COVER, Cover.NONE)
        return replace(planned, cover=cover, engaged=dialog.ask(_ENGAGED, hint=0) or 0)


def _ask_talents(dialog: FightDialog, planned: Attack) -> Attack:
    """Offers each Talent that could change this attack. Those that cost no action start ticked."""
    exchange = Exchange(dialog.fight, planned)
    attacker, swing = exchange.attacker, exchange.swing
    if actions := [each.name for each in ACTIONS if not swing.lacks_for(each)]:
        options = {"": Option("none", "Plain attack"), **named({name: name for name in actions})}
        is_due = has_second_shot(attacker) and RAPID_SHOT.name in actions
        action = dialog.choose("action", "Talent", options, RAPID_SHOT.name * is_due)
        planned = replace(planned, talents=(action,) if action else ())
    for talent in Exchange(dialog.fight, planned).swing.useful:
        label = f"{talent.name}, once a round"
        if talent.name not in attacker.used and dialog.switch(talent_key(talent), label, True):
            planned = replace(planned, talents=(*planned.talents, talent.name))
    if any(has(each.talents, WEAPON_EXPERTISE) for each in dialog.fight.fighters):
        expert = Exchange(dialog.fight, replace(planned, expert_parry=True))
        if any(WEAPON_EXPERTISE in expert.counted_in(each) for each in expert.reactions):
            label = f"{WEAPON_EXPERTISE.name} on the Parry, once a round"
            planned = replace(planned, expert_parry=dialog.switch("expert_parry", label, True))
    return planned


def _described(exchange: Exchange) -> str:
    manner, target = exchange.attack.manner, exchange.target
    kind = "" if manner is Manner.STANDARD else f"{manner.value}: "
    counted = [f"{each.name}: {how}" for each, how in exchange.swing.counted.items()]
    dice = {cause: count for cause, count in exchange.swing.dice.items() if cause not in TALENTS}
    plain = "helpless, so a Critical" if exchange.is_automatic else causes_text(dice)
    causes = "; ".join(filter(None, [plain, *counted]))
    weapon = f"{exchange.weapon.name}, {exchange.strike().size.label}"
    reserve = f", a reserve of {target.reserve}" * bool(target.reserve)
    against = f"{target.hp} HP{reserve} and {max(target.present_ap, target.present_ward)} AP"
    against += " in Defensive Stance" * target.braced
    return f"{kind}{weapon}, against {against}{f' ({causes})' if causes else ''}."


def ask_defence(dialog: FightDialog, exchange: Exchange) -> Reaction:
    options = {}
    # The chances are those from before the attack roll.
    is_rolled = exchange.is_automatic or dialog.value("rolls")
    for reaction in exchange.reactions:
        if reaction.barred and not exchange.attack.overruled:
            continue
        guard = exchange.guard(reaction)
        odds = exchange.odds(reaction).past_reserve(exchange.target.reserve)
        label = f"{reaction.name} {skill_text(guard.test)}" if guard.test else reaction.name
        chance = f"hurt {percent(odds.at_least(1))}, mean {float(odds.mean):.1f} HP"
        if (action := exchange.swing.action) in EFFECTS:
            chance = f"{action.name} works {percent(odds.effect)}"
        causes = _defence_causes(exchange, reaction) if guard.test else []
        detail = ", ".join(filter(None, [*causes, "" if is_rolled else chance]))
        options[reaction] = Option(reaction.name, label, reaction.barred or detail)
    best = exchange.best_defence
    return dialog.choose("reaction", f"{exchange.target.name}'s defence", options, best, "list")


def _defence_causes(exchange: Exchange, reaction: Reaction) -> list[str]:
    dice = {
        cause: n for cause, n in exchange.defence_dice(reaction).items() if cause not in TALENTS
    }
    return [causes_text(dice), *(each.name for each in exchange.counted_in(reaction))]


def _ask_dice(dialog: FightDialog, planned: Attack, exchange: Exchange) -> Attack:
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


def _preview(dialog: FightDialog, unseeded: Event) -> None:
    """What will happen, once the table's own dice settle it."""
    dialog.remarks.append(MISSING_DICE)
    with suppress(RulesError):
        dialog.remarks[-1] = Remark(" ".join(apply(dialog.fight, unseeded).told))


def stabilise(dialog: FightDialog) -> Event:
    fight, patient = dialog.fight, dialog.fight[dialog.value("who")]
    dialog.title, dialog.confirms = f"Stabilise {patient.name}", {"ok": "Test Healing"}
    dialog.intro.append(Remark("It takes the helper's whole round.", "basics/combat/#stabilising"))
    able = [each for each in fight.fighters if each.is_up and each is not patient]
    if not able:
        raise RulesError("No one is standing who could help.")
    likely = max(
        able,
        key=lambda each: (
            each.party == patient.party,
            not Stabilise(each.name, patient.name).objection(fight),
            each.name == fight.turn,
            each.healing,
        ),
    )
    helpers = {each.name: Option(each.name, f"{each.name}, {each.healing}%") for each in able}
    helper = dialog.choose("by", "Helper", helpers, likely.name, "menu")
    kits = carried(fight[helper], KIT_USES_LEFT)
    own_kit = bool(kits) and dialog.switch("own_kit", f"Use {helper}'s {HEALING_KIT}", True)
    other = f"Has a kit or supplies ({dice_label(NO_KIT_DICE)} without)"
    planned = Stabilise(
        helper,
        patient.name,
        kit=own_kit or dialog.switch("kit", other, kits is None),
        own_kit=own_kit,
        dice=ask_net_dice(dialog, "dice", "The situation"),
        seed=dialog.seed,
    )
    dialog.remarks.append(MISSING_DICE)
    return replace(planned, roll=_ask_healing(dialog, planned.test(fight)))


def _ask_healing(dialog: FightDialog, test: SkillTest) -> int | None:
    pad = DicePad(dialog)
    result = pad.test("healing", "Healing", test)
    pad.show()
    return result.roll if result else None


def reroll(dialog: FightDialog) -> Event | list[Event]:
    """With a `step`, it rerolls a test from earlier in the log, and goes in after that step."""
    if not dialog.value("step"):
        return _ask_reroll(dialog)
    at = int(dialog.value("step"))
    failed, follows = dialog.log.events[at], dialog.log.events[at + 1 : at + 2]
    before, dialog.fight = dialog.fight, dialog.log.fights[at + 1]
    event = _ask_reroll(dialog)
    dialog.fight = before
    return [failed, replace(event, chained=any(each.chained for each in (failed, *follows)))]


def _ask_reroll(dialog: FightDialog) -> Event:
    before, again = Reroll().again(dialog.fight)
    dialog.title, dialog.confirms = "Reroll with a Hero Point", {"ok": "Reroll"}
    dialog.intro.append(Remark("The new roll stands.", "basics/combat/#hero-points"))
    if isinstance(again, Stabilise):
        event = Reroll(_ask_healing(dialog, again.test(before)))
    else:
        again = _ask_dice(dialog, again, again.exchange(before))
        event = Reroll(again.roll, again.defence_roll, again.damage_roll)
    _preview(dialog, event)
    return replace(event, seed=dialog.seed)
