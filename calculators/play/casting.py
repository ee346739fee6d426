"""What the tracker's dialogs for magic share with the sheet's."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from typing import TypeVar

from calculators.crux.common import skill_text
from calculators.kit.formats import counted
from calculators.kit.rolls.rolling import AwaitedError, required
from calculators.play.dialog import Dialog, Remark
from calculators.play.dice import DicePad, causes_text
from crux_rules.crux.combat.casts import Cast
from crux_rules.crux.combat.dispelling import Dispel
from crux_rules.crux.combat.fight import Fight, with_upkeep
from crux_rules.crux.combat.fighters import Fighter
from crux_rules.crux.combat.rolling import RollingEvent
from crux_rules.crux.magic.enchantments import Kind
from crux_rules.crux.magic.ongoing import WAITING
from crux_rules.crux.magic.shaping import VEILED_DICE
from crux_rules.crux.magic.spells import HeldItem
from crux_rules.crux.skill_tests.d100 import Grade, Result, SkillTest
from crux_rules.dice import Dice

E = TypeVar("E", bound=RollingEvent)
CASTING_RULE = "basics/shaping/#casting"


class _PadRolls:
    """Asks on the pad for each roll that an event lacks, and stops at the first still to come."""

    def __init__(self, dialog: Dialog, event: RollingEvent, about: str) -> None:
        self.pad, self.made = DicePad(dialog, about), dict(event.rolls)

    def test(self, key: str, label: str, test: SkillTest, who: str) -> Result:
        if key not in self.made:
            self.made[key] = required(self.pad.test(key, label, test)).roll
        return test.read([self.made[key]])

    def total(self, key: str, label: str, dice: Dice) -> int:
        if key not in self.made:
            self.made[key] = required(self.pad.total(key, label, dice)).total
        return self.made[key]


def ask_rolls(dialog: Dialog, event: E, fight: Fight, about: str = "") -> E:
    """The event with the table's own dice. Once they settle it, the dialog says what happens."""
    rolls, told = _PadRolls(dialog, event, about), "The site rolls any die that you do not give."
    with suppress(AwaitedError):
        told = " ".join(with_upkeep(event.resolve(replace(fight, told=()), rolls)).told)
    rolls.pad.show()
    dialog.remarks.append(Remark(told))
    return replace(event, rolls=rolls.made, seed=dialog.seed)


def armed_as(caster: Fighter, name: str, earlier: Iterable[Cast] = ()) -> Cast | None:
    """What fires a waiting Trigger. Its build is a favourite's, an item's or an `earlier` one's."""
    known = [Cast(caster.name, it) for it in (caster.shaper.spells if caster.shaper else ())]
    known += [*(Cast(caster.name, it.spell, item=it) for it in caster.items), *earlier]
    waiting = [each for each in caster.ongoing if each.name == name and each.is_waiting]
    fitting = [
        it
        for it in known
        if name.startswith(f"{it.spell.name} ({WAITING}")
        or (it.item and any(each.comes_from(it.item) for each in waiting))
    ]
    return replace(fitting[-1], fires=name) if fitting else None


def item_text(item: HeldItem) -> str:
    magic = item.spell.enchantment
    costs = {
        Kind.CONTINUOUS: f"commits {magic.bearer_pp} PP while worn",
        Kind.ACTIVATED: f"{magic.bearer_pp} PP a use",
        Kind.CHARGED: f"{counted(item.charges, 'charge')} left",
    }
    return f"{item.spell.effect}, {costs.get(magic.kind, 'one use')}"


def cast_text(cast: Cast, fight: Fight) -> str:
    """Such as "2D6 damage, 3 PP, 55% at -1P"."""
    if cast.item:
        return item_text(cast.item)
    test, cost = cast.attempt(fight).test, cast.spell.enchantment.magnitude
    return f"{cast.spell.effect}, {cost} PP, {skill_text(test)}"


def casting_remarks(cast: Cast, fight: Fight) -> list[Remark]:
    """What it does and costs, with each die on its roll named."""
    caster = fight[cast.by]
    if cast.item:
        return [Remark(f"{item_text(cast.item)}.", "gm-tools/enchanted-items/#using")]
    attempt = cast.attempt(fight)
    casting, magic = attempt.casting, attempt.item
    own = {"ritual" if casting.ritual else "overreach": casting.dice}
    own |= {"Veiled": VEILED_DICE * magic.shaping.veiled} | cast.situation(fight)
    own |= {each.name: dice for each, dice in attempt.talent_dice.items()}
    causes = causes_text({cause: dice for cause, dice in own.items() if dice})
    test = f"Shaping {skill_text(attempt.test)}{f' ({causes})' * bool(causes)}"
    ritual = f", in a {casting.hours}-hour ritual" * bool(casting.hours)
    risk = " A failure brings Backlash." * casting.backlashes(Grade.FAILURE)
    risk += f" On 0 PP, {cast.by} passes out." * (0 < caster.pp == magic.magnitude)
    cost = f"for {magic.magnitude} PP{ritual}"
    return [Remark(f"{cast.spell.effect}, {cost}. {test}.{risk}", CASTING_RULE)]


def dispel_remark(dispel: Dispel, fight: Fight) -> Remark:
    casting = dispel.casting(fight)
    ritual = f", in a {casting.hours}-hour ritual" * bool(casting.hours)
    risk = " A failure brings Backlash." * casting.backlashes(Grade.FAILURE)
    text = f"{casting.magnitude} PP{ritual}. Shaping {skill_text(dispel.test(fight))}.{risk}"
    return Remark(text, "basics/shaping/#dispel")
