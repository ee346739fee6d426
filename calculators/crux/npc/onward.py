"""What an NPC gives to other calculators: its plunder, and the facts of its saved card."""

from collections.abc import Sequence

from calculators.crux.skill_list import write_skills
from calculators.crux.talents import casting_fact, leader_facts
from calculators.kit.answer import Actions, Block, Line, Link, PageLink, Working, rule
from calculators.kit.answer.house_rules import house_source
from calculators.kit.saved import Offers
from crux_rules.crux.characters.talents import ENCHANTER, TACTICIAN
from crux_rules.crux.creatures.table import CREATURE_TABLE, creature_address
from crux_rules.crux.npcs.minor_npc import Npc
from crux_rules.crux.npcs.skills import Ladder
from crux_rules.house_rules import HouseRules, row_key
from crux_rules.reading.npcs.known import known
from crux_rules.reading.talents import write_talents


def plunder(npc: Npc, house: HouseRules) -> list[Block]:
    """Nothing, unless the description names a creature that carries any."""
    creature = npc.creature or known(house).creature(npc.description)
    if not (creature and creature.rating):
        return []
    key = row_key(creature.name)
    source = house_source(house, f"creatures.{key}", otherwise=rule("gm-tools/plunder/#creatures"))
    inputs = {"creature": key, "group": str(npc.count)}
    if npc.creature and creature.pow != house.rows(CREATURE_TABLE)[key].pow:
        inputs["pow"] = str(creature.pow)
    return [
        Working([Line(f"Plunder Rating, {creature.name}", str(creature.rating), source)]),
        Actions([Link("Its plunder", "plunder", inputs)]),
    ]


def creature_links(npcs: Sequence[Npc], lines: str) -> list[Block]:
    """Nothing, unless some of them are from the bestiary."""
    creatures = {npc.creature.name: npc.creature for npc in npcs if npc.creature}
    links = [
        PageLink(f"{name}'s stat block", creature_address(creature), {})
        for name, creature in creatures.items()
    ]
    return (
        [Actions([PageLink("Add to fight", "screen/", {"fight": lines}), *links])] if links else []
    )


def offers(ladder: Ladder, attack: dict[str, str]) -> Offers:
    """Skills and characteristics go by their link keys, as a character's do."""
    npc, skills = ladder.npc, ladder.usable_ratings
    numbers = {**skills, **npc.statistics, "ap": npc.ap, "hp": npc.hp}
    facts = attack | {
        row_key(name).replace("-", "_"): str(number) for name, number in numbers.items()
    }
    facts["skills"] = write_skills(skills)
    facts["talents"] = write_talents(npc.talents)
    stated = {name.lower(): rating for name, rating in npc.stated_skills.items()}
    facts |= leader_facts(
        npc.talents, stated.get(TACTICIAN.skills[0].lower(), skills["Lore"]), skills
    )
    if not {"shaping", "pow", "int"} <= facts.keys() or (npc.creature and not npc.cells):
        return {"npc": facts}
    maker = {name: facts[name] for name in ("shaping", "pow", "int")}
    maker |= {
        "enchanter": str(int(npc.has_talent(ENCHANTER))),
        "talents": casting_fact(npc.talents),
        "cells": ", ".join(map(str, npc.cells)),
    }
    return {"npc": facts, "maker": maker}
