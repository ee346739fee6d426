"""Taking a hit on a sheet, and the conditions that follow."""

import re
from collections.abc import Mapping
from dataclasses import replace

from calculators.kit.fields import Text
from calculators.play.dialog import Action, Option, Remark, does, named, opens
from calculators.play.fight.tending import EFFECTS, read_notes
from calculators.play.sheet.player import Done, Player, SheetDialog, Tone
from crux_rules.crux.adventuring.load import Load
from crux_rules.crux.combat.attacks import Guard, Hit
from crux_rules.crux.combat.conditions import with_notes
from crux_rules.crux.combat.fight import Fight
from crux_rules.crux.combat.fighters import DYING_ROUNDS, MOST_HP, Fatigue, Fighter
from crux_rules.crux.combat.harm import require_living, struck
from crux_rules.crux.combat.heroics import CheatDeath, ShrugOff
from crux_rules.crux.combat.wounds import at_rounds_end, changes_told, consistent, healed
from crux_rules.crux.magic.ongoing import Role, ward_ap
from crux_rules.crux.rounding import half
from crux_rules.dice import Dice
from crux_rules.errors import RulesError, require_between
from crux_rules.reading.dice import parse_dice
from crux_rules.reading.spelling import whole_number

_WOUNDS_RULE = "basics/combat/#wounds"
_HERO_RULE = "basics/combat/#hero-points"
_SHRUG = "Hero Point: no Major Wound"
_KINDS = named(
    {"hit": "A hit", "critical": "A Critical", "bare": "No armour", "healing": "Healing"}
)
# By the Fighter's own fields.
_CONDITIONS = {
    "wounded": "Wounded",
    "treated": "Has had Surgery",
    "bleeding": "Bleeding",
    "prone": "Prone",
    "dead": "Dead",
}


def conditions_shown(player: Player) -> list[str]:
    fighter = player.fighter
    held = {
        "Unconscious": not (fighter.hp or fighter.dead),
        Load.TOO_HEAVY.value: player.load is Load.TOO_HEAVY,
    }
    return [*fighter.conditions, *(name for name, holds in held.items() if holds)]


def offers(player: Player) -> list[Action]:
    fighter = player.fighter
    shrugs = [does(_SHRUG, "shrug")] if _major_wound(player) else []
    if fighter.wakes:
        return [does("The scene ends: wake", "wake"), *shrugs]
    if fighter.bleeding or fighter.dying:
        cheat = [does("Hero Point: avoid death", "cheat-death")]
        return [
            does("End the round", "round"),
            opens("Stabilise", "treat"),
            *(cheat if fighter.hero_points and not fighter.hp else []),
            *shrugs,
        ]
    return shrugs


def _major_wound(player: Player) -> Mapping[str, int] | None:
    """What the last one did, while it can be downgraded: until their HP change, or they rest."""
    entry, fighter = player.thing.saved.get("last_harm"), player.fighter
    by = entry["by"] if entry else {}
    bleeds = by.get("bleeding", 0) > 0 and fighter.bleeding
    needs_surgery = by.get("wounded", 0) > 0 or by.get("treated", 0) < 0
    stands = bleeds or (needs_surgery and fighter.wounded and not fighter.treated)
    return by if stands and fighter.hero_points and not fighter.dead else None


def shrug(dialog: SheetDialog) -> Done:
    fighter, by = dialog.player.fighter, _major_wound(dialog.player)
    if not by:
        raise RulesError(f"{fighter.name} has not just taken a Major Wound.")
    before = replace(
        fighter, wounded=not by.get("wounded"), treated=by.get("treated", 0) < 0, bleeding=False
    )
    fight = ShrugOff(fighter.name).happen(Fight((fighter,), newly_wounded=(before,)))
    return _done(dialog, "A Hero Point, for a Major Wound", "No Major Wound", fight[fighter.name])


def _read_amount(text: str) -> int | Dice:
    text = re.sub(r"(?i) *(damage|dmg|hp) *$", "", text)
    amount = parse_dice(text) if "d" in text.lower() else whole_number(text)
    require_between("The amount", amount if isinstance(amount, int) else amount.highest, 1, MOST_HP)
    return amount


def hit(dialog: SheetDialog) -> Done | None:
    fighter = dialog.player.fighter
    dialog.title, dialog.confirms = "Take a hit, or heal", {"ok": "Take it"}
    dialog.actions = [
        opens("Treatment and Surgery", "treat"),
        opens("A friend's magic", "receive"),
        opens("Conditions", "conditions"),
    ]
    given = dialog.ask(Text("amount", "Damage rolled", _read_amount, required=True))
    box = dialog.controls[-1]
    box.kind, box.takes_focus = "number", True
    kind = dialog.choose("kind", "From", _KINDS, "hit")
    if kind == "healing":
        box.label, dialog.confirms = "HP regained", {"ok": "Heal"}
    awaits_surgery = fighter.wounded and not fighter.treated
    surgery = kind == "healing" and awaits_surgery and dialog.switch("surgery", "It is Surgery")
    parried = kind == "hit" and dialog.switch("parried", "A smaller weapon parried half")
    ward, elemental = fighter.present_ward, ward_ap(fighter.ongoing, Role.ELEMENTAL_WARD)
    is_warded = kind != "healing" and bool(ward or elemental)
    is_elemental = is_warded and dialog.switch("elemental", "It is elemental, such as fire")
    require_living(fighter)
    if given is None:
        return None
    amount = (
        given if isinstance(given, int) else max(0, dialog.total("amount", "Roll", given).total)
    )
    if kind == "healing":
        after = healed(fighter, amount, surgery=surgery)
        return _done(dialog, "Healing", f"{after.hp - fighter.hp} HP regained", after)
    ap = int(dialog.pinned("ap", fighter.present_ap))
    guard = Guard(ap=ap, ward=elemental if is_elemental else ward)
    protection = {
        "hit": guard.protection(Hit.ORDINARY),
        "critical": guard.protection(Hit.CRITICAL),
    }.get(kind, elemental * is_elemental)
    return _hurt(dialog, amount, half(amount) * parried, protection)


