"""The parts of the answer that are about the maker: their test, their roll and their burden."""

from collections.abc import Iterator

from calculators.crux.common import result_text, roll_test, skill_text
from calculators.crux.enchantment.fields import ROLL
from calculators.crux.enchantment.pricing import ADJUSTMENT_RULE
from calculators.crux.talents import counted_lines, dropped
from calculators.kit.answer import Block, Figure, Line, Note, Table, Working, rule, ruling, whole
from calculators.kit.formats import percent
from calculators.kit.rolls.rolling import Rolling
from crux_rules.crux.magic.casting import BACKLASH_DIE, BACKLASHES, Backlash, Casting
from crux_rules.crux.magic.enchantments import Enchantment, Kind
from crux_rules.crux.magic.makers import Attempt, Ledger, MadeItem, ritual_reasons
from crux_rules.crux.magic.shaping import VEILED_DICE
from crux_rules.crux.skill_tests.d100 import Grade, Result, dice_label
from crux_rules.dice import DiceRoll

CASTING_RULE = rule("basics/shaping/#casting")
EXPERTISE_RULE = rule("basics/shaping/#expertise")
LIMITS_RULE = rule("basics/shaping/#limits")
ENCHANTER_RULE = rule("basics/shaping/#enchanter")
PP_RULE = rule("basics/shaping/#power-points")
_PASSES_OUT = "is unconscious, once any effect has happened"
COMMITMENT_RULE = rule("gm-tools/enchanted-items/#commitment")


def shaping_test(attempt: Attempt) -> Iterator[Block]:
    cast, odds = attempt.casting, attempt.test.odds()
    yield Working(list(_test_lines(attempt)))
    rows = [[grade.label, percent(chance), _cost(cast, grade)] for grade, chance in odds.items()]
    yield Table(["Result", "Chance", "Maker pays"], rows)
    if cast.is_trick:
        yield Note("A calm caster need not roll for a Trick.", rule("basics/shaping/#tricks"))
    else:
        yield Note(f"A caster who is left on 0 PP {_PASSES_OUT}.", PP_RULE)
    if attempt.item.charges > 1:
        text = "The maker pays for each charge that is stored. A failed test is paid for once."
        yield Note(text, ruling("paying-for-shaping"))


def _test_lines(attempt: Attempt) -> Iterator[Line]:
    item, cast = attempt.item, attempt.casting
    able = cast.expertise
    skill = Figure("shaping", attempt.skill, f"{attempt.skill}%, {able.name}")
    yield Line("Shaping", skill, EXPERTISE_RULE)
    if item.talents:
        yield Line("Talents needed", ", ".join(item.talents), ADJUSTMENT_RULE)
    if cast.ritual:
        reasons = ", ".join(ritual_reasons(item, attempt.skill))
        why = f"for {reasons}" if reasons else "by choice"
        yield Line("A ritual", why, rule("basics/shaping/#rituals"))
    strain = f"{cast.above_safe} above" if cast.above_safe else "within"
    way = "Ritual" if cast.ritual else "Cast"
    yield Line(f"{way}, {strain} Safe {able.safe}", dice_label(cast.dice), CASTING_RULE)
    if item.shaping.veiled:
        yield Line("Veiled", dice_label(VEILED_DICE), ADJUSTMENT_RULE)
    if attempt.situation:
        yield Line("Situation and condition", dice_label(attempt.situation))
    yield from counted_lines(dropped(attempt.talent_dice))
    yield Line("Test", skill_text(attempt.test), total=True)


def _cost(cast: Casting, grade: Grade) -> str:
    return f"{cast.pp(grade)} PP" + ", Backlash" * cast.backlashes(grade)


