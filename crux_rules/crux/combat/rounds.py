"""The events that move a fight along: joining, initiative, turns and rounds."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import count

from crux_rules.crux.combat import initiative
from crux_rules.crux.combat.abilities import regenerate
from crux_rules.crux.combat.conditions import risen, run_out
from crux_rules.crux.combat.fight import MOST_FIGHTERS, Event, Fight
from crux_rules.crux.combat.fighters import DYING_ROUNDS, LONGEST_NAME, Fighter, Surge, copied
from crux_rules.crux.combat.initiative import names_told
from crux_rules.crux.combat.wounds import at_rounds_end, changes_told, consistent, healed
from crux_rules.errors import RulesError

_AFTER_A_TURN = {Surge.BEGUN: Surge.RUNNING, Surge.RUNNING: Surge.SPENT}


def require_room(fight: Fight, arrivals: int) -> None:
    if len(fight.fighters) + arrivals > MOST_FIGHTERS:
        raise RulesError(
            f"A fight holds at most {MOST_FIGHTERS} fighters. This one has "
            f"{len(fight.fighters)}, so there is no room for {arrivals:,} more."
        )


@dataclass(frozen=True)
class Join(Event):
    """Those who share a name are numbered. Latecomers take `total`, or roll their initiative."""

    fighters: tuple[Fighter, ...]
    total: int | None = None
    seed: int = 0

    def arrivals(self, fight: Fight) -> tuple[Fighter, ...]:
        """With the names that they will have in this fight."""
        return tuple(_numbered([consistent(each) for each in self.fighters], fight))

    def happen(self, fight: Fight) -> Fight:
        if not self.fighters:
            raise RulesError("There is no one to join.")
        require_room(fight, len(self.fighters))
        for fighter in self.fighters:
            fighter.check()
        arrivals = list(self.arrivals(fight))
        back = {(each.name, each.card) for each in arrivals}
        away = tuple(each for each in fight.departed if (each.name, each.card) not in back)
        fight = replace(fight, departed=away)
        joining = f"{names_told(arrivals)} join{'s' * (len(arrivals) == 1)}."
        if not fight.round:
            return fight.ordered([*fight.fighters, *arrivals]).telling(joining)
        totals = {} if self.total is None else {each.name: self.total for each in arrivals}
        arrivals = initiative.with_initiative(arrivals, totals, self.seed, together=True)
        order = initiative.placed(fight.fighters, arrivals)
        # Anyone whose place in this round has gone by waits for the next.
        names = [each.name for each in order]
        gone_by = names[: names.index(fight.turn)] if fight.turn else []
        late = [replace(each, had_turn=True) for each in arrivals if each.name in gone_by]
        told = initiative.order_told(initiative.placed([], arrivals))
        return fight.ordered(order).having(*late).telling(joining, *told)


def _numbered(arrivals: Sequence[Fighter], fight: Fight) -> list[Fighter]:
    taken = {each.name for each in fight.fighters} | {
        each.name for each in fight.departed if each.kind
    }
    kinds = {each.kind for each in fight.fighters}
    alike = Counter(each.name for each in arrivals)
    named = []
    for fighter in arrivals:
        if fighter.name in taken or fighter.name in kinds or alike[fighter.name] > 1:
            kind = fighter.kind or fighter.name[: LONGEST_NAME - len(f" {MOST_FIGHTERS}")]
            names = (f"{kind} {number}" for number in count(1 + (kind in taken)))
            name = next(each for each in names if each not in taken)
            named.append(replace(fighter, name=name, kind=kind))
        else:
            named.append(fighter)
        taken.add(named[-1].name)
    return named


@dataclass(frozen=True)
class Leave(Event):
    who: tuple[str, ...]

    def happen(self, fight: Fight) -> Fight:
        # No one will count their rounds once they have gone.
        fight = run_out(fight, lambda _: True, [fight[name] for name in self.who])
        # The scene is over for them, so one whom a Hero Point saved wakes.
        leaving = [healed(it, 1) if it.wakes else it for it in (fight[name] for name in self.who)]
        fight = fight.telling(f"{names_told(leaving)} leave{'s' * (len(leaving) == 1)}.")
        fight = replace(
            fight.ordered(each for each in fight.fighters if each.name not in self.who),
            departed=(*fight.departed, *map(risen, leaving)),
            newly_wounded=tuple(each for each in fight.newly_wounded if each.name not in self.who),
        )
        return _to_next_fighter(fight) if fight.turn in self.who else fight


@dataclass(frozen=True)
class Begin(Event):
    """Initiative, once for the whole fight. Whoever is not in `totals` rolls from the seed."""

    totals: Mapping[str, int] = field(default_factory=dict)
    seed: int = 0
    together: bool = True

    def happen(self, fight: Fight) -> Fight:
        if fight.round or not fight.fighters:
            raise RulesError("Initiative is rolled once, when the fighters are there.")
        totals = {fight[name].name: total for name, total in self.totals.items()}
        rolled = initiative.with_initiative(
            fight.fighters, totals, self.seed, together=self.together
        )
        order = initiative.behind_shapers(initiative.placed([], rolled))
        fight = replace(fight, seed=self.seed)
        return _new_round(fight.ordered(order).telling(*initiative.order_told(order)))


@dataclass(frozen=True)
class SetInitiative(Event):
    who: tuple[str, ...]
    total: int

    def happen(self, fight: Fight) -> Fight:
        _require_begun(fight)
        chosen = (fight[name] for name in dict.fromkeys(self.who))
        moved = [replace(each, initiative=self.total, usual_initiative=None) for each in chosen]
        others = [each for each in fight.fighters if each.name not in self.who]
        told = f"Initiative: {names_told(moved)} on {self.total}."
        return fight.ordered(initiative.placed(others, moved)).telling(told)


@dataclass(frozen=True)
class Delay(Event):
    """Go after another fighter, in this round only."""

    who: str
    after: str

    def objection(self, fight: Fight) -> str:
        fighter = fight[self.who]
        return f"{self.who} has acted this round" if fighter.attacked or fighter.had_turn else ""

    def goes_back_to(self, fighter: Fighter) -> int | None:
        return fighter.initiative if fighter.usual_initiative is None else fighter.usual_initiative

    def happen(self, fight: Fight) -> Fight:
        _require_begun(fight)
        if self.who == self.after:
            raise RulesError("Choose someone else to go after.")
        ahead, waiting = fight[self.after], fight[self.who]
        usual = self.goes_back_to(waiting)
        waiting = replace(waiting, initiative=ahead.initiative, usual_initiative=usual)
        order = [each for each in fight.fighters if each.name != self.who]
        order.insert(order.index(ahead) + 1, waiting)
        fight = fight.ordered(order).telling(f"{self.who} waits, to go after {self.after}.")
        return _to_next_fighter(fight) if fight.turn == self.who else fight


@dataclass(frozen=True)
class NextTurn(Event):
    """On to the next fighter who can act. After the last, the round ends and another begins."""

    def happen(self, fight: Fight) -> Fight:
        _require_begun(fight)
        if fight.turn:
            done = fight[fight.turn]
            surge = _AFTER_A_TURN.get(done.surge, done.surge)
            fight = fight.having(copied(done, had_turn=True, surge=surge, rallied=False))
        # A group's attacks are one go, so a Hero Point can still answer any of them.
        return _to_next_fighter(fight if self.chained else copied(fight, newly_wounded=()))


def _require_begun(fight: Fight) -> None:
    if not fight.round:
        raise RulesError("Roll initiative first.")


def _to_next_fighter(fight: Fight) -> Fight:
    fight = _to_first_waiting(fight)
    if fight.turn:
        return fight
    fight = run_out(fight, lambda timer: timer.round <= fight.round)
    after = [at_rounds_end(each) for each in fight.fighters]
    told = [f"Round {fight.round} ends."]
    for was, now in zip(fight.fighters, after, strict=True):
        if now.surge_has_bled and not was.surge_has_bled:
            told.append(f"Adrenaline Surge spares {now.name} the Bleeding.")
        elif now is not was and (now.hp, now.conditions) != (was.hp, was.conditions):
            told.append(f"{'Bleeding: ' * (now.hp < was.hp)}{changes_told(was, now)}")
    return _new_round(fight.ordered(after).telling(*told))


def _new_round(fight: Fight) -> Fight:
    order = initiative.back_from_delay([refreshed(each) for each in fight.fighters])
    order = initiative.behind_shapers(initiative.slowed_by_fatigue(order))
    fight = replace(fight.ordered(order), round=fight.round + 1)
    return _to_first_waiting(fight.telling(f"Round {fight.round} begins."))


def _to_first_waiting(fight: Fight) -> Fight:
    """Those who are down lose their turn, even if they are healed later in the round."""
    passed: list[str] = []
    for name in (each.name for each in fight.fighters if not each.had_turn):
        fight = _as_turn_comes(fight, name)
        if (fighter := fight[name]).is_up:
            changed = [_passed_over(fight[each]) for each in passed]
            changed += [replace(fighter, braced=False)] if fighter.braced else []
            fight = fight.having(*changed) if changed else fight
            return copied(fight, turn=name, told=(*fight.told, f"It is {name}'s turn."))
        passed.append(name)
    return replace(fight, turn=None)


def _passed_over(fighter: Fighter) -> Fighter:
    surge = Surge.SPENT if fighter.is_surging else fighter.surge
    return replace(fighter, had_turn=True, surge=surge, braced=False, rallied=False)


def _as_turn_comes(fight: Fight, name: str) -> Fight:
    fight = run_out(fight, lambda timer: timer.turn == name and timer.round <= fight.round)
    return regenerate(fight, fight[name])


def refreshed(fighter: Fighter) -> Fighter:
    """As a round begins. Whoever is Dying dropped before it."""
    return copied(
        fighter,
        dying=min(fighter.dying, DYING_ROUNDS),
        had_turn=False,
        attacked=False,
        swung=False,
        reacted=False,
        used_off_hand=False,
        used=(),
        regenerated=False,
        further=(),
        led_with="",
    )
