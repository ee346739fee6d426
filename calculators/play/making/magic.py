"""The step that gives a Shaper their cells, and some favourite spells."""

from collections.abc import Iterator
from dataclasses import replace

from calculators.crux.character import fields
from calculators.play.dialog import Dialog, Option, Remark
from calculators.play.making.plan import Plan
from calculators.play.making.talents import talents
from calculators.play.spells import name_from
from crux_rules.crux.characters.buying import Buyer
from crux_rules.crux.characters.skills import SHAPING
from crux_rules.crux.magic.casting import expertise
from crux_rules.crux.magic.cells import CELLS, TECHNIQUE_USES, Cell, Technique
from crux_rules.crux.magic.dials import INTENSITY_NAMES
from crux_rules.crux.magic.enchantments import Enchantment, Kind
from crux_rules.crux.magic.item_shorthand import write_shorthand
from crux_rules.crux.magic.outcomes import Effect, usual_effect
from crux_rules.crux.magic.repertoire import repertoire
from crux_rules.crux.magic.spells import CONCENTRATION, Spell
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
        spells = {each.name: each for each in _spells(cell, safe)}
        options = [
            Option(
                name,
                f"{name}, {each.enchantment.magnitude} PP",
                each.effect * (each.effect != name),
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
    # By the book, Shaping takes all that a new character has.
    if plan.training.ip_left:
        talents(dialog, plan)


def _spells(cell: Cell, safe: int) -> Iterator[Spell]:
    """Those that need no overreach: what the cell usually does, and then the rules' examples."""
    form = str(cell).partition("·")[2].partition("/")[0].lower()
    offers = [each for each in repertoire(cell, safe) if each.shaping.magnitude <= safe]
    offers.sort(key=lambda each: (bool(each.words), -each.shaping.magnitude))
    for shaping, words, takes_concentration in offers:
        effect = shaping.outcomes[0].effect
        if words:
            name = name_from(words)
            name += f" ({form})" * (cell.technique is Technique.CONJURE)
        elif effect is usual_effect(cell) is not Effect.OTHER:
            noun = f"{form} {'bolt' if effect is Effect.DAMAGE else 'ward'}"
            name = f"{INTENSITY_NAMES[shaping.highest_intensity]} {_NOUNS.get(str(cell), noun)}"
        else:
            continue
        if len(name) <= LONGEST_SPELL_NAME:
            words += f"; {CONCENTRATION}" * takes_concentration
            yield Spell(name, write_shorthand(Enchantment(Kind.SPELL, shaping), words))
