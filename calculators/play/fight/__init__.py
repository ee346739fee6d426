"""The fight tracker's Python: it follows the page's log, and turns each tap into an event.

The page keeps the log. The fights that it leads to are kept here, so that a tap costs the same
however long the log has grown.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from typing import NotRequired, TypedDict

from calculators.play.fight import attacking, joining, tending, turns
from calculators.play.fight.board import Board, board
from calculators.play.fight.cards import returned
from calculators.play.fight.dialog import Dialog, DialogView, Remark, SavedCard, opens
from crux_rules.crux.combat.aftermath import End, NewFight
from crux_rules.crux.combat.fight import Event, Fight
from crux_rules.crux.combat.heroics import AdrenalineSurge, CheatDeath, ShrugOff
from crux_rules.crux.combat.log import Log, read_event, write_event
from crux_rules.crux.combat.rounds import Leave, NextTurn
from crux_rules.errors import RulesError
from crux_rules.house_rules import BOOK, HouseRules

MOST_STEPS = 20_000
STEPS_A_PAGE = 100

_DIALOGS: dict[str, Callable[[Dialog], Event | None]] = {
    "add": joining.add,
    "begin": turns.begin,
    "initiative": turns.set_initiative,
    "delay": turns.delay,
    "end": turns.end,
    "next-fight": turns.next_fight,
    "from-cards": turns.from_cards,
    "attack": attacking.attack,
    "stabilise": attacking.stabilise,
    "reroll": attacking.reroll,
    "fighter": tending.fighter,
    "several": tending.several,
    "reaction": tending.reaction,
    "conditions": tending.conditions,
    "edit": tending.edit,
    "next": lambda _: NextTurn(),
    "clear": lambda _: NewFight(),
    "leave": lambda dialog: Leave(tuple(dialog.value("who").split("\n"))),
    "shrug-off": lambda dialog: ShrugOff(dialog.value("who")),
    "cheat-death": lambda dialog: CheatDeath(dialog.value("who")),
    "surge": lambda dialog: AdrenalineSurge(dialog.value("who")),
}


class Question(TypedDict):
    """A dialog as it stands. With `pressed`, its event happens if it can."""

    dialog: str
    values: Mapping[str, str]
    seed: int
    cards: Sequence[SavedCard]
    pressed: NotRequired[str]


class FightReply(TypedDict, total=False):
    board: Board
    cards: tuple[Mapping[str, Mapping[str, int]], Mapping[str, Mapping[str, int]]] | None
    dialog: DialogView
    # The step joins the log, whose first `drop` steps are then discarded.
    step: str
    drop: int


def fight(
    keep: int, add: Sequence[str], house: HouseRules, question: Question | None = None
) -> FightReply:
    return _tracker(house).answer(keep, add, question)


@cache
def _tracker(house: HouseRules) -> "Tracker":
    return Tracker(house)


@dataclass(frozen=True)
class _Skipped(Event):
    """Holds the place of a step that was damaged, so that the rest of the fight is not lost."""

    follows_the_end = True
    reason: str

    def happen(self, fight: Fight) -> Fight:
        return fight.telling(f"A step of the log was skipped. {self.reason}")


class Tracker:
    def __init__(self, house: HouseRules = BOOK) -> None:
        self._house, self._log = house, Log()

    def answer(self, keep: int, add: Sequence[str], question: Question | None = None) -> FightReply:
        """The page's log is the first `keep` steps that are known here, and then `add`."""
        log = self._log
        while len(log.events) > keep:
            log.undo()
        for line in add:
            try:
                log.add(read_event(line))
            except RulesError as error:
                log.add(_Skipped(str(error)))
        reply = self._asked(question) if question else {}
        if "dialog" in reply and "step" not in reply:
            return reply
        return reply | {"board": board(log.fight, self._house), "cards": self._returns()}

    def _asked(self, question: Question) -> FightReply:
        log, pressed = self._log, question.get("pressed")
        given = (question["values"], question["seed"], question["cards"])
        dialog = Dialog(log.fight, *given, self._house, pressed)
        try:
            event = _DIALOGS.get(question["dialog"], self._story)(dialog)
            if event and dialog.is_valid and pressed is not None:
                if len(log.events) >= MOST_STEPS and not isinstance(event, End | NewFight):
                    raise RulesError(f"A log holds {MOST_STEPS:,} steps. End this fight first.")
                log.add(event)
                return {"dialog": dialog.view(), "step": write_event(event), "drop": self._stale()}
        except RulesError as error:
            dialog.problem = str(error)
        return {"dialog": dialog.view()}

    def _stale(self) -> int:
        """As a new fight starts, the steps before the one that has just ended are let go."""
        events = self._log.events
        if not isinstance(events[-1], NewFight):
            return 0
        *_, before, now = 0, *(at for at, each in enumerate(events) if isinstance(each, NewFight))
        return now if now - before > MOST_STEPS // 2 else before

    def _returns(
        self,
    ) -> tuple[Mapping[str, Mapping[str, int]], Mapping[str, Mapping[str, int]]] | None:
        """Just after the End, the numbers on saved cards before and after it."""
        end = self._log.events[-1] if self._log.events else None
        if not isinstance(end, End):
            return None
        return end.cards, returned(self._log.fight, end.cards)

    def _story(self, dialog: Dialog) -> None:
        """The log in words, the latest step first."""
        fights = self._log.fights
        last = int(dialog.value("from") or len(fights) - 1)
        first = max(1, last - STEPS_A_PAGE + 1)
        dialog.title = "The fight so far"
        # A step that only passes the turn tells nothing.
        steps = zip(self._log.events[first - 1 : last], fights[first : last + 1], strict=True)
        told = [now.told for event, now in steps if now.told[1:] or event != NextTurn()]
        dialog.remarks = [Remark(" ".join(each)) for each in reversed(told)]
        if first > 1:
            dialog.actions = [opens("Earlier", "log", **{"from": str(first - 1)})]
