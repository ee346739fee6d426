"""The tables and numbers of the adventuring pages."""

from collections.abc import Sequence
from fractions import Fraction
from functools import partial
from itertools import groupby

from crux_rules.crux.adventuring import (
    falling,
    hazards,
    light,
    load,
    prices,
    recovery,
    skill_uses,
    travel,
)
from crux_rules.crux.adventuring.prices import Goods, price_text
from crux_rules.crux.characters.armour import ARMOUR_TABLE
from crux_rules.crux.characters.conditions import PENALTIES
from crux_rules.crux.combat.fighters import ORDER_LOST_TO_FATIGUE, Fatigue
from crux_rules.crux.magic.casting import EXPERTISES
from crux_rules.crux.skill_tests.d100 import Grade, dice_label
from crux_rules.house_rules import HouseRules
from crux_site.tables import Rows, marked, span
from crux_site.tables.constants import SHARES

_USUAL_CON = range(3, 25)
_PACE_NOTES = {
    travel.Pace.MARCH: "You stay fit to fight",
    travel.Pace.HIKE: "On foot, with no wagons or animals",
    travel.Pace.RIDE_SLOWLY: "Suits wagons and pack animals",
    travel.Pace.RIDE_FAST: "No wagons",
}


def skill_ranks(house: HouseRules) -> Rows:
    return [["Skill", "Rank"], *([f"{span(each.skills)}%", each.name] for each in EXPERTISES)]


def natural_recovery(house: HouseRules) -> Rows:
    bands = groupby(_USUAL_CON, recovery.hp_a_day)
    return [["CON", "HP a day"], *([span(list(scores)), hp] for hp, scores in bands)]


def fatigue_states(house: HouseRules) -> Rows:
    rows = (
        [
            name.title(),
            dice_label(PENALTIES[name]),
            SHARES[share].capitalize(),
            f"−{ORDER_LOST_TO_FATIGUE * Fatigue[name.upper()]}",
        ]
        for name, share in load.FATIGUE_MOVEMENT.items()
    )
    return [["State", "Tests", "Movement", "Combat Order"], *rows]


def going_without(house: HouseRules) -> Rows:
    def times(share: Fraction) -> str:
        return f" × {share}" if share > 1 else f" ÷ {1 / share}" if share < 1 else ""

    rows = ([lack, f"CON{times(share)} {unit}"] for lack, (share, unit) in hazards.GRACE.items())
    return [["Without", "You are safe for"], *rows]


def paces(house: HouseRules) -> Rows:
    def notes(pace: travel.Pace) -> str:
        tires = f"{travel.TIRES[pace]}: Fatigue test at day's end" if pace in travel.TIRES else ""
        return ". ".join(filter(None, [_PACE_NOTES.get(pace), tires])) or "–"

    rows = ([pace.value, km, notes(pace)] for pace, km in travel.KM_A_DAY.items())
    return [["Pace", "km a day", "Notes"], *rows]


def terrain(house: HouseRules) -> Rows:
    rows = ([each.value, f"{share}%"] for each, share in travel.TERRAIN_PERCENT.items())
    return [["Terrain", "Distance"], *rows]


def navigation(house: HouseRules) -> Rows:
    rows = (
        [grade.label, SHARES[share].capitalize() + ", and you are lost" * (not share)]
        for grade, share in travel.NAVIGATION.items()
    )
    return [["Result", "The day's distance"], *rows]


def landing(house: HouseRules) -> Rows:
    saved = falling.DICE_SAVED.items()
    return [
        ["Result", "Effect"],
        *(
            [grade.label, f"{n}D{falling.SIDES} less, and you land on your feet"]
            for grade, n in saved
        ),
        [Grade.FAILURE.label, "No change"],
        [Grade.FUMBLE.label, f"Every die is a {falling.SIDES}"],
    ]


def bad_air(house: HouseRules) -> Rows:
    return [["Breathing", "Damage a round"], *hazards.BAD_AIR.items()]


def heat(house: HouseRules) -> Rows:
    rows = ([name, like, dice] for name, (like, dice) in hazards.HEAT.items())
    return [["Heat", "Such as", "Damage a round"], *rows]


def afflictions(house: HouseRules) -> Rows:
    head = ["Name", "Type", "Delay", "Potency", "Effect", "Duration"]
    return [head, hazards.GORGON_VENOM, hazards.THE_SHAKES]


def containers(house: HouseRules) -> Rows:
    return [["Container", "Holds"], *prices.CONTAINERS_HOLD.items()]


def light_sources(house: HouseRules) -> Rows:
    def row(source: light.Light) -> list[str]:
        burns = f"{source.hours} h" if source.hours else "–"
        return [source.name, *(f"{source.metres * n} m" for n in light.BANDS.values()), burns]

    return [["Source", *light.BANDS, "Burns"], *map(row, light.LIGHTS)]


def gear(house: HouseRules) -> Rows:
    rows = ([each.name, price_text(each.cost), each.enc or "–"] for each in prices.GEAR)
    return [["Item", "Price", "ENC"], *rows]


def price_list(head: Sequence[str], goods: Sequence[Goods], house: HouseRules) -> Rows:
    return [head, *([each.name, price_text(each.cost)] for each in goods)]


def starting_kit_enc(house: HouseRules) -> str:
    enc = house.rows(ARMOUR_TABLE)["leather"].enc + prices.enc_of(dict.fromkeys(prices.KIT, 1))
    return marked(house, enc, "armour.leather.enc")


def _state_dice(name: str, house: HouseRules) -> str:
    return dice_label(PENALTIES[name])


def haggling(house: HouseRules) -> Rows:
    yield "The winner has", "Price moves", "If the loser Fumbles"
    for win, by in ("A Critical", skill_uses.HAGGLE_CRITICAL), ("Any other win", skill_uses.HAGGLE):
        yield win, f"{by}%", f"{by * skill_uses.HAGGLE_FUMBLE_TIMES}%"


TABLES = {
    "haggling": haggling,
    "skill-ranks": skill_ranks,
    "natural-recovery": natural_recovery,
    "fatigue-states": fatigue_states,
    "going-without": going_without,
    "travel-paces": paces,
    "travel-terrain": terrain,
    "navigation": navigation,
    "landing": landing,
    "bad-air": bad_air,
    "heat": heat,
    "afflictions": afflictions,
    "containers": containers,
    "light-sources": light_sources,
    "gear": gear,
    "ammunition": partial(
        price_list, ["Ammunition", f"For {prices.AMMUNITION_BUNDLE}"], prices.AMMUNITION
    ),
    "animals": partial(price_list, ["Animal", "Price"], prices.ANIMALS),
    "transport": partial(price_list, ["To buy", "Price"], prices.TRANSPORT),
    "fares": partial(price_list, ["Fare by", "For each km"], prices.FARES_A_KM),
    "lodging": partial(price_list, ["For one day", "Price"], prices.KEEP_A_DAY),
}
VALUES = {
    "starting_kit_enc": starting_kit_enc,
    **{f"dice.{name}": partial(_state_dice, name) for name in PENALTIES},
    "torch_damage": lambda _: str(hazards.HEAT["Large flame"][1]),
}
