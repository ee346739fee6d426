"""The dialogs for casting, for using an item, and for magic that goes on."""

from collections.abc import Iterable
from dataclasses import replace

from calculators.crux.common import Skill, read_test, skill_text
from calculators.kit.fields import Field, Number, Text
from calculators.play.casting import armed_as, ask_rolls, cast_text, casting_remarks, dispel_remark
from calculators.play.dialog import Option, Remark, named
from calculators.play.dice import ask_net_dice
from calculators.play.fight import attacking
from calculators.play.fight.attacking import COVER
from calculators.play.fight.dialog import FightDialog
from calculators.play.fight.reminders import reminder_names
from calculators.play.spells import ask_range, ask_spell
from crux_rules.crux.combat.casts import Cast, can_counter, usable_items
from crux_rules.crux.combat.dispelling import Dispel
from crux_rules.crux.combat.fight import Event
from crux_rules.crux.combat.fighters import Fighter
from crux_rules.crux.combat.rolling import GivenRolls, RollAgain, RollingEvent
from crux_rules.crux.combat.spell_effects import (
    Response,
    Subject,
    defence_against,
    defence_test,
    likely_response,
    responses,
)
from crux_rules.crux.combat.summons import being_from
from crux_rules.crux.combat.sustaining import Concentrate
from crux_rules.crux.combat.swings import PRONE_DICE, Cover
from crux_rules.crux.magic.defences import (
    appears_at_a_spot,
    is_for_others,
    is_projected,
    needs_touch,
)
from crux_rules.crux.magic.enchantments import Kind
from crux_rules.crux.magic.outcomes import Effect
from crux_rules.crux.magic.shaping import Shaping
from crux_rules.crux.skill_tests.d100 import Result, SkillTest, dice_label
from crux_rules.dice import Dice
from crux_rules.errors import RulesError

# No fighter can have this name.
_NOBODY = "\n"
_DISPEL = Option("dispel", "Dispel")
_IMPROVISED = Option("improvised", "Another spell")


def cast(dialog: FightDialog) -> Event | None:
    fight, caster = dialog.fight, dialog.fight.able(dialog.value("by"))
    planned = _ask_what(dialog, caster)
    verb = "Use" if planned and planned.item else "Cast"
    dialog.title, dialog.confirms = f"{caster.name}'s magic", {"ok": verb}
    if planned is None:
        return _dispel(dialog, caster)
    planned = _ask_aim(dialog, _ask_summons(dialog, planned))
    shaping = planned.spell.enchantment.shaping
    dialog.remarks += casting_remarks(planned, fight)
    subjects = [fight[each.name] for each in planned.at if each.response is not Response.WILLING]
    for kind in {each.reminders: each for each in subjects}.values():
        dialog.remarks += reminder_names(kind, dialog.house)
    if needs_touch(shaping) and any(each.response is not Response.WILLING for each in planned.at):
        dialog.remarks.append(Remark("It first needs a touch.", "basics/shaping/#touch"))
    return ask_rolls(dialog, planned, fight, str(planned.spell))


def fire(dialog: FightDialog) -> Event:
    """A Trigger's build is that of a favourite, an item, or a casting earlier in the log."""
    caster, name = dialog.fight[dialog.value("by")], dialog.value("name")
    earlier = (it for it in dialog.log.events if isinstance(it, Cast) and it.by == caster.name)
    if not (armed := armed_as(caster, name, earlier)):
        raise RulesError("Its build is not known here. Apply it by hand, and then end it.")
    dialog.title, dialog.confirms = f"{armed.spell.name} fires", {"ok": "Apply it"}
    planned = Cast(caster.name, armed.spell, item=armed.item, fires=name)
    if subjects := "\n".join(armed.locked_on(dialog.fight) or (each.name for each in armed.at)):
        dialog.values = {"at": subjects, "among": subjects, **dialog.values}
    planned = _ask_aim(dialog, _ask_summons(dialog, planned))
    return ask_rolls(dialog, planned, dialog.fight, name)


def _ask_summons(dialog: FightDialog, planned: Cast) -> Cast:
    """The same build could make a wall, so the spell's words decide where the switch starts."""
    being = being_from(planned.spell.enchantment.shaping)
    is_said = "summon" in str(planned.spell).lower()
    label = f"It summons a being, which joins the fight: {being}"
    return replace(planned, summons=bool(being) and dialog.switch("summons", label, is_said))


