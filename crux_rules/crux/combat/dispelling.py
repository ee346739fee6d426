"""What a Shaper can do about other magic, with no cell: sense it, Dispel it and Counter it."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from crux_rules.crux.characters.talents import STEADY_CASTING, has
from crux_rules.crux.combat.casts import acting, action_doubts, backlashed, is_hampered, paid
from crux_rules.crux.combat.fight import Fight
from crux_rules.crux.combat.harm import result_told
from crux_rules.crux.combat.rolling import RollingEvent, Rolls
from crux_rules.crux.combat.spell_effects import shaping_test, tested
from crux_rules.crux.combat.sustaining import Dismiss
from crux_rules.crux.combat.upkeep import without_magic
from crux_rules.crux.magic.casting import Casting, expertise
from crux_rules.crux.magic.dials import IN_SIGHT
from crux_rules.crux.magic.enchantments import unknown_makers_shaping
from crux_rules.crux.skill_tests.d100 import Grade, SkillTest
from crux_rules.errors import RulesError

SENSING_PP, SENSING_METRES = 1, 15
_SENSED = {
    Grade.CRITICAL: f"You learn where any magic within {SENSING_METRES} m is, its Form, "
    "Technique and Magnitude, and whether it is concentrated on, triggered or anchored.",
    Grade.SUCCESS: f"You learn where any magic within {SENSING_METRES} m is, and its Form.",
    Grade.FAILURE: "You learn nothing.",
    Grade.FUMBLE: "The GM tells you something false, and your Tell is glaring.",
}


def sensed(fight: Fight, who: str, dice: int, rolls: Rolls) -> Fight:
    """After Sense Magic."""
    shaper = fight.able(who)
    result = rolls.test("shaping", "Shaping", shaping_test(shaper, dice), who)
    fight = fight.having(acting(tested(shaper)))
    fight = fight.telling(f"Sense Magic: {result_told(result)}.", _SENSED[result.grade])
    return paid(fight, who, SENSING_PP)


@dataclass(frozen=True)
class Dispel(RollingEvent):
    """At magic of this `magnitude`. If its `maker` is in the fight, they sustain it as `name`.

    With a `bearer`, it is their item of that `name`, and its maker's Shaping is `against`.
    """

    by: str
    magnitude: int
    range: int
    maker: str = ""
    name: str = ""
    dice: int = 0
    bearer: str = ""
    against: int = 0

    def casting(self, fight: Fight) -> Casting:
        able = expertise(shaping_test(fight[self.by]).skill)
        cost = self.magnitude + self.range
        return Casting(cost, able, cost > able.cast_maximum or self.range > IN_SIGHT)

    def test(self, fight: Fight) -> SkillTest:
        shaper = fight[self.by]
        steadied = has(shaper.talents, STEADY_CASTING) and is_hampered(shaper)
        return shaping_test(shaper, self.casting(fight).dice + self.dice + steadied)

    def objection(self, fight: Fight) -> str:
        return next(self._doubts(fight), "")

    def _doubts(self, fight: Fight) -> Iterator[str]:
        casting, pp = self.casting(fight), fight[self.by].pp
        able, cost = casting.expertise, casting.magnitude
        if cost > able.ritual_maximum:
            yield f"Magnitude {cost} is over the {able.name}'s ritual maximum"
        if cost > pp:
            yield f"it costs {cost} PP, and {self.by} has {pp}"
        if fight.round and casting.ritual:
            yield "it takes a ritual"
        yield from action_doubts(fight, self.by)

    def resolve(self, fight: Fight, rolls: Rolls) -> Fight:
        shaper, casting = fight.able(self.by), self.casting(fight)
        result = rolls.test("shaping", "Shaping", self.test(fight), self.by)
        fight = fight.having(acting(tested(shaper)))
        ritual = f" in a {casting.hours}-hour ritual" * bool(casting.hours)
        fight = fight.telling(f"{self.by} tries a Dispel{ritual}: {result_told(result)}.")
        unknown = unknown_makers_shaping(self.magnitude)
        if result.succeeded and self.bearer:
            held = rolls.test("maker", "Its maker's Shaping", SkillTest(self.against), "")
            fight = fight.telling(f"Its maker's Shaping: {result_told(held)}.")
            fight = self._disenchanted(fight) if result.beats(held) else fight.telling("It holds.")
        elif result.succeeded and self.maker:
            maker = fight[self.maker].shaper
            test = SkillTest(maker.skill if maker else unknown)
            held = rolls.test("maker", f"{self.maker}: Shaping", test, self.maker)
            fight = fight.telling(f"{self.maker}'s Shaping: {result_told(held)}.")
            ending = Dismiss(self.maker, self.name)
            fight = ending.happen(fight) if result.beats(held) else fight.telling("It holds.")
        elif result.succeeded:
            against = f"its maker's Shaping, which is {unknown}% if nobody knows it"
            fight = fight.telling(f"The magic ends if this beats a roll of {against}.")
        fight = paid(fight, self.by, casting.pp(result.grade))
        if casting.backlashes(result.grade):
            return backlashed(fight, self.by, casting.magnitude, None, rolls)
        return fight

    def _disenchanted(self, fight: Fight) -> Fight:
        """Every charge goes, and whatever a lasting item is doing for its bearer."""
        bearer = fight[self.bearer]
        item = next((it for it in bearer.items if it.charges and it.spell.name == self.name), None)
        if item is None:
            raise RulesError(f"{self.bearer} has no {self.name} with magic in it.")
        items = tuple(replace(it, charges=0) if it is item else it for it in bearer.items)
        is_lasting = item.spell.enchantment.kind.lasting
        ended = [each.name for each in bearer.ongoing if is_lasting and each.comes_from(item)]
        fight = fight.having(without_magic(replace(bearer, items=items), ended))
        return fight.telling(f"{self.bearer}'s {self.name} loses its magic for good.")
