"""Magic on a sheet: favourite spells, casting, enchanted items, and what goes on afterwards."""

from collections.abc import Iterator
from dataclasses import replace

from calculators.crux.character.fields import SPELLS
from calculators.kit.fields import Text
from calculators.kit.formats import d100
from calculators.play.casting import CASTING_RULE, armed_as, casting_remarks, item_text
from calculators.play.dialog import Action, Remark, does, named, opens
from calculators.play.dice import DicePad, causes_text
from calculators.play.items import charges_used
from calculators.play.sheet.player import Done, Player, SheetDialog
from calculators.play.sheet.resting import length_text
from calculators.play.sheet.skills import TONES, ask_situation, dice_text
from calculators.play.sheet.view import SheetSection, Tile
from calculators.play.spells import ask_spell
from crux_rules.crux.adventuring.care import hours_left
from crux_rules.crux.characters.fighting import character_fighter
from crux_rules.crux.characters.talents import COUNTER, has
from crux_rules.crux.combat.casts import Cast, usable_items
from crux_rules.crux.combat.dispelling import SENSING_PP
from crux_rules.crux.combat.exchanges import blindness
from crux_rules.crux.combat.fight import Fight, with_upkeep
from crux_rules.crux.combat.fighters import Fighter
from crux_rules.crux.combat.harm import require_living
from crux_rules.crux.combat.spell_effects import Subject, Working, shaping_test
from crux_rules.crux.combat.sustaining import Concentrate, Dismiss
from crux_rules.crux.magic.defences import is_for_others, needs_touch
from crux_rules.crux.magic.dials import DURATIONS
from crux_rules.crux.magic.enchantments import Kind
from crux_rules.crux.magic.ongoing import Ongoing, Role, spell_in
from crux_rules.crux.magic.outcomes import ONCE_ONLY, Effect
from crux_rules.crux.magic.repertoire import boons
from crux_rules.crux.magic.spells import Shaper, Spell
from crux_rules.crux.skill_tests.d100 import Result, SkillTest
from crux_rules.dice import Dice
from crux_rules.errors import RulesError
from crux_rules.reading.spells import read_spell_name, write_spells

_LIMITS_RULE = "basics/shaping/#limits"
_SUBJECTS = named({True: "Me", False: "Someone or something else"})


def section(player: Player) -> SheetSection | None:
    me, fight = player.fighter, Fight((player.fighter,))
    rows = []
    for spell in me.shaper.spells if me.shaper else ():
        test, cost = Cast(me.name, spell).attempt(fight).test, spell.enchantment.magnitude
        detail = ", ".join(filter(None, [dice_text(test), f"{cost} PP", spell.effect]))
        action = opens(f"Cast {spell.name}", "cast", spell=spell.name)
        rows.append([Tile(spell.name, f"{test.skill}%", detail, action)])
    for item in usable_items(me):
        action = opens(f"Use {item.spell.name}", "use", item=item.card)
        rows.append([Tile(item.spell.name, "", item_text(item), action)])
    rows += _answers_to_magic(me) if me.shaper else ()
    for name in dict.fromkeys(each.name for each in me.ongoing):
        rows.append(_ongoing_row(me, [each for each in me.ongoing if each.name == name]))
    if me.shaper is None:
        return SheetSection("Magic", rows=rows) if rows else None
    return SheetSection(
        "Magic",
        f"Active total {me.active_total} of INT {me.shaper.intelligence}",
        rows=rows,
        remarks=[Remark(f"Cells: {', '.join(map(str, me.shaper.cells))}.", "basics/forms/")]
        if me.shaper.cells
        else [],
        actions=[opens("Add a favourite", "favourite"), opens("Cast another spell", "cast")],
    )


