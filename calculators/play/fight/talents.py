"""A fighter's Talents, as reminders in a dialog."""

from collections.abc import Iterable

from calculators.crux.talents import reminders as notes
from calculators.play.dialog import Remark
from crux_rules.crux.characters.talents import Taken, Talent


def reminders(talents: Iterable[Taken | Talent]) -> list[Remark]:
    return [
        Remark(each.text, each.source.address if each.source else "") for each in notes(talents)
    ]
