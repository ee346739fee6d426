"""The log in words, and the dialog that mends one of its steps."""

from dataclasses import replace

from calculators.crux.common import read_test, skill_text
from calculators.kit.fields import Number, Text
from calculators.kit.formats import counted
from calculators.play.dialog import Action, Option, Remark, named, opens
from calculators.play.dice import ask_net_dice
from calculators.play.fight import magic, turns
from calculators.play.fight.dialog import FightDialog
from calculators.play.fight.overruling import OVERRULE
from crux_rules.crux.combat.aftermath import End, NewFight
from crux_rules.crux.combat.attacks import Hit, rolls_damage
from crux_rules.crux.combat.exchanges import Attack, Exchange
from crux_rules.crux.combat.fight import Event, Fight
from crux_rules.crux.combat.fighters import MOST_HP, Fighter
from crux_rules.crux.combat.harm import Damage, Heal, Stabilise, rolled_damage, rolled_test
from crux_rules.crux.combat.heroics import Reroll
from crux_rules.crux.combat.initiative import names_told
from crux_rules.crux.combat.lasting import FromCards
from crux_rules.crux.combat.log import Unreadable
from crux_rules.crux.combat.mending import Mending, Skipped
from crux_rules.crux.combat.readying import Aim
from crux_rules.crux.combat.rolling import RollAgain, RollingEvent
from crux_rules.crux.combat.rounds import Begin, Join, NextTurn, SetInitiative
from crux_rules.crux.combat.wounds import listed
from crux_rules.crux.skill_tests.d100 import SkillTest
from crux_rules.errors import RulesError
from crux_rules.reading.spelling import whole_number

STEPS_A_PAGE = 100
_MOST_WARNINGS = 5


def _can_be_mended(event: Event, after: Fight) -> bool:
    """A mend keeps each later step in its round, so of a NextTurn only the dice can change."""
    if isinstance(event, NextTurn):
        return bool(after.regained)
    is_empty = isinstance(event, NewFight) and not event.fighters
    return not (is_empty or isinstance(event, FromCards | Unreadable))


def story(dialog: FightDialog) -> None:
    """The latest step is first."""
    events, fights = dialog.log.events, dialog.log.fights
    last = int(dialog.value("from") or len(events))
    first = max(0, last - STEPS_A_PAGE)
    opening = max((n for n, each in enumerate(events) if isinstance(each, NewFight)), default=0)
    dialog.title = "The fight so far"
    dialog.intro.append(Remark("Tap a step to mend it."))
    for at in reversed(range(first, last)):
        event, told = events[at], fights[at + 1].told
        # A step that only passes the turn tells nothing.
        if told[1:] or (told and not isinstance(event, NextTurn)):
            opened = "mend" if at >= opening and _can_be_mended(event, fights[at + 1]) else ""
            dialog.steps.append(opens(" ".join(told), opened, step=str(at)))
    if first:
        dialog.actions = [opens("Earlier", "log", **{"from": str(first)})]


def chosen_step(dialog: FightDialog, opening: int) -> int:
    at, events = whole_number(dialog.value("step")), dialog.log.events
    if not (opening <= at < len(events) and _can_be_mended(events[at], dialog.log.fights[at + 1])):
        raise RulesError("That step can no longer be mended.")
    if any(isinstance(each, End) and each.spared for each in events[at:]):
        raise RulesError("This fight has been taken off some cards. Undo its end first.")
    return at


def mend(dialog: FightDialog) -> list[Event]:
    at = int(dialog.value("step"))
    event, after = dialog.log.events[at], dialog.log.fights[at + 1]
    dialog.title, dialog.confirms = "Mend this step", {"out": "Take it out", "ok": "Mend"}
    dialog.intro.append(Remark(" ".join(after.told)))
    if isinstance(event, Skipped):
        event = event.event
    # The fight keeps its name on the cards, which comes from its first step.
    play = dialog.play() if not at or isinstance(event, NewFight) else ""
    if isinstance(event, Begin | NextTurn):
        del dialog.confirms["out"]
    elif dialog.pressed == "out":
        return [NewFight(play=play)] if play else []
    if event.despite or getattr(event, "overruled", False):
        dialog.values = {OVERRULE: "1", **dialog.values}
    dialog.actions += _reroll(dialog, at)
    mended = replace(_changed(dialog, event, after), play=play, regains=_regains(dialog, after))
    if dialog.controls:
        return [mended]
    del dialog.confirms["ok"]
    return []


