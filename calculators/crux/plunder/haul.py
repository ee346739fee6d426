"""Lays out a rolled hoard, for the GM and for the players."""

from collections.abc import Mapping

from calculators.crux.enchantment import inputs_for
from calculators.crux.enchantment.fields import SHAPING
from calculators.crux.plunder.fields import REROLLS, one_more_reroll
from calculators.kit.answer import (
    Actions,
    Block,
    Button,
    Cell,
    Copyable,
    Figure,
    Line,
    Link,
    Note,
    Section,
    Table,
    Tiles,
    ruling,
    whole,
)
from calculators.kit.formats import counted, d100, decimal
from crux_rules.crux.magic.casting import expertise
from crux_rules.crux.magic.enchantments import ItemGrade
from crux_rules.crux.magic.item_shorthand import write_shorthand
from crux_rules.crux.magic.makers import least_shaping
from crux_rules.crux.plunder.hauls import FindLine, Haul, ItemLine
from crux_rules.crux.plunder.table import Plunder


def coin_text(haul: Haul) -> str:
    return ", ".join(f"{line.roll.total:,} {line.purse.coin.name}" for line in haul.coins)


def haul_text(haul: Haul) -> str:
    items = f" and {counted(len(haul.items), 'item')}" if haul.items else ""
    return coin_text(haul) + items


def haul_blocks(plunder: Plunder, haul: Haul, rerolls: Mapping[str, int]) -> list[Block]:
    tiles = [Line("Coin is worth", Figure("found_sp", haul.sp, f"{decimal(haul.sp)} SP"))]
    for grade in ItemGrade:
        count = haul.found(grade)
        tiles.append(Line(f"{grade.value.title()} items", whole(f"found_{grade.value}", count)))
    blocks: list[Block] = [
        Note(f"{plunder.hoard.name}: {haul_text(haul)}.", kind="result"),
        Tiles(tiles),
        Table(["For", "Dice", "Again"], _dice_rows(plunder, haul, rerolls)),
    ]
    if haul.items:
        text = "The items are this site's suggestions. Change any that do not suit."
        blocks.append(Note(text, ruling("item-suggestions")))
        blocks += [_item(line, rerolls) for line in haul.items]
    return [*blocks, Copyable("For the players", _for_players(haul))]


def _reroll(line: str, what: str, rerolls: Mapping[str, int]) -> Button:
    return Button("Reroll", {REROLLS.name: one_more_reroll(rerolls, line)}, spoken=f"Reroll {what}")


def _dice_rows(plunder: Plunder, haul: Haul, rerolls: Mapping[str, int]) -> list[list[Cell]]:
    rolls = [
        (each.name, each.purse.coin.name, f"{each.purse.dice}: {each.roll}") for each in haul.coins
    ]
    rolls += [
        (each.name, f"{each.name.title()} items", _find_text(each, plunder.percent(each.find)))
        for each in haul.finds
    ]
    return [[what, dice, _reroll(name, what, rerolls)] for name, what, dice in rolls]


def _find_text(line: FindLine, percent: int) -> str:
    if line.count is None:
        count = "none"
    else:
        count = f"{line.find.count}: {line.count}" if line.find.count.pools else str(line.items)
    return count if line.check is None else f"{d100(line.check)} against {percent}%, so {count}"


def _item(line: ItemLine, rerolls: Mapping[str, int]) -> Section:
    found, item = line.suggestion, line.suggestion.enchantment
    label = line.name.replace("-", " ").title()
    # The best maker of the least expertise: the very least would often have next to no chance.
    maker = {SHAPING.name: str(expertise(least_shaping(item)).skills[-1])}
    link = Link("Open the build", "enchantment", inputs_for(item, found.name, found.words) | maker)
    return Section(
        f"{label}: {found.name}",
        [
            Note(f"{_sentence(found.look)}. {write_shorthand(item, found.words)}"),
            Actions([link, _reroll(line.name, label, rerolls)]),
        ],
    )


def _sentence(text: str) -> str:
    return text[0].upper() + text[1:]


def _for_players(haul: Haul) -> str:
    """In alphabetical order, so that nothing shows which items are the better ones."""
    looks = sorted(line.suggestion.look for line in haul.items)
    return "; ".join([coin_text(haul), *looks]) + "."
