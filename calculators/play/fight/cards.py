"""Saved characters and NPCs as fighters, and what a fight sends back to their cards."""

from collections.abc import Mapping
from dataclasses import replace

from calculators.catalogue import load
from calculators.crux.character.building import training_from
from calculators.crux.character.fields import NAME, WEAPONS
from calculators.crux.npc.fields import ADJUSTED, LINE
from calculators.kit.answer import Answer
from calculators.kit.fields import Inputs
from calculators.play.fight.dialog import SavedCard
from crux_rules.crux.characters.fighting import character_fighter
from crux_rules.crux.characters.races import Characteristic
from crux_rules.crux.combat.fight import Fight
from crux_rules.crux.combat.fighters import LONGEST_NAME, Fighter
from crux_rules.crux.combat.minor_npcs import npc_fighter, one_of
from crux_rules.errors import RulesError
from crux_rules.house_rules import HouseRules
from crux_rules.reading.text import single_spaced

TRACKERS = {"hp": "HP", "wounded": "Wounded", "hero_points": "Hero Points", "count": "Standing"}


def fighters_from(card: SavedCard, house: HouseRules) -> list[Fighter]:
    """A card's trackers are those of its first NPC. Any others on its line come unhurt."""
    outcome = load(card["calculator"], house).evaluate(card["inputs"])
    if outcome.answer is None:
        raise RulesError(f"Mend the card of {card['name']} first. {outcome.problems[0].message}")
    name, tracked = single_spaced(card["name"])[:LONGEST_NAME], card["tracked"]
    others: list[Fighter] = []
    if card["calculator"] == "character":
        fighter, count = _character(outcome.inputs, outcome.answer), 1
    else:
        npc, *more = outcome.inputs[LINE]
        fighter = npc_fighter(npc, ADJUSTED.for_npc(outcome.inputs, npc)[0], house)
        count = tracked.get("count", npc.count)
        name = "" if more or not name else one_of(name) if npc.count > 1 else name
        others = [one for each in more for one in [npc_fighter(each, house=house)] * each.count]
    fighter = replace(
        fighter,
        name=name or fighter.name,
        card=card["id"],
        lost=max(0, fighter.max_hp - tracked.get("hp", fighter.hp)),
        wounded=bool(tracked.get("wounded", fighter.wounded)),
        hero_points=tracked.get("hero_points", fighter.hero_points),
    )
    return [*[fighter] * count, *others]


def _character(inputs: Inputs, answer: Answer) -> Fighter:
    facts = answer.offers.get("character")
    if not facts:
        raise RulesError(f"Finish rolling the characteristics of {answer.name} first.")
    scores = {each: int(facts[each.name.lower()]) for each in Characteristic}
    return character_fighter(inputs[NAME], training_from(inputs, scores), inputs[WEAPONS])


def returned(fight: Fight, cards: Mapping[str, Mapping[str, int]]) -> dict[str, dict[str, int]]:
    """Each tracker that the fight has moved from where `cards` has it, by card."""
    changes = {}
    for card, tracked in cards.items():
        own = [each for each in (*fight.departed, *fight.fighters) if each.card == card]
        if "count" in tracked and own:
            now = {"count": sum(each.is_up for each in own)}
        elif len(own) == 1:
            now = {
                "hp": own[0].hp,
                "wounded": int(own[0].wounded),
                "hero_points": own[0].hero_points,
            }
        else:
            continue
        if moved := {
            name: value for name, value in now.items() if tracked.get(name, value) != value
        }:
            changes[card] = moved
    return changes
