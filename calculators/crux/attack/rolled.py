"""Resolves one attack, a roll at a time."""

from typing import NamedTuple

from calculators.crux.attack.odds import (
    CRITICAL_RULE,
    DAMAGE_RULE,
    DEFENCE_RULE,
    SIZE_RULE,
    WOUND_RULE,
)
from calculators.crux.common import result_text, roll_test
from calculators.crux.talents import talent_rule
from calculators.kit.answer import Figure, Line, whole
from calculators.kit.rolls.rolling import Rolling
from crux_rules.crux.characters.talents import SUBDUE
from crux_rules.crux.combat.attacks import Blow, Guard, Hit, blow, hit_rolled, rolls_damage
from crux_rules.crux.combat.fighters import Fighter
from crux_rules.crux.combat.swings import EFFECTS, Swing
from crux_rules.crux.combat.wounds import hurt
from crux_rules.dice import DiceRoll


class Resolved(NamedTuple):
    """The steps so far. `verdict` is empty until the last roll has been made."""

    steps: list[Line]
    verdict: str = ""


def resolve(rolling: Rolling, swing: Swing, guard: Guard, target: Fighter) -> Resolved:
    strike = swing.strike
    attack, reaction = roll_test(rolling, "attack", "The attack:", strike.test), None
    if attack is None:
        return Resolved([])
    steps = [Line("Attack", result_text(attack))]
    if attack.succeeded and guard.test:
        reaction = roll_test(rolling, "defence", f"The {guard.defence.value}:", guard.test)
        if reaction is None:
            return Resolved(steps)
        steps.append(Line(guard.defence.value, result_text(reaction)))
    hit = hit_rolled(attack, guard.defence, reaction)
    steps.append(Line("Outcome", Figure("hit", hit.name.lower(), hit.value), DEFENCE_RULE))
    total = 0
    if rolls_damage(hit, strike, guard):
        dice = strike.dice
        rolled = rolling.total("damage", "Damage", dice) if dice.pools else DiceRoll(dice, ())
        if rolled is None:
            return Resolved(steps)
        total = rolled.total
        steps.append(Line("Damage", str(rolled) if rolled.faces else str(total), DAMAGE_RULE))
    elif strike.counts_as(hit) is Hit.CRITICAL:
        steps.append(Line("Top damage, past armour", str(strike.critical_damage), CRITICAL_RULE))
    dealt = blow(hit, strike, guard, total)
    if swing.action and dealt.takes_effect:
        effect = f"the target {EFFECTS[swing.action]}"
        steps.append(Line(swing.action.name, effect, talent_rule(swing.action)))
        steps.append(Line("HP lost", whole("hp_lost", 0), total=True))
        return Resolved(steps, f"{swing.action.name}: {effect}")
    if strike.subdues_at and dealt.damage:
        steps.append(
            Line("No knockout, so the weapon's least", str(dealt.damage), talent_rule(SUBDUE))
        )
    if hit is Hit.PARRIED:
        sizes = f"{guard.size.label} Parry against {strike.size.label}"
        blocked = f"−{dealt.blocked}" if rolls_damage(hit, strike, guard) else "blocks it all"
        steps.append(Line(sizes, blocked, SIZE_RULE))
    if dealt.absorbed:
        steps.append(Line("Protection", f"−{dealt.absorbed}", DAMAGE_RULE))
    return _with_wounds(steps, dealt, target)


def _with_wounds(steps: list[Line], dealt: Blow, before: Fighter) -> Resolved:
    if soaked := min(dealt.harm, before.reserve):
        steps.append(Line("Vitality reserve", f"−{soaked}", DAMAGE_RULE))
    lost = dealt.harm - soaked
    steps.append(Line("HP lost", whole("hp_lost", lost), total=True))
    if not lost:
        return Resolved(steps, f"{dealt.hit.value}: no damage")
    target = hurt(before, dealt.harm)
    state = ", ".join([f"{target.hp} HP", *target.conditions])
    steps.append(Line(f"From {before.hp} HP", state, WOUND_RULE))
    effect = ", and drops" if before.hp and not target.hp else ", a Major Wound" * target.wounded
    return Resolved(steps, f"{dealt.hit.value}: {lost} HP lost{effect}")
