"""Whatever the rules forbid needs the GM's Overrule, and is marked in the log."""

from collections.abc import Sequence
from dataclasses import replace

from calculators.play.dialog import Remark
from calculators.play.fight.dialog import FightDialog
from crux_rules.crux.combat.fight import Event

OVERRULE = "overruled"


def with_overrule(dialog: FightDialog, asked: Event | Sequence[Event] | None) -> list[Event]:
    """The dialog's events. If the rules object to the first, it asks for Overrule."""
    events = [asked] if isinstance(asked, Event) else list(asked or ())
    if not events:
        return []
    why = events[0].objection(dialog.fight)
    if why:
        # A dialog may have the switch already, in a fold. It stays there once it has been used.
        if not any(each.name == OVERRULE for each in dialog.controls):
            dialog.switch(OVERRULE, "Overrule: allow it anyway")
            dialog.controls.insert(0, dialog.controls.pop())
        [switch] = (each for each in dialog.controls if each.name == OVERRULE)
        objection = f"Against the rules: {why}."
        if switch.fold:
            dialog.remarks.insert(0, Remark(objection))
        else:
            dialog.intro.append(Remark(objection, "basics/combat/#actions"))
        if not switch.value and dialog.pressed is not None:
            dialog.problem = switch.error = f"{objection} Tick Overrule to allow it."
    return [replace(events[0], despite=why), *events[1:]]