def _answers_to_magic(me: Fighter) -> Iterator[list[Tile]]:
    test = shaping_test(me)
    answers = [(does("Sense Magic", "sense"), f"{SENSING_PP} PP")]
    answers += [(opens("Dispel", "dispel"), "its Magnitude and Range in PP")]
    answers += [(opens("Counter", "counter"), "its Magnitude in PP")] * has(me.talents, COUNTER)
    for action, cost in answers:
        detail = ", ".join(filter(None, [dice_text(test), cost]))
        yield [Tile(action["label"], f"{test.skill}%", detail, action)]


def _ongoing_row(me: Fighter, parts: list[Ongoing]) -> list[Tile]:
    def told(each: Ongoing) -> str:
        if each.active:
            return f"Magnitude {each.amount}{', concentrating' * (each.role is Role.CONCENTRATION)}"
        if each.role is Role.RESERVE:
            return f"{me.reserve} of {each.amount} points left"
        if each.role is Role.SPEED:
            return "counted in Movement"
        return f"{each.amount} {each.role.value}" if each.has_size else each.role.value

    name, is_worn = parts[0].name, any(each.role is Role.WORN for each in parts)
    card = next((each.item for each in parts if each.item), "")
    spell = next((it.spell.name for it in me.items if it.card == card), parts[0].spell)
    lasts = DURATIONS[parts[0].duration]
    if parts[0].hours_rested and (left := hours_left(parts[0])):
        lasts = f"{length_text(left)} left at most"
    facts = ["worn"] if is_worn else [lasts, name.removeprefix(parts[0].spell).strip(" ()")]
    verb = "Take off" if is_worn else "Dismiss" if any(each.active for each in parts) else "End"
    armed, parts_told = armed_as(me, name), list(map(told, parts))
    if armed:
        what = dict.fromkeys(filter(None, (armed.spell.effect, armed.spell.description)))
        parts_told = [*what, *(told(each) for each in parts if each.active)]
    detail, fires = "; ".join([*parts_told, *facts]), _fires(parts[0]) if armed else None
    return [
        Tile(spell, "Fire" * bool(fires), detail, fires, _LIMITS_RULE),
        Tile("", verb, action=does(f"{verb} {spell}", "dismiss", name=name, item=card)),
    ]


def _fires(magic: Ongoing) -> Action:
    return does(f"{magic.spell} fires", "fire", name=magic.name, item=magic.item)


def offers(player: Player) -> list[Action]:
    """A Trigger is offered to someone who has fallen, since it may be waiting for just that."""
    me, held = player.fighter, player.fighter.concentration
    armed = [_fires(each) for each in me.ongoing if not me.hp and armed_as(me, each.name)]
    return [does(f"Hurt? Test to keep {held.spell}", "concentrate"), *armed] if held else armed


class SheetRolls:
    """The dialog's dice. `told` has what a headline says of them."""

    def __init__(self, dialog: SheetDialog) -> None:
        self._dialog = dialog
        self.result: Result | None = None
        self.told: list[str] = []

    def test(self, key: str, label: str, test: SkillTest, who: str) -> Result:
        self.result = result = self._dialog.test(key, label, test)
        self.told.append(f"{result.grade.label}: {d100(result.roll)}")
        return result

    def total(self, key: str, label: str, dice: Dice) -> int:
        total = self._dialog.total(key, label, dice).total
        is_amount = key in (each.value for each in ONCE_ONLY)
        self.told.append(f"{total} {key}" if is_amount else label)
        return total

    def done(self, source: str, fight: Fight) -> Done:
        player, fight = self._dialog.player, with_upkeep(fight)
        after = fight[player.fighter.name]
        by, others = player.changes_to(after), charges_used(player.fighter, after)
        headline = ", ".join(self.told if self.result else [source, *self.told])
        tone = TONES[self.result.grade] if self.result else "good"
        working = [Remark(" ".join(fight.told))]
        return Done(source, headline, working, by, tone=tone, others=others)


def _shaper(me: Fighter) -> Shaper:
    if me.shaper is None:
        raise RulesError("This character is not a Shaper.")
    return me.shaper


