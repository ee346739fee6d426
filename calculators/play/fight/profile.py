"""The controls for what a fighter brings to a fight, whether new or being changed."""

from dataclasses import replace

from calculators.crux.attack.fields import read_modifier, signed
from calculators.crux.common import Skill
from calculators.kit.fields import Number, Text
from calculators.play.dialog import Width, named
from calculators.play.fight.dialog import FightDialog
from crux_rules.crux.characters.talents import QUICK_REFLEXES, QUICK_REFLEXES_ORDER, has
from crux_rules.crux.combat.fighters import LONGEST_NAME, MOST_POINTS, Body, Fighter, Surge
from crux_rules.crux.combat.weapons import NO_DICE
from crux_rules.crux.magic.spells import Shaper
from crux_rules.crux.npcs.usual import USUAL_PP
from crux_rules.errors import RulesError
from crux_rules.reading.talents import read_talents, write_talents
from crux_rules.reading.text import single_spaced
from crux_rules.reading.weapon_lists import read_weapons, write_weapons

_SIDES = named({True: "The party", False: "Foes"})
_BODIES = named({each: each.value for each in Body})


def read_name(text: str) -> str:
    if len(name := single_spaced(text)) > LONGEST_NAME:
        raise RulesError(f"Use at most {LONGEST_NAME} characters.")
    return name


def ask_side(
    dialog: FightDialog, party: bool | None, name: str = "side", *, needed: bool = True
) -> bool:
    """With no `party` to start on, the GM has to choose."""
    chosen = dialog.choose(name, "Side", _SIDES, bool(party))
    control = dialog.controls[-1]
    if party is None and dialog.value(name) != control.value:
        control.value = ""
        control.error = "Choose a side." * (needed and dialog.pressed is not None)
    return chosen


def ask_profile(dialog: FightDialog, fighter: Fighter, *, is_new: bool) -> Fighter:
    """A field that is left empty keeps the fighter's figure, which it shows faintly."""

    def number(field: Number, now: int, width: Width = "third", *, follows: bool = False) -> int:
        given = dialog.ask(field, "" if is_new or follows else now, width, hint=now)
        return now if given is None else given

    written = write_weapons(fighter.weapons, dialog.house)
    arms = Text("weapons", "Weapons", lambda text: read_weapons(text, dialog.house))
    weapons = dialog.ask(arms, written, hint="Longsword, Shield, Cutlass 1D6+1")
    if dialog.values.get(arms.name, written) != written:
        names = {each.name for each in weapons or ()}
        multiattack = fighter.multiattack if names.issuperset(fighter.multiattack) else ()
        fighter = replace(fighter, weapons=weapons or (), multiattack=multiattack, further=())
    # One skill serves every weapon, until Ranged or Unarmed is given one of its own.
    is_one = is_new or fighter.close == fighter.ranged == fighter.unarmed
    field = Skill("close", "Combat skill" if is_one else "Close Combat")
    usual = fighter.skill_with(fighter.main_hand) if is_new else fighter.close
    skill = dialog.ask(field, "" if is_new else usual, "third", hint=usual)
    if skill is not None:
        fighter = replace(fighter, close=skill)
        fighter = replace(fighter, ranged=skill, unarmed=skill) if is_one else fighter
    fighter = replace(
        fighter,
        dodge=number(Skill("dodge", "Dodge"), fighter.dodge),
        ap=number(Number("ap", "Armour Points", 0, MOST_POINTS), fighter.ap),
    )
    usual_order = fighter.order
    with dialog.folded("More figures"):
        fighter = replace(
            fighter,
            ranged=number(Skill("ranged", "Ranged"), fighter.ranged, follows=is_one),
            unarmed=number(Skill("unarmed", "Unarmed"), fighter.unarmed, follows=is_one),
            healing=number(Skill("healing", "Healing"), fighter.healing),
            order=number(Number("order", "Combat Order", -MOST_POINTS, MOST_POINTS), fighter.order),
            dex=number(Number("dex", "DEX", 0, MOST_POINTS), fighter.dex),
            hero_points=number(Number("hero", "Hero Points", 0, MOST_POINTS), fighter.hero_points),
            ward=number(Number("ward", "Ward AP", 0, MOST_POINTS), fighter.ward, "half"),
            reserve=number(
                Number("reserve", "Vitality reserve", 0, MOST_POINTS), fighter.reserve, "half"
            ),
        )
        listed = Text("talents", "Talents", lambda text: read_talents(text, dialog.house))
        talents = dialog.ask(listed, write_talents(fighter.talents), hint="Trip, Shield Cover")
        # A Combat Order that has just been typed is final.
        gained = has(talents or (), QUICK_REFLEXES) - has(fighter.talents, QUICK_REFLEXES)
        quicker = QUICK_REFLEXES_ORDER * gained * (fighter.order == usual_order)
        fighter = replace(fighter, talents=talents or (), order=fighter.order + quicker)
        bonus = "" if fighter.modifier == NO_DICE else signed(fighter.modifier)
        signed_dice = Text("modifier", "Damage Modifier", read_modifier)
        modifier = dialog.ask(signed_dice, bonus, "half", hint="None") or NO_DICE
        body = dialog.choose("body", "Body", _BODIES, fighter.body, "menu", "half")
        surges = dialog.switch("surge", "Has Adrenaline Surge", fighter.surge is not Surge.NONE)
    with dialog.folded("Magic, and defences against it"):
        shaper = fighter.shaper or Shaper(0)
        skill = number(Skill("shaping", "Shaping"), shaper.skill)
        most = fighter.max_pp
        if not fighter.card:
            usual = most or USUAL_PP * bool(skill)
            most = number(Number("max_pp", "Maximum PP", 0, MOST_POINTS), usual) or usual
        left = number(Number("pp", "PP now", 0, most), max(0, most - fighter.spent_pp))
        fighter = replace(
            fighter,
            shaper=replace(shaper, skill=skill) if skill else None,
            max_pp=most,
            spent_pp=most - left,
            resilience=number(Skill("resilience", "Resilience"), fighter.resilience, "half"),
            persistence=number(Skill("persistence", "Persistence"), fighter.persistence, "half"),
        )
    surge = Surge.READY if fighter.surge is Surge.NONE else fighter.surge
    return replace(fighter, modifier=modifier, body=body, surge=surge if surges else Surge.NONE)
