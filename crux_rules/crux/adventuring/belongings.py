"""What a character gains and uses up in play: coins, gear and awarded IP."""

from collections.abc import Mapping
from dataclasses import replace

from crux_rules.crux.adventuring.prices import CP, SP
from crux_rules.crux.adventuring.recovery import HEALING_KIT, KIT_USES
from crux_rules.history import Tracker, members

MOST_CP = 10**10
MOST_PIECES = 9_999
MOST_ENC = 999
MOST_AWARDED_IP = 1_000

# In CP. It can fall below 0, as when a gift that has been spent is undone, so that no debt is lost.
COINS = Tracker(
    "coins", "Coins", 0, -MOST_CP, MOST_CP, optional=True, units=((SP, "SP"), (CP, "CP"))
)
# What their unsold shares of hoards are worth. If a share changes after a sale, the rest is left.
GOODS = replace(COINS, name="goods", label="Goods")
# All that the GM has awarded. Spending them is part of the build, and does not lower this.
AWARDED_IP = Tracker("ip", "IP awarded", 0, 0, MOST_AWARDED_IP, optional=True)
# "gear:Arrows" counts single pieces. A name is from the price list, or is the player's own, with
# any ENC after it: "gear:Jade idol (2 ENC)". The weapons and armour of the build are not here.
GEAR = Tracker("gear:", "Gear", 0, 0, MOST_PIECES, optional=True)
# Healing Kits are counted only by the uses left in them, so that uses on two devices add up.
KIT_USES_LEFT = f"{HEALING_KIT} uses"
A_KIT_USE = {GEAR.name + KIT_USES_LEFT: -1}

BELONGINGS = (COINS, GOODS, AWARDED_IP, GEAR)


def gear_in(state: Mapping[str, int]) -> dict[str, int]:
    """How many pieces they have of each thing. An opened kit is still a kit."""
    gear = members(GEAR.name, state)
    uses = gear.pop(KIT_USES_LEFT, 0)
    return gear | ({HEALING_KIT: -(-uses // KIT_USES)} if uses else {})


def gaining(name: str, pieces: int) -> dict[str, int]:
    if name == HEALING_KIT:
        return {GEAR.name + KIT_USES_LEFT: pieces * KIT_USES}
    return {GEAR.name + name: pieces}


def losing(name: str, pieces: int, state: Mapping[str, int]) -> dict[str, int]:
    """An opened kit goes first."""
    kept = gaining(name, gear_in(state).get(name, 0) - pieces)
    return {key: count - state.get(key, 0) for key, count in kept.items()}
