"""The two sides, and the question of how many foes."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from calculators.crux.encounter.snapshots import Snapshots
from calculators.kit.fields import Choice, Lines, Number, Switch, Text, by_house
from crux_rules.crux.creatures.profiles import KINDS
from crux_rules.crux.creatures.table import CREATURE_TABLE
from crux_rules.crux.encounters.difficulty import Difficulty
from crux_rules.crux.npcs.minor_npc import Npc
from crux_rules.house_rules import HouseRules
from crux_rules.reading.npcs.line import MOST_NPCS, read_npcs

# A rough answer is asked for many times over.
cached_npcs = lru_cache(maxsize=64)(read_npcs)


class _Creatures(Lines[list[Npc]]):
    def __init__(self, house: HouseRules) -> None:
        super().__init__(
            "foes",
            "Foes, one NPC or creature a line",
            lambda text: cached_npcs(text, house),
            prompt="Add a creature…",
        )
        self._house = house

    def menu(self) -> dict[str, list[str]]:
        able = [each for each in self._house.rows(CREATURE_TABLE).values() if each.has_figures]
        groups = {
            plural.title(): sorted(each.name for each in able if each.kind == kind)
            for kind, plural in KINDS.items()
        }
        return {title: names for title, names in groups.items() if names}


def _ids(name: str, label: str) -> Text[Sequence[str]]:
    return Text(name, label, lambda text: [*dict.fromkeys(text.split(","))], (), control="none")


PARTY = by_house(
    lambda house: Text(
        "party",
        "The party, one NPC a line",
        lambda text: cached_npcs(text, house),
        control="box",
        placeholder="Guard 50 (Shortsword, Leather)",
    )
)
FOES = by_house(_Creatures)
PARTY_CARDS = _ids("party_cards", "The party's saved cards")
FOE_CARDS = _ids("foe_cards", "The foes' saved cards")
CARDS = Snapshots("cards", "How the saved cards stand")
FRESH = Switch("fresh", "Saved foes come fresh and unhurt", when=lambda it: it.given(FOE_CARDS))
WANT = Choice(
    "want",
    "How many foes make it",
    {each: each.label for each in Difficulty if each > Difficulty.EASY},
    chips=True,
    blank="As it is",
)
VARY = Number("vary", "Which line of foes to count", 1, MOST_NPCS)
VARY.has_control = False


class SideFields(NamedTuple):
    title: str
    lines: Text[list[Npc]]
    cards: Text[Sequence[str]]


THE_PARTY = SideFields("The party", PARTY, PARTY_CARDS)
THE_FOES = SideFields("The foes", FOES, FOE_CARDS)