def _changed(dialog: FightDialog, event: Event, after: Fight) -> Event:
    """Asks for whatever can be changed in this kind of step."""
    match event:
        case Attack():
            return _attack(dialog, event)
        case Stabilise():
            return _stabilise(dialog, dialog.fight, event)
        case Reroll():
            return _second_roll(dialog, event)
        case RollingEvent() | RollAgain():
            return magic.mend(dialog, event)
        case Damage() | Heal():
            amount = dialog.ask(Number("amount", "Amount", 1, MOST_HP, required=True), event.amount)
            who = event.who if event.who[1:] else (_ask_target(dialog, *event.who),)
            return replace(event, who=who, amount=amount or event.amount)
        case Aim():
            return replace(event, at=_ask_target(dialog, event.at, event.by))
        case SetInitiative():
            total = dialog.ask(turns.TOTAL, event.total)
            return replace(event, total=event.total if total is None else total)
        case Begin():
            return _initiative(dialog, event, after)
        case Join() | NewFight():
            return _arrivals(dialog, event, after)
    return event


def _regains(dialog: FightDialog, after: Fight) -> dict[str, int] | None:
    regains = {}
    for key, who, was in after.regained:
        dice = after[who].regeneration
        field = Number(key, f"{who}'s Regeneration {dice}", dice.lowest, dice.highest)
        hp = dialog.ask(field, was, hint=was)
        regains[key] = was if hp is None else hp
    return regains or None


def _ask_target(dialog: FightDialog, was: str, by: str = "") -> str:
    others = [it.name for it in dialog.fight.fighters if it.name != by and not it.dead]
    return dialog.choose("at", "Target", named({it: it for it in (was, *others)}), was, "menu")


def _reroll(dialog: FightDialog, at: int) -> list[Action]:
    failed, following = dialog.log.fights[at + 1].failed_test, dialog.log.events[at + 1 : at + 2]
    if not (failed and isinstance(failed.event, Attack | Stabilise)):
        return []
    if (
        any(isinstance(each, Reroll) for each in following)
        or not failed.before[failed.who].hero_points
    ):
        return []
    return [opens(f"{failed.who}'s Hero Point: reroll", "reroll", step=str(at))]


def _ask_test(
    dialog: FightDialog, name: str, label: str, test: SkillTest, was: int | None
) -> int | None:
    """An empty field leaves the die to the site."""
    field = Text(name, f"{label} {skill_text(test)}", lambda text: read_test(test, text).roll)
    roll = dialog.ask(field, "" if was is None else f"{was:02}", "third", hint="Roll for me")
    dialog.controls[-1].kind = "number"
    return roll


def _as_rolled(fight: Fight, event: Attack) -> Attack:
    """With the dice that the site rolled written in. One that no longer holds may have none."""
    try:
        exchange = event.exchange(fight)
        attack, defence, _, total = exchange.rolled(exchange.guard(exchange.reaction))
    except RulesError:
        return event
    return replace(
        event,
        roll=attack.roll if attack else event.roll,
        defence_roll=defence.roll if defence else event.defence_roll,
        damage_roll=event.damage_roll if total is None else total,
    )


def _attack(dialog: FightDialog, event: Attack) -> Attack:
    fight, event = dialog.fight, _as_rolled(dialog.fight, event)
    event = replace(event, at=_ask_target(dialog, event.at, event.by))
    exchange = event.exchange(fight)
    # One that was overruled is still on offer.
    options = {
        each.name: Option(each.name, each.name)
        for each in exchange.reactions
        if not each.barred or (event.overruled and each.name == event.defence)
    }
    start = event.defence if event.defence in options else exchange.best_defence.name
    event = replace(event, defence=dialog.choose("reaction", "Defence", options, start, "menu"))
    dialog.values = {"dice": str(event.dice), **dialog.values}
    event = replace(event, dice=ask_net_dice(dialog, "dice", "The attacker's situation"))
    rest, dialog.controls = dialog.controls, []
    event = _attack_dice(dialog, event.exchange(fight))
    dialog.controls += rest
    return event


