"""Gear and coins on a sheet: buying, using, selling and wearing."""

from collections import Counter
from dataclasses import replace

from calculators.crux.character import fields
from calculators.crux.character.building import armour_from
from calculators.kit.fields import Number, Text
from calculators.play.dialog import Option, Remark, named, opens
from calculators.play.sheet.amounts import adjusts
from calculators.play.sheet.player import Done, Player, SheetDialog
from calculators.play.sheet.view import SheetSection, Tile
from crux_rules.crux.adventuring.belongings import (
    COINS,
    GEAR,
    GOODS,
    KIT_USES_LEFT,
    MOST_ENC,
    MOST_PIECES,
    gaining,
    losing,
)
from crux_rules.crux.adventuring.carrying import carried_weapons, goods_for, own_name
from crux_rules.crux.adventuring.load import Load
from crux_rules.crux.adventuring.prices import (
    KIT_PIECES,
    SERVICES,
    SMALL,
    SP,
    Goods,
    price_text,
)
from crux_rules.crux.adventuring.recovery import HEALING_KIT
from crux_rules.crux.characters.armour import ARMOUR_TABLE
from crux_rules.crux.characters.attributes import STARTING_SP
from crux_rules.crux.combat.weapons import WEAPON_TABLE
from crux_rules.errors import RulesError
from crux_rules.house_rules import row_key
from crux_rules.reading.gear import goods_matching, read_gear_name
from crux_rules.reading.money import read_money
from crux_rules.reading.weapon_lists import without_weapon

_LOAD_RULE = "basics/load/#limits"
_OWN = Goods("", 0, SMALL)


def _equipped(player: Player) -> list[str]:
    """The weapons and armour of the build. Any spares are gear."""
    worn = armour_from(player.inputs)
    weapons = carried_weapons(player.inputs[fields.WEAPONS].weapons)
    return [each.name for each in weapons] + ([worn.name] if worn else [])


def _enc_text(enc: int | None) -> str:
    return "" if enc is None else f"{enc} ENC" if enc else "small"


def _load_text(player: Player) -> str:
    enc, capacity, load = player.enc, player.character.carrying_capacity, player.load
    return f"Load {enc} of {capacity} ENC{'' if load is Load.UNBURDENED else f': {load.value}'}"


def section(player: Player) -> SheetSection:
    equipped, coins = _equipped(player), player.state[COINS.name]
    purse = Tile("Coins", "−" * (coins < 0) + price_text(abs(coins)), "owed" * (coins < 0))
    rows = [[replace(purse, action=adjusts("Coins", COINS.name))]]
    if worth := player.state[GOODS.name]:
        sale = opens("Goods", "goods") if worth > 0 else None
        text = "−" * (worth < 0) + price_text(abs(worth))
        rows.append([Tile("Goods", text, "to sell" if sale else "owed", sale)])
    weights = {each.name: each.enc for each in player.inputs[fields.WEAPONS].weapons}
    worn = armour_from(player.inputs)
    for name, count in sorted((Counter(equipped) + Counter(player.gear)).items()):
        goods = goods_for(name, player.price_list)
        detail = _enc_text(weights.get(name, goods.enc)) + " each" * (count > 1 and bool(goods.enc))
        if worn and name == worn.name:
            detail = f"worn, {player.character.armour_enc} ENC"
        elif name == HEALING_KIT:
            detail = f"uses left: {player.state.get(GEAR.name + KIT_USES_LEFT, 0)}"
        action = opens(goods.name, "item", item=name)
        rows.append([Tile(goods.name, f"×{count}" * (count > 1), detail, action)])
    actions = [opens("Buy or add", "buy")]
    if not player.gear and COINS.name not in player.thing.state.moved:
        actions.append(opens("Take the starting kit", "kit"))
    return SheetSection("Gear", _load_text(player), rows=rows, actions=actions)


