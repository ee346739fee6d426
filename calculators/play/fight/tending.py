"""The dialogs about one fighter: damage and healing, conditions, and their figures."""

from collections.abc import Sequence
from dataclasses import replace

from calculators.kit.fields import Number, Text
from calculators.play.dialog import Option, Remark, does, named, opens
from calculators.play.fight.board import offers, stand_up, weapon_actions
from calculators.play.fight.dialog import FightDialog
from calculators.play.fight.joining import figures_text
from calculators.play.fight.magic_buttons import magic_actions
from calculators.play.fight.profile import ask_profile, ask_side, read_name
from calculators.play.fight.reminders import reminder_names
from calculators.play.fight.talents import reminders
from crux_rules.crux.characters.talents import (
    DEFENSIVE_STANCE,
    has,
)
from crux_rules.crux.combat.conditions import MOST_ROUNDS, passing, with_condition, with_notes
from crux_rules.crux.combat.fight import Event
from crux_rules.crux.combat.fighters import (
    DYING_ROUNDS,
    MOST_HP,
    MOST_NOTES,
    MOST_POINTS,
    Body,
    Fatigue,
    Fighter,
)
from crux_rules.crux.combat.harm import Damage, Heal
from crux_rules.crux.combat.heroics import Overrule
from crux_rules.crux.combat.weapons import Hands
from crux_rules.errors import RulesError, require_between
from crux_rules.reading.dice import parse_dice
from crux_rules.reading.spelling import whole_number
from crux_rules.roller import Roller

# By the Fighter's own fields.
_CONDITIONS = {
    "wounded": "Wounded",
    "bleeding": "Bleeding",
    "dying": "Dying",
    "dead": "Dead",
    "prone": "Prone",
    "knocked_out": "Knocked out",
    "braced": "Defensive Stance",
    "burnt": "Burnt",
    "reacted": "Reaction spent",
    "used_off_hand": "Off hand used",
    "two_hands": "Weapon in two hands",
}
EFFECTS = {
    "Unconscious": ("Unconscious: helpless, with no turn.", "basics/combat/#modifiers"),
    "Asleep": ("Asleep: helpless, until damaged or woken.", "basics/shaping-effects/#sleep"),
    "Paralysed": ("Paralysed: no Actions or Reactions.", "bestiary/using-creatures/#paralysed"),
    "Grappled": ("Grappled: a Penalty die, and only Light weapons.", "basics/combat/#grappling"),
    "Blinded": ("Blinded: hindered in attack and defence, with no shots.", "rulings/#blinded"),
    "Unseen": ("Unseen: hard to hit, and cannot be shot.", "basics/shaping-effects/#concealment"),
    "Unaware": ("Unaware: no Reactions.", "basics/combat/#modifiers"),
}
_LIVING_ONLY = ("bleeding", "dying")
_FATIGUE = named({each: each.name.title() for each in Fatigue})


def fighter(dialog: FightDialog) -> Event | None:
    fight, who = dialog.fight, dialog.fight[dialog.value("who")]
    name = who.name
    dialog.title = ", ".join([name, *who.conditions])
    dialog.intro.append(Remark(figures_text(who)))
    dialog.remarks += reminders(who.talents)
    dialog.intro += reminder_names(who, dialog.house)
    dialog.actions = [opens("Conditions", "conditions", who=name), *offers(fight, [who])]
    if who.prone and who.can_act:
        dialog.actions.append(stand_up(fight, who))
    dialog.actions += magic_actions(who, all_of_them=True)
    if who.reminders:
        dialog.actions.append(opens("Abilities", "abilities", who=name))
    if who.bleeding or who.dying:
        dialog.actions.append(opens("Stabilise", "stabilise", who=name))
    if who.is_up:
        dialog.actions += [
            {**each, "label": f"Attack: {each['label']}"} for each in weapon_actions(who)
        ]
    if fight.round and who.is_up:
        dialog.actions.append(opens("Delay", "delay", who=name))
    dialog.actions += [opens("Edit", "edit", who=name), does("Leave the fight", "leave", who=name)]
    alike = [each.name for each in fight.fighters if who.kind and each.kind == who.kind]
    if alike[1:]:
        dialog.actions.append(does(f"All {len(alike)} leave", "leave", who="\n".join(alike)))
    return None if who.dead else _amount(dialog, [name])


def several(dialog: FightDialog) -> Event | None:
    dialog.title = "Damage or heal several"
    living = [each for each in dialog.fight.fighters if not each.dead]
    sets = {
        Option("party", "The party"): [each.name for each in living if each.party],
        Option("foes", "All foes"): [each.name for each in living if not each.party],
        **{Option(f"one {each.name}", each.name): [each.name] for each in living},
    }
    ticked = dialog.tick("who", "Who", [option for option, names in sets.items() if names])
    return _amount(dialog, [name for each in sets if each.value in ticked for name in sets[each]])


def _amount(dialog: FightDialog, names: Sequence[str]) -> Event | None:
    def read(text: str) -> int:
        if "d" in text.lower():
            amount = parse_dice(text).roll(Roller(dialog.seed, "amount")).total
        else:
            amount = whole_number(text)
        require_between("The amount", amount, 1, MOST_HP)
        return amount

    dialog.confirms = {"heal": "Heal", "damage": "Damage"}
    amount = dialog.ask(Text("amount", "Amount", read, required=True))
    dialog.controls[-1].kind = "number"
    armour = dialog.switch("armour", "Armour counts", width="half")
    is_wounded = any(dialog.fight[name].wounded for name in names)
    surgery = is_wounded and dialog.switch("surgery", "Healing is Surgery", width="half")
    hit = (dialog.fight[name] for name in names)
    differs = any(each.regenerates or each.elemental_ward != each.present_ward for each in hit)
    fire = differs and dialog.switch("fire", "Damage is fire", width="half")
    if amount is None:
        return None
    who = tuple(dict.fromkeys(names))
    if dialog.pressed == "heal":
        return Heal(who, amount, surgery)
    return Damage(who, amount, armour, fire)


