"""Attacks, Reactions and initiative on a sheet. A stand-in plays the part of the foe."""

from dataclasses import replace

from calculators.crux.common import damage_text
from calculators.crux.talents import talent_key
from calculators.kit.fields import Number
from calculators.play.dialog import Option, Remark, does, named, opens
from calculators.play.fight.talents import reminders
from calculators.play.sheet.player import Done, Player, SheetDialog
from calculators.play.sheet.skills import ask_situation, dice_text, rolled
from calculators.play.sheet.view import SheetSection, Tile
from crux_rules.crux.adventuring.belongings import GEAR
from crux_rules.crux.characters.talents import TALENTS
from crux_rules.crux.combat.attacks import Defence, Hit
from crux_rules.crux.combat.exchanges import Attack, Exchange, Manner, Reaction, manners
from crux_rules.crux.combat.fight import Fight
from crux_rules.crux.combat.fighters import Effect, Fighter
from crux_rules.crux.combat.initiative import INITIATIVE_DIE, present_order
from crux_rules.crux.combat.swings import ACTIONS, EFFECTS, MOST_ENGAGING, ONCE_A_ROUND, Cover
from crux_rules.crux.combat.weapons import UNARMED, Hands, Use, Weapon, ammunition_for
from crux_rules.crux.skill_tests.d100 import Grade
from crux_rules.dice import Dice, Pool
from crux_rules.errors import RulesError

# No fighter's name can be blank, so this is never the character's.
_FOE = " "
_AGAINST = {
    Use.CLOSE: Option("close", "A blow"),
    Use.THROWN: Option("thrown", "A throw"),
    Use.MISSILE: Option("missile", "A missile"),
}
_ENGAGED = Number("engaged", "Enemies in close combat with you", 0, MOST_ENGAGING)
_SENSELESS = (Effect.UNCONSCIOUS, Effect.ASLEEP)
_CRITICAL_RULE = "basics/combat/#critical-hits"


def section(player: Player) -> SheetSection:
    # The figures are shown even while they are down.
    awake = tuple(each for each in player.fighter.effects if each not in _SENSELESS)
    fighter = replace(player.fighter, lost=0, spent_pp=0, dead=False, effects=awake)
    dodge = _defence(fighter, Use.CLOSE, 0).guard(Reaction(Defence.DODGE)).test
    assert dodge
    ward = f"Ward {fighter.present_ward}" * bool(fighter.present_ward)
    grid = [
        Tile("Dodge", f"{dodge.skill}%", dice_text(dodge), does("Dodge", "defend")),
        Tile("Initiative", str(_initiative(fighter)), action=does("Initiative", "initiative")),
        Tile("Armour", f"{fighter.ap} AP", ward, opens("Take a hit", "hit")),
    ]
    return SheetSection(
        "Fight",
        f"A Major Wound is {fighter.mwl} or more",
        grid,
        [_weapon_row(player, fighter, each) for each in fighter.attacks],
        actions=[
            opens("Charge, flank…", "attack"),
            opens("Meet a shot…", "defend", against="missile"),
            opens("Take a hit", "hit"),
            opens("Treatment", "treat"),
        ],
    )


def _weapon_row(player: Player, fighter: Fighter, weapon: Weapon) -> list[Tile]:
    name = weapon.name
    strike = _offence(fighter, _plain_attack(fighter, weapon)).strike()
    details = [
        dice_text(strike.test),
        strike.size.label,
        "two hands" * _takes_both(fighter, weapon),
    ]
    if metres := weapon.range_metres(fighter.strength or 0):
        details.append(f"{metres} m")
    if weapon.use is Use.MISSILE and (ammunition := ammunition_for(weapon)):
        details.append(f"{player.gear.get(ammunition, 0)} {ammunition}")
    detail = " · ".join(filter(None, details))
    row = [
        Tile(name, f"{strike.test.skill}%", detail, does(f"{name} attack", "attack", weapon=name)),
        Tile("Damage", str(strike.dice), action=does(f"{name} damage", "damage", weapon=name)),
    ]
    if not weapon.use.is_ranged:
        parrying = _defence(_holding(fighter, weapon), Use.CLOSE, 0)
        test = parrying.guard(Reaction(Defence.PARRY, weapon)).test
        assert test
        parry = does(f"Parry with {name}", "defend", item=name)
        row.append(Tile("Parry", f"{test.skill}%", dice_text(test), parry))
    return row


def _plain_attack(fighter: Fighter, weapon: Weapon) -> Attack:
    """With the Talents that work once a round, since most rounds have one attack."""
    talents, both = tuple(each.name for each in ONCE_A_ROUND), _takes_both(fighter, weapon)
    return Attack(fighter.name, _FOE, weapon.name, two_hands=both, talents=talents)


