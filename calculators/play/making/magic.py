"""The step that gives a Shaper their cells, and some favourite spells."""

from collections.abc import Iterator
from dataclasses import replace

from calculators.crux.character import fields
from calculators.play.dialog import Dialog, Option, Remark
from calculators.play.making.plan import Plan
from crux_rules.crux.characters.buying import Buyer
from crux_rules.crux.characters.skills import SHAPING
from crux_rules.crux.magic.benchmarks import benchmarks_for
from crux_rules.crux.magic.casting import expertise
from crux_rules.crux.magic.cells import CELLS, TECHNIQUE_USES, Cell
from crux_rules.crux.magic.dials import INTENSITY_NAMES
from crux_rules.crux.magic.enchantments import Enchantment, Kind
from crux_rules.crux.magic.item_shorthand import write_shorthand
from crux_rules.crux.magic.outcomes import ONCE_ONLY, Effect, Outcome, usual_effect
from crux_rules.crux.magic.shaping import Shaping
from crux_rules.crux.magic.spells import Spell
from crux_rules.reading.cells import parse_cells
from crux_rules.reading.spells import LONGEST_SPELL_NAME, write_spells

_CELLS = {
    cell: Option(str(cell), f"{cell}: {TECHNIQUE_USES[cell.technique]}")
    for cell in CELLS
    if cell.technique
}
_TICKED_A_CELL = 2
_NOUNS = {"Unmake·Flesh": "withering", "Alter·Flesh": "healing"}


def magic(dialog: Dialog, plan: Plan) -> None:
    text = "A cell is what your magic does, and what it works on. Your two share one of those."
    dialog.intro.append(Remark(text, "basics/shaping/#learning-cells"))
    start = parse_cells(plan.concept.cells)
    first = dialog.choose("cell-1", "First cell", _CELLS, start[0], "menu")
    buyer = Buyer(replace(plan.training, cells=(first,)))
    akin = {cell: option for cell, option in _CELLS.items() if not buyer.cell(cell).barred}
    fitting = next(cell for cell in (*start, *akin) if cell in akin)
    second = dialog.choose("cell-2", "Second cell", akin, fitting, "menu")

    safe = expertise(plan.training.rating(SHAPING)).safe
    favourites = []
    for cell in (first, second):
        # One that fails at a Penalty die for overreach is no favourite.
        spells = {s.name: s for s in _spells(cell, safe) if s.enchantment.magnitude <= safe}
        options = [
            Option(
                name,
                f"{name}, {each.enchantment.magnitude} PP",
                each.effect.removeprefix(name).lstrip(", "),
            )
            for name, each in spells.items()
        ]
        if options:
            ticked = dialog.tick(
                str(cell), f"Favourite {cell} spells", options, [*spells][:_TICKED_A_CELL]
            )
            favourites += [spells[name] for name in ticked]
    dialog.remarks.append(Remark("You can shape anything that a cell allows, and keep more later."))
    plan.set({fields.CELLS: f"{first}, {second}", fields.SPELLS: write_spells(tuple(favourites))})


def _spells(cell: Cell, highest: int) -> Iterator[Spell]:
    """What the cell usually does, the strongest first, and then the rules' examples of it."""

    def spell(name: str, shaping: Shaping, description: str = "") -> Spell:
        return Spell(name, write_shorthand(Enchantment(Kind.SPELL, shaping), description))

    effect, form = usual_effect(cell), str(cell).partition("·")[2].partition("/")[0].lower()
    noun = _NOUNS.get(str(cell), f"{form} {'bolt' if effect is Effect.DAMAGE else 'ward'}")
    for intensity in range(min(highest, 2), 0, -1) if effect is not Effect.OTHER else ():
        outcomes = (Outcome(intensity, effect),)
        shaping = Shaping(
            (cell,), outcomes, int(effect is Effect.DAMAGE), int(effect not in ONCE_ONLY)
        )
        yield spell(f"{INTENSITY_NAMES[intensity]} {noun}", shaping)
    for intensity in range(highest, 0, -1):
        for each in benchmarks_for(cell, intensity):
            name = each.words.partition(", ")[0]
            if len(name) <= LONGEST_SPELL_NAME:
                yield spell(name, each.shaping, each.words)
