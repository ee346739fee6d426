"""Shows what each part of an NPC's line was taken to mean."""

from collections.abc import Iterator
from dataclasses import replace

from calculators.kit.answer import Line, Note, Source, Working, ruling
from calculators.kit.answer.house_rules import house_notes, house_source
from crux_rules.crux.npcs.items import Item, Sort
from crux_rules.crux.npcs.minor_npc import Npc
from crux_rules.house_rules import HouseRules, row_key
from crux_rules.reading.npcs.known import known
from crux_rules.reading.text import letters
from crux_rules.reading.weapons import in_table

_TABLES = {Sort.WEAPON: ("weapons", "damage"), Sort.ARMOUR: ("armour", "ap")}
_MEANINGS = {
    Sort.WEAPON: "Weapon, {item.weapon.damage}",
    Sort.ARMOUR: "Worn armour, {item.number} AP",
    Sort.NATURAL_ARMOUR: "Natural armour, {item.number} AP",
    Sort.SHIELD: "Shield, no AP",
    Sort.WARD: "Ward, {item.number} AP against physical harm",
    Sort.ENCHANTMENT: "Enchantment",
    Sort.COIN: "Coin",
    Sort.TALENT: "Talent",
    Sort.SKILL: "Skill, {item.number}%",
    Sort.CELLS: "Cells",
    Sort.HP: "{item.current_hp} of {item.number} HP",
    Sort.ORDER: "Combat Order {item.number}",
    Sort.STATISTIC: "{item.name} {item.number}",
    Sort.DAMAGE_MODIFIER: "Damage Modifier",
    Sort.CONDITION: "Condition",
    Sort.LACK: "Note",
    Sort.TRAIT: "Trait, for you to apply",
    Sort.GEAR: "Gear",
    Sort.UNREAD: "Not understood",
}


def reading(npc: Npc, house: HouseRules) -> Working:
    lines = [Line(str(npc.count), "How many")] if npc.count > 1 else []
    if npc.creature:
        path = f"creatures.{row_key(npc.creature.name)}"
        source = house_source(house, path, otherwise=ruling("creature-lines"))
        lines.append(Line(npc.description, "From the bestiary", source))
    else:
        rating = "Its best attack or skill" if npc.is_profile else "Specialty skill"
        lines += [Line(npc.description, "Description"), Line(str(npc.rating), rating)]
    for item in (each for each in npc.items if not each.from_profile):
        meaning = _MEANINGS[item.sort].format(item=item)
        if item.weapon and item.weapon.chance is not None:
            meaning += f", at {item.weapon.chance}%"
        lines.append(Line(item.text, meaning, _source(item, house)))
    if npc.remark:
        lines.append(Line(npc.remark, "Note"))
    return Working(lines)


def _source(item: Item, house: HouseRules) -> Source | None:
    """A number that the line does not give comes from a table."""
    if item.sort is Sort.SHIELD:
        return ruling("npc-protection")
    if not item.from_table:
        return None
    return house_source(house, _path(item), otherwise=ruling("npc-gear"))


def _path(item: Item) -> str:
    table, column = _TABLES[item.sort]
    return f"{table}.{row_key(item.name)}.{column}"


def house_differences(npc: Npc, house: HouseRules) -> Iterator[Note]:
    """Where the line's own number stands although a house rule gives another."""
    for item in npc.all(*_TABLES) if house else ():
        if item.from_profile:
            continue
        if item.sort is Sort.WEAPON:
            weapon = in_table(item.name, house)
            name, value = (weapon.name, str(weapon.damage)) if weapon else ("", "")
        else:
            armour = known(house).armour.get(letters(item.name))
            name, value = (armour.name, f"{armour.ap} AP") if armour else ("", "")
        if name and value not in (str(item.weapon and item.weapon.damage), f"{item.number} AP"):
            text = f"{name} is {value} at this table, but the line's own number stands."
            yield from house_notes(house, text, _path(replace(item, name=name)))
