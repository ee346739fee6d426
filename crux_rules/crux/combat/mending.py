"""Mending a step of a fight, so that all that followed it follows again."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, fields, replace
from typing import NamedTuple

from crux_rules.crux.combat.casts import Cast
from crux_rules.crux.combat.dispelling import Dispel
from crux_rules.crux.combat.fight import Event, Fight, apply
from crux_rules.crux.combat.fighters import Fighter
from crux_rules.crux.combat.heroics import Overrule, Reroll
from crux_rules.crux.combat.lasting import (
    FromCards,
    in_state,
    lasting_state,
    lasting_trackers,
    rebuilt,
    same_as,
)
from crux_rules.crux.combat.rolling import RollAgain
from crux_rules.crux.combat.rounds import Begin, Join, NextTurn
from crux_rules.crux.combat.spell_effects import Response, Subject, likely_response, responses
from crux_rules.crux.combat.sustaining import Dismiss
from crux_rules.errors import RulesError
from crux_rules.history import difference


@dataclass(frozen=True)
class Skipped(Event):
    """Holds the place of an `event` that cannot happen. A later mend may let it happen again."""

    follows_the_end = True
    event: Event
    reason: str

    def happen(self, fight: Fight) -> Fight:
        return fight.telling(f"{_name(self.event)} no longer holds. {self.reason}")


def _name(event: Event) -> str:
    who = getattr(event, "by", "") or getattr(event, "who", "")
    return f"{who}'s step" if who and isinstance(who, str) else "A step"


def taken(fight: Fight, event: Event) -> tuple[Event, Fight]:
    """The event, or a Skipped in its place, and the fight after that."""
    try:
        return event, apply(fight, event)
    except RulesError as error:
        skipped = Skipped(event, str(error), chained=event.chained, play=event.play)
        return skipped, apply(fight, skipped)


class Step(NamedTuple):
    """`origin` is the place in the old log that it comes from."""

    origin: int
    event: Event
    after: Fight


class Mending:
    """The log from step `at` on, with `instead` in that step's place.

    `fights[n]` is the fight before `events[n]`. `told` is what the new step did, and
    `warnings` name the later steps that no longer hold.
    """

    def __init__(
        self, events: Sequence[Event], fights: Sequence[Fight], at: int, instead: Sequence[Event]
    ) -> None:
        self.fight = fights[at]
        self.steps: list[Step] = []
        self.warnings: list[str] = []
        self._old_turns = {(each.round, each.turn) for each in fights[at + 1 :]}
        later = (*events[at + 1 :], *instead)
        self._regains = {key: hp for each in later for key, hp in (each.regains or {}).items()}
        for event in instead:
            self._add(at, event, apply(self.fight, event))
        self.adds_a_step = len(instead) > 1
        self.told = " ".join(self.fight.told) if instead else ""
        for place in range(at + 1, len(events)):
            self._follow(place, events[place], fights[place], fights[place + 1])
        if self.steps and not events[at].chained:
            # With the first of a group's attacks taken out, the next leads them.
            origin, first, after = self.steps[0]
            first = first.event if isinstance(first, Skipped) else first
            self.steps[0] = Step(origin, replace(first, chained=False), after)
        self._catch_up(len(events) - 1, fights[-1], NextTurn())

    def _add(self, origin: int, event: Event, after: Fight) -> None:
        self.steps.append(Step(origin, event, after))
        self.fight = after

    def _follow(self, place: int, event: Event, before: Fight, after: Fight) -> None:
        if isinstance(event, Skipped):
            self._add(place, *taken(self.fight, _recast(event.event, before, self.fight)))
            return
        acts = not isinstance(event, FromCards)
        self._catch_up(place, before, NextTurn(chained=event.chained), acts=acts)
        if isinstance(event, NextTurn):
            # Someone may now be down who was up, so the turn may have moved on already.
            if self._is_behind(after):
                self._pass_turn(place, event)
            return
        now = self.fight
        # It may be about someone who no longer joins, and is then skipped as it is.
        with suppress(RulesError):
            event = _rebased(_recast(event, before, now), before, now)
        self._add(place, *taken(now, event))
        if isinstance(self.steps[-1].event, Skipped):
            self.warnings += self.fight.told
        elif (why := event.objection(now)) and not event.objection(before):
            self.warnings.append(f"{_name(event)} stands, but is now against the rules: {why}.")

    def _is_behind(self, old: Fight) -> bool:
        now = self.fight
        if now.over or now.round != old.round:
            return 0 < now.round < old.round and not now.over
        had_turn = {each.name: each.had_turn for each in old.fighters}
        if now.turn and now.turn not in had_turn:
            # They no longer leave, so it goes by the one whose turn it was.
            return any(each.name == old.turn and not each.had_turn for each in now.fighters)
        up = [each for each in now.fighters if each.is_up and each.name != now.turn]
        # One who now goes earlier acted last, so the round has to wait for their steps.
        is_held = all(each.had_turn for each in up) and any(each.name == old.turn for each in up)
        return had_turn.get(now.turn or "", False) and not is_held

    def _is_early(self, old: Fight) -> bool:
        """Whether the turn is with someone whom the mend has moved ahead of the one who had it."""
        now = self.fight
        was = next((each for each in old.fighters if each.name == now.turn), None)
        if not was or now.round != old.round or now.turn == old.turn:
            return False
        is_due = any(it.name == old.turn and it.is_up and not it.had_turn for it in now.fighters)
        moved = now[was.name]
        places = {(each.initiative, each.usual_initiative) for each in (was, moved)}
        return is_due and len(places) > 1

    def _catch_up(self, place: int, old: Fight, onward: NextTurn, *, acts: bool = False) -> None:
        """With `acts`, a step comes next, and so needs the turn that it had."""
        while self._is_behind(old) or (acts and self._is_early(old)):
            now = self.fight
            is_new = (now.round, now.turn) not in self._old_turns
            if now.turn and is_new and not now[now.turn].attacked:
                self.warnings.append(
                    f"{now.turn} now has a turn in round {now.round}, "
                    "which passes with nothing done."
                )
            self._pass_turn(place, onward)

    def _pass_turn(self, place: int, onward: NextTurn) -> None:
        """A mended die for Regeneration moves to whichever step now begins that turn."""
        after = apply(self.fight, replace(onward, regains=self._regains))
        used = {each.key: each.hp for each in after.regained if each.key in self._regains}
        self._add(place, replace(onward, regains=used or None), after)


def _recast(event: Event, before: Fight, now: Fight) -> Event:
    """A casting's name has its subjects and its roll in it. Steps about it follow a mended one."""
    if not isinstance(event, Cast | Dismiss | Dispel):
        return event
    if not (name := event.fires if isinstance(event, Cast) else event.name):
        return event
    old, new = ({it.name: it for of in at.fighters for it in of.ongoing} for at in (before, now))
    alike = (it for it in new.values() if it.name not in old and name.startswith(f"{it.spell} ("))
    if name in new or not (magic := next(alike, None)):
        return event
    if not isinstance(event, Cast):
        return replace(event, name=magic.name)
    event, shaping = replace(event, fires=magic.name), event.spell.enchantment.shaping
    if shaping.area or replace(magic, name=name).waits_on == magic.waits_on:
        return event
    # The same defence keeps its die.
    given, subjects = (each.response for each in event.at), []
    with suppress(RulesError):
        for who in event.locked_on(now):
            response = next(given, Response.WILLING)
            likely = likely_response(shaping, now[event.by], now[who])
            holds = response in responses(shaping, now[who])
            holds &= Response.WILLING not in (response, likely)
            subjects.append(Subject(who, response if holds else likely))
    return replace(event, at=tuple(subjects), despite="")


