"""Builds a character, and improves one."""

from calculators.crux.character import building, fields, methods, working
from calculators.crux.character.card import CELL_RULE, card, summary, weapon_lines
from calculators.crux.character.presets import EXAMPLE, PRESETS
from calculators.crux.character.spending import spending
from calculators.crux.common import breach_notes, legal_line
from calculators.crux.fighting import attack_facts
from calculators.crux.skill_list import write_skills
from calculators.crux.talents import casting_fact, leader_facts
from calculators.kit.answer import Answer, Line, Note, Source, Working, rule
from calculators.kit.answer.house_rules import house_source
from calculators.kit.calculator import Calculator
from calculators.kit.fields import Inputs
from calculators.kit.formats import counted
from calculators.kit.saved import Offers
from crux_rules.crux.adventuring.belongings import BELONGINGS
from crux_rules.crux.adventuring.care import CARE_TRACKERS
from crux_rules.crux.characters.buying import Buyer
from crux_rules.crux.characters.epic import CREATION_CAP, CREATION_POINTS, SKILL_CAP, STARTING_IP
from crux_rules.crux.characters.fighting import character_fighter
from crux_rules.crux.characters.talents import ENCHANTER, TACTICIAN, has
from crux_rules.crux.characters.training import Training
from crux_rules.crux.combat.lasting import lasting_trackers
from crux_rules.reading.talents import write_talents

BREACH_SOURCES = {
    "overspent": methods.START_RULE,
    "under-minimum": methods.START_RULE,
    "over-cap": methods.START_RULE,
    "over-maximum": rule("gm-tools/fantasy-races/#racial-maxima"),
    "pool": working.SKILL_RULE,
    "skill-cap": working.SKILL_RULE,
    "skill-ceiling": working.SKILL_RULE,
    "not-a-shaper": working.SKILL_RULE,
    "specialty": CELL_RULE,
    "talent": working.TALENT_RULE,
    "raise": working.IMPROVEMENT_RULE,
    "too-few-ip": working.TRADE_RULE,
    "traded-ip": working.TRADE_RULE,
}


def _breach_sources(inputs: Inputs) -> dict[str, Source]:
    """A limit that a house rule sets leads to that rule, and not to the book's."""
    race = f"races.{inputs[fields.RACE]}"
    paths = {
        "overspent": (CREATION_POINTS.name, f"{race}.start"),
        "over-cap": (CREATION_CAP.name,),
        "over-maximum": (f"{race}.maxima",),
        "skill-cap": (SKILL_CAP.name,),
        "too-few-ip": (STARTING_IP.name, f"{race}.abilities"),
    }
    return {
        code: house_source(inputs.house, *paths.get(code, ())) or source
        for code, source in BREACH_SOURCES.items()
    }


def solve(inputs: Inputs) -> Answer:
    race, epic = building.race_from(inputs), building.epic_from(inputs)
    method, name = building.method_from(inputs), inputs[fields.NAME]
    if method.scores is None:
        to_do = [Line("Not finished", method.status)]
        headline = f"{race.name}: {method.status}"
        return Answer(headline, method.blocks, name or race.name, to_do, action=method.action)
    training, armour = building.training_from(inputs, method.scores), building.armour_from(inputs)
    character, buyer = training.character, Buyer(training)
    breaches = [*method.breaches, *buyer.breaches()]

    kind = f"{'Epic ' * epic.in_play}{race.name}{' Shaper' * training.shaper}"
    if breaches:
        remark = f"{counted(len(breaches), 'rule')} broken"
    elif training.unspent:
        remark = f"HP {character.hp}, {counted(training.unspent, 'skill point')} to go"
    else:
        remark = f"HP {character.hp}"
    fighter = character_fighter(name, training, inputs[fields.WEAPONS].weapons)
    doubts = inputs[fields.WEAPONS].doubts
    weapons = weapon_lines(fighter, inputs.house)
    sheet = card(f"{name}, {kind}" if name else kind, training, armour, weapons, breaches)
    return Answer(
        headline=f"{kind}: {method.status}, {remark}",
        blocks=[
            *breach_notes(breaches, _breach_sources(inputs)),
            *(Note(doubt, kind="warning") for doubt in doubts),
            *method.blocks,
            spending(inputs, buyer),
            sheet,
            working.skill_points(training),
            working.improvement_points(training, inputs[fields.AWARDED_IP]),
            working.attributes(
                training, armour, inputs[fields.CRAFTED] and not inputs.given(fields.ARMOUR_ENC)
            ),
            Working([legal_line(breaches)]),
        ],
        name=name or kind,
        summary=summary(training, weapons, breaches),
        trackers=[*lasting_trackers(fighter), *BELONGINGS, *CARE_TRACKERS],
        action=method.action,
        blanks={field.name: race.start[each] for each, field in fields.SCORES.items()}
        | {fields.ARMOUR_ENC.name: building.worn_enc(inputs, method.scores)},
        cautions={fields.WEAPONS.name: " ".join(doubts)},
        offers=_offers(training, attack_facts(fighter, inputs.house)),
    )


def _offers(training: Training, attack: dict[str, str]) -> Offers:
    """Skills and characteristics go by their link keys, such as close_combat and dex."""
    scores = training.character.scores
    facts = attack | {each.name.lower(): str(score) for each, score in scores.items()}
    usable = [each for each in training.usable_skills if each in fields.POINTS]
    facts |= {fields.skill_key(skill): str(training.rating(skill)) for skill in usable}
    own = {skill.name: training.rating(skill) for skill in usable if skill.scope != "other"}
    own["Craft"] = max(
        training.rating(each) for each in training.usable_skills if each.name == "Craft"
    )
    facts |= {"skills": write_skills(own), "talents": write_talents(training.all_talents)}
    lores = {training.label(each).lower(): training.rating(each) for each in training.usable_skills}
    tactics = lores.get(TACTICIAN.skills[0].lower(), lores["lore (other)"])
    facts |= leader_facts(training.all_talents, tactics, own)
    if not training.shaper:
        return {"character": facts}
    maker = {name: facts[name] for name in ("shaping", "pow", "int")} | {
        "enchanter": fields.ENCHANTER.write(has(training.talents, ENCHANTER)),
        "talents": casting_fact(training.talents),
        "cells": ", ".join(map(str, training.cells)),
    }
    return {"character": facts, "maker": maker}


CALCULATOR = Calculator(
    name="character", groups=fields.GROUPS, solve=solve, example=EXAMPLE, presets=PRESETS
)
