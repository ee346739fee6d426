"""Changing a sheet's numbers by a typed amount: spending or gaining, and mending an old entry."""

import json

from calculators.kit.fields import Number, Text
from calculators.play.dialog import Action, named, opens
from calculators.play.sheet.player import Done, SheetDialog
from crux_rules.crux.adventuring.belongings import AWARDED_IP, COINS, MOST_CP
from crux_rules.crux.adventuring.prices import price_text
from crux_rules.errors import RulesError
from crux_rules.history import Tracker
from crux_rules.reading.money import read_money
from crux_rules.reading.text import single_spaced

_CAUSE = Text("cause", "What for", single_spaced)


def adjusts(label: str, name: str) -> Action:
    return opens(label, "adjust", number=name)


def _text(tracker: Tracker, amount: int) -> str:
    unit = "IP" if tracker.name == AWARDED_IP.name else tracker.label
    return price_text(amount) if tracker.name == COINS.name else f"{amount} {unit}"


def adjust(dialog: SheetDialog) -> Done | None:
    player, name = dialog.player, dialog.value("number")
    tracker = player.thing.build.tracker(name)
    assert tracker
    now, is_award = player.state[name], name == AWARDED_IP.name
    dialog.title = tracker.label
    if name == COINS.name:
        amount = dialog.ask(Text("amount", "Amount", read_money, required=True), hint="12 SP 5 CP")
    else:
        field = Number("amount", "Amount", 1, max(1, tracker.high), required=True)
        amount = dialog.ask(field, "1" * (name == "hero_points"))
    dialog.controls[-1].takes_focus = not dialog.controls[-1].value
    ways = {-1: "Spend", 1: "Gain"}
    sign = 1 if is_award else dialog.choose("way", "Which way", named(ways), -1)
    dialog.confirms = {"ok": ways[sign]}
    cause = dialog.ask(_CAUSE, hint="Optional")
    if amount is None:
        return None
    if sign < 0 and amount > now:
        raise RulesError(f"You have only {_text(tracker, now)}.")
    most = player.fighter.most_pp if name == "pp" else tracker.high
    change = min(sign * amount, max(0, most - now))
    headline = f"{'Gained' if sign > 0 else 'Spent'} {_text(tracker, abs(change))}"
    return Done(cause or "By hand", headline, by={name: change})


def mend(dialog: SheetDialog) -> Done:
    """For an entry that came from elsewhere, such as a fight. The page gives its `by` as JSON."""
    dialog.title, dialog.confirms = "Mend this entry", {"ok": "Save"}
    dialog.is_by_hand = True
    by: dict[str, int] = json.loads(dialog.value("by"))
    for place, (name, amount) in enumerate(list(by.items())):
        tracker, key = dialog.player.thing.build.tracker(name), f"change-{place}"
        if not (tracker and tracker.label):
            continue
        if tracker.condition:
            label = f"{'No longer ' * (amount < 0)}{tracker.label}"
            by[name] = amount * dialog.switch(key, label, True)
        elif tracker.units:
            field = Text(key, f"{tracker.label} {'gained' if amount > 0 else 'spent'}", read_money)
            by[name] = (dialog.ask(field, price_text(abs(amount))) or 0) * (1 if amount > 0 else -1)
        else:
            label = f"{tracker.label} {'gained' if amount > 0 else 'lost'}"
            typed = dialog.ask(Number(key, label, 0, MOST_CP), abs(amount)) or 0
            by[name] = typed if amount > 0 else -typed
    return Done(dialog.ask(_CAUSE) or "By hand", "Mended", by=by)