def reaction(dialog: FightDialog) -> Event:
    who = dialog.fight[dialog.value("who")]
    return Overrule(who.name, replace(who, reacted=not who.reacted))


def conditions(dialog: FightDialog) -> Event:
    who = dialog.fight[dialog.value("who")]
    dialog.title, dialog.confirms = f"{who.name}'s conditions", {"ok": "Save"}
    own = Text("notes", "In your own words", read_notes)
    in_words = ", ".join(each for each in who.notes if each not in EFFECTS)
    notes = dialog.ask(own, in_words, hint="On fire, holding the rope") or ()
    possible = [key for key in _CONDITIONS if who.body is Body.LIVING or key not in _LIVING_ONLY]
    if not (who.braced or has(who.talents, DEFENSIVE_STANCE)):
        possible.remove("braced")
    if not who.regenerates:
        possible.remove("burnt")
    if not any(each.hands is Hands.FLEX for each in who.weapons):
        possible.remove("two_hands")
    options = [Option(key, _CONDITIONS[key]) for key in possible]
    options += [Option(name, name) for name in EFFECTS]
    held = [*(key for key in possible if getattr(who, key)), *who.notes]
    ticked = dialog.tick("held", "By the rules", options, held)
    fatigue = dialog.choose("fatigue", "Fatigue", _FATIGUE, who.fatigue)
    hp = dialog.ask(
        Number("hp", f"{who.body.points} now", 0, who.max_hp, required=True), who.hp, "half"
    )
    points = dialog.ask(Number("hero", "Hero Points", 0, MOST_POINTS), who.hero_points, "half")
    arms = named({each.name: each.name for each in who.attacks})
    wielding = dialog.choose("wielding", "In hand", arms, who.main_hand.name, "menu")
    hp = who.hp if hp is None else hp
    # Ticking Dying drops them, and so does 0 HP. HP typed for the fallen raise them.
    falls = ("dying" in ticked and not who.dying) or (who.hp > 0 and hp == 0)
    rises = hp > who.hp and not falls
    after = replace(
        who,
        lost=who.max_hp - (0 if falls else hp),
        hero_points=points or 0,
        wounded="wounded" in ticked,
        treated=who.treated and "wounded" in ticked,
        bleeding="bleeding" in ticked,
        dying=DYING_ROUNDS + 1 if falls else who.dying * ("dying" in ticked),
        dead="dead" in ticked and not (rises and who.dead),
        prone="prone" in ticked,
        knocked_out="knocked_out" in ticked,
        braced="braced" in ticked,
        burnt="burnt" in ticked,
        reacted="reacted" in ticked,
        used_off_hand="used_off_hand" in ticked,
        fatigue=fatigue,
        wielding=wielding,
        two_hands="two_hands" in ticked,
    )
    names = [*(each for each in ticked if each in EFFECTS), *notes]
    after = with_notes(after, (each for each in who.notes if each in names))
    for name in names:
        after = after if name in after.notes else with_condition(dialog.fight, after, name)
    after = _ask_rounds(dialog, after)
    dialog.remarks += [Remark(*EFFECTS[each.value]) for each in after.effects]
    return Overrule(who.name, after)


def _ask_rounds(dialog: FightDialog, who: Fighter) -> Fighter:
    """How long each condition lasts. A number that is left alone keeps its moment of ending."""
    left = {each.condition: each.round - dialog.fight.round for each in who.timers}
    for name in passing(who):
        field = Number(f"rounds {name}", f"Rounds of {name}", int(left.get(name) != 0), MOST_ROUNDS)
        rounds = dialog.ask(field, left.get(name, ""), "half", hint="Until you end it")
        if rounds != left.get(name):
            who = with_condition(dialog.fight, who, name, rounds)
    return who


def read_notes(text: str) -> tuple[str, ...]:
    notes = tuple(dict.fromkeys(read_name(each) for each in text.split(",") if each.strip()))
    if len(notes) > MOST_NOTES:
        raise RulesError(f"Give at most {MOST_NOTES}, with commas between.")
    return notes


def edit(dialog: FightDialog) -> Event:
    who = dialog.fight[dialog.value("who")]
    dialog.title, dialog.confirms = f"Edit {who.name}", {"ok": "Save"}
    name = dialog.ask(
        Text("name", "Name", read_name, required=True), who.name, "full" if who.card else "half"
    )
    # A card's wounds are counted from its own maximum.
    maximum = Number("hp", f"Maximum {who.body.points}", 1, MOST_HP, required=True)
    most = (None if who.card else dialog.ask(maximum, who.max_hp, "half")) or who.max_hp
    lost = min(who.lost, most - 1) if who.hp else most
    after = replace(
        who, name=name or who.name, max_hp=most, lost=lost, party=ask_side(dialog, who.party)
    )
    if who.card:
        kept = f"This lasts for this fight. Their card has their maximum {who.body.points}."
        dialog.remarks.append(Remark(kept))
    return Overrule(who.name, ask_profile(dialog, after, is_new=False))
