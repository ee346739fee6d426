"""The fight tracker's Python: it follows the page's log, and turns each tap into an event.

The page stores the log. The fights that it leads to are cached here, so that a tap costs the same
however long the log has grown.

Each step also says how it changes the saved cards. When a card is changed outside the fight, the
board shows that at once, and a FromCards event goes into the log ahead of the next step.
"""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cache
from typing import NotRequired, TypedDict

from calculators.play.dialog import DialogView, Question, Remark, opens
from calculators.play.fight import attacking, joining, migration, reminders, tending, turns
from calculators.play.fight.board import Board, board
from calculators.play.fight.cards import CardChanges, Cards, changes_between, short_hash
from calculators.play.fight.dialog import FightDialog
from calculators.play.things import SavedThing
from crux_rules.crux.combat.aftermath import End, NewFight
from crux_rules.crux.combat.exchanges import DefensiveStance
from crux_rules.crux.combat.fight import Event, Fight, apply
from crux_rules.crux.combat.fighters import Fighter
from crux_rules.crux.combat.heroics import AdrenalineSurge, CheatDeath, ShrugOff
from crux_rules.crux.combat.initiative import names_told
from crux_rules.crux.combat.lasting import FromCards, lasting_state
from crux_rules.crux.combat.log import Log, read_event, write_event
from crux_rules.crux.combat.rounds import Leave, NextTurn
from crux_rules.errors import RulesError
from crux_rules.house_rules import BOOK, HouseRules

MOST_STEPS = 20_000
STEPS_A_PAGE = 100
_LONGEST_SOURCE = 80

_DIALOGS: dict[str, Callable[[FightDialog], Event | None]] = {
    "add": joining.add,
    "begin": turns.begin,
    "initiative": turns.set_initiative,
    "delay": turns.delay,
    "end": turns.end,
    "next-fight": turns.next_fight,
    "attack": attacking.attack,
    "stabilise": attacking.stabilise,
    "reroll": attacking.reroll,
    "abilities": reminders.abilities,
    "fighter": tending.fighter,
    "several": tending.several,
    "reaction": tending.reaction,
    "conditions": tending.conditions,
    "edit": tending.edit,
    "next": lambda _: NextTurn(),
    "clear": lambda dialog: NewFight(seed=dialog.seed),
    "leave": lambda dialog: Leave(tuple(dialog.value("who").split("\n"))),
    "shrug-off": lambda dialog: ShrugOff(dialog.value("who")),
    "cheat-death": lambda dialog: CheatDeath(dialog.value("who")),
    "stance": lambda dialog: DefensiveStance(dialog.value("who")),
    "surge": lambda dialog: AdrenalineSurge(dialog.value("who")),
}


class Request(TypedDict):
    """With none of the optional parts, it asks for the board."""

    cards: Sequence[SavedThing]
    question: NotRequired[Question]
    undo: NotRequired[bool]
    # A step that was undone.
    redo: NotRequired[str]


class CardEntry(TypedDict):
    """A change to add to what the fight named `play` has done to a card."""

    card: str
    play: str
    source: str
    by: dict[str, int]
    # It takes back an earlier change.
    reverses: bool


class Edit(TypedDict):
    """The log becomes its first `keep` steps and then `add`, less the first `drop` of those."""

    drop: int
    keep: int
    add: list[str]
    entries: list[CardEntry]


class FightReply(TypedDict, total=False):
    """If there is neither a board nor a dialog, ask again once the edit has been stored."""

    board: Board
    dialog: DialogView
    edit: Edit


def fight(
    keep: int, add: Sequence[str], house: HouseRules, request: Request | None = None
) -> FightReply:
    """The page's log is the first `keep` steps that are known here, and then `add`."""
    tracker = _tracker(house)
    tracker.follow(keep, add)
    return tracker.answer(request) if request else {}


@cache
def _tracker(house: HouseRules) -> "Tracker":
    return Tracker(house)


@dataclass(frozen=True)
class _Skipped(Event):
    """Holds the place of a step that was damaged, so that the rest of the fight is not lost."""

    follows_the_end = True
    line: str
    reason: str

    def happen(self, fight: Fight) -> Fight:
        return fight.telling(f"A step of the log was skipped. {self.reason}")


