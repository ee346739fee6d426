"""Gives the odds of a hoard, and rolls it."""

from calculators.crux.plunder.fields import GROUPS, POW, ROLLS, creature_from, plunder_from
from calculators.crux.plunder.haul import coin_text, found_item, haul_blocks, haul_text, money_word
from calculators.crux.plunder.rolls import pad, roll_haul
from calculators.crux.plunder.working import TABLE_RULE, working
from calculators.kit.answer import (
    Answer,
    Bar,
    Bars,
    Block,
    Figure,
    Line,
    Note,
    Section,
    Tiles,
    ruling,
    whole,
)
from calculators.kit.calculator import Calculator
from calculators.kit.fields import Inputs
from calculators.kit.formats import decimal
from calculators.kit.rolls.rolling import Rolling
from calculators.kit.saved import SHARE, Change
from crux_rules.crux.adventuring.prices import SP
from crux_rules.crux.magic.enchantments import ItemGrade
from crux_rules.crux.plunder.hauls import Haul
from crux_rules.crux.plunder.rows import Hoard
from crux_rules.crux.plunder.table import Plunder

HAUL_TITLE = "The hoard"
ITEMS_ON_A_CARD = 4


def solve(inputs: Inputs) -> Answer:
    plunder, creature = plunder_from(inputs), creature_from(inputs)
    hoard = plunder.hoard
    rating = Line("Rating", whole("rating", plunder.final_rating))
    mean_sp = f"{decimal(plunder.mean_sp, 2)} SP"
    means = [Line(f"Mean {money_word(hoard)}", Figure("mean_sp", plunder.mean_sp, mean_sp))]
    for grade in ItemGrade:
        mean = plunder.mean_items(grade)
        figure = Figure(f"mean_{grade.value}", mean, decimal(mean, 2))
        means.append(Line(f"Mean {grade.value} items", figure))

    blocks: list[Block] = []
    haul, action, outlook = None, None, "no treasure"
    if not hoard.is_empty:
        rolling = Rolling(ROLLS, inputs, HAUL_TITLE)
        haul = roll_haul(rolling, plunder)
        found = haul_blocks(plunder, haul, rolling) if haul else []
        blocks.append(Section(HAUL_TITLE, [pad(rolling), *found]))
        action = rolling.action()
        if haul and SHARE.name in action.sets:
            # "Roll again" would seem to replace the shares, and they stay on the cards.
            action = action._replace(label="New hoard")
        outlook = f"{'goods worth ' * hoard.has_goods}{mean_sp} on average"
    blocks += [
        *_warnings(plunder, pow_known=inputs.given(POW) or creature is not None),
        Section("The odds", [Tiles([rating, *means]), _chances(plunder)]),
        working(inputs, plunder, creature),
    ]
    return Answer(
        headline=f"Rating {plunder.final_rating}: {haul_text(haul) if haul else outlook}",
        blocks=blocks,
        name=f"{creature.name if creature else f'Rating {plunder.final_rating}'} hoard",
        summary=[rating, *(_card_lines(hoard, haul) if haul else means)],
        action=action,
        blanks={POW.name: creature.pow if creature else 0},
        items=[found_item(line) for line in haul.items] if haul else [],
        changes=[Change("party", money_word(hoard), int(haul.sp * SP))] if haul and haul.sp else [],
    )


def _card_lines(hoard: Hoard, haul: Haul) -> list[Line]:
    names = [line.suggestion.name for line in reversed(haul.items)]
    more = f" and {len(names) - ITEMS_ON_A_CARD} more" if len(names) > ITEMS_ON_A_CARD else ""
    items = ", ".join(names[:ITEMS_ON_A_CARD]) + more
    return [Line(money_word(hoard).title(), coin_text(haul)), Line("Items", items or "none")]


def _warnings(plunder: Plunder, pow_known: bool) -> list[Note]:
    if plunder.hoard.depends_on_supernatural and not plunder.supernatural:
        text = (
            "At this rating only a supernatural creature has enchantments. Say so if this one is."
        )
        return [Note(text, ruling("supernatural"))]
    if plunder.hoard.depends_on_pow and not pow_known:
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


CALCULATOR = Calculator(
    name="plunder",
    groups=GROUPS,
    solve=solve,
    example={"creature": "basilisk"},
    presets={
        "Goblin band": {"creature": "goblin", "group": "12"},
        "Orc camp": {"creature": "orc", "group": "30"},
        "Hag": {"creature": "hag"},
        "Dragon": {"creature": "dragon"},
        "Royal treasury": {"rating": "6"},
    },
)