def _ask_aim(dialog: FightDialog, planned: Cast) -> Cast:
    """Whom it is on, how they meet it, and what else bears on the dice."""
    shaping = planned.spell.enchantment.shaping
    planned = replace(planned, at=() if planned.summons else _ask_subjects(dialog, planned))
    if planned.item or planned.fires:
        return planned
    planned = replace(planned, counter=_ask_counter(dialog, planned))
    with dialog.folded("Cover and the situation"):
        planned = replace(planned, dice=ask_net_dice(dialog, "dice", "The caster's situation"))
        if shaping.range and is_projected(shaping):
            planned = replace(planned, cover=dialog.choose("cover", "Cover", COVER, Cover.NONE))
    return planned


def _as_aimed(cast: Cast) -> dict[str, str]:
    """The values from which `_ask_aim` gives this again."""
    names = "\n".join(each.name for each in cast.at) or _NOBODY
    return {
        "at": names,
        "among": names,
        "countered_by": cast.counter,
        "dice": str(cast.dice),
        "cover": COVER[cast.cover].value,
        **{f"response {each.name}": each.response.name for each in cast.at},
    }


def _ask_what(dialog: FightDialog, caster: Fighter) -> Cast | None:
    """None is a Dispel."""
    spells = caster.shaper.spells if caster.shaper else ()
    ready = [Cast(caster.name, each) for each in spells]
    ready += [Cast(caster.name, each.spell, item=each) for each in usable_items(caster)]
    options = {
        place: Option(str(place), f"{each.spell.name}: {cast_text(each, dialog.fight)}")
        for place, each in enumerate(ready)
    }
    if caster.shaper:
        options[len(options)] = _IMPROVISED
    if caster.shaper and _dispels(dialog, caster):
        options[len(options)] = _DISPEL
    if not options:
        raise RulesError(f"{caster.name} has no magic. Give them Shaping under Edit.")
    place = dialog.choose("what", "What", options, 0, "menu") if len(options) > 1 or ready else 0
    if caster.shaper and options[place] is _IMPROVISED:
        return Cast(caster.name, ask_spell(dialog, caster.shaper))
    return None if options[place] is _DISPEL else ready[place]


def _dispels(dialog: FightDialog, caster: Fighter) -> dict[str, Dispel]:
    """By its label, each spell that another sustains and each item that another holds."""
    others = (each for each in dialog.fight.fighters if each is not caster)
    found = {}
    for other in sorted(others, key=lambda each: each.party == caster.party):
        for held in (each for each in other.ongoing if each.active):
            planned = Dispel(caster.name, held.active, 0, other.name, held.name)
            found[f"{other.name}'s {held.name}"] = planned
        for item in (each for each in other.items if each.charges):
            magic, name = item.spell.enchantment, item.spell.name
            against = magic.against_dispel(item.skill if item.is_known else None)
            planned = Dispel(caster.name, magic.magnitude, 0, "", name, 0, other.name, against)
            found[f"{other.name}'s {name}"] = planned
    return found


def _dispel(dialog: FightDialog, caster: Fighter) -> Dispel:
    found = _dispels(dialog, caster)
    options = named({each: each for each in found})
    planned = found[dialog.choose("magic", "Which", options, next(iter(options)), "menu")]
    if planned.bearer:
        against = dialog.ask(Skill("against", "Its maker's Shaping"), hint=planned.against)
        planned = replace(planned, against=planned.against if against is None else against)
    away = ask_range(dialog, 1)
    with dialog.folded("The situation"):
        dice = ask_net_dice(dialog, "dice", "The caster's situation")
    planned = replace(planned, range=away, dice=dice)
    dialog.remarks.append(dispel_remark(planned, dialog.fight))
    return ask_rolls(dialog, planned, dialog.fight, f"Dispel {planned.name}")


def _ask_subjects(dialog: FightDialog, planned: Cast) -> tuple[Subject, ...]:
    fight, magic = dialog.fight, planned.spell.enchantment
    caster, shaping = fight[planned.by], magic.shaping
    if magic.kind is Kind.CONTINUOUS:
        return (Subject(caster.name),)
    living = {each.name: Option(each.name, each.name) for each in fight.fighters if not each.dead}
    likely = _likely_subject(dialog, planned)
    if shaping.reach or shaping.area:
        names = dialog.tick("among", "On", list(living.values()), [likely])
    else:
        nobody = {"": Option(_NOBODY, "A spot or an object")}
        names = [dialog.choose("at", "On", living | nobody, likely, "menu", "half")]
    subjects = [fight[name] for name in names if name]
    with dialog.folded("Their defences" * bool(subjects[1:])):
        return tuple(_ask_response(dialog, shaping, caster, each) for each in subjects)


