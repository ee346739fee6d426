"""Prices a spell or an enchanted item, and checks that its maker can make it."""

from collections.abc import Iterator, Sequence

from calculators.crux.common import breach_notes, dice_figure, legal_line, skill_text
from calculators.crux.enchantment import fields, headroom, making, pricing
from calculators.crux.enchantment.fields import enchantment_from, inputs_for
from calculators.crux.enchantment.presets import AMULET, PRESETS
from calculators.kit.answer import (
    Answer,
    Block,
    Copyable,
    Figure,
    Line,
    Note,
    Section,
    Tiles,
    Working,
    chance,
    rule,
    ruling,
    whole,
)
from calculators.kit.calculator import Calculator
from calculators.kit.fields import Inputs
from calculators.kit.formats import counted, d100
from calculators.kit.rolls.rolling import Rolling
from crux_rules.crux.magic.dials import PERMANENT
from crux_rules.crux.magic.enchantments import Enchantment, Kind
from crux_rules.crux.magic.item_shorthand import effect_parts, write_shorthand
from crux_rules.crux.magic.makers import Attempt
from crux_rules.crux.magic.ongoing import DISPELLED
from crux_rules.crux.skill_tests.d100 import Result
from crux_rules.errors import Breach
from crux_rules.history import Tracker

__all__ = ["BREACH_SOURCES", "CALCULATOR", "enchantment_from", "inputs_for"]

BREACH_SOURCES = {
    "adjustment": pricing.ADJUSTMENT_RULE,
    "effect": pricing.EFFECT_RULE,
    "continuous": pricing.ITEM_LIMITS_RULE,
    "lasting": rule("gm-tools/enchanted-items/#making"),
    "charges": ruling("many-charges"),
    "expertise": making.EXPERTISE_RULE,
    "capacity": making.ENCHANTER_RULE,
    "limit": making.LIMITS_RULE,
    "cost": making.CASTING_RULE,
    "cell": rule("basics/shaping/#learning-cells"),
}
ROLL_TITLE = "The roll"
SHORTHAND_KEY = Note(
    "The shorthand pastes into an NPC's line. I is Intensity, R Range, D Duration and M Magnitude."
)
NO_ROLL = Note("It cannot be rolled until it is within the rules.")


def solve(inputs: Inputs) -> Answer:
    item = enchantment_from(inputs)
    skill, ledger = fields.skill_from(inputs, item), fields.ledger_from(inputs, item)
    by_choice = fields.is_ritual_by_choice(inputs)
    breaches = ledger.refusals(item, by_choice)
    attempt = Attempt(
        item,
        skill,
        inputs[fields.DICE] + fields.HINDERED.dice(inputs),
        by_choice,
        enchanter=ledger.maker.enchanter,
        talents=fields.talents_from(inputs),
        hampered=fields.is_hampered(inputs),
    )

    rolling = Rolling(fields.ROLLS, inputs, ROLL_TITLE)
    result = None
    roll: Block = NO_ROLL
    if not breaches:
        result, results = making.roll(rolling, attempt, inputs[fields.MAKER], ledger.maximum_pp)
        roll = Section(ROLL_TITLE, [rolling.pad(), *results])
    room = headroom.measure(inputs)
    shorthand = write_shorthand(item, inputs[fields.WORDS])
    blocks: list[Block] = [
        *(breach_notes(breaches, BREACH_SOURCES) or making.pledges(item, ledger)),
        Tiles([*_tiles(attempt), headroom.tile(room), legal_line(breaches)]),
        Working([pricing.grade_line(item)]),
        *_assumptions(inputs, attempt),
        *pricing.warnings(item),
        headroom.section(inputs, room),
        roll,
        Copyable("Shorthand", f"{inputs[fields.CALLED]} {shorthand}".strip()),
        Section("Magnitude", [pricing.magnitude_working(item), SHORTHAND_KEY], "folded"),
        Section("In use", list(pricing.in_use(item, inputs.given(fields.EFFECT))), "folded"),
        Section("The Shaping test", list(making.shaping_test(attempt)), "folded"),
        Section("What the maker commits", making.commitment(item, ledger), "folded"),
        *_ending_sections(item, inputs.get(fields.SHAPING)),
    ]
    stored = {"roll": str(result.roll)} if result and result.succeeded else {}
    charges = Tracker("charges", "Charges", item.charges, 0, item.charges, [(0, "Spent")])
    return Answer(
        headline=_headline(attempt, breaches),
        blocks=blocks,
        name=inputs[fields.CALLED] or _name(item),
        summary=_summary(attempt, inputs[fields.WORDS], result, breaches),
        trackers=[charges] if item.kind.has_charges else [DISPELLED] * item.kind.lasting,
        action=None if breaches else rolling.action(),
        blanks={fields.SHAPING.name: skill},
        offers={"item": stored} if item.lingers else {},
    )


