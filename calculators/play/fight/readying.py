"""The dialogs for Aim, Rally and standing up."""

from calculators.play.dialog import Option, Remark, named
from calculators.play.fight.dialog import FightDialog
from crux_rules.crux.combat.fight import Event
from crux_rules.crux.combat.groups import standing_enemies
from crux_rules.crux.combat.readying import Aim, Rally, StandUp
from crux_rules.errors import RulesError


def aim(dialog: FightDialog) -> Event:
    archer = dialog.fight[dialog.value("by")]
    dialog.title, dialog.confirms = f"{archer.name} aims", {"ok": "Aim"}
    dialog.intro.append(Remark("The next shot at them has a Bonus die.", "basics/combat/#actions"))
    targets = named({each.name: each.name for each in standing_enemies(dialog.fight, archer)})
    if not targets:
        raise RulesError("No enemy is standing.")
    usual = archer.last_target if archer.last_target in targets else next(iter(targets))
    return Aim(archer.name, dialog.choose("at", "Target", targets, usual, "list"))


def rally(dialog: FightDialog) -> Event:
    leader = dialog.fight[dialog.value("by")]
    dialog.title, dialog.confirms = f"{leader.name} rallies", {"ok": "Rally"}
    dialog.intro.append(Remark("Each has a Bonus die on their next test.", "basics/talents/#rally"))
    allies = (it for it in dialog.fight.fighters if it.party == leader.party and it is not leader)
    options = [Option(each.name, each.name) for each in allies if each.is_up]
    return Rally(leader.name, tuple(dialog.tick("allies", "Allies who can hear", options)))


def stand(dialog: FightDialog) -> Event:
    who = dialog.value("who")
    dialog.title, dialog.confirms = f"{who} stands up", {"ok": "Stand up"}
    return StandUp(who)
