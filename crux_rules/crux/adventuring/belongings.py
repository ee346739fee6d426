"""What a character gains and uses up in play: coins, gear and awarded IP."""

from crux_rules.crux.adventuring.prices import CP, SP
from crux_rules.history import Tracker

MOST_CP = 10**10
MOST_PIECES = 9_999
MOST_ENC = 999
MOST_AWARDED_IP = 1_000

# In CP. It can fall below 0, as when a gift that has been spent is undone, so that no debt is lost.
COINS = Tracker(
    "coins", "Coins", 0, -MOST_CP, MOST_CP, optional=True, units=((SP, "SP"), (CP, "CP"))
)
# All that the GM has awarded. Spending them is part of the build, and does not lower this.
AWARDED_IP = Tracker("ip", "IP awarded", 0, 0, MOST_AWARDED_IP, optional=True)
# "gear:Arrows" counts single pieces. A name is from the price list, or is the player's own, with
# any ENC after it: "gear:Jade idol (2 ENC)". The weapons and armour of the build are not here.
GEAR = Tracker("gear:", "Gear", 0, 0, MOST_PIECES, optional=True)

BELONGINGS = (COINS, AWARDED_IP, GEAR)