def _attack_dice(dialog: FightDialog, exchange: Exchange, *, from_defence: bool = False) -> Attack:
    event, strike, guard = exchange.attack, exchange.strike(), exchange.guard(exchange.reaction)
    if not (from_defence or exchange.is_automatic):
        event = replace(event, roll=_ask_test(dialog, "roll", "Attack", strike.test, event.roll))
    if guard.test:
        roll = _ask_test(
            dialog, "defence_roll", guard.defence.value, guard.test, event.defence_roll
        )
        event = replace(event, defence_roll=roll)

    def read(text: str) -> int:
        return rolled_damage(strike.dice, whole_number(text), None, overruled=event.overruled)

    is_fixed = exchange.is_automatic and not rolls_damage(Hit.CRITICAL, strike, guard)
    if not (strike.harmless or from_defence or is_fixed):
        field = Text("damage_roll", f"Damage {strike.dice}", read)
        was = "" if event.damage_roll is None else event.damage_roll
        event = replace(event, damage_roll=dialog.ask(field, was, "third", hint="Roll for me"))
        dialog.controls[-1].kind = "number"
    return event


def _stabilise(dialog: FightDialog, fight: Fight, event: Stabilise) -> Stabilise:
    test = event.test(fight)
    was = rolled_test(test, event.roll, event.seed, "Healing").roll
    return replace(event, roll=_ask_test(dialog, "roll", "Healing", test, was))


def _second_roll(dialog: FightDialog, event: Reroll) -> Reroll:
    before, again = event.again(dialog.fight)
    if isinstance(again, Stabilise):
        return replace(event, roll=_stabilise(dialog, before, again).roll)
    failed = dialog.fight.failed_test
    is_defence = failed is not None and failed.who != again.by
    exchange = _as_rolled(before, again).exchange(before)
    again = _attack_dice(dialog, exchange, from_defence=is_defence)
    return replace(
        event, roll=again.roll, defence_roll=again.defence_roll, damage_roll=again.damage_roll
    )


def _initiative(dialog: FightDialog, event: Begin, after: Fight) -> Begin:
    # A group's total is that of its first member.
    rolled = {
        turns.roll_key(each, together=event.together): str(after[each.name].initiative)
        for each in reversed(dialog.fight.fighters)
    }
    dialog.values = {**rolled, "together": "1" * event.together, **dialog.values}
    dialog.seed = event.seed
    event = turns.begin(dialog)
    dialog.title, dialog.confirms, dialog.intro = "Mend initiative", {"ok": "Mend"}, []
    return event


def _arrivals(dialog: FightDialog, event: Join | NewFight, after: Fight) -> Event:
    """Those who stay keep their numbers, which later steps know them by."""
    arrivals = event.arrivals(dialog.fight) if isinstance(event, Join) else after.fighters
    names = [each.name for each in arrivals]
    ticked = dialog.tick("joins", "Who joins", [Option(it, it) for it in names], names)
    dialog.controls[-1].all_or_none = True
    if not ticked:
        dialog.controls[-1].error = "Tick at least one fighter."
    if ticked != names:
        event = replace(event, fighters=tuple(each for each in arrivals if each.name in ticked))
    if isinstance(event, Join) and dialog.fight.round:
        was = "" if event.total is None else event.total
        event = replace(event, total=dialog.ask(turns.INITIATIVE, was, hint="The site rolls"))
    return event


def consequences(dialog: FightDialog, mending: Mending, at: int, present: Fight) -> str:
    """Shows what a mend would do, and gives the same in short, for the board once it is done."""
    now = {each.name: each for each in mending.fight.fighters}
    changes = [
        f"{was.name} is on {_standing(it, was)}, not {_standing(was, it)}."
        for was in present.fighters
        if (it := now.get(was.name)) and _standing(it, was) != _standing(was, it)
    ] or ["No one's HP or conditions change."]
    if gone := [each for each in present.fighters if each.name not in now]:
        changes.insert(0, f"No longer in the fight: {names_told(gone)}.")
    warnings = mending.warnings[:_MOST_WARNINGS]
    if more := len(mending.warnings) - len(warnings):
        warnings.append(f"The log shows {more} more.")
    if not mending.told:
        dialog.remarks += map(Remark, ("Without it:", *warnings, *changes))
        return " ".join(["The step is taken out.", *warnings, *changes])
    if mending.adds_a_step:
        return " ".join([mending.told, *warnings])
    if mending.told != " ".join(dialog.log.fights[at + 1].told):
        dialog.remarks += map(Remark, (f"Mended: {mending.told}", *warnings, *changes))
    return " ".join(["Mended.", *warnings, *changes])


def _standing(fighter: Fighter, other: Fighter) -> str:
    """PP and Hero Points are told only where they differ from the `other`'s."""
    points = [f"{fighter.hp} {fighter.body.points}"]
    points += [f"{fighter.pp} PP"] * (fighter.spent_pp != other.spent_pp)
    if fighter.hero_points != other.hero_points:
        points.append(counted(fighter.hero_points, "Hero Point"))
    return listed([*points, *fighter.conditions])
