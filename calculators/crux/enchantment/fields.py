"""The enchantment form, and conversion between its inputs and rules values."""

from collections.abc import Iterable
from contextlib import suppress
from typing import Any

from calculators.crux.common import BonusDice, Conditions, NamedTest, Skill
from calculators.kit.calculator import Group
from calculators.kit.fields import (
    Choice,
    Choices,
    Field,
    Inputs,
    Number,
    Seed,
    Switch,
    Text,
    members,
)
from calculators.kit.fields.layout import Compact
from calculators.kit.formats import capitalised
from calculators.kit.rolls.log import Rolls
from calculators.kit.saved import CONDITIONS, Slot
from crux_rules.crux.characters.talents import STEADY_CASTING, Talent
from crux_rules.crux.magic.cells import Cell, Form, Technique
from crux_rules.crux.magic.dials import (
    DURATIONS,
    INTENSITY_NAMES,
    PERMANENT,
    RANGES,
    REACHES,
    intensity_meaning,
)
from crux_rules.crux.magic.enchantments import MOST_CHARGES, Enchantment, Kind, Route
from crux_rules.crux.magic.makers import Burden, Ledger, Maker, least_shaping
from crux_rules.crux.magic.outcomes import Effect, usual_outcomes
from crux_rules.crux.magic.shaping import MOST_BARRIERS, Permanence, Shaping
from crux_rules.crux.skill_tests.knacks import CASTING_TALENTS
from crux_rules.errors import Breach, RulesError
from crux_rules.reading.cells import parse_cell, parse_cells
from crux_rules.reading.text import single_spaced

HIGHEST_CHARACTERISTIC = 100

_LONGEST_MEANING = 28


class FormChoice(Choice[Form]):
    """Takes either half of a name such as Water/Ice."""

    def read(self, text: str) -> Form:
        with suppress(RulesError):
            cell = parse_cell(text)
            if cell.form and not cell.technique:
                return cell.form
        return super().read(text)


def _dial(meanings: Iterable[str]) -> dict[int, str]:
    """A meaning too long for a phone's drop-down loses its last clause."""
    short = (each if len(each) <= _LONGEST_MEANING else each.rsplit(",", 1)[0] for each in meanings)
    return {rating: f"{rating} · {meaning}" for rating, meaning in enumerate(short)}


def _kind(inputs: Inputs) -> Kind:
    return inputs[KIND].holding(inputs[CHARGES])


def _is_permanent_spell(inputs: Inputs) -> bool:
    return inputs[KIND] is Kind.SPELL and inputs[DURATION] == PERMANENT


def _can_use_enchanter(inputs: Inputs) -> bool:
    return inputs[KIND] is not Kind.SPELL or inputs[DURATION] == PERMANENT


def maker_is_enchanter(inputs: Inputs) -> bool:
    return inputs[ENCHANTER] and _can_use_enchanter(inputs)


def is_ritual_by_choice(inputs: Inputs) -> bool:
    return inputs[RITUAL] and inputs[KIND] is Kind.SPELL


_TECHNIQUES = {each: each.value for each in Technique}
_FORMS = members(Form)
_INTENSITIES = _dial(map(intensity_meaning, range(len(INTENSITY_NAMES))))
_EXTRA_INTENSITIES = _INTENSITIES | {0: "None"}
_EFFECTS = {each: capitalised(each.value) for each in Effect}

KIND = Choice("kind", "Kind", members(Kind), Kind.SPELL, chips=True)
CHARGES = Number(
    "charges", "Charges", 1, MOST_CHARGES, 1, step=1, when=lambda i: i[KIND] is Kind.CHARGED
)
ROUTE = Choice(
    "route",
    "Route",
    {each: f"{each.name.title()} · Duration {each.value}" for each in Route},
    Route.EVERYDAY,
    when=lambda i: _kind(i).lasting,
)
TECHNIQUE = Choice("technique", "Technique", _TECHNIQUES, blank="Any")
FORM = FormChoice("form", "Form", _FORMS, blank="Any")
EFFECT = Choice("effect", "What it does", _EFFECTS, blank="The usual")

INTENSITY = Choice("intensity", "Intensity", _INTENSITIES, 0)
RANGE = Choice("range", "Range", _dial(RANGES), 0)
DURATION = Choice("duration", "Duration", _dial(DURATIONS), 0, when=lambda i: not _kind(i).lasting)
PERMANENCE = Choice(
    "permanence",
    "What it leaves",
    {Permanence.FINISHED: "A finished change", Permanence.ANCHORED: "Magic on an anchor"},
    blank="The usual",
    when=_is_permanent_spell,
)
REACH = Choice("reach", "Reach", _dial(map(", ".join, REACHES)), 0)
AREA = Switch("area", "Covers an area")

