"""A saved thing, as the browser sends it: its build, and the history of what has changed it."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cached_property, lru_cache
from typing import NotRequired, TypedDict

from calculators.catalogue import CARD_NAMES, load
from calculators.kit.calculator import Outcome, Problem
from calculators.kit.fields import Inputs
from calculators.kit.saved import AWARDED
from calculators.migration import migrate_inputs
from crux_rules.crux.adventuring.belongings import AWARDED_IP, COINS, GEAR, GOODS
from crux_rules.history import Build, State, creature_prefix
from crux_rules.house_rules import HouseRules

# No entry may be changed so that a later one spends more of these than there is.
SPENT = (COINS.name, GOODS.name, GEAR.name, "hero_points", "pp", "charges")


class HistoryEntry(TypedDict):
    """One change and its source. Entries are in order of `at`, which counts and is not a time."""

    id: str
    at: int
    source: str
    by: dict[str, int]
    # From format 2, which kept where a number stood and not how far it had moved.
    was: NotRequired[dict[str, int]]
    # Each input of the build that changed along with it, before and after.
    inputs: NotRequired[dict[str, tuple[str, str]]]
    # Its changes to other cards, by id. Each has an entry with the same id as this.
    others: NotRequired[dict[str, dict[str, int]]]
    # The dialog of the character sheet that made it, and that can mend it.
    asked: NotRequired[tuple[str, dict[str, str]]]


class SavedThing(TypedDict):
    id: str
    name: str
    calculator: str
    inputs: Mapping[str, str]
    history: Sequence[HistoryEntry]
    # The saved things in its slots, by slot.
    uses: NotRequired[Mapping[str, "SavedThing"]]
    # A maker's enchanted items.
    made: NotRequired[Sequence["SavedThing"]]
    # The enchanted items that a character carries.
    held: NotRequired[Sequence["SavedThing"]]
    # Its history has been added up into one entry, which includes the PP for all that it made.
    is_summed: NotRequired[bool]
    # Beside that sum, the latest entry that changed its HP, or was a rest.
    last_harm: NotRequired[HistoryEntry]


class Thing:
    def __init__(self, saved: SavedThing, house: HouseRules) -> None:
        self.saved, self.house = saved, house
        self.inputs, self.outcome = _evaluate(saved["calculator"], house, *saved["inputs"].items())
        self.answer = answer = self.outcome.answer
        self.build = Build(answer.trackers, answer.creatures) if answer else Build()
        if self.build.tracker(AWARDED_IP.name) and (ip := self.state.moved.get(AWARDED_IP.name)):
            question = self.inputs | {AWARDED: str(ip)}
            _, self.outcome = _evaluate(saved["calculator"], house, *question.items())
            self.answer = self.outcome.answer
        if saved.get("made") and (pp := self.build.tracker("pp")):
            from calculators.play.items import unpaid_items

            # Until the page has stored their entries.
            most = max(0, pp.high - sum(cost for _, _, cost in unpaid_items(self)))
            lowered = replace(pp, start=most, high=most)
            self.build = Build([lowered if each == pp else each for each in self.build.trackers])
            vars(self).pop("history", None)
            vars(self).pop("state", None)

    @cached_property
    def history(self) -> list[HistoryEntry]:
        return [
            _migrated(each, self.build) if "was" in each else each for each in self.saved["history"]
        ]

    @cached_property
    def state(self) -> State:
        return self.build.state(each["by"] for each in self.history)

    def has_entry(self, entry_id: str) -> bool:
        return any(each["id"] == entry_id for each in self.history)

    def state_before(self, entry_id: str) -> State:
        """As it stood when this entry was made, or as it stands now if it has no such entry."""
        ids = [each["id"] for each in self.history]
        if entry_id not in ids:
            return self.state
        return self.build.state(each["by"] for each in self.history[: ids.index(entry_id)])


@lru_cache(maxsize=256)
def _evaluate(
    name: str, house: HouseRules, *inputs: tuple[str, str]
) -> tuple[dict[str, str], Outcome]:
    """Cached, because a card is sent again with every keystroke and tap that involves it."""
    if name not in CARD_NAMES:
        problem = Problem("calculator", "This site has no such calculator.")
        return dict(inputs), Outcome(dict(inputs), Inputs({}, {}), None, [problem], set())
    migrated = migrate_inputs(name, dict(inputs), house)
    return migrated, load(name, house).evaluate(migrated, hurried=True)


def _migrated(entry: HistoryEntry, build: Build) -> HistoryEntry:
    """Format 2 had one HP for all on a card's first line, and a `count` of those standing."""
    by: dict[str, int] = {}
    first = build.creatures[0] if build.creatures else None
    prefixes = [creature_prefix(first.line, n + 1) for n in range(first.count)] if first else [""]
    for name, value in entry["was"].items():
        for number, prefix in enumerate(prefixes, 1):
            if tracker := build.tracker(prefix + name):
                by[prefix + name] = min(tracker.high, max(tracker.low, value)) - tracker.start
            elif name == "count" and number > value and (hp := build.tracker(f"{prefix}hp")):
                by[f"{prefix}hp"] = -hp.high
    moved = {name: amount for name, amount in by.items() if amount}
    return HistoryEntry(id=entry["id"], at=entry["at"], source=entry["source"], by=moved)
