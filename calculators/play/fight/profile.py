"""The controls for what a fighter brings to a fight, whether new or being changed."""

from dataclasses import replace

from calculators.crux.attack.fields import read_modifier, signed
from calculators.crux.common import Skill
from calculators.kit.fields import Number, Text
from calculators.play.dialog import Width, named
from calculators.play.fight.dialog import FightDialog
from crux_rules.crux.characters.talents import QUICK_REFLEXES, has
from crux_rules.crux.combat.fighters import LONGEST_NAME, MOST_POINTS, Body, Fighter, Surge
from crux_rules.crux.combat.weapons import NO_DICE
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


def ask_side(dialog: FightDialog, party: bool, name: str = "side") -> bool:
    return dialog.choose(name, "Side", _SIDES, party)


def ask_profile(dialog: FightDialog, fighter: Fighter, *, is_new: bool) -> Fighter:
    """A field that is left empty keeps the fighter's figure, which it shows faintly."""

    def number(field: Number, now: int, width: Width = "third") -> int:
        given = dialog.ask(field, "" if is_new else now, width, hint=now)
        return now if given is None else given

    written = write_weapons(fighter.weapons, dialog.house)
    arms = Text("weapons", "Weapons", lambda text: read_weapons(text, dialog.house))
    weapons = dialog.ask(arms, written, hint="Longsword, Shield, Cutlass 1D6+1")
    if dialog.values.get(arms.name, written) != written:
        fighter = replace(fighter, weapons=weapons or ())
    fighter = replace(
        fighter,
        close=number(Skill("close", "Close Combat"), fighter.close),
        dodge=number(Skill("dodge", "Dodge"), fighter.dodge),
        ap=number(Number("ap", "Armour Points", 0, MOST_POINTS), fighter.ap),
    )
    with dialog.folded("More figures"):
        fighter = replace(
            fighter,
            ranged=number(Skill("ranged", "Ranged"), fighter.ranged),
            unarmed=number(Skill("unarmed", "Unarmed"), fighter.unarmed),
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
        dialog.controls[-1].help = "Count Quick Reflexes in Combat Order yourself." * has(
            talents or (), QUICK_REFLEXES
        )
        fighter = replace(fighter, talents=talents or ())
        bonus = "" if fighter.modifier == NO_DICE else signed(fighter.modifier)
        field = Text("modifier", "Damage Modifier", read_modifier)
        modifier = dialog.ask(field, bonus, "half", hint="None") or NO_DICE
        body = dialog.choose("body", "Body", _BODIES, fighter.body, "menu", "half")
        surges = dialog.switch("surge", "Has Adrenaline Surge", fighter.surge is not Surge.NONE)
    surge = Surge.READY if fighter.surge is Surge.NONE else fighter.surge
    return replace(fighter, modifier=modifier, body=body, surge=surge if surges else Surge.NONE)
