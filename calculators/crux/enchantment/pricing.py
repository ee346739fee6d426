"""The parts of the answer that are about the magic itself, whoever makes it."""

from collections.abc import Iterator

from calculators.crux.enchantment import subjects
from calculators.kit.answer import Block, Figure, Line, Note, Source, Working, rule, ruling
from crux_rules.crux.magic.cells import Cell
from crux_rules.crux.magic.dials import DURATIONS, RANGES, REACHES
from crux_rules.crux.magic.enchantments import (
    BINDING_MAGNITUDE,
    SCRY_FOR_SECRETS,
    SCRY_FOR_USE,
    Enchantment,
    Kind,
    Route,
)
from crux_rules.crux.magic.item_shorthand import effect_text
from crux_rules.crux.magic.outcomes import Effect, Outcome, can_do
from crux_rules.crux.magic.shaping import Adjustment

MAGNITUDE_RULE = rule("basics/shaping/#magnitude")
ADJUSTMENT_RULE = rule("basics/shaping/#adjustments")
EFFECT_RULE = rule("basics/shaping/#effects")
ITEM_LIMITS_RULE = rule("gm-tools/enchanted-items/#limits")
KIND_RULE = rule("gm-tools/enchanted-items/#kinds")
USING_RULE = rule("gm-tools/enchanted-items/#using")


def warnings(item: Enchantment) -> Iterator[Note]:
    """What is doubtful, though it breaks no rule."""
    shaping = item.shaping
    if shaping.selective and not shaping.area:
        yield Note("Selective is of use only in an area.", ADJUSTMENT_RULE, "warning")
    if shaping.direct and shaping.cells[0].complete and not shaping.does(Effect.DAMAGE):
        yield Note("Direct Harm is of use only with damage.", ADJUSTMENT_RULE, "warning")
    if shaping.area and not shaping.reach:
        yield Note("Reach 0 has no radius. An area needs more.", MAGNITUDE_RULE, "warning")
    if not item.kind.lasting and shaping.duration and shaping.is_over_at_once:
        text = "Damage and healing happen once, so this Duration adds nothing but cost."
        yield Note(text, EFFECT_RULE, "warning")
    if item.grade is None:
        text = "It has too many effects to be a minor item, and too little Magnitude to be major."
        yield Note(text, ruling("minor-major"))
    if shaping.mythic:
        text = (
            "A dial at 5 makes the ritual mythic. Declare its lasting price: permanent POW, "
            "a unique treasure, an oath, a debt, a permanent change or a quest."
        )
        yield Note(text, rule("basics/shaping/#mythic"))


def magnitude_working(item: Enchantment) -> Working:
    terms = [Line(label, str(amount), source) for label, amount, source in _terms(item)]
    return Working([*terms, Line("Total", str(item.magnitude), total=True)])


def _terms(item: Enchantment) -> Iterator[tuple[str, int, Source]]:
    shaping = item.shaping
    for outcome in shaping.outcomes:
        yield f"Intensity, {outcome}", outcome.intensity, MAGNITUDE_RULE
    yield f"Range, {RANGES[shaping.range]}", shaping.range, MAGNITUDE_RULE
    if item.kind.lasting:
        work = f"Duration, {Route(shaping.duration).name.lower()} work"
        yield work, shaping.duration, ruling("lasting-duration")
    else:
        yield f"Duration, {DURATIONS[shaping.duration]}", shaping.duration, MAGNITUDE_RULE
    yield f"Reach, {REACHES[shaping.reach][shaping.area]}", shaping.reach, MAGNITUDE_RULE
    for each, amount in shaping.adjustments.items():
        always = each is Adjustment.DIRECT and shaping.always_direct
        yield each.value + ", always for Unmake·Spirit" * always, amount, ADJUSTMENT_RULE
    if shaping.wait is not None:
        yield f"Wait, {DURATIONS[shaping.wait]}", shaping.wait, ruling("trigger-wait")
    if item.kind is Kind.ONE_USE:
        yield "Binding", BINDING_MAGNITUDE, rule("gm-tools/enchanted-items/#one-use")


def grade_line(item: Enchantment) -> Line:
    graded = item.grade.value if item.grade else "neither"
    grade = Figure("grade", graded, graded)
    return Line("Grade", grade, rule("gm-tools/enchanted-items/#minor-and-major"))


