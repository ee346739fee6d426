"""The fight tracker's Python: it follows the page's log, and turns each tap into an event.

The page stores the log. The fights that it leads to are cached here, so that a tap costs the same
however long the log has grown.

Each step also says how it changes the saved cards. When a card is changed outside the fight, the
board shows that at once, and a FromCards event goes into the log ahead of the next step.
"""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cache
from typing import NotRequired, TypedDict

from calculators.play.dialog import DialogView, Question
from calculators.play.fight import (
    attacking,
    encounters,
    joining,
    magic,
    migration,
    readying,
    reminders,
    story,
    tending,
    together,
    turns,
)
from calculators.play.fight.board import Board, board, weapons
from calculators.play.fight.cards import (
    CardChanges,
    Cards,
    add_to,
    changes_between,
    mended_entries,
    short_hash,
)
from calculators.play.fight.dialog import FightDialog
from calculators.play.fight.overruling import with_overrule
from calculators.play.things import SavedThing
from crux_rules.crux.combat.aftermath import End, NewFight
from crux_rules.crux.combat.exchanges import DefensiveStance
from crux_rules.crux.combat.fight import Event, Fight, apply
from crux_rules.crux.combat.fighters import Fighter
from crux_rules.crux.combat.heroics import AdrenalineSurge, CheatDeath, ShrugOff
from crux_rules.crux.combat.initiative import names_told
from crux_rules.crux.combat.lasting import FromCards, lasting_state
from crux_rules.crux.combat.log import Log, Unreadable, read_event, write_event
from crux_rules.crux.combat.mending import Mending
from crux_rules.crux.combat.rounds import Leave, NextTurn
from crux_rules.crux.combat.sustaining import Dismiss
from crux_rules.errors import RulesError
from crux_rules.house_rules import BOOK, HouseRules

MOST_STEPS = 20_000
_LONGEST_SOURCE = 80

