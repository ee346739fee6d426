"""The weapon tables, and what a Parry blocks."""

from functools import partial

from crux_rules.crux.combat.attacks import blocked_by_parry
from crux_rules.crux.combat.swings import Cover
from crux_rules.crux.combat.weapons import WEAPON_TABLE, Size, Use, Weapon
from crux_rules.crux.skill_tests.d100 import dice_label
from crux_rules.house_rules import HouseRules
from crux_site.tables import Rows, marked


def weapons(house: HouseRules, *, ranged: bool) -> Rows:
    yield "Weapon", "Damage", "Size", "Range" if ranged else "Hands", "STR/DEX", "ENC", "SP"
    for key, weapon in house.rows(WEAPON_TABLE).items():
        if weapon.use.is_ranged == ranged:
            cells = [
                (weapon.name, ""),
                (weapon.damage, "damage"),
                (weapon.size.label, "size"),
                (_handling(weapon), "use hands range set"),
                (f"{weapon.min_str or '–'}/{weapon.min_dex or '–'}", "str dex"),
                (weapon.enc or "–", "enc"),
                (f"{weapon.cost:,}" if weapon.cost else "–", "cost"),
            ]
            yield [marked(house, text, *_paths(key, columns)) for text, columns in cells]


def _paths(key: str, columns: str) -> list[str]:
    return [f"weapons.{key}.{column}" for column in columns.split()] or [f"weapons.{key}"]


def _handling(weapon: Weapon) -> str:
    hands = "" if weapon.use in (Use.UNARMED, Use.THROWN) else weapon.hands.value
    if weapon.use.is_ranged:
        return ", ".join(filter(None, [weapon.range, f"{hands} {weapon.use.value}".strip()]))
    return ", ".join(filter(None, [hands, "Set" * weapon.sets, weapon.range])) or "–"


def parry_size(house: HouseRules) -> Rows:
    shares = ("None", "Half", "All")
    yield "Parry with", *(f"{each.label} attack" for each in Size)
    for own in Size:
        yield own.label, *(shares[blocked_by_parry(2, each, own)] for each in Size)


VALUES = {
    "dice.partial_cover": lambda _: dice_label(-Cover.PARTIAL),
    "dice.substantial_cover": lambda _: dice_label(-Cover.SUBSTANTIAL),
}
TABLES = {
    "close-weapons": partial(weapons, ranged=False),
    "ranged-weapons": partial(weapons, ranged=True),
    "parry-size": parry_size,
}
