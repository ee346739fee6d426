"""Harm that is not a blow: going without, bad air, heat, poison and disease."""

from fractions import Fraction
from typing import NamedTuple

from crux_rules.reading.dice import parse_dice

DEPRIVATION_DAMAGE = parse_dice("1D6")
# How long someone can go without, as so many of a unit for each point of CON.
GRACE = {
    "Shelter": (Fraction(1), "hours"),
    "Food": (Fraction(1), "days"),
    "Water": (Fraction(2), "hours"),
    "Water, in arid country": (Fraction(1), "hours"),
    "Water, in extreme heat": (Fraction(1, 2), "hours"),
}

DEPRIVATION_DICE = -1
HUNGRY_DAYS = 3
GASPING_ROUNDS = parse_dice("1D4")

# Damage for each round.
BAD_AIR = {"Water, or a vacuum": parse_dice("2D6"), "Thick smoke": parse_dice("1D6")}
HEAT = {
    "Flame": ("A candle", parse_dice("1")),
    "Large flame": ("A torch", parse_dice("1D4")),
    "Small fire": ("A campfire", parse_dice("1D6")),
    "Large fire": ("A bonfire, steam, a burning room", parse_dice("2D6")),
    "Inferno": ("Lava, a blast furnace", parse_dice("3D6")),
}

# To resist a poison or disease, after a Healing success.
TENDED_DICE = 1
# A magical cure needs one Intensity for each step of Potency begun.
POTENCY_AN_INTENSITY = 25


class Affliction(NamedTuple):
    name: str
    type: str
    delay: str
    potency: int
    effect: str
    duration: str


GORGON_VENOM = Affliction(
    "Gorgon Serpent Venom",
    "Poison, ingested or smeared",
    "1D3 rounds",
    34,
    "1D3 HP, and CON −3",
    "6D10 minutes",
)
THE_SHAKES = Affliction(
    "The Shakes", "Disease, by touch", "1D2 days", 50, "Half DEX, and 1D6 HP a day", "Until beaten"
)
