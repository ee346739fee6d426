"""The dialog that adds fighters: from saved cards, by name and HP, or from NPC lines."""

import re
from collections import Counter
from dataclasses import replace

from calculators.crux.attack.fields import signed
from calculators.crux.common import skill_text
from calculators.crux.npc.checks import caution
from calculators.kit.fields import Number, Text
from calculators.play.dialog import Option, Remark, named
from calculators.play.fight.dialog import FightDialog
from calculators.play.fight.magic_buttons import pp_text
from calculators.play.fight.profile import ask_profile, ask_side, read_name
from calculators.play.fight.turns import INITIATIVE, next_fight
from crux_rules.crux.characters.attributes import HERO_POINTS
from crux_rules.crux.characters.fighting import plain_strike
from crux_rules.crux.combat.aftermath import NewFight
from crux_rules.crux.combat.fight import MOST_FIGHTERS, Event, apply
from crux_rules.crux.combat.fighters import LONGEST_NAME, MOST_HP, Body, Fighter
from crux_rules.crux.combat.minor_npcs import body_of, creature_fighter, npc_fighter, one_of
from crux_rules.crux.combat.rounds import Join, require_room
from crux_rules.crux.combat.weapons import NO_DICE
from crux_rules.crux.creatures.profiles import Creature
from crux_rules.crux.creatures.table import CREATURE_TABLE
from crux_rules.crux.npcs.items import Sort
from crux_rules.crux.npcs.minor_npc import Npc
from crux_rules.errors import RulesError
from crux_rules.house_rules import row_key
from crux_rules.reading.npcs.known import known
from crux_rules.reading.npcs.line import read_npcs
from crux_rules.reading.text import single_spaced

_WAYS = {"name": Option("name", "Name and HP"), "lines": Option("lines", "NPC lines")}
_MOST_OFFERED = 5
_COUNT = Number("count", "How many", 1, MOST_FIGHTERS)


def add(dialog: FightDialog) -> Event:
    dialog.title, dialog.confirms = "Add fighters", {"more": "Add, then more", "ok": "Add"}
    fresh = next_fight(dialog) if dialog.fight.over else None
    if fresh:
        dialog.fight = apply(dialog.fight, fresh)
        dialog.intro.append(Remark("This starts the next fight, with the party from the last."))
    elif dialog.fight.round:
        dialog.intro.append(
            Remark(f"They join the fight under way, in round {dialog.fight.round}.")
        )
    fighters = _from_cards(dialog)
    way = dialog.choose("way", "New fighters", _WAYS, "name")
    if way == "name":
        fighters += _by_name(dialog, optional=bool(fighters))
    elif "allies_ship" in dialog.values:
        fighters += _crew(dialog, "allies", "allies_ship", party=True)
        fighters += _crew(dialog, "lines", "ship", party=False)
    else:
        lines = _from_lines(dialog, "lines", "One NPC or creature a line")
        party = ask_side(dialog, False, "lines_side")
        fighters += [replace(each, party=party) for each in lines]
    total = dialog.ask(INITIATIVE, hint="The site rolls") if dialog.fight.round else None
    if dialog.pressed == "more":
        dialog.stays_with = {"way": way, "cards": ""}
    if fresh:
        return NewFight((*fresh.fighters, *fighters), dialog.seed)
    return Join(tuple(fighters), total, dialog.seed)


def _from_cards(dialog: FightDialog) -> list[Fighter]:
    present = {each.card for each in dialog.fight.fighters}
    cards = {key: card for key, card in dialog.cards.saved.items() if key not in present}
    if not cards:
        return []
    options = [Option(key, card["name"]) for key, card in cards.items()]
    party = [key for key, card in cards.items() if card["calculator"] == "character"]
    ticked = dialog.tick("cards", "Saved cards", options, party if dialog.value("party") else ())
    for key in ticked:
        answer = dialog.cards.thing(key).answer
        cautions = filter(None, answer.cautions.values() if answer else ())
        dialog.remarks += [Remark(f"{cards[key]['name']}: {each}") for each in cautions]
    try:
        return [fighter for key in ticked for fighter in dialog.cards.fighters(key).values()]
    except RulesError as error:
        dialog.controls[-1].error = str(error)
        return []


def _by_name(dialog: FightDialog, *, optional: bool) -> list[Fighter]:
    is_begun = not optional or any(dialog.value(each).strip() for each in ("name", "hp", "weapons"))
    name = dialog.ask(Text("name", "Name", read_name, required=is_begun)) or ""
    creature = _ask_creature(dialog, name)
    profile = creature_fighter(creature, dialog.house) if creature else None
    field = Number("hp", "HP", 1, MOST_HP, required=is_begun and not profile)
    hp = dialog.ask(field, width="half", hint=profile.max_hp if profile else "")
    count = dialog.ask(_COUNT, width="half", hint=1) or 1
    party = ask_side(dialog, False if profile else None, needed=is_begun)
    name = one_of(name) if name and count > 1 else name
    if profile:
        is_partial = row_key(name) in row_key(profile.name)
        usual = replace(profile, name=profile.name if is_partial else name)
    else:
        usual = Fighter(name, hero_points=HERO_POINTS * party, body=body_of(name))
    usual = replace(usual, max_hp=hp or usual.max_hp, party=party)
    fighter = ask_profile(dialog, usual, is_new=True)
    if not (name and (hp or profile)):
        return []
    dialog.remarks.append(Remark(f"{count} × {fighter.name}: {figures_text(fighter)}"))
    return [fighter] * count


