"""The enchantment form, and the way between its inputs and the rules."""

from collections.abc import Iterable
from contextlib import suppress
from typing import Any

from calculators.kit.calculator import Group
from calculators.kit.crux_parts import BonusDice, RealDice, Skill
from calculators.kit.fields import Choice, Field, Inputs, Number, Seed, Switch, Text
from calculators.kit.spelling import single_spaced
from crux_rules.crux.magic.cells import TECHNIQUE_USES, Cell, Form, parse_cell
from crux_rules.crux.magic.dials import (
    DURATIONS,
    INTENSITY_NAMES,
    RANGES,
    REACHES,
    intensity_meaning,
)
from crux_rules.crux.magic.enchantments import MOST_CHARGES, Enchantment, Kind, Route
from crux_rules.crux.magic.makers import Burden, Ledger, Maker
from crux_rules.crux.magic.outcomes import Effect, usual_outcomes
from crux_rules.crux.magic.shaping import MOST_BARRIERS, Shaping
from crux_rules.errors import RulesError

HIGHEST_CHARACTERISTIC = 100


class FormChoice(Choice[Form]):
    """Takes either half of a name such as Water/Ice."""

    def read(self, text: str) -> Form:
        with suppress(RulesError):
            cell = parse_cell(text)
            if cell.form and not cell.technique:
                return cell.form
        return super().read(text)


def _dial(meanings: Iterable[str]) -> dict[int, str]:
    return {rating: f"{rating} · {meaning}" for rating, meaning in enumerate(meanings)}


def _kind(inputs: Inputs) -> Kind:
    return inputs[KIND].holding(inputs[CHARGES])


def maker_is_enchanter(inputs: Inputs) -> bool:
    return inputs[ENCHANTER] and inputs[KIND] is not Kind.SPELL


_TECHNIQUES = {each: f"{each.value} · {use}" for each, use in TECHNIQUE_USES.items()}
_FORMS = {each: each.value for each in Form}
_INTENSITIES = _dial(map(intensity_meaning, range(len(INTENSITY_NAMES))))
_EXTRA_INTENSITIES = _INTENSITIES | {0: "None"}
_EFFECTS = {each: each.value[0].upper() + each.value[1:] for each in Effect}

KIND = Choice("kind", "Kind", {each: each.value for each in Kind}, Kind.SPELL, chips=True)
CHARGES = Number(
    "charges", "Charges", 1, MOST_CHARGES, 1, step=1, when=lambda i: i[KIND] is Kind.CHARGED
)
ROUTE = Choice(
    "route",
    "Route",
    {each: f"{each.name.title()} · Duration {each.value}" for each in Route},
    Route.EVERYDAY,
    chips=True,
    when=lambda i: _kind(i).lasting,
)
TECHNIQUE = Choice("technique", "Technique", _TECHNIQUES, blank="Any")
FORM = FormChoice("form", "Form", _FORMS, blank="Any")
EFFECT = Choice("effect", "What it does", _EFFECTS, blank="The usual for its cell")

INTENSITY = Choice("intensity", "Intensity", _INTENSITIES, 0)
RANGE = Choice("range", "Range", _dial(RANGES), 0)
DURATION = Choice("duration", "Duration", _dial(DURATIONS), 0, when=lambda i: not _kind(i).lasting)
REACH = Choice("reach", "Reach", _dial(map(", ".join, REACHES)), 0)
AREA = Switch("area", "Covers an area", help="Otherwise Reach counts chosen targets.")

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

SHAPING = Skill("shaping", "Shaping", help="Leave empty for the least that can make it.")
POW = Number("pow", "POW", 0, HIGHEST_CHARACTERISTIC)
INT = Number("int", "INT", 0, HIGHEST_CHARACTERISTIC)
ENCHANTER = Switch("enchanter", "Has Enchanter", when=lambda i: i[KIND] is not Kind.SPELL)
RITUAL = Switch("ritual", "Takes time for a ritual", when=lambda i: i[KIND] is Kind.SPELL)
DICE = BonusDice("dice")

ACTIVE = Number("active", "Active total", 0, HIGHEST_CHARACTERISTIC, 0, step=1)
COMMITTED = Number("committed", "PP committed", 0, HIGHEST_CHARACTERISTIC, 0, step=1)
CAPACITY = Number(
    "capacity", "Capacity in use", 0, HIGHEST_CHARACTERISTIC, 0, step=1, when=maker_is_enchanter
)

CALLED = Text("called", "What it is called", single_spaced, "", placeholder="Warding Amulet")
WORDS = Text("words", "Its effect in words", single_spaced, "", placeholder="breathe under water")
ROLL = RealDice("roll", "Shaping roll", help="Only if you rolled real dice.")
SEED = Seed()

_OUTCOMES = ((INTENSITY, EFFECT), (INTENSITY2, EFFECT2), (INTENSITY3, EFFECT3))
_CELLS = ((TECHNIQUE, FORM), (TECHNIQUE2, FORM2))

GROUPS = [
    Group("The magic", [KIND, CHARGES, ROUTE, TECHNIQUE, FORM, EFFECT]),
    Group("Dials", [INTENSITY, RANGE, DURATION, REACH, AREA]),
    Group(
        "More outcomes",
        [INTENSITY2, EFFECT2, INTENSITY3, EFFECT3, CONFLUENCE, TECHNIQUE2, FORM2],
        folded=True,
    ),
    Group(
        "Adjustments", [DIRECT, SELECTIVE, VEILED, INDIRECT, TRIGGER, WAIT, DEPLETABLE], folded=True
    ),
    Group("The maker", [SHAPING, POW, INT, ENCHANTER, RITUAL, DICE, ROLL, SEED]),
    Group("What the maker already sustains", [ACTIVE, COMMITTED, CAPACITY], folded=True),
    Group("Description", [CALLED, WORDS], folded=True),
]


def enchantment_from(inputs: Inputs) -> Enchantment:
    kind = _kind(inputs)
    named = _CELLS[: 1 + inputs[CONFLUENCE]]
    cells = tuple(Cell(inputs.get(technique), inputs.get(form)) for technique, form in named)
    used = [_OUTCOMES[0], *(pair for pair in _OUTCOMES[1:] if inputs[pair[0]])]
    intensities = [inputs[intensity] for intensity, _ in used]
    effects = [inputs.get(effect) for _, effect in used]
    shaping = Shaping(
        cells,
        usual_outcomes(cells, intensities, effects, inputs[DEPLETABLE]),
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
    )
    return Enchantment(kind, shaping, inputs[CHARGES] if kind is Kind.CHARGED else 1)


def ledger_from(inputs: Inputs, shaping: int) -> Ledger:
    """The maker as they stand before making this."""
    maker = Maker(inputs.get(POW), inputs.get(INT), maker_is_enchanter(inputs), shaping)
    return Ledger(maker, besides=Burden(inputs[COMMITTED], inputs[ACTIVE], inputs[CAPACITY]))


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
