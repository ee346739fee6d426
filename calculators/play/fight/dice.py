"""The controls for dice on a sheet. A die that is left empty is rolled by the site."""

from collections.abc import Mapping

from calculators.crux.common import skill_text
from calculators.kit.fields import Text
from calculators.kit.fields.spelling import d100_rolls, whole_number
from calculators.kit.formats import d100
from calculators.play.fight.sheet import Option, Sheet
from crux_rules.crux.combat.harm import rolled_damage, rolled_test
from crux_rules.crux.skill_tests.d100 import MOST_NET_DICE, Result, SkillTest, dice_label
from crux_rules.dice import Dice

_NET_DICE = {
    count: Option(str(count), dice_label(count) if count else "0")
    for count in range(-MOST_NET_DICE, MOST_NET_DICE + 1)
}


def ask_test(sheet: Sheet, name: str, label: str, test: SkillTest) -> Result | None:
    """`name` is also the stream from which an event rolls this test."""
    field = Text(name, f"{label} {skill_text(test)}", lambda text: test.read(d100_rolls(text)))
    result = sheet.ask(field, hint="Roll kept" if test.dice else "D100")
    _as_die(sheet, d100(rolled_test(test, None, sheet.seed, name).roll))
    sheet.controls[-1].help = result.grade.label if result else ""
    return result


def ask_damage(sheet: Sheet, dice: Dice, *, overruled: bool) -> int | None:
    field = Text(
        "damage",
        f"Damage {dice}",
        lambda text: rolled_damage(dice, _total(text), None, overruled=overruled),
    )
    total = sheet.ask(field, hint="Total")
    _as_die(sheet, str(rolled_damage(dice, None, sheet.seed)))
    return total


def _total(text: str) -> int:
    return max(0, whole_number(text))


def _as_die(sheet: Sheet, rolled: str) -> None:
    sheet.controls[-1].kind, sheet.controls[-1].rolled = "die", rolled


def ask_net_dice(sheet: Sheet, name: str, label: str) -> int:
    return sheet.choose(name, label, _NET_DICE, 0)


def causes_text(dice: Mapping[str, int]) -> str:
    return ", ".join(f"{cause} {dice_label(count)}" for cause, count in dice.items())
