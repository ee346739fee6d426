"""Gives the odds of a hoard, and rolls it."""

from calculators.crux.plunder.fields import CREATURE, GROUPS, POW, REROLLS, SEED, plunder_from
from calculators.crux.plunder.haul import coin_text, haul_blocks, haul_text
from calculators.kit.answer import (
    FRESH_SEED,
    Answer,
    Bar,
    Bars,
    Block,
    Button,
    Figure,
    Line,
    Note,
    Section,
    Tiles,
    Working,
    rule,
    ruling,
    whole,
)
from calculators.kit.calculator import Calculator
from calculators.kit.fields import Inputs
from calculators.kit.formats import decimal
from crux_rules.crux.magic.enchantments import ItemGrade
from crux_rules.crux.plunder.hauls import Haul, roll_haul
from crux_rules.crux.plunder.table import HIGHEST_PLUNDER_RATING, Find, Plunder

TABLE_RULE = rule("gm-tools/plunder/#plunder-table")
HAUL_TITLE = "The hoard"
ITEMS_ON_A_CARD = 4


def solve(inputs: Inputs) -> Answer:
    plunder, creature, seed = plunder_from(inputs), inputs.get(CREATURE), inputs.get(SEED)
    rating = Line("Rating", whole("rating", plunder.final_rating))
    mean_sp = f"{decimal(plunder.mean_sp, 2)} SP"
    means = [Line("Mean coin", Figure("mean_sp", plunder.mean_sp, mean_sp))]
    for grade in ItemGrade:
        mean = plunder.mean_items(grade)
        figure = Figure(f"mean_{grade.value}", mean, decimal(mean, 2))
        means.append(Line(f"Mean {grade.value} items", figure))

    blocks: list[Block] = []
    haul, roll = None, None
    outlook = f"{mean_sp} on average" if plunder.final_rating else "no treasure"
    if plunder.final_rating:
        roll = Button("Roll the hoard", {SEED.name: FRESH_SEED, REROLLS.name: ""}, HAUL_TITLE)
        if seed is not None:
            roll = roll._replace(label="Roll a new hoard", undoable="Hoard replaced")
            haul = roll_haul(plunder, seed, inputs[REROLLS])
            blocks.append(Section(HAUL_TITLE, haul_blocks(plunder, haul, inputs[REROLLS])))
    blocks += [
        *_warnings(plunder, pow_known=inputs.given(POW) or creature is not None),
        Section("The odds", [Tiles([rating, *means]), _chances(plunder)]),
        Section("Working", [Working(_rating_lines(plunder, creature) + _hoard_lines(plunder))]),
    ]
    return Answer(
        headline=f"Rating {plunder.final_rating}: {haul_text(haul) if haul else outlook}",
        blocks=blocks,
        name=f"{creature or f'Rating {plunder.final_rating}'} hoard",
        summary=[rating, *(_card_lines(haul) if haul else means)],
        action=roll,
    )


def _card_lines(haul: Haul) -> list[Line]:
    names = [line.suggestion.name for line in reversed(haul.items)]
    more = f" and {len(names) - ITEMS_ON_A_CARD} more" if len(names) > ITEMS_ON_A_CARD else ""
    items = ", ".join(names[:ITEMS_ON_A_CARD]) + more
    return [Line("Coin", coin_text(haul)), Line("Items", items or "none")]


def _warnings(plunder: Plunder, pow_known: bool) -> list[Note]:
    by_pow = [find for find in plunder.hoard.finds if find.pow_times]
    if any(find.supernatural_only for find in by_pow) and not plunder.supernatural:
        text = "At this rating only a supernatural creature has enchantments. That is your call."
        return [Note(text, ruling("supernatural"))]
    if by_pow and not pow_known:
        text = "The chance of enchantments rests on POW, which counts as 0 until you give it."
        return [Note(text, TABLE_RULE, "warning")]
    return []


def _chances(plunder: Plunder) -> Bars:
    return Bars(
        [
            Bar(f"Any {grade.value} items", plunder.chance(grade), f"any_{grade.value}", "good")
            for grade in ItemGrade
        ]
    )


def _rating_lines(plunder: Plunder, creature: str | None) -> list[Line]:
    source = rule("gm-tools/plunder/#creatures") if creature else TABLE_RULE
    lines = [Line(f"Rating of one {creature or 'creature'}", str(plunder.rating), source)]
    if plunder.group_increase:
        group = ruling("group-rating")
        lines.append(Line(f"A group of {plunder.group:,}", f"+{plunder.group_increase}", group))
        if plunder.rating + plunder.group_increase > HIGHEST_PLUNDER_RATING:
            lines.append(Line("The table stops at", str(HIGHEST_PLUNDER_RATING), group))
    return [*lines, Line(plunder.hoard.name, str(plunder.final_rating), total=True)]


def _hoard_lines(plunder: Plunder) -> list[Line]:
    hoard = plunder.hoard
    lines = [
        Line(str(purse), f"mean {decimal(purse.dice.mean)} {purse.coin.name}", TABLE_RULE)
        for purse in hoard.purses
    ]
    lines += [_find_line(plunder, find) for find in hoard.finds]
    if hoard.unique_item:
        lines.append(Line("One unique item", "certain", TABLE_RULE))
    if plunder.no_shaping:
        lines.append(Line("No Shaping", "coin only", ruling("no-shaping")))
    return lines


def _find_line(plunder: Plunder, find: Find) -> Line:
    percent, label = plunder.percent(find), f"{find.count} {find.grade.value}"
    if find.supernatural_only and not plunder.supernatural:
        return Line(f"{label}, if supernatural", "none", ruling("supernatural"))
    if find.pow_times:
        source = ruling("supernatural") if percent == 100 else TABLE_RULE
        return Line(f"{label}, at POW {plunder.pow} × {find.pow_times}", f"{percent}%", source)
    if percent < 100:
        return Line(label, f"{percent}%", ruling("chance-item"))
    return Line(label, "certain", TABLE_RULE)


CALCULATOR = Calculator(
    name="plunder",
    groups=GROUPS,
    solve=solve,
    example={"creature": "basilisk"},
    presets={
        "Goblin band": {"creature": "goblin", "group": "12"},
        "Orc camp": {"creature": "orc", "group": "30"},
        "Hag": {"creature": "hag", "supernatural": "1"},
        "Dragon": {"creature": "dragon"},
        "Royal treasury": {"rating": "6"},
    },
)
