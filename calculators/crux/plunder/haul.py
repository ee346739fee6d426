"""Lays out a rolled hoard, for the GM and for the players."""

from collections.abc import Mapping

from calculators.crux.enchantment import inputs_for
from calculators.crux.enchantment.fields import SHAPING
from calculators.crux.plunder.fields import REROLLS, write_rerolls
from calculators.crux.plunder.rolls import count_key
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
from calculators.kit.formats import capitalised, counted, d100, decimal
from calculators.kit.rolls.rolling import Rolling
from calculators.kit.saved import FoundItem
from crux_rules.crux.magic.enchantments import ItemGrade
from crux_rules.crux.magic.item_shorthand import write_shorthand
from crux_rules.crux.magic.makers import typical_shaping
from crux_rules.crux.plunder.hauls import MOST_REROLLS, FindLine, Haul, ItemLine
from crux_rules.crux.plunder.rows import Hoard
from crux_rules.crux.plunder.table import Plunder
from crux_rules.dice import Dice, DiceRoll


def coin_text(haul: Haul) -> str:
    return ", ".join(line.purse.holding(f"{line.roll.total:,}") for line in haul.coins) or "no coin"


def haul_text(haul: Haul) -> str:
    items = f" and {counted(len(haul.items), 'item')}" if haul.items else ""
    return coin_text(haul) + items


def money_word(hoard: Hoard) -> str:
    return "goods" if hoard.has_goods else "coin"


def haul_blocks(plunder: Plunder, haul: Haul, rolling: Rolling) -> list[Block]:
    # Record each item's actual reroll count, so that rerolling one item cannot change another.
    rerolls = {**rolling.active[REROLLS], **{line.name: line.rerolls for line in haul.items}}
    worth = Figure("found_sp", haul.sp, f"{decimal(haul.sp)} SP")
    tiles = [Line(f"Worth, in {money_word(plunder.hoard)}", worth)]
    for grade in ItemGrade:
        count = haul.found(grade)
        tiles.append(Line(f"{grade.value.title()} items", whole(f"found_{grade.value}", count)))
    blocks: list[Block] = [
        Note(f"{plunder.hoard.name}: {haul_text(haul)}.", kind="result"),
        Tiles(tiles),
        _dice_table(plunder, haul, rolling, rerolls),
    ]
    if haul.items:
        text = "The items are this site's suggestions. Change any that do not suit."
        blocks.append(Note(text, ruling("item-suggestions")))
        blocks += [_item(line, rerolls) for line in haul.items]
    return [*blocks, Copyable("For the players", _for_players(haul))]


def _reroll(what: str, rerolls: Mapping[str, int]) -> Button:
    sets = {REROLLS.name: write_rerolls(rerolls)}
    return Button("Reroll", sets, spoken=f"Reroll {what}", undoable=f"Rerolled {what}")


def _dice_table(
    plunder: Plunder, haul: Haul, rolling: Rolling, rerolls: Mapping[str, int]
) -> Table:
    """A die that was entered on the pad is changed there, so a Reroll cannot replace it."""
    rolls = [
        (each.name, each.purse.coin.name, _roll_text(each.purse.dice, each.roll))
        for each in haul.coins
    ]
    rolls += [
        (each.name, f"{each.name.title()} items", _find_text(each, plunder.percent(each.find)))
        for each in haul.finds
    ]
    rows: list[list[Cell]] = []
    for name, what, dice in rolls:
        entered = rolling.seed is None or any(map(rolling.has_entry, (name, count_key(name))))
        again = {**rerolls, name: rerolls.get(name, 0) % MOST_REROLLS + 1}
        rows.append([what, dice, "" if entered else _reroll(what, again)])
    if any(again for *_, again in rows):
        return Table(["For", "Dice", "Again"], rows)
    return Table(["For", "Dice"], [row[:2] for row in rows])


def _roll_text(dice: Dice, roll: DiceRoll) -> str:
    if not dice.pools:
        return f"{roll.total:,}"
    return f"{dice}: {roll}" if roll.faces else f"{dice}: {roll.total:,}"


def _find_text(line: FindLine, percent: int) -> str:
    count = _roll_text(line.find.count, line.count) if line.count else "none"
    return count if line.check is None else f"{d100(line.check)} against {percent}%, so {count}"


def found_item(line: ItemLine) -> FoundItem:
    found, item = line.suggestion, line.suggestion.enchantment
    maker = {SHAPING.name: str(typical_shaping(item))}
    return FoundItem(line.name, found.name, inputs_for(item, found.name, found.words) | maker)


def _item(line: ItemLine, rerolls: Mapping[str, int]) -> Section:
    found, item = line.suggestion, line.suggestion.enchantment
    label = line.name.replace("-", " ").title()
    link = Link("Open the build", "enchantment", found_item(line).inputs)
    again = [_reroll(label, {**rerolls, line.name: line.next_reroll})] if line.next_reroll else []
    look = Note(f"{capitalised(found.look)}. {write_shorthand(item, found.words)}")
    return Section(f"{label}: {found.name}", [look, Actions([link, *again])])


def _for_players(haul: Haul) -> str:
    """In alphabetical order, so that nothing shows which items are the better ones."""
    looks = sorted(line.suggestion.look for line in haul.items)
    return "; ".join([coin_text(haul), *looks]) + "."
