"""Turns a one-line NPC into a card."""

from calculators.crux.npc.checks import warnings, working
from calculators.crux.npc.ladder import ADJUSTED, adjuster, rungs
from calculators.kit.answer import (
    Answer,
    Block,
    Copyable,
    Figure,
    Line,
    Section,
    Tiles,
    Working,
    whole,
)
from calculators.kit.calculator import Calculator, Group
from calculators.kit.crux_parts import hp_tracker
from calculators.kit.fields import Inputs, Text
from crux_rules.crux.characters.attributes import major_wound_level
from crux_rules.crux.npcs.items import Sort
from crux_rules.crux.npcs.line import read_npc, write_npc
from crux_rules.crux.npcs.minor_npc import Npc
from crux_rules.crux.npcs.skills import suggest_ladder

GUARD = "Human Guard 50 (Shortsword 1D6+1, Leather 2)"
SCHOLAR = (
    "Elven Scholar 70 (Dagger 1D4+1, 2 GP, Warding Amulet "
    "[Ward·Force/Motion; I1, D4, M5; continuous; 2 AP vs physical harm])"
)
WITCH_DOCTOR = (
    "Goblin Witch Doctor 60 (Dagger 1D4+1; Shaping 50%: Conjure·Fire, Alter·Flesh, Bend·Mind)"
)
RAIDER = "Lizardfolk Raider 60 (Spear 1D8, Medium; Leather 2; Scaled Hide; HP 6/14, Wounded)"

LINE = Text(
    "line",
    "The NPC's line",
    read_npc,
    control="box",
    placeholder=GUARD,
    help="A role, its specialty skill, then gear and abilities in brackets.",
    required=True,
)

_HEADINGS = {
    "Weapons": [Sort.WEAPON],
    "Protection": [Sort.ARMOUR, Sort.NATURAL_ARMOUR, Sort.WARD],
    "Condition": [Sort.CONDITION],
    "Talents": [Sort.TALENT, Sort.NATURAL_ARMOUR],
    "Enchantments": [Sort.ENCHANTMENT],
    "Coin": [Sort.COIN],
    "Gear": [Sort.GEAR],
    "Note": [Sort.LACK],
}
_LONGEST_NAME = 30


def solve(inputs: Inputs) -> Answer:
    npc, adjusted = inputs[LINE], inputs[ADJUSTED]
    ladder = suggest_ladder(npc, adjusted)
    hp = str(npc.hp) if npc.current_hp == npc.hp else f"{npc.current_hp}/{npc.hp}"
    mwl = major_wound_level(npc.hp)
    tiles = [
        Line("Specialty", Figure("rating", npc.rating, f"{npc.rating}%")),
        Line("HP", Figure("hp", npc.hp, hp)),
        Line("MWL", whole("mwl", mwl)),
        Line("Combat Order", whole("combat_order", npc.combat_order)),
        Line("Protection", Figure("ap", npc.ap, f"{npc.ap} AP")),
    ]
    lists = _lists(npc)
    card: list[Block] = [Tiles(tiles), Working([Line(*each) for each in lists.items()])]
    name = npc.description
    if len(name) > _LONGEST_NAME:
        name = f"{name[: _LONGEST_NAME - 1]}…"
    return Answer(
        headline=f"{name} {npc.rating}: HP {hp}, Order {npc.combat_order}, {npc.ap} AP",
        blocks=[
            *warnings(npc),
            Section(f"{npc.description} {npc.rating}", [*card, *rungs(ladder, adjusted)], "card"),
            adjuster(ladder, adjusted),
            Copyable("The line", write_npc(npc)),
            working(npc),
        ],
        name=name,
        summary=[
            *(Line("Full HP", str(npc.hp)) if each.label == "HP" else each for each in tiles),
            Line("Weapons", lists.get("Weapons", "none")),
        ],
        trackers=[hp_tracker(npc.current_hp, npc.hp)],
    )


def _lists(npc: Npc) -> dict[str, str]:
    lists = {
        heading: "; ".join(item.text for item in npc.all(*sorts))
        for heading, sorts in _HEADINGS.items()
    }
    lists["Cells"] = ", ".join(map(str, npc.cells))
    lists["After the brackets, not read"] = npc.remark
    return {heading: text for heading, text in lists.items() if text}


CALCULATOR = Calculator(
    name="npc",
    groups=[Group("The NPC", [LINE, ADJUSTED])],
    solve=solve,
    example={"line": GUARD},
    presets={
        "Guard": {"line": GUARD},
        "Scholar": {"line": SCHOLAR},
        "Witch doctor": {"line": WITCH_DOCTOR},
        "Wounded raider": {"line": RAIDER},
    },
)
