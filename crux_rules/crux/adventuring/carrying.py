"""What a character can buy and carry, and what it all weighs."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping

from crux_rules.crux.adventuring import prices
from crux_rules.crux.adventuring.prices import SMALL, SP, Goods, enc_of
from crux_rules.crux.characters.armour import ARMOUR_TABLE
from crux_rules.crux.characters.attributes import Character
from crux_rules.crux.characters.races import SIZ
from crux_rules.crux.combat.weapons import WEAPON_TABLE, Use, Weapon
from crux_rules.crux.magic.spells import HeldItem
from crux_rules.house_rules import HouseRules

_OWN = re.compile(r"(.+) \(([0-9]{1,3}) ENC\)")
_THROWN = "Thrown "


def price_list(character: Character) -> dict[str, Goods]:
    """All that is for sale, by name. Armour's ENC and price are for this wearer."""
    return {each.name: each for each in for_sale(character.epic.house, character.scores[SIZ])}


def for_sale(house: HouseRules, siz: int = 10) -> tuple[Goods, ...]:
    weapons = carried_weapons(house.rows(WEAPON_TABLE).values())
    armours = house.rows(ARMOUR_TABLE).values()
    return (
        *(*prices.GEAR, *prices.AMMUNITION, *prices.KEEP_A_DAY),
        *(Goods(each.name, each.cost * SP, each.enc) for each in weapons),
        *(Goods(each.name, each.cost_for(siz) * SP, each.enc_for(siz)) for each in armours),
        *(*prices.ANIMALS, *prices.TRANSPORT),
    )


def own_name(name: str, enc: int) -> str:
    """What the history calls something that is not on the price list."""
    return f"{name} ({enc} ENC)" if enc else name


def goods_for(name: str, listed: Mapping[str, Goods]) -> Goods:
    """From its name in the history."""
    own = _OWN.fullmatch(name)
    return listed.get(name) or (Goods(own[1], 0, int(own[2])) if own else Goods(name, 0, SMALL))


def carried_weapons(weapons: Iterable[Weapon]) -> list[Weapon]:
    """Fists are not carried, and a Dagger and a Thrown Dagger are one thing."""
    armed = {each.name: each for each in weapons if each.use is not Use.UNARMED}
    return [
        each
        for name, each in armed.items()
        if not (name.startswith(_THROWN) and name.removeprefix(_THROWN) in armed)
    ]


def load_enc(
    character: Character,
    weapons: Iterable[Weapon],
    gear: Mapping[str, int],
    items: Iterable[HeldItem] = (),
) -> int:
    """Worn armour, the weapons of the build, pieces of gear, and enchanted items not used up."""
    gear = Counter(gear) + Counter(each.spell.name for each in items if each.charges)
    listed = price_list(character) if gear else {}
    pieces = Counter(Goods(each.name, 0, each.enc) for each in carried_weapons(weapons))
    for name, count in gear.items():
        pieces[goods_for(name, listed)] += count
    return character.armour_enc + enc_of(pieces)
