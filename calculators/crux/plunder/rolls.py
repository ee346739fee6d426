"""Asks for a hoard's dice, a line at a time. Each line has a stream of the seed to itself."""

from dataclasses import replace

from calculators.crux.plunder.fields import REROLLS
from calculators.kit.answer import FRESH_SEED, Button, Pad
from calculators.kit.rolls.rolling import Rolling
from calculators.kit.saved import SHARE
from crux_rules.crux.plunder.hauls import CoinLine, FindLine, Haul, deal_items
from crux_rules.crux.plunder.rows import Find
from crux_rules.crux.plunder.table import Plunder
from crux_rules.dice import Dice, DiceRoll

_ITEMS = "items"


def roll_haul(rolling: Rolling, plunder: Plunder) -> Haul | None:
    """None until every die has been rolled."""
    hoard, coins = plunder.hoard, []
    for purse in hoard.purses:
        name, what = purse.coin.name.lower(), purse.coin.name + " of goods" * purse.goods
        if roll := _total(rolling, name, what, purse.dice, _stream(rolling, name)):
            coins.append(CoinLine(name, purse, roll))
    possible = filter(plunder.percent, hoard.finds)
    finds = [line for find in possible if (line := _find(rolling, plunder, find))]
    seed = rolling.seed
    # With real dice there is no seed, so one more roll deals the items.
    has_items = hoard.unique_item or any(line.items for line in finds)
    if has_items and (seed is None or rolling.has_entry(_ITEMS)):
        seed = rolling.d100(_ITEMS, "Any roll, to pick the suggested items")
    if rolling.awaited:
        return None
    rerolls = rolling.active[REROLLS]
    return Haul(coins, finds, deal_items(finds, hoard.unique_item, seed or 0, rerolls))


def pad(rolling: Rolling) -> Pad:
    """A Reroll has an Undo of its own. The pad's would take back the whole hoard instead."""
    shown = rolling.pad()
    if not (rolling.begun or rolling.active.given(SHARE)):
        # Two hoards may have the same real dice, so each is named as its first die is given.
        shown = replace(shown, enter=_naming(shown.enter), roll=_naming(shown.roll))
    return replace(shown, undo=None) if rolling.active[REROLLS] and not rolling.changing else shown


def _naming(button: Button | None) -> Button | None:
    return button and button._replace(sets={**button.sets, SHARE.name: FRESH_SEED})


def _stream(rolling: Rolling, line: str) -> str:
    return f"{line}/{rolling.active[REROLLS].get(line, 0)}"


def _total(rolling: Rolling, key: str, what: str, dice: Dice, stream: str) -> DiceRoll | None:
    """For 1D6 × 1,000, what is asked for is the 1D6."""
    if not dice.pools:
        return DiceRoll(dice, ())
    label = f"{what}, in {dice.times:,}s" if dice.times > 1 else what
    roll = rolling.total(key, label, replace(dice, times=1), stream=stream)
    return roll and DiceRoll(replace(roll.dice, times=dice.times), roll.faces)


def count_key(line: str) -> str:
    return f"{line}-count"


def _find(rolling: Rolling, plunder: Plunder, find: Find) -> FindLine | None:
    name, percent, check = find.grade.value, plunder.percent(find), None
    stream = _stream(rolling, name)
    if percent == 100:
        # Draw the seed's D100 even for a certainty, so that changing POW keeps the same count.
        rolling.skip(stream, 100)
    else:
        check = rolling.d100(name, f"Any {name} items: {percent}% or less", stream=stream)
        if check is None or not plunder.is_found(find, check):
            return None if check is None else FindLine(name, find, check, None)
    count = _total(rolling, count_key(name), f"How many {name} items", find.count, stream)
    return FindLine(name, find, check, count) if count else None