def _likely_subject(dialog: FightDialog, planned: Cast) -> str:
    """A foe for harm, the worst hurt for healing, and otherwise whoever is casting or drinking."""
    caster, shaping = dialog.fight[planned.by], planned.spell.enchantment.shaping
    living = [each for each in dialog.fight.fighters if not each.dead]
    foes = [each.name for each in living if each.party != caster.party and each.is_up]
    if appears_at_a_spot(shaping, 0):
        return ""
    if is_for_others(shaping, planned.spell.description):
        return caster.last_target if caster.last_target in foes else next(iter(foes), "")
    if shaping.does(Effect.HEALING) and not planned.item:
        friends = [each for each in living if each.party == caster.party]
        return min(friends, key=lambda each: (each.magically_healed, each.hp / each.max_hp)).name
    return caster.name


def _ask_response(dialog: FightDialog, shaping: Shaping, caster: Fighter, who: Fighter) -> Subject:
    options = {}
    for each in responses(shaping, who):
        met = (defence_against(shaping, place, each) for place in range(len(shaping.outcomes)))
        tests = [f"{it} {skill_text(defence_test(who, it))}" for it in dict.fromkeys(met) if it]
        options[each] = Option(each.name, " and ".join(tests) or each.value)
    response = likely_response(shaping, caster, who)
    if len(options) > 1:
        name, label = f"response {who.name}", f"{who.name}'s defence"
        response = dialog.choose(name, label, options, response, "menu", "half")
    if who.prone and response in (Response.DODGE, Response.SHIELD):
        told = f"{who.name}'s {response.value} counts {dice_label(PRONE_DICE)} for lying prone."
        dialog.remarks.append(Remark(told, "rulings/#prone-defence"))
    return Subject(who.name, response)


def _ask_counter(dialog: FightDialog, planned: Cast) -> str:
    side, magic = dialog.fight[planned.by].party, planned.spell.enchantment
    rivals = [each for each in dialog.fight.fighters if each.party != side]
    able = {each.name: each.name for each in rivals if can_counter(each, magic.magnitude)}
    options = {"": Option(_NOBODY, "Nobody"), **named(able)}
    return dialog.choose("countered_by", "Counter, if it works", options, "") if able else ""


def concentrate(dialog: FightDialog) -> Event:
    who = dialog.value("who")
    dialog.title, dialog.confirms = f"{who}'s concentration", {"ok": "Test Persistence"}
    dialog.intro.append(Remark("On a failure, the spell ends.", "basics/shaping/#concentration"))
    return ask_rolls(dialog, Concentrate(who), dialog.fight)


def reroll(dialog: FightDialog) -> Event | list[Event]:
    """Of whichever test has just failed."""
    failed = dialog.fight.failed_test
    if dialog.value("step") or not (failed and isinstance(failed.event, RollingEvent)):
        return attacking.reroll(dialog)
    dialog.title, dialog.confirms = "Reroll with a Hero Point", {"ok": "Reroll"}
    dialog.intro.append(Remark("The new roll stands.", "basics/combat/#hero-points"))
    who = dialog.value("who")
    before, again = RollAgain(who=who).again(dialog.fight)
    return RollAgain(ask_rolls(dialog, again, before).rolls, dialog.seed, who)


class _MendedRolls(GivenRolls):
    """Shows each die as it fell, in a field that changes it. Those that are `fixed` stand."""

    def __init__(self, dialog: FightDialog, event: RollingEvent, fixed: Iterable[str]) -> None:
        super().__init__(event.rolls, event.seed)
        self._dialog, self._shown = dialog, set(fixed)

    def test(self, key: str, label: str, test: SkillTest, who: str) -> Result:
        super().test(key, label, test, who)
        self._ask(Text(key, f"{label} {skill_text(test)}", lambda it: read_test(test, it).roll))
        return test.read([self.made[key]])

    def total(self, key: str, label: str, dice: Dice) -> int:
        super().total(key, label, dice)
        self._ask(Number(key, f"{label} {dice}", dice.lowest, dice.highest))
        return self.made[key]

    def _ask(self, field: Field[int]) -> None:
        if field.name not in self._shown:
            self._shown.add(field.name)
            was = self.made[field.name]
            self.made[field.name] = self._dialog.ask(field, was, "half", hint=was) or was
            self._dialog.controls[-1].kind = "number"


def mend(dialog: FightDialog, event: RollingEvent | RollAgain) -> Event:
    if isinstance(event, Cast):
        dialog.values = {**_as_aimed(event), **dialog.values}
        event = _ask_aim(dialog, event)
    fight, again, fixed = dialog.fight, event, []
    if isinstance(again, RollAgain):
        fixed = list(RollAgain(who=again.who).again(fight)[1].rolls)
        fight, again = again.again(fight)
    rolls = _MendedRolls(dialog, again, fixed)
    again.resolve(fight, rolls)
    return replace(event, rolls=rolls.made)