_Ask = Callable[[FightDialog], Event | Sequence[Event] | None]
_DIALOGS: dict[str, _Ask] = {
    "add": joining.add,
    "encounter": encounters.encounter,
    "begin": turns.begin,
    "initiative": turns.set_initiative,
    "delay": turns.delay,
    "end": turns.end,
    "next-fight": turns.next_fight,
    "attack": attacking.attack,
    "weapons": weapons,
    "together": together.attack,
    "aim": readying.aim,
    "rally": readying.rally,
    "stand": readying.stand,
    "log": story.story,
    "mend": story.mend,
    "stabilise": attacking.stabilise,
    "reroll": magic.reroll,
    "cast": magic.cast,
    "fire": magic.fire,
    "concentrate": magic.concentrate,
    "dismiss": lambda dialog: Dismiss(dialog.value("who"), dialog.value("name")),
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
    # The steps that one Undo took back.
    redo: NotRequired[list[str]]


class CardEntry(TypedDict):
    """A change to add to what the fight named `play` has done to a card."""

    card: str
    play: str
    source: str
    by: dict[str, int]
    # It takes back an earlier change.
    reverses: bool
    # The id of the entry that it belongs in, when a step is mended.
    entry: NotRequired[str]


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
    # After a mend: what came of it, and the edit that takes it back.
    told: str
    unmend: Edit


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
                log.add_or_skip(read_event(line))
            except RulesError:
                log.add(Unreadable(line))
            self._may_be_format_2 |= migration.is_format_2(log.events[-1])

    def answer(self, request: Request) -> FightReply:
        self._cards = Cards(request["cards"], self._house)
        if self._may_be_format_2 and any(map(migration.is_format_2, self._log.events)):
            return {"edit": self._migrate()}
        self._may_be_format_2 = False
        if request.get("undo"):
            edit = self._undo()
            # The board has to wait for any cards that change.
            return (
                {"edit": edit}
                if edit["entries"]
                else {"edit": edit, "board": self._board_at(edit["keep"])}
            )
        if "question" in request:
            return self._ask(request["question"])
        if "redo" in request:
            # What has happened to a card since may have made the step impossible.
            with suppress(RulesError):
                steps = map(read_event, request["redo"])
                return self._take([each for each in steps if not isinstance(each, FromCards)])
        return {"board": self._board(self._present()[0])}

    def _board(self, fight: Fight) -> Board:
        """A group's attacks are told as one, and a Hero Point may answer any of them."""
        log, first = self._log, self._last_go()
        if first >= len(log.events) - 1:
            return board(fight, self._house)
        told = (*together.summary(log, first), *fight.told[len(log.fight.told) :])
        shown = board(replace(fight, told=told, failed_test=None), self._house)
        shown["offers"] += together.rerolls(log, first)
        return shown

    def _board_at(self, steps: int) -> Board:
        """The log stays whole, since the page may find that another tab has been quicker."""
        whole, self._log = self._log, self._log.first(steps)
        try:
            return self._board(self._present()[0])
        finally:
            self._log = whole

    def _last_go(self) -> int:
        """Where the last step begins in the log, with any that were taken in one go with it."""
        first = len(self._log.events) - 1
        while first > 0 and self._log.events[first].chained:
            first -= 1
        return first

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
        present = self._present()[0]
        dialog = FightDialog(
            *given, fight=present, cards=self._cards, log=self._log, play=self._play
        )
        try:
            if dialog.value("step"):
                return self._mend(dialog, _DIALOGS[question["dialog"]])
            events = with_overrule(dialog, _DIALOGS[question["dialog"]](dialog))
            if events and dialog.is_valid and dialog.pressed is not None:
                return self._take(events) | {"dialog": dialog.view()}
        except RulesError as error:
            dialog.problem = str(error)
        return {"dialog": dialog.view()}

    def _take(self, events: Sequence[Event]) -> FightReply:
        if isinstance(events[0], End) and events[1:]:
            return self._take_after_ending(events[0], events[1:])
        log, keep, last = self._log, len(self._log.events), events[-1]
        if keep + len(events) > MOST_STEPS and not isinstance(last, End | NewFight):
            raise RulesError(f"A log holds {MOST_STEPS:,} steps. End this fight first.")
        steps = [*filter(None, [self._present()[1]]), *events]
        try:
            for step in steps:
                log.add(step)
        except RulesError:
            self.follow(keep, [])
            raise
        changes = self._changes_from(len(log.events) - len(events), self._cards.kept)
        entries = self._entries(changes, reverses=False)
        if isinstance(last, End):
            # What the End itself does, such as ending Prone, comes after any change to the card.
            for entry in entries:
                entry["reverses"] = entry["card"] in (*last.spared, *(last.returned or ()))
        add = list(map(write_event, steps))
        edit = Edit(drop=self._stale(), keep=keep, add=add, entries=entries)
        # A new fight's fighters may come from before their cards were last changed.
        shown = self._present()[0] if isinstance(last, NewFight) else log.fight
        return {"edit": edit, "board": self._board(shown)}

    def _take_after_ending(self, end: End, events: Sequence[Event]) -> FightReply:
        """The End's changes go on the cards under the old fight's name."""
        ending = self._take([end])["edit"]
        # They are behind until the page has stored those changes.
        self._cards = Cards([], self._house)
        reply = self._take(events)
        edit = reply["edit"]
        return reply | {
            "edit": {**ending, "drop": edit["drop"], "add": ending["add"] + edit["add"]}
        }

    def _mend(self, dialog: FightDialog, ask: _Ask) -> FightReply:
        """A dialog with a `step` is about the fight as it was then, and replaces that step."""
        log, at = self._log, story.chosen_step(dialog, self._opening())
        present, news = self._present()
        events, fights = (
            [*log.events, *filter(None, [news])],
            [*log.fights, *[present] * bool(news)],
        )
        dialog.fight = fights[at]
        if (instead := ask(dialog)) is None or not dialog.is_valid:
            return {"dialog": dialog.view()}
        mending = Mending(events, fights, at, with_overrule(dialog, instead))
        told = story.consequences(dialog, mending, at, present)
        if dialog.pressed is None or not dialog.is_valid:
            return {"dialog": dialog.view()}
        entries = []
        for card, entry, by in mended_entries(
            self._cards, self._play(), events, fights, at, mending
        ):
            [change] = self._entries({card: by}, reverses=False)
            entries.append(change | {"entry": entry} if entry else change)
        back: list[CardEntry] = [
            {**each, "by": _negated(each["by"]), "reverses": True} for each in entries
        ]
        mended = [*log.events[:at], *(each.event for each in mending.steps)]
        # A card's news is no step to show or to undo. It comes again with the next one.
        while isinstance(mended[-1], FromCards):
            mended.pop()
        keep = min(at, len(mended))
        add, old = (list(map(write_event, each[keep:])) for each in (mended, log.events))
        return {
            "dialog": dialog.view(),
            "edit": Edit(drop=0, keep=keep, add=add, entries=entries),
            "unmend": Edit(drop=0, keep=keep, add=old, entries=back),
            "told": told,
        }

    def _undo(self) -> Edit:
        """A card's own changes are not the tracker's to undo, so their event goes with the step."""
        events, keep = self._log.events, self._last_go()
        changes = self._changes_from(keep, lasting_state)
        while keep > 0 and isinstance(events[keep - 1], FromCards):
            keep -= 1
        reversed_ = {card: _negated(by) for card, by in changes.items()}
        return Edit(drop=0, keep=keep, add=[], entries=self._entries(reversed_, reverses=True))

    def _changes_from(self, first: int, start: Callable[[Fighter], dict[str, int]]) -> CardChanges:
        """What the steps from `first` to the last have done to the cards."""
        event, fights = self._log.events[-1], self._log.fights
        if isinstance(event, NewFight | FromCards):
            return {}
        changes = changes_between(fights[first], fights[-1], start)
        if isinstance(event, End):
            changes |= {card: dict(by) for card, by in event.spared.items()}
            for card, by in (event.returned or {}).items():
                add_to(changes, card, by)
        return changes

    def _entries(self, changes: CardChanges, *, reverses: bool) -> list[CardEntry]:
        fighters, entries = self._log.fight.fighters, []
        for card, by in changes.items():
            sides = {
                each.party
                for each in fighters
                if card in (each.card, *(it.card for it in each.items))
            }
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
        first = self._log.events[self._opening()]
        return first.play or f"fight{short_hash(write_event(first))}"

    def _migrate(self) -> Edit:
        lines = [write_event(migration.linked(each, self._cards)) for each in self._log.events]
        old = list(map(write_event, self._log.events))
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


def _negated(by: Mapping[str, int]) -> dict[str, int]:
    return {name: -amount for name, amount in by.items()}