INTENSITY2 = Choice("intensity2", "Second Intensity", _EXTRA_INTENSITIES, 0)
EFFECT2 = Choice(
    "effect2",
    "Second effect",
    _EFFECTS,
    blank="Not stated",
    help="With Confluence, that means the usual for the second cell.",
    when=lambda i: i[INTENSITY2] > 0,
)
INTENSITY3 = Choice("intensity3", "Third Intensity", _EXTRA_INTENSITIES, 0)
EFFECT3 = Choice(
    "effect3", "Third effect", _EFFECTS, blank="Not stated", when=lambda i: i[INTENSITY3] > 0
)
CONFLUENCE = Switch("confluence", "Confluence", help="The second outcome has a cell of its own.")
TECHNIQUE2 = Choice(
    "technique2", "Second Technique", _TECHNIQUES, blank="Any", when=lambda i: i[CONFLUENCE]
)
FORM2 = FormChoice("form2", "Second Form", _FORMS, blank="Any", when=lambda i: i[CONFLUENCE])

DIRECT = Switch("direct", "Direct Harm", help="Skips mundane armour.")
SELECTIVE = Switch("selective", "Selective", help="Spares chosen subjects in an area.")
VEILED = Switch("veiled", "Veiled", help="Hides the Tell.")
INDIRECT = Number("indirect", "Indirect: barriers", 0, MOST_BARRIERS, 0, step=1)
TRIGGER = Switch("trigger", "Trigger", help="Waits for an event.")
WAIT = Choice("wait", "Longest wait", _dial(DURATIONS), 0, when=lambda i: i[TRIGGER])
DEPLETABLE = Switch("depletable", "Depletable", help="Gets used up, as a vitality reserve does.")

SHAPING = Skill("shaping", "Shaping")
POW = Number("pow", "POW", 0, HIGHEST_CHARACTERISTIC)
INT = Number("int", "INT", 0, HIGHEST_CHARACTERISTIC)
ENCHANTER = Switch("enchanter", "Has Enchanter", when=_can_use_enchanter)
RITUAL = Switch("ritual", "Takes time for a ritual", when=lambda i: i[KIND] is Kind.SPELL)
DICE = BonusDice("dice")
HINDERED = Conditions("conditions", "The maker is", physical=lambda _: False)
TALENTS = Choices("talents", "Talents", {each.name: each.name for each in CASTING_TALENTS})
HAMPERED = Switch(
    "hampered",
    "One of the Penalty dice is for a wound or a grapple",
    when=lambda inputs: (
        STEADY_CASTING.name in inputs[TALENTS] and "wounded" not in inputs[HINDERED]
    ),
)

MAKER = Text("maker", "Maker's name", single_spaced, "", placeholder="Optional")
CELLS = Text[tuple[Cell, ...]](
    "cells", "Cells known", parse_cells, (), placeholder="Alter·Flesh, Ward·Flesh"
)
ACTIVE = Number("active", "Active total", 0, HIGHEST_CHARACTERISTIC, 0, step=1)
COMMITTED = Number("committed", "PP committed", 0, HIGHEST_CHARACTERISTIC, 0, step=1)
CAPACITY = Number(
    "capacity", "Capacity in use", 0, HIGHEST_CHARACTERISTIC, 0, step=1, when=maker_is_enchanter
)

CALLED = Text("called", "What it is called", single_spaced, "", placeholder="Warding Amulet")
WORDS = Text("words", "Its effect in words", single_spaced, "", placeholder="breathe under water")
ROLL = NamedTest("roll", "Shaping roll")

_OUTCOMES = ((INTENSITY, EFFECT), (INTENSITY2, EFFECT2), (INTENSITY3, EFFECT3))
_CELLS = ((TECHNIQUE, FORM), (TECHNIQUE2, FORM2))

_KIND: list[Field[Any]] = [KIND, CHARGES]
_DIALS: list[Field[Any]] = [TECHNIQUE, FORM, EFFECT, INTENSITY, RANGE, DURATION, ROUTE, REACH, AREA]
_MORE: list[Field[Any]] = [INTENSITY2, EFFECT2, INTENSITY3, EFFECT3, CONFLUENCE, TECHNIQUE2, FORM2]
_ADJUSTMENTS: list[Field[Any]] = [DIRECT, SELECTIVE, VEILED, INDIRECT, TRIGGER, WAIT, DEPLETABLE]
# Changing the build or the skill sets the roll aside. Changing the name or POW does not.
ROLLS = Rolls(
    [*_KIND, *_DIALS, *_MORE, *_ADJUSTMENTS, SHAPING, RITUAL, DICE, HINDERED, TALENTS, HAMPERED],
    Seed(),
    [ROLL],
)

