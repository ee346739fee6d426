"""The character on a sheet, and the dialog through which they do something."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Literal

from calculators.kit.rolls.rolling import required
from calculators.play.characters import SavedCharacter
from calculators.play.dialog import Action, Dialog, Remark, does
from calculators.play.dice import DicePad
from calculators.play.things import HistoryEntry, SavedThing, Thing
from crux_rules.crux.adventuring.care import in_care, state_in_care
from crux_rules.crux.adventuring.carrying import price_list
from crux_rules.crux.adventuring.prices import Goods
from crux_rules.crux.combat.fight import Fight, with_upkeep
from crux_rules.crux.combat.fighters import Fighter
from crux_rules.crux.combat.lasting import in_state, lasting_state
from crux_rules.crux.skill_tests.d100 import Result, SkillTest
from crux_rules.dice import Dice, DiceRoll
from crux_rules.history import difference
from crux_rules.house_rules import HouseRules

Tone = Literal["best", "good", "plain", "bad", "worst"]


class Player(SavedCharacter):
    """A character card as it now stands. Raises RulesError if it cannot be played from."""

    def __init__(self, card: SavedThing, house: HouseRules) -> None:
        super().__init__(Thing(card, house))
        self.house, self.state = house, self.thing.state.values()
        self.fighter = in_care(in_state(self.unhurt, self.state), self.state)

    @cached_property
    def price_list(self) -> dict[str, Goods]:
        return price_list(self.character)

    def after(self, done: "Done") -> "Player":
        card = self.thing.saved
        entry = HistoryEntry(id="", at=0, source=done.source, by=dict(done.by))
        inputs = {**card["inputs"], **done.inputs}
        return Player({**card, "inputs": inputs, "history": [*card["history"], entry]}, self.house)

    def changes_to(self, after: Fighter) -> dict[str, int]:
        """What an entry of the history must hold, for them to stand as `after` does."""
        [after] = with_upkeep(Fight((after,))).fighters
        wanted = lasting_state(after) | state_in_care(after)
        names = {*wanted, *lasting_state(self.fighter)}
        return difference({name: self.state.get(name, 0) for name in sorted(names)}, wanted)


@dataclass(frozen=True)
class Done:
    """What came of an action. With `by` or `inputs` it is an entry of the history, from `source`.

    `inputs` are those of the build that it changes. So that it can be undone after later changes,
    it should add to a list with commas, or take from it, and leave the rest as it is spelt.
    """

    source: str
    headline: str
    working: list[Remark] = field(default_factory=list)
    by: Mapping[str, int] = field(default_factory=dict)
    inputs: Mapping[str, str] = field(default_factory=dict)
    tone: Tone = "plain"
    # Its changes to other cards, by id, such as the charge of an item.
    others: Mapping[str, Mapping[str, int]] = field(default_factory=dict)
    # It is an entry even if it changes nothing, since it may once an earlier one is mended.
    is_kept: bool = False


@dataclass(kw_only=True)
class SheetDialog(Dialog):
    """An action asks for its fields first, and then for its rolls. It stops at a missing roll."""

    player: Player
    name: str
    # Each does this action over again with other values, in place of its first result.
    amendments: list[Action] = field(default_factory=list)
    pad: DicePad | None = None
    # What the roll costs and risks. They go below the controls, but above an open pad.
    stakes: list[Remark] = field(default_factory=list)
    # The failed roll, if a Hero Point has rerolled it.
    rerolled: Result | None = None
    # Its entry keeps only its amounts, since asking it again would put back what else was there.
    is_by_hand: bool = False

    def pinned(self, name: str, now: object) -> str:
        """A fact as it was when this was first done, which a later mend must not change."""
        self.values = {name: str(now), **self.values}
        return self.values[name]

    def pin_last(self) -> None:
        """For a control whose starting value rests on the state, which a mend may change."""
        self.pinned(self.controls[-1].name, self.controls[-1].value)

    def amend(self, label: str, **values: str) -> None:
        self.amendments.append(does(label, self.name, **{**self.values, **values}))

    def test(self, key: str, label: str, test: SkillTest) -> Result:
        """A failure offers the Hero Point, which is taken off when the action is done."""
        self.pad = self.pad or DicePad(self)
        result = required(self.pad.test(key, label, test))
        if result.succeeded or not self.player.fighter.hero_points:
            return result
        if self.value("reroll") != key:
            self.amend("Reroll for a Hero Point", reroll=key)
            return result
        self.rerolled = result
        return required(self.pad.test(f"{key}-again", f"Reroll: {label}", test))

    def total(self, key: str, label: str, dice: Dice) -> DiceRoll:
        self.pad = self.pad or DicePad(self)
        return required(self.pad.total(key, label, dice))

    def with_reroll_paid(self, done: Done) -> Done:
        if self.rerolled is None:
            return done
        spent = f"A Hero Point rerolled {self.rerolled.roll:02}."
        return replace(
            done,
            by={**done.by, "hero_points": done.by.get("hero_points", 0) - 1},
            working=[*done.working, Remark(spent, "basics/combat/#hero-points")],
        )