def _takes_both(fighter: Fighter, weapon: Weapon) -> bool:
    """With no shield to hold, a Flex weapon is taken to be in two hands."""
    return weapon.hands is Hands.FLEX and all(w.use is not Use.SHIELD for w in fighter.weapons)


def _holding(fighter: Fighter, item: Weapon | None) -> Fighter:
    if item and _takes_both(fighter, item):
        return replace(fighter, wielding=item.name, two_hands=True)
    return fighter


def _offence(fighter: Fighter, attack: Attack, *, prone: bool = False) -> Exchange:
    return Exchange(Fight((fighter, Fighter(_FOE, prone=prone))), attack)


def _defence(fighter: Fighter, against: Use, dice: int) -> Exchange:
    foe = Fighter(_FOE, weapons=(replace(UNARMED, use=against),))
    attack = Attack(_FOE, fighter.name, UNARMED.name, defence_dice=dice, expert_parry=True)
    return Exchange(Fight((fighter, foe)), attack)


def attack(dialog: SheetDialog) -> Done:
    player = dialog.player
    dialog.title, dialog.confirms = "Attack", {"ok": "Roll"}
    exchange = _ask_attack(dialog)
    # The sheet does not follow the round, so it takes each attack for the first.
    if exchange.attack.manner in (Manner.STANDARD, Manner.CHARGE) and exchange.doubt:
        raise RulesError(f"Not now: {exchange.doubt}.")
    weapon, swing, strike = exchange.weapon, exchange.swing, exchange.strike()
    spent, left = _ammunition(player, weapon)
    result = dialog.test("attack", weapon.name, strike.test)
    causes = {cause: dice for cause, dice in swing.dice.items() if cause not in TALENTS}
    done = rolled(weapon.name, result, causes)
    is_critical = result.grade is Grade.CRITICAL and strike.counts_as(Hit.CRITICAL) is Hit.CRITICAL
    # A Talent's extra damage is named only where it is dealt.
    is_dealt = result.succeeded and not is_critical
    counted = [(t, how) for t, how in swing.counted.items() if is_dealt or t not in swing.bonuses]
    working = done.working + [Remark(f"{talent.name}: {how}.") for talent, how in counted]
    outcome = ""
    if result.succeeded and swing.action and strike.harmless:
        working.append(Remark(f"Unless it is stopped, the target {EFFECTS[swing.action]}."))
    elif result.succeeded:
        roll = dialog.total("damage", "Damage", strike.dice)
        total, size = max(0, roll.total), strike.size.label
        outcome = f" · {total} damage"
        told = Remark(f"Damage {damage_text(roll)}, from a {size} weapon.")
        if is_critical:
            outcome = f" · {strike.critical_damage} damage, past armour"
            told = Remark(
                f"A Critical does the most that your {size} weapon and Damage Modifier can, "
                "with no Talent's bonus. "
                f"Against an ordinary successful defence it is {damage_text(roll)}, "
                "and armour counts.",
                _CRITICAL_RULE,
            )
        working.append(told)
    dialog.intro += reminders(swing.reminders)
    if (held := player.fighter.concentration) and exchange.attack.manner is not Manner.OPPORTUNITY:
        spent |= player.changes_to(replace(player.fighter, attacked=True))
        working.append(Remark(f"You stop concentrating, so {held.spell} ends."))
    return replace(done, headline=done.headline + outcome, working=working + left, by=spent)


def _ask_attack(dialog: SheetDialog) -> Exchange:
    fighter = dialog.player.fighter
    arms = named({each: each.name for each in fighter.attacks})
    weapon = dialog.choose("weapon", "Weapon", arms, fighter.main_hand, "menu")
    dice, is_ranged = ask_situation(dialog), weapon.use.is_ranged
    with dialog.folded("Charge, position and Talents" if dialog.value("weapon") else ""):
        kinds = named({each: each.value for each in manners(weapon)})
        kinds.pop(Manner.MULTIATTACK, None)
        manner = dialog.choose("manner", "Kind", kinds, Manner.STANDARD) if len(kinds) > 1 else None
        planned = Attack(fighter.name, _FOE, weapon.name, dice=dice)
        planned = replace(
            planned,
            manner=manner or Manner.STANDARD,
            two_hands=weapon.hands is Hands.FLEX
            and dialog.switch("two_hands", "In two hands", _takes_both(fighter, weapon)),
            flanking=not is_ranged and dialog.switch("flanking", "From the flank or rear"),
            unaware=dialog.switch("unaware", "The target is unaware"),
        )
        prone = dialog.switch("prone", "The target is prone")
        if is_ranged:
            covers = named({each: each.name.title() for each in Cover})
            cover = dialog.choose("cover", "Cover", covers, Cover.NONE)
            planned = replace(planned, cover=cover, engaged=dialog.ask(_ENGAGED, hint=0) or 0)
        swing = _offence(fighter, planned, prone=prone).swing
        if actions := [each.name for each in ACTIONS if not swing.lacks_for(each)]:
            options = {"": Option("none", "Plain attack"), **named({n: n for n in actions})}
            action = dialog.choose("action", "Talent", options, "")
            planned = replace(planned, talents=(action,) if action else ())
        for talent in _offence(fighter, planned, prone=prone).swing.useful:
            if dialog.switch(talent_key(talent), f"{talent.name}, once a round", True):
                planned = replace(planned, talents=(*planned.talents, talent.name))
    return _offence(fighter, planned, prone=prone)