GROUPS = [
    Group("The magic", _KIND),
    Compact("Cell and dials", [*_DIALS, PERMANENCE]),
    Compact("More outcomes", _MORE, folded=True),
    Group("Adjustments", _ADJUSTMENTS, folded=True),
    Compact("The maker", [MAKER, SHAPING, POW, INT, ENCHANTER, RITUAL, HINDERED, *ROLLS.fields]),
    Group(
        "More about the maker",
        [DICE, TALENTS, HAMPERED, CELLS, ACTIVE, COMMITTED, CAPACITY],
        folded=True,
    ),
    Group("Description", [CALLED, WORDS], folded=True),
]

_MAKER_FACTS = (SHAPING, POW, INT, ENCHANTER, TALENTS, CELLS, ACTIVE, COMMITTED, CAPACITY)
MAKER_SLOT = Slot(
    "maker",
    ["maker"],
    {each.name: each for each in _MAKER_FACTS} | {CONDITIONS: HINDERED},
    name=MAKER,
    clears=[DICE],
)


def talents_from(inputs: Inputs) -> list[Talent]:
    return [each for each in CASTING_TALENTS if each.name in inputs[TALENTS]]


def is_hampered(inputs: Inputs) -> bool:
    return "wounded" in inputs[HINDERED] or inputs[HAMPERED]


def enchantment_from(inputs: Inputs) -> Enchantment:
    kind = _kind(inputs)
    named = _CELLS[: 1 + inputs[CONFLUENCE]]
    cells = tuple(Cell(inputs.get(technique), inputs.get(form)) for technique, form in named)
    used = [_OUTCOMES[0], *(pair for pair in _OUTCOMES[1:] if inputs[pair[0]])]
    intensities = [inputs[intensity] for intensity, _ in used]
    effects = [inputs.get(effect) for _, effect in used]
    lasts = not kind.lasting and inputs[DURATION] > 0
    shaping = Shaping(
        cells,
        usual_outcomes(cells, intensities, effects, inputs[DEPLETABLE], lasts),
        range=inputs[RANGE],
        duration=inputs[ROUTE].value if kind.lasting else inputs[DURATION],
        reach=inputs[REACH],
        area=inputs[AREA],
        direct=inputs[DIRECT],
        selective=inputs[SELECTIVE],
        barriers=inputs[INDIRECT],
        veiled=inputs[VEILED],
        wait=inputs[WAIT] if inputs[TRIGGER] else None,
        depletable=inputs[DEPLETABLE],
        permanence=inputs.get(PERMANENCE) if _is_permanent_spell(inputs) else None,
    )
    return Enchantment(kind, shaping, inputs[CHARGES] if kind is Kind.CHARGED else 1)


def skill_from(inputs: Inputs, item: Enchantment) -> int:
    given = inputs.get(SHAPING)
    return least_shaping(item, maker_is_enchanter(inputs)) if given is None else given


def ledger_from(inputs: Inputs, item: Enchantment) -> Ledger:
    """The maker as they stand before making this."""
    enchanter, skill = maker_is_enchanter(inputs), skill_from(inputs, item)
    maker = Maker(inputs.get(POW), inputs.get(INT), enchanter, skill, inputs[CELLS])
    return Ledger(maker, besides=Burden(inputs[COMMITTED], inputs[ACTIVE], inputs[CAPACITY]))


def breaches_of(inputs: Inputs) -> list[Breach]:
    item = enchantment_from(inputs)
    return ledger_from(inputs, item).refusals(item, is_ritual_by_choice(inputs))


def inputs_for(item: Enchantment, called: str = "", words: str = "") -> dict[str, str]:
    """The inputs that give this item, to carry it into a link. They hold three outcomes at most."""
    shaping = item.shaping
    values: dict[Field[Any], object] = {
        CHARGES: item.charges,
        RANGE: shaping.range,
        REACH: shaping.reach,
        AREA: shaping.area,
        CONFLUENCE: len(shaping.cells) > 1,
        DIRECT: shaping.direct,
        SELECTIVE: shaping.selective,
        VEILED: shaping.veiled,
        INDIRECT: shaping.barriers,
        TRIGGER: shaping.wait is not None,
        WAIT: shaping.wait,
        DEPLETABLE: shaping.depletable,
        PERMANENCE: shaping.permanence,
        ENCHANTER: item.charges > 1,
        CALLED: called,
        WORDS: words,
    }
    if not item.kind.lasting:
        values[DURATION] = shaping.duration
    elif shaping.duration == Route.LEGENDARY.value:
        values[ROUTE] = Route.LEGENDARY
    for (technique, form), cell in zip(_CELLS, shaping.cells, strict=False):
        values |= {technique: cell.technique, form: cell.form}
    for (intensity, effect), outcome in zip(_OUTCOMES, shaping.outcomes, strict=False):
        values |= {intensity: outcome.intensity, effect: outcome.effect}
    changed = {
        field.name: field.write(value)
        for field, value in values.items()
        if value not in (None, field.default)
    }
    return {KIND.name: KIND.write(item.kind)} | changed
