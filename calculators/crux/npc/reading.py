"""Shows what each part of an NPC's line was taken to mean."""

from calculators.kit.answer import Line, Source, Working, ruling
from crux_rules.crux.npcs.items import Item, Sort
from crux_rules.crux.npcs.minor_npc import Npc

_MEANINGS = {
    Sort.WEAPON: "Weapon, {item.damage}",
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
    Sort.GEAR: "Gear",
}


def reading(npc: Npc) -> Working:
    lines = [
        *([Line(str(npc.count), "How many")] if npc.count > 1 else []),
        Line(npc.description, "Description"),
        Line(str(npc.rating), "Specialty skill"),
    ]
    for item in npc.items:
        lines.append(Line(item.text, _MEANINGS[item.sort].format(item=item), _source(item)))
    if npc.remark:
        lines.append(Line(npc.remark, "Note"))
    return Working(lines)


def _source(item: Item) -> Source | None:
    return ruling("npc-protection") if item.sort is Sort.SHIELD else None
