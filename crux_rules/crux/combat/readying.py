"""Actions that improve the dice on a later test: Aim, the Talent Rally, and standing up."""

from dataclasses import dataclass, replace

from crux_rules.crux.characters.talents import RALLY, has
from crux_rules.crux.combat.conditions import without_condition
from crux_rules.crux.combat.exchanges import STOOD_UP, action_objection
from crux_rules.crux.combat.fight import Event, Fight
from crux_rules.crux.combat.fighters import Effect
from crux_rules.crux.combat.initiative import names_told
from crux_rules.errors import RulesError

MOST_RALLIED = 2


@dataclass(frozen=True)
class Aim(Event):
    by: str
    at: str

    def objection(self, fight: Fight) -> str:
        return action_objection(fight, fight[self.by])

    def happen(self, fight: Fight) -> Fight:
        target = fight[self.at].name
        archer = replace(fight.able(self.by), attacked=True, aims_at=target)
        return fight.having(archer).telling(f"{self.by} aims at {target}.")


@dataclass(frozen=True)
class Rally(Event):
    by: str
    allies: tuple[str, ...]

    def objection(self, fight: Fight) -> str:
        if len(self.allies) > MOST_RALLIED:
            return f"Rally is for {MOST_RALLIED} allies"
        return action_objection(fight, fight[self.by])

    def happen(self, fight: Fight) -> Fight:
        leader = fight.able(self.by)
        if not has(leader.talents, RALLY) or self.by in self.allies or not self.allies:
            raise RulesError("Rally needs the Talent, and an ally.")
        allies = [replace(fight.able(name), rallied=True) for name in self.allies]
        after = fight.having(replace(leader, attacked=True, aims_at=""), *allies)
        return after.telling(f"{self.by} rallies {names_told(allies)}.")


@dataclass(frozen=True)
class StandUp(Event):
    """A Movement Action."""

    who: str

    def objection(self, fight: Fight) -> str:
        if Effect.GRAPPLED in fight[self.who].effects:
            return "a grapple allows no Movement Action"
        return "" if fight.turn in (None, self.who) else f"it is not {self.who}'s turn"

    def happen(self, fight: Fight) -> Fight:
        fighter = fight.able(self.who)
        if not fighter.prone:
            raise RulesError(f"{self.who} is not prone.")
        fighter = replace(without_condition(fighter, "Prone"), used=(*fighter.used, STOOD_UP))
        return fight.having(fighter).telling(f"{self.who} stands up, as a Movement Action.")
