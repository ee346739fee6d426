"""How a hoard's rating and chances were reached."""

from collections.abc import Iterator

from calculators.crux.plunder.fields import POW, SUPERNATURAL
from calculators.kit.answer import Line, Section, Source, Working, rule, ruling
from calculators.kit.answer.house_rules import house_notes, house_source
from calculators.kit.fields import Inputs
from calculators.kit.formats import capitalised, decimal
from crux_rules.crux.creatures.profiles import Creature
from crux_rules.crux.plunder.rows import Find
from crux_rules.crux.plunder.table import Plunder
from crux_rules.house_rules import row_key

TABLE_RULE = rule("gm-tools/plunder/#plunder-table")
CREATURES_RULE = rule("gm-tools/plunder/#creatures")


def working(inputs: Inputs, plunder: Plunder, creature: Creature | None) -> Section:
    profile = _profile_lines(inputs, plunder, creature) if creature else ()
    lines = [*_rating_lines(plunder, creature), *profile, *_hoard_lines(plunder)]
    row = f"plunder.{plunder.final_rating}"
    # A house rule that takes something out of a row leaves no line to mark.
    changed = house_notes(plunder.house, "This row of the table is not the book's.", row)
    return Section("Working", [Working(lines), *changed], "folded")


def _from_profile(plunder: Plunder, creature: Creature, column: str) -> Source | None:
    path = f"creatures.{row_key(creature.name)}.{column}"
    return house_source(plunder.house, path, otherwise=CREATURES_RULE)


def _from_row(plunder: Plunder, *columns: str, otherwise: Source = TABLE_RULE) -> Source | None:
    paths = (f"plunder.{plunder.final_rating}.{column}" for column in columns)
    return house_source(plunder.house, *paths, otherwise=otherwise)


def _rating_lines(plunder: Plunder, creature: Creature | None) -> Iterator[Line]:
    source = _from_profile(plunder, creature, "plunder") if creature else TABLE_RULE
    name = creature.name if creature else "creature"
    yield Line(f"Rating of one {name}", str(plunder.rating), source)
    if plunder.group_increase:
        group = ruling("group-rating")
        yield Line(f"A group of {plunder.group:,}", f"+{plunder.group_increase}", group)
        if plunder.rating + plunder.group_increase > plunder.final_rating:
            yield Line("The table stops at", str(plunder.final_rating), group)
    renamed = house_source(plunder.house, f"plunder.{plunder.final_rating}.hoard")
    yield Line(plunder.hoard.name, str(plunder.final_rating), renamed, total=True)


def _profile_lines(inputs: Inputs, plunder: Plunder, creature: Creature) -> Iterator[Line]:
    """What was taken from the creature's profile, where it has a bearing."""
    if plunder.hoard.depends_on_pow and not inputs.given(POW):
        yield Line("Typical POW", str(creature.pow), _from_profile(plunder, creature, "pow"))
    if plunder.hoard.depends_on_supernatural and not inputs.given(SUPERNATURAL):
        source = _from_profile(plunder, creature, "supernatural")
        yield Line("Supernatural abilities", "yes" if creature.supernatural else "no", source)


def _hoard_lines(plunder: Plunder) -> Iterator[Line]:
    hoard = plunder.hoard
    for purse in hoard.purses:
        mean = f"mean {decimal(purse.dice.mean)} {purse.coin.name}"
        source = _from_row(plunder, purse.coin.name.lower(), "goods")
        yield Line(capitalised(str(purse)), mean, source)
    yield from (_find_line(plunder, find) for find in hoard.finds)
    if hoard.unique_item:
        yield Line("One unique item", "certain", _from_row(plunder, "unique"))
    if plunder.no_shaping:
        yield Line("No Shaping", "no items", ruling("no-shaping"))


def _find_line(plunder: Plunder, find: Find) -> Line:
    percent, grade = plunder.percent(find), find.grade.value
    label, chance, book = f"{find.count} {grade}", f"{percent}%", TABLE_RULE
    if find.supernatural_only and not plunder.supernatural:
        label, chance, book = f"{label}, if supernatural", "none", ruling("supernatural")
    elif find.pow_times:
        label += (
            f", at {f'{find.percent}% + ' * bool(find.percent)}POW {plunder.pow} × {find.pow_times}"
        )
        book = ruling("supernatural") if percent == 100 else book
    elif percent < 100:
        book = ruling("chance-item")
    else:
        chance = "certain"
    return Line(label, chance, _from_row(plunder, grade, otherwise=book))
