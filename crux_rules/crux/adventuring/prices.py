"""What things cost in a city. Weapons and armour have tables of their own."""

from collections.abc import Mapping
from typing import NamedTuple

from crux_rules.crux.adventuring.load import total_enc

# In copper pieces.
CP, SP, GP = 1, 10, 100
# The ENC of an item that counts only in bulk.
SMALL = 0
AMMUNITION_BUNDLE = 10


class Goods(NamedTuple):
    """`cost` is in CP, for all of its `pieces`. An `enc` of None adds nothing to a load."""

    name: str
    cost: int
    enc: int | None = None
    pieces: int = 1


GEAR = (
    Goods("Backpack", 5 * SP, 1),
    Goods("Bedroll", 1 * SP, 1),
    Goods("Block and Tackle", 15 * SP, 1),
    Goods("Bottle, glass", 2 * SP, SMALL),
    Goods("Candle", 1 * CP, SMALL),
    Goods("Chain, 2 m", 40 * SP, 2),
    Goods("Climbing Kit", 25 * SP, 1),
    Goods("Craft Tools", 75 * SP, 2),
    Goods("Crowbar", 25 * SP, 1),
    Goods("Fish Hook", 1 * CP, SMALL),
    Goods("Fishing Kit", 15 * SP, 1),
    Goods("Flint and Tinder", 5 * CP, SMALL),
    Goods("Grappling Hook", 5 * SP, SMALL),
    Goods("Hammer", 1 * SP, SMALL),
    Goods("Healing Kit", 25 * SP, SMALL),
    Goods("Ladder, 3 m", 2 * SP, 4),
    Goods("Lantern", 10 * SP, 1),
    Goods("Lock Picks", 75 * SP, SMALL),
    Goods("Mining Pick", 35 * SP, 1),
    Goods("Musical Instrument", 70 * SP, 2),
    Goods("Oil, flask", 1 * SP, 1),
    Goods("Papyrus, sheet", 1 * SP, SMALL),
    Goods("Quiver", 2 * SP, SMALL),
    Goods("Rope, 10 m", 10 * SP, 2),
    Goods("Sack, large", 5 * CP, 1),
    Goods("Sack, small", 2 * CP, SMALL),
    Goods("Scythe", 30 * SP, 2),
    Goods("Slingbag", 5 * CP, 1),
    Goods("Spade", 25 * SP, 1),
    Goods("Torch", 4 * CP, SMALL),
    Goods("Waterskin", 5 * CP, 1),
    Goods("Writing Kit", 45 * SP, 1),
)
AMMUNITION = (
    Goods("Arrows", 1 * SP, SMALL, AMMUNITION_BUNDLE),
    Goods("Crossbow bolts", 2 * SP, SMALL, AMMUNITION_BUNDLE),
    Goods("Sling bullets", 5 * CP, SMALL, AMMUNITION_BUNDLE),
)
ANIMALS = (
    Goods("Bison", 200 * SP),
    Goods("Bull", 250 * SP),
    Goods("Cat", 2 * SP),
    Goods("Cow", 150 * SP),
    Goods("Dog, domestic", 2 * SP),
    Goods("Dog, hunting", 25 * SP),
    Goods("Fowl", 1 * SP),
    Goods("Goat", 50 * SP),
    Goods("Hawk", 400 * SP),
    Goods("Horse, riding", 350 * SP),
    Goods("Horse, draft", 400 * SP),
    Goods("Horse, combat-trained", 500 * SP),
    Goods("Mule", 125 * SP),
    Goods("Ox", 200 * SP),
    Goods("Pig", 50 * SP),
    Goods("Sheep", 30 * SP),
)
TRANSPORT = (
    Goods("Saddle and bridle", 75 * SP),
    Goods("Cart", 75 * SP),
    Goods("Wagon", 300 * SP),
    Goods("Chariot", 600 * SP),
)
FARES_A_KM = (Goods("Ship", 1 * SP), Goods("Post-horse", 2 * SP), Goods("Wagon", 5 * SP))
KEEP_A_DAY = (
    Goods("Lodging, poor", 2 * CP),
    Goods("Lodging, average", 1 * SP),
    Goods("Lodging, superior", 5 * SP),
    Goods("Food and drink, poor", 1 * CP),
    Goods("Food and drink, average", 5 * CP),
    Goods("Food and drink, superior", 2 * SP),
    RATIONS := Goods("Trail rations", 5 * CP),
)
# Paid for and used on the spot, so never carried.
SERVICES = tuple(each for each in KEEP_A_DAY if each is not RATIONS)
CONTAINERS_HOLD = {
    "Backpack": "20 ENC",
    "Slingbag": "15 ENC",
    "Sack, large": "10 ENC",
    "Sack, small": "5 ENC",
    "Quiver": "30 arrows or bolts",
    "Waterskin": "2 days' water for one",
}
# Free to a new character, besides armour, weapons and food.
KIT = tuple(
    each
    for each in GEAR
    if each.name in ("Backpack", "Rope, 10 m", "Flint and Tinder", "Waterskin")
)
KIT_FOOD_DAYS = 14
KIT_PIECES = {each.name: 1 for each in KIT} | {RATIONS.name: KIT_FOOD_DAYS}


def price_text(cp: int) -> str:
    """In silver and copper, as the price lists are: "12 SP 5 CP"."""
    silver, copper = divmod(cp, SP)
    coins = [f"{silver:,} SP"] * bool(silver) + [f"{copper} CP"] * bool(copper or not silver)
    return " ".join(coins)


def enc_of(pieces: Mapping[Goods, int]) -> int:
    """The load of so many pieces of each. An arrow is one piece."""
    enc = sum((each.enc or 0) * count for each, count in pieces.items())
    return total_enc(enc, sum(count for each, count in pieces.items() if each.enc == SMALL))