class Tracker:
    def __init__(self, house: HouseRules = BOOK) -> None:
        self._house, self._log = house, Log()
        self._cards = Cards([], house)
        self._may_be_format_2 = False

    def follow(self, keep: int, add: Sequence[str]) -> None:
        log = self._log
        while len(log.events) > keep:
            log.undo()
        for line in add:
            try:
                log.add(read_event(line))
            except RulesError as error:
                log.add(_Skipped(line, str(error)))
            self._may_be_format_2 |= migration.is_format_2(log.events[-1])

    def answer(self, request: Request) -> FightReply:
        self._cards = Cards(request["cards"], self._house)
        if self._may_be_format_2 and any(map(migration.is_format_2, self._log.events)):
            return {"edit": self._migrate()}
        self._may_be_format_2 = False
        if request.get("undo"):
            return {"edit": self._undo()}
        if "question" in request:
            return self._ask(request["question"])
        if "redo" in request:
            # What has happened to a card since may have made the step impossible.
            with suppress(RulesError):
                return self._take(read_event(request["redo"]))
        return {"board": board(self._present()[0], self._house)}

    def _present(self) -> tuple[Fight, FromCards | None]:
        """The fight as the cards now have it, and the event that makes it so, if one is needed."""
        logged = self._log.fight
        end = self._log.events[-1] if logged.over else None
        spared = end.spared if isinstance(end, End) else {}
        news = self._cards.news([each for each in logged.fighters if each.card not in spared])
        if news is None:
            return logged, None
        present = apply(logged, news)
        return replace(present, told=(*logged.told, *present.told)), news

    def _ask(self, question: Question) -> FightReply:
        given = (question["values"], question["seed"], self._house, question.get("pressed"))
        dialog = FightDialog(*given, fight=self._present()[0], cards=self._cards, play=self._play)
        try:
            event = _DIALOGS.get(question["dialog"], self._story)(dialog)
            if event and dialog.is_valid and dialog.pressed is not None:
                return self._take(event) | {"dialog": dialog.view()}
        except RulesError as error:
            dialog.problem = str(error)
        return {"dialog": dialog.view()}

    def _take(self, event: Event) -> FightReply:
        log, keep = self._log, len(self._log.events)
        if keep >= MOST_STEPS and not isinstance(event, End | NewFight):
            raise RulesError(f"A log holds {MOST_STEPS:,} steps. End this fight first.")
        steps = [*filter(None, [self._present()[1]]), event]
        for step in steps:
            log.add(step)
        changes = self._last_changes(self._cards.kept)
        entries = self._entries(changes, reverses=isinstance(event, End))
        add = list(map(write_event, steps))
        edit = Edit(drop=self._stale(), keep=keep, add=add, entries=entries)
        # A new fight's fighters may come from before their cards were last changed.
        shown = self._present()[0] if isinstance(event, NewFight) else log.fight
        return {"edit": edit, "board": board(shown, self._house)}

    def _undo(self) -> Edit:
        """A card's own changes are not the tracker's to undo, so their event goes with the step."""
        events, changes = self._log.events, self._last_changes(lasting_state)
        keep = len(events) - 1
        while keep > 0 and isinstance(events[keep - 1], FromCards):
            keep -= 1
        reversed_ = {card: {name: -n for name, n in by.items()} for card, by in changes.items()}
        return Edit(drop=0, keep=keep, add=[], entries=self._entries(reversed_, reverses=True))

    def _last_changes(self, start: Callable[[Fighter], dict[str, int]]) -> CardChanges:
        event, (before, after) = self._log.events[-1], self._log.fights[-2:]
        if isinstance(event, NewFight | FromCards):
            return {}
        spared = event.spared if isinstance(event, End) else {}
        changes = changes_between(before, after, start)
        return changes | {card: dict(by) for card, by in spared.items()}

    def _entries(self, changes: CardChanges, *, reverses: bool) -> list[CardEntry]:
        fighters, entries = self._log.fight.fighters, []
        for card, by in changes.items():
            sides = {each.party for each in fighters if each.card == card}
            foes = [each for each in fighters if each.party not in sides]
            source = f"Fight with {names_told(foes)}"[:_LONGEST_SOURCE] if foes else "A fight"
            entries.append(
                CardEntry(card=card, play=self._play(), source=source, by=by, reverses=reverses)
            )
        return entries

    def _opening(self) -> int:
        """Where in the log the present fight begins."""
        events = self._log.events
        places = reversed(range(len(events)))
        return next((at for at in places if isinstance(events[at], NewFight)), 0)

    def _play(self) -> str:
        """The present fight's name in the cards' histories. Its first step has a random seed."""
        return f"fight{short_hash(_line(self._log.events[self._opening()]))}"

    def _migrate(self) -> Edit:
        lines = [_line(migration.linked(each, self._cards)) for each in self._log.events]
        old = list(map(_line, self._log.events))
        self.follow(0, lines)
        changes = migration.unrecorded(self._log.fights[self._opening() + 1 :], self._cards)
        entries = self._entries(changes, reverses=False)
        # The page has yet to store the new log, and may find that another tab has been quicker.
        self.follow(0, old)
        return Edit(drop=0, keep=0, add=lines, entries=entries)

    def _stale(self) -> int:
        """As a new fight starts, the steps before the one that has just ended are discarded."""
        events = self._log.events
        if not isinstance(events[-1], NewFight):
            return 0
        *_, before, now = 0, *(at for at, each in enumerate(events) if isinstance(each, NewFight))
        return now if now - before > MOST_STEPS // 2 else before

    def _story(self, dialog: FightDialog) -> None:
        """The log in words, the latest step first."""
        fights = self._log.fights
        last = int(dialog.value("from") or len(fights) - 1)
        first = max(1, last - STEPS_A_PAGE + 1)
        dialog.title = "The fight so far"
        # A step that only passes the turn tells nothing.
        steps = zip(self._log.events[first - 1 : last], fights[first : last + 1], strict=True)
        told = [now.told for event, now in steps if now.told[1:] or event != NextTurn()]
        dialog.remarks = [Remark(" ".join(each)) for each in reversed(told) if each]
        if first > 1:
            dialog.actions = [opens("Earlier", "log", **{"from": str(first - 1)})]


def _line(event: Event) -> str:
    return event.line if isinstance(event, _Skipped) else write_event(event)
