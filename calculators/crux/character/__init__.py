"""Builds a new character."""

from calculators.crux.character import fields, methods, working
from calculators.crux.character.card import card, summary
from calculators.crux.character.presets import EXAMPLE, PRESETS
from calculators.kit.answer import Answer, Tracker, Working, rule, ruling
from calculators.kit.calculator import Calculator
from calculators.kit.crux_parts import breach_notes, hp_tracker, legal_line
from calculators.kit.fields import Inputs
from calculators.kit.formats import counted
from crux_rules.crux.characters.armour import ARMOURS
from crux_rules.crux.characters.attributes import Character
from crux_rules.crux.characters.epic import Epic
from crux_rules.crux.characters.races import RACES, SIZ, Race, Scores
from crux_rules.crux.characters.skills import Training

BREACH_SOURCES = {
    "overspent": methods.START_RULE,
    "under-minimum": methods.START_RULE,
    "over-cap": methods.START_RULE,
    "over-maximum": rule("gm-tools/fantasy-races/#racial-maxima"),
    "pool": working.SKILL_RULE,
    "skill-cap": working.SKILL_RULE,
    "skill-ceiling": working.SKILL_RULE,
    "not-a-shaper": ruling("shaping-points"),
    "too-few-ip": working.TRADE_RULE,
}


def solve(inputs: Inputs) -> Answer:
    race = RACES[inputs[fields.RACE]]
    epic = Epic(
        hp=inputs[fields.EPIC_HP],
        characteristics=inputs[fields.EPIC_CHARACTERISTICS],
        skills=inputs[fields.EPIC_SKILLS],
        ip=inputs[fields.EPIC_IP],
    )
    if fields.is_rolled(inputs):
        method = methods.rolled(inputs, race)
    else:
        method = methods.point_buy(inputs, race, epic)
    character = _character(inputs, race, method.scores, epic)
    training = Training(
        character,
        {skill: inputs[field] for skill, field in fields.POINTS.items() if inputs[field]},
        {pool: inputs[field] for pool, field in fields.TRADES.items()},
        inputs[fields.SHAPER],
    )
    breaches = [*method.breaches, *training.breaches()]

    kind = f"{'Epic ' * (epic != Epic())}{race.name}{' Shaper' * training.shaper}"
    name = inputs[fields.NAME]
    if breaches:
        remark = f"{counted(len(breaches), 'rule')} broken"
    elif training.unspent:
        remark = f"HP {character.hp}, {counted(training.unspent, 'skill point')} to go"
    else:
        remark = f"HP {character.hp}"
    steps = [method.section, working.skill_points(training)]
    sheet = card(f"{name}, {kind}" if name else kind, training, inputs.get(fields.ARMOUR))
    is_finished = not (breaches or training.unspent)
    return Answer(
        headline=f"{kind}: {method.status}, {remark}",
        blocks=[
            *breach_notes(breaches, BREACH_SOURCES),
            *([sheet, *steps] if is_finished else [*steps, sheet]),
            Working([legal_line(breaches)]),
            working.improvement_points(training),
            working.attributes(character),
        ],
        name=name or kind,
        summary=summary(training),
        trackers=[
            hp_tracker(character.hp, character.hp),
            Tracker("pp", "PP", character.pp, 0, character.pp),
        ],
        action=method.action,
        blanks={field.name: race.start[each] for each, field in fields.SCORES.items()},
    )


def _character(inputs: Inputs, race: Race, scores: Scores, epic: Epic) -> Character:
    worn = ARMOURS.get(inputs.get(fields.ARMOUR) or "")
    enc = inputs.get(fields.ARMOUR_ENC)
    if enc is None:
        enc = worn.enc_for(scores[SIZ]) if worn else 0
    return Character(race, scores, epic, worn.ap if worn else 0, enc)


CALCULATOR = Calculator(
    name="character", groups=fields.GROUPS, solve=solve, example=EXAMPLE, presets=PRESETS
)