def buy(dialog: SheetDialog) -> Done | None:
    player = dialog.player
    dialog.title, dialog.confirms = "Buy or add", {"ok": "Buy"}
    coins = player.state[COINS.name]
    dialog.intro.append(Remark(f"You have {price_text(max(0, coins))}.", "basics/prices/"))
    typed = dialog.ask(Text("what", "What", read_gear_name), hint="Rope, arrows, a jade idol")
    dialog.controls[-1].takes_focus = True
    listed = player.price_list
    found = goods_matching(typed.name, listed.values()) if typed else list(listed.values())
    options: dict[Goods | None, Option] = {each: _option(each) for each in found}
    if not typed:
        options = {None: Option("", "Choose from the price list"), **options}
    elif typed.enc or typed.name.lower() not in map(str.lower, listed):
        options[_OWN] = Option("own", f"“{typed.name}”", "not on the price list")
    first = next(iter(options))
    goods = dialog.choose("goods", "Which", options, first, "list" if typed else "menu")
    if goods is None:
        if dialog.is_valid and dialog.pressed is not None:
            dialog.controls[0].error = "Type a name, or choose one."
        return None
    start = typed.pieces if typed and typed.pieces else goods.pieces
    count = dialog.ask(Number("count", "How many", 1, MOST_PIECES), "", "half", hint=start) or start
    name = goods.name
    if goods is _OWN and typed:
        enc = dialog.ask(Number("enc", "ENC of each", 0, MOST_ENC), "", "half", hint=typed.enc)
        magic = "To use an enchanted item, save it from its calculator as carried by you."
        dialog.remarks.append(Remark(magic, "calculators/enchantment/"))
        name = own_name(typed.name, typed.enc if enc is None else enc)
    usual = -(-goods.cost * count // goods.pieces)
    is_free = dialog.switch("free", "Found or given, so free")
    price = 0
    if not is_free:
        paid = dialog.ask(Text("price", "Price in all", read_money), hint=price_text(usual))
        price = usual if paid is None else paid
    if price > max(0, coins):
        raise RulesError(
            f"That costs {price_text(price)}, and you have {price_text(max(0, coins))}."
        )
    dialog.confirms = {"ok": f"Buy for {price_text(price)}" if price else "Add"}
    by = {COINS.name: -price} | ({} if goods in SERVICES else gaining(name, count))
    label = f"{goods_for(name, player.price_list).name}{f' ×{count}' * (count > 1)}"
    told = f"{'Bought' if price else 'Added'} {label}"
    done = Done(told, told, by=by)
    is_unarmoured = not player.inputs.given(fields.ARMOUR)
    if _can_equip(player, name) and (is_unarmoured or not _is_armour(player, name)):
        done = _equipping(player, name, done)
    return _with_totals(player, done)


def _option(goods: Goods) -> Option:
    price = price_text(goods.cost) + f" for {goods.pieces}" * (goods.pieces > 1)
    return Option(goods.name, goods.name, " · ".join(filter(None, [price, _enc_text(goods.enc)])))


def _is_armour(player: Player, name: str) -> bool:
    return row_key(goods_for(name, player.price_list).name) in player.house.rows(ARMOUR_TABLE)


def _can_equip(player: Player, name: str) -> bool:
    is_arms = _is_armour(player, name) or row_key(name) in player.house.rows(WEAPON_TABLE)
    return is_arms and name not in _equipped(player)


def _wearing(key: str, enc: str = "") -> dict[str, str]:
    return {fields.ARMOUR.name: key, fields.ARMOUR_ENC.name: enc, fields.CRAFTED.name: ""}


def _taken_off(player: Player) -> dict[str, int]:
    """Armour that is lighter or heavier than usual keeps its ENC in its name."""
    worn, enc = armour_from(player.inputs), player.character.armour_enc
    if worn is None:
        return {}
    is_usual = enc == player.price_list[worn.name].enc
    return {GEAR.name + (worn.name if is_usual else own_name(worn.name, enc)): 1}


def _equipping(player: Player, name: str, done: Done) -> Done:
    """Moves one from the gear to the build. Any armour that was worn goes the other way."""
    by = Counter(done.by)
    by[GEAR.name + name] -= 1
    if not _is_armour(player, name):
        weapons = ", ".join(filter(None, [player.thing.inputs.get(fields.WEAPONS.name), name]))
        return replace(done, by=by, inputs={fields.WEAPONS.name: weapons})
    by.update(_taken_off(player))
    goods = goods_for(name, player.price_list)
    enc = "" if name in player.price_list else str(goods.enc)
    return replace(done, by=by, inputs=_wearing(row_key(goods.name), enc))


def _with_totals(player: Player, done: Done) -> Done:
    after = player.after(done)
    working = [Remark(f"{_load_text(after)}.", _LOAD_RULE)]
    if done.by.get(COINS.name):
        working.insert(0, Remark(f"That leaves you {price_text(max(0, after.state[COINS.name]))}."))
    return replace(done, working=working)


def item(dialog: SheetDialog) -> Done | None:
    player, name = dialog.player, dialog.value("item")
    goods, spare = goods_for(name, player.price_list), player.gear.get(name, 0)
    is_equipped, is_armour = name in _equipped(player), _is_armour(player, name)
    dialog.title = goods.name
    if not (spare or is_equipped):
        raise RulesError("You no longer have this.")
    ways = {"use": "Use up or lose", "sell": "Sell", "find": "Add more"}
    if _can_equip(player, name):
        ways = {"equip": "Wear" if is_armour else "Wield", **ways}
    elif is_equipped and is_armour:
        ways = {"doff": "Take off", **ways}
    way = dialog.choose("way", "What happens", named(ways), next(iter(ways)))
    dialog.confirms = {"ok": ways[way]}
    if way == "equip":
        told = f"{'Put on' if is_armour else 'Took up'} {name}"
        return _with_totals(player, _equipping(player, name, Done(told, told)))
    if way == "doff":
        told = f"Took off {name}"
        return _with_totals(player, Done(told, told, [], _taken_off(player), _wearing("")))
    most = MOST_PIECES if way == "find" else spare + is_equipped
    count = dialog.ask(Number("count", "How many", 1, most, required=True), 1) if most > 1 else 1
    price = 0
    if way == "sell":
        paid = Text("price", "Price in all", read_money, required=True)
        price = dialog.ask(paid, hint=f"New, {price_text(goods.cost)}" * bool(goods.cost)) or 0
    if count is None:
        return None
    by = gaining(name, count) if way == "find" else losing(name, min(count, spare), player.state)
    by[COINS.name] = price
    inputs = {}
    if way != "find" and count > spare:
        weapons = without_weapon(player.thing.inputs.get("weapons", ""), name, player.house)
        inputs = _wearing("") if is_armour else {fields.WEAPONS.name: weapons}
    verb = {"use": "Used or lost", "sell": "Sold", "find": "Added"}[way]
    told = f"{verb} {goods.name}{f' ×{count}' * (count > 1)}"
    return _with_totals(player, Done(told, told, [], by, inputs))


def sell_goods(dialog: SheetDialog) -> Done:
    player, held = dialog.player, max(0, dialog.player.state[GOODS.name])
    dialog.title, dialog.confirms = "Sell goods", {"ok": "Sell"}
    worth = dialog.ask(Text("worth", "Goods worth", read_money, required=True), price_text(held))
    dialog.pin_last()
    paid = Text("price", "Price in all", read_money, required=True)
    price = dialog.ask(paid, hint="0, if they are lost") or 0
    if (worth := worth or 0) > held:
        raise RulesError(f"Your goods are worth only {price_text(held)}.")
    told = f"Sold goods worth {price_text(worth)}"
    return _with_totals(player, Done(told, told, by={GOODS.name: -worth, COINS.name: price}))


def starting_kit(dialog: SheetDialog) -> Done:
    """For a character from the full calculator, which gives weapons and armour but no gear."""
    dialog.title, dialog.confirms = "The starting kit", {"ok": "Roll for coins"}
    kit = "; ".join(f"{name}{f' ×{count}' * (count > 1)}" for name, count in KIT_PIECES.items())
    dialog.intro.append(Remark(f"{STARTING_SP} SP, and: {kit}.", "basics/prices/#starting-kit"))
    silver = dialog.total("coins", "Starting SP", STARTING_SP).total
    by = {GEAR.name + name: count for name, count in KIT_PIECES.items()} | {COINS.name: silver * SP}
    return _with_totals(dialog.player, Done("Starting kit", f"{silver} SP, and a kit", by=by))
