"""Lays out an attack's odds, and compares the defences."""

from collections.abc import Mapping

from calculators.crux.attack.fields import signed
from calculators.crux.common import skill_text
from calculators.kit.answer import (
    Bar,
    Bars,
    Figure,
    Line,
    Note,
    Section,
    Source,
    Table,
    Tone,
    Working,
    chance,
    rule,
    ruling,
)
from calculators.kit.formats import decimal, percent
from crux_rules.crux.characters.fighting import better_defence
from crux_rules.crux.characters.talents import Talent
from crux_rules.crux.combat.attacks import AttackOdds, Defence, Guard, Hit, Strike, blocked_by_parry
from crux_rules.crux.combat.fighters import Fighter
from crux_rules.crux.combat.swings import EFFECTS
from crux_rules.crux.combat.weapons import NO_DICE

DEFENCE_RULE = rule("basics/combat/#defence")
SIZE_RULE = rule("basics/combat/#parry-size")
DAMAGE_RULE = rule("basics/combat/#damage")
CRITICAL_RULE = rule("basics/combat/#critical-hits")
WOUND_RULE = rule("basics/combat/#wounds")
RANGED_RULE = rule("basics/combat/#ranged")

_TONES: dict[Hit, Tone] = {
    Hit.CRITICAL: "best",
    Hit.ORDINARY: "good",
    Hit.PARRIED: "plain",
    Hit.STOPPED: "bad",
    Hit.MISS: "worst",
}


def key_lines(odds: AttackOdds, target: Fighter) -> list[Line]:
    drops = chance("drops", odds.at_least(target.hp)) if target.hp else "Down already"
    return [
        Line("Hurts", chance("hurts", odds.at_least(1))),
        Line("Major Wound", chance("major_wound", odds.at_least(target.mwl))),
        Line("Drops", drops),
        Line("Mean damage", Figure("mean_damage", odds.mean, decimal(odds.mean, 2))),
    ]


def defence_text(guard: Guard) -> str:
    if guard.test is None:
        return guard.defence.value
    size = f"{guard.size.label} " * (guard.defence is Defence.PARRY)
    return f"{size}{guard.defence.value} {skill_text(guard.test)}"


def comparison(
    guards: Mapping[Defence, Guard],
    odds: Mapping[Defence, AttackOdds],
    target: Fighter,
    action: Talent | None,
) -> Section:
    title = "Which defence is better?"
    if len(guards) == 1:
        return Section(title, [Note("Give the target's skill to compare a Dodge with a Parry.")])
    if Defence.PARRY not in guards:
        return Section(title, [Note("With no shield, a Dodge is the only defence.")])
    if action in EFFECTS:
        works = [[defence_text(guards[key]), percent(each.effect)] for key, each in odds.items()]
        return Section(title, [Table(["Defence", f"{action.name} works"], works)])
    rows = [
        [
            defence_text(guards[defence]),
            percent(each.at_least(1)),
            percent(each.at_least(target.mwl)),
            decimal(each.mean, 2),
        ]
        for defence, each in odds.items()
    ]
    best = better_defence(odds)
    key, label = (best.name.lower(), best.value) if best else ("neither", "Neither")
    verdict = Line("Lets less damage through", Figure("better_defence", key, label))
    head = ["Defence", "Hurt", "Major Wound", "Mean damage"]
    return Section(title, [Working([verdict]), Table(head, rows)])


def working(
    strike: Strike, guard: Guard, odds: AttackOdds, target: Fighter, weapon: Source | None
) -> Section:
    """`weapon` is the rule that gives its damage."""
    hits = [Bar(hit.value, odds.hits[hit], tone=_TONES[hit]) for hit in _TONES if odds.hits[hit]]
    lines = [Line(f"{strike.size.label} weapon", str(strike.damage), weapon)]
    if strike.modifier != NO_DICE:
        lines.append(Line("Damage Modifier", signed(strike.modifier), DAMAGE_RULE))
    if strike.extra != NO_DICE:
        lines.append(Line("Talents, on an ordinary hit", signed(strike.extra), DAMAGE_RULE))
    if guard.defence is Defence.PARRY:
        halves = blocked_by_parry(2, strike.size, guard.size)
        blocks = ("none of it", "half", "all of it")[halves]
        lines.append(Line(f"A winning {guard.size.label} Parry blocks", blocks, SIZE_RULE))
    lines.append(Line("Protection", f"{guard.protection(Hit.ORDINARY)} AP", DAMAGE_RULE))
    if strike.counts_as(Hit.CRITICAL) is Hit.CRITICAL:
        lines.append(
            Line("A critical hit, past armour", str(strike.critical_damage), CRITICAL_RULE)
        )
    if guard.ward:
        lines.append(Line("A Ward still takes off", str(guard.ward), ruling("critical-armour")))
    if target.reserve:
        lines.append(Line("A reserve takes the first", str(target.reserve), DAMAGE_RULE))
    lines.append(Line("A Major Wound takes", f"{target.mwl} HP", WOUND_RULE))
    return Section("How it falls", [Bars(hits), Working(lines)], "folded")
