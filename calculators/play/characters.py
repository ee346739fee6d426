"""A saved character's build and what they carry, as the tracker and the sheet both play them."""

from collections.abc import Iterator
from dataclasses import replace

from calculators.crux.character.building import built
from calculators.crux.character.fields import SPELLS, WEAPONS
from calculators.play.items import with_items
from calculators.play.things import HistoryEntry, Thing
from crux_rules.crux.adventuring.belongings import gear_in
from crux_rules.crux.adventuring.carrying import load_enc
from crux_rules.crux.adventuring.load import Load, load_of
from crux_rules.crux.characters.fighting import character_fighter
from crux_rules.crux.combat.fighters import LONGEST_NAME
from crux_rules.crux.combat.lasting import in_state, lasting_state
from crux_rules.crux.combat.upkeep import without_magic
from crux_rules.crux.magic.ongoing import Role, ongoing_in
from crux_rules.errors import RulesError
from crux_rules.history import difference
from crux_rules.reading.text import single_spaced


def fighting_name(thing: Thing) -> str:
    """Raises RulesError if the card cannot be worked out."""
    name = thing.saved["name"]
    if thing.answer is None:
        raise RulesError(f"Mend the card of {name} first. {thing.outcome.problems[0].message}")
    return single_spaced(name)[:LONGEST_NAME]


class SavedCharacter:
    """`unhurt` has none of their wounds. Raises RulesError if they cannot be played."""

    def __init__(self, thing: Thing) -> None:
        name, inputs = fighting_name(thing), thing.outcome.inputs
        if not (training := built(inputs)):
            raise RulesError(f"Finish rolling the characteristics of {name} first.")
        self.thing, self.inputs = thing, inputs
        self.training, self.character = training, training.character
        self.gear, weapons = gear_in(thing.state.moved), inputs[WEAPONS].weapons
        fighter = with_items(character_fighter(name, training, weapons, inputs[SPELLS]), thing)
        self.enc = load_enc(self.character, weapons, self.gear, fighter.items)
        self.load = load_of(self.enc, self.character.carrying_capacity)
        self.unhurt = replace(fighter, overloaded=self.load is not Load.UNBURDENED)


def taken_off(thing: Thing) -> Iterator[HistoryEntry]:
    """An entry for each item that they wear and no longer carry, with one id on every device."""
    state = thing.state.values()
    held = {each["id"] for each in thing.saved["held"]}
    names = {single_spaced(each["name"]) for each in thing.saved["held"]}
    for magic in ongoing_in(state):
        is_held = magic.item in held if magic.item else magic.spell in names
        if magic.role is Role.WORN and not is_held:
            wearer = in_state(SavedCharacter(thing).unhurt, state)
            *_, put_on = (each for each in thing.history if each["by"].get(magic.key, 0) > 0)
            bare = without_magic(wearer, [magic.name])
            yield HistoryEntry(
                id=f"off-{put_on['id']}-{magic.spell}",
                at=thing.history[-1]["at"] + 1,
                source=f"No longer carries {magic.spell}",
                by=difference(lasting_state(wearer), lasting_state(bare)),
            )
