"""What a Shaping does to its subjects: their defences, and then harm, healing or protection."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from enum import Enum
from fractions import Fraction

from crux_rules.crux.combat.attacks import blocked_by_parry
from crux_rules.crux.combat.conditions import with_condition
from crux_rules.crux.combat.exchanges import aim_after_reacting, reaction_test
from crux_rules.crux.combat.fight import Fight, without_empty_reserves
from crux_rules.crux.combat.fighters import Body, Fatigue, Fighter
from crux_rules.crux.combat.harm import result_told, struck
from crux_rules.crux.combat.rolling import Rolls
from crux_rules.crux.combat.swings import with_exceptional_skill
from crux_rules.crux.combat.weapons import Size, Use
from crux_rules.crux.combat.wounds import changes_told, healed, lose, stabilised
from crux_rules.crux.magic.benchmarks import BENCHMARKS, benchmark_from
from crux_rules.crux.magic.cells import Form
from crux_rules.crux.magic.defences import IMPACT_SIZES, Resistance, appears_at_a_spot, resistances
from crux_rules.crux.magic.ongoing import CONDITIONS, Ongoing, Role, ward_ap
from crux_rules.crux.magic.outcomes import (
    ONCE_ONLY,
    RESERVE_POINTS,
    SURGERY_INTENSITY,
    Effect,
    Outcome,
)
from crux_rules.crux.magic.shaping import Shaping
from crux_rules.crux.skill_tests.d100 import Grade, Result, SkillTest, net_dice

_ELEMENTAL = (Form.FIRE, Form.WATER, Form.AIR)


class Response(Enum):
    """Whoever is not willing also tests Resilience or Persistence, where one of those applies."""

    DODGE = "Dodge"
    SHIELD = "Shield"
    RESIST = "No Reaction"
    WILLING = "Willing"


@dataclass(frozen=True)
class Subject:
    name: str
    response: Response = Response.WILLING


def paying(fighter: Fighter, pp: int) -> Fighter:
    """PP stop at 0. A Spirit's take the place of its HP."""
    if fighter.body is Body.INCORPOREAL:
        return lose(fighter, pp)
    return replace(fighter, spent_pp=min(fighter.max_pp, fighter.spent_pp + pp))


def pp_told(before: Fighter, after: Fighter) -> str:
    out = "".join(f", {each}" for each in after.conditions if each not in before.conditions)
    return f"{after.name} is on {after.pp} PP{out}."


def responses(shaping: Shaping, fighter: Fighter) -> list[Response]:
    """Those that the rules allow this subject, the first two of which take their Reaction."""
    met = {each for place in range(len(shaping.outcomes)) for each in resistances(shaping, place)}
    can_react = fighter.can_react and not fighter.reacted
    allowed = {
        Response.DODGE: can_react and met & {Resistance.DODGE, Resistance.DODGE_OR_SHIELD},
        Response.SHIELD: can_react and Resistance.DODGE_OR_SHIELD in met and fighter.shield,
        Response.RESIST: met,
        Response.WILLING: True,
    }
    return [each for each, is_open in allowed.items() if is_open]


def likely_response(shaping: Shaping, caster: Fighter, fighter: Fighter) -> Response:
    """Friends are willing, unless it would only hurt them. Others take their best chance."""
    effects = {each.effect for each in shaping.outcomes} - {Effect.OTHER}
    if fighter.party == caster.party and effects != {Effect.DAMAGE}:
        return Response.WILLING

    def chance(response: Response) -> Fraction:
        defence, shield = defence_against(shaping, 0, response), fighter.shield
        is_small = (
            response is Response.SHIELD and shield and shield.size < _size(shaping.outcomes[0])
        )
        return (
            defence_test(fighter, defence).chance() / (1 + bool(is_small))
            if defence
            else Fraction()
        )

    # Of equals, the first spends no Reaction.
    return max(
        sorted(responses(shaping, fighter), key=lambda it: it is not Response.RESIST), key=chance
    )


def defence_against(shaping: Shaping, place: int, response: Response) -> str:
    """The name of the test that meets one outcome, if any does."""
    for each in resistances(shaping, place) if response is not Response.WILLING else ():
        if each in (Resistance.RESILIENCE, Resistance.PERSISTENCE):
            return str(each.value)
        is_open = response is Response.DODGE or each is Resistance.DODGE_OR_SHIELD
        if is_open and response is not Response.RESIST:
            return str(response.value)
    return ""


def own_test(fighter: Fighter, skill: str, rating: int, dice: dict[str, int]) -> SkillTest:
    """With what the fighter's own state does to any test."""
    dice = with_exceptional_skill(fighter.exceptional.count(skill), fighter.penalties | dice)
    return SkillTest(rating, net_dice(*dice.values()))


