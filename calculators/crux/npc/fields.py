"""The NPC's line, and the skills that the GM has moved."""

import re
from collections.abc import Mapping

from calculators.kit.answer import (
    Actions,
    Block,
    Button,
    Note,
)
from calculators.kit.fields import Choice, Inputs, Text, by_house
from crux_rules.crux.npcs.minor_npc import Npc
from crux_rules.crux.npcs.skills import SKILL_NAMES, STEP
from crux_rules.crux.skill_tests.d100 import HIGHEST_SKILL
from crux_rules.errors import RulesError, require_between
from crux_rules.house_rules import row_key
from crux_rules.reading.npcs.line import read_npcs
from crux_rules.reading.spelling import quote

_SKILL = Choice("skill", "Skill", {name: name for name in SKILL_NAMES})


def _read_steps(text: str) -> Mapping[str, int]:
    steps: dict[str, int] = {}
    for entry in filter(str.strip, text.split(",")):
        found = re.fullmatch(r"(.+):\s*([0-9]{1,3})\s*", entry)
        if not found:
            raise RulesError(f"{quote(entry)} is not a skill and its steps down, like dodge:2.")
        skill = _SKILL.read(found[1])
        if skill in steps:
            raise RulesError(f"{skill} is listed twice.")
        steps[skill] = int(found[2])
        require_between("Steps down", steps[skill], 0, HIGHEST_SKILL // STEP)
    return steps


class Adjustments(Text[Mapping[str, int]]):
    """The skills that the GM has moved. They belong to the NPC that `owner` describes."""

    def __init__(self) -> None:
        super().__init__("ladder", "Ladder", _read_steps, {}, control="none")
        self.owner = Text("ladder_for", "Whose ladder", row_key, control="none")

    def link_extras(self, inputs: Inputs) -> Mapping[str, str]:
        if not inputs.given(self) or inputs.given(self.owner):
            return {}
        return self.tie_to(inputs[LINE][0])

    def tie_to(self, npc: Npc) -> dict[str, str]:
        return {self.owner.name: row_key(npc.description)}

    def for_npc(self, inputs: Inputs, npc: Npc) -> tuple[Mapping[str, int], list[Block]]:
        """The changes that apply, or a note about those that were made for someone else."""
        if not inputs[self] or inputs.get(self.owner) in (None, row_key(npc.description)):
            return inputs[self], []
        note = Note(f"Your changes to {', '.join(inputs[self])} were for another NPC.")
        forget = Button("Forget them", inputs.cleared([self, self.owner]), undoable="Forgotten")
        return {}, [note, Actions([Button("Use them here", self.tie_to(npc)), forget])]


LINE = by_house(
    lambda house: Text(
        "line",
        "The NPC's line",
        lambda text: read_npcs(text, house),
        control="box",
        placeholder="Human Guard 50 (Shortsword 1D6+1, Leather 2)",
        help=(
            "A role, its specialty skill, then gear in brackets. One NPC a line. "
            "Or name a creature, or paste a stat block."
        ),
        required=True,
    )
)
ADJUSTED = Adjustments()
