"""The dialogs for initiative and Delay, and for ending a fight and starting the next."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from calculators.kit.fields import Number
from calculators.play.fight.cards import TRACKERS, fighters_from, returned
from calculators.play.fight.dialog import Dialog, Option, Remark, SavedCard, does
from crux_rules.crux.combat.aftermath import End, NewFight, survivors
from crux_rules.crux.combat.fight import Event, apply
from crux_rules.crux.combat.fighters import MOST_POINTS, Fighter
from crux_rules.crux.combat.initiative import INITIATIVE_DIE, names_told, present_order
from crux_rules.crux.combat.rounds import Begin, Delay, SetInitiative
from crux_rules.errors import RulesError

INITIATIVE = Number("initiative", "Initiative", 0, MOST_POINTS)
_RULE = "basics/combat/#initiative"


def begin(dialog: Dialog) -> Event:
    fighters = dialog.fight.fighters
    dialog.title, dialog.confirms = "Initiative", {"ok": "Start round 1"}
    dialog.intro.append(
        Remark("Type any totals rolled at the table. The site rolls the rest.", _RULE)
    )
    has_groups = any(each.kind for each in fighters)
    together = has_groups and dialog.switch("together", "Like creatures share one roll", True)
    sharing: dict[str, list[Fighter]] = {}
    for fighter in fighters:
        key = f"kind {fighter.kind}" if together and fighter.kind else f"one {fighter.name}"
        sharing.setdefault(key, []).append(fighter)
    totals: dict[str, int] = {}
    for key, alike in sharing.items():
        order = present_order(alike[0])
        field = Number(key, names_told(alike), INITIATIVE.low, INITIATIVE.high)
        total = dialog.ask(field, width="half", hint=f"1D{INITIATIVE_DIE}{order:+}")
        if total is not None:
            totals |= {each.name: total for each in alike}
            if not 0 < total - order <= INITIATIVE_DIE:
                dialog.controls[-1].help = f"Taken as the total. Combat Order is {order}."
    # The party may have waited here while their cards were healed.
    behind = returned(dialog.fight, {card["id"]: card["tracked"] for card in dialog.cards})
    if stale := [each for each in fighters if each.party and each.card in behind and not each.kind]:
        dialog.remarks.append(Remark(f"Not as their saved cards now stand: {names_told(stale)}."))
        dialog.actions.append(does("Take the cards' figures", "from-cards"))
    return Begin(totals, dialog.seed, together)


def set_initiative(dialog: Dialog) -> Event | None:
    fighters = [dialog.fight[name] for name in dialog.value("who").split("\n")]
    dialog.title, dialog.confirms = f"Initiative of {names_told(fighters)}", {"ok": "Set it"}
    field = Number("total", "Total", -MOST_POINTS, MOST_POINTS, required=True)
    total = dialog.ask(field, fighters[0].initiative)
    return None if total is None else SetInitiative(tuple(each.name for each in fighters), total)


def delay(dialog: Dialog) -> Event:
    fight, who = dialog.fight, dialog.fight[dialog.value("who")]
    dialog.title, dialog.confirms = f"{who.name} Delays", {"ok": "Delay"}
    dialog.intro.append(
        Remark("They keep the new place in later rounds.", "rulings/#initiative-once")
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


def end(dialog: Dialog) -> Event:
    dialog.title, dialog.confirms = "End the fight?", {"ok": "End the fight"}
    cards = {card["id"]: card for card in dialog.cards}
    after = apply(dialog.fight, End())
    changes = returned(after, {key: card["tracked"] for key, card in cards.items()})
    if failing := [each for each in after.fighters if each.party and (each.bleeding or each.dying)]:
        warning = (
            f"Still Bleeding or Dying: {names_told(failing)}. You may want to stabilise them first."
        )
        dialog.intro.append(Remark(warning, "basics/combat/#stabilising"))
    offered = [_offer(cards[key], moved) for key, moved in changes.items()]
    ticked = dialog.tick("cards", "Update these cards", offered, list(changes)) if offered else []
    if dead := [each for each in after.fighters if each.card and each.dead and not each.kind]:
        dialog.remarks.append(Remark(f"Dead: {names_told(dead)}. A card records only 0 HP."))
    dialog.remarks.append(Remark("The party stays for the next fight. Undo takes all this back."))
    return End(
        {key: {name: cards[key]["tracked"][name] for name in changes[key]} for key in ticked}
    )


def _offer(card: SavedCard, moved: Mapping[str, int]) -> Option:
    parts = (_change_text(name, card["tracked"][name], now) for name, now in moved.items())
    return Option(card["id"], card["name"], ", ".join(parts))


def _change_text(tracker: str, was: int, now: int) -> str:
    if tracker == "wounded":
        return "Wounded" if now else "no longer Wounded"
    return f"{TRACKERS[tracker]} {was} → {now}"


def next_fight(dialog: Dialog) -> NewFight:
    return NewFight(_as_on_cards(dialog, survivors(dialog.fight)))


def from_cards(dialog: Dialog) -> Event:
    if dialog.fight.round:
        raise RulesError("The fight has begun.")
    return NewFight(_as_on_cards(dialog, dialog.fight.fighters))


def _as_on_cards(dialog: Dialog, fighters: Sequence[Fighter]) -> tuple[Fighter, ...]:
    """One of the party who has a card comes as it now stands, healed or better armed."""
    cards = {card["id"]: card for card in dialog.cards if "count" not in card["tracked"]}
    return tuple(
        _brought_up_to_date(each, fighters_from(cards[each.card], dialog.house)[0])
        if each.party and each.card in cards
        else each
        for each in fighters
    )


def _brought_up_to_date(was: Fighter, on_card: Fighter) -> Fighter:
    """Keeps what a card does not record."""
    fighter = replace(
        on_card,
        party=True,
        weapons=on_card.weapons or was.weapons,
        fatigue=was.fatigue,
        notes=was.notes,
    )
    is_untended = fighter.hp <= was.hp
    return replace(fighter, bleeding=was.bleeding, dying=was.dying) if is_untended else fighter
