"""The sheets about one fighter: damage and healing, conditions, and their figures."""

from collections.abc import Sequence
from dataclasses import replace

from calculators.kit.fields import Number, Text
from calculators.kit.fields.spelling import whole_number
from calculators.play.fight.board import offers, weapon_actions
from calculators.play.fight.joining import figures_text
from calculators.play.fight.profile import ask_profile, ask_side, read_name
from calculators.play.fight.sheet import Option, Remark, Sheet, does, named, opens
from crux_rules.crux.combat.fight import Event
from crux_rules.crux.combat.fighters import (
    DYING_ROUNDS,
    MOST_HP,
    MOST_NOTES,
    MOST_POINTS,
    Body,
    Fatigue,
)
from crux_rules.crux.combat.harm import Damage, Heal
from crux_rules.crux.combat.heroics import Overrule
from crux_rules.errors import RulesError, require_between
from crux_rules.reading.dice import parse_dice
from crux_rules.roller import Roller

HEAL, DAMAGE, LEAVE = "Heal", "Damage", "Leave the fight"
_FATIGUE = named({each: each.name.title() for each in Fatigue})


def fighter(sheet: Sheet) -> Event | None:
    fight, who = sheet.fight, sheet.fight[sheet.value("who")]
    name = who.name
    sheet.title = ", ".join([name, *who.conditions])
    sheet.intro.append(Remark(figures_text(who)))
    sheet.actions = [opens("Conditions", "conditions", who=name), *offers(fight, [who])]
    if who.bleeding or who.dying:
        sheet.actions.append(opens("Stabilise", "stabilise", who=name))
    if who.is_up:
        sheet.actions += [
            {**each, "label": f"Attack: {each['label']}"} for each in weapon_actions(who)
        ]
    if fight.round and who.is_up:
        sheet.actions.append(opens("Delay", "delay", who=name))
    sheet.actions += [opens("Edit", "edit", who=name), does(LEAVE, "leave", who=name)]
    alike = [each.name for each in fight.fighters if who.kind and each.kind == who.kind]
    if alike[1:]:
        sheet.actions.append(does(f"All {len(alike)} leave", "leave", who="\n".join(alike)))
    return None if who.dead else _amount(sheet, [name])


def several(sheet: Sheet) -> Event | None:
    sheet.title = "Damage or heal several"
    living = [each for each in sheet.fight.fighters if not each.dead]
    sets = {
        Option("party", "The party"): [each.name for each in living if each.party],
        Option("foes", "All foes"): [each.name for each in living if not each.party],
        **{Option(f"one {each.name}", each.name): [each.name] for each in living},
    }
    ticked = sheet.tick("who", "Who", [option for option, names in sets.items() if names])
    return _amount(sheet, [name for each in sets if each.value in ticked for name in sets[each]])


def _amount(sheet: Sheet, names: Sequence[str]) -> Event | None:
    def read(text: str) -> int:
        if "d" in text.lower():
            amount = parse_dice(text).roll(Roller(sheet.seed, "amount")).total
        else:
            amount = whole_number(text)
        require_between("The amount", amount, 1, MOST_HP)
        return amount

    sheet.confirms = [HEAL, DAMAGE]
    amount = sheet.ask(Text("amount", "Amount", read, required=True))
    sheet.controls[-1].kind = "number"
    armour = sheet.switch("armour", "Armour counts", width="half")
    is_wounded = any(sheet.fight[name].wounded for name in names)
    surgery = is_wounded and sheet.switch("surgery", "Healing is Surgery", width="half")
    if amount is None:
        return None
    who = tuple(dict.fromkeys(names))
    return Heal(who, amount, surgery) if sheet.pressed == HEAL else Damage(who, amount, armour)


def reaction(sheet: Sheet) -> Event:
    who = sheet.fight[sheet.value("who")]
    return Overrule(who.name, replace(who, reacted=not who.reacted))


def conditions(sheet: Sheet) -> Event:
    who = sheet.fight[sheet.value("who")]
    sheet.title, sheet.confirms = f"{who.name}'s conditions", ["Save"]
    held = {
        "Wounded": who.wounded,
        **({"Bleeding": who.bleeding, "Dying": bool(who.dying)} if who.body is Body.LIVING else {}),
        "Dead": who.dead,
        "Prone": who.prone,
        "Reaction spent": who.reacted,
        "Off hand used": who.used_off_hand,
    }
    own = Text("notes", "In your own words", _read_notes)
    notes = sheet.ask(own, ", ".join(who.notes), hint="On fire, holding the rope") or ()
    options = [Option(name, name) for name in held]
    ticked = sheet.tick("held", "By the rules", options, [name for name in held if held[name]])
    fatigue = sheet.choose("fatigue", "Fatigue", _FATIGUE, who.fatigue)
    hp = sheet.ask(Number("hp", "HP now", 0, who.max_hp, required=True), who.hp, "third")
    points = sheet.ask(Number("hero", "Hero Points", 0, MOST_POINTS), who.hero_points, "third")
    arms = named({each.name: each.name for each in who.attacks})
    wielding = sheet.choose("wielding", "In hand", arms, who.main_hand.name, "menu", "third")
    hp = who.hp if hp is None else hp
    # Ticking Dying drops them, and so does 0 HP. HP typed for the fallen raise them.
    falls = ("Dying" in ticked and not who.dying) or (who.hp > 0 and hp == 0)
    rises = hp > who.hp and not falls
    after = replace(
        who,
        lost=who.max_hp - (0 if falls else hp),
        hero_points=points or 0,
        wounded="Wounded" in ticked,
        treated=who.treated and "Wounded" in ticked,
        bleeding="Bleeding" in ticked,
        dying=DYING_ROUNDS + 1 if falls else who.dying * ("Dying" in ticked),
        dead="Dead" in ticked and not (rises and who.dead),
        prone="Prone" in ticked,
        reacted="Reaction spent" in ticked,
        used_off_hand="Off hand used" in ticked,
        fatigue=fatigue,
        notes=notes,
        wielding=wielding,
    )
    return Overrule(who.name, after)


def _read_notes(text: str) -> tuple[str, ...]:
    notes = tuple(dict.fromkeys(read_name(each) for each in text.split(",") if each.strip()))
    if len(notes) > MOST_NOTES:
        raise RulesError(f"Give at most {MOST_NOTES}, with commas between.")
    return notes


def edit(sheet: Sheet) -> Event:
    who = sheet.fight[sheet.value("who")]
    sheet.title, sheet.confirms = f"Edit {who.name}", ["Save"]
    name = sheet.ask(Text("name", "Name", read_name, required=True), who.name, "half")
    hp = sheet.ask(Number("hp", "Maximum HP", 1, MOST_HP, required=True), who.max_hp, "half")
    most = hp or who.max_hp
    lost = min(who.lost, most - 1) if who.hp else most
    after = replace(
        who, name=name or who.name, max_hp=most, lost=lost, party=ask_side(sheet, who.party)
    )
    if who.card:
        sheet.remarks.append(Remark("This changes the fighter, and not their saved card."))
    return Overrule(who.name, ask_profile(sheet, after, is_new=False))