def _hurt(dialog: SheetDialog, amount: int, blocked: int, protection: int) -> Done:
    fighter = dialog.player.fighter
    harm = max(0, amount - blocked - protection)
    fight, soaked = struck(Fight((fighter,)), fighter, harm), min(harm, fighter.reserve)
    sum_ = f"{amount} damage{f', less {blocked} parried' * bool(blocked)}"
    sum_ += f", less {protection} AP" * bool(protection)
    sum_ += f", less {soaked} from your reserve" * bool(soaked)
    lost = harm - soaked
    working = [Remark(f"{sum_}{f': {lost}' * (lost != amount)}.", "basics/combat/#damage")]
    headline = f"{lost or 'No'} damage"
    if fight.newly_wounded and fighter.hero_points and dialog.value("shrug"):
        fight = ShrugOff(fighter.name).happen(fight)
        working.append(Remark("A Hero Point makes it no Major Wound.", _HERO_RULE))
    elif fight.newly_wounded:
        headline += ": a Major Wound"
        working.append(Remark(f"{fighter.mwl} or more is a Major Wound.", _WOUNDS_RULE))
        if fighter.hero_points:
            dialog.amend(_SHRUG, shrug="1")
    done = _done(dialog, f"A hit for {amount}", headline, fight[fighter.name])
    tone: Tone = "worst" if fight.newly_wounded or not fight[fighter.name].hp else "bad"
    # The whole blow is kept, and not only the HP that were left, so it still counts after a merge.
    by = {**done.by, "hp": -lost}
    working += done.working
    return replace(done, working=working, by=by, tone=tone if lost else "plain", is_kept=True)


def _done(dialog: SheetDialog, source: str, headline: str, after: Fighter) -> Done:
    player = dialog.player
    told = Remark(changes_told(player.fighter, after))
    return Done(source, headline, [told], player.changes_to(after))


def end_round(dialog: SheetDialog) -> Done:
    fighter = dialog.player.fighter
    after = at_rounds_end(fighter)
    # Bleeding has just dropped them, and this was the round that does not count.
    after = replace(after, dying=min(after.dying, DYING_ROUNDS))
    headline = after.conditions[0] if after.dead or after.dying else f"{after.hp} HP"
    done = _done(dialog, "The end of a round", headline, after)
    if fighter.dying > DYING_ROUNDS:
        told = Remark("The round in which you drop is not one of them.", "rulings/#dying-count")
        return replace(done, working=[told])
    return done


def cheat_death(dialog: SheetDialog) -> Done:
    fighter = dialog.player.fighter
    after = CheatDeath(fighter.name).happen(Fight((fighter,)))[fighter.name]
    done = _done(dialog, "A Hero Point, to avoid death", "Stable", after)
    return replace(done, working=[Remark("You wake on 1 HP when the scene ends.", _HERO_RULE)])


def wake(dialog: SheetDialog) -> Done:
    if not dialog.player.fighter.wakes:
        raise RulesError("No Hero Point has been spent to avoid death.")
    return _done(dialog, "Woke after the scene", "Awake", healed(dialog.player.fighter, 1))


def conditions(dialog: SheetDialog) -> Done:
    fighter = dialog.player.fighter
    dialog.title, dialog.confirms = "Conditions", {"ok": "Save"}
    dialog.is_by_hand = True
    dialog.actions = [does("Fatigue test", "fatigue-test")]
    options = [Option(key, label) for key, label in _CONDITIONS.items()]
    options += [Option(name, name) for name in EFFECTS]
    held = [*(key for key in _CONDITIONS if getattr(fighter, key)), *fighter.notes]
    ticked = dialog.tick("held", "By the rules", options, held)
    levels = named({each: each.name.title() for each in Fatigue})
    fatigue = dialog.choose("fatigue", "Fatigue", levels, fighter.fatigue)
    own = Text("notes", "In your own words", read_notes)
    in_words = ", ".join(each for each in fighter.notes if each not in EFFECTS)
    notes = dialog.ask(own, in_words, hint="Poisoned, soaked") or ()
    after = replace(
        fighter,
        wounded="wounded" in ticked,
        treated="wounded" in ticked and "treated" in ticked,
        bleeding="bleeding" in ticked,
        prone="prone" in ticked,
        dead="dead" in ticked,
        fatigue=fatigue,
    )
    names = dict.fromkeys([*(each for each in ticked if each in EFFECTS), *notes])
    after = with_notes(consistent(after), names)
    after.check()
    dialog.remarks += [Remark(*EFFECTS[each.value]) for each in after.effects]
    headline = ", ".join(after.conditions) or "No conditions"
    return Done("By hand", headline, by=dialog.player.changes_to(after))