def bearer_text(item: Enchantment) -> str:
    match item.kind:
        case Kind.CONTINUOUS:
            return f"{item.bearer_pp} max PP"
        case Kind.ACTIVATED:
            return f"{item.bearer_pp} PP a use"
    return "nothing"


def in_use(item: Enchantment, effect_stated: bool) -> Iterator[Block]:
    shaping = item.shaping
    yield Working(list(_use_lines(item, effect_stated)))
    if shaping.wait is not None and item.kind not in (Kind.SPELL, Kind.CONTINUOUS):
        text = "Activating it arms one use, which is spent even if the event never comes."
        yield Note(text, rule("gm-tools/enchanted-items/#triggers"))
    if shaping.does(Effect.HEALING):
        surgery = ", and counts as Surgery" * shaping.counts_as_surgery
        once = "A patient takes one magical healing between full rests."
        yield Note(f"It also ends Bleeding and Dying{surgery}. {once}", EFFECT_RULE)
    if shaping.physical_ap:
        text = "Ward AP does not add to armour. Use whichever is higher."
        yield Note(text, rule("basics/shaping/#wards"))


def _use_lines(item: Enchantment, effect_stated: bool) -> Iterator[Line]:
    shaping = item.shaping
    first = shaping.outcomes[0]
    yield Line("Effect", Figure("effect", effect_text(item), effect_text(item)), EFFECT_RULE)
    if first.intensity and first.effect is Effect.OTHER and not effect_stated:
        yield from _what_it_could_be(shaping.cells[0], first.intensity)
    if shaping.always_direct:
        yield Line("Damage comes off", "PP, not HP", EFFECT_RULE)
    yield from subjects.benchmarks(item)
    yield from subjects.defences(shaping)
    if item.kind is Kind.CONTINUOUS:
        yield Line("Works", "while worn or held", KIND_RULE)
        yield Line("Bearer commits", f"{bearer_text(item)}, until it is off", KIND_RULE)
    elif item.kind is not Kind.SPELL:
        cost = "a charge" if item.kind.has_charges else f"{item.bearer_pp} PP"
        yield Line("Each use takes", f"a Combat Action and {cost}", USING_RULE)
    if item.kind in (Kind.ACTIVATED, Kind.CHARGED):
        yield Line("One use lasts", "as the GM decides", ruling("lasting-duration"))
    tell = "hidden" if shaping.veiled else f"noticed within {item.tell_metres} m"
    yield Line("The Tell", tell, rule("basics/shaping/#tell"))


def _what_it_could_be(cell: Cell, intensity: int) -> list[Line]:
    """With its cell left open, an outcome has no one size. Show the sizes that it could have."""
    effects = (Effect.DAMAGE, Effect.HEALING, Effect.PHYSICAL_WARD, Effect.RESERVE)
    open_to = [effect for effect in effects if cell.technique is None and can_do(cell, effect)]
    return [Line("It could be", str(Outcome(intensity, each)), EFFECT_RULE) for each in open_to]


def identifying(item: Enchantment) -> list[Line]:
    cells = item.shaping.cells
    forms = dict.fromkeys(cell.form.value for cell in cells if cell.form)
    techniques = dict.fromkeys(cell.technique.value for cell in cells if cell.technique)
    scry = " or ".join(f"Scry·{form}" for form in forms) or "Scry"
    technique = " and ".join(techniques) or "its Technique"
    learnt = {
        "Sense Magic": f"that it is magical; {' and '.join(forms) or 'its Form'}",
        "Sense Magic, Critical": f"{technique}, Magnitude {item.magnitude}, anchored",
        f"{scry} at Intensity {SCRY_FOR_USE}": "what it does, and how",
        f"{scry} at Intensity {SCRY_FOR_SECRETS}": "hidden curse, limit or trigger",
    }
    source = rule("gm-tools/enchanted-items/#identifying")
    return [Line(how, what, source) for how, what in learnt.items()]


def ending(item: Enchantment, skill: int | None) -> Iterator[Line]:
    """`skill` is the maker's Shaping, if that is known."""
    against = item.against_dispel(skill)
    whose = "for an unknown maker" if skill is None else "the maker's Shaping"
    figure = Figure("dispel_against", against, f"{whose}, {against}%")
    dispel = rule("basics/shaping/#dispel")
    yield Line("Dispel it at", f"Magnitude {item.magnitude}, plus Range", dispel)
    yield Line("The Dispel must succeed, and beat", figure, dispel)
    if item.has_anchor:
        yield Line("Or else", "break the anchor", rule("gm-tools/enchanted-items/#destroying"))
