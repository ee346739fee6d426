"""The step that spends skill points."""

from calculators.crux.character import fields
from calculators.kit.fields import Number
from calculators.kit.formats import counted
from calculators.play.dialog import Control, Dialog, Remark, named
from calculators.play.making import suggestions
from calculators.play.making.plan import Plan, ask_numbers, suggest
from crux_rules.crux.characters.skills import Pool, Skill


def skills(dialog: Dialog, plan: Plan) -> None:
    plan.set({fields.SHAPER: int(plan.concept.is_shaper)})
    blank = plan.training
    typed: dict[Skill, int] = {}
    boxes: dict[Skill, Control] = {}
    for pool in Pool:
        numbers = {
            each: Number(
                fields.POINTS[each].name, "", 0, suggestions.most_points(each, blank.start)
            )
            for each in blank.usable_skills
            if each.pool is pool
        }
        with dialog.folded(f"Points in {pool.value}"):
            own, shown = ask_numbers(dialog, numbers, "half")
            if pool is Pool.KNOWLEDGE:
                plan.set({fields.OWN_LORE: dialog.ask(fields.OWN_LORE, plan.concept.lore)})
        typed |= own
        boxes |= shown
    with dialog.folded("Trade points for IP"):
        for pool, count in (suggestions.trades(plan.concept, blank.start) or {}).items():
            trade = fields.TRADES[pool]
            chosen = dialog.choose(trade.name, trade.label, named(trade.options), count, "menu")
            plan.set({trade: chosen})

    points = suggestions.points(plan.concept, plan.training, typed)
    plan.set({fields.POINTS[skill]: count for skill, count in points.items()})
    training = plan.training
    for skill, box in boxes.items():
        suggest(box, points[skill])
        box.label = f"{skill.label}: {training.rating(skill)}%"
    for pool in Pool:
        left = training.left(pool)
        raised = [
            f"{training.label(s)} {training.rating(s)}%" for s in training.points if s.pool is pool
        ]
        spare = [f"{counted(left, 'point')} left"] * (left > 0)
        dialog.intro.append(Remark(f"{pool.value}: {', '.join(raised + spare)}."))
        if left < 0:
            dialog.problem = f"{pool.value} has {counted(-left, 'point')} too many."
    if training.ip_left < 0:
        dialog.problem = f"Shaping needs {-training.ip_left} more IP. Trade more points for them."
    text = "Change the points in any skill, and the others in its pool make room."
    dialog.remarks.append(Remark(text, "basics/characters/#skills"))
