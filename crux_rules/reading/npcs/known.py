"""The armour, abilities and creatures that an NPC's line can name, house ones included."""

from functools import lru_cache

from crux_rules.crux.characters.armour import ARMOUR_TABLE, Armour
from crux_rules.crux.characters.house_races import RACE_TABLE
from crux_rules.crux.creatures.profiles import Creature
from crux_rules.crux.creatures.table import CREATURE_TABLE
from crux_rules.house_rules import HouseRules, row_key
from crux_rules.reading.beings import spelt_as_listed
from crux_rules.reading.text import letters, singulars

_LONGEST_NAME = 60


def _less_a_letter(word: str) -> set[str]:
    """Two words share one of these if a letter was added, dropped, changed or swapped."""
    return {word[:at] + word[at + 1 :] for at in range(len(word) + 1)}


class Known:
    """Each table is keyed by the `letters` of its names. `abilities` gives their natural AP."""

    def __init__(self, house: HouseRules) -> None:
        armour = {letters(each.name): each for each in house.rows(ARMOUR_TABLE).values()}
        self.armour: dict[str, Armour] = {
            spelling: each
            for key, each in armour.items()
            for spelling in (f"{key}armour", f"{key.removesuffix('mail')}armour")
        }
        # A chain or a ring alone is jewellery, but these can only be armour.
        self.armour |= {"plate": armour["platemail"], "leathers": armour["leather"]} | armour
        self.abilities = {
            letters(ability.name): ability.ap
            for race in house.rows(RACE_TABLE).values()
            for ability in race.abilities
        }
        self._creatures = house.rows(CREATURE_TABLE)
        self._profiles = {
            name.replace("-", ""): each
            for each in self._creatures.values()
            if each.has_figures
            for name in map(row_key, (f"{each.form} {each.form_of}", each.plural, each.name))
            if name
        }

    def profile(self, name: str) -> Creature | None:
        """The creature with a stat block whose name this is, whole, in the singular or plural."""
        spellings = spelt_as_listed(row_key(name).replace("-", ""))
        return next(filter(None, map(self._profiles.get, spellings)), None)

    def misspelt(self, name: str) -> Creature | None:
        """The creature with a stat block whose name is one slip of the keyboard from this."""
        slips = _less_a_letter(row_key(name).replace("-", "")[:_LONGEST_NAME])
        near = (each for key, each in self._profiles.items() if slips & _less_a_letter(key))
        return next(near, None)

    def creature(self, description: str) -> Creature | None:
        """The one with the longest name in it, and of those the last: a Giant Ant is no Giant."""
        words = row_key(description).split("-")
        for length in range(min(len(words), 4), 0, -1):
            for start in range(len(words) - length, -1, -1):
                for key in singulars("-".join(words[start : start + length])):
                    if key in self._creatures:
                        return self._creatures[key]
        return None


@lru_cache(maxsize=8)
def known(house: HouseRules) -> Known:
    return Known(house)
