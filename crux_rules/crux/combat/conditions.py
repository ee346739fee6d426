"""Conditions by name: giving one, what the rules make of it, and its end after some rounds."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import TYPE_CHECKING

from crux_rules.crux.combat.fighters import MOST_NOTES, Effect, Fatigue, Fighter, Timer
from crux_rules.errors import RulesError, require_between

if TYPE_CHECKING:
    from crux_rules.crux.combat.fight import Fight

MOST_ROUNDS = 999

_EFFECTS = {each.value.lower(): each for each in Effect} | {
    "helpless": Effect.UNCONSCIOUS,
    "sleep": Effect.ASLEEP,
    "sleeping": Effect.ASLEEP,
    "paralyzed": Effect.PARALYSED,
    "incapacitated": Effect.PARALYSED,
    "grappling": Effect.GRAPPLED,
    "blind": Effect.BLINDED,
    "invisible": Effect.UNSEEN,
    "surprised": Effect.UNAWARE,
}
# Those that a Fighter has a field for, and that may last some rounds.
_FIELDS = ("Prone", "Knocked out", "Fatigued", "Exhausted")


def effect_of(note: str) -> Effect | None:
    return _EFFECTS.get(note.lower())


def passing(fighter: Fighter) -> list[str]:
    """The names of their conditions that could last some rounds."""
    tired = (fighter.fatigue is each for each in (Fatigue.FATIGUED, Fatigue.EXHAUSTED))
    held = zip(_FIELDS, (fighter.prone, fighter.knocked_out, *tired), strict=True)
    return [*(name for name, holds in held if holds), *fighter.notes]


def with_notes(fighter: Fighter, notes: Iterable[str]) -> Fighter:
    """With the effects of these notes, and with no timer for a condition that has gone."""
    fighter = replace(fighter, notes=tuple(notes))
    effects = set(map(effect_of, fighter.notes))
    return replace(
        fighter,
        effects=tuple(each for each in Effect if each in effects),
        timers=tuple(each for each in fighter.timers if each.condition in passing(fighter)),
    )


def with_condition(
    fight: "Fight", fighter: Fighter, name: str, rounds: int | None = None
) -> Fighter:
    """`name` is any words. With `rounds`, it ends at this same point, that many rounds on."""
    known = (each for each in (*_FIELDS, *fighter.notes) if each.lower() == name.lower())
    name = next(known, name)
    fighter = _switched(fighter, name, on=True)
    if len(fighter.notes) > MOST_NOTES:
        raise RulesError(f"{fighter.name} can have at most {MOST_NOTES} such conditions.")
    timers = [each for each in fighter.timers if each.condition != name]
    if rounds is not None:
        require_between("The number of rounds", rounds, 1, MOST_ROUNDS)
        was = next((each for each in fight.fighters if each.name == fighter.name), fighter)
        then = next((each.then for each in was.timers if each.condition == name), "")
        if name == "Exhausted" and was.fatigue is Fatigue.FATIGUED:
            then = "Fatigued"
        timers.append(Timer(name, fight.round + rounds, fight.turn, then))
    return replace(fighter, timers=tuple(timers))


def without_condition(fighter: Fighter, name: str) -> Fighter:
    return _switched(fighter, name, on=False)


def _switched(fighter: Fighter, name: str, *, on: bool) -> Fighter:
    notes = list(fighter.notes)
    if name == "Prone":
        fighter = replace(fighter, prone=on)
    elif name == "Knocked out":
        fighter = replace(fighter, knocked_out=on)
    elif name in _FIELDS:
        fighter = replace(fighter, fatigue=Fatigue[name.upper()] if on else Fatigue.FRESH)
    elif on != (name in notes):
        notes = [*notes, name] if on else [each for each in notes if each != name]
    return with_notes(fighter, notes)


def woken(fighter: Fighter) -> Fighter:
    """Damage wakes a sleeper, and someone who was knocked out."""
    if not (fighter.knocked_out or Effect.ASLEEP in fighter.effects):
        return fighter
    notes = (each for each in fighter.notes if effect_of(each) is not Effect.ASLEEP)
    return with_notes(replace(fighter, knocked_out=False), notes)


def risen(fighter: Fighter) -> Fighter:
    """Once their fight is over, whoever can get up does. A knock-out has ended by then."""
    can_rise = fighter.prone and replace(fighter, knocked_out=False).can_act
    return without_condition(fighter, "Prone") if can_rise else fighter


def run_out(
    fight: "Fight", is_due: Callable[[Timer], bool], among: Iterable[Fighter] = ()
) -> "Fight":
    """Ends each condition whose timer is due, for everyone or only `among` some."""
    for fighter in [each for each in among or fight.fighters if each.timers]:
        for timer in filter(is_due, fighter.timers):
            after = without_condition(fight[fighter.name], timer.condition)
            fight = fight.having(_switched(after, timer.then, on=True) if timer.then else after)
            if not fighter.dead:
                fight = fight.telling(f"{fighter.name} is no longer {timer.condition}.")
    return fight