def _rebased(event: Event, before: Fight, now: Fight) -> Event:
    """Fitted to who is now in the fight.

    Two events hold whole fighters, which would undo the mend. Only their changes are kept.
    """
    names = {each.name for each in now.fighters}
    cards = {(each.card, each.creature) for each in now.fighters if each.card}
    if isinstance(event, Begin):
        return replace(event, totals={who: it for who, it in event.totals.items() if who in names})
    if isinstance(event, Join):
        # They keep their numbers, which later steps know them by. No card is in a fight twice.
        arrivals = tuple(it for it in event.arrivals(before) if (it.card, it.creature) not in cards)
        return event if arrivals == event.arrivals(now) else replace(event, fighters=arrivals)
    if isinstance(event, Reroll | RollAgain):
        return replace(event, who=before.failed_by(event.who).who)
    if isinstance(event, Overrule):
        was, given = before[event.who], event.fighter
        parts = (each.name for each in fields(Fighter))
        changed = {it: getattr(given, it) for it in parts if getattr(given, it) != getattr(was, it)}
        return replace(event, fighter=replace(now[event.who], **changed))
    if isinstance(event, FromCards):
        here = (each for each in event.fighters if (each.card, each.creature) in cards)
        moved = (_moved(same_as(now, each), same_as(before, each), each) for each in here)
        return FromCards(tuple(moved))
    return event


def _moved(fighter: Fighter, was: Fighter, on_card: Fighter) -> Fighter:
    """With the change that took a card from `was` to `on_card`, as its history has it."""
    state = lasting_state(fighter)
    fighter = rebuilt(fighter, on_card) if rebuilt(was, on_card) != was else fighter
    fighter = replace(fighter, name=on_card.name, kind=on_card.kind, card_name=on_card.card_name)
    highest = {each.name: each.high for each in lasting_trackers(fighter)}
    for name, by in difference(lasting_state(was), lasting_state(on_card)).items():
        value = max(0, state.get(name, 0) + by)
        state[name] = min(value, highest.get(name, value))
    return in_state(fighter, state)