def _ammunition(player: Player, weapon: Weapon) -> tuple[dict[str, int], list[Remark]]:
    """What a shot or a throw uses up, and what is then left."""
    name = ammunition_for(weapon)
    if count := player.gear.get(name, 0):
        return {GEAR.name + name: -1}, [Remark(f"{name} left in your gear: {count - 1}.")]
    # Someone who keeps no gear on their sheet is not counting arrows.
    if name and weapon.use is Use.MISSILE and player.gear:
        raise RulesError(f"You have no {name}. Add some under Gear.")
    thrown = [Remark(f"Your {name} lies where it fell.")] * (weapon.use is Use.THROWN)
    return {}, thrown


def damage(dialog: SheetDialog) -> Done:
    fighter = dialog.player.fighter
    weapon = fighter.weapon(dialog.value("weapon"))
    dialog.title, dialog.confirms = f"{weapon.name} damage", {"ok": "Roll"}
    strike = _offence(fighter, _plain_attack(fighter, weapon)).strike()
    roll = dialog.total("damage", "Damage", strike.dice)
    critical = Remark(f"A Critical does {strike.critical_damage}.", _CRITICAL_RULE)
    working = [Remark(f"{weapon.name}, {damage_text(roll)}."), critical]
    return Done(weapon.name, f"{max(0, roll.total)} damage", working)


def modifier(dialog: SheetDialog) -> Done:
    """For a blow with something that is not on the sheet."""
    dialog.title, dialog.confirms = "Damage Modifier", {"ok": "Roll"}
    roll = dialog.total("modifier", dialog.title, dialog.player.fighter.modifier)
    working = [Remark(f"{damage_text(roll)}.", "basics/characters/#damage-modifier")]
    return Done(dialog.title, f"{roll.total:+} damage", working)


def defend(dialog: SheetDialog) -> Done:
    fighter = dialog.player.fighter
    if not fighter.can_react:
        raise RulesError(f"{fighter.name} cannot Dodge or Parry now.")
    dialog.title, dialog.confirms = "Dodge or Parry", {"ok": "Roll"}
    items: dict[Weapon | None, Option] = {None: Option("dodge", "Dodge")}
    for each in fighter.attacks:
        if not each.use.is_ranged:
            items[each] = Option(each.name, f"Parry with {each.name}")
    item = dialog.choose("item", "Defence", items, None, "menu")
    against = dialog.choose("against", "Against", _AGAINST, Use.CLOSE)
    off_hand = item is not None and dialog.switch("off_hand", "The off hand's extra Parry")
    if item and item.use is Use.UNARMED and against is Use.CLOSE:
        against = Use.UNARMED
    exchange = _defence(
        fighter if off_hand else _holding(fighter, item), against, ask_situation(dialog)
    )
    if item and (barred := exchange.cannot_parry(item)):
        raise RulesError(f"{item.name} will not do: {barred}.")
    reaction = Reaction(Defence.PARRY if item else Defence.DODGE, item, off_hand)
    guard = exchange.guard(reaction)
    assert guard.test
    result = dialog.test("defence", reaction.name, guard.test)
    done = rolled(reaction.name, result, exchange.defence_dice(reaction))
    if not result.succeeded:
        return done
    told = "It must also beat the attack's roll."
    if item and item.use is Use.UNARMED:
        told += " Bare hands parry only unarmed attacks."
    elif item:
        told += f" It stops a weapon up to {guard.size.label}, and half of one a Size bigger."
    return replace(done, working=[*done.working, Remark(told, "basics/combat/#defence")])


def _initiative(fighter: Fighter) -> Dice:
    return Dice((Pool(1, INITIATIVE_DIE),), present_order(fighter))


def initiative(dialog: SheetDialog) -> Done:
    dialog.title, dialog.confirms = "Initiative", {"ok": "Roll"}
    roll = dialog.total("initiative", "Initiative", _initiative(dialog.player.fighter))
    working = [Remark(f"{damage_text(roll)}.", "basics/combat/#initiative")]
    return Done("Initiative", f"Initiative {roll.total}", working)
