"""The sheet that adds fighters: from saved cards, by name and HP, or from NPC lines."""

from dataclasses import replace

from calculators.crux.attack.fields import signed
from calculators.kit.fields import Number, Text
from calculators.play.fight.cards import fighters_from
from calculators.play.fight.profile import ask_profile, ask_side, read_name
from calculators.play.fight.sheet import Option, Remark, SavedCard, Sheet
from calculators.play.fight.turns import INITIATIVE, next_fight
from crux_rules.crux.characters.attributes import HERO_POINTS
from crux_rules.crux.combat.aftermath import NewFight, rested
from crux_rules.crux.combat.fight import MOST_FIGHTERS, Event, apply
from crux_rules.crux.combat.fighters import MOST_HP, Body, Fighter
from crux_rules.crux.combat.minor_npcs import body_of, npc_fighter, one_of, unused_gear
from crux_rules.crux.combat.rounds import Join, require_room
from crux_rules.crux.combat.weapons import NO_DICE
from crux_rules.crux.npcs.minor_npc import Npc
from crux_rules.errors import RulesError
from crux_rules.reading.npcs.line import read_npcs

ANOTHER = "Add, then more"
_WAYS = {"name": Option("name", "Name and HP"), "lines": Option("lines", "NPC lines")}
_COUNT = Number("count", "How many", 1, MOST_FIGHTERS)


def add(sheet: Sheet) -> Event:
    sheet.title, sheet.confirms = "Add fighters", [ANOTHER, "Add"]
    fresh = next_fight(sheet) if sheet.fight.over else None
    if fresh:
        sheet.fight = apply(sheet.fight, fresh)
        sheet.intro.append(Remark("This starts the next fight, with the party from the last."))
    elif sheet.fight.round:
        sheet.intro.append(Remark(f"They join the fight under way, in round {sheet.fight.round}."))
    fighters = _from_cards(sheet)
    way = sheet.choose("way", "New fighters", _WAYS, "name")
    fighters += _by_name(sheet, optional=bool(fighters)) if way == "name" else _from_lines(sheet)
    total = sheet.ask(INITIATIVE, hint="The site rolls") if sheet.fight.round else None
    if sheet.pressed == ANOTHER:
        sides = {name: text for name, text in sheet.values.items() if name.endswith("side")}
        sheet.stays_with = {"way": way, "cards": "", **sides}
    if fresh:
        return NewFight((*fresh.fighters, *fighters))
    return Join(tuple(fighters), total, sheet.seed)


def _from_cards(sheet: Sheet) -> list[Fighter]:
    present = {each.card for each in sheet.fight.fighters}
    cards = {card["id"]: card for card in sheet.cards if card["id"] not in present}
    if not cards:
        return []
    options = [Option(key, card["name"]) for key, card in cards.items()]
    party = [key for key, card in cards.items() if card["calculator"] == "character"]
    ticked = sheet.tick("cards", "Saved cards", options, party if sheet.value("party") else ())
    try:
        return [fighter for key in ticked for fighter in _as_they_are(sheet, cards[key])]
    except RulesError as error:
        sheet.controls[-1].error = str(error)
        return []


def _as_they_are(sheet: Sheet, card: SavedCard) -> list[Fighter]:
    """Those who left this fight come back with its wounds, which their card does not have yet."""
    left = [rested(each) for each in sheet.fight.departed if each.card == card["id"]]
    return left or fighters_from(card, sheet.house)


def _by_name(sheet: Sheet, *, optional: bool) -> list[Fighter]:
    is_begun = not optional or any(sheet.value(each).strip() for each in ("name", "hp", "weapons"))
    name = sheet.ask(Text("name", "Name", read_name, required=is_begun))
    hp = sheet.ask(Number("hp", "HP", 1, MOST_HP, required=is_begun), width="half")
    count = sheet.ask(_COUNT, width="half", hint=1) or 1
    party = ask_side(sheet, count == 1 and not sheet.fight.round)
    usual = Fighter(
        one_of(name) if name and count > 1 else name or "",
        hp or 1,
        party=party,
        hero_points=HERO_POINTS * party,
        body=body_of(name or ""),
    )
    fighter = ask_profile(sheet, usual, is_new=True)
    return [fighter] * count if name and hp else []


def _from_lines(sheet: Sheet) -> list[Fighter]:
    def read(text: str) -> list[tuple[Npc, Fighter]]:
        npcs = read_npcs(text, sheet.house)
        require_room(sheet.fight, sum(npc.count for npc in npcs))
        return [(npc, npc_fighter(npc, house=sheet.house)) for npc in npcs]

    example = "6 Pirates 45 (Cutlass 1D6+1, Leather 2)"
    read_lines = sheet.ask(Text("lines", "One NPC a line", read), hint=example) or []
    sheet.controls[-1].kind = "box"
    party = ask_side(sheet, False, "lines_side")
    for npc, fighter in read_lines:
        sheet.remarks.append(Remark(f"{npc.count} × {fighter.name}: {figures_text(fighter)}"))
        if unused := unused_gear(npc, sheet.house):
            advice = "If one is a weapon, give its damage, as in Cutlass 1D6+1."
            sheet.remarks.append(Remark(f"Not used in a fight: {', '.join(unused)}. {advice}"))
        sheet.remarks += [Remark(doubt) for doubt in npc.doubts]
        sheet.remarks += [Remark(f"{item.text}: {item.doubt}") for item in npc.items if item.doubt]
    return [replace(fighter, party=party) for npc, fighter in read_lines for _ in range(npc.count)]


def figures_text(fighter: Fighter) -> str:
    hp = f"{fighter.hp} of {fighter.max_hp}" if fighter.lost else fighter.max_hp
    parts = [f"{hp} HP", f"MWL {fighter.mwl}", f"{fighter.ap} AP"]
    parts += [f"Ward {fighter.ward}"] * bool(fighter.ward)
    parts += [f"reserve {fighter.reserve}"] * bool(fighter.reserve)
    parts += [f"Hero Points {fighter.hero_points}"] * bool(fighter.hero_points)
    parts += [f"Order {fighter.order}", f"Dodge {fighter.dodge}%"]
    parts += [
        f"{each.name} {fighter.skill_with(each)}% for {each.damage}"
        for each in fighter.weapons or fighter.attacks
    ]
    parts += [f"Damage Modifier {signed(fighter.modifier)}"] * (fighter.modifier != NO_DICE)
    parts += [fighter.body.value.lower()] * (fighter.body is not Body.LIVING)
    return f"{', '.join(parts)}."
