"""The GM's dialog for giving coins, gear and IP to one character or several."""

from collections.abc import Sequence
from typing import NotRequired, TypedDict

from calculators.kit.fields import Number, Text
from calculators.play.dialog import Dialog, DialogView, Option, Question
from crux_rules.crux.adventuring.belongings import AWARDED_IP, COINS, gaining
from crux_rules.crux.adventuring.carrying import for_sale, own_name
from crux_rules.crux.adventuring.prices import SERVICES
from crux_rules.house_rules import HouseRules
from crux_rules.reading.gear import goods_matching, read_gear_name
from crux_rules.reading.money import read_money
from crux_rules.reading.text import single_spaced


class Gift(TypedDict):
    """One entry, for the history of each of these cards."""

    to: list[str]
    source: str
    by: dict[str, int]


class Giving(TypedDict):
    dialog: DialogView
    gift: NotRequired[Gift]


def give(party: Sequence[tuple[str, str]], question: Question, house: HouseRules) -> Giving:
    """`party` has each card's id and name. The question's `to` has the ids that are ticked."""
    dialog = Dialog(question["values"], question["seed"], house, question.get("pressed"))
    dialog.confirms = {"ok": "Give"}
    if len(party) > 1:
        dialog.title = "Give to each"
        to = dialog.tick("to", "Who", [Option(card, name) for card, name in party])
        dialog.controls[-1].error = "" if to else "Tick someone."
    else:
        ((card, name),) = party
        dialog.title, to = f"Give to {name}", [card]
    coins = dialog.ask(Text("coins", "Coins", read_money), width="half", hint="12 SP 5 CP")
    ip = dialog.ask(Number("ip", "IP", 0, AWARDED_IP.high), width="half")
    amounts = {COINS.name: coins, AWARDED_IP.name: ip, **_gear(dialog)}
    source = dialog.ask(Text("source", "What for", single_spaced), hint="The troll's hoard")
    by = {name: amount for name, amount in amounts.items() if amount}
    if dialog.pressed is not None and dialog.is_valid:
        if by:
            gift = Gift(to=to, source=source or "GM's award", by=by)
            return {"dialog": dialog.view(), "gift": gift}
        dialog.problem = "Type some coins, IP or gear."
    return {"dialog": dialog.view()}


def _gear(dialog: Dialog) -> dict[str, int]:
    """Under its name in the price list if it has one, so that it weighs and works as it should."""
    typed = dialog.ask(Text("gear", "Gear", read_gear_name), hint="Jade idol (2 ENC)")
    if not typed:
        return {}
    listed = goods_matching(typed.name, for_sale(dialog.house))
    pieces = {each.name: each.pieces for each in listed if each not in SERVICES}
    options = {name: Option(name, name) for name in pieces}
    if typed.enc or typed.name.lower() not in map(str.lower, pieces):
        options[own_name(typed.name, typed.enc)] = Option("own", f"“{typed.name}”", "as typed")
    name = dialog.choose("goods", "Which", options, next(iter(options)), "list")
    return gaining(name, typed.pieces or pieces.get(name, 1))