def _ask_creature(dialog: FightDialog, name: str) -> Creature | None:
    """Offers the bestiary's creatures that the name could be, or could be going to be."""
    typed, within = row_key(name), known(dialog.house).creature(name)
    found = [
        each
        for each in dialog.house.rows(CREATURE_TABLE).values()
        if each.has_figures
        and (each is within or (typed[1:] and f"-{typed}" in f"-{row_key(each.name)}"))
    ]
    if not found:
        return None
    best = sorted(found, key=lambda each: (each is not within, len(each.name)))[:_MOST_OFFERED]
    options = named({"": "No", **{each.name: each.name for each in best}})
    chosen = dialog.choose("creature", "From the bestiary?", options, "")
    return next((each for each in best if each.name == chosen), None)


def _crew(dialog: FightDialog, lines: str, ship: str, *, party: bool) -> list[Fighter]:
    """Named for their ship, so that two crews never make one group."""
    name = single_spaced(dialog.value(ship))[: LONGEST_NAME // 2]
    crew = _from_lines(dialog, lines, f"{name}, {'with' if party else 'against'} the party")
    owner = re.sub("^the ", "", name, flags=re.IGNORECASE)
    owner = owner[:1].upper() + owner[1:]
    return [
        replace(it, name=f"{owner} {it.name}"[:LONGEST_NAME].strip(), party=party, is_crew=True)
        for it in crew
    ]


def _from_lines(dialog: FightDialog, name: str, label: str) -> list[Fighter]:
    def read(text: str) -> list[tuple[Npc, Fighter]]:
        npcs = read_npcs(text, dialog.house)
        require_room(dialog.fight, sum(npc.count for npc in npcs))
        return [(npc, npc_fighter(npc, house=dialog.house)) for npc in npcs]

    example = "6 Pirates 45 (Cutlass 1D6+1, Leather 2)\n3 Wolves"
    read_lines = dialog.ask(Text(name, label, read), hint=example) or []
    dialog.controls[-1].kind = "box"
    dialog.controls[-1].help = caution([npc for npc, _ in read_lines])
    for npc, fighter in read_lines:
        dialog.remarks.append(Remark(f"{npc.count} × {fighter.name}: {figures_text(fighter)}"))
        own = (it.text for it in npc.all(Sort.TRAIT) if " " in it.text and not it.from_profile)
        if traits := [*own, *fighter.reminders]:
            dialog.remarks.append(Remark(f"For you to apply: {'; '.join(traits)}."))
        if unused := [item.text for item in npc.all(Sort.GEAR) if not item.doubt]:
            advice = "If one is a weapon, give its damage, as in Cutlass 1D6+1."
            dialog.remarks.append(Remark(f"Not used in a fight: {', '.join(unused)}. {advice}"))
        dialog.remarks += [Remark(f"{item.text}: {item.doubt}") for item in npc.items if item.doubt]
    return [fighter for npc, fighter in read_lines for _ in range(npc.count)]


def figures_text(fighter: Fighter) -> str:
    hp = f"{fighter.hp} of {fighter.max_hp}" if fighter.lost else fighter.max_hp
    if fighter.body is Body.INCORPOREAL:
        return f"{hp} PP, Order {fighter.order}, Dodge {fighter.dodge}%, incorporeal."
    parts = [f"{hp} HP", f"MWL {fighter.mwl}", f"{fighter.ap} AP"]
    parts += [f"Ward {fighter.present_ward}"] * bool(fighter.present_ward)
    parts += pp_text(fighter) + ([f"Shaping {fighter.shaper.skill}%"] if fighter.shaper else [])
    parts += [f"reserve {fighter.reserve}"] * bool(fighter.reserve)
    parts += [f"Hero Points {fighter.hero_points}"] * bool(fighter.hero_points)
    parts += [f"Order {fighter.order}", f"Dodge {fighter.dodge}%"]
    parts += [
        f"{each.name} {skill_text(plain_strike(fighter, each).test)} for {each.damage}"
        for each in fighter.weapons or (fighter.attacks if fighter.uses_weapons else ())
    ]
    parts += [f"Damage Modifier {signed(fighter.modifier)}"] * (fighter.modifier != NO_DICE)
    parts += [f"Multiattack {' + '.join(fighter.multiattack)}"] * bool(fighter.multiattack)
    parts += [
        f"Exceptional Skill ({skill}) {'I' * rank}"
        for skill, rank in Counter(fighter.exceptional).items()
    ]
    parts += [f"Regeneration {fighter.regeneration}"] * fighter.regenerates
    parts += ["harmed only by silver, fire or magic"] * fighter.needs_silver
    parts += [fighter.body.value.lower()] * (fighter.body is not Body.LIVING)
    return f"{', '.join(parts)}."
