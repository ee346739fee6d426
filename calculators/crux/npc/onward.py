"""What an NPC gives to other calculators: its plunder, and the facts of its saved card."""

from calculators.crux.skill_list import write_skills
from calculators.crux.talents import casting_fact
from calculators.kit.answer import Actions, Block, Line, Link, Working, rule
from calculators.kit.answer.house_rules import house_source
from calculators.kit.saved import Offers
from crux_rules.crux.characters.talents import ENCHANTER
from crux_rules.crux.npcs.minor_npc import Npc
from crux_rules.crux.npcs.skills import Ladder
from crux_rules.house_rules import HouseRules, row_key
from crux_rules.reading.npcs.known import known
from crux_rules.reading.talents import write_talents


def plunder(npc: Npc, house: HouseRules) -> list[Block]:
    """Nothing, unless the description names a creature that carries any."""
    creature = known(house).creature(npc.description)
    if not (creature and creature.rating):
        return []
    key = row_key(creature.name)
    source = house_source(house, f"creatures.{key}", otherwise=rule("gm-tools/plunder/#creatures"))
    inputs = {"creature": key, "group": str(npc.count)}
    return [
        Working([Line(f"Plunder Rating, {creature.name}", str(creature.rating), source)]),
        Actions([Link("Its plunder", "plunder", inputs)]),
    ]


def offers(ladder: Ladder, attack: dict[str, str]) -> Offers:
    """Skills and characteristics go by their link keys, as a character's do."""
    npc, skills = ladder.npc, ladder.usable_ratings
    numbers = {**skills, **npc.statistics, "ap": npc.ap, "hp": npc.hp}
    facts = attack | {
        row_key(name).replace("-", "_"): str(number) for name, number in numbers.items()
    }
    facts["skills"] = write_skills(skills)
    facts["talents"] = write_talents(npc.talents)
    if not {"shaping", "pow", "int"} <= facts.keys():
        return {"npc": facts}
    maker = {name: facts[name] for name in ("shaping", "pow", "int")}
    maker |= {
        "enchanter": str(int(npc.has_talent(ENCHANTER))),
        "talents": casting_fact(npc.talents),
        "cells": ", ".join(map(str, npc.cells)),
    }
    return {"npc": facts, "maker": maker}
