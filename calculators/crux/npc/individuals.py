"""Rolls the characteristics of each creature from the bestiary, in place of the average ones."""

from calculators.crux.npc.fields import LINE
from calculators.kit.answer import Block, Section
from calculators.kit.fields import InputError, Inputs, Seed
from calculators.kit.rolls.log import Rolls
from calculators.kit.rolls.rolling import Rolling
from crux_rules.crux.creatures.figures import individual
from crux_rules.crux.creatures.profiles import SCORES
from crux_rules.crux.npcs.from_profile import with_profile
from crux_rules.crux.npcs.items import Sort
from crux_rules.crux.npcs.minor_npc import Npc
from crux_rules.errors import RulesError
from crux_rules.reading.dice import parse_dice

ROLLS = Rolls([LINE], Seed())
TITLE = "The individual's dice"


class Individuals:
    """`npcs` are the line's, with whatever has been rolled. A score in the line is not rolled."""

    def __init__(self, inputs: Inputs) -> None:
        self._inputs, self._rolling = inputs, Rolling(ROLLS, inputs, TITLE)
        self._rolled: dict[int, dict[str, int]] = {}
        self.npcs = [self._individual(at, npc) for at, npc in enumerate(inputs[LINE], 1)]
        has_dice = self._rolling.begun or self._rolling.awaited
        self.action = self._rolling.action("Roll an individual") if has_dice else None

    def _individual(self, at: int, npc: Npc) -> Npc:
        if not npc.creature:
            return npc
        stated = {item.name for item in npc.all(Sort.STATISTIC) if not item.from_profile}
        rolled = self._rolled[npc.place] = {}
        for name, dice in zip(SCORES, npc.creature.dice, strict=True):
            if dice and name not in stated:
                key = f"{name.lower()}{at if at > 1 else ''}"
                sentence = f"{npc.creature.name}'s {name}"
                if roll := self._rolling.total(key, sentence, parse_dice(dice)):
                    rolled[name] = max(roll.total, 1)
        if not rolled:
            return npc
        try:
            return with_profile(npc, individual(npc.creature, rolled), self._inputs.house)
        except RulesError as error:
            raise InputError(ROLLS, str(error)) from error

    def blocks(self) -> list[Block]:
        """The pad appears once there are dice to show."""
        pad = self._rolling.pad("Back to the average")
        return [Section(TITLE, [pad])] if self._rolling.begun or pad.set_aside else []

    def line(self, npc: Npc) -> str:
        """A line that gives this NPC with no rolls beside it."""
        rolled = [f"{name} {score}" for name, score in self._rolled.get(npc.place, {}).items()]
        if not rolled:
            return npc.line
        own = [item.text for item in npc.items if not item.from_profile]
        return (
            f"{f'{npc.count} ' * (npc.count > 1)}{npc.description} ({'; '.join([*own, *rolled])})"
        )
