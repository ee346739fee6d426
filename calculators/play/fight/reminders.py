"""What a fight cannot apply of a creature's profile, and so puts before the GM."""

from calculators.play.dialog import Remark
from calculators.play.fight.dialog import FightDialog
from crux_rules.crux.combat.fighters import Fighter
from crux_rules.crux.creatures.abilities import reminders
from crux_rules.crux.creatures.table import CREATURE_TABLE, creature_address
from crux_rules.house_rules import HouseRules, row_key


def abilities(dialog: FightDialog) -> None:
    """A house rule may have taken the creature away since it joined. Its names still stand."""
    fighter, house = dialog.fight[dialog.value("who")], dialog.house
    dialog.title = f"{fighter.name}'s abilities"
    creature = house.rows(CREATURE_TABLE).get(row_key(fighter.profile))
    texts = reminders(creature, house) if creature else {}
    dialog.intro += [
        Remark(f"{name}: {texts[name]}" if texts.get(name) else f"{name}.")
        for name in fighter.reminders
    ]


def reminder_names(fighter: Fighter, house: HouseRules) -> list[Remark]:
    """One line that links to the stat block, for a dialog that has no room for more."""
    creature = house.rows(CREATURE_TABLE).get(row_key(fighter.profile))
    text = f"Not counted for {fighter.name}: {', '.join(fighter.reminders)}."
    return [Remark(text, creature_address(creature) if creature else "")] * bool(fighter.reminders)
