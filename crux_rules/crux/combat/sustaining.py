"""The events that end ongoing magic, or keep it going."""

from dataclasses import dataclass, replace

from crux_rules.crux.combat.fight import Event, Fight
from crux_rules.crux.combat.harm import result_told
from crux_rules.crux.combat.rolling import RollingEvent, Rolls
from crux_rules.crux.combat.spell_effects import defence_test, tested
from crux_rules.crux.combat.upkeep import without_magic
from crux_rules.crux.magic.defences import Resistance
from crux_rules.crux.magic.ongoing import Role
from crux_rules.errors import RulesError


@dataclass(frozen=True)
class Dismiss(Event):
    """Its caster ends it for everyone. A mere subject is rid of it alone."""

    who: str
    name: str

    def happen(self, fight: Fight) -> Fight:
        held = [each for each in fight[self.who].ongoing if each.name == self.name]
        if not held:
            raise RulesError("That magic has ended already.")
        is_whole = any(each.active or each.role is Role.SUMMONED for each in held)
        freed = fight.fighters if is_whole else [fight[self.who]]
        after = fight.having(*(without_magic(each, [self.name]) for each in freed))
        return after.telling(f"{self.who}'s {held[0].spell} ends.")


@dataclass(frozen=True)
class Concentrate(RollingEvent):
    """The Persistence test of a Shaper who is damaged or badly distracted."""

    who: str

    def resolve(self, fight: Fight, rolls: Rolls) -> Fight:
        shaper, skill = fight[self.who], Resistance.PERSISTENCE.value
        if not (held := shaper.concentration):
            raise RulesError(f"{self.who} is not concentrating.")
        result = rolls.test("persistence", skill, defence_test(shaper, skill), self.who)
        shaper = tested(shaper)
        fight = fight.having(shaper).telling(f"{self.who}'s {skill}: {result_told(result)}.")
        if result.succeeded:
            return fight.having(replace(shaper, shaken=False)).telling(f"{held.spell} holds.")
        return Dismiss(self.who, held.name).happen(fight)
