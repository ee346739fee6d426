"""The character sheet's Python: what a card's sheet shows, and what comes of each tap on it.

It keeps nothing between requests. The page stores what was done as an entry of the card's history.
"""

from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import replace
from typing import TypedDict

from calculators.crux.character import fields
from calculators.kit.rolls.rolling import AwaitedError
from calculators.play.dialog import Action, DialogView, Question, Remark, opens
from calculators.play.sheet import (
    amounts,
    dispelling,
    fighting,
    gear,
    improving,
    magic,
    resting,
    skills,
    treatment,
    wounds,
)
from calculators.play.sheet.player import Done, Player, SheetDialog
from calculators.play.sheet.traits import kind_of, traits_section, warnings
from calculators.play.sheet.view import SheetView
from calculators.play.things import SavedThing
from crux_rules.errors import RulesError
from crux_rules.house_rules import HouseRules

_ACTIONS: dict[str, Callable[[SheetDialog], Done | None]] = {
    "skill": skills.roll,
    "fatigue-test": skills.fatigue_test,
    "attack": fighting.attack,
    "damage": fighting.damage,
    "modifier": fighting.modifier,
    "defend": fighting.defend,
    "initiative": fighting.initiative,
    "hit": wounds.hit,
    "round": wounds.end_round,
    "cheat-death": wounds.cheat_death,
    "shrug": wounds.shrug,
    "wake": wounds.wake,
    "conditions": wounds.conditions,
    "treat": treatment.treat,
    "rest": resting.rest,
    "cast": magic.cast,
    "use": magic.use,
    "favourite": magic.favourite,
    "forget": magic.forget,
    "fire": magic.fire,
    "dismiss": magic.dismiss,
    "concentrate": magic.concentrate,
    "receive": magic.receive,
    "sense": dispelling.sense,
    "dispel": dispelling.dispel,
    "counter": dispelling.counter,
    "buy": gear.buy,
    "item": gear.item,
    "goods": gear.sell_goods,
    "kit": gear.starting_kit,
    "spend": improving.spend,
    "adjust": amounts.adjust,
    "mend": amounts.mend,
}
# These ask nothing, so only their amounts can be mended.
WITHOUT_DIALOG = ("round", "wake", "cheat-death", "shrug", "dismiss", "forget")
# An action adds to these inputs or takes from them, so it need not be the latest to be undone.
LISTS = [
    each.name
    for each in (fields.WEAPONS, fields.TALENTS, fields.RAISES, fields.CELLS, fields.SPELLS)
]
_SECTIONS = (skills.section, fighting.section, magic.section, gear.section, traits_section)


def sheet(card: SavedThing, house: HouseRules) -> SheetView:
    try:
        player = Player(card, house)
    except RulesError as error:
        return SheetView(warnings=[Remark(str(error))])
    return SheetView(
        kind=kind_of(player),
        conditions=wounds.conditions_shown(player),
        offers=wounds.offers(player) + magic.offers(player),
        warnings=warnings(player),
        sections=[section for make in _SECTIONS if (section := make(player))],
    )


class Acted(TypedDict):
    """`done` is None until the dialog is confirmed. `again` opens it as it was, dice and all.

    `asked` is for its entry, so that it can be mended, and can follow from an earlier mend.
    """

    dialog: DialogView
    done: Done | None
    again: Action | None
    asked: tuple[str, Mapping[str, str]] | None
    amendments: list[Action]


def act(card: SavedThing, question: Question, real_dice: bool, house: HouseRules) -> Acted:
    """An instant action is pressed with "". With `real_dice`, it then waits for the player's."""
    player, values, pressed = Player(card, house), question["values"], question.get("pressed")
    site_rolls = bool(pressed) or (pressed == "" and not real_dice)
    while True:
        dialog = SheetDialog(
            values, question["seed"], house, pressed, player=player, name=question["dialog"]
        )
        done = _attempt(dialog)
        # Each die that the site rolls goes into the log, where it can be mended like a real one.
        more = dialog.pad.with_next_rolled() if dialog.pad and site_rolls else None
        if more is None:
            break
        values = {**values, **more}
    if dialog.pad:
        _show_pad(dialog, values, real_dice=real_dice)
        dialog.settled = real_dice and done is not None and not dialog.pad.is_changing
    dialog.remarks += dialog.stakes
    if done and dialog.is_valid:
        dialog.remarks[:0] = [Remark(done.headline)] * bool(dialog.pad) + done.working
    return Acted(
        dialog=dialog.view(),
        done=done if pressed is not None and dialog.is_valid else None,
        again=opens("Change", dialog.name, **dialog.values) if dialog.controls else None,
        asked=None if dialog.is_by_hand else (dialog.name, dialog.values),
        amendments=dialog.amendments,
    )


def _attempt(dialog: SheetDialog) -> Done | None:
    try:
        with suppress(AwaitedError):
            if done := _ACTIONS[dialog.name](dialog):
                paid = dialog.with_reroll_paid(done)
                return replace(paid, by={name: by for name, by in paid.by.items() if by})
    except RulesError as error:
        dialog.problem = str(error)
    return None


def _show_pad(dialog: SheetDialog, values: Mapping[str, str], *, real_dice: bool) -> None:
    assert dialog.pad
    if real_dice or values.get("rolls"):
        dialog.pad.show(" ".join(each.text for each in dialog.stakes))
        dialog.stakes = []
    else:
        with dialog.folded("Type your own dice"):
            dialog.pad.show()