def _favourite(me: Fighter, name: str) -> Spell:
    for spell in _shaper(me).spells:
        if spell.name == name:
            return spell
    raise RulesError(f"{name} is no longer a favourite.")


def cast(dialog: SheetDialog) -> Done:
    me, name = dialog.player.fighter, dialog.value("spell")
    dialog.title, dialog.confirms = name or "Cast a spell", {"ok": "Cast"}
    if name:
        dialog.actions = [does("Remove from favourites", "forget", spell=name)]
    spell = _favourite(me, name) if name else ask_spell(dialog, _shaper(me))
    planned = Cast(me.name, spell, _ask_subject(dialog, spell, is_item=False))
    with dialog.folded("Dice, and a ritual"):
        dice, ritual = ask_situation(dialog), dialog.switch("ritual", "Take time for a ritual")
    return _take(dialog, replace(planned, dice=dice, ritual=ritual), f"Cast {spell.name}")


def use(dialog: SheetDialog) -> Done:
    me = dialog.player.fighter
    item = next((each for each in me.items if each.card == dialog.value("item")), None)
    if item is None:
        raise RulesError("You no longer have this.")
    is_worn, name = item.spell.enchantment.kind is Kind.CONTINUOUS, item.spell.name
    dialog.title, dialog.confirms = name, {"ok": "Put on" if is_worn else "Use"}
    at = (Subject(me.name),) if is_worn else _ask_subject(dialog, item.spell, is_item=True)
    source = f"{'Put on' if is_worn else 'Used'} {name}"
    return _take(dialog, Cast(me.name, item.spell, at, item), source)


def _ask_subject(dialog: SheetDialog, spell: Spell, *, is_item: bool) -> tuple[Subject, ...]:
    me, shaping = dialog.player.fighter, spell.enchantment.shaping
    heals = shaping.does(Effect.HEALING)
    is_sent = is_for_others(shaping, spell.description)
    is_mine = not (is_sent or (heals and not (me.lost or is_item)))
    is_mine = dialog.choose("on", "On", _SUBJECTS, is_mine)
    dialog.pin_last()
    if is_mine:
        if heals and me.magically_healed:
            text = "You have had one magical healing since a full rest, so this restores no HP."
            dialog.remarks.append(Remark(text, "basics/shaping/#effects"))
        return (Subject(me.name),)
    if needs_touch(shaping):
        blind = f" ({causes_text(blindness(me))})" * bool(blindness(me))
        text = f"If they are unwilling, first hit them with Unarmed Combat{blind}."
        dialog.remarks.append(Remark(text, "basics/shaping/#touch"))
    return ()


def _take(dialog: SheetDialog, planned: Cast, source: str) -> Done:
    fight, rolls = Fight((dialog.player.fighter,)), SheetRolls(dialog)
    if planned.is_blind(fight):
        planned = replace(planned, senses=dialog.switch("senses", "Another sense shows you where"))
    # While a spell is being built its words change, and must not move the controls.
    is_built = not (planned.item or dialog.value("spell"))
    (dialog.stakes if is_built else dialog.intro).extend(casting_remarks(planned, fight))
    if why := planned.objection(fight):
        raise RulesError(f"Against the rules: {why}.")
    if not dialog.is_valid:
        raise RulesError("Mend the spell first.")
    if not planned.item:
        dialog.pad = DicePad(dialog, planned.spell.build)
    return rolls.done(source, planned.resolve(fight, rolls))