def shaping_test(fighter: Fighter, dice: int = 0) -> SkillTest:
    """For Sense Magic, Dispel and Counter."""
    skill = fighter.shaper.skill if fighter.shaper else 0
    return own_test(fighter, "Shaping", skill, {"situation": dice})


def tested(fighter: Fighter, *, reacts: bool = False) -> Fighter:
    """Any test uses up a Rally, and a Reaction spoils their aim."""
    if reacts:
        fighter = replace(fighter, reacted=True, aims_at=aim_after_reacting(fighter))
    return replace(fighter, rallied=False)


def defence_test(fighter: Fighter, name: str) -> SkillTest:
    """A projected outcome is met as an arrow is."""
    if name in (Resistance.RESILIENCE.value, Resistance.PERSISTENCE.value):
        return own_test(fighter, name, getattr(fighter, name.lower()), {})
    shield = fighter.shield if name == Response.SHIELD.value else None
    return reaction_test(fighter, shield, Use.MISSILE)


@dataclass
class Working:
    """A Shaping that has been cast with this `result`. What lasts of it is kept as `name`."""

    fight: Fight
    shaping: Shaping
    result: Result
    rolls: Rolls
    name: str
    duration: int
    description: str

    def on_nobody(self) -> None:
        """With its subjects outside the fight, it says what they must be told."""
        for place, outcome in enumerate(self.shaping.outcomes):
            told = self.description if outcome.effect is Effect.OTHER else str(outcome)
            if outcome.effect in ONCE_ONLY:
                told += f": {self._amount(outcome)}"
            if met := ", or ".join(each.value for each in resistances(self.shaping, place)):
                traps = appears_at_a_spot(self.shaping, place)
                who = "Anyone whom it would trap tests" if traps else "Any defence is"
                told += f". {who} {met}, against {result_told(self.result)}"
            self._tell(f"{told[:1].upper()}{told[1:]}.")

    def on(self, subject: Subject, number: int, *, defenceless: bool = False) -> None:
        shaping, name, wins = self.shaping, subject.name, {}
        is_willing = subject.response is Response.WILLING
        for place, outcome in self._outcomes_for(is_willing):
            if lack := _beyond(self.fight[name], shaping, place):
                self._tell(f"{name} is {lack}, and unaffected.")
                continue
            defence = "" if defenceless else defence_against(shaping, place, subject.response)
            if defence and defence not in wins:
                wins[defence] = self._defend(name, defence, number)
            won = wins.get(defence)
            shield = self.fight[name].shield if won and defence == Response.SHIELD.value else None
            if won and (not shield or won.grade is Grade.CRITICAL or shield.size >= _size(outcome)):
                self._tell(f"That stops {self._called(outcome)}.")
            elif outcome.effect is Effect.DAMAGE:
                self._harm(name, place, shield.size if shield else None)
            elif outcome.effect is Effect.HEALING:
                self._heal(self.fight[name], outcome)
            else:
                self._last(self.fight[name], outcome)

    def _outcomes_for(self, is_willing: bool) -> Iterator[tuple[int, Outcome]]:
        """One that both harms and helps does the first to foes, and the second to friends."""
        effects = {each.effect for each in self.shaping.outcomes} - {Effect.OTHER}
        does_both = Effect.DAMAGE in effects and len(effects) > 1
        for place, outcome in enumerate(self.shaping.outcomes):
            helps = outcome.effect not in (Effect.DAMAGE, Effect.OTHER)
            if not does_both or helps == is_willing:
                yield place, outcome

    def _called(self, outcome: Outcome) -> str:
        return f"the {outcome}" if self.shaping.outcomes[1:] else "it"

    def _tell(self, *sentences: str) -> None:
        self.fight = self.fight.telling(*sentences)

    def _amount(self, outcome: Outcome) -> int:
        return self.rolls.total(outcome.effect.value, outcome.effect.value.title(), outcome.dice)

    def _defend(self, name: str, defence: str, number: int) -> Result | None:
        """Their roll, if it wins."""
        fighter, label = self.fight[name], f"{name}: {defence}"
        test = defence_test(fighter, defence)
        rolled = self.rolls.test(f"{defence.lower()}-{number}", label, test, name)
        reacts = defence in (Response.DODGE.value, Response.SHIELD.value)
        self.fight = self.fight.having(tested(fighter, reacts=reacts))
        loses = self.result.beats(rolled)
        but = ", but the casting roll is better" * (loses and rolled.succeeded)
        self._tell(f"{name}'s {defence}: {result_told(rolled)}{but}.")
        return None if loses else rolled

    def _harm(self, name: str, place: int, shield: Size | None) -> None:
        target, outcome = self.fight[name], self.shaping.outcomes[place]
        form = (self.shaping.cells_doing(place) or self.shaping.cells)[0].form
        drains = form is Form.SPIRIT
        if not drains and target.body is Body.INCORPOREAL:
            return self._tell(f"{name} has no body to harm.")
        if drains:
            protection = ward_ap(target.ongoing, Role.SPIRITUAL_WARD)
        else:
            ward = target.elemental_ward if form in _ELEMENTAL else target.present_ward
            protection = max(ward, 0 if self.shaping.direct else target.present_ap)
        damage = self._amount(outcome)
        blocked = blocked_by_parry(damage, _size(outcome), shield) if shield else 0
        absorbed = min(damage - blocked, protection)
        harm = damage - blocked - absorbed
        told = f"{damage}{' PP' * drains} damage to {name}"
        if shield:
            told += f", less {blocked} blocked" if blocked else ", too big to block"
        told += f", less {absorbed} AP" * bool(absorbed)
        self._tell(told + (f": {harm or 'none'}." if harm != damage else "."))
        if drains and (target.max_pp or target.body is Body.INCORPOREAL):
            after = paying(target, harm)
            self.fight = self.fight.having(after).telling(pp_told(target, after))
        elif drains:
            self._tell(f"{name}'s PP are not known, so keep count of them.")
        elif harm:
            self.fight = struck(self.fight, target, harm, fire=form is Form.FIRE)
        return None

    def _heal(self, patient: Fighter, outcome: Outcome) -> None:
        if patient.body is Body.INCORPOREAL:
            return self._tell(f"{patient.name} has no body to heal.")
        if patient.magically_healed:
            after = stabilised(patient)
            self._tell(f"{patient.name} has had one magical healing since a full rest: no HP.")
        else:
            amount = self._amount(outcome)
            after = healed(patient, amount, surgery=outcome.intensity >= SURGERY_INTENSITY)
            after = replace(after, magically_healed=patient.magically_healed or bool(patient.lost))
            self._tell(f"{amount} HP of healing.")
        self.fight = self.fight.having(after).telling(changes_told(patient, after))
        return None

    def _last(self, subject: Fighter, outcome: Outcome) -> None:
        """A Ward, a vitality reserve, or an effect that is left to the table."""
        is_open = outcome.effect is Effect.OTHER
        self._tell(f"For {subject.name}: {self.description if is_open else outcome}.")
        role = Role.EFFECT if is_open else Role(outcome.effect.value)
        amount = 1 if is_open else outcome.ward_ap
        known = benchmark_from(self.description, outcome.intensity) if is_open else None
        if known and known in BENCHMARKS["speed"]:
            role, amount = Role.SPEED, known.intensity
        elif known and known.lifts:
            subject = replace(subject, fatigue=Fatigue(max(0, subject.fatigue - known.lifts)))
        elif known and (condition := known.condition):
            role = next((each for each in CONDITIONS if each.value == condition), role)
            rounds = 1 if role in CONDITIONS and not self.duration else None
            subject = with_condition(self.fight, subject, condition, rounds)
        if role is Role.RESERVE:
            amount = outcome.intensity * RESERVE_POINTS
            if amount <= subject.reserve:
                return self._tell("The larger reserve that they have stands.")
            self.fight = without_empty_reserves(self.fight.having(replace(subject, reserve=0)))
            subject = replace(self.fight[subject.name], reserve=amount)
        lasting = Ongoing(self.name, self.duration, role, amount)
        if (self.duration or not is_open) and lasting not in subject.ongoing:
            subject = replace(subject, ongoing=(*subject.ongoing, lasting))
        self.fight = self.fight.having(subject)
        return None


def _beyond(subject: Fighter, shaping: Shaping, place: int) -> str:
    """The tag that puts them beyond this outcome's Form, if they have one."""
    forms = {cell.form for cell in shaping.cells_doing(place)}
    if shaping.outcomes[place].effect not in (Effect.DAMAGE, Effect.OTHER):
        return ""
    if forms == {Form.MIND} and subject.mindless:
        return "Mindless"
    has_no_soul = not (subject.max_pp or subject.body in (Body.LIVING, Body.INCORPOREAL))
    return "Soulless" * (forms == {Form.SPIRIT} and (subject.soulless or has_no_soul))


def _size(outcome: Outcome) -> int:
    """Its Impact Size. Beyond Huge is one step above any weapon's."""
    return Size.LIGHT + min(outcome.intensity, len(IMPACT_SIZES)) - 1