def _headline(attempt: Attempt, breaches: Sequence[Breach]) -> str:
    item, hours = attempt.item, attempt.casting.hours
    graded = f"{item.grade.value} item" if item.grade else "item"
    what = "spell" if item.kind is Kind.SPELL else graded
    if breaches:
        return f"Magnitude {item.magnitude} {what}: breaks {counted(len(breaches), 'rule')}"
    if attempt.casting.is_trick:
        return "Magnitude 0 Trick: free, and automatic when calm"
    ritual = f"{hours}-hour {'mythic ' * item.shaping.mythic}ritual"
    return f"Magnitude {item.magnitude} {what}: {ritual if hours else skill_text(attempt.test)}"


def _name(item: Enchantment) -> str:
    cells = " + ".join(filter(None, map(str, item.shaping.cells)))
    noun = "spell" if item.kind is Kind.SPELL else f"{item.kind.value.lower()} item"
    return f"{cells} {noun}" if cells else noun.capitalize()


def _tiles(attempt: Attempt) -> Iterator[Line]:
    item, hours, test = attempt.item, attempt.casting.hours, attempt.test
    least = item.least_expertise.name if item.least_expertise else "nobody"
    mythic = item.shaping.mythic
    yield Line("Magnitude", whole("magnitude", item.magnitude))
    yield Line("Ritual", Figure("ritual_hours", hours, counted(hours, "hour") if hours else "none"))
    yield Line("Least expertise", Figure("expertise", least.lower(), least))
    yield Line("Mythic price", Figure("mythic", mythic, "Yes" if mythic else "No"))
    yield Line("Test dice", dice_figure("dice", test.dice))
    yield Line("Success", chance("success", test.chance()))
    if item.kind is not Kind.SPELL:
        yield Line("Bearer pays", Figure("bearer_pp", item.bearer_pp, pricing.bearer_text(item)))


def _assumptions(inputs: Inputs, attempt: Attempt) -> Iterator[Note]:
    if not inputs.given(fields.SHAPING):
        why = "the least that can make it" if attempt.item.least_expertise else "the highest"
        yield Note(f"No Shaping was given, so this assumes {attempt.skill}%, {why}.")
    if inputs[fields.KIND] is not attempt.item.kind:
        yield Note("With one charge, it is a one-use item.", ruling("many-charges"))
    if attempt.item.kind is Kind.SPELL and attempt.item.shaping.duration == PERMANENT:
        active = "It stays active, on an anchor, and can be Dispelled."
        finished = "It is a finished change, which ties up nothing and cannot be Dispelled."
        yield Note(active if attempt.item.has_anchor else finished, ruling("permanent"))


def _ending_sections(item: Enchantment, skill: int | None) -> list[Section]:
    ending = list(pricing.ending(item, skill))
    if item.kind is not Kind.SPELL:
        lines = pricing.identifying(item) + ending
        return [Section("Identifying and ending it", [Working(lines)], "folded")]
    return [Section("Ending it", [Working(ending)], "folded")] if item.lingers else []


def _summary(
    attempt: Attempt, words: str, result: Result | None, breaches: Sequence[Breach]
) -> list[Line]:
    item = attempt.item
    lines = [
        Line("Magnitude", str(item.magnitude)),
        Line("Kind", item.kind.value),
        Line("Effect", "; ".join(effect_parts(item, words))),
        Line("Test", skill_text(attempt.test))
        if item.kind is Kind.SPELL
        else Line("Bearer pays", pricing.bearer_text(item)),
    ]
    if result:
        rolled = f"{d100(result.roll)}, {result.grade.label} at {result.test.skill}%"
        lines.append(Line("Shaping result", rolled))
    return [*lines, legal_line(breaches)] if breaches else lines


CALCULATOR = Calculator(
    "enchantment", fields.GROUPS, solve, example=AMULET, presets=PRESETS, slots=[fields.MAKER_SLOT]
)
