"""What gets through of a hit that has been rolled. Its only view is the answer card in search."""

from calculators.crux.attack.fields import AP, WARD, WEAPON
from calculators.crux.attack.phrases import ARMOUR, ARMOUR_WORDS, armour_points
from calculators.kit.answer import Answer, Line, whole
from calculators.kit.calculator import Calculator, Group
from calculators.kit.fields import Inputs, Number
from calculators.kit.phrases import Phrase, Side
from crux_rules.crux.characters.attributes import major_wound_level
from crux_rules.crux.combat.attacks import Guard, Hit
from crux_rules.crux.combat.fighters import MOST_HP
from crux_rules.crux.combat.weapons import MOST_DAMAGE

DAMAGE = Number("damage", "Damage", 0, MOST_DAMAGE, required=True)
HP = Number("hp", "Maximum HP", 1, MOST_HP)


def solve(inputs: Inputs) -> Answer:
    damage = inputs[DAMAGE]
    stopped = min(damage, Guard(ap=inputs[AP], ward=inputs[WARD]).protection(Hit.ORDINARY))
    harm = damage - stopped
    headline = f"{harm} gets through" if harm else "Nothing gets through"
    summary = [Line("Stopped", whole("stopped", stopped)), Line("HP lost", whole("hp_lost", harm))]
    if hp := inputs.get(HP):
        level = major_wound_level(hp)
        headline += ": a Major Wound" if harm >= level else ": no Major Wound"
        summary.append(Line("Major Wound Level", whole("mwl", level)))
    return Answer(headline, [], name="A hit", summary=summary)


CALCULATOR = Calculator("blow", [Group("The hit", [DAMAGE, AP, WARD, HP])], solve, {"damage": "7"})
PHRASES = [
    Phrase(
        "blow",
        "basics/combat/#damage",
        [
            Side(
                ["weapon", "damage"],
                dict.fromkeys(["dmg", "hit for", "points of damage"], "damage"),
                title="Ordinary hit",
            ),
            Side(["armour", "ap", "ward", "hp"], ARMOUR_WORDS, {"armour": "ap"}, title="Target"),
        ],
        needs=[["damage"], ["armour", "ap", "ward", "hp"]],
        cues=["hit", "gets through", "goes through", "through", "take", "major wound"],
        extra=[WEAPON, ARMOUR],
        complete=lambda inputs: [armour_points(inputs)],
    )
]
