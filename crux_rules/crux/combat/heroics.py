"""The events that turn a fight's luck: Hero Points, Adrenaline Surge and the GM's own word."""

from dataclasses import dataclass, fields, replace

from crux_rules.crux.combat.exchanges import Attack
from crux_rules.crux.combat.fight import Event, Fight
from crux_rules.crux.combat.fighters import Fatigue, Fighter, Surge
from crux_rules.crux.combat.harm import Stabilise
from crux_rules.crux.combat.wounds import consistent, listed, stabilised
from crux_rules.errors import RulesError


def _spending_a_point(fighter: Fighter) -> Fighter:
    if not fighter.hero_points:
        raise RulesError(f"{fighter.name} has no Hero Points.")
    return replace(fighter, hero_points=fighter.hero_points - 1)


@dataclass(frozen=True)
class Reroll(Event):
    """A Hero Point rerolls the test that has just failed, once.

    An attack that now hits goes on to its defence and damage, so their rolls can be given too.
    """

    roll: int | None = None
    defence_roll: int | None = None
    damage_roll: int | None = None
    seed: int | None = None
    # Whose it is, once a mend may have left someone else with the failed test.
    who: str = ""

    def again(self, fight: Fight) -> tuple[Fight, Attack | Stabilise]:
        """The fight as it was, less the Hero Point, and what happens in it instead."""
        who, before, event, _ = fight.failed_by(self.who)
        before = before.having(_spending_a_point(before[who]))
        if isinstance(event, Stabilise):
            return before, replace(event, roll=self.roll, seed=self.seed)
        if not isinstance(event, Attack):
            raise RulesError("There is no failed attack to reroll.")
        event = replace(event, defence_roll=self.defence_roll, seed=self.seed)
        if who == event.by:
            event = replace(event, roll=self.roll, damage_roll=None)
        if event.damage_roll is None:
            event = replace(event, damage_roll=self.damage_roll)
        return before, event

    def happen(self, fight: Fight) -> Fight:
        before, event = self.again(fight)
        who = fight.failed_test and fight.failed_test.who
        after = event.happen(replace(before, told=(f"{who} spends a Hero Point to reroll.",)))
        failed_again = after.failed_test and after.failed_test.who == who
        return replace(after, failed_test=None) if failed_again else after


@dataclass(frozen=True)
class ShrugOff(Event):
    """A Hero Point cancels the Wounded and Bleeding from a hit. Its HP are still lost."""

    who: str

    def happen(self, fight: Fight) -> Fight:
        before = next((each for each in fight.newly_wounded if each.name == self.who), None)
        if before is None:
            raise RulesError(f"{self.who} has not just taken a Major Wound.")
        after = replace(
            _spending_a_point(fight[self.who]),
            wounded=before.wounded,
            treated=before.treated,
            bleeding=before.bleeding and fight[self.who].bleeding,
        )
        others = tuple(each for each in fight.newly_wounded if each is not before)
        fight = replace(fight.having(after), newly_wounded=others)
        return fight.telling(f"{self.who} spends a Hero Point, and the wound is not a Major one.")


@dataclass(frozen=True)
class CheatDeath(Event):
    """A Hero Point makes a fighter at 0 HP stable, to wake after the scene on 1 HP."""

    who: str

    def happen(self, fight: Fight) -> Fight:
        fighter = fight[self.who]
        if fighter.hp or fighter.dead or fighter.wakes:
            raise RulesError(f"{self.who} is not lying at 0 HP in need of it.")
        after = replace(stabilised(_spending_a_point(fighter)), wakes=True)
        told = f"{self.who} spends a Hero Point, is stable, and will wake after the fight."
        return fight.having(after).telling(told)


def can_surge(fighter: Fighter) -> bool:
    has_cause = fighter.wounded or fighter.fatigue is Fatigue.FATIGUED
    return fighter.surge is Surge.READY and has_cause and fighter.is_up


@dataclass(frozen=True)
class AdrenalineSurge(Event):
    """Sets aside Wounded, Fatigued and 1 HP of Bleeding, until the end of their next turn."""

    who: str

    def happen(self, fight: Fight) -> Fight:
        fighter = fight[self.who]
        if not can_surge(fighter):
            raise RulesError("Adrenaline Surge works once, on becoming Wounded or Fatigued.")
        surge = Surge.BEGUN if fight.turn == self.who else Surge.RUNNING
        told = f"{self.who} has an Adrenaline Surge, until the end of their next turn."
        return fight.having(replace(fighter, surge=surge, surge_has_bled=False)).telling(told)


_NOT_OVERRULED = ("initiative", "usual_initiative", "roll_off", "card", "creature", "build")


@dataclass(frozen=True)
class Overrule(Event):
    """The GM's word: `who` is now this `fighter`. What follows from their HP is put right."""

    who: str
    fighter: Fighter

    def happen(self, fight: Fight) -> Fight:
        before, after = fight[self.who], consistent(self.fighter)
        after.check()
        if after.name != self.who:
            fight = fight.renaming(self.who, after.name)
            after = replace(after, kind="")
        after = replace(after, **{name: getattr(before, name) for name in _NOT_OVERRULED})
        fight = fight.having(after)
        return fight.telling(f"{self.who}: {listed(_differences(before, after) or ['no change'])}.")


_TOLD_AS_CONDITIONS = {
    *("wounded", "bleeding", "dying", "dead", "fatigue"),
    *("prone", "knocked_out", "braced", "burnt", "notes", "effects", "timers"),
}


def _differences(before: Fighter, after: Fighter) -> list[str]:
    changed = {
        each.name
        for each in fields(Fighter)
        if getattr(before, each.name) != getattr(after, each.name)
    }
    was, now = before.conditions, after.conditions
    told = [f"now called {after.name}"] * ("name" in changed)
    told += [f"on {after.hp} of {after.max_hp} {after.body.points}"] * bool(
        changed & {"lost", "max_hp"}
    )
    told += [each for each in now if each not in was]
    # Dying hides Bleeding, and death hides the rest.
    hidden = replace(after, dying=0).conditions if after.dying else []
    still = {each.partition(" (to round")[0] for each in (*now, *hidden)}
    names = (each.partition(" (to round")[0] for each in was)
    ended = [] if after.dead else [each for each in names if each not in still]
    told += [f"no longer {each}" for each in ended]
    told += ["Reaction spent" if after.reacted else "Reaction back"] * ("reacted" in changed)
    told += [f"{after.main_hand.name} in hand"] * (after.main_hand != before.main_hand)
    told += [f"in {'two hands' if after.two_hands else 'one hand'}"] * ("two_hands" in changed)
    told += [f"Hero Points {after.hero_points}"] * ("hero_points" in changed)
    rest = changed - _TOLD_AS_CONDITIONS
    rest -= {"name", "kind", "lost", "max_hp", "reacted", "wielding", "hero_points", "wakes"}
    rest -= {"two_hands"}
    return told + ["figures changed"] * bool(rest)