def favourite(dialog: SheetDialog) -> Done | None:
    me = dialog.player.fighter
    dialog.title, dialog.confirms = "Add a favourite spell", {"ok": "Add"}
    spells, spell = _shaper(me).spells, ask_spell(dialog, _shaper(me))
    name = dialog.ask(Text("name", "Name", read_spell_name), hint=spell.name) or spell.name
    if any(each.name.lower() == name.lower() for each in spells):
        dialog.controls[-1].error = f"You have a favourite called {name}. Give this another name."
    # It is shown before the fold.
    dialog.controls.insert(-1, dialog.controls.pop())
    # It has only to be within their reach on a good day.
    rested = character_fighter(me.name, dialog.player.training, ())
    spell, fresh = Spell(name, spell.build), Fight((rested,))
    planned, text = Cast(me.name, spell), write_spells((*spells, spell))
    if why := planned.objection(fresh):
        raise RulesError(f"Against the rules: {why}.")
    if len(text) > SPELLS.longest:
        raise RulesError("There is no room for another favourite. Remove one first.")
    working = casting_remarks(planned, fresh)
    return Done(f"Favourite: {name}", f"{name} is a favourite", working, inputs={SPELLS.name: text})


def forget(dialog: SheetDialog) -> Done:
    me = dialog.player.fighter
    spell = _favourite(me, dialog.value("spell"))
    text = write_spells(tuple(each for each in _shaper(me).spells if each != spell))
    told = f"Removed {spell.name} from favourites"
    return Done(told, told, inputs={SPELLS.name: text})


def _casting_named(dialog: SheetDialog) -> str:
    """A casting's name has its roll or its item's name in it, which may have changed since."""
    name, ongoing = dialog.value("name"), dialog.player.fighter.ongoing
    item, spell = dialog.value("item"), spell_in(name)
    alike = [it.name for it in ongoing if (it.item == item if item else it.spell == spell)]
    return alike[0] if alike and name not in alike else name


def fire(dialog: SheetDialog) -> Done:
    me, name, rolls = dialog.player.fighter, _casting_named(dialog), SheetRolls(dialog)
    if not (armed := armed_as(me, name)):
        raise RulesError("That is not waiting.")
    dialog.title, dialog.confirms = f"{armed.spell.name} fires", {"ok": "Apply it"}
    fight = Fight((me,))
    planned = replace(armed, at=tuple(map(Subject, armed.locked_on(fight))))
    return rolls.done(f"{armed.spell.name} fired", planned.resolve(fight, rolls))


def dismiss(dialog: SheetDialog) -> Done:
    player = dialog.player
    me, name = player.fighter, _casting_named(dialog)
    fight = Dismiss(me.name, name).happen(Fight((me,)))
    return Done(f"Ended {name}", " ".join(fight.told), by=player.changes_to(fight[me.name]))


def concentrate(dialog: SheetDialog) -> Done:
    me, rolls = dialog.player.fighter, SheetRolls(dialog)
    dialog.title, dialog.confirms = "Keep concentrating", {"ok": "Roll"}
    return rolls.done("Concentration", Concentrate(me.name).resolve(Fight((me,)), rolls))


def receive(dialog: SheetDialog) -> Done:
    """For a friend's spell or potion, which is paid for on their own sheet."""
    me, rolls = require_living(dialog.player.fighter), SheetRolls(dialog)
    dialog.title, dialog.confirms = "A friend's magic", {"ok": "Take it"}
    dialog.intro.append(Remark("Healing, a Ward or a reserve that is cast on you.", CASTING_RULE))
    options = named({each: str(each.outcomes[0]) for each in boons()})
    shaping = dialog.choose("boon", "It gives", options, next(iter(options)), "menu")
    if shaping.duration:
        spans = named({rating: words for rating, words in enumerate(DURATIONS) if rating})
        shaping = replace(shaping, duration=dialog.choose("lasts", "For", spans, 1, "menu"))
    name = f"A friend's {'reserve' if shaping.does(Effect.RESERVE) else 'Ward'}"
    # The willing make no defence, so the casting roll plays no part.
    cast_with, label = SkillTest(1).read([1]), f"{name} ({shaping.outcomes[0]})"
    working = Working(Fight((me,)), shaping, cast_with, rolls, label, shaping.duration, "")
    working.on(Subject(me.name), 0)
    return rolls.done("A friend's magic", working.fight)
