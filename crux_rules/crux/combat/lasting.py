"""What outlasts a fight: the numbers and conditions that a fighter's saved card keeps."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from crux_rules.crux.combat.conditions import with_notes
from crux_rules.crux.combat.fight import Event, Fight
from crux_rules.crux.combat.fighters import (
    DYING_ROUNDS,
    LONGEST_NAME,
    MOST_NOTES,
    MOST_POINTS,
    Body,
    Fatigue,
    Fighter,
    Surge,
)
from crux_rules.crux.combat.supplies import supplies_in, supply_state
from crux_rules.crux.combat.wounds import changes_told, consistent
from crux_rules.crux.magic.ongoing import FROM_ITEM, MAGIC, RESTED, ongoing_in
from crux_rules.history import NOTE, Tracker

MOST_HERO_POINTS = 99


def lasting_state(fighter: Fighter) -> dict[str, int]:
    return {
        "hp": fighter.hp,
        "hero_points": min(fighter.hero_points, MOST_HERO_POINTS),
        "reserve": fighter.reserve,
        "dead": int(fighter.dead),
        "dying": min(fighter.dying, DYING_ROUNDS),
        "bleeding": int(fighter.bleeding),
        "wounded": int(fighter.wounded),
        "treated": int(fighter.treated),
        "fatigued": int(fighter.fatigue is Fatigue.FATIGUED),
        "exhausted": int(fighter.fatigue is Fatigue.EXHAUSTED),
        "prone": int(fighter.prone),
        "healed": int(fighter.magically_healed),
        **({"pp": fighter.pp} if fighter.max_pp else {}),
        **supply_state(fighter),
        **{key: value for each in fighter.ongoing for key, value in each.state.items()},
    } | {NOTE + note: 1 for note in fighter.notes}


def lasting_trackers(fighter: Fighter) -> list[Tracker]:
    """One for each part of `lasting_state`, with the gravest conditions first."""
    start, is_living = lasting_state(consistent(fighter)), fighter.body is Body.LIVING

    drained = [(0, "Unconscious")] * is_living

    def number(name: str, label: str, high: int) -> Tracker:
        return Tracker(name, label, start[name], 0, high, optional=not start[name])

    def condition(name: str, label: str, *ends: str, high: int = 1, rare: bool = False) -> Tracker:
        return Tracker(name, label, start[name], 0, high, condition=True, optional=rare, ends=ends)

    return [
        replace(
            number("hp", fighter.body.points, fighter.max_hp),
            optional=False,
            ends=("dead", "dying", "bleeding"),
            starts=("dying" if is_living else "dead",),
        ),
        *([Tracker("pp", "PP", fighter.pp, 0, fighter.max_pp, drained)] if fighter.max_pp else []),
        number("hero_points", "Hero Points", MOST_HERO_POINTS),
        number("reserve", "Vitality reserve", MOST_POINTS),
        condition("dead", fighter.body.death, "hp", "dying", "bleeding"),
        condition("dying", "Dying", "hp", "dead", high=DYING_ROUNDS, rare=not is_living),
        condition("wounded", "Wounded", "treated"),
        condition("bleeding", "Bleeding", rare=not is_living),
        condition("exhausted", "Exhausted", "fatigued"),
        condition("fatigued", "Fatigued", "exhausted"),
        condition("prone", "Prone"),
        condition("treated", "Has had Surgery", rare=True),
        condition("healed", "Has had magical healing", rare=True),
        MAGIC,
        RESTED,
        FROM_ITEM,
    ]


def in_state(fighter: Fighter, state: Mapping[str, int]) -> Fighter:
    """The reverse of `lasting_state`."""
    notes = [name.removeprefix(NOTE) for name in state if name.startswith(NOTE) and state[name]]
    fatigue = max(Fatigue.EXHAUSTED * state["exhausted"], Fatigue.FATIGUED * state["fatigued"])
    # A card does not know whether the round in which they dropped has ended.
    is_same_dying = state["dying"] == min(fighter.dying, DYING_ROUNDS)
    fighter = consistent(
        replace(
            fighter,
            lost=fighter.max_hp - min(state["hp"], fighter.max_hp),
            hero_points=state["hero_points"],
            reserve=state["reserve"],
            dead=bool(state["dead"]),
            dying=fighter.dying if is_same_dying else state["dying"],
            bleeding=bool(state["bleeding"]),
            wounded=bool(state["wounded"]),
            treated=bool(state["treated"] and state["wounded"]),
            fatigue=Fatigue(fatigue),
            prone=bool(state["prone"]),
            magically_healed=bool(state["healed"]),
            spent_pp=max(0, fighter.max_pp - state.get("pp", fighter.pp)),
            ongoing=ongoing_in(state),
            supplies=supplies_in(state, fighter),
        )
    )
    return with_notes(fighter, [note[:LONGEST_NAME] for note in notes if note.strip()][:MOST_NOTES])


_BUILD = (
    "max_hp order dex strength close ranged unarmed dodge healing modifier ap ward body talents "
    "build profile reminders multiattack exceptional regeneration resilience persistence max_pp "
    "shaper items overloaded stated mindless soulless needs_silver"
)


def rebuilt(fighter: Fighter, on_card: Fighter) -> Fighter:
    """With the figures of their card. If that gives no weapon, they keep the one that they hold."""
    is_surge_new = (fighter.surge is Surge.NONE) != (on_card.surge is Surge.NONE)
    return replace(
        fighter,
        **{name: getattr(on_card, name) for name in _BUILD.split()},
        weapons=on_card.weapons or fighter.weapons,
        surge=on_card.surge if is_surge_new else fighter.surge,
    )


@dataclass(frozen=True)
class FromCards(Event):
    """These fighters' cards were changed outside the fight. They now stand as given here."""

    follows_the_end = True
    fighters: tuple[Fighter, ...]

    def happen(self, fight: Fight) -> Fight:
        for fighter in self.fighters:
            fighter.check()
        pairs = [(same_as(fight, each), each) for each in self.fighters]
        fight = fight.having(*(replace(now, name=was.name) for was, now in pairs))
        for was, now in pairs:
            if was.name != now.name:
                fight = fight.renaming(was.name, now.name).telling(f"{was.name} is now {now.name}.")
            if is_news(was, now):
                fight = fight.telling(f"From the card: {changes_told(was, now)}")
        return fight


def same_as(fight: Fight, fighter: Fighter) -> Fighter:
    """The same creature in this fight, whose name may be an older one."""
    key = (fighter.card, fighter.creature)
    alike = [each for each in fight.fighters if each.card and (each.card, each.creature) == key]
    return alike[0] if len(alike) == 1 else fight[fighter.name]


def is_news(before: Fighter, after: Fighter) -> bool:
    return after.hp != before.hp or not set(after.conditions) <= set(before.conditions)
