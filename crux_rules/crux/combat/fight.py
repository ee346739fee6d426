"""A fight as it stands. Nothing here changes: an event gives a new Fight."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from functools import reduce
from typing import ClassVar, NamedTuple

from crux_rules.crux.combat.fighters import Fighter, copied
from crux_rules.crux.combat.upkeep import lapsed, without_magic
from crux_rules.crux.magic.ongoing import Role
from crux_rules.errors import RulesError

MOST_FIGHTERS = 100


@dataclass(frozen=True, kw_only=True)
class Event:
    """Something that happens in a fight. It holds its own dice, so it always ends the same way."""

    follows_the_end: ClassVar[bool] = False
    # The objection that the GM overruled.
    despite: str = ""
    # It was taken in one go with the event before it, as a group's attacks are.
    chained: bool = False
    # A fight's name on the cards comes from its first event, which keeps it here once mended.
    play: str = ""
    # Mended dice for any Regeneration as it passes the turn, by `Regained.key`.
    regains: Mapping[str, int] | None = None

    def objection(self, fight: "Fight") -> str:
        """Why the rules forbid it now. The GM may overrule that, so `happen` does not refuse."""
        return ""

    def happen(self, fight: "Fight") -> "Fight":
        raise NotImplementedError


class FailedTest(NamedTuple):
    """A test that a Hero Point could reroll: the `event` less that roll, and the fight `before`.

    A spell can leave `others` with a test to reroll too.
    """

    who: str
    before: "Fight"
    event: Event
    others: tuple["FailedTest", ...] = ()


class Regained(NamedTuple):
    """A roll for Regeneration."""

    key: str
    who: str
    hp: int


@dataclass(frozen=True)
class Fight:
    """`fighters` are in turn order. Round 0 comes before initiative."""

    fighters: tuple[Fighter, ...] = ()
    round: int = 0
    turn: str | None = None
    departed: tuple[Fighter, ...] = ()
    over: bool = False
    # That of its initiative. It rolls what happens by itself as a turn begins.
    seed: int = 0
    # What the last event did, in plain words.
    told: tuple[str, ...] = ()
    # The `regains` of the last event, and all the Regeneration that it rolled.
    regains: Mapping[str, int] | None = None
    regained: tuple[Regained, ...] = ()
    failed_test: FailedTest | None = None
    # Those who took a Major Wound this turn, as they were before it.
    newly_wounded: tuple[Fighter, ...] = ()

    def __getitem__(self, name: str) -> Fighter:
        for fighter in self.fighters:
            if fighter.name == name:
                return fighter
        raise RulesError(f"{name} is not in the fight.")

    def able(self, name: str) -> Fighter:
        fighter = self[name]
        if not fighter.is_up:
            raise RulesError(f"{name} is down, and cannot act.")
        return fighter

    @property
    def failed_tests(self) -> tuple[FailedTest, ...]:
        return (self.failed_test, *self.failed_test.others) if self.failed_test else ()

    def failed_by(self, who: str) -> FailedTest:
        """With no name, it is the first."""
        for each in self.failed_tests:
            if who in ("", each.who):
                return each
        raise RulesError("There is no failed test to reroll.")

    def having(self, *changed: Fighter) -> "Fight":
        """With these in place of the fighters of the same names."""
        by_name = {fighter.name: fighter for fighter in changed}
        return self.ordered([by_name.get(each.name, each) for each in self.fighters])

    def ordered(self, fighters: Iterable[Fighter]) -> "Fight":
        return copied(self, fighters=tuple(fighters))

    def renaming(self, old: str, new: str) -> "Fight":
        if any(each.name == new for each in self.fighters):
            raise RulesError(f"There is already a fighter called {new}.")

        def renamed(each: Fighter) -> Fighter:
            timers = tuple(replace(it, turn=new) if it.turn == old else it for it in each.timers)
            naming = ("name", "last_target", "aims_at", "summoner")
            return copied(
                each, timers=timers, **{it: new for it in naming if getattr(each, it) == old}
            )

        turn = new if self.turn == old else self.turn
        return replace(self.ordered(map(renamed, self.fighters)), turn=turn, newly_wounded=())

    def telling(self, *sentences: str) -> "Fight":
        return copied(self, told=(*self.told, *sentences))


def apply(fight: Fight, event: Event) -> Fight:
    """The fight after an event. Raises RulesError if the event cannot happen now."""
    if fight.over and not event.follows_the_end:
        raise RulesError("The fight is over.")
    told = (f"Overruled: {event.despite}.",) if event.despite else ()
    after = with_upkeep(event.happen(copied(fight, told=told, regains=event.regains, regained=())))
    # A reroll winds the fight back, so its moment passes with whatever happens next.
    is_stale = after.failed_test and after.failed_test is fight.failed_test
    return copied(after, failed_test=None) if is_stale else after


def with_upkeep(fight: Fight) -> Fight:
    """Less any vitality reserve that is empty, and any other magic that cannot go on."""
    fight = without_empty_reserves(fight)
    if not (ended := lapsed(fight.fighters)):
        return fight
    fight = fight.ordered(without_magic(each, ended) for each in fight.fighters)
    return fight.telling(*ended.values())


def without_empty_reserves(fight: Fight) -> Fight:
    """Its caster sustains the spell for as long as any part of it is left on anyone."""
    for name in [each.name for each in fight.fighters if each.ongoing and not each.reserve]:
        for empty in [each for each in fight[name].ongoing if each.role is Role.RESERVE]:
            kept = tuple(each for each in fight[name].ongoing if each != empty)
            fight = fight.having(replace(fight[name], ongoing=kept))
            parts = (it for each in fight.fighters for it in each.ongoing if it.name == empty.name)
            if all(each.active for each in parts):
                fight = fight.ordered(without_magic(each, [empty.name]) for each in fight.fighters)
            fight = fight.telling(f"{name}'s reserve from {empty.spell} ends.")
    return fight


def replay(events: Iterable[Event]) -> Fight:
    return reduce(apply, events, Fight())
