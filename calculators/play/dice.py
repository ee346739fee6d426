"""The dice in a dialog. They use the calculators' pad, and the site rolls any not given."""

from collections.abc import Mapping

from calculators.crux.common import roll_test
from calculators.kit.answer import Note
from calculators.kit.fields import Inputs, Seed, Text
from calculators.kit.html.answer import blocks_html
from calculators.kit.rolls.log import Rolls
from calculators.kit.rolls.rolling import Rolling
from calculators.play.dialog import Control, Dialog, Option
from crux_rules.crux.combat.harm import rolled_damage
from crux_rules.crux.skill_tests.d100 import MOST_NET_DICE, Result, SkillTest, dice_label
from crux_rules.dice import Dice, DiceRoll
from crux_rules.reading.spelling import whole_number

# Only this is part of its question, so a change of defence or situation sets no die aside.
_ABOUT = Text("about", "What the dice are for", str)
_ROLLS = Rolls([_ABOUT], Seed())
_NET_DICE = {
    count: Option(str(count), dice_label(count) if count else "0")
    for count in range(-MOST_NET_DICE, MOST_NET_DICE + 1)
}


class DicePad:
    """Ask for each roll in turn, and then call `show`. A roll that is still to come is None.

    When what they are `about` changes, such as the spell, the dice given so far are set aside.
    """

    def __init__(self, dialog: Dialog, about: str = "") -> None:
        text = dialog.value(_ROLLS.name)
        given: dict[str, object] = {_ROLLS.name: _ROLLS.read(text)} if text else {}
        texts = {_ABOUT.name: about} if about else {}
        inputs = Inputs(given | texts, {_ROLLS.name: text} | texts)
        self._dialog = dialog
        self._rolling = Rolling(_ROLLS, inputs, "")

    def test(self, key: str, who: str, test: SkillTest) -> Result | None:
        return roll_test(self._rolling, key, who, test)

    def total(self, key: str, label: str, dice: Dice) -> DiceRoll | None:
        return self._rolling.total(key, label, dice)

    @property
    def is_changing(self) -> bool:
        return bool(self._rolling.changing)

    def with_next_rolled(self) -> dict[str, str] | None:
        """The values in which the site has rolled the next die, unless none is awaited."""
        awaited = self._rolling.awaited
        if awaited is None or awaited.problem:
            return None
        kept = self._dialog.value(_ROLLS.name) * self._rolling.active.given(_ROLLS)
        log = [kept, f"{awaited.key}*{self._dialog.seed}"]
        return {_ROLLS.name: ",".join(filter(None, log))}

    def damage(self, dice: Dice, *, overruled: bool) -> int | None:
        if not overruled:
            rolled = self._rolling.total("damage", "Damage", dice)
            return max(0, rolled.total) if rolled else None
        return self._rolling.ask(
            "damage",
            f"Damage: {dice}",
            "Any total",
            roll=lambda roller: max(0, dice.roll(roller).total),
            read=lambda text: rolled_damage(dice, whole_number(text), None, overruled=True),
            show=str,
        )

    def show(self, lead: str = "") -> None:
        pad = self._rolling.pad("")
        error = next((each.problem for each in pad.asked if each.problem), "")
        html = blocks_html([Note(lead), pad] if lead else [pad])
        self._dialog.add(Control(_ROLLS.name, "", "pad", html, error=error))
        # The pad shows only the problem with the roll that it is asking for.
        if not pad.problem:
            self._dialog.problem = error


def ask_net_dice(dialog: Dialog, name: str, label: str) -> int:
    return dialog.choose(name, label, _NET_DICE, 0)


def causes_text(dice: Mapping[str, int]) -> str:
    return ", ".join(f"{cause} {dice_label(count)}" for cause, count in dice.items())
