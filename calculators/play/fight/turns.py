"""The dialogs for initiative and Delay, and for ending a fight and starting the next."""

from dataclasses import replace

from calculators.kit.fields import Number
from calculators.play.dialog import Option, Remark
from calculators.play.fight.cards import CardChanges, add_to
from calculators.play.fight.dialog import FightDialog
from calculators.play.items import charges_used
from calculators.play.things import Thing
from crux_rules.crux.combat.aftermath import End, NewFight, survivors
from crux_rules.crux.combat.fight import Event, Fight
from crux_rules.crux.combat.fighters import MOST_POINTS, Fighter
from crux_rules.crux.combat.initiative import INITIATIVE_DIE, names_told, present_order
from crux_rules.crux.combat.lasting import in_state, lasting_state, rebuilt
from crux_rules.crux.combat.rounds import Begin, Delay, SetInitiative
from crux_rules.crux.magic.ongoing import DISPELLED
from crux_rules.errors import RulesError
from crux_rules.history import difference

INITIATIVE = Number("initiative", "Initiative", 0, MOST_POINTS)
TOTAL = Number("total", "Total", -MOST_POINTS, MOST_POINTS, required=True)
_RULE = "basics/combat/#initiative"


def begin(dialog: FightDialog) -> Begin:
    fighters = dialog.fight.fighters
    dialog.title, dialog.confirms = "Initiative", {"ok": "Start round 1"}
    dialog.intro.append(
        Remark("Type any totals rolled at the table. The site rolls the rest.", _RULE)
    )
    has_groups = any(each.kind for each in fighters)
    together = has_groups and dialog.switch("together", "Like creatures share one roll", True)
    sharing: dict[str, list[Fighter]] = {}
    for fighter in fighters:
        sharing.setdefault(roll_key(fighter, together=together), []).append(fighter)
    totals: dict[str, int] = {}
    for key, alike in sharing.items():
        order = present_order(alike[0])
        field = Number(key, names_told(alike), INITIATIVE.low, INITIATIVE.high)
        total = dialog.ask(field, width="half", hint=f"1D{INITIATIVE_DIE}{order:+}")
        if total is not None:
            # They share the die, but one of them may be Fatigued.
            totals |= {each.name: total - order + present_order(each) for each in alike}
            if not 0 < total - order <= INITIATIVE_DIE:
                dialog.controls[-1].help = f"Taken as the total. Combat Order is {order}."
    return Begin(totals, dialog.seed, together)


def roll_key(fighter: Fighter, *, together: bool) -> str:
    return f"kind {fighter.kind}" if together and fighter.kind else f"one {fighter.name}"


def set_initiative(dialog: FightDialog) -> Event | None:
    fighters = [dialog.fight[name] for name in dialog.value("who").split("\n")]
    dialog.title, dialog.confirms = f"Initiative of {names_told(fighters)}", {"ok": "Set it"}
    total = dialog.ask(TOTAL, fighters[0].initiative)
    return None if total is None else SetInitiative(tuple(each.name for each in fighters), total)


def delay(dialog: FightDialog) -> Event:
    fight, who = dialog.fight, dialog.fight[dialog.value("who")]
    dialog.title, dialog.confirms = f"{who.name} Delays", {"ok": "Delay"}
    dialog.intro.append(
        Remark("Next round they have their own place again.", "basics/combat/#actions")
    )
    later = fight.fighters[fight.fighters.index(who) + 1 :]
    options = {
        each.name: Option(each.name, each.name, str(each.initiative))
        for each in later
        if each.is_up
    }
    if not options:
        raise RulesError(f"No one is left to go after {who.name}.")
    return Delay(who.name, dialog.choose("after", "Go after", options, next(iter(options)), "list"))


def end(dialog: FightDialog) -> Event:
    dialog.title, dialog.confirms = "End the fight?", {"ok": "End the fight"}
    fight = dialog.fight
    if failing := [each for each in fight.fighters if each.party and (each.bleeding or each.dying)]:
        warning = (
            f"Still Bleeding or Dying: {names_told(failing)}. You may want to stabilise them first."
        )
        dialog.intro.append(Remark(warning, "basics/combat/#stabilising"))
    present = dict.fromkeys(each.card for each in (*fight.fighters, *fight.departed))
    things = {card: dialog.cards.thing(card) for card in present if card in dialog.cards.saved}
    undoing = {card: _undoing(dialog, thing) for card, thing in things.items()}
    refills = {card: _refilling(dialog, card) for card in undoing}
    offered = [
        Option(card, dialog.cards.saved[card]["name"], _standing(fight, card))
        for card, changes in undoing.items()
        if changes or refills[card]
    ]
    every = [each.value for each in offered]
    kept = dialog.tick("cards", "Keep this fight on these cards", offered, every) if offered else []
    less = ", without the crew" * any(each.party and each.is_crew for each in fight.fighters)
    stays = f"The party stays for the next fight{less}. Undo takes all this back."
    dialog.remarks.append(Remark(stays))
    spared = {card: undoing[card] for card in every if card not in kept}
    returned: CardChanges = {}
    for holder, refill in refills.items():
        for card, by in refill.items():
            # A maker's PP go with the charge, whichever of the two cards keeps the fight.
            if sign := (holder in spared) - (card in spared):
                add_to(returned, card, {name: sign * amount for name, amount in by.items()})
    return End(spared, returned or None)


def _undoing(dialog: FightDialog, thing: Thing) -> dict[str, int]:
    """The changes that would leave a card as if this fight had not happened."""
    play = dialog.play()
    others = (each["by"] for each in thing.history if not each["id"].startswith(f"{play}-"))
    without = thing.build.state(others).moved
    now = thing.state.moved
    starts = {name: tracker.start for name in now if (tracker := thing.build.tracker(name))}
    return difference(now, starts | dict(without))


def _refilling(dialog: FightDialog, card: str) -> CardChanges:
    """The changes that would give back the charges that this card's fighter has used."""
    held = (Thing(each, dialog.house) for each in dialog.cards.saved[card].get("held", ()))
    undone = {each.saved["id"]: _undoing(dialog, each) for each in held}
    used = {key: by.get("charges", 0) - by.get(DISPELLED.name, 0) for key, by in undone.items()}
    if not any(used.values()):
        return {}
    now = dialog.cards.fighters(card)[""]
    items = tuple(replace(it, charges=it.charges + used.get(it.card, 0)) for it in now.items)
    return charges_used(now, replace(now, items=items))


def _standing(fight: Fight, card: str) -> str:
    first, *others = (each for each in (*fight.fighters, *fight.departed) if each.card == card)
    if others and others[0].creature != first.creature:
        return f"{sum(each.is_up for each in (first, *others))} of {len(others) + 1} up"
    return ", ".join([f"{first.hp} {first.body.points}", *first.conditions])


def next_fight(dialog: FightDialog) -> NewFight:
    """Those who have cards come with the names and figures that their cards now give."""

    def from_card(fighter: Fighter) -> Fighter:
        on_card = dialog.cards.on_card(fighter)
        if on_card is None:
            return fighter
        name = fighter.name if fighter.kind else on_card.name
        return in_state(replace(rebuilt(fighter, on_card), name=name), lasting_state(on_card))

    return NewFight(tuple(map(from_card, survivors(dialog.fight))), dialog.seed)
