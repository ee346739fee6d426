"""The events that hurt and mend without an attack, and the rolls that all events share."""

from dataclasses import dataclass, replace

from crux_rules.crux.adventuring.belongings import A_KIT_USE, KIT_USES_LEFT
from crux_rules.crux.adventuring.recovery import NO_KIT_DICE
from crux_rules.crux.combat.fight import Event, FailedTest, Fight
from crux_rules.crux.combat.fighters import MOST_HP, Fighter
from crux_rules.crux.combat.initiative import names_told
from crux_rules.crux.combat.supplies import carried, using
from crux_rules.crux.combat.wounds import changes_told, healed, hurt, is_major, stabilised
from crux_rules.crux.skill_tests.d100 import Result, SkillTest, dice_label, net_dice
from crux_rules.dice import Dice
from crux_rules.errors import RulesError, require_between
from crux_rules.roller import Roller


def rolled_test(test: SkillTest, real: int | None, seed: int | None, name: str) -> Result:
    return test.roll(_roller(seed, name)) if real is None else test.read([real])


def rolled_damage(
    dice: Dice, real: int | None, seed: int | None, *, overruled: bool = False
) -> int:
    if real is None:
        return max(0, dice.roll(_roller(seed, "damage")).total)
    if overruled:
        require_between("Damage", real, 0, MOST_HP)
    else:
        require_between(f"The total of {dice}", real, max(0, dice.lowest), max(0, dice.highest))
    return real


def _roller(seed: int | None, name: str) -> Roller:
    if seed is None:
        raise RulesError(f"Give the {name} roll, or a seed.")
    return Roller(seed, f"fight {name}")


def result_told(result: Result) -> str:
    dice = f" at {dice_label(result.test.dice)}" if result.test.dice else ""
    return f"{result.roll:02} on {result.test.skill}%{dice}, a {result.grade.label}"


def require_living(fighter: Fighter) -> Fighter:
    if fighter.dead:
        raise RulesError(f"{fighter.name} is {fighter.conditions[0].lower()}.")
    return fighter


def struck(fight: Fight, target: Fighter, harm: int, *, fire: bool = False) -> Fight:
    after = hurt(target, harm)
    if fire and harm and after.regenerates:
        after = replace(after, burnt=True)
    if is_major(target, harm) and not after.dead:
        others = [each for each in fight.newly_wounded if each.name != target.name]
        fight = replace(fight, newly_wounded=(*others, target)).telling("A Major Wound.")
    return fight.having(after).telling(changes_told(target, after))


def _each_once(fight: Fight, names: tuple[str, ...]) -> list[Fighter]:
    if not names:
        raise RulesError("Choose at least one fighter.")
    return [require_living(fight[name]) for name in dict.fromkeys(names)]


@dataclass(frozen=True)
class Damage(Event):
    """One hit on each. With `armour`, each takes their own AP or Ward off it first."""

    who: tuple[str, ...]
    amount: int
    armour: bool = False
    fire: bool = False

    def happen(self, fight: Fight) -> Fight:
        require_between("Damage", self.amount, 0, MOST_HP)
        targets = _each_once(fight, self.who)
        kind = "fire damage" if self.fire else "damage"
        less = ", less armour" * self.armour
        fight = fight.telling(f"{self.amount} {kind} to {names_told(targets)}{less}.")
        for target in targets:
            ward = target.elemental_ward if self.fire else target.present_ward
            protection = max(target.present_ap, ward) * self.armour
            fight = struck(fight, target, max(0, self.amount - protection), fire=self.fire)
        return fight


@dataclass(frozen=True)
class Heal(Event):
    """`surgery` is Surgery itself, or healing magic of Intensity 3 or more."""

    who: tuple[str, ...]
    amount: int
    surgery: bool = False

    def happen(self, fight: Fight) -> Fight:
        require_between("Healing", self.amount, 1, MOST_HP)
        patients = _each_once(fight, self.who)
        after = [healed(each, self.amount, surgery=self.surgery) for each in patients]
        points = " or ".join(dict.fromkeys(each.body.points for each in patients))
        told = f"{self.amount} {points} of healing for {names_told(patients)}."
        return fight.having(*after).telling(told, *map(changes_told, patients, after))


@dataclass(frozen=True)
class Stabilise(Event):
    """A Healing test that takes the helper's whole round, Reactions included.

    `kit` is any kit or supplies. With `own_kit`, it takes a use of the one on the helper's card.
    """

    by: str
    patient: str
    kit: bool = True
    dice: int = 0
    roll: int | None = None
    seed: int | None = None
    own_kit: bool = False

    def test(self, fight: Fight) -> SkillTest:
        helper = fight.able(self.by)
        dice = net_dice(*helper.penalties.values(), self.dice, 0 if self.kit else NO_KIT_DICE)
        return SkillTest(helper.healing, dice)

    def objection(self, fight: Fight) -> str:
        helper = fight[self.by]
        if helper.attacked or helper.braced or helper.reacted or helper.used_off_hand:
            return f"stabilising takes a whole round, and {self.by} has spent part of this one"
        return "" if helper.can_act else f"{self.by} cannot act"

    def happen(self, fight: Fight) -> Fight:
        patient = fight[self.patient]
        if self.by == self.patient:
            raise RulesError("It takes a helper to stabilise someone.")
        if not (patient.bleeding or patient.dying):
            raise RulesError(f"{self.patient} is neither Bleeding nor Dying.")
        result = rolled_test(self.test(fight), self.roll, self.seed, "Healing")
        helper = replace(fight[self.by], attacked=True, reacted=True, used_off_hand=True)
        if self.own_kit and carried(helper, KIT_USES_LEFT):
            helper = using(helper, A_KIT_USE)
        after = fight.having(replace(helper, aims_at="", rallied=False))
        after = after.telling(f"{self.by} tends {self.patient}: {result_told(result)}.")
        if result.succeeded:
            return after.having(stabilised(patient)).telling(f"{self.patient} is stabilised.")
        before = replace(fight, failed_test=None)
        return replace(after, failed_test=FailedTest(self.by, before, replace(self, roll=None)))
