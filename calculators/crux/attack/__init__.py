"""The exact odds of one attack against no defence, a Dodge or a Parry, and a roller for it."""

from calculators.crux.attack import fields
from calculators.crux.attack.odds import RANGED_RULE, comparison, defence_text, key_lines, working
from calculators.crux.attack.rolled import resolve
from calculators.crux.common import skill_text
from calculators.crux.talents import counted_lines, reminders, talent_rule
from calculators.kit.answer import Answer, Block, Line, Note, Section, Tiles, Working, chance, rule
from calculators.kit.answer.house_rules import house_notes, house_source
from calculators.kit.calculator import Calculator, preset
from calculators.kit.fields import Inputs
from calculators.kit.formats import percent
from calculators.kit.rolls.rolling import Rolling
from crux_rules.crux.characters.talents import DEFENSIVE_STANCE, STANCE_AP
from crux_rules.crux.combat.attacks import Defence, Guard, attack_odds
from crux_rules.crux.combat.swings import EFFECTS, Swing, dice_by_talent
from crux_rules.crux.combat.weapons import Use

ROLL_TITLE = "The roll"
_RANGED = {
    Use.THROWN: "A Dodge or a weapon's Parry is at -1P against a throw, which is counted here.",
    Use.MISSILE: "Only a shield parries a missile. That and a Dodge are at -1P, counted here.",
}


def solve(inputs: Inputs) -> Answer:
    weapon, target = fields.weapon_of(inputs), fields.target_of(inputs)
    swing, guards, chosen = (
        fields.swing_of(inputs),
        fields.guards_of(inputs),
        fields.defence_of(inputs),
    )
    strike = swing.strike
    all_odds = {
        defence: attack_odds(strike, each).past_reserve(target.reserve)
        for defence, each in guards.items()
    }
    guard, odds = guards[chosen], all_odds[chosen]
    rolling = Rolling(fields.ROLLS, inputs, ROLL_TITLE)
    steps, verdict = resolve(rolling, swing, guard, target)

    path = f"weapons.{inputs.get(fields.WEAPON)}"
    table = rule(f"basics/weapons/#{'ranged' if weapon.use.is_ranged else 'close'}")
    source = house_source(
        inputs.house, path, otherwise=table if inputs.given(fields.WEAPON) else None
    )
    notes: list[Block] = [*house_notes(inputs.house, f"{weapon.name} follows a house rule.", path)]
    if weapon.use.is_ranged and len(guards) > 1:
        notes.append(Note(_RANGED[weapon.use], RANGED_RULE))
    if fields.is_too_weak(inputs):
        notes.append(
            Note(f"STR or DEX is too low for the {weapon.name}: -1P, counted here.", table)
        )
    if Defence.PARRY in guards and fields.is_too_weak_to_parry(inputs):
        notes.append(Note("The target's STR or DEX is too low: -1P on a Parry, counted here."))
    if guard.immune:
        notes.append(
            Note(
                "The target is immune. For silver or fire, untick that under Talents and abilities."
            )
        )
    notes += _talents(inputs, swing, guard)
    lines, outcome = key_lines(odds, target), f"Hurts {percent(odds.at_least(1))}"
    if swing.action in EFFECTS:
        lines.insert(0, Line(f"{swing.action.name} works", chance("takes_effect", odds.effect)))
        outcome = f"{swing.action.name} works {percent(odds.effect)}"
    name = f"{weapon.name} at {skill_text(strike.test)}"
    against = defence_text(guard) if guard.test else "no defence"
    return Answer(
        headline=verdict or f"{outcome} of the time against {against}",
        blocks=[
            Tiles(lines),
            *notes,
            *(
                []
                if inputs[fields.UNAWARE]
                else [comparison(guards, all_odds, target, swing.action)]
            ),
            working(strike, guard, odds, target, source),
            Section(ROLL_TITLE, [rolling.pad(), *([Working(steps)] if steps else [])]),
        ],
        name=name,
        summary=lines,
        action=rolling.action(),
        blanks={fields.HP_LEFT.name: target.max_hp}
        | ({fields.OTHER_SKILL.name: guard.test.skill} if guard.test else {}),
    )


def _talents(inputs: Inputs, swing: Swing, guard: Guard) -> list[Block]:
    theirs = {DEFENSIVE_STANCE: f"+{STANCE_AP} AP"} if fields.is_braced(inputs) else {}
    if guard.test:
        theirs |= dice_by_talent(fields.defence_dice(inputs, guard.defence, guard.test.skill))
    lines = counted_lines(swing.counted) + counted_lines(theirs, "The target's ")
    notes = reminders(swing.reminders)
    if (action := swing.action) in EFFECTS:
        notes.insert(0, Note(f"If it works, the target {EFFECTS[action]}.", talent_rule(action)))
    blocks: list[Block] = [*([Working(lines)] if lines else []), *notes]
    return [Section("Talents", blocks)] if blocks else []


CALCULATOR = Calculator(
    name="attack",
    groups=fields.GROUPS,
    solve=solve,
    slots=fields.SLOTS,
    example={"skill": "60", "damage": "1D8", "defence": "parry", "vs_skill": "50", "ap": "2"},
    presets={
        "Great axe": preset("""
            skill=65 weapon=great-axe damage_modifier=+1D4
            defence=parry vs_skill=60 other_skill=40 ap=2 hp=13
        """),
        "Longbow": {"skill": "55", "weapon": "longbow", "defence": "dodge", "vs_skill": "40"},
        "Ambush": {"skill": "50", "dice": "1", "weapon": "dagger", "ap": "5"},
    },
)
