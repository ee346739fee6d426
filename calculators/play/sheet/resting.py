"""A rest of some hours or days, with its working."""

from calculators.kit.fields import Number
from calculators.kit.formats import counted
from calculators.play.dialog import Option, Remark
from calculators.play.sheet.player import Done, Player, SheetDialog
from crux_rules.crux.adventuring.belongings import GEAR
from crux_rules.crux.adventuring.care import after_rest, patient_of
from crux_rules.crux.adventuring.prices import RATIONS
from crux_rules.crux.adventuring.recovery import (
    CON_AN_HP,
    DAY_HOURS,
    FATIGUE_HOURS,
    FULL_REST_HOURS,
    PP_SPELL_HOURS,
    Patient,
    Wound,
    hours_to_clear_fatigue,
    hp_a_day,
    pp_regained,
)
from crux_rules.crux.characters.races import CON
from crux_rules.crux.combat.wounds import healed, stabilised

_MOST_DAYS = 999
_REST_RULE = "basics/healing/#rest"
_NATURAL_RULE = "basics/healing/#natural"


def length_text(hours: int) -> str:
    days, hours = divmod(hours, DAY_HOURS)
    parts = [counted(count, unit) for count, unit in ((days, "day"), (hours, "hour")) if count]
    return " and ".join(parts)


def rest(dialog: SheetDialog) -> Done | None:
    player = dialog.player
    dialog.title, dialog.confirms = "Rest", {"ok": "Rest"}
    state, con = player.state, player.character.scores[CON]
    # If an earlier hit is mended to leave them Bleeding, they still had this rest.
    fighter = stabilised(player.fighter) if dialog.value("taken") else player.fighter
    # Whoever cheated death has woken on 1 HP by now.
    fighter = healed(fighter, 1) if fighter.wakes else fighter
    before = patient_of(fighter, con, state["pp"], fighter.most_pp)
    dialog.pinned("taken", 1)
    hours = _ask_hours(dialog, before)
    if not hours:
        return None
    after = before.rested(hours)
    rested = after_rest(fighter, after, hours)
    by = player.changes_to(rested)
    if hours >= FULL_REST_HOURS:
        by["tended"] = -state["tended"]
    working = _working(before, after, hours)
    going_on = {each.name for each in rested.ongoing}
    ended = list({it.name: it.spell for it in fighter.ongoing if it.name not in going_on}.values())
    working += [Remark(f"{spell} runs out.", "rulings/#magic-ending") for spell in ended]
    if eaten := _ask_rations(dialog, player, hours // DAY_HOURS):
        by[GEAR.name + RATIONS.name] = -eaten
        working.append(Remark(f"{RATIONS.name} left: {player.gear[RATIONS.name] - eaten}."))
    gains = [f"+{by[name]} {name.upper()}" for name in ("hp", "pp") if by.get(name)]
    gains += ["no longer tired"] * (before.tired and not after.tired)
    gains += [f"{counted(len(ended), 'spell')} ended"] * bool(ended)
    headline = f"Rested: {', '.join(gains) or 'nothing regained'}"
    return Done(f"Rest, {length_text(hours)}", headline, working, by, tone="good", is_kept=True)


def _ask_hours(dialog: SheetDialog, patient: Patient) -> int:
    usual = [PP_SPELL_HOURS, FULL_REST_HOURS, DAY_HOURS]
    usual += [hours_to_clear_fatigue(patient.con)] * patient.tired
    usual += [DAY_HOURS * days for days in (patient.days_wounded, patient.days_to_heal) if days]
    options = {hours: Option(str(hours), length_text(hours)) for hours in sorted(usual)}
    # The lengths on offer follow the state, which may differ by the time that this is mended.
    if (given := dialog.value("length")).isdecimal() and int(given):
        options[int(given)] = Option(given, length_text(int(given)))
    chosen = dialog.choose(
        "length", "For", options | {0: Option("other", "Other")}, FULL_REST_HOURS
    )
    if chosen:
        return chosen
    days = dialog.ask(Number("days", "Days", 0, _MOST_DAYS), width="half", hint=0)
    hours = dialog.ask(Number("hours", "Hours", 0, _MOST_DAYS), width="half", hint=0)
    if not (days or hours) and dialog.is_valid and dialog.pressed is not None:
        dialog.controls[-1].error = "Give some days or hours."
    return DAY_HOURS * (days or 0) + (hours or 0)


def _ask_rations(dialog: SheetDialog, player: Player, days: int) -> int:
    eaten = min(days, player.gear.get(RATIONS.name, 0))
    return eaten if eaten and dialog.switch("eats", f"Eat {eaten} of your {RATIONS.name}") else 0


def _working(before: Patient, after: Patient, hours: int) -> list[Remark]:
    lines, con = [], before.con
    if before.pp < before.max_pp:
        rate = f"{pp_regained(before.max_pp, PP_SPELL_HOURS)} for each {PP_SPELL_HOURS} hours"
        why = f"{FULL_REST_HOURS} hours give them all" if hours >= FULL_REST_HOURS else rate
        lines.append(Remark(f"PP {before.pp} to {after.pp}: {why}.", _REST_RULE))
    if before.wound is Wound.AWAITS_SURGERY:
        lines.append(Remark("No HP come back until you have had Surgery.", _NATURAL_RULE))
    elif before.hp < before.max_hp:
        rate = f"CON {con} ÷ {CON_AN_HP} gives {hp_a_day(con)} for each whole day"
        lines.append(Remark(f"HP {before.hp} to {after.hp}: {rate}.", _NATURAL_RULE))
    if before.wound is Wound.HAD_SURGERY:
        told = "No longer Wounded: HP are" if after.wound is Wound.NONE else "Wounded until HP are"
        lines.append(Remark(f"{told} above the Major Wound Level.", "basics/healing/#surgery"))
    if before.tired:
        needed = counted(hours_to_clear_fatigue(con), "hour")
        told = "Still tired" if after.tired else "Fatigue is gone"
        lines.append(Remark(f"{told}: it takes {needed} ({FATIGUE_HOURS} − CON).", _REST_RULE))
    return lines
