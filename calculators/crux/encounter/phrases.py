"""Search queries such as "troll vs 6 goblins" and "how hard is 6 goblins"."""

from collections.abc import Mapping

from calculators.crux.encounter import ADVENTURERS
from calculators.crux.encounter.fields import FOES, PARTY
from calculators.kit.fields import Choice, Inputs, Number, by_house
from calculators.kit.phrases import Phrase, Side
from crux_rules.crux.combat.fight import MOST_FIGHTERS
from crux_rules.crux.creatures.table import CREATURE_TABLE

_RULE = "rulings/#encounter-difficulty"
_CUES = ["encounter", "how hard", "difficulty", "party"]


class _Creatures:
    """One side of a query: a creature, and perhaps how many."""

    def __init__(self, name: str, title: str) -> None:
        self.kind = by_house(
            lambda house: Choice(
                name, "Creature", {key: row.name for key, row in house.rows(CREATURE_TABLE).items()}
            )
        )
        self.count = Number(f"{name}_count", "How many", 1, MOST_FIGHTERS, 1)
        counts = dict.fromkeys([name, "x"], self.count.name)
        self.side = Side([name], leads={"x": self.count.name}, follows=counts, title=title)

    def line(self, inputs: Inputs) -> str:
        row, count = inputs.house.rows(CREATURE_TABLE)[inputs[self.kind]], inputs[self.count]
        return f"{count} {row.plural}" if count > 1 else row.name


_OURS, _THEIRS = _Creatures("ally", "Party"), _Creatures("foe", "Foes")


def _sides(inputs: Inputs) -> list[Mapping[str, str]]:
    party = _OURS.line(inputs) if inputs.get(_OURS.kind) else ADVENTURERS
    return [{PARTY.name: party, FOES.name: _THEIRS.line(inputs)}]


_EXTRA = [field for each in (_OURS, _THEIRS) for field in (each.kind, each.count)]

PHRASES = [
    Phrase(
        "encounter",
        _RULE,
        [_OURS.side, _THEIRS.side],
        needs=[["ally"], ["vs"], ["foe"]],
        cues=["encounter", "fight", "odds", "who wins"],
        extra=_EXTRA,
        complete=_sides,
    ),
    Phrase(
        "encounter",
        _RULE,
        [_THEIRS.side],
        needs=[_CUES, ["foe"]],
        cues=[*_CUES, "fight", "odds", "vs", "against"],
        extra=_EXTRA,
        complete=_sides,
        says="{headline}. That is for four sample adventurers: open the calculator to use your own",
    ),
]
