"""A roll that has been made, and what Luck could do about it."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from calculators.core.common import skill_text
from calculators.core.skill_roll.fields import LUCK, REROLL, ROLL, THEIR_ROLL
from calculators.core.skill_roll.odds import WINNER_ASSUMED, face, roll_text
from calculators.kit.answer import (
    Actions,
    Block,
    Button,
    Figure,
    Line,
    Note,
    Table,
    Tiles,
    rule,
    ruling,
)
from calculators.kit.fields import Inputs
from calculators.kit.formats import percent
from calculators.kit.rolls.rolling import Rolling
from crux_rules.core.contests import Contest, Outcome
from crux_rules.core.luck import Option, Prospects, swap
from crux_rules.core.skill_rolls import FUMBLE_EXPERIENCE, ROLLS, Level, SkillRoll
from crux_rules.reading.spelling import one_d100

TITLE = "The roll"
CHEAT_FATE = rule("core-game/luck/#cheat-fate")


@dataclass(frozen=True)
class Rolled:
    """Your roll, and any opponent's. `replaces` is an earlier roll that Luck has re-rolled."""

    attempt: SkillRoll
    roll: int
    contest: Contest | None
    their_roll: int | None
    luck_spent: bool
    replaces: int | None

    @property
    def level(self) -> Level:
        return self.attempt.level(self.roll)

    @property
    def outcome(self) -> Outcome | None:
        if self.contest is None or self.their_roll is None:
            return None
        return self.contest.outcome(self.roll, self.their_roll)

    @cached_property
    def prospects(self) -> Prospects:
        if self.contest is None:
            return Prospects.of_succeeding(self.attempt)
        theirs = ROLLS if self.their_roll is None else [self.their_roll]
        return Prospects.of_winning(self.contest, theirs)

    def describe(self, roll: int) -> str:
        return roll_text(self.attempt, roll)

    def headline(self) -> str:
        parts = [f"Rolled {self.describe(self.roll)}"]
        if self.outcome:
            parts.append(self.outcome.value)
        best = Option.KEEP if self.replaces else self.prospects.best(self.roll)
        if best is not Option.KEEP:
            advice = f"swap to {face(swap(self.roll))}" if best is Option.SWAP else "re-roll"
            parts.append(f"Luck: {advice}")
        return ". ".join(parts)

    def blocks(self) -> list[Block]:
        return [*self._result(), *self._luck()]

    def _result(self) -> Iterator[Block]:
        tiles = [
            Line("Your roll", Figure("roll", self.roll, face(self.roll))),
            Line("Result", Figure("result", self.level.label.lower(), self.level.label)),
        ]
        if self.contest and self.their_roll:
            theirs = roll_text(self.contest.theirs, self.their_roll)
            tiles.append(Line("Their roll", Figure("vs_roll", self.their_roll, theirs)))
        if self.outcome:
            outcome = Figure("outcome", self.outcome.name.lower(), self.outcome.value)
            tiles.append(Line("Contest", outcome, WINNER_ASSUMED))
        yield Tiles(tiles)
        if self.level is Level.FUMBLE:
            lesson = (
                f"If the Fumble stands, mark the skill: it gains {FUMBLE_EXPERIENCE}% "
                "at the next Experience award."
            )
            yield Note(lesson, rule("core-game/at-the-table/#results"))

    def _luck(self) -> Iterator[Block]:
        if self.replaces:
            spent = (
                f"Luck re-rolled your {self.describe(self.replaces)}. "
                "You cannot spend another point on this action."
            )
            yield Note(spent, rule("core-game/luck/#spends"))
            return

        options, best = self.prospects.options(self.roll), self.prospects.best(self.roll)
        gives = {
            Option.KEEP: self.describe(self.roll),
            Option.SWAP: self.describe(swap(self.roll)),
            Option.REROLL: "New dice",
        }
        yield self._advice(best)
        yield Table(
            ["Luck", "Gives", "Wins" if self.contest else "Succeeds"],
            [[each.value, gives[each], percent(options[each])] for each in Option],
        )
        if self.luck_spent:
            yield Actions([Button("Keep the point", {LUCK.name: ""}, TITLE)])
        elif best is Option.REROLL:
            spend = Button("Spend a point: re-roll", {LUCK.name: "1"}, TITLE, undoable="Luck spent")
            yield Actions([spend])

    def _advice(self, best: Option) -> Note:
        options, swapped = self.prospects.options(self.roll), swap(self.roll)
        goal = "win" if self.contest else "succeed"
        if best is Option.SWAP:
            return Note(f"Best: swap to {self.describe(swapped)}.", ruling("swap"), "result")
        if best is Option.REROLL:
            advice = f"Best: re-roll, for {percent(options[best])} to {goal}."
        elif not options[best]:
            advice = f"Keep your Luck: no roll of yours can {goal}."
        elif self.attempt.level(swapped) > self.level and not self.contest:
            advice = f"No Luck is needed, though a swap would give {self.describe(swapped)}."
        else:
            advice = f"Keep it: Luck would not make you likelier to {goal}."
        return Note(advice, CHEAT_FATE, "result")


def read_rolls(
    inputs: Inputs, rolling: Rolling, attempt: SkillRoll, contest: Contest | None
) -> Rolled | None:
    """Asks for your roll, then theirs unless the form gives it, then any re-roll."""
    yours, active = contest.yours if contest else attempt, rolling.active
    rolling.bind(ROLL, "roll")
    roll = _ask(rolling, "roll", "Your roll", yours)
    their_roll = inputs.get(THEIR_ROLL) if contest else None
    if contest and their_roll is None and (contest.theirs.possible or rolling.seed is not None):
        their_roll = _ask(rolling, "vs-roll", "Their roll", contest.theirs)
    if roll is None:
        return None
    if contest and not contest.theirs.possible:
        # Any roll will do for a side that makes no attempt.
        their_roll = their_roll or ROLLS[-1]
    reroll, has_reroll_seed = None, active.given(REROLL) and not active.given(ROLL)
    if has_reroll_seed:
        rolling.bind(REROLL, "re-roll")
    if has_reroll_seed or active[LUCK]:
        rolling.begin("luck")
        reroll = _ask(rolling, "re-roll", "Luck re-roll", yours)
    return Rolled(
        yours, reroll or roll, contest, their_roll, active[LUCK], roll if reroll else None
    )


def _ask(rolling: Rolling, key: str, whose: str, attempt: SkillRoll) -> int | None:
    return rolling.ask(
        key,
        f"{whose}: {skill_text(attempt)}",
        "D100",
        roll=lambda roller: roller.die(100),
        read=one_d100,
        show=lambda roll: roll_text(attempt, roll),
    )