def roll(
    rolling: Rolling, attempt: Attempt, maker: str, most_pp: int | None
) -> tuple[Result | None, list[Block]]:
    """Asks for the Shaping test, and then for any Backlash. Gives the result, and what it means."""
    test, cast = attempt.test, attempt.casting
    rolling.bind(ROLL, "shaping")
    result = roll_test(rolling, "shaping", f"{maker or 'The maker'}: Shaping", test)
    if result is None:
        return None, []
    if not result.succeeded:
        outcome = "The magic fails."
    elif attempt.item.kind is Kind.SPELL:
        outcome = "The magic works."
    else:
        outcome = "The item stores this result, and uses it for its hostile effects."
    kept = Figure("roll", result.roll, result_text(result))
    lines = [
        Line(f"Shaping {skill_text(test)}", kept, CASTING_RULE),
        Line("PP paid", whole("pp_paid", cast.pp(result.grade)), CASTING_RULE),
    ]
    lost = cast.pp(result.grade)
    if cast.backlashes(result.grade):
        backlash = rolling.total("backlash", "Backlash", BACKLASH_DIE)
        lines += _backlash(cast, backlash)
        lost += cast.magnitude * bool(backlash and backlash.total == Backlash.PP)
    if most_pp is not None and lost >= max(1, most_pp):
        pledged = (
            "Unless helpers paid, that" if cast.ritual and attempt.item.takes_pledges else "That"
        )
        outcome += f" {pledged} leaves 0 PP, so the caster {_PASSES_OUT}."
    return result, [Note(f"{result.grade.label}. {outcome}", kind="result"), Working(lines)]


def _backlash(cast: Casting, rolled: DiceRoll | None) -> list[Line]:
    """Until it is rolled, all that it could be."""
    source = rule("basics/shaping/#backlash")
    faces = [rolled.total] if rolled else range(1, len(BACKLASHES) + 1)
    return [
        Line(f"Backlash, {face} on {BACKLASH_DIE}", cast.backlash(face), source) for face in faces
    ]


def pledges(item: Enchantment, ledger: Ledger) -> list[Note]:
    """For a legal build. One that costs more than its maker can have is legal only with help."""
    short = ledger.shortfall(MadeItem.new(item))
    text = f"It costs more than the maker can have, so helpers must pledge at least {short} PP."
    return [Note(text, rule("basics/shaping/#pledges"), "warning")] if short else []


def commitment(item: Enchantment, ledger: Ledger) -> list[Block]:
    maker, after = ledger.maker, ledger.adding(item)
    burden = MadeItem.new(item).burden(maker.enchanter)
    source = COMMITMENT_RULE if item.has_anchor else LIMITS_RULE
    lines = [
        Line("Maximum PP committed", whole("maker_commitment", burden.committed), source),
        Line("Added to the active total", whole("active_added", burden.active), source),
        Line("Enchantment Capacity used", whole("capacity_used", burden.capacity), ENCHANTER_RULE),
    ]
    if maker.pow is not None:
        most = f"{after.maximum_pp} of {maker.pow}"
        lines.append(Line("Maximum PP afterwards", most, LIMITS_RULE))
    if maker.intelligence is not None:
        active = f"{after.burden.active} of {maker.intelligence}"
        lines.append(Line("Active total afterwards", active, LIMITS_RULE))
    if maker.pow is not None and maker.enchanter:
        capacity = f"{after.burden.capacity} of {maker.pow}"
        lines.append(Line("Capacity in use afterwards", capacity, ENCHANTER_RULE))
    return [Working(lines), *_commitment_notes(item, ledger)]


def _commitment_notes(item: Enchantment, ledger: Ledger) -> Iterator[Note]:
    maker = ledger.maker
    if item.has_anchor:
        yield _with_the_other_choice(item, maker.enchanter)
    if item.kind is Kind.CONTINUOUS and not maker.enchanter:
        text = f"A maker who also wears it commits another {item.bearer_pp} PP, as its bearer."
        yield Note(text, ruling("own-item"))
    unknown = [name for name, at in (("POW", maker.pow), ("INT", maker.intelligence)) if at is None]
    if unknown:
        yield Note(f"Give the maker's {' and '.join(unknown)} to check that there is room.")


def _with_the_other_choice(item: Enchantment, enchanter: bool) -> Note:
    other = MadeItem.new(item).burden(not enchanter)
    if not enchanter:
        text = f"With Enchanter: {other.capacity} Capacity, and no PP or active total."
    elif item.charges > 1:
        return Note("Without Enchanter it could not be made.", ruling("many-charges"))
    else:
        text = f"Without Enchanter: {other.committed} maximum PP and {other.active} active total."
    return Note(text, COMMITMENT_RULE)
